<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>core</name>
    <message>
        <source>100 * this reason / all warp time</source>
        <translation>100 * dieser Grund / gesamte Warp-Zeit</translation>
    </message>
    <message>
        <source>100 * this reason / sum of all reasons except selected and not_selected</source>
        <translation>100 * dieser Grund / Summe aller Gründe außer selected und not_selected</translation>
    </message>
    <message>
        <source>128 bits</source>
        <translation>128 Bit</translation>
    </message>
    <message>
        <source>32 bits or fewer</source>
        <translation>Bis 32 Bit</translation>
    </message>
    <message>
        <source>64 bits</source>
        <translation>64 Bit</translation>
    </message>
    <message>
        <source>A fence that is too narrow is a race.</source>
        <translation>Ein zu enger Fence führt zu einer Race Condition.</translation>
    </message>
    <message>
        <source>A finding must promise this gain (%)</source>
        <translation>Mindestgewinn eines Befunds (%)</translation>
    </message>
    <message>
        <source>A gather through an index table can only be coalesced by sorting the data.</source>
        <translation>Ein Gather über eine Indextabelle lässt sich nur durch Sortieren der Daten zusammenfassen.</translation>
    </message>
    <message>
        <source>A kernel is too short to judge below this time (ns)</source>
        <translation>Unter dieser Dauer ist ein Kernel zu kurz für ein Urteil (ns)</translation>
    </message>
    <message>
        <source>A load that misses L1 has its address translated. Without a TLB miss rate, only the fixed part is counted.</source>
        <translation>Bei einem L1-Miss wird die Adresse übersetzt. Ohne TLB-Missrate zählt nur der feste Anteil.</translation>
    </message>
    <message>
        <source>A model: every wave of {0} blocks is full.</source>
        <translation>Ein Modell: Jede Welle aus {0} Blöcken ist voll.</translation>
    </message>
    <message>
        <source>A model: the GPU runs {0} blocks at once, and the last wave is {1} full. Grids of {2} or {3} blocks fill every wave.</source>
        <translation>Ein Modell: Die GPU führt {0} Blöcke zugleich aus, und die letzte Welle ist zu {1} gefüllt. Grids mit {2} oder {3} Blöcken füllen jede Welle.</translation>
    </message>
    <message>
        <source>A model: the grid fills {0} of one wave. It takes {1} blocks to fill the GPU.</source>
        <translation>Ein Modell: Das Grid füllt {0} einer Welle. Erst {1} Blöcke füllen die GPU.</translation>
    </message>
    <message>
        <source>A rate of L1 set or L2 bank conflicts above this is high (%)</source>
        <translation>Darüber ist die Rate der L1-Set- oder L2-Bankkonflikte hoch (%)</translation>
    </message>
    <message>
        <source>A reciprocal rounds differently from a division.</source>
        <translation>Ein Kehrwert rundet anders als eine Division.</translation>
    </message>
    <message>
        <source>A sample lands on the instruction that waits, not on the one that caused the wait.</source>
        <translation>Ein Sample trifft den wartenden Befehl, nicht den Verursacher des Wartens.</translation>
    </message>
    <message>
        <source>A second buffer doubles the shared memory of a block.</source>
        <translation>Ein zweiter Puffer verdoppelt das Shared Memory eines Blocks.</translation>
    </message>
    <message>
        <source>A sector is 32 bytes. A warp that moves consecutive 32-bit values needs 4, and 16 for 128-bit values.</source>
        <translation>Ein Sektor hat 32 Byte. Ein Warp braucht 4 für aufeinanderfolgende 32-Bit-Werte und 16 für 128-Bit-Werte.</translation>
    </message>
    <message>
        <source>A smaller block shares less data through shared memory.</source>
        <translation>Ein kleinerer Block teilt weniger Daten über Shared Memory.</translation>
    </message>
    <message>
        <source>A stall reason matters from this share of all stalls (%)</source>
        <translation>Ein Stall-Grund zählt ab diesem Anteil aller Stalls (%)</translation>
    </message>
    <message>
        <source>A stall reason that Stallscope has no description of. The profiler&apos;s guide for this GPU explains it.</source>
        <translation>Ein Stall-Grund, für den Stallscope keine Beschreibung hat. Das Profiler-Handbuch dieser GPU erklärt ihn.</translation>
    </message>
    <message>
        <source>A streaming multiprocessor, or compute unit on AMD. It holds several blocks at once, and has four schedulers, an L1 cache and shared memory.</source>
        <translation>Ein Streaming-Multiprozessor, bei AMD Compute Unit. Er hält mehrere Blöcke zugleich und hat vier Scheduler, einen L1-Cache und Shared Memory.</translation>
    </message>
    <message>
        <source>A unit is at {busiest_unit} of its peak, which cannot be. The device description may be wrong, or the passes disagree.</source>
        <translation>Eine Einheit liegt bei {busiest_unit} ihres Peaks, was unmöglich ist. Die Gerätebeschreibung ist vielleicht falsch, oder die Durchläufe widersprechen sich.</translation>
    </message>
    <message>
        <source>A very short kernel shows this only because it starts with a cold cache.</source>
        <translation>Ein sehr kurzer Kernel zeigt dies nur, weil er mit kaltem Cache beginnt.</translation>
    </message>
    <message>
        <source>A warp diverges with fewer active threads than this, of 32</source>
        <translation>Ein Warp divergiert bei weniger aktiven Threads (von 32)</translation>
    </message>
    <message>
        <source>A warp that reaches __syncthreads() can do nothing until all the others have.</source>
        <translation>Ein Warp, der __syncthreads() erreicht, kann nichts tun, bis alle anderen dort sind.</translation>
    </message>
    <message>
        <source>A wave is ready, but another wave has the pipe that it needs.</source>
        <translation>Eine Wave ist bereit, aber eine andere belegt die benötigte Pipe.</translation>
    </message>
    <message>
        <source>A wave waits for a memory or LDS access to return, or at a barrier.</source>
        <translation>Eine Wave wartet auf einen Speicher- oder LDS-Zugriff oder an einer Barriere.</translation>
    </message>
    <message>
        <source>ALU pipe</source>
        <translation>ALU-Pipe</translation>
    </message>
    <message>
        <source>Above 1, the kernel asks for the same data more than once and the caches serve it.</source>
        <translation>Über 1 fordert der Kernel dieselben Daten mehrfach an, und die Caches liefern sie.</translation>
    </message>
    <message>
        <source>Access 128 bits at a time, so that fewer instructions move the same data.</source>
        <translation>Greifen Sie auf 128 Bit zugleich zu, damit weniger Befehle dieselben Daten bewegen.</translation>
    </message>
    <message>
        <source>Accesses</source>
        <translation>Zugriffe</translation>
    </message>
    <message>
        <source>Accesses outside the workgroup&apos;s allocation.</source>
        <translation>Zugriffe außerhalb der Allokation der Workgroup.</translation>
    </message>
    <message>
        <source>Accesses per opened page</source>
        <translation>Zugriffe pro geöffneter Seite</translation>
    </message>
    <message>
        <source>Accesses to global and scratch memory.</source>
        <translation>Zugriffe auf globalen und Scratch-Speicher.</translation>
    </message>
    <message>
        <source>Accesses to shared memory.</source>
        <translation>Zugriffe auf Shared Memory.</translation>
    </message>
    <message>
        <source>Accumulation registers of each thread.</source>
        <translation>Akkumulationsregister pro Thread.</translation>
    </message>
    <message>
        <source>Achieved occupancy</source>
        <translation>Erreichte Occupancy</translation>
    </message>
    <message>
        <source>Active threads per instruction</source>
        <translation>Aktive Threads pro Befehl</translation>
    </message>
    <message>
        <source>Active warps per SM</source>
        <translation>Aktive Warps pro SM</translation>
    </message>
    <message>
        <source>Active waves per CU</source>
        <translation>Aktive Waves pro CU</translation>
    </message>
    <message>
        <source>Address Processing Unit</source>
        <translation>Adressverarbeitung</translation>
    </message>
    <message>
        <source>Address Translation</source>
        <translation>Adressübersetzung</translation>
    </message>
    <message>
        <source>Address and Data Units</source>
        <translation>Adress- und Dateneinheiten</translation>
    </message>
    <message>
        <source>Address divergence (ADU)</source>
        <translation>Adressdivergenz (ADU)</translation>
    </message>
    <message>
        <source>Address translation (TLB)</source>
        <translation>Adressübersetzung (TLB)</translation>
    </message>
    <message>
        <source>Advice, evidence and source are those of launch {0}, a typical one.</source>
        <translation>Rat, Belege und Quelltext stammen vom typischen Start {0}.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>After: {0}, launch {1}. {2}.</source>
        <translation>Nachher: {0}, Start {1}. {2}.</translation>
    </message>
    <message>
        <source>All Channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>All other reasons</source>
        <translation>Alle übrigen Gründe</translation>
    </message>
    <message>
        <source>All these warps share the queue, so adding more does not help.</source>
        <translation>Alle diese Warps teilen sich die Queue, mehr davon helfen also nicht.</translation>
    </message>
    <message>
        <source>All threads of the warp are asleep, as in __nanosleep() or a wait on an asynchronous barrier.</source>
        <translation>Alle Threads des Warps schlafen, etwa in __nanosleep() oder an einer asynchronen Barriere.</translation>
    </message>
    <message>
        <source>Allocate the large arrays as compressible with cuMemCreate.</source>
        <translation>Legen Sie die großen Arrays mit cuMemCreate komprimierbar an.</translation>
    </message>
    <message>
        <source>An L1 hit rate below this is low (%)</source>
        <translation>Darunter ist die L1-Trefferrate niedrig (%)</translation>
    </message>
    <message>
        <source>An L2 or TLB miss rate is high from this (%)</source>
        <translation>Ab hier ist die L2- oder TLB-Missrate hoch (%)</translation>
    </message>
    <message>
        <source>An estimate of the CUs that had work.</source>
        <translation>Eine Schätzung der CUs, die Arbeit hatten.</translation>
    </message>
    <message>
        <source>An estimate of the share of the kernel&apos;s time that a change could remove. It is capped by the busiest unit that the change does not relieve.</source>
        <translation>Der geschätzte Anteil der Kernel-Zeit, den eine Änderung sparen könnte. Ihn begrenzt die am stärksten ausgelastete Einheit, die sie nicht entlastet.</translation>
    </message>
    <message>
        <source>An imbalance is flagged from this estimated gain (%)</source>
        <translation>Ungleichlast wird ab diesem geschätzten Gewinn gemeldet (%)</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Arithmetic Operations</source>
        <translation>Rechenoperationen</translation>
    </message>
    <message>
        <source>Arithmetic on values that a whole wave shares.</source>
        <translation>Arithmetik auf Werten, die eine ganze Wave teilt.</translation>
    </message>
    <message>
        <source>Asynchronous copies</source>
        <translation>Asynchrone Kopien</translation>
    </message>
    <message>
        <source>At {duration}, the kernel is too short to judge well. Start-up and cold caches weigh on every figure.</source>
        <translation>Mit {duration} ist der Kernel zu kurz für ein gutes Urteil. Anlauf und kalte Caches prägen jeden Wert.</translation>
    </message>
    <message>
        <source>Atomic requests</source>
        <translation>Atomic-Anfragen</translation>
    </message>
    <message>
        <source>Atomic traffic</source>
        <translation>Atomic-Verkehr</translation>
    </message>
    <message>
        <source>Atomics count from this share of memory traffic (%)</source>
        <translation>Atomics zählen ab diesem Anteil am Speicherverkehr (%)</translation>
    </message>
    <message>
        <source>Average load latency</source>
        <translation>Mittlere Load-Latenz</translation>
    </message>
    <message>
        <source>Avg</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Avoid strides that are a large power of two, by padding the rows.</source>
        <translation>Vermeiden Sie große Zweierpotenzen als Stride, indem Sie die Zeilen auffüllen.</translation>
    </message>
    <message>
        <source>Balanced, on the load/store path: {0} at {1} of peak</source>
        <translation>Ausgewogen, auf dem Load/Store-Pfad: {0} bei {1} des Peaks</translation>
    </message>
    <message>
        <source>Balanced: compute at {0} and memory at {1} of peak</source>
        <translation>Ausgewogen: Rechnen bei {0} und Speicher bei {1} des Peaks</translation>
    </message>
    <message>
        <source>Bank conflict</source>
        <translation>Bankkonflikt</translation>
    </message>
    <message>
        <source>Bank conflicts count from this many per request</source>
        <translation>Bankkonflikte zählen ab dieser Zahl pro Anfrage</translation>
    </message>
    <message>
        <source>Banks in use</source>
        <translation>Genutzte Bänke</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Before: {0}, launch {1}. {2}.</source>
        <translation>Vorher: {0}, Start {1}. {2}.</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Block slots</source>
        <translation>Block-Slots</translation>
    </message>
    <message>
        <source>Blocks in the whole grid.</source>
        <translation>Blöcke im ganzen Grid.</translation>
    </message>
    <message>
        <source>Blocks that fit on an SM if only this resource counted.</source>
        <translation>Blöcke, die auf einen SM passen, wenn nur diese Ressource zählt.</translation>
    </message>
    <message>
        <source>Both are busy, so a large gain needs less work on both. The busiest unit: {0}.</source>
        <translation>Beide sind ausgelastet, ein großer Gewinn braucht also weniger Arbeit für beide. Am stärksten ausgelastet: {0}.</translation>
    </message>
    <message>
        <source>Both figures come from loads and stores, so this is a shared-memory or L1 limit, not arithmetic.</source>
        <translation>Beide Werte stammen von Loads und Stores. Die Grenze ist also Shared Memory oder L1, nicht die Arithmetik.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Branches and barriers (CBU)</source>
        <translation>Sprünge und Barrieren (CBU)</translation>
    </message>
    <message>
        <source>Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.</source>
        <translation>Buffer-Befehle dieser Art. Spills nutzen sie, ebenso manche handoptimierte Kernel.</translation>
    </message>
    <message>
        <source>Busiest L2 channel against the average</source>
        <translation>Vollster L2-Kanal relativ zum Mittel</translation>
    </message>
    <message>
        <source>Bytes from L2 per load</source>
        <translation>Bytes aus L2 pro Load</translation>
    </message>
    <message>
        <source>Bytes loaded</source>
        <translation>Load-Bytes</translation>
    </message>
    <message>
        <source>Bytes per load request</source>
        <translation>Bytes pro Load-Anfrage</translation>
    </message>
    <message>
        <source>Bytes requested</source>
        <translation>Angeforderte Bytes</translation>
    </message>
    <message>
        <source>Bytes requested (at least)</source>
        <translation>Angeforderte Bytes (mind.)</translation>
    </message>
    <message>
        <source>Bytes requested per DRAM byte</source>
        <translation>Angeforderte Bytes pro DRAM-Byte</translation>
    </message>
    <message>
        <source>Bytes stored</source>
        <translation>Store-Bytes</translation>
    </message>
    <message>
        <source>Bytes that L2 read from HBM or another device.</source>
        <translation>Bytes, die L2 aus HBM oder einem anderen Gerät las.</translation>
    </message>
    <message>
        <source>Bytes that L2 wrote to HBM or another device.</source>
        <translation>Bytes, die L2 in HBM oder ein anderes Gerät schrieb.</translation>
    </message>
    <message>
        <source>Bytes that LDS could have moved in its conflict-free cycles.</source>
        <translation>Bytes, die LDS in seinen konfliktfreien Zyklen hätte bewegen können.</translation>
    </message>
    <message>
        <source>Bytes that this cache looked up, in whole lines.</source>
        <translation>Bytes, die dieser Cache nachschlug, in ganzen Zeilen.</translation>
    </message>
    <message>
        <source>Bytes, both ways</source>
        <translation>Bytes gesamt</translation>
    </message>
    <message>
        <source>CU</source>
        <translation>CU</translation>
    </message>
    <message>
        <source>CUs</source>
        <translation>CUs</translation>
    </message>
    <message>
        <source>Cache lines per request</source>
        <translation>Cache-Zeilen pro Anfrage</translation>
    </message>
    <message>
        <source>Cache lookups per request</source>
        <translation>Cache-Lookups pro Anfrage</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changed lines that were written to memory.</source>
        <translation>Geänderte Zeilen, die in den Speicher geschrieben wurden.</translation>
    </message>
    <message>
        <source>Choose a block size that divides the SM&apos;s threads evenly, such as 128 or 256.</source>
        <translation>Wählen Sie eine Blockgröße, die die Threads des SM glatt teilt, etwa 128 oder 256.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>Coalescing</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Command Processor</source>
        <translation>Befehlsprozessor</translation>
    </message>
    <message>
        <source>Compile without -G and profile again. -lineinfo gives source lines at no cost.</source>
        <translation>Kompilieren Sie ohne -G und profilieren Sie erneut. -lineinfo liefert Quellzeilen ohne Einbußen.</translation>
    </message>
    <message>
        <source>Compressed in L2</source>
        <translation>In L2 komprimiert</translation>
    </message>
    <message>
        <source>Compute Pipeline</source>
        <translation>Rechen-Pipeline</translation>
    </message>
    <message>
        <source>Compute a reciprocal once and multiply by it, and move such calls out of loops.</source>
        <translation>Berechnen Sie den Kehrwert einmal und multiplizieren Sie damit, und ziehen Sie solche Aufrufe aus Schleifen heraus.</translation>
    </message>
    <message>
        <source>Compute bound: {0} at {1} of peak</source>
        <translation>Rechenlimitiert: {0} bei {1} des Peaks</translation>
    </message>
    <message>
        <source>Compute utilization</source>
        <translation>Rechenauslastung</translation>
    </message>
    <message>
        <source>Conflicts per shared load</source>
        <translation>Konflikte pro Shared-Load</translation>
    </message>
    <message>
        <source>Conflicts per shared store</source>
        <translation>Konflikte pro Shared-Store</translation>
    </message>
    <message>
        <source>Constant cache miss rate</source>
        <translation>Missrate Konstanten-Cache</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>Konvertierungen</translation>
    </message>
    <message>
        <source>Copy to shared memory asynchronously</source>
        <translation>Asynchron ins Shared Memory kopieren</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Cycles between two instructions of one warp.</source>
        <translation>Zyklen zwischen zwei Befehlen eines Warps.</translation>
    </message>
    <message>
        <source>Cycles from issue to completion for this kind of access.</source>
        <translation>Zyklen von Issue bis Abschluss bei dieser Zugriffsart.</translation>
    </message>
    <message>
        <source>Cycles in which L2 could not take a request.</source>
        <translation>Zyklen, in denen L2 keine Anfrage annehmen konnte.</translation>
    </message>
    <message>
        <source>Cycles in which LDS worked on accesses.</source>
        <translation>Zyklen, in denen LDS Zugriffe bearbeitete.</translation>
    </message>
    <message>
        <source>Cycles in which an average SM held at least one warp.</source>
        <translation>Zyklen, in denen ein SM im Mittel mindestens einen Warp hielt.</translation>
    </message>
    <message>
        <source>Cycles lost to accesses that are not aligned.</source>
        <translation>Durch nicht ausgerichtete Zugriffe verlorene Zyklen.</translation>
    </message>
    <message>
        <source>Cycles lost to threads that update the same address.</source>
        <translation>Verlorene Zyklen, weil Threads dieselbe Adresse ändern.</translation>
    </message>
    <message>
        <source>Cycles lost to threads that want the same bank.</source>
        <translation>Verlorene Zyklen, weil Threads dieselbe Bank brauchen.</translation>
    </message>
    <message>
        <source>Cycles spent on atomics that return a value.</source>
        <translation>Zyklen für Atomics mit Rückgabewert.</translation>
    </message>
    <message>
        <source>Cycles spent on buffer instructions of this kind.</source>
        <translation>Zyklen für Buffer-Befehle dieser Art.</translation>
    </message>
    <message>
        <source>Cycles spent setting up these registers for a new wave.</source>
        <translation>Zyklen zum Einrichten dieser Register für eine neue Wave.</translation>
    </message>
    <message>
        <source>Cycles that a matrix instruction holds its pipe.</source>
        <translation>Zyklen, die ein Matrixbefehl seine Pipe belegt.</translation>
    </message>
    <message>
        <source>Cycles that an instruction fetch takes.</source>
        <translation>Zyklen für das Holen eines Befehls.</translation>
    </message>
    <message>
        <source>Cycles that warps spent in this state.</source>
        <translation>Zyklen der Warps in diesem Zustand.</translation>
    </message>
    <message>
        <source>Cycles that waves spent resident on a compute unit.</source>
        <translation>Zyklen, die Waves auf einer Compute Unit resident waren.</translation>
    </message>
    <message>
        <source>Cycles that waves waited for memory or at a barrier.</source>
        <translation>Zyklen, die Waves auf Speicher oder an einer Barriere warteten.</translation>
    </message>
    <message>
        <source>Cycles that waves were executing an instruction.</source>
        <translation>Zyklen, in denen Waves einen Befehl ausführten.</translation>
    </message>
    <message>
        <source>Cycles that waves were ready but their pipe was taken.</source>
        <translation>Zyklen, in denen Waves bereit waren, ihre Pipe aber belegt.</translation>
    </message>
    <message>
        <source>Cycles until L2 answers this kind of request.</source>
        <translation>Zyklen, bis L2 eine solche Anfrage beantwortet.</translation>
    </message>
    <message>
        <source>Cycles until the fabric acknowledges a write.</source>
        <translation>Zyklen, bis das Fabric einen Schreibzugriff bestätigt.</translation>
    </message>
    <message>
        <source>Cycles until the fabric completes an atomic.</source>
        <translation>Zyklen, bis das Fabric ein Atomic abschließt.</translation>
    </message>
    <message>
        <source>Cycles until the fabric returns a read.</source>
        <translation>Zyklen, bis das Fabric gelesene Daten liefert.</translation>
    </message>
    <message>
        <source>Cycles with too many writes in flight.</source>
        <translation>Zyklen mit zu vielen offenen Schreibzugriffen.</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>DRAM bandwidth</source>
        <translation>DRAM-Bandbreite</translation>
    </message>
    <message>
        <source>DRAM locality is poor below this many accesses per page</source>
        <translation>Schlechte DRAM-Lokalität unter so vielen Zugriffen pro Seite</translation>
    </message>
    <message>
        <source>DRAM slice</source>
        <translation>DRAM-Slice</translation>
    </message>
    <message>
        <source>DRAM slices</source>
        <translation>DRAM-Slices</translation>
    </message>
    <message>
        <source>DRAM traffic</source>
        <translation>DRAM-Verkehr</translation>
    </message>
    <message>
        <source>Data is reused from this many bytes requested per DRAM byte</source>
        <translation>Wiederverwendung ab so vielen angeforderten Bytes pro DRAM-Byte</translation>
    </message>
    <message>
        <source>Data-Return Path</source>
        <translation>Datenrückweg</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Each opened page serves only {dram_accesses_per_activate} accesses.</source>
        <translation>Jede geöffnete Seite bedient nur {dram_accesses_per_activate} Zugriffe.</translation>
    </message>
    <message>
        <source>Elapsed cycles</source>
        <translation>Verstrichene Zyklen</translation>
    </message>
    <message>
        <source>Eligible warps per scheduler</source>
        <translation>Bereite Warps pro Scheduler</translation>
    </message>
    <message>
        <source>Every launch in this report is a framework kernel that fills a tensor with constants or random numbers. A script runs those first, so they are what a launch limit catches.</source>
        <translation>Jeder Start in diesem Bericht ist ein Framework-Kernel, der einen Tensor mit Konstanten oder Zufallszahlen füllt. Ein Skript führt diese zuerst aus, daher erfasst ein Startlimit gerade sie.</translation>
    </message>
    <message>
        <source>Excess global memory traffic</source>
        <translation>Unnötiger Globalverkehr</translation>
    </message>
    <message>
        <source>Excess sectors or wavefronts count from this share (%)</source>
        <translation>Überzählige Sektoren oder Wavefronts zählen ab diesem Anteil (%)</translation>
    </message>
    <message>
        <source>Extra cycles from bank conflicts for each conflict-free cycle.</source>
        <translation>Zusatzzyklen durch Bankkonflikte pro konfliktfreiem Zyklus.</translation>
    </message>
    <message>
        <source>FMA pipe</source>
        <translation>FMA-Pipe</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>FP16 instructions</source>
        <translation>FP16-Befehle</translation>
    </message>
    <message>
        <source>FP32</source>
        <translation>FP32</translation>
    </message>
    <message>
        <source>FP32, int multiply (FMA)</source>
        <translation>FP32, Int-Mult. (FMA)</translation>
    </message>
    <message>
        <source>FP32 instructions</source>
        <translation>FP32-Befehle</translation>
    </message>
    <message>
        <source>FP64</source>
        <translation>FP64</translation>
    </message>
    <message>
        <source>FP64 arithmetic</source>
        <translation>FP64-Arithmetik</translation>
    </message>
    <message>
        <source>FP64 instructions</source>
        <translation>FP64-Befehle</translation>
    </message>
    <message>
        <source>FP64 pipe</source>
        <translation>FP64-Pipe</translation>
    </message>
    <message>
        <source>Fabric Atomic Latency</source>
        <translation>Fabric-Atomic-Latenz</translation>
    </message>
    <message>
        <source>Fabric Read Latency</source>
        <translation>Fabric-Leselatenz</translation>
    </message>
    <message>
        <source>Fabric Requests</source>
        <translation>Fabric-Anfragen</translation>
    </message>
    <message>
        <source>Fabric Stalls</source>
        <translation>Fabric-Stalls</translation>
    </message>
    <message>
        <source>Fabric Traffic</source>
        <translation>Fabric-Verkehr</translation>
    </message>
    <message>
        <source>Fabric Write Latency</source>
        <translation>Fabric-Schreiblatenz</translation>
    </message>
    <message>
        <source>Fabric and HBM</source>
        <translation>Fabric und HBM</translation>
    </message>
    <message>
        <source>Fabric requests of this size or destination.</source>
        <translation>Fabric-Anfragen dieser Größe oder mit diesem Ziel.</translation>
    </message>
    <message>
        <source>Fetcher</source>
        <translation>Fetcher</translation>
    </message>
    <message>
        <source>Fewer open DRAM banks than this limit bandwidth</source>
        <translation>Weniger offene DRAM-Bänke begrenzen die Bandbreite</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fixing stalls or adding warps cannot help until the instruction count falls.</source>
        <translation>Weniger Stalls oder mehr Warps helfen erst, wenn die Befehlszahl sinkt.</translation>
    </message>
    <message>
        <source>Floating-point operations on the vector ALU, counting every lane.</source>
        <translation>Gleitkommaoperationen der Vektor-ALU, über alle Lanes gezählt.</translation>
    </message>
    <message>
        <source>For {0} of these dispatches, the counters ran for longer than the kernel, so their figures for each cycle are too low.</source>
        <translation>Bei {0} dieser Dispatches liefen die Zähler länger als der Kernel, ihre Werte pro Zyklus sind daher zu niedrig.</translation>
    </message>
    <message>
        <source>Four neighboring threads share one lookup, so a coalesced wave needs 16 at most and a scattered one up to 64.</source>
        <translation>Vier benachbarte Threads teilen sich einen Lookup. Eine Wave braucht mit Coalescing höchstens 16, verstreut bis zu 64.</translation>
    </message>
    <message>
        <source>From this utilization, DRAM is busy (%)</source>
        <translation>Ab dieser Auslastung ist DRAM stark belastet (%)</translation>
    </message>
    <message>
        <source>From this utilization, a pipe is busy (%)</source>
        <translation>Ab dieser Auslastung ist eine Pipe stark belastet (%)</translation>
    </message>
    <message>
        <source>From this utilization, a unit is at its limit (%)</source>
        <translation>Ab dieser Auslastung ist eine Einheit am Limit (%)</translation>
    </message>
    <message>
        <source>From {0} of the {1} launches, evenly spaced.</source>
        <translation>Aus {0} der {1} Starts, gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>Fuse this kernel with the one that produces or uses its data, store the data in a smaller type, or avoid reading it twice.</source>
        <translation>Fusionieren Sie diesen Kernel mit dem, der seine Daten erzeugt oder nutzt, speichern Sie die Daten in einem kleineren Typ, oder vermeiden Sie doppeltes Lesen.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Gain from an even spread</source>
        <translation>Gewinn bei Gleichverteilung</translation>
    </message>
    <message>
        <source>Gain overall</source>
        <translation>Gesamtgewinn</translation>
    </message>
    <message>
        <source>Give each block more work, and give its warps equal shares of it.</source>
        <translation>Geben Sie jedem Block mehr Arbeit und seinen Warps gleiche Anteile daran.</translation>
    </message>
    <message>
        <source>Global memory accesses are not coalesced</source>
        <translation>Globale Speicherzugriffe ohne Coalescing</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>Globale Sektoren</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Grid-Größe</translation>
    </message>
    <message>
        <source>HBM</source>
        <translation>HBM</translation>
    </message>
    <message>
        <source>Here that is FP64 arithmetic, whose pipe is {pipe.fp64} busy.</source>
        <translation>Hier ist das FP64-Arithmetik, deren Pipe zu {pipe.fp64} ausgelastet ist.</translation>
    </message>
    <message>
        <source>Here that is a special function, a shuffle or a read of a register such as threadIdx.</source>
        <translation>Hier ist das eine Spezialfunktion, ein Shuffle oder das Lesen eines Registers wie threadIdx.</translation>
    </message>
    <message>
        <source>Here that is shared memory, a shuffle or a special function.</source>
        <translation>Hier ist das Shared Memory, ein Shuffle oder eine Spezialfunktion.</translation>
    </message>
    <message>
        <source>Hit Rate</source>
        <translation>Trefferrate</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>Heißeste Zeilen</translation>
    </message>
    <message>
        <source>How close this is to its sustained peak.</source>
        <translation>Wie nah dies seinem dauerhaften Peak ist.</translation>
    </message>
    <message>
        <source>How long the kernel ran.</source>
        <translation>Wie lange der Kernel lief.</translation>
    </message>
    <message>
        <source>How many times the grid fills the GPU.</source>
        <translation>Wie oft das Grid die GPU füllt.</translation>
    </message>
    <message>
        <source>How often LDS instructions were issued, against the most possible.</source>
        <translation>Wie oft LDS-Befehle ausgegeben wurden, relativ zum Maximum.</translation>
    </message>
    <message>
        <source>Ideal global sectors</source>
        <translation>Ideale globale Sektoren</translation>
    </message>
    <message>
        <source>Ideal shared wavefronts</source>
        <translation>Ideale Shared-Wavefronts</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Idle for lack of requests</source>
        <translation>Leerlauf mangels Anfragen</translation>
    </message>
    <message>
        <source>If every byte is needed exactly once, the kernel is done.</source>
        <translation>Wird jedes Byte genau einmal gebraucht, ist der Kernel ausgereizt.</translation>
    </message>
    <message>
        <source>If precision and problem size are fixed, the kernel is done.</source>
        <translation>Stehen Genauigkeit und Problemgröße fest, ist der Kernel ausgereizt.</translation>
    </message>
    <message>
        <source>If the data was already in L2 when the kernel began, the reuse is overstated.</source>
        <translation>Lagen die Daten zu Kernel-Beginn schon in L2, ist die Wiederverwendung überschätzt.</translation>
    </message>
    <message>
        <source>If the stores are scattered or DRAM is saturated, that is the real cause.</source>
        <translation>Sind die Stores verstreut oder ist DRAM gesättigt, ist das die wahre Ursache.</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichlast</translation>
    </message>
    <message>
        <source>Imbalance needs the minimum, average and maximum of each unit&apos;s active cycles. Collect the WorkloadDistribution section, and open the .ncu-rep file or its raw page.</source>
        <translation>Ungleichlast braucht Minimum, Mittel und Maximum der aktiven Zyklen jeder Einheit. Erfassen Sie den Abschnitt WorkloadDistribution und öffnen Sie die .ncu-rep-Datei oder ihre Raw-Seite.</translation>
    </message>
    <message>
        <source>In a very short kernel, start-up alone makes the units look uneven.</source>
        <translation>In einem sehr kurzen Kernel lässt schon der Anlauf die Einheiten ungleich wirken.</translation>
    </message>
    <message>
        <source>Instruction Cache</source>
        <translation>Befehls-Cache</translation>
    </message>
    <message>
        <source>Instruction Mix</source>
        <translation>Befehlsmix</translation>
    </message>
    <message>
        <source>Instruction cache hit rate</source>
        <translation>Trefferrate Befehls-Cache</translation>
    </message>
    <message>
        <source>Instruction mix</source>
        <translation>Befehlsmix</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Instructions executed</source>
        <translation>Ausgeführte Befehle</translation>
    </message>
    <message>
        <source>Instructions for each cycle in which a CU had work.</source>
        <translation>Befehle pro Zyklus, in dem eine CU Arbeit hatte.</translation>
    </message>
    <message>
        <source>Instructions for each cycle in which a wave was executing.</source>
        <translation>Befehle pro Zyklus, in dem eine Wave ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Instructions for each cycle in which an SM had work.</source>
        <translation>Befehle pro Zyklus, in dem ein SM Arbeit hatte.</translation>
    </message>
    <message>
        <source>Instructions of all kinds that one wave executes.</source>
        <translation>Befehle aller Art, die eine Wave ausführt.</translation>
    </message>
    <message>
        <source>Instructions of all kinds, counted once for each warp.</source>
        <translation>Befehle aller Art, einmal pro Warp gezählt.</translation>
    </message>
    <message>
        <source>Instructions of this kind that address global memory directly.</source>
        <translation>Befehle dieser Art, die globalen Speicher direkt adressieren.</translation>
    </message>
    <message>
        <source>Instructions of this kind, counted once for each warp.</source>
        <translation>Befehle dieser Art, einmal pro Warp gezählt.</translation>
    </message>
    <message>
        <source>Instructions of this kind, counted once for each wave.</source>
        <translation>Befehle dieser Art, einmal pro Wave gezählt.</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>Befehle pro Zyklus</translation>
    </message>
    <message>
        <source>Integer and logic</source>
        <translation>Integer und Logik</translation>
    </message>
    <message>
        <source>Integer and logic (ALU)</source>
        <translation>Integer und Logik (ALU)</translation>
    </message>
    <message>
        <source>Integer operations on the vector ALU, counting every lane.</source>
        <translation>Integer-Operationen der Vektor-ALU, über alle Lanes gezählt.</translation>
    </message>
    <message>
        <source>Integer, move and control instructions</source>
        <translation>Integer-, Move- und Steuerbefehle</translation>
    </message>
    <message>
        <source>Issue slot</source>
        <translation>Issue-Slot</translation>
    </message>
    <message>
        <source>Issue slots</source>
        <translation>Issue-Slots</translation>
    </message>
    <message>
        <source>Issue slots in use</source>
        <translation>Genutzte Issue-Slots</translation>
    </message>
    <message>
        <source>Issue slots: {0}</source>
        <translation>Issue-Slots: {0}</translation>
    </message>
    <message>
        <source>Issuing</source>
        <translation>Befehlsausgabe</translation>
    </message>
    <message>
        <source>It depends on the data, which the counters do not see.</source>
        <translation>Das hängt von den Daten ab, die die Zähler nicht sehen.</translation>
    </message>
    <message>
        <source>It does not help if the addresses are already spread widely.</source>
        <translation>Es hilft nicht, wenn die Adressen schon weit gestreut sind.</translation>
    </message>
    <message>
        <source>It needs independent work to put in between.</source>
        <translation>Es braucht unabhängige Arbeit zum Einschieben.</translation>
    </message>
    <message>
        <source>It only helps data with many zeros or repeated values.</source>
        <translation>Es hilft nur bei Daten mit vielen Nullen oder wiederholten Werten.</translation>
    </message>
    <message>
        <source>It says nothing about your own kernel.</source>
        <translation>Über Ihren eigenen Kernel sagt das nichts.</translation>
    </message>
    <message>
        <source>It takes more registers, and does not help if the pipe itself is saturated.</source>
        <translation>Es kostet mehr Register und hilft nicht, wenn die Pipe selbst gesättigt ist.</translation>
    </message>
    <message>
        <source>It would work against “{0}”.</source>
        <translation>Es würde „{0}“ entgegenwirken.</translation>
    </message>
    <message>
        <source>Jumps, taken or not.</source>
        <translation>Sprünge, ob genommen oder nicht.</translation>
    </message>
    <message>
        <source>Keep more requests in flight, with wider loads or several independent loads in each thread.</source>
        <translation>Halten Sie mehr Anfragen offen, mit breiteren oder mehreren unabhängigen Loads pro Thread.</translation>
    </message>
    <message>
        <source>Keep reused values in registers, for example by computing several results in each thread.</source>
        <translation>Halten Sie mehrfach genutzte Werte in Registern, etwa indem jeder Thread mehrere Ergebnisse berechnet.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernel arguments and other values that are the same for a whole wave come through the scalar cache.</source>
        <translation>Kernel-Argumente und andere Werte, die für eine ganze Wave gleich sind, kommen über den Skalar-Cache.</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L1 Cache</source>
        <translation>L1-Cache</translation>
    </message>
    <message>
        <source>L1 and shared memory</source>
        <translation>L1 und Shared Memory</translation>
    </message>
    <message>
        <source>L1 cache</source>
        <translation>L1-Cache</translation>
    </message>
    <message>
        <source>L1 hit rate</source>
        <translation>L1-Trefferrate</translation>
    </message>
    <message>
        <source>L1 set conflicts</source>
        <translation>L1-Set-Konflikte</translation>
    </message>
    <message>
        <source>L1 slice</source>
        <translation>L1-Slice</translation>
    </message>
    <message>
        <source>L1 slices</source>
        <translation>L1-Slices</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L2 Cache</source>
        <translation>L2-Cache</translation>
    </message>
    <message>
        <source>L2 Cache per Channel</source>
        <translation>L2-Cache pro Kanal</translation>
    </message>
    <message>
        <source>L2 Interface</source>
        <translation>L2-Schnittstelle</translation>
    </message>
    <message>
        <source>L2 Requests by Memory Type</source>
        <translation>L2-Anfragen nach Typ</translation>
    </message>
    <message>
        <source>L2 bank conflicts</source>
        <translation>L2-Bankkonflikte</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2-Cache</translation>
    </message>
    <message>
        <source>L2 channel</source>
        <translation>L2-Kanal</translation>
    </message>
    <message>
        <source>L2 channels</source>
        <translation>L2-Kanäle</translation>
    </message>
    <message>
        <source>L2 hit rate</source>
        <translation>L2-Trefferrate</translation>
    </message>
    <message>
        <source>L2 miss rate</source>
        <translation>L2-Missrate</translation>
    </message>
    <message>
        <source>L2 slice</source>
        <translation>L2-Slice</translation>
    </message>
    <message>
        <source>L2 slices</source>
        <translation>L2-Slices</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>LDS Stats</source>
        <translation>LDS-Statistik</translation>
    </message>
    <message>
        <source>LDS instructions</source>
        <translation>LDS-Befehle</translation>
    </message>
    <message>
        <source>LDS latency</source>
        <translation>LDS-Latenz</translation>
    </message>
    <message>
        <source>LDS per workgroup</source>
        <translation>LDS pro Workgroup</translation>
    </message>
    <message>
        <source>Largest changes in the tables</source>
        <translation>Größte Änderungen in den Tabellen</translation>
    </message>
    <message>
        <source>Latency bound: the busiest unit, {0}, is at {1} of peak</source>
        <translation>Latenzlimitiert: Die vollste Einheit, {0}, liegt bei {1} des Peaks</translation>
    </message>
    <message>
        <source>Latency chain</source>
        <translation>Latenzkette</translation>
    </message>
    <message>
        <source>Latency: L1 → TLB → L2 → DRAM</source>
        <translation>Latenz: L1 → TLB → L2 → DRAM</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Launch and Occupancy</source>
        <translation>Start und Occupancy</translation>
    </message>
    <message>
        <source>Launch more blocks with less work each, split a long loop across blocks, or batch several problems into one launch.</source>
        <translation>Starten Sie mehr Blöcke mit je weniger Arbeit, verteilen Sie eine lange Schleife auf Blöcke, oder bündeln Sie mehrere Probleme in einem Start.</translation>
    </message>
    <message>
        <source>Launch more blocks.</source>
        <translation>Starten Sie mehr Blöcke.</translation>
    </message>
    <message>
        <source>Launches without a point: {0}. They do no floating-point arithmetic that was counted, or ran on another device.</source>
        <translation>Starts ohne Punkt: {0}. Sie haben keine gezählte Gleitkomma-Arithmetik oder liefen auf einem anderen Gerät.</translation>
    </message>
    <message>
        <source>Lines that left because a CU asked for it.</source>
        <translation>Zeilen, die auf Anforderung einer CU verdrängt wurden.</translation>
    </message>
    <message>
        <source>Lines that left to make room for others.</source>
        <translation>Zeilen, die verdrängt wurden, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>Load requests</source>
        <translation>Load-Anfragen</translation>
    </message>
    <message>
        <source>Load/store</source>
        <translation>Load/Store</translation>
    </message>
    <message>
        <source>Load/store (LSU)</source>
        <translation>Load/Store (LSU)</translation>
    </message>
    <message>
        <source>Load/store unit</source>
        <translation>Load/Store-Einheit</translation>
    </message>
    <message>
        <source>Loaded bytes that go on to shared memory</source>
        <translation>Ins Shared Memory geladene Bytes</translation>
    </message>
    <message>
        <source>Loads of 32 bits or fewer</source>
        <translation>Loads bis 32 Bit</translation>
    </message>
    <message>
        <source>Loads of values that a whole wave shares.</source>
        <translation>Loads von Werten, die eine ganze Wave teilt.</translation>
    </message>
    <message>
        <source>Local Data Share</source>
        <translation>Local Data Share</translation>
    </message>
    <message>
        <source>Local memory holds spilled registers and arrays that are indexed at run time. It is as slow as global memory.</source>
        <translation>Local Memory enthält ausgelagerte Register und zur Laufzeit indizierte Arrays. Es ist so langsam wie globaler Speicher.</translation>
    </message>
    <message>
        <source>Local memory requests</source>
        <translation>Local-Memory-Anfragen</translation>
    </message>
    <message>
        <source>Local memory traffic</source>
        <translation>Local-Memory-Verkehr</translation>
    </message>
    <message>
        <source>Long sums may need double, or a compensated sum.</source>
        <translation>Lange Summen brauchen eventuell double oder kompensierte Summation.</translation>
    </message>
    <message>
        <source>Lookups of cache lines.</source>
        <translation>Lookups von Cache-Zeilen.</translation>
    </message>
    <message>
        <source>MFMA Instructions</source>
        <translation>MFMA-Befehle</translation>
    </message>
    <message>
        <source>Matrix multiply-adds.</source>
        <translation>Matrix-Multiply-Adds.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Maximum clock</source>
        <translation>Maximaltakt</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory bound: {0} at {1} of peak</source>
        <translation>Speicherlimitiert: {0} bei {1} des Peaks</translation>
    </message>
    <message>
        <source>Memory requests</source>
        <translation>Speicheranfragen</translation>
    </message>
    <message>
        <source>Memory utilization</source>
        <translation>Speicherauslastung</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Mismatch with the measured wave time</source>
        <translation>Abweichung von der gemessenen Wave-Zeit</translation>
    </message>
    <message>
        <source>More stages and larger tiles take shared memory and registers.</source>
        <translation>Mehr Stufen und größere Kacheln kosten Shared Memory und Register.</translation>
    </message>
    <message>
        <source>Moves and shuffles</source>
        <translation>Moves und Shuffles</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>Multiply-Adds</translation>
    </message>
    <message>
        <source>New: {0}</source>
        <translation>Neu: {0}</translation>
    </message>
    <message>
        <source>No change: {0}</source>
        <translation>Keine Änderung: {0}</translation>
    </message>
    <message>
        <source>No counter measures its latency, but each miss adds a trip to the next translation cache.</source>
        <translation>Kein Zähler misst ihre Latenz, aber jeder Miss kostet einen Weg zum nächsten Übersetzungs-Cache.</translation>
    </message>
    <message>
        <source>No speedup can be given: {0}</source>
        <translation>Kein Speedup bestimmbar: {0}</translation>
    </message>
    <message>
        <source>No usable sysinfo.csv or agent_info.csv lies beside the counters, so figures that depend on the GPU&apos;s size are not collected.</source>
        <translation>Bei den Zählern liegt keine brauchbare sysinfo.csv oder agent_info.csv. Werte, die von der GPU-Größe abhängen, sind daher nicht erfasst.</translation>
    </message>
    <message>
        <source>No verdict: compute utilization is {0}, memory utilization is {1}</source>
        <translation>Kein Urteil: Rechenauslastung {0}, Speicherauslastung {1}</translation>
    </message>
    <message>
        <source>No verdict: the launch failed</source>
        <translation>Kein Urteil: Der Start schlug fehl</translation>
    </message>
    <message>
        <source>No-issue cycles</source>
        <translation>Zyklen ohne Issue</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Not even one block fits, so the launch would fail. Limited by: {0}.</source>
        <translation>Nicht einmal ein Block passt, der Start würde fehlschlagen. Begrenzt durch: {0}.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Only a profile of the optimized build can tell.</source>
        <translation>Das zeigt nur ein Profil des optimierten Builds.</translation>
    </message>
    <message>
        <source>Only in {0}: {1}.</source>
        <translation>Nur in {0}: {1}.</translation>
    </message>
    <message>
        <source>Only one side has all stall reasons. What the other cannot judge counts as neither resolved nor new.</source>
        <translation>Nur eine Seite hat alle Stall-Gründe. Was die andere nicht beurteilen kann, gilt weder als behoben noch als neu.</translation>
    </message>
    <message>
        <source>Only one side is a debug build.</source>
        <translation>Nur eine Seite ist ein Debug-Build.</translation>
    </message>
    <message>
        <source>Only some reasons were collected, so they are shares of all warp time.</source>
        <translation>Nur einige Gründe wurden erfasst, daher sind es Anteile der gesamten Warp-Zeit.</translation>
    </message>
    <message>
        <source>Only {0} of {1} have a value.</source>
        <translation>Nur {0} von {1} haben einen Wert.</translation>
    </message>
    <message>
        <source>Only {dram_banks} banks are in use at a time.</source>
        <translation>Nur {dram_banks} Bänke sind zugleich in Gebrauch.</translation>
    </message>
    <message>
        <source>Only {samples} samples were taken, so the shares of source lines are rough. A smaller sampling interval gives more.</source>
        <translation>Es gibt nur {samples} Samples, die Anteile der Quellzeilen sind daher grob. Ein kleineres Sampling-Intervall liefert mehr.</translation>
    </message>
    <message>
        <source>Operations of this type on the matrix cores.</source>
        <translation>Operationen dieses Typs auf den Matrix Cores.</translation>
    </message>
    <message>
        <source>Operations of this type, on the vector ALU and the matrix cores together.</source>
        <translation>Operationen dieses Typs auf Vektor-ALU und Matrix Cores zusammen.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Other memory paths</source>
        <translation>Andere Speicherpfade</translation>
    </message>
    <message>
        <source>Other pipes</source>
        <translation>Andere Pipes</translation>
    </message>
    <message>
        <source>Other reasons ({0})</source>
        <translation>Andere Gründe ({0})</translation>
    </message>
    <message>
        <source>Outliers: {0}.</source>
        <translation>Ausreißer: {0}.</translation>
    </message>
    <message>
        <source>Overall Instruction Mix</source>
        <translation>Gesamter Befehlsmix</translation>
    </message>
    <message>
        <source>Packet Processor</source>
        <translation>Paketprozessor</translation>
    </message>
    <message>
        <source>Padding takes memory, and every user of the array must know the new pitch.</source>
        <translation>Padding kostet Speicher, und jeder Nutzer des Arrays muss den neuen Pitch kennen.</translation>
    </message>
    <message>
        <source>Passes that the accesses needed.</source>
        <translation>Durchgänge, die die Zugriffe brauchten.</translation>
    </message>
    <message>
        <source>Passes that they would need without bank conflicts.</source>
        <translation>Durchgänge, die sie ohne Bankkonflikte bräuchten.</translation>
    </message>
    <message>
        <source>Pct of Peak</source>
        <translation>% vom Peak</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Peak</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>Pipe utilization</source>
        <translation>Pipe-Auslastung</translation>
    </message>
    <message>
        <source>Pipeline Stats</source>
        <translation>Pipeline-Statistik</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Pipes</translation>
    </message>
    <message>
        <source>Power limits</source>
        <translation>Leistungslimits</translation>
    </message>
    <message>
        <source>Prefetch: start the loads of the next iteration before you compute the current one.</source>
        <translation>Prefetch: Starten Sie die Loads der nächsten Iteration, bevor Sie die aktuelle berechnen.</translation>
    </message>
    <message>
        <source>Private memory set aside for each thread, whether it is used or not.</source>
        <translation>Pro Thread reservierter privater Speicher, ob genutzt oder nicht.</translation>
    </message>
    <message>
        <source>Profile again and select your kernel by name, or skip the first launches.</source>
        <translation>Profilieren Sie erneut und wählen Sie Ihren Kernel per Name, oder überspringen Sie die ersten Starts.</translation>
    </message>
    <message>
        <source>Profiler passes disagree from this mismatch (%)</source>
        <translation>Profiler-Durchläufe widersprechen sich ab dieser Abweichung (%)</translation>
    </message>
    <message>
        <source>Read from DRAM</source>
        <translation>DRAM: Lesen</translation>
    </message>
    <message>
        <source>Read from L2</source>
        <translation>L2: Lesen</translation>
    </message>
    <message>
        <source>Read large tables, and those that threads index differently, from global memory.</source>
        <translation>Lesen Sie große Tabellen und solche, die Threads verschieden indizieren, aus dem globalen Speicher.</translation>
    </message>
    <message>
        <source>Read-write turnaround</source>
        <translation>Lese-Schreib-Wechsel</translation>
    </message>
    <message>
        <source>Reads of this many 4-byte words.</source>
        <translation>Lesezugriffe mit so vielen 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Reasons are shares of all stalls, not of run time.</source>
        <translation>Gründe sind Anteile aller Stalls, nicht der Laufzeit.</translation>
    </message>
    <message>
        <source>Reasons are shares of the sampled stalls, not of run time.</source>
        <translation>Gründe sind Anteile der gesampelten Stalls, nicht der Laufzeit.</translation>
    </message>
    <message>
        <source>Register reads</source>
        <translation>Register-Lesezugriffe</translation>
    </message>
    <message>
        <source>Register writes</source>
        <translation>Register-Schreibzugriffe</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>Register pro Thread</translation>
    </message>
    <message>
        <source>Regrouping the work can scatter its memory accesses.</source>
        <translation>Das Umgruppieren der Arbeit kann ihre Speicherzugriffe verstreuen.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Requests by Kind</source>
        <translation>Anfragen nach Art</translation>
    </message>
    <message>
        <source>Requests of this kind that went on to L2.</source>
        <translation>Anfragen dieser Art, die an L2 weitergingen.</translation>
    </message>
    <message>
        <source>Requests of this kind.</source>
        <translation>Anfragen dieser Art.</translation>
    </message>
    <message>
        <source>Requests that hit.</source>
        <translation>Anfragen mit Treffer.</translation>
    </message>
    <message>
        <source>Requests that missed and fetched their line.</source>
        <translation>Anfragen mit Miss, die ihre Zeile holten.</translation>
    </message>
    <message>
        <source>Requests that missed on a line that was already on its way.</source>
        <translation>Anfragen mit Miss auf eine Zeile, die schon unterwegs war.</translation>
    </message>
    <message>
        <source>Requests that missed.</source>
        <translation>Anfragen mit Miss.</translation>
    </message>
    <message>
        <source>Requests that this cache received.</source>
        <translation>Anfragen, die dieser Cache erhielt.</translation>
    </message>
    <message>
        <source>Requests to memory that is cached coherently.</source>
        <translation>Anfragen an kohärent gecachten Speicher.</translation>
    </message>
    <message>
        <source>Requests to memory that is cached without coherence.</source>
        <translation>Anfragen an nicht kohärent gecachten Speicher.</translation>
    </message>
    <message>
        <source>Requests to memory that is not cached.</source>
        <translation>Anfragen an ungecachten Speicher.</translation>
    </message>
    <message>
        <source>Requests to ordinary read-write memory.</source>
        <translation>Anfragen an gewöhnlichen Lese-Schreib-Speicher.</translation>
    </message>
    <message>
        <source>Requests whose entry lacked the permission that they need.</source>
        <translation>Anfragen, deren Eintrag die nötige Berechtigung fehlte.</translation>
    </message>
    <message>
        <source>Resolved: {0}</source>
        <translation>Behoben: {0}</translation>
    </message>
    <message>
        <source>Resource Allocation</source>
        <translation>Ressourcenzuteilung</translation>
    </message>
    <message>
        <source>Results that are not kernel launches, such as ranges and graphs, are not shown: {0}. Profile with --replay-mode kernel --graph-profiling node to get launches.</source>
        <translation>Ergebnisse, die keine Kernel-Starts sind, etwa Ranges und Graphen, werden nicht gezeigt: {0}. Profilieren Sie mit --replay-mode kernel --graph-profiling node, um Starts zu erhalten.</translation>
    </message>
    <message>
        <source>Reuse between different blocks can only be served by L2.</source>
        <translation>Wiederverwendung zwischen Blöcken kann nur L2 bedienen.</translation>
    </message>
    <message>
        <source>Reuse is high from this many bytes requested per DRAM byte</source>
        <translation>Hohe Wiederverwendung ab so vielen angeforderten Bytes pro DRAM-Byte</translation>
    </message>
    <message>
        <source>Reused data misses L1</source>
        <translation>Mehrfach genutzte Daten verfehlen L1</translation>
    </message>
    <message>
        <source>Reused data misses L2</source>
        <translation>Mehrfach genutzte Daten verfehlen L2</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>SM (CU)</source>
        <translation>SM (CU)</translation>
    </message>
    <message>
        <source>SM sub-partitions</source>
        <translation>SM-Subpartitionen</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SMs</translation>
    </message>
    <message>
        <source>SMs active</source>
        <translation>Aktive SMs</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Scalar ALU</source>
        <translation>Skalar-ALU</translation>
    </message>
    <message>
        <source>Scalar L1 Cache</source>
        <translation>Skalarer L1-Cache</translation>
    </message>
    <message>
        <source>Scalar cache hit rate</source>
        <translation>Trefferrate Skalar-Cache</translation>
    </message>
    <message>
        <source>Scalar memory latency</source>
        <translation>Skalarspeicher-Latenz</translation>
    </message>
    <message>
        <source>Scalar registers of each wave.</source>
        <translation>Skalarregister pro Wave.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Scheduler and Warps</source>
        <translation>Scheduler und Warps</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Scoreboard</translation>
    </message>
    <message>
        <source>Scratch holds spilled registers and arrays that are indexed at run time. It is as slow as global memory.</source>
        <translation>Scratch enthält ausgelagerte Register und zur Laufzeit indizierte Arrays. Es ist so langsam wie globaler Speicher.</translation>
    </message>
    <message>
        <source>Scratch per thread</source>
        <translation>Scratch pro Thread</translation>
    </message>
    <message>
        <source>Scratch traffic</source>
        <translation>Scratch-Verkehr</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>Sectors per atomic request</source>
        <translation>Sektoren pro Atomic-Anfrage</translation>
    </message>
    <message>
        <source>Sectors per load request</source>
        <translation>Sektoren pro Load-Anfrage</translation>
    </message>
    <message>
        <source>Sectors per store request</source>
        <translation>Sektoren pro Store-Anfrage</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Share of busy cycles in which this link could take no more requests.</source>
        <translation>Anteil der aktiven Zyklen, in denen diese Verbindung keine Anfragen mehr annahm.</translation>
    </message>
    <message>
        <source>Share of busy cycles spent decoding commands.</source>
        <translation>Anteil der aktiven Zyklen für das Dekodieren von Kommandos.</translation>
    </message>
    <message>
        <source>Share of busy cycles spent handing out workgroups.</source>
        <translation>Anteil der aktiven Zyklen für das Verteilen von Workgroups.</translation>
    </message>
    <message>
        <source>Share of busy cycles spent waiting for address translation.</source>
        <translation>Anteil der aktiven Zyklen mit Warten auf Adressübersetzung.</translation>
    </message>
    <message>
        <source>Share of busy cycles with too many writes in flight.</source>
        <translation>Anteil der aktiven Zyklen mit zu vielen offenen Schreibzugriffen.</translation>
    </message>
    <message>
        <source>Share of cycles in which L2 could not take a request.</source>
        <translation>Anteil der Zyklen, in denen L2 keine Anfrage annehmen konnte.</translation>
    </message>
    <message>
        <source>Share of cycles in which a CU held at least one wave.</source>
        <translation>Anteil der Zyklen, in denen eine CU mindestens eine Wave hielt.</translation>
    </message>
    <message>
        <source>Share of cycles in which a new wave&apos;s registers were being set up.</source>
        <translation>Anteil der Zyklen, in denen Register einer neuen Wave eingerichtet wurden.</translation>
    </message>
    <message>
        <source>Share of cycles in which a scheduler issued.</source>
        <translation>Anteil der Zyklen, in denen ein Scheduler einen Befehl ausgab.</translation>
    </message>
    <message>
        <source>Share of cycles in which a workgroup could not start for lack of this resource.</source>
        <translation>Anteil der Zyklen, in denen eine Workgroup mangels dieser Ressource nicht starten konnte.</translation>
    </message>
    <message>
        <source>Share of cycles in which no CU had room for a workgroup.</source>
        <translation>Anteil der Zyklen, in denen keine CU Platz für eine Workgroup hatte.</translation>
    </message>
    <message>
        <source>Share of cycles in which no warp was ready.</source>
        <translation>Anteil der Zyklen, in denen kein Warp bereit war.</translation>
    </message>
    <message>
        <source>Share of cycles in which the cache could not take an address.</source>
        <translation>Anteil der Zyklen, in denen der Cache keine Adresse annehmen konnte.</translation>
    </message>
    <message>
        <source>Share of cycles in which the cache could not take store data.</source>
        <translation>Anteil der Zyklen, in denen der Cache keine Store-Daten annehmen konnte.</translation>
    </message>
    <message>
        <source>Share of cycles in which the return path was backed up.</source>
        <translation>Anteil der Zyklen mit Stau auf dem Rückweg.</translation>
    </message>
    <message>
        <source>Share of cycles in which this block was busy.</source>
        <translation>Anteil der Zyklen, in denen diese Einheit aktiv war.</translation>
    </message>
    <message>
        <source>Share of cycles in which this pipe was executing.</source>
        <translation>Anteil der Zyklen, in denen diese Pipe arbeitete.</translation>
    </message>
    <message>
        <source>Share of cycles in which this stage held a workgroup back.</source>
        <translation>Anteil der Zyklen, in denen diese Stufe eine Workgroup aufhielt.</translation>
    </message>
    <message>
        <source>Share of cycles spent waiting for data from L2.</source>
        <translation>Anteil der Zyklen mit Warten auf Daten aus L2.</translation>
    </message>
    <message>
        <source>Share of cycles spent waiting for data from the cache.</source>
        <translation>Anteil der Zyklen mit Warten auf Daten aus dem Cache.</translation>
    </message>
    <message>
        <source>Share of cycles with a request in flight. It is near 100% for most kernels.</source>
        <translation>Anteil der Zyklen mit offener Anfrage. Bei den meisten Kerneln nahe 100%.</translation>
    </message>
    <message>
        <source>Share of its busy cycles in which this block was stalled.</source>
        <translation>Anteil der aktiven Zyklen, in denen diese Einheit blockiert war.</translation>
    </message>
    <message>
        <source>Share of requests that this cache served itself.</source>
        <translation>Anteil der Anfragen, die dieser Cache selbst bediente.</translation>
    </message>
    <message>
        <source>Share of the writes that are atomics.</source>
        <translation>Anteil der Atomics an den Schreibzugriffen.</translation>
    </message>
    <message>
        <source>Share of the written sectors that could be compressed.</source>
        <translation>Anteil der geschriebenen Sektoren, die sich komprimieren ließen.</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>Zeitanteil</translation>
    </message>
    <message>
        <source>Share that is to uncached memory. A 64-byte request counts twice.</source>
        <translation>Anteil an ungecachten Speicher. Eine 64-Byte-Anfrage zählt doppelt.</translation>
    </message>
    <message>
        <source>Share that went to the host or another GPU.</source>
        <translation>Anteil, der an den Host oder eine andere GPU ging.</translation>
    </message>
    <message>
        <source>Share that went to this GPU&apos;s own HBM.</source>
        <translation>Anteil, der an den eigenen HBM dieser GPU ging.</translation>
    </message>
    <message>
        <source>Shared Memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Shared loads</source>
        <translation>Shared-Loads</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Shared memory of one block.</source>
        <translation>Shared Memory eines Blocks.</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>Shared Memory pro Block</translation>
    </message>
    <message>
        <source>Shared stores</source>
        <translation>Shared-Stores</translation>
    </message>
    <message>
        <source>Shared wavefronts</source>
        <translation>Shared-Wavefronts</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>Some SMs are still working when the others have finished.</source>
        <translation>Manche SMs arbeiten noch, wenn die anderen fertig sind.</translation>
    </message>
    <message>
        <source>Some are overloaded: the average is {0} below the busiest.</source>
        <translation>Manche sind überlastet: Das Mittel liegt {0} unter dem Maximum.</translation>
    </message>
    <message>
        <source>Some are underused: the idlest is {0} below the average.</source>
        <translation>Manche sind unterfordert: Das Minimum liegt {0} unter dem Mittel.</translation>
    </message>
    <message>
        <source>Some memory slices get far more accesses than the others.</source>
        <translation>Manche Speicher-Slices erhalten weit mehr Zugriffe als die anderen.</translation>
    </message>
    <message>
        <source>Source lines are uncertain below this many samples</source>
        <translation>Unter so vielen Samples sind Quellzeilen unsicher</translation>
    </message>
    <message>
        <source>Special functions</source>
        <translation>Spezialfunktionen</translation>
    </message>
    <message>
        <source>Special functions (XU)</source>
        <translation>Spezialfunktionen (XU)</translation>
    </message>
    <message>
        <source>Speed-of-Light</source>
        <translation>Speed-of-Light</translation>
    </message>
    <message>
        <source>Spills count from this share of memory traffic (%)</source>
        <translation>Spills zählen ab diesem Anteil am Speicherverkehr (%)</translation>
    </message>
    <message>
        <source>Split barriers into arrive and wait</source>
        <translation>Barrieren in Arrive und Wait aufteilen</translation>
    </message>
    <message>
        <source>Spread out hot addresses, and pad arrays whose stride is a large power of two.</source>
        <translation>Verteilen Sie heiße Adressen, und füllen Sie Arrays auf, deren Stride eine große Zweierpotenz ist.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stall</translation>
    </message>
    <message>
        <source>Stall reasons</source>
        <translation>Stall-Gründe</translation>
    </message>
    <message>
        <source>Stall tree</source>
        <translation>Stall-Baum</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Stalls</translation>
    </message>
    <message>
        <source>Stalls are not the problem here: the schedulers issue in most cycles.</source>
        <translation>Stalls sind hier nicht das Problem: Die Scheduler geben in den meisten Zyklen Befehle aus.</translation>
    </message>
    <message>
        <source>Stalls matter from this share of idle issue cycles (%)</source>
        <translation>Stalls zählen ab diesem Anteil an Zyklen ohne Issue (%)</translation>
    </message>
    <message>
        <source>Std Dev</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Store each result as soon as it is ready, and give each thread more than one, so that the stores overlap with other work.</source>
        <translation>Speichern Sie jedes Ergebnis, sobald es fertig ist, und geben Sie jedem Thread mehrere, damit sich die Stores mit anderer Arbeit überlappen.</translation>
    </message>
    <message>
        <source>Store requests</source>
        <translation>Store-Anfragen</translation>
    </message>
    <message>
        <source>Sub-partition</source>
        <translation>Subpartition</translation>
    </message>
    <message>
        <source>System Speed-of-Light</source>
        <translation>System-Speed-of-Light</translation>
    </message>
    <message>
        <source>TLB miss rate</source>
        <translation>TLB-Missrate</translation>
    </message>
    <message>
        <source>Table {0}, {1}: {2} of its peak, which cannot be. The device description may be wrong, or the passes disagree.</source>
        <translation>Tabelle {0}, {1}: {2} des Peaks, was unmöglich ist. Die Gerätebeschreibung ist vielleicht falsch, oder die Durchläufe widersprechen sich.</translation>
    </message>
    <message>
        <source>Tensor FP16/BF16</source>
        <translation>Tensor FP16/BF16</translation>
    </message>
    <message>
        <source>Tensor, FP64 (DMMA)</source>
        <translation>Tensor, FP64 (DMMA)</translation>
    </message>
    <message>
        <source>Tensor, floating point (HMMA)</source>
        <translation>Tensor, Gleitkomma (HMMA)</translation>
    </message>
    <message>
        <source>Tensor, integer (IMMA)</source>
        <translation>Tensor, Integer (IMMA)</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Texture requests</source>
        <translation>Textur-Anfragen</translation>
    </message>
    <message>
        <source>The 32-byte sectors that these requests touched.</source>
        <translation>Die 32-Byte-Sektoren, die diese Anfragen berührten.</translation>
    </message>
    <message>
        <source>The DRAM utilization that a good kernel reaches (%)</source>
        <translation>DRAM-Auslastung, die ein guter Kernel erreicht (%)</translation>
    </message>
    <message>
        <source>The FP64 pipe is {pipe.fp64} busy, more than any other.</source>
        <translation>Die FP64-Pipe ist zu {pipe.fp64} ausgelastet, mehr als jede andere.</translation>
    </message>
    <message>
        <source>The SM clock was {clock}, of at most {max_clock}. The profiler holds it down unless you pass --clock-control none, and that makes memory look faster than it is.</source>
        <translation>Der SM-Takt war {clock} von höchstens {max_clock}. Ohne --clock-control none drosselt ihn der Profiler, wodurch der Speicher schneller wirkt, als er ist.</translation>
    </message>
    <message>
        <source>The average time of a read that missed L2.</source>
        <translation>Die mittlere Dauer eines Lesezugriffs mit L2-Miss.</translation>
    </message>
    <message>
        <source>The average time of a read that missed the vector L1 cache.</source>
        <translation>Die mittlere Dauer eines Lesezugriffs mit Miss im Vektor-L1-Cache.</translation>
    </message>
    <message>
        <source>The average time that a request spends in the vector L1 cache, misses included.</source>
        <translation>Die mittlere Zeit einer Anfrage im Vektor-L1-Cache, Misses eingeschlossen.</translation>
    </message>
    <message>
        <source>The base latencies are those of {gpu.name}.</source>
        <translation>Die Basislatenzen sind die von {gpu.name}.</translation>
    </message>
    <message>
        <source>The clock during the launch.</source>
        <translation>Der Takt während des Starts.</translation>
    </message>
    <message>
        <source>The clock is low below this share of its maximum (%)</source>
        <translation>Der Takt ist niedrig unter diesem Anteil seines Maximums (%)</translation>
    </message>
    <message>
        <source>The clock was {clock}, of at most {max_clock}, so the GPU was held back by its power limit or a setting.</source>
        <translation>Der Takt war {clock} von höchstens {max_clock}; das Leistungslimit oder eine Einstellung bremste also die GPU.</translation>
    </message>
    <message>
        <source>The clocks differ: {0}.</source>
        <translation>Die Takte unterscheiden sich: {0}.</translation>
    </message>
    <message>
        <source>The counters do not give the width of an access, so each thread&apos;s access counts as 4 bytes.</source>
        <translation>Die Zähler nennen die Zugriffsbreite nicht, daher zählt jeder Zugriff eines Threads als 4 Byte.</translation>
    </message>
    <message>
        <source>The counters for an estimate were not collected.</source>
        <translation>Die Zähler für eine Schätzung wurden nicht erfasst.</translation>
    </message>
    <message>
        <source>The counters point to no change that would be worth your time.</source>
        <translation>Die Zähler deuten auf keine lohnende Änderung hin.</translation>
    </message>
    <message>
        <source>The cycles that an average load takes, modeled from this kernel&apos;s hit rates. It is not a measurement. {latency_source}</source>
        <translation>Die Zyklen eines mittleren Loads, aus den Trefferraten dieses Kernels modelliert. Das ist keine Messung. {latency_source}</translation>
    </message>
    <message>
        <source>The devices differ: {0} → {1}.</source>
        <translation>Die Geräte unterscheiden sich: {0} → {1}.</translation>
    </message>
    <message>
        <source>The first access to each byte always misses.</source>
        <translation>Der erste Zugriff auf jedes Byte ist immer ein Miss.</translation>
    </message>
    <message>
        <source>The grid is too small to fill the GPU</source>
        <translation>Das Grid ist zu klein, um die GPU zu füllen</translation>
    </message>
    <message>
        <source>The kernel has no line table, so samples are shown by instruction offset. Compile with -lineinfo and profile again to see lines.</source>
        <translation>Der Kernel hat keine Zeilentabelle, Samples erscheinen daher nach Befehls-Offset. Kompilieren Sie mit -lineinfo und profilieren Sie erneut, um Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>The last launch has fewer metrics than the others. The file may be cut short.</source>
        <translation>Der letzte Start hat weniger Metriken als die anderen. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The launch failed under the profiler, so nothing was measured. Fix the error that the profiler printed, then profile again.</source>
        <translation>Der Start schlug unter dem Profiler fehl, daher wurde nichts gemessen. Beheben Sie den vom Profiler gemeldeten Fehler und profilieren Sie erneut.</translation>
    </message>
    <message>
        <source>The launches ran on different vendors&apos; GPUs. Time and key figures are compared; their stall reasons and tables have nothing in common.</source>
        <translation>Die Starts liefen auf GPUs verschiedener Hersteller. Zeit und Kennzahlen werden verglichen; Stall-Gründe und Tabellen haben nichts gemeinsam.</translation>
    </message>
    <message>
        <source>The lead by which compute or memory bounds a kernel (points)</source>
        <translation>Vorsprung, ab dem Rechnen oder Speicher limitiert (Punkte)</translation>
    </message>
    <message>
        <source>The local data share is the workgroup&apos;s shared memory.</source>
        <translation>Der Local Data Share ist das Shared Memory der Workgroup.</translation>
    </message>
    <message>
        <source>The memory diagram needs the requests, bytes and hit rates of each level.</source>
        <translation>Das Speicherdiagramm braucht Anfragen, Bytes und Trefferraten jeder Ebene.</translation>
    </message>
    <message>
        <source>The more warps a block has, the more of them wait for its slowest one.</source>
        <translation>Je mehr Warps ein Block hat, desto mehr warten auf den langsamsten.</translation>
    </message>
    <message>
        <source>The names differ, but each side has one kernel: {0} → {1}.</source>
        <translation>Die Namen unterscheiden sich, aber jede Seite hat einen Kernel: {0} → {1}.</translation>
    </message>
    <message>
        <source>The names of {0} metrics are missing from the report, which is probably cut short. Those metrics were left out.</source>
        <translation>Die Namen von {0} Metriken fehlen im Bericht, der wohl abgeschnitten ist. Diese Metriken wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The part of an SM&apos;s L1 that is set aside as shared memory.</source>
        <translation>Der als Shared Memory reservierte Teil des L1 eines SM.</translation>
    </message>
    <message>
        <source>The path of a load: L1, address translation, L2 and DRAM. Each miss adds the latency of the next level.</source>
        <translation>Der Weg eines Loads: L1, Adressübersetzung, L2 und DRAM. Jeder Miss addiert die Latenz der nächsten Ebene.</translation>
    </message>
    <message>
        <source>The problem size may differ. Warps launched: {0}. DRAM traffic: {1}.</source>
        <translation>Die Problemgröße kann abweichen. Gestartete Warps: {0}. DRAM-Verkehr: {1}.</translation>
    </message>
    <message>
        <source>The profiler dropped samples, so the end of the kernel may be missing from them. Use a larger sampling buffer or interval.</source>
        <translation>Der Profiler verwarf Samples, das Ende des Kernels kann darin fehlen. Vergrößern Sie Sampling-Puffer oder -Intervall.</translation>
    </message>
    <message>
        <source>The report is damaged at {0}. What follows is lost.</source>
        <translation>Der Bericht ist bei {0} beschädigt. Der Rest ist verloren.</translation>
    </message>
    <message>
        <source>The roofline needs the operation counts, the DRAM traffic and their peaks.</source>
        <translation>Die Roofline braucht die Operationszahlen, den DRAM-Verkehr und deren Peaks.</translation>
    </message>
    <message>
        <source>The roofs are the report&apos;s own peaks, at the clocks of the selected launch.</source>
        <translation>Die Dächer sind die Peaks des Berichts, beim Takt des gewählten Starts.</translation>
    </message>
    <message>
        <source>The same for a kernel that is at a hardware limit (%)</source>
        <translation>Dasselbe für einen Kernel am Hardware-Limit (%)</translation>
    </message>
    <message>
        <source>The share of an SM&apos;s warp slots that are in use. Registers, shared memory and the block size decide how many blocks fit.</source>
        <translation>Der genutzte Anteil der Warp-Slots eines SM. Register, Shared Memory und Blockgröße bestimmen, wie viele Blöcke passen.</translation>
    </message>
    <message>
        <source>The share of warp slots in use. It is limited by {limiter}.</source>
        <translation>Der Anteil genutzter Warp-Slots. Er ist begrenzt durch {limiter}.</translation>
    </message>
    <message>
        <source>The share of warp slots that registers, shared memory and block size let this kernel use.</source>
        <translation>Der Anteil der Warp-Slots, den Register, Shared Memory und Blockgröße diesem Kernel erlauben.</translation>
    </message>
    <message>
        <source>The share of warp slots that were in use, on average. While one warp waits, only another resident warp can keep the scheduler busy.</source>
        <translation>Der im Mittel genutzte Anteil der Warp-Slots. Während ein Warp wartet, kann nur ein anderer residenter Warp den Scheduler beschäftigen.</translation>
    </message>
    <message>
        <source>The share of warp slots that were in use.</source>
        <translation>Der Anteil der genutzten Warp-Slots.</translation>
    </message>
    <message>
        <source>The share that a better access pattern would save.</source>
        <translation>Der Anteil, den ein besseres Zugriffsmuster sparen würde.</translation>
    </message>
    <message>
        <source>The stall tree needs the scheduler counters and all stall reasons, and this report lacks some.</source>
        <translation>Der Stall-Baum braucht die Scheduler-Zähler und alle Stall-Gründe; diesem Bericht fehlen einige.</translation>
    </message>
    <message>
        <source>The stall tree needs the wait and active cycles of the waves.</source>
        <translation>Der Stall-Baum braucht die wartenden und aktiven Zyklen der Waves.</translation>
    </message>
    <message>
        <source>The time falls in step with the bytes that you save, and the counters cannot tell how many that is.</source>
        <translation>Die Zeit sinkt mit den gesparten Bytes, und die Zähler verraten nicht, wie viele das sind.</translation>
    </message>
    <message>
        <source>The time falls in step with the matrix work that you save, and the counters cannot tell how much that is.</source>
        <translation>Die Zeit sinkt mit der gesparten Matrixarbeit, und die Zähler verraten nicht, wie viel das ist.</translation>
    </message>
    <message>
        <source>The timestamps were rounded, as a spreadsheet does on saving, so durations and rates are undefined. Use the profiler&apos;s own file.</source>
        <translation>Die Zeitstempel wurden gerundet, wie beim Speichern in einer Tabellenkalkulation; Dauern und Raten sind daher undefiniert. Nutzen Sie die Originaldatei des Profilers.</translation>
    </message>
    <message>
        <source>The tree is the mean of {0} launches, weighted by their time.</source>
        <translation>Der Baum ist das zeitgewichtete Mittel aus {0} Starts.</translation>
    </message>
    <message>
        <source>The vector ALU is {pipe.valu} busy, and {mix.fp64} of its instructions are FP64.</source>
        <translation>Die Vektor-ALU ist zu {pipe.valu} ausgelastet, und {mix.fp64} ihrer Befehle sind FP64.</translation>
    </message>
    <message>
        <source>The verdict needs the utilization of the compute units and of memory.</source>
        <translation>Das Urteil braucht die Auslastung der Recheneinheiten und des Speichers.</translation>
    </message>
    <message>
        <source>The waits and the active time miss the measured wave time by {pass_mismatch}. They come from different profiler passes, so the tree is unreliable.</source>
        <translation>Warte- und Aktivzeit weichen um {pass_mismatch} von der gemessenen Wave-Zeit ab. Sie stammen aus verschiedenen Profiler-Durchläufen, der Baum ist daher unzuverlässig.</translation>
    </message>
    <message>
        <source>The waves of blocks need the grid size, the number of SMs and the occupancy limits.</source>
        <translation>Die Blockwellen brauchen die Grid-Größe, die Zahl der SMs und die Occupancy-Limits.</translation>
    </message>
    <message>
        <source>The what-if needs the launch&apos;s resources and the limits of an SM.</source>
        <translation>Das Was-wäre-wenn braucht die Ressourcen des Starts und die Limits eines SM.</translation>
    </message>
    <message>
        <source>The whole application</source>
        <translation>Die ganze Anwendung</translation>
    </message>
    <message>
        <source>The work is spread evenly.</source>
        <translation>Die Arbeit ist gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>Theoretical occupancy</source>
        <translation>Theoretische Occupancy</translation>
    </message>
    <message>
        <source>This GPU&apos;s base latencies are not known, so those of the nearest one, {gpu.name}, are used.</source>
        <translation>Die Basislatenzen dieser GPU sind unbekannt, daher gelten die der ähnlichsten, {gpu.name}.</translation>
    </message>
    <message>
        <source>This counter also counts other replays, so it can be above 0 with no true bank conflict.</source>
        <translation>Dieser Zähler zählt auch andere Replays und kann daher ohne echten Bankkonflikt über 0 liegen.</translation>
    </message>
    <message>
        <source>This input has no samples by instruction. They are in the .ncu-rep file of a run with source counters, and in its source page export.</source>
        <translation>Diese Eingabe hat keine Samples pro Befehl. Sie stehen in der .ncu-rep-Datei eines Laufs mit Source-Zählern und im Export ihrer Source-Seite.</translation>
    </message>
    <message>
        <source>This is a debug build</source>
        <translation>Dies ist ein Debug-Build</translation>
    </message>
    <message>
        <source>This is probably not the kernel you meant to profile</source>
        <translation>Dies ist wohl nicht der Kernel, den Sie profilieren wollten</translation>
    </message>
    <message>
        <source>This needs the grid, the kernel&apos;s registers and the device description.</source>
        <translation>Dafür sind das Grid, die Register des Kernels und die Gerätebeschreibung nötig.</translation>
    </message>
    <message>
        <source>Threads in one block.</source>
        <translation>Threads in einem Block.</translation>
    </message>
    <message>
        <source>Threads in the whole grid.</source>
        <translation>Threads im ganzen Grid.</translation>
    </message>
    <message>
        <source>Threads that take part in an average vector instruction.</source>
        <translation>Threads, die im Mittel an einem Vektorbefehl teilnehmen.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Throttle</translation>
    </message>
    <message>
        <source>Throughput of each level</source>
        <translation>Durchsatz jeder Ebene</translation>
    </message>
    <message>
        <source>Times that the cache was told to drop its content, as at a fence.</source>
        <translation>Wie oft der Cache seinen Inhalt verwerfen musste, etwa bei einem Fence.</translation>
    </message>
    <message>
        <source>Too many LDS instructions</source>
        <translation>Zu viele LDS-Befehle</translation>
    </message>
    <message>
        <source>Too many shared memory instructions</source>
        <translation>Zu viele Shared-Memory-Befehle</translation>
    </message>
    <message>
        <source>Traffic between L1 and L2.</source>
        <translation>Verkehr zwischen L1 und L2.</translation>
    </message>
    <message>
        <source>Traffic between L2 and DRAM.</source>
        <translation>Verkehr zwischen L2 und DRAM.</translation>
    </message>
    <message>
        <source>Traffic between this cache and L2.</source>
        <translation>Verkehr zwischen diesem Cache und L2.</translation>
    </message>
    <message>
        <source>Truly random access to a large table cannot be tiled.</source>
        <translation>Wirklich zufällige Zugriffe auf eine große Tabelle lassen sich nicht kacheln.</translation>
    </message>
    <message>
        <source>Try compressible memory</source>
        <translation>Komprimierbaren Speicher versuchen</translation>
    </message>
    <message>
        <source>Uneven both ways: the average is {0} below the busiest, and the idlest {1} below the average.</source>
        <translation>Beidseitig ungleich: Das Mittel liegt {0} unter dem Maximum, das Minimum {1} unter dem Mittel.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unroll and inline less, and move rare paths out of the hot loop.</source>
        <translation>Nutzen Sie weniger Unrolling und Inlining, und nehmen Sie seltene Pfade aus der heißen Schleife.</translation>
    </message>
    <message>
        <source>Up to this rate, memory counts as not compressed (%)</source>
        <translation>Bis zu dieser Rate gilt Speicher als unkomprimiert (%)</translation>
    </message>
    <message>
        <source>Use cuda::memcpy_async or cp.async, and fetch the next tile while the current one is used. {tma_advice}</source>
        <translation>Nutzen Sie cuda::memcpy_async oder cp.async, und holen Sie die nächste Kachel, während die aktuelle genutzt wird. {tma_advice}</translation>
    </message>
    <message>
        <source>Use fewer registers: set launch bounds, compile out paths that are not taken, or split the kernel.</source>
        <translation>Nutzen Sie weniger Register: Setzen Sie Launch Bounds, entfernen Sie ungenutzte Pfade beim Kompilieren, oder teilen Sie den Kernel.</translation>
    </message>
    <message>
        <source>Use the narrowest scope that is correct, and let one thread of the block issue the fence.</source>
        <translation>Nutzen Sie den engsten korrekten Scope, und lassen Sie nur einen Thread des Blocks den Fence ausführen.</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>VALU Arithmetic Instructions</source>
        <translation>VALU-Rechenbefehle</translation>
    </message>
    <message>
        <source>VMEM Instructions</source>
        <translation>VMEM-Befehle</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Vector ALU</source>
        <translation>Vektor-ALU</translation>
    </message>
    <message>
        <source>Vector L1 Cache</source>
        <translation>Vektor-L1-Cache</translation>
    </message>
    <message>
        <source>Vector L1 cache</source>
        <translation>Vektor-L1-Cache</translation>
    </message>
    <message>
        <source>Vector arithmetic, without matrix instructions.</source>
        <translation>Vektorarithmetik, ohne Matrixbefehle.</translation>
    </message>
    <message>
        <source>Vector memory latency</source>
        <translation>Vektorspeicher-Latenz</translation>
    </message>
    <message>
        <source>Vector registers of each thread.</source>
        <translation>Vektorregister pro Thread.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Waits are shares of wave time, not of run time.</source>
        <translation>Wartezeiten sind Anteile der Wave-Zeit, nicht der Laufzeit.</translation>
    </message>
    <message>
        <source>Warp (wave)</source>
        <translation>Warp (Wave)</translation>
    </message>
    <message>
        <source>Warp State</source>
        <translation>Warp-Zustand</translation>
    </message>
    <message>
        <source>Warp slots</source>
        <translation>Warp-Slots</translation>
    </message>
    <message>
        <source>Warps launched</source>
        <translation>Gestartete Warps</translation>
    </message>
    <message>
        <source>Warps that reached __syncthreads() wait for the slowest warp of their block.</source>
        <translation>Warps, die __syncthreads() erreicht haben, warten auf den langsamsten Warp ihres Blocks.</translation>
    </message>
    <message>
        <source>Warps that were ready to issue in an average cycle. A scheduler needs one.</source>
        <translation>Warps, die im Mittel pro Zyklus bereit waren. Ein Scheduler braucht einen.</translation>
    </message>
    <message>
        <source>Warps that were resident, on average.</source>
        <translation>Im Mittel residente Warps.</translation>
    </message>
    <message>
        <source>Warps that were started.</source>
        <translation>Warps, die gestartet wurden.</translation>
    </message>
    <message>
        <source>Warps were found waiting here for this reason. A sample lands on the instruction that waits, not on the one that caused the wait, so look at the code just before it too.</source>
        <translation>Warps warteten hier aus diesem Grund. Ein Sample trifft den wartenden Befehl, nicht den Verursacher; prüfen Sie daher auch den Code direkt davor.</translation>
    </message>
    <message>
        <source>Wave of blocks</source>
        <translation>Blockwelle</translation>
    </message>
    <message>
        <source>Wavefront</source>
        <translation>Wavefront</translation>
    </message>
    <message>
        <source>Wavefront (NVIDIA)</source>
        <translation>Wavefront (NVIDIA)</translation>
    </message>
    <message>
        <source>Wavefront Launch Stats</source>
        <translation>Wavefront-Startstatistik</translation>
    </message>
    <message>
        <source>Wavefront Runtime Stats</source>
        <translation>Wavefront-Laufzeitstatistik</translation>
    </message>
    <message>
        <source>Wavefronts per shared atomic</source>
        <translation>Wavefronts pro Shared-Atomic</translation>
    </message>
    <message>
        <source>Waves launched</source>
        <translation>Gestartete Waves</translation>
    </message>
    <message>
        <source>Waves of blocks</source>
        <translation>Blockwellen</translation>
    </message>
    <message>
        <source>Waves resident on the whole GPU, on average.</source>
        <translation>Im Mittel auf der ganzen GPU residente Waves.</translation>
    </message>
    <message>
        <source>Waves that a context switch moved out or back in.</source>
        <translation>Waves, die ein Kontextwechsel aus- oder wieder einlagerte.</translation>
    </message>
    <message>
        <source>Waves that were started.</source>
        <translation>Waves, die gestartet wurden.</translation>
    </message>
    <message>
        <source>What the kernel&apos;s instructions do. Integer work is mostly address and loop arithmetic.</source>
        <translation>Was die Befehle des Kernels tun. Integer-Arbeit ist meist Adress- und Schleifenrechnung.</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>Was Sie versuchen können</translation>
    </message>
    <message>
        <source>Where the time goes, before and after</source>
        <translation>Wohin die Zeit geht, vorher und nachher</translation>
    </message>
    <message>
        <source>With cuda::barrier, arrive as soon as your data is written, do other work, and wait only when you need the others&apos; data.</source>
        <translation>Rufen Sie mit cuda::barrier arrive auf, sobald Ihre Daten geschrieben sind, erledigen Sie andere Arbeit, und warten Sie erst, wenn Sie die Daten der anderen brauchen.</translation>
    </message>
    <message>
        <source>Work in tiles that stay within a few pages, and keep data that is used together in one allocation.</source>
        <translation>Arbeiten Sie in Kacheln, die innerhalb weniger Seiten bleiben, und halten Sie gemeinsam genutzte Daten in einer Allokation.</translation>
    </message>
    <message>
        <source>Workgroup Manager</source>
        <translation>Workgroup-Manager</translation>
    </message>
    <message>
        <source>Workgroup size</source>
        <translation>Workgroup-Größe</translation>
    </message>
    <message>
        <source>Workgroups that were started.</source>
        <translation>Workgroups, die gestartet wurden.</translation>
    </message>
    <message>
        <source>Written to DRAM</source>
        <translation>DRAM: Schreiben</translation>
    </message>
    <message>
        <source>Written to L2</source>
        <translation>L2: Schreiben</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a busy time of 0 or more</source>
        <translation>„{0}“ ist keine Aktivzeit von 0 oder mehr</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a whole number from 0 to {1}</source>
        <translation>„{0}“ ist keine ganze Zahl von 0 bis {1}</translation>
    </message>
    <message>
        <source>a device setting needs a column of sysinfo.csv and a fitting value, such as num_xcd=8</source>
        <translation>eine Geräteeinstellung braucht eine Spalte aus sysinfo.csv und einen passenden Wert, etwa num_xcd=8</translation>
    </message>
    <message>
        <source>a divisor is typed into this count, so it will not follow the normalization</source>
        <translation>diese Anzahl enthält einen festen Divisor und folgt daher nicht der Normierung</translation>
    </message>
    <message>
        <source>a field exceeds the limit of {0} MiB</source>
        <translation>ein Feld überschreitet das Limit von {0} MiB</translation>
    </message>
    <message>
        <source>a file holds one YAML document</source>
        <translation>eine Datei darf nur ein YAML-Dokument enthalten</translation>
    </message>
    <message>
        <source>a resource that was not collected</source>
        <translation>eine nicht erfasste Ressource</translation>
    </message>
    <message>
        <source>a row needs exactly one of: {0}</source>
        <translation>eine Zeile braucht genau eines von: {0}</translation>
    </message>
    <message>
        <source>accesses</source>
        <translation>Zugriffe</translation>
    </message>
    <message>
        <source>active cycles</source>
        <translation>aktive Zyklen</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>an alias contains itself</source>
        <translation>ein Alias enthält sich selbst</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>blocks that start late or end early</source>
        <translation>Blöcke, die spät beginnen oder früh enden</translation>
    </message>
    <message>
        <source>bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>busy time</source>
        <translation>Aktivzeit</translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation>Byte {0}</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>bytes/s</source>
        <translation>Byte/s</translation>
    </message>
    <message>
        <source>bytes/thread</source>
        <translation>Byte/Thread</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>nicht lesbar: {0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>nicht schreibbar: {0}</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>conflicts/access</source>
        <translation>Konflikte/Zugriff</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>cycles per instruction</source>
        <translation>Zyklen pro Befehl</translation>
    </message>
    <message>
        <source>cycles/instruction</source>
        <translation>Zyklen/Befehl</translation>
    </message>
    <message>
        <source>cycles/wave</source>
        <translation>Zyklen/Wave</translation>
    </message>
    <message>
        <source>defined in a circle: {0}</source>
        <translation>zirkulär definiert: {0}</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} GPUs</source>
        <translation>überschreitet die Grenze von {0} GPUs</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} GiB</source>
        <translation>überschreitet das Limit von {0} GiB</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} columns</source>
        <translation>überschreitet das Limit von {0} Spalten</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} metric names</source>
        <translation>überschreitet das Limit von {0} Metriknamen</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos; erwartet</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>Liste erwartet</translation>
    </message>
    <message>
        <source>expected a number, with a point for decimals</source>
        <translation>Zahl erwartet, mit Punkt als Dezimalzeichen</translation>
    </message>
    <message>
        <source>expected a text</source>
        <translation>Text erwartet</translation>
    </message>
    <message>
        <source>expected keys with values</source>
        <translation>Schlüssel mit Werten erwartet</translation>
    </message>
    <message>
        <source>expected one of: {0}</source>
        <translation>erwartet wird eines von: {0}</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>auffällig</translation>
    </message>
    <message>
        <source>holds more than the limit of {0} YAML files</source>
        <translation>enthält mehr als das Limit von {0} YAML-Dateien</translation>
    </message>
    <message>
        <source>holds no .yaml file</source>
        <translation>enthält keine .yaml-Datei</translation>
    </message>
    <message>
        <source>holds no complete kernel launch</source>
        <translation>enthält keinen vollständigen Kernel-Start</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>instructions/cycle</source>
        <translation>Befehle/Zyklus</translation>
    </message>
    <message>
        <source>instructions/wave</source>
        <translation>Befehle/Wave</translation>
    </message>
    <message>
        <source>join comparisons with &apos;and&apos;</source>
        <translation>verbinden Sie Vergleiche mit &apos;and&apos;</translation>
    </message>
    <message>
        <source>larger than the limit of {0} bytes</source>
        <translation>größer als das Limit von {0} Byte</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>Zeile {0}, Spalte {1}</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {0} levels</source>
        <translation>tiefer verschachtelt als das Limit von {0} Ebenen</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no estimate</source>
        <translation>keine Schätzung</translation>
    </message>
    <message>
        <source>not a stall</source>
        <translation>kein Stall</translation>
    </message>
    <message>
        <source>not collected</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>of accesses</source>
        <translation>der Zugriffe</translation>
    </message>
    <message>
        <source>of cycles</source>
        <translation>der Zyklen</translation>
    </message>
    <message>
        <source>of instructions</source>
        <translation>der Befehle</translation>
    </message>
    <message>
        <source>of its work</source>
        <translation>seiner Arbeit</translation>
    </message>
    <message>
        <source>of loads</source>
        <translation>der Loads</translation>
    </message>
    <message>
        <source>of peak</source>
        <translation>des Peaks</translation>
    </message>
    <message>
        <source>of stalls</source>
        <translation>der Stalls</translation>
    </message>
    <message>
        <source>of the latency</source>
        <translation>der Latenz</translation>
    </message>
    <message>
        <source>of this reason&apos;s samples</source>
        <translation>der Samples dieses Grundes</translation>
    </message>
    <message>
        <source>of traffic</source>
        <translation>des Verkehrs</translation>
    </message>
    <message>
        <source>of warp slots</source>
        <translation>der Warp-Slots</translation>
    </message>
    <message>
        <source>of warp time</source>
        <translation>der Warp-Zeit</translation>
    </message>
    <message>
        <source>of wave time</source>
        <translation>der Wave-Zeit</translation>
    </message>
    <message>
        <source>of writes</source>
        <translation>der Writes</translation>
    </message>
    <message>
        <source>offset {0}</source>
        <translation>Offset {0}</translation>
    </message>
    <message>
        <source>only one of the formula ($denom) and the unit ($normUnit) follows the normalization</source>
        <translation>von Formel ($denom) und Einheit ($normUnit) folgt nur eine der Normierung</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>per cycle</source>
        <translation>pro Zyklus</translation>
    </message>
    <message>
        <source>per kernel</source>
        <translation>pro Kernel</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>per warp</source>
        <translation>pro Warp</translation>
    </message>
    <message>
        <source>per wave</source>
        <translation>pro Wave</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>registers ({registers} for each thread)</source>
        <translation>Register ({registers} pro Thread)</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>sectors/request</source>
        <translation>Sektoren/Anfrage</translation>
    </message>
    <message>
        <source>shared memory ({shared_per_block} for each block)</source>
        <translation>Shared Memory ({shared_per_block} pro Block)</translation>
    </message>
    <message>
        <source>the &apos;{0}&apos; column does not aggregate the same formula as the others</source>
        <translation>die Spalte &apos;{0}&apos; aggregiert nicht dieselbe Formel wie die anderen</translation>
    </message>
    <message>
        <source>the block size ({block_size})</source>
        <translation>die Blockgröße ({block_size})</translation>
    </message>
    <message>
        <source>the compute units</source>
        <translation>die Recheneinheiten</translation>
    </message>
    <message>
        <source>the data is damaged or cut short</source>
        <translation>die Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the file has changed since it was opened; reload it</source>
        <translation>die Datei wurde seit dem Öffnen geändert; laden Sie sie neu</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the folder holds no report</source>
        <translation>der Ordner enthält keinen Bericht</translation>
    </message>
    <message>
        <source>the folder holds {0} reports; name one of them</source>
        <translation>der Ordner enthält {0} Berichte; nennen Sie einen davon</translation>
    </message>
    <message>
        <source>the formula and the unit &apos;{0}&apos; disagree on whether this is a time, a rate or neither</source>
        <translation>Formel und Einheit &apos;{0}&apos; widersprechen sich darin, ob dies eine Zeit, eine Rate oder keines von beiden ist</translation>
    </message>
    <message>
        <source>the formula chains more than the limit of {0} operations</source>
        <translation>die Formel verkettet mehr als das Limit von {0} Operationen</translation>
    </message>
    <message>
        <source>the formula ends too early</source>
        <translation>die Formel endet zu früh</translation>
    </message>
    <message>
        <source>the formula is longer than the limit of {0} characters</source>
        <translation>die Formel ist länger als das Limit von {0} Zeichen</translation>
    </message>
    <message>
        <source>the key &apos;{0}&apos; is missing</source>
        <translation>der Schlüssel &apos;{0}&apos; fehlt</translation>
    </message>
    <message>
        <source>the line exceeds the limit of {0} MiB</source>
        <translation>die Zeile überschreitet das Limit von {0} MiB</translation>
    </message>
    <message>
        <source>the log says &quot;No kernels were profiled&quot;. Check the --kernel-name and --launch-skip filters, and add --target-processes all if a script starts the program</source>
        <translation>das Log meldet &quot;No kernels were profiled&quot;. Prüfen Sie die Filter --kernel-name und --launch-skip, und ergänzen Sie --target-processes all, wenn ein Skript das Programm startet</translation>
    </message>
    <message>
        <source>the memory system</source>
        <translation>das Speichersystem</translation>
    </message>
    <message>
        <source>the profiler was not allowed to read the GPU&apos;s counters (ERR_NVGPUCTRPERM). Run it as root, or have the driver loaded with NVreg_RestrictProfilingToAdminUsers=0</source>
        <translation>der Profiler durfte die Zähler der GPU nicht lesen (ERR_NVGPUCTRPERM). Führen Sie ihn als root aus, oder lassen Sie den Treiber mit NVreg_RestrictProfilingToAdminUsers=0 laden</translation>
    </message>
    <message>
        <source>the row has more cells than the header; a value that holds the separator needs quotes</source>
        <translation>die Zeile hat mehr Zellen als die Kopfzeile; ein Wert, der das Trennzeichen enthält, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>the size of the grid</source>
        <translation>die Größe des Grids</translation>
    </message>
    <message>
        <source>the tree has more than the limit of {0} nodes</source>
        <translation>der Baum hat mehr als das Limit von {0} Knoten</translation>
    </message>
    <message>
        <source>the unit &quot;{0}&quot; is none of sm, smsp, l1, l2 and dram</source>
        <translation>die Einheit „{0}“ ist keine von sm, smsp, l1, l2 und dram</translation>
    </message>
    <message>
        <source>the unit of a count names no divisor: the normalization adds it</source>
        <translation>die Einheit einer Anzahl darf keinen Divisor nennen: Die Normierung ergänzt ihn</translation>
    </message>
    <message>
        <source>this formula is for one launch, so it cannot use AVG, SUM or the like</source>
        <translation>diese Formel gilt für einen Start und kann daher AVG, SUM und Ähnliches nicht nutzen</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself. Fetch the file with git lfs pull</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst. Holen Sie die Datei mit git lfs pull</translation>
    </message>
    <message>
        <source>this is an SQLite database, not a profile that Stallscope reads</source>
        <translation>dies ist eine SQLite-Datenbank, kein Profil, das Stallscope liest</translation>
    </message>
    <message>
        <source>this is an archive or a workbook. Unpack it, or save the sheet as CSV</source>
        <translation>dies ist ein Archiv oder eine Arbeitsmappe. Entpacken Sie es, oder speichern Sie das Blatt als CSV</translation>
    </message>
    <message>
        <source>this is the profiler&apos;s log. Open the report that it names: {0}</source>
        <translation>dies ist das Log des Profilers. Öffnen Sie den darin genannten Bericht: {0}</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>unexpected &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos; unerwartet</translation>
    </message>
    <message>
        <source>unknown function {0}()</source>
        <translation>unbekannte Funktion {0}()</translation>
    </message>
    <message>
        <source>unknown key &apos;{0}&apos;; known here: {1}</source>
        <translation>unbekannter Schlüssel &apos;{0}&apos;; hier bekannt: {1}</translation>
    </message>
    <message>
        <source>unknown name &apos;{0}&apos;</source>
        <translation>unbekannter Name &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>unpacks to more than {0} times its size, which is the limit; unpack it first if it is a real profile</source>
        <translation>wächst beim Entpacken über das Limit des {0}-Fachen; entpacken Sie die Datei vorab, wenn sie ein echtes Profil ist</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>wavefronts</source>
        <translation>Wavefronts</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>with aliases expanded, the file passes the limit of {0} values or {1} bytes</source>
        <translation>mit aufgelösten Aliasen überschreitet die Datei das Limit von {0} Werten oder {1} Byte</translation>
    </message>
    <message>
        <source>workgroups</source>
        <translation>Workgroups</translation>
    </message>
    <message>
        <source>written for a later version of Stallscope</source>
        <translation>für eine neuere Version von Stallscope geschrieben</translation>
    </message>
    <message>
        <source>wrong number of arguments for {0}()</source>
        <translation>falsche Zahl von Argumenten für {0}()</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>{0} gives no range to draw (minimum {1}, average {2}, maximum {3}).</source>
        <translation>{0} ergibt keine darstellbare Spanne (Minimum {1}, Mittel {2}, Maximum {3}).</translation>
    </message>
    <message>
        <source>{0} has damaged records, which were left out: {1}, the first at {2}.</source>
        <translation>{0} hat beschädigte Datensätze, die ausgelassen wurden: {1}, der erste bei {2}.</translation>
    </message>
    <message>
        <source>{0} has {1} of the samples of this stall. A sample marks the instruction that waits; the cause may be just before it.</source>
        <translation>{0} hat {1} der Samples dieses Stalls. Ein Sample markiert den wartenden Befehl; die Ursache kann direkt davor liegen.</translation>
    </message>
    <message>
        <source>{0} holds no dispatch, so its counters are not collected.</source>
        <translation>{0} enthält keinen Dispatch, die Zähler darin sind daher nicht erfasst.</translation>
    </message>
    <message>
        <source>{0} is cut short at {1}. What followed is lost.</source>
        <translation>{0} ist bei {1} abgeschnitten. Der Rest ist verloren.</translation>
    </message>
    <message>
        <source>{0} lacks counters for {1} of {2} dispatches, because a pass missed them or counters were multiplexed. Those counters are not collected there.</source>
        <translation>In {0} fehlen Zähler für {1} von {2} Dispatches, weil ein Durchlauf sie verpasste oder Zähler gemultiplext wurden. Diese Zähler sind dort nicht erfasst.</translation>
    </message>
    <message>
        <source>{0} occupancy: {1} of {2} warps. Limited by: {3}.</source>
        <translation>{0} Occupancy: {1} von {2} Warps. Begrenzt durch: {3}.</translation>
    </message>
    <message>
        <source>{0} reads &quot;{1}&quot;, which is not a number. Such values count as not collected.</source>
        <translation>{0} lautet „{1}“, was keine Zahl ist. Solche Werte gelten als nicht erfasst.</translation>
    </message>
    <message>
        <source>{0}, at character {1} of the formula</source>
        <translation>{0}, bei Zeichen {1} der Formel</translation>
    </message>
    <message>
        <source>{0}, launch {1} of {2}</source>
        <translation>{0}, Start {1} von {2}</translation>
    </message>
    <message>
        <source>{0}: never active during this launch.</source>
        <translation>{0}: während dieses Starts nie aktiv.</translation>
    </message>
    <message>
        <source>{0}: the counters contradict each other (minimum {1}, average {2}, maximum {3}).</source>
        <translation>{0}: Die Zähler widersprechen sich (Minimum {1}, Mittel {2}, Maximum {3}).</translation>
    </message>
    <message>
        <source>{0}× faster: {1}</source>
        <translation>{0}× schneller: {1}</translation>
    </message>
    <message>
        <source>{0}× slower: {1}</source>
        <translation>{0}× langsamer: {1}</translation>
    </message>
    <message>
        <source>{l1_set_conflict_rate} of the lookups are repeated because lines of one request fall into the same set.</source>
        <translation>{l1_set_conflict_rate} der Lookups werden wiederholt, weil Zeilen einer Anfrage in dasselbe Set fallen.</translation>
    </message>
    <message>
        <source>{l2_bank_conflict_rate} of the accesses wait for a bank.</source>
        <translation>{l2_bank_conflict_rate} der Zugriffe warten auf eine Bank.</translation>
    </message>
    <message>
        <source>{stall.barrier} of the stalls are at barriers, where {block_size} wait for the slowest warp.</source>
        <translation>{stall.barrier} der Stalls liegen an Barrieren, wo {block_size} auf den langsamsten Warp warten.</translation>
    </message>
    <message>
        <source>{stall.drain} of the stalls come after a warp&apos;s last instruction.</source>
        <translation>{stall.drain} der Stalls folgen auf den letzten Befehl eines Warps.</translation>
    </message>
    <message>
        <source>{stall.imc_miss} of the stalls are waits for constants. Miss rate: {constant_miss_rate}.</source>
        <translation>{stall.imc_miss} der Stalls sind Warten auf Konstanten. Missrate: {constant_miss_rate}.</translation>
    </message>
    <message>
        <source>{stall.membar} of the stalls are waits for writes to become visible.</source>
        <translation>{stall.membar} der Stalls sind Warten darauf, dass Schreibzugriffe sichtbar werden.</translation>
    </message>
    <message>
        <source>{tlb_miss_rate} of the address translations miss the first-level TLB.</source>
        <translation>{tlb_miss_rate} der Adressübersetzungen verfehlen den TLB der ersten Ebene.</translation>
    </message>
    <message>
        <source>A utilization above this cannot be right (%)</source>
        <translation>Eine höhere Auslastung kann nicht stimmen (%)</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>No verdict: a unit reads {0} of its peak</source>
        <translation>Kein Urteil: Eine Einheit zeigt {0} ihres Peaks</translation>
    </message>
    <message>
        <source>Reuse and TLB misses are judged from this many bytes requested</source>
        <translation>Wiederverwendung und TLB-Misses werden ab so vielen angeforderten Bytes beurteilt</translation>
    </message>
    <message>
        <source>The counters were multiplexed. Each dispatch takes those that it lacks from the nearest one of the same kernel and size, so the figures hold only if those do the same work.</source>
        <translation>Die Zähler wurden im Multiplex erfasst. Jeder Dispatch übernimmt die fehlenden vom nächstgelegenen mit gleichem Kernel und gleicher Größe. Die Zahlen gelten daher nur, wenn diese dieselbe Arbeit leisten.</translation>
    </message>
    <message>
        <source>The grid makes {waves} waves, and the last one is only {last_wave_fill} full. The rest of the GPU idles while it runs.</source>
        <translation>Das Grid ergibt {waves} Wellen, und die letzte ist nur zu {last_wave_fill} gefüllt. Währenddessen ruht der Rest der GPU.</translation>
    </message>
    <message>
        <source>Too little was measured to give advice.</source>
        <translation>Für einen Rat wurde zu wenig gemessen.</translation>
    </message>
    <message>
        <source>a raw page and a details page meet here; save each in a file of its own</source>
        <translation>hier treffen eine Raw-Seite und eine Details-Seite aufeinander; speichern Sie jede in einer eigenen Datei</translation>
    </message>
    <message>
        <source>the row of units below the header is missing, so the scale of the values is unknown. Use the profiler&apos;s own file</source>
        <translation>die Einheitenzeile unter der Kopfzeile fehlt, daher ist der Maßstab der Werte unbekannt. Verwenden Sie die Originaldatei des Profilers</translation>
    </message>
    <message>
        <source>These launches ran on different devices, so the peaks are means too.</source>
        <translation>Diese Starts liefen auf verschiedenen Geräten, daher sind auch die Spitzenwerte Mittelwerte.</translation>
    </message>
    <message>
        <source>is from another kind of GPU than {0}, so they share no table</source>
        <translation>stammt von einer anderen Art GPU als {0}, daher gibt es keine gemeinsame Tabelle</translation>
    </message>
    <message>
        <source>A cache&apos;s hit rate reads {highest_hit_rate}. Hits and accesses are counted in different profiler passes, so the hit rates are only rough.</source>
        <translation>Eine Cache-Trefferrate liegt bei {highest_hit_rate}. Treffer und Zugriffe werden in verschiedenen Profiler-Durchläufen gezählt, daher sind die Trefferraten nur ungefähr.</translation>
    </message>
    <message>
        <source>ADU</source>
        <translation>ADU</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>ALU</source>
        <translation>ALU</translation>
    </message>
    <message>
        <source>Accelerator Utilization</source>
        <translation>Auslastung des Beschleunigers</translation>
    </message>
    <message>
        <source>Access Rate</source>
        <translation>Zugriffsrate</translation>
    </message>
    <message>
        <source>Achieved Occupancy</source>
        <translation>Erreichte Occupancy</translation>
    </message>
    <message>
        <source>Active CUs</source>
        <translation>Aktive CUs</translation>
    </message>
    <message>
        <source>Active Cycles</source>
        <translation>Aktive Zyklen</translation>
    </message>
    <message>
        <source>Active Threads per Instruction</source>
        <translation>Aktive Threads pro Befehl</translation>
    </message>
    <message>
        <source>Active Warps per SM</source>
        <translation>Aktive Warps pro SM</translation>
    </message>
    <message>
        <source>Active Warps per Scheduler</source>
        <translation>Aktive Warps pro Scheduler</translation>
    </message>
    <message>
        <source>Addr Conflict</source>
        <translation>Adresskonflikte</translation>
    </message>
    <message>
        <source>Address Processing Unit Busy</source>
        <translation>Adresseinheit beschäftigt</translation>
    </message>
    <message>
        <source>Address Stall</source>
        <translation>Adress-Stall</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>Atomic</translation>
    </message>
    <message>
        <source>Atomic Instructions</source>
        <translation>Atomic-Befehle</translation>
    </message>
    <message>
        <source>Atomic Latency</source>
        <translation>Atomic-Latenz</translation>
    </message>
    <message>
        <source>Atomic Req</source>
        <translation>Atomic-Anfragen</translation>
    </message>
    <message>
        <source>Atomic Requests</source>
        <translation>Atomic-Anfragen</translation>
    </message>
    <message>
        <source>Atomic Return Cycles</source>
        <translation>Atomic-Rückgabezyklen</translation>
    </message>
    <message>
        <source>Atomic Sectors</source>
        <translation>Atomic-Sektoren</translation>
    </message>
    <message>
        <source>Atomic Traffic</source>
        <translation>Atomic-Verkehr</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atomics</translation>
    </message>
    <message>
        <source>BF16 OPs</source>
        <translation>BF16-Operationen</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Bank Conflict</source>
        <translation>Bankkonflikte</translation>
    </message>
    <message>
        <source>Bank Conflict Rate</source>
        <translation>Bankkonfliktrate</translation>
    </message>
    <message>
        <source>Bank Conflicts/Access</source>
        <translation>Bankkonflikte pro Zugriff</translation>
    </message>
    <message>
        <source>Block Limit: Registers</source>
        <translation>Blocklimit: Register</translation>
    </message>
    <message>
        <source>Block Limit: SM</source>
        <translation>Blocklimit: SM</translation>
    </message>
    <message>
        <source>Block Limit: Shared Memory</source>
        <translation>Blocklimit: Shared Memory</translation>
    </message>
    <message>
        <source>Block Limit: Warps</source>
        <translation>Blocklimit: Warps</translation>
    </message>
    <message>
        <source>Block Size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>Branch Utilization</source>
        <translation>Auslastung der Sprungeinheit</translation>
    </message>
    <message>
        <source>Bytes Read</source>
        <translation>Gelesene Bytes</translation>
    </message>
    <message>
        <source>Bytes Written</source>
        <translation>Geschriebene Bytes</translation>
    </message>
    <message>
        <source>Bytes from L1</source>
        <translation>Bytes von L1</translation>
    </message>
    <message>
        <source>Bytes to L1</source>
        <translation>Bytes an L1</translation>
    </message>
    <message>
        <source>CBU</source>
        <translation>CBU</translation>
    </message>
    <message>
        <source>CC - Atomic</source>
        <translation>CC - Atomic</translation>
    </message>
    <message>
        <source>CC - Read</source>
        <translation>CC - Lesen</translation>
    </message>
    <message>
        <source>CC - Write</source>
        <translation>CC - Schreiben</translation>
    </message>
    <message>
        <source>CC Req</source>
        <translation>CC-Anfragen</translation>
    </message>
    <message>
        <source>CPC CANE Stall Rate</source>
        <translation>CPC-CANE-Stallrate</translation>
    </message>
    <message>
        <source>CPC Packet Decoding Utilization</source>
        <translation>Auslastung der CPC-Paketdekodierung</translation>
    </message>
    <message>
        <source>CPC SYNC FIFO Full Rate</source>
        <translation>CPC-SYNC-FIFO voll</translation>
    </message>
    <message>
        <source>CPC Stall Rate</source>
        <translation>CPC-Stallrate</translation>
    </message>
    <message>
        <source>CPC Utilization</source>
        <translation>CPC-Auslastung</translation>
    </message>
    <message>
        <source>CPC-L2 Utilization</source>
        <translation>CPC-L2-Auslastung</translation>
    </message>
    <message>
        <source>CPC-UTCL1 Stall</source>
        <translation>CPC-UTCL1-Stall</translation>
    </message>
    <message>
        <source>CPC-UTCL2 Utilization</source>
        <translation>CPC-UTCL2-Auslastung</translation>
    </message>
    <message>
        <source>CPC-Workgroup Manager Utilization</source>
        <translation>Auslastung CPC → Workgroup-Manager</translation>
    </message>
    <message>
        <source>CPF Stall</source>
        <translation>CPF-Stall</translation>
    </message>
    <message>
        <source>CPF Utilization</source>
        <translation>CPF-Auslastung</translation>
    </message>
    <message>
        <source>CPF-L2 Stall</source>
        <translation>CPF-L2-Stall</translation>
    </message>
    <message>
        <source>CPF-L2 Utilization</source>
        <translation>CPF-L2-Auslastung</translation>
    </message>
    <message>
        <source>CPF-UTCL1 Stall</source>
        <translation>CPF-UTCL1-Stall</translation>
    </message>
    <message>
        <source>Cache Accesses</source>
        <translation>Cache-Zugriffe</translation>
    </message>
    <message>
        <source>Cache BW</source>
        <translation>Cache-Bandbreite</translation>
    </message>
    <message>
        <source>Cache Hit</source>
        <translation>Cache-Trefferrate</translation>
    </message>
    <message>
        <source>Cache Hit Rate</source>
        <translation>Cache-Trefferrate</translation>
    </message>
    <message>
        <source>Cache Hits</source>
        <translation>Cache-Treffer</translation>
    </message>
    <message>
        <source>Cache RAM → Data-Return Stall</source>
        <translation>Stall Cache-RAM → Datenrückgabe</translation>
    </message>
    <message>
        <source>Coalescable Instructions</source>
        <translation>Zusammenfassbare Befehle</translation>
    </message>
    <message>
        <source>Compression Rate</source>
        <translation>Kompressionsrate</translation>
    </message>
    <message>
        <source>Compute Throughput</source>
        <translation>Rechendurchsatz</translation>
    </message>
    <message>
        <source>Control Flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Konvertierung</translation>
    </message>
    <message>
        <source>Cycles per Instruction</source>
        <translation>Zyklen pro Befehl</translation>
    </message>
    <message>
        <source>DMMA</source>
        <translation>DMMA</translation>
    </message>
    <message>
        <source>DRAM Frequency</source>
        <translation>DRAM-Takt</translation>
    </message>
    <message>
        <source>DRAM Throughput</source>
        <translation>DRAM-Durchsatz</translation>
    </message>
    <message>
        <source>Data Stall</source>
        <translation>Daten-Stall</translation>
    </message>
    <message>
        <source>Data-Processor → Address Stall</source>
        <translation>Stall Dateneinheit → Adresseinheit</translation>
    </message>
    <message>
        <source>Data-Return Busy</source>
        <translation>Datenrückgabe beschäftigt</translation>
    </message>
    <message>
        <source>Dependency Wait Cycles</source>
        <translation>Wartezyklen auf Daten</translation>
    </message>
    <message>
        <source>Dispatched Wavefronts</source>
        <translation>Verteilte Wavefronts</translation>
    </message>
    <message>
        <source>Dispatched Workgroups</source>
        <translation>Verteilte Workgroups</translation>
    </message>
    <message>
        <source>Dynamic Shared Memory</source>
        <translation>Dynamisches Shared Memory</translation>
    </message>
    <message>
        <source>Elapsed Cycles</source>
        <translation>Verstrichene Zyklen</translation>
    </message>
    <message>
        <source>Eligible Warps per Scheduler</source>
        <translation>Bereite Warps pro Scheduler</translation>
    </message>
    <message>
        <source>Evict (Internal)</source>
        <translation>Verdrängung (intern)</translation>
    </message>
    <message>
        <source>Evict (vL1D Req)</source>
        <translation>Verdrängung (vL1D-Anfrage)</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>Überschuss</translation>
    </message>
    <message>
        <source>Excess Global Sectors</source>
        <translation>Überzählige globale Sektoren</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>F16 OPs</source>
        <translation>F16-Operationen</translation>
    </message>
    <message>
        <source>F16-ADD</source>
        <translation>F16-ADD</translation>
    </message>
    <message>
        <source>F16-FMA</source>
        <translation>F16-FMA</translation>
    </message>
    <message>
        <source>F16-MUL</source>
        <translation>F16-MUL</translation>
    </message>
    <message>
        <source>F16-Trans</source>
        <translation>F16 transzendent</translation>
    </message>
    <message>
        <source>F32 OPs</source>
        <translation>F32-Operationen</translation>
    </message>
    <message>
        <source>F32-ADD</source>
        <translation>F32-ADD</translation>
    </message>
    <message>
        <source>F32-FMA</source>
        <translation>F32-FMA</translation>
    </message>
    <message>
        <source>F32-MUL</source>
        <translation>F32-MUL</translation>
    </message>
    <message>
        <source>F32-Trans</source>
        <translation>F32 transzendent</translation>
    </message>
    <message>
        <source>F64 OPs</source>
        <translation>F64-Operationen</translation>
    </message>
    <message>
        <source>F64-ADD</source>
        <translation>F64-ADD</translation>
    </message>
    <message>
        <source>F64-FMA</source>
        <translation>F64-FMA</translation>
    </message>
    <message>
        <source>F64-MUL</source>
        <translation>F64-MUL</translation>
    </message>
    <message>
        <source>F64-Trans</source>
        <translation>F64 transzendent</translation>
    </message>
    <message>
        <source>FLOPs (Total)</source>
        <translation>FLOPs (gesamt)</translation>
    </message>
    <message>
        <source>FMA</source>
        <translation>FMA</translation>
    </message>
    <message>
        <source>Global Load Requests</source>
        <translation>Globale Load-Anfragen</translation>
    </message>
    <message>
        <source>Global Load Sectors</source>
        <translation>Globale Load-Sektoren</translation>
    </message>
    <message>
        <source>Global Store Requests</source>
        <translation>Globale Store-Anfragen</translation>
    </message>
    <message>
        <source>Global Store Sectors</source>
        <translation>Globale Store-Sektoren</translation>
    </message>
    <message>
        <source>Global/Generic Atomic</source>
        <translation>Global/generisch: Atomic</translation>
    </message>
    <message>
        <source>Global/Generic Atomic Instructions</source>
        <translation>Global/generisch: Atomic-Befehle</translation>
    </message>
    <message>
        <source>Global/Generic Instr</source>
        <translation>Global/generisch: Befehle</translation>
    </message>
    <message>
        <source>Global/Generic Instructions</source>
        <translation>Global/generisch: Befehle</translation>
    </message>
    <message>
        <source>Global/Generic Read</source>
        <translation>Global/generisch: Lesen</translation>
    </message>
    <message>
        <source>Global/Generic Read Instructions</source>
        <translation>Global/generisch: Lesebefehle</translation>
    </message>
    <message>
        <source>Global/Generic Write</source>
        <translation>Global/generisch: Schreiben</translation>
    </message>
    <message>
        <source>Global/Generic Write Instructions</source>
        <translation>Global/generisch: Schreibbefehle</translation>
    </message>
    <message>
        <source>Grid Size</source>
        <translation>Gridgröße</translation>
    </message>
    <message>
        <source>HBM Read</source>
        <translation>HBM: Lesen</translation>
    </message>
    <message>
        <source>HBM Read Traffic</source>
        <translation>HBM-Leseverkehr</translation>
    </message>
    <message>
        <source>HBM Write and Atomic</source>
        <translation>HBM: Schreiben und Atomic</translation>
    </message>
    <message>
        <source>HBM Write and Atomic Traffic</source>
        <translation>HBM-Schreib- und Atomic-Verkehr</translation>
    </message>
    <message>
        <source>HMMA</source>
        <translation>HMMA</translation>
    </message>
    <message>
        <source>Hit Ratio</source>
        <translation>Trefferrate</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Trefferrate</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>IMMA</source>
        <translation>IMMA</translation>
    </message>
    <message>
        <source>INT32</source>
        <translation>INT32</translation>
    </message>
    <message>
        <source>INT64</source>
        <translation>INT64</translation>
    </message>
    <message>
        <source>INT8 OPs</source>
        <translation>INT8-Operationen</translation>
    </message>
    <message>
        <source>IOPs (Total)</source>
        <translation>IOPs (gesamt)</translation>
    </message>
    <message>
        <source>IPC</source>
        <translation>IPC</translation>
    </message>
    <message>
        <source>IPC (Issued)</source>
        <translation>IPC (ausgegeben)</translation>
    </message>
    <message>
        <source>Ideal Wavefronts</source>
        <translation>Ideale Wavefronts</translation>
    </message>
    <message>
        <source>Index Accesses</source>
        <translation>Indizierte Zugriffe</translation>
    </message>
    <message>
        <source>Instruction Fetch Latency</source>
        <translation>Latenz des Befehlsabrufs</translation>
    </message>
    <message>
        <source>Instructions per wavefront</source>
        <translation>Befehle pro Wavefront</translation>
    </message>
    <message>
        <source>Insufficient CU Barriers</source>
        <translation>Zu wenige CU-Barrieren</translation>
    </message>
    <message>
        <source>Insufficient CU LDS</source>
        <translation>Zu wenig CU-LDS</translation>
    </message>
    <message>
        <source>Insufficient SIMD SGPRs</source>
        <translation>Zu wenige SIMD-SGPRs</translation>
    </message>
    <message>
        <source>Insufficient SIMD VGPRs</source>
        <translation>Zu wenige SIMD-VGPRs</translation>
    </message>
    <message>
        <source>Insufficient SIMD Waveslots</source>
        <translation>Zu wenige SIMD-Wave-Slots</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Invalidations</source>
        <translation>Invalidierungen</translation>
    </message>
    <message>
        <source>Issue Slots in Use</source>
        <translation>Genutzte Issue-Slots</translation>
    </message>
    <message>
        <source>Issue Wait Cycles</source>
        <translation>Wartezyklen auf Issue</translation>
    </message>
    <message>
        <source>Kernel Time (Cycles)</source>
        <translation>Kernelzeit (Zyklen)</translation>
    </message>
    <message>
        <source>Kernel Time (Nanosec)</source>
        <translation>Kernelzeit (ns)</translation>
    </message>
    <message>
        <source>L1 Access Latency</source>
        <translation>L1-Zugriffslatenz</translation>
    </message>
    <message>
        <source>L1 Throughput</source>
        <translation>L1-Durchsatz</translation>
    </message>
    <message>
        <source>L1-L2 Atomic</source>
        <translation>L1-L2: Atomic</translation>
    </message>
    <message>
        <source>L1-L2 BW</source>
        <translation>L1-L2-Bandbreite</translation>
    </message>
    <message>
        <source>L1-L2 Read</source>
        <translation>L1-L2: Lesen</translation>
    </message>
    <message>
        <source>L1-L2 Read Latency</source>
        <translation>L1-L2-Leselatenz</translation>
    </message>
    <message>
        <source>L1-L2 Write</source>
        <translation>L1-L2: Schreiben</translation>
    </message>
    <message>
        <source>L1-L2 Write Latency</source>
        <translation>L1-L2-Schreiblatenz</translation>
    </message>
    <message>
        <source>L1I BW</source>
        <translation>L1I-Bandbreite</translation>
    </message>
    <message>
        <source>L1I Fetch Latency</source>
        <translation>L1I-Abruflatenz</translation>
    </message>
    <message>
        <source>L1I Hit Rate</source>
        <translation>L1I-Trefferrate</translation>
    </message>
    <message>
        <source>L1I-L2 Bandwidth</source>
        <translation>L1I-L2-Bandbreite</translation>
    </message>
    <message>
        <source>L2 Atomic</source>
        <translation>L2: Atomic</translation>
    </message>
    <message>
        <source>L2 Cache BW</source>
        <translation>L2-Bandbreite</translation>
    </message>
    <message>
        <source>L2 Cache Hit Rate</source>
        <translation>L2-Trefferrate</translation>
    </message>
    <message>
        <source>L2 Read</source>
        <translation>L2: Lesen</translation>
    </message>
    <message>
        <source>L2 Throughput</source>
        <translation>L2-Durchsatz</translation>
    </message>
    <message>
        <source>L2 Write</source>
        <translation>L2: Schreiben</translation>
    </message>
    <message>
        <source>L2-Fabric Atomic</source>
        <translation>L2-Fabric: Atomic</translation>
    </message>
    <message>
        <source>L2-Fabric Read</source>
        <translation>L2-Fabric: Lesen</translation>
    </message>
    <message>
        <source>L2-Fabric Read BW</source>
        <translation>L2-Fabric-Lesebandbreite</translation>
    </message>
    <message>
        <source>L2-Fabric Read Latency</source>
        <translation>L2-Fabric-Leselatenz</translation>
    </message>
    <message>
        <source>L2-Fabric Write BW</source>
        <translation>L2-Fabric-Schreibbandbreite</translation>
    </message>
    <message>
        <source>L2-Fabric Write Latency</source>
        <translation>L2-Fabric-Schreiblatenz</translation>
    </message>
    <message>
        <source>L2-Fabric Write Starve</source>
        <translation>L2-Fabric: Schreibstau</translation>
    </message>
    <message>
        <source>L2-Fabric Write and Atomic</source>
        <translation>L2-Fabric: Schreiben und Atomic</translation>
    </message>
    <message>
        <source>L2-Fabric Write and Atomic BW</source>
        <translation>L2-Fabric-Bandbreite: Schreiben, Atomic</translation>
    </message>
    <message>
        <source>LDS ATOMIC</source>
        <translation>LDS: Atomic</translation>
    </message>
    <message>
        <source>LDS Allocation</source>
        <translation>LDS-Belegung</translation>
    </message>
    <message>
        <source>LDS Bank Conflicts/Access</source>
        <translation>LDS-Bankkonflikte pro Zugriff</translation>
    </message>
    <message>
        <source>LDS Instrs</source>
        <translation>LDS-Befehle</translation>
    </message>
    <message>
        <source>LDS LOAD</source>
        <translation>LDS: Load</translation>
    </message>
    <message>
        <source>LDS Latency</source>
        <translation>LDS-Latenz</translation>
    </message>
    <message>
        <source>LDS STORE</source>
        <translation>LDS: Store</translation>
    </message>
    <message>
        <source>LSU</source>
        <translation>LSU</translation>
    </message>
    <message>
        <source>Load Conflicts</source>
        <translation>Load-Konflikte</translation>
    </message>
    <message>
        <source>Load/Store</source>
        <translation>Load/Store</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Loads</translation>
    </message>
    <message>
        <source>Local Requests</source>
        <translation>Lokale Anfragen</translation>
    </message>
    <message>
        <source>Local Sectors</source>
        <translation>Lokale Sektoren</translation>
    </message>
    <message>
        <source>MFMA</source>
        <translation>MFMA</translation>
    </message>
    <message>
        <source>MFMA FLOPs (BF16)</source>
        <translation>MFMA FLOPs (BF16)</translation>
    </message>
    <message>
        <source>MFMA FLOPs (F16)</source>
        <translation>MFMA FLOPs (F16)</translation>
    </message>
    <message>
        <source>MFMA FLOPs (F32)</source>
        <translation>MFMA FLOPs (F32)</translation>
    </message>
    <message>
        <source>MFMA FLOPs (F64)</source>
        <translation>MFMA FLOPs (F64)</translation>
    </message>
    <message>
        <source>MFMA FLOPs (F6F4)</source>
        <translation>MFMA FLOPs (F6F4)</translation>
    </message>
    <message>
        <source>MFMA FLOPs (F8)</source>
        <translation>MFMA FLOPs (F8)</translation>
    </message>
    <message>
        <source>MFMA IOPs (INT8)</source>
        <translation>MFMA IOPs (INT8)</translation>
    </message>
    <message>
        <source>MFMA IOPs (Int8)</source>
        <translation>MFMA IOPs (Int8)</translation>
    </message>
    <message>
        <source>MFMA Instr Cycles</source>
        <translation>Zyklen pro MFMA-Befehl</translation>
    </message>
    <message>
        <source>MFMA Utilization</source>
        <translation>MFMA-Auslastung</translation>
    </message>
    <message>
        <source>MFMA-BF16</source>
        <translation>MFMA-BF16</translation>
    </message>
    <message>
        <source>MFMA-F16</source>
        <translation>MFMA-F16</translation>
    </message>
    <message>
        <source>MFMA-F32</source>
        <translation>MFMA-F32</translation>
    </message>
    <message>
        <source>MFMA-F64</source>
        <translation>MFMA-F64</translation>
    </message>
    <message>
        <source>MFMA-F6F4</source>
        <translation>MFMA-F6F4</translation>
    </message>
    <message>
        <source>MFMA-F8</source>
        <translation>MFMA-F8</translation>
    </message>
    <message>
        <source>MFMA-I8</source>
        <translation>MFMA-I8</translation>
    </message>
    <message>
        <source>Mem Violations</source>
        <translation>Speicherverletzungen</translation>
    </message>
    <message>
        <source>Memory Throughput</source>
        <translation>Speicherdurchsatz</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Misses</translation>
    </message>
    <message>
        <source>Misses - Duplicated</source>
        <translation>Misses, doppelt</translation>
    </message>
    <message>
        <source>Misses - Non Duplicated</source>
        <translation>Misses, nicht doppelt</translation>
    </message>
    <message>
        <source>Misses- Duplicated</source>
        <translation>Misses, doppelt</translation>
    </message>
    <message>
        <source>Move and Shuffle</source>
        <translation>Move und Shuffle</translation>
    </message>
    <message>
        <source>NC - Atomic</source>
        <translation>NC - Atomic</translation>
    </message>
    <message>
        <source>NC - Read</source>
        <translation>NC - Lesen</translation>
    </message>
    <message>
        <source>NC - Write</source>
        <translation>NC - Schreiben</translation>
    </message>
    <message>
        <source>NC Req</source>
        <translation>NC-Anfragen</translation>
    </message>
    <message>
        <source>No-Issue Cycles</source>
        <translation>Zyklen ohne Issue</translation>
    </message>
    <message>
        <source>Not-scheduled Rate (Scheduler-Pipe)</source>
        <translation>Nicht eingeplant (Scheduler-Pipe)</translation>
    </message>
    <message>
        <source>Not-scheduled Rate (Workgroup Manager)</source>
        <translation>Nicht eingeplant (Workgroup-Manager)</translation>
    </message>
    <message>
        <source>Permission Misses</source>
        <translation>Berechtigungs-Misses</translation>
    </message>
    <message>
        <source>Probe Req</source>
        <translation>Probe-Anfragen</translation>
    </message>
    <message>
        <source>RW - Atomic</source>
        <translation>RW - Atomic</translation>
    </message>
    <message>
        <source>RW - Read</source>
        <translation>RW - Lesen</translation>
    </message>
    <message>
        <source>RW - Write</source>
        <translation>RW - Schreiben</translation>
    </message>
    <message>
        <source>RW Req</source>
        <translation>RW-Anfragen</translation>
    </message>
    <message>
        <source>Reached CU Wavefront Limit</source>
        <translation>Wavefront-Limit der CU erreicht</translation>
    </message>
    <message>
        <source>Reached CU Workgroup Limit</source>
        <translation>Workgroup-Limit der CU erreicht</translation>
    </message>
    <message>
        <source>Read (128B)</source>
        <translation>Lesen (128 B)</translation>
    </message>
    <message>
        <source>Read (32B)</source>
        <translation>Lesen (32 B)</translation>
    </message>
    <message>
        <source>Read (64B)</source>
        <translation>Lesen (64 B)</translation>
    </message>
    <message>
        <source>Read (Uncached)</source>
        <translation>Lesen (ohne Cache)</translation>
    </message>
    <message>
        <source>Read - HBM Stall</source>
        <translation>Lesen: HBM-Stall</translation>
    </message>
    <message>
        <source>Read - Infinity Fabric™ Stall</source>
        <translation>Lesen: Infinity-Fabric™-Stall</translation>
    </message>
    <message>
        <source>Read - PCIe Stall</source>
        <translation>Lesen: PCIe-Stall</translation>
    </message>
    <message>
        <source>Read BW</source>
        <translation>Lesebandbreite</translation>
    </message>
    <message>
        <source>Read Instructions</source>
        <translation>Lesebefehle</translation>
    </message>
    <message>
        <source>Read Latency</source>
        <translation>Leselatenz</translation>
    </message>
    <message>
        <source>Read Req</source>
        <translation>Leseanfragen</translation>
    </message>
    <message>
        <source>Read Req (1 DWord)</source>
        <translation>Leseanfragen (1 DWord)</translation>
    </message>
    <message>
        <source>Read Req (16 DWord)</source>
        <translation>Leseanfragen (16 DWords)</translation>
    </message>
    <message>
        <source>Read Req (2 DWord)</source>
        <translation>Leseanfragen (2 DWords)</translation>
    </message>
    <message>
        <source>Read Req (4 DWord)</source>
        <translation>Leseanfragen (4 DWords)</translation>
    </message>
    <message>
        <source>Read Req (8 DWord)</source>
        <translation>Leseanfragen (8 DWords)</translation>
    </message>
    <message>
        <source>Read Req (Total)</source>
        <translation>Leseanfragen (gesamt)</translation>
    </message>
    <message>
        <source>Read Stall</source>
        <translation>Lese-Stall</translation>
    </message>
    <message>
        <source>Registers per Thread</source>
        <translation>Register pro Thread</translation>
    </message>
    <message>
        <source>Remote Read</source>
        <translation>Entfernt: Lesen</translation>
    </message>
    <message>
        <source>Remote Read Traffic</source>
        <translation>Entfernter Leseverkehr</translation>
    </message>
    <message>
        <source>Remote Write and Atomic</source>
        <translation>Entfernt: Schreiben und Atomic</translation>
    </message>
    <message>
        <source>Remote Write and Atomic Traffic</source>
        <translation>Entfernter Schreib- und Atomic-Verkehr</translation>
    </message>
    <message>
        <source>Req</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Restored Wavefronts</source>
        <translation>Wiederhergestellte Wavefronts</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Wiederverwendung</translation>
    </message>
    <message>
        <source>SALU</source>
        <translation>SALU</translation>
    </message>
    <message>
        <source>SALU Utilization</source>
        <translation>SALU-Auslastung</translation>
    </message>
    <message>
        <source>SGPR Writes</source>
        <translation>SGPR-Schreibzugriffe</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>SIMD Utilization</source>
        <translation>SIMD-Auslastung</translation>
    </message>
    <message>
        <source>SM Active Cycles</source>
        <translation>Aktive SM-Zyklen</translation>
    </message>
    <message>
        <source>SM Frequency</source>
        <translation>SM-Takt</translation>
    </message>
    <message>
        <source>SMEM</source>
        <translation>SMEM</translation>
    </message>
    <message>
        <source>SMEM Latency</source>
        <translation>SMEM-Latenz</translation>
    </message>
    <message>
        <source>Saved Wavefronts</source>
        <translation>Gesicherte Wavefronts</translation>
    </message>
    <message>
        <source>Scheduler-Pipe Stall Rate</source>
        <translation>Stallrate der Scheduler-Pipe</translation>
    </message>
    <message>
        <source>Scheduler-Pipe Utilization</source>
        <translation>Auslastung der Scheduler-Pipe</translation>
    </message>
    <message>
        <source>Scratch Allocation</source>
        <translation>Scratch-Belegung</translation>
    </message>
    <message>
        <source>Scratch Stall Rate</source>
        <translation>Scratch-Stallrate</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>Sectors per Load</source>
        <translation>Sektoren pro Load</translation>
    </message>
    <message>
        <source>Sectors per Store</source>
        <translation>Sektoren pro Store</translation>
    </message>
    <message>
        <source>Shader Engine Utilization</source>
        <translation>Auslastung der Shader-Engines</translation>
    </message>
    <message>
        <source>Shared Memory Configuration</source>
        <translation>Shared-Memory-Konfiguration</translation>
    </message>
    <message>
        <source>Special Function</source>
        <translation>Spezialfunktionen</translation>
    </message>
    <message>
        <source>Spill/Stack Atomic</source>
        <translation>Spill/Stack: Atomic</translation>
    </message>
    <message>
        <source>Spill/Stack Atomic Instructions</source>
        <translation>Spill/Stack: Atomic-Befehle</translation>
    </message>
    <message>
        <source>Spill/Stack Coalesced Read</source>
        <translation>Spill/Stack: Lesen mit Coalescing</translation>
    </message>
    <message>
        <source>Spill/Stack Coalesced Write</source>
        <translation>Spill/Stack: Schreiben mit Coalescing</translation>
    </message>
    <message>
        <source>Spill/Stack Instr</source>
        <translation>Spill/Stack: Befehle</translation>
    </message>
    <message>
        <source>Spill/Stack Instructions</source>
        <translation>Spill/Stack: Befehle</translation>
    </message>
    <message>
        <source>Spill/Stack Read</source>
        <translation>Spill/Stack: Lesen</translation>
    </message>
    <message>
        <source>Spill/Stack Read Instructions</source>
        <translation>Spill/Stack: Lesebefehle</translation>
    </message>
    <message>
        <source>Spill/Stack Total Cycles</source>
        <translation>Spill/Stack: Zyklen gesamt</translation>
    </message>
    <message>
        <source>Spill/Stack Write</source>
        <translation>Spill/Stack: Schreiben</translation>
    </message>
    <message>
        <source>Spill/Stack Write Instructions</source>
        <translation>Spill/Stack: Schreibbefehle</translation>
    </message>
    <message>
        <source>Stall Cycles</source>
        <translation>Stall-Zyklen</translation>
    </message>
    <message>
        <source>Stalled on L2 Data</source>
        <translation>Warten auf L2-Daten</translation>
    </message>
    <message>
        <source>Stalled on L2 Req</source>
        <translation>Warten auf L2-Anfrage</translation>
    </message>
    <message>
        <source>Static Shared Memory</source>
        <translation>Statisches Shared Memory</translation>
    </message>
    <message>
        <source>Store Conflicts</source>
        <translation>Store-Konflikte</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Stores</translation>
    </message>
    <message>
        <source>Streaming Req</source>
        <translation>Streaming-Anfragen</translation>
    </message>
    <message>
        <source>TEX</source>
        <translation>TEX</translation>
    </message>
    <message>
        <source>TMA and Warp-Group Matrix</source>
        <translation>TMA und Warp-Group-Matrix</translation>
    </message>
    <message>
        <source>Tag RAM Stall (Atomic)</source>
        <translation>Tag-RAM-Stall (Atomic)</translation>
    </message>
    <message>
        <source>Tag RAM Stall (Read)</source>
        <translation>Tag-RAM-Stall (Lesen)</translation>
    </message>
    <message>
        <source>Tag RAM Stall (Write)</source>
        <translation>Tag-RAM-Stall (Schreiben)</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Texture Requests</source>
        <translation>Texturanfragen</translation>
    </message>
    <message>
        <source>Theoretical Bandwidth</source>
        <translation>Theoretische Bandbreite</translation>
    </message>
    <message>
        <source>Theoretical Bandwidth (% of Peak)</source>
        <translation>Theoretische Bandbreite (% vom Peak)</translation>
    </message>
    <message>
        <source>Theoretical LDS Bandwidth</source>
        <translation>Theoretische LDS-Bandbreite</translation>
    </message>
    <message>
        <source>Theoretical Occupancy</source>
        <translation>Theoretische Occupancy</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Total Instructions</source>
        <translation>Befehle gesamt</translation>
    </message>
    <message>
        <source>Total Req</source>
        <translation>Anfragen gesamt</translation>
    </message>
    <message>
        <source>Total Wavefronts</source>
        <translation>Wavefronts gesamt</translation>
    </message>
    <message>
        <source>Translation Misses</source>
        <translation>Übersetzungs-Misses</translation>
    </message>
    <message>
        <source>UC - Atomic</source>
        <translation>UC - Atomic</translation>
    </message>
    <message>
        <source>UC - Read</source>
        <translation>UC - Lesen</translation>
    </message>
    <message>
        <source>UC - Write</source>
        <translation>UC - Schreiben</translation>
    </message>
    <message>
        <source>UC Req</source>
        <translation>UC-Anfragen</translation>
    </message>
    <message>
        <source>Unaligned Stall</source>
        <translation>Stall durch fehlende Ausrichtung</translation>
    </message>
    <message>
        <source>Uncached Read Traffic</source>
        <translation>Leseverkehr ohne Cache</translation>
    </message>
    <message>
        <source>Uncached Write and Atomic Traffic</source>
        <translation>Schreib- und Atomic-Verkehr ohne Cache</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>VALU Active Threads</source>
        <translation>Aktive VALU-Threads</translation>
    </message>
    <message>
        <source>VALU FLOPs</source>
        <translation>VALU FLOPs</translation>
    </message>
    <message>
        <source>VALU IOPs</source>
        <translation>VALU IOPs</translation>
    </message>
    <message>
        <source>VALU Utilization</source>
        <translation>VALU-Auslastung</translation>
    </message>
    <message>
        <source>VGPR Writes</source>
        <translation>VGPR-Schreibzugriffe</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>VMEM</source>
        <translation>VMEM</translation>
    </message>
    <message>
        <source>VMEM Latency</source>
        <translation>VMEM-Latenz</translation>
    </message>
    <message>
        <source>VMEM Utilization</source>
        <translation>VMEM-Auslastung</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>Wave Cycles</source>
        <translation>Wave-Zyklen</translation>
    </message>
    <message>
        <source>Wavefront Occupancy</source>
        <translation>Wavefront-Occupancy</translation>
    </message>
    <message>
        <source>Wavefronts</source>
        <translation>Wavefronts</translation>
    </message>
    <message>
        <source>Waves of Blocks</source>
        <translation>Blockwellen</translation>
    </message>
    <message>
        <source>Workgroup Manager Utilization</source>
        <translation>Auslastung des Workgroup-Managers</translation>
    </message>
    <message>
        <source>Workgroup Size</source>
        <translation>Workgroup-Größe</translation>
    </message>
    <message>
        <source>Workgroup manager → Data-Return Stall</source>
        <translation>Stall Workgroup-Manager → Datenrückgabe</translation>
    </message>
    <message>
        <source>Write - Credit Starvation</source>
        <translation>Schreiben: keine Credits</translation>
    </message>
    <message>
        <source>Write - HBM Stall</source>
        <translation>Schreiben: HBM-Stall</translation>
    </message>
    <message>
        <source>Write - Infinity Fabric™ Stall</source>
        <translation>Schreiben: Infinity-Fabric™-Stall</translation>
    </message>
    <message>
        <source>Write - PCIe Stall</source>
        <translation>Schreiben: PCIe-Stall</translation>
    </message>
    <message>
        <source>Write Instructions</source>
        <translation>Schreibbefehle</translation>
    </message>
    <message>
        <source>Write Req</source>
        <translation>Schreibanfragen</translation>
    </message>
    <message>
        <source>Write Stall</source>
        <translation>Schreib-Stall</translation>
    </message>
    <message>
        <source>Write and Atomic (32B)</source>
        <translation>Schreiben und Atomic (32 B)</translation>
    </message>
    <message>
        <source>Write and Atomic (64B)</source>
        <translation>Schreiben und Atomic (64 B)</translation>
    </message>
    <message>
        <source>Write and Atomic (Uncached)</source>
        <translation>Schreiben und Atomic (ohne Cache)</translation>
    </message>
    <message>
        <source>Write and Atomic BW</source>
        <translation>Bandbreite: Schreiben und Atomic</translation>
    </message>
    <message>
        <source>Write and Atomic Latency</source>
        <translation>Latenz: Schreiben und Atomic</translation>
    </message>
    <message>
        <source>Writeback</source>
        <translation>Zurückschreiben</translation>
    </message>
    <message>
        <source>Writeback (Internal)</source>
        <translation>Zurückschreiben (intern)</translation>
    </message>
    <message>
        <source>Writeback (vL1D Req)</source>
        <translation>Zurückschreiben (vL1D-Anfrage)</translation>
    </message>
    <message>
        <source>XU</source>
        <translation>XU</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>barrier</translation>
    </message>
    <message>
        <source>branch_resolving</source>
        <translation>branch_resolving</translation>
    </message>
    <message>
        <source>dispatch_stall</source>
        <translation>dispatch_stall</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>drain</translation>
    </message>
    <message>
        <source>gmma</source>
        <translation>gmma</translation>
    </message>
    <message>
        <source>imc_miss</source>
        <translation>imc_miss</translation>
    </message>
    <message>
        <source>lg_throttle</source>
        <translation>lg_throttle</translation>
    </message>
    <message>
        <source>long_scoreboard</source>
        <translation>long_scoreboard</translation>
    </message>
    <message>
        <source>math_pipe_throttle</source>
        <translation>math_pipe_throttle</translation>
    </message>
    <message>
        <source>membar</source>
        <translation>membar</translation>
    </message>
    <message>
        <source>mio_throttle</source>
        <translation>mio_throttle</translation>
    </message>
    <message>
        <source>misc</source>
        <translation>misc</translation>
    </message>
    <message>
        <source>no_instruction</source>
        <translation>no_instruction</translation>
    </message>
    <message>
        <source>not_selected</source>
        <translation>not_selected</translation>
    </message>
    <message>
        <source>sL1D Cache BW</source>
        <translation>sL1D-Bandbreite</translation>
    </message>
    <message>
        <source>sL1D Cache Hit Rate</source>
        <translation>sL1D-Trefferrate</translation>
    </message>
    <message>
        <source>sL1D-L2 BW</source>
        <translation>sL1D-L2-Bandbreite</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>selected</translation>
    </message>
    <message>
        <source>short_scoreboard</source>
        <translation>short_scoreboard</translation>
    </message>
    <message>
        <source>sleeping</source>
        <translation>sleeping</translation>
    </message>
    <message>
        <source>tex_throttle</source>
        <translation>tex_throttle</translation>
    </message>
    <message>
        <source>vL1D Cache BW</source>
        <translation>vL1D-Bandbreite</translation>
    </message>
    <message>
        <source>vL1D Cache Hit Rate</source>
        <translation>vL1D-Trefferrate</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>wait</translation>
    </message>
    <message>
        <source>Latency: vL1D → TLB → L2 → fabric</source>
        <translation>Latenz: vL1D → TLB → L2 → Fabric</translation>
    </message>
    <message>
        <source>The verdict leaves out HBM, whose utilization needs the duration and the peak bandwidth. {memory_clock_hint}</source>
        <translation>HBM fehlt im Urteil: Seine Auslastung braucht Dauer und Peak-Bandbreite. {memory_clock_hint}</translation>
    </message>
    <message>
        <source>{0} points</source>
        <translation>{0} Pp.</translation>
    </message>
    <message>
        <source>After: {0}</source>
        <translation>Nachher: {0}</translation>
    </message>
    <message>
        <source>Before: {0}</source>
        <translation>Vorher: {0}</translation>
    </message>
    <message>
        <source>The profiler has counted some channels under the number of another, so their balance cannot be judged.</source>
        <translation>Der Profiler hat manche Kanäle unter der Nummer eines anderen gezählt, daher lässt sich ihre Lastverteilung nicht beurteilen.</translation>
    </message>
    <message>
        <source>the duration has no known unit, so the scale of the values is unknown. Use the profiler&apos;s own file</source>
        <translation>die Dauer hat keine bekannte Einheit, daher ist die Skala der Werte unbekannt. Nutzen Sie die Originaldatei des Profilers</translation>
    </message>
    <message>
        <source>By the median of all launches ({0} before, {1} after): {2}</source>
        <translation>Nach dem Median aller Starts ({0} vorher, {1} nachher): {2}</translation>
    </message>
    <message>
        <source>The driver gave this launch {0} of shared memory on each SM. For other values, it could give {1}.</source>
        <translation>Der Treiber gab diesem Start {0} Shared Memory pro SM. Für andere Werte könnte er {1} geben.</translation>
    </message>
    <message>
        <source>The peak of {0} was not collected.</source>
        <translation>Der Peak von {0} wurde nicht erfasst.</translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation>1 Sektor</translation>
    </message>
    <message>
        <source>1 wavefront</source>
        <translation>1 Wavefront</translation>
    </message>
    <message>
        <source>&lt;&lt; takes a map or a list of maps</source>
        <translation>&lt;&lt; erwartet eine Zuordnung oder eine Liste von Zuordnungen</translation>
    </message>
    <message>
        <source>A barrier waits for the slowest warp. Of the code since the barrier before, this causes the most samples.</source>
        <translation>Eine Barriere wartet auf den langsamsten Warp. Vom Code seit der vorigen Barriere verursacht dieser die meisten Samples.</translation>
    </message>
    <message>
        <source>A block has only {block_size}, and a warp never spans two blocks. Use a multiple of {occupancy.warp_size}.</source>
        <translation>Ein Block hat nur {block_size}, und ein Warp reicht nie über zwei Blöcke. Nehmen Sie ein Vielfaches von {occupancy.warp_size}.</translation>
    </message>
    <message>
        <source>A count of busy cycles is wrong above this share of the elapsed ones (%)</source>
        <translation>Eine Zahl belegter Zyklen ist falsch, wenn sie diesen Anteil der verstrichenen übersteigt (%)</translation>
    </message>
    <message>
        <source>A finding must save this time, as less is lost in the noise of a launch (ns)</source>
        <translation>So viel Zeit muss ein Befund sparen; weniger geht im Rauschen eines Starts unter (ns)</translation>
    </message>
    <message>
        <source>A last wave counts from this loss (%)</source>
        <translation>Ab diesem Verlust zählt eine letzte Welle (%)</translation>
    </message>
    <message>
        <source>A thread that runs fewer instructions than this spends much of them on setting up</source>
        <translation>Ein Thread mit weniger Befehlen verbraucht viele davon für die Vorbereitung</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Adds a dot product of packed small integers.</source>
        <translation>Addiert ein Skalarprodukt gepackter kleiner Ganzzahlen.</translation>
    </message>
    <message>
        <source>Adds floating-point numbers.</source>
        <translation>Addiert Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Adds two integers, then takes the smaller or the larger of the sum and a third.</source>
        <translation>Addiert zwei Ganzzahlen und nimmt dann das Minimum oder Maximum aus der Summe und einer dritten.</translation>
    </message>
    <message>
        <source>Adds two integers.</source>
        <translation>Addiert zwei Ganzzahlen.</translation>
    </message>
    <message>
        <source>Adds up absolute differences.</source>
        <translation>Summiert Beträge von Differenzen.</translation>
    </message>
    <message>
        <source>Adds up to three integers.</source>
        <translation>Addiert bis zu drei Ganzzahlen.</translation>
    </message>
    <message>
        <source>All kernels only fill tensors</source>
        <translation>Alle Kernel füllen nur Tensoren</translation>
    </message>
    <message>
        <source>All threads of a warp add to one address. Reduce within the block, and let one thread issue the atomic.</source>
        <translation>Alle Threads eines Warps addieren auf eine Adresse. Reduzieren Sie im Block, und lassen Sie einen Thread das Atomic ausführen.</translation>
    </message>
    <message>
        <source>Allocates or frees tensor memory.</source>
        <translation>Belegt Tensorspeicher oder gibt ihn frei.</translation>
    </message>
    <message>
        <source>Allow TF32, or pass FP16 or BF16, with dimensions that are multiples of 8.</source>
        <translation>Erlauben Sie TF32, oder übergeben Sie FP16 oder BF16, mit Dimensionen, die Vielfache von 8 sind.</translation>
    </message>
    <message>
        <source>An LDS instruction cannot start, since LDS is still busy with earlier ones. Bank conflicts make that longer.</source>
        <translation>Ein LDS-Befehl kann nicht beginnen, weil das LDS noch mit früheren beschäftigt ist. Bankkonflikte verlängern das.</translation>
    </message>
    <message>
        <source>An arithmetic instruction cannot start. Its pipe is taken, or, in a thread trace, its input may not be ready.</source>
        <translation>Ein Rechenbefehl kann nicht beginnen. Seine Pipe ist belegt, oder, in einem Thread-Trace, seine Eingabe ist vielleicht nicht bereit.</translation>
    </message>
    <message>
        <source>Approximates a reciprocal, root, exponential, logarithm or sine.</source>
        <translation>Nähert Kehrwert, Wurzel, Exponentialfunktion, Logarithmus oder Sinus an.</translation>
    </message>
    <message>
        <source>Arithmetic for each load</source>
        <translation>Arithmetik je Ladebefehl</translation>
    </message>
    <message>
        <source>Arithmetic in the hot loop</source>
        <translation>Arithmetik in der heißen Schleife</translation>
    </message>
    <message>
        <source>Arrives at an mbarrier.</source>
        <translation>Meldet sich an einer mbarrier an.</translation>
    </message>
    <message>
        <source>Asks which kind of memory a pointer leads to.</source>
        <translation>Fragt, in welche Art von Speicher ein Zeiger führt.</translation>
    </message>
    <message>
        <source>Asynchronous copy from {0}</source>
        <translation>Asynchrone Kopie aus {0}</translation>
    </message>
    <message>
        <source>At most {0} registers are live, first at {1}.</source>
        <translation>Höchstens {0} Register sind belegt, zuerst bei {1}.</translation>
    </message>
    <message>
        <source>Atomic instructions</source>
        <translation>Atomare Befehle</translation>
    </message>
    <message>
        <source>Atomic operation on {0}</source>
        <translation>Atomare Operation in {0}</translation>
    </message>
    <message>
        <source>Branches that lead outside the code: {0}. Loops and causes may be missing.</source>
        <translation>Sprünge, die aus dem Code hinausführen: {0}. Schleifen und Ursachen können fehlen.</translation>
    </message>
    <message>
        <source>Bulk copies (TMA)</source>
        <translation>Blockkopien (TMA)</translation>
    </message>
    <message>
        <source>Bytes that the L2 cache read from memory.</source>
        <translation>Bytes, die der L2-Cache aus dem Speicher las.</translation>
    </message>
    <message>
        <source>Bytes that the L2 cache wrote to memory.</source>
        <translation>Bytes, die der L2-Cache in den Speicher schrieb.</translation>
    </message>
    <message>
        <source>Call it on a smaller type, or fuse it with the operations before and after it, for example with torch.compile or a transform iterator.</source>
        <translation>Rufen Sie ihn mit einem kleineren Typ auf, oder verschmelzen Sie ihn mit den Operationen davor und danach, etwa mit torch.compile oder einem Transform-Iterator.</translation>
    </message>
    <message>
        <source>Called function {0}</source>
        <translation>Aufgerufene Funktion {0}</translation>
    </message>
    <message>
        <source>Calls a function that was not inlined.</source>
        <translation>Ruft eine Funktion auf, die nicht inline eingefügt wurde.</translation>
    </message>
    <message>
        <source>Cause not found</source>
        <translation>Ursache nicht gefunden</translation>
    </message>
    <message>
        <source>Caused</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Changes a value in global memory atomically, without waiting for the result.</source>
        <translation>Ändert einen Wert im globalen Speicher atomar, ohne auf das Ergebnis zu warten.</translation>
    </message>
    <message>
        <source>Changes a value in memory atomically, and returns the old one.</source>
        <translation>Ändert einen Wert im Speicher atomar und liefert den alten.</translation>
    </message>
    <message>
        <source>Changes a value in memory atomically.</source>
        <translation>Ändert einen Wert im Speicher atomar.</translation>
    </message>
    <message>
        <source>Checks whether a division needs the slow path.</source>
        <translation>Prüft, ob eine Division den langsamen Weg braucht.</translation>
    </message>
    <message>
        <source>Choose a batch or problem size that makes whole waves, or a much larger one.</source>
        <translation>Wählen Sie eine Batch- oder Problemgröße, die ganze Wellen ergibt, oder eine viel größere.</translation>
    </message>
    <message>
        <source>Choose a block that holds the whole row, so that it is loaded once.</source>
        <translation>Wählen Sie einen Block, der die ganze Zeile fasst, damit sie nur einmal geladen wird.</translation>
    </message>
    <message>
        <source>Clamps integers to fewer bits.</source>
        <translation>Begrenzt Ganzzahlen auf weniger Bits.</translation>
    </message>
    <message>
        <source>Closes a group of asynchronous copies, so that it can be waited for.</source>
        <translation>Schließt eine Gruppe asynchroner Kopien ab, damit man auf sie warten kann.</translation>
    </message>
    <message>
        <source>Combines the bits of three values by a truth table: and, or, xor.</source>
        <translation>Verknüpft die Bits dreier Werte nach einer Wahrheitstabelle: and, or, xor.</translation>
    </message>
    <message>
        <source>Combines three predicates by a truth table.</source>
        <translation>Verknüpft drei Prädikate nach einer Wahrheitstabelle.</translation>
    </message>
    <message>
        <source>Compares floating-point numbers and gives 1 or 0.</source>
        <translation>Vergleicht Gleitkommazahlen und liefert 1 oder 0.</translation>
    </message>
    <message>
        <source>Compares floating-point numbers and sets a predicate.</source>
        <translation>Vergleicht Gleitkommazahlen und setzt ein Prädikat.</translation>
    </message>
    <message>
        <source>Compares two integers and sets a predicate.</source>
        <translation>Vergleicht zwei Ganzzahlen und setzt ein Prädikat.</translation>
    </message>
    <message>
        <source>Compiled with -G</source>
        <translation>Mit -G übersetzt</translation>
    </message>
    <message>
        <source>Computes one value for the whole wave.</source>
        <translation>Berechnet einen Wert für die ganze Wave.</translation>
    </message>
    <message>
        <source>Computes with floating-point numbers.</source>
        <translation>Rechnet mit Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Computes with integers or bits.</source>
        <translation>Rechnet mit ganzen Zahlen oder Bits.</translation>
    </message>
    <message>
        <source>Converts a floating-point number to an integer.</source>
        <translation>Wandelt eine Gleitkommazahl in eine Ganzzahl um.</translation>
    </message>
    <message>
        <source>Converts an integer to a floating-point number.</source>
        <translation>Wandelt eine Ganzzahl in eine Gleitkommazahl um.</translation>
    </message>
    <message>
        <source>Converts between floating-point formats.</source>
        <translation>Wandelt zwischen Gleitkommaformaten um.</translation>
    </message>
    <message>
        <source>Converts between number formats.</source>
        <translation>Wandelt zwischen Zahlenformaten um.</translation>
    </message>
    <message>
        <source>Copies a thread&apos;s register into one that the whole warp shares.</source>
        <translation>Kopiert das Register eines Threads in eines, das sich der ganze Warp teilt.</translation>
    </message>
    <message>
        <source>Copies a value into a register.</source>
        <translation>Kopiert einen Wert in ein Register.</translation>
    </message>
    <message>
        <source>Copies from global memory straight into LDS.</source>
        <translation>Kopiert aus dem globalen Speicher direkt ins LDS.</translation>
    </message>
    <message>
        <source>Copies from shared memory to tensor memory.</source>
        <translation>Kopiert aus dem Shared Memory in den Tensorspeicher.</translation>
    </message>
    <message>
        <source>Counters are for whole dispatches. Instructions and source lines need a thread trace of a build with -g; open its folder together with this report.</source>
        <translation>Zähler gelten für ganze Dispatches. Befehle und Quellzeilen brauchen einen Thread-Trace eines Builds mit -g; öffnen Sie dessen Ordner zusammen mit diesem Bericht.</translation>
    </message>
    <message>
        <source>Counters contradict each other when parts exceed their total by this (%)</source>
        <translation>Zähler widersprechen sich, wenn Teile ihre Summe um so viel übersteigen (%)</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>Zählt die gesetzten Bits.</translation>
    </message>
    <message>
        <source>DRAM delivers {dram_read_bytes}, but the SMs read only {l2_read_bytes}.</source>
        <translation>DRAM liefert {dram_read_bytes}, aber die SMs lesen nur {l2_read_bytes}.</translation>
    </message>
    <message>
        <source>DRAM lacks requests from this idle share (%)</source>
        <translation>Ab diesem Leerlaufanteil fehlen dem DRAM Anfragen (%)</translation>
    </message>
    <message>
        <source>DRAM reads may be repeats from this many bytes read for each one written</source>
        <translation>Ab so vielen gelesenen Bytes je geschriebenem können DRAM-Lesezugriffe Wiederholungen sein</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Divisionen</translation>
    </message>
    <message>
        <source>Divisions take many instructions</source>
        <translation>Divisionen kosten viele Befehle</translation>
    </message>
    <message>
        <source>Divisions, roots, exponentials, sines and conversions run at a fraction of the rate of a multiplication, and this kernel has many.</source>
        <translation>Divisionen, Wurzeln, Exponentialfunktionen, Sinus und Umwandlungen laufen mit einem Bruchteil der Rate einer Multiplikation, und dieser Kernel hat viele.</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>Tut nichts.</translation>
    </message>
    <message>
        <source>Double each side of the tile. Rows of 128 bytes or more use whole cache lines, and a larger square is reused more.</source>
        <translation>Verdoppeln Sie jede Seite der Kachel. Zeilen ab 128 Bytes nutzen ganze Cache-Zeilen, und ein größeres Quadrat wird öfter wiederverwendet.</translation>
    </message>
    <message>
        <source>Ends a stretch that the warp runs together.</source>
        <translation>Beendet einen Abschnitt, den der Warp gemeinsam ausführt.</translation>
    </message>
    <message>
        <source>Ends the thread.</source>
        <translation>Beendet den Thread.</translation>
    </message>
    <message>
        <source>Ends the wave.</source>
        <translation>Beendet die Wave.</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>Epilog</translation>
    </message>
    <message>
        <source>Even an empty kernel takes about {0}.</source>
        <translation>Selbst ein leerer Kernel braucht etwa {0}.</translation>
    </message>
    <message>
        <source>Excess traffic that the code predicts</source>
        <translation>Vom Code vorhergesagter überschüssiger Verkehr</translation>
    </message>
    <message>
        <source>Extends the low bits of a value to 32.</source>
        <translation>Erweitert die unteren Bits eines Werts auf 32.</translation>
    </message>
    <message>
        <source>Finds the highest bit that is set.</source>
        <translation>Findet das höchste gesetzte Bit.</translation>
    </message>
    <message>
        <source>Finds the threads of the warp that hold the same value.</source>
        <translation>Findet die Threads des Warps mit demselben Wert.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From DRAM</source>
        <translation>Aus dem DRAM</translation>
    </message>
    <message>
        <source>From the code alone, depending on alignment: {0}.</source>
        <translation>Allein aus dem Code, je nach Ausrichtung: {0}.</translation>
    </message>
    <message>
        <source>From the code alone: {0}.</source>
        <translation>Allein aus dem Code: {0}.</translation>
    </message>
    <message>
        <source>From this imbalance of L2, atomics count as colliding (%)</source>
        <translation>Ab dieser Ungleichheit im L2 gelten Atomics als kollidierend (%)</translation>
    </message>
    <message>
        <source>From this utilization, a unit is busy; with none busy, a kernel is latency bound (%)</source>
        <translation>Ab dieser Auslastung ist eine Einheit beschäftigt; ist es keine, ist ein Kernel latenzbegrenzt (%)</translation>
    </message>
    <message>
        <source>From this utilization, an L2 slice&apos;s atomic unit is busy (%)</source>
        <translation>Ab dieser Auslastung ist die Atomic-Einheit eines L2-Slices beschäftigt (%)</translation>
    </message>
    <message>
        <source>Gathers a predicate from all threads of the warp.</source>
        <translation>Sammelt ein Prädikat von allen Threads des Warps.</translation>
    </message>
    <message>
        <source>Give each program a larger block, with the same number of warps.</source>
        <translation>Geben Sie jedem Programm einen größeren Block, bei gleicher Zahl von Warps.</translation>
    </message>
    <message>
        <source>Give each thread 16 bytes or more, by a larger block or fewer warps. Triton widens a load only if it knows that sizes and strides are multiples of 16.</source>
        <translation>Geben Sie jedem Thread 16 Bytes oder mehr, durch einen größeren Block oder weniger Warps. Triton verbreitert einen Ladebefehl nur, wenn es weiß, dass Größen und Schrittweiten Vielfache von 16 sind.</translation>
    </message>
    <message>
        <source>Gives registers to other warps, or takes them.</source>
        <translation>Gibt Register an andere Warps ab oder nimmt sie.</translation>
    </message>
    <message>
        <source>Global loads in the hot loop</source>
        <translation>Globale Ladebefehle in der heißen Schleife</translation>
    </message>
    <message>
        <source>Global stores are not coalesced</source>
        <translation>Globale Schreibzugriffe ohne Coalescing</translation>
    </message>
    <message>
        <source>Goes through the scalar cache.</source>
        <translation>Geht durch den Skalar-Cache.</translation>
    </message>
    <message>
        <source>Has an mbarrier signalled when the asynchronous copies so far are done.</source>
        <translation>Lässt eine mbarrier benachrichtigen, sobald die bisherigen asynchronen Kopien fertig sind.</translation>
    </message>
    <message>
        <source>Has an mbarrier signalled when the matrix products so far are done.</source>
        <translation>Lässt eine mbarrier benachrichtigen, sobald die bisherigen Matrixprodukte fertig sind.</translation>
    </message>
    <message>
        <source>Host-trap samples have no stall reasons, and can be two instructions off.</source>
        <translation>Host-Trap-Samples haben keine Stall-Gründe und können um zwei Befehle danebenliegen.</translation>
    </message>
    <message>
        <source>Hot loop</source>
        <translation>Heiße Schleife</translation>
    </message>
    <message>
        <source>Idle for uneven work</source>
        <translation>Leerlauf durch ungleiche Arbeit</translation>
    </message>
    <message>
        <source>Idles until an earlier instruction has its result.</source>
        <translation>Wartet untätig, bis ein früherer Befehl sein Ergebnis hat.</translation>
    </message>
    <message>
        <source>Imbalance needs the counters of the single L2 channels, or a thread trace for the CUs.</source>
        <translation>Das Ungleichgewicht braucht die Zähler der einzelnen L2-Kanäle, oder einen Thread-Trace für die CUs.</translation>
    </message>
    <message>
        <source>In a debug build, this may come from the missing optimization alone.</source>
        <translation>In einem Debug-Build kann das allein von der fehlenden Optimierung kommen.</translation>
    </message>
    <message>
        <source>In a thread trace, each stall cycle counts as a sample.</source>
        <translation>In einem Thread-Trace zählt jeder Stall-Zyklus als ein Sample.</translation>
    </message>
    <message>
        <source>In {0} of these launches: {1}</source>
        <translation>In {0} dieser Starts: {1}</translation>
    </message>
    <message>
        <source>Indexed constants (IDC)</source>
        <translation>Indizierte Konstanten (IDC)</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Instructions of divisions</source>
        <translation>Befehle von Divisionen</translation>
    </message>
    <message>
        <source>Instructions of one kind count from this share of the time (%)</source>
        <translation>Ab diesem Zeitanteil zählen Befehle einer Art (%)</translation>
    </message>
    <message>
        <source>Instructions of one kind shape the kernel from this share of the time (%)</source>
        <translation>Ab diesem Zeitanteil prägen Befehle einer Art den Kernel (%)</translation>
    </message>
    <message>
        <source>Instructions of the reduction</source>
        <translation>Befehle der Reduktion</translation>
    </message>
    <message>
        <source>Instructions that Stallscope does not know: {0}. They are shown as they are, and no wait is traced to them.</source>
        <translation>Befehle, die Stallscope nicht kennt: {0}. Sie werden roh gezeigt, und kein Warten wird auf sie zurückgeführt.</translation>
    </message>
    <message>
        <source>It all comes from {0}.</source>
        <translation>Alles davon kommt von {0}.</translation>
    </message>
    <message>
        <source>It gains little if each thread first sums up many elements.</source>
        <translation>Es bringt wenig, wenn jeder Thread vorher viele Elemente aufsummiert.</translation>
    </message>
    <message>
        <source>It gains nothing where the second pass hits L1.</source>
        <translation>Es bringt nichts, wo der zweite Durchlauf L1 trifft.</translation>
    </message>
    <message>
        <source>It leaves another unit ({0}) with the same work, and that is already {1} busy.</source>
        <translation>Einer anderen Einheit ({0}) bleibt dieselbe Arbeit, und sie ist schon zu {1} ausgelastet.</translation>
    </message>
    <message>
        <source>It takes a change inside code that a library or compiler wrote.</source>
        <translation>Das verlangt eine Änderung in Code, den eine Bibliothek oder ein Compiler geschrieben hat.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Jumps to a computed address, as a switch does.</source>
        <translation>Springt an eine berechnete Adresse, wie ein switch.</translation>
    </message>
    <message>
        <source>Jumps to another instruction.</source>
        <translation>Springt zu einem anderen Befehl.</translation>
    </message>
    <message>
        <source>Keep the values of the first pass in registers or shared memory, or merge the passes, as an online softmax does.</source>
        <translation>Behalten Sie die Werte des ersten Durchlaufs in Registern oder im Shared Memory, oder legen Sie die Durchläufe zusammen wie ein Online-Softmax.</translation>
    </message>
    <message>
        <source>Kernels that hand their work to TMA or wgmma leave warps waiting and slots empty on purpose.</source>
        <translation>Kernel, die ihre Arbeit an TMA oder wgmma abgeben, lassen absichtlich Warps warten und Plätze leer.</translation>
    </message>
    <message>
        <source>L1 Cache Hit Rate</source>
        <translation>L1-Trefferquote</translation>
    </message>
    <message>
        <source>Launch {0}: {1}</source>
        <translation>Start {0}: {1}</translation>
    </message>
    <message>
        <source>Leaves the threads that are to meet again, as break does.</source>
        <translation>Verlässt die Threads, die wieder zusammenkommen sollen, wie ein break.</translation>
    </message>
    <message>
        <source>Let Triton pipeline the loop: set num_stages to 3 or more.</source>
        <translation>Lassen Sie Triton die Schleife als Pipeline ausführen: Setzen Sie num_stages auf 3 oder mehr.</translation>
    </message>
    <message>
        <source>Lets the kernels that depend on this one start.</source>
        <translation>Lässt die Kernel starten, die von diesem abhängen.</translation>
    </message>
    <message>
        <source>Lets the other threads of the warp run.</source>
        <translation>Lässt die anderen Threads des Warps laufen.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Load from {0}</source>
        <translation>Laden aus {0}</translation>
    </message>
    <message>
        <source>Load instructions of 32 bits or fewer</source>
        <translation>Ladebefehle mit höchstens 32 Bit</translation>
    </message>
    <message>
        <source>Load instructions that fill shared memory</source>
        <translation>Ladebefehle, die Shared Memory füllen</translation>
    </message>
    <message>
        <source>Loads from LDS.</source>
        <translation>Lädt aus dem LDS.</translation>
    </message>
    <message>
        <source>Loads from constant memory, such as an argument of the kernel.</source>
        <translation>Lädt aus dem Konstantenspeicher, etwa ein Argument des Kernels.</translation>
    </message>
    <message>
        <source>Loads from global memory.</source>
        <translation>Lädt aus dem globalen Speicher.</translation>
    </message>
    <message>
        <source>Loads from local memory: a spilled register, or a thread&apos;s own array.</source>
        <translation>Lädt aus dem lokalen Speicher: ein ausgelagertes Register oder ein eigenes Array des Threads.</translation>
    </message>
    <message>
        <source>Loads from scratch: a spilled register, or a thread&apos;s own array.</source>
        <translation>Lädt aus dem Scratch: ein ausgelagertes Register oder ein eigenes Array des Threads.</translation>
    </message>
    <message>
        <source>Loads from shared memory.</source>
        <translation>Lädt aus dem Shared Memory.</translation>
    </message>
    <message>
        <source>Loads from tensor memory.</source>
        <translation>Lädt aus dem Tensorspeicher.</translation>
    </message>
    <message>
        <source>Loads in flight</source>
        <translation>Gleichzeitig laufende Ladebefehle</translation>
    </message>
    <message>
        <source>Loads matrix fragments from shared memory (ldmatrix).</source>
        <translation>Lädt Matrixfragmente aus dem Shared Memory (ldmatrix).</translation>
    </message>
    <message>
        <source>Loads of a second pass</source>
        <translation>Ladebefehle eines zweiten Durchlaufs</translation>
    </message>
    <message>
        <source>Loads one value for the whole wave, such as an argument of the kernel.</source>
        <translation>Lädt einen Wert für die ganze Wave, etwa ein Argument des Kernels.</translation>
    </message>
    <message>
        <source>Loads that fill shared memory</source>
        <translation>Laden ins Shared Memory</translation>
    </message>
    <message>
        <source>Loads through a pointer whose kind of memory the compiler did not know.</source>
        <translation>Lädt über einen Zeiger, dessen Speicherart der Compiler nicht kannte.</translation>
    </message>
    <message>
        <source>Local accesses in the hot loop</source>
        <translation>Lokale Zugriffe in der heißen Schleife</translation>
    </message>
    <message>
        <source>Local memory instructions</source>
        <translation>Befehle für lokalen Speicher</translation>
    </message>
    <message>
        <source>Look first at {0}.</source>
        <translation>Sehen Sie zuerst bei {0} nach.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop {0}</source>
        <translation>Schleife {0}</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Makes a mask of neighbouring bits.</source>
        <translation>Bildet eine Maske benachbarter Bits.</translation>
    </message>
    <message>
        <source>Many elements go to the same index. Sort them by index, and use a segmented reduction in place of the scatter.</source>
        <translation>Viele Elemente gehen an denselben Index. Sortieren Sie sie nach Index, und verwenden Sie eine segmentierte Reduktion statt des Scatters.</translation>
    </message>
    <message>
        <source>Marks where threads that are about to part will meet again.</source>
        <translation>Markiert, wo Threads, die sich gleich trennen, wieder zusammenkommen.</translation>
    </message>
    <message>
        <source>Matrix FP32</source>
        <translation>Matrix FP32</translation>
    </message>
    <message>
        <source>Matrix FP64</source>
        <translation>Matrix FP64</translation>
    </message>
    <message>
        <source>Matrix FP8</source>
        <translation>Matrix FP8</translation>
    </message>
    <message>
        <source>Matrix INT8</source>
        <translation>Matrix INT8</translation>
    </message>
    <message>
        <source>Moves values between the threads of the wave.</source>
        <translation>Bewegt Werte zwischen den Threads der Wave.</translation>
    </message>
    <message>
        <source>Multiplies floating-point numbers.</source>
        <translation>Multipliziert Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Multiplies two floating-point numbers and adds a third.</source>
        <translation>Multipliziert zwei Gleitkommazahlen und addiert eine dritte.</translation>
    </message>
    <message>
        <source>Multiplies two integers and adds a third.</source>
        <translation>Multipliziert zwei Ganzzahlen und addiert eine dritte.</translation>
    </message>
    <message>
        <source>Multiplies two small matrices on a matrix core, and adds a third.</source>
        <translation>Multipliziert zwei kleine Matrizen auf einem Matrixkern und addiert eine dritte.</translation>
    </message>
    <message>
        <source>Multiplies two small matrices on a tensor core, and adds a third.</source>
        <translation>Multipliziert zwei kleine Matrizen auf einem Tensorkern und addiert eine dritte.</translation>
    </message>
    <message>
        <source>Multiply by a reciprocal that is computed once, and pass integer divisors as tl.constexpr.</source>
        <translation>Multiplizieren Sie mit einem einmal berechneten Kehrwert, und übergeben Sie ganzzahlige Teiler als tl.constexpr.</translation>
    </message>
    <message>
        <source>No copy is in flight while a tile is multiplied.</source>
        <translation>Während eine Kachel multipliziert wird, läuft keine Kopie.</translation>
    </message>
    <message>
        <source>No unit loses much time to uneven work</source>
        <translation>Keine Einheit verliert viel Zeit durch ungleiche Last</translation>
    </message>
    <message>
        <source>No wave of this kernel ran on the traced CU. Choose another with --att-target-cu, or launch more workgroups.</source>
        <translation>Keine Wave dieses Kernels lief auf der aufgezeichneten CU. Wählen Sie mit --att-target-cu eine andere, oder starten Sie mehr Workgroups.</translation>
    </message>
    <message>
        <source>Notes the address to return to.</source>
        <translation>Merkt sich die Rücksprungadresse.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Only some units were collected. One of the others may be busier.</source>
        <translation>Nur einige Einheiten wurden erfasst. Eine der anderen kann stärker ausgelastet sein.</translation>
    </message>
    <message>
        <source>Orders ordinary and asynchronous accesses.</source>
        <translation>Ordnet gewöhnliche und asynchrone Zugriffe.</translation>
    </message>
    <message>
        <source>PC samples hold only the instructions that were sampled, so there are no loops, and s_waitcnt cannot be traced to its loads. A thread trace has both.</source>
        <translation>PC-Samples enthalten nur die getroffenen Befehle; es gibt daher keine Schleifen, und s_waitcnt lässt sich nicht auf seine Ladebefehle zurückführen. Ein Thread-Trace bietet beides.</translation>
    </message>
    <message>
        <source>Pass 32-bit data where the precision allows. Arrays from NumPy are 64-bit unless you ask otherwise.</source>
        <translation>Übergeben Sie 32-Bit-Daten, wo die Genauigkeit es erlaubt. Arrays aus NumPy haben 64 Bit, wenn Sie nichts anderes verlangen.</translation>
    </message>
    <message>
        <source>Pass larger batches, whose rows or sequences are of similar length.</source>
        <translation>Übergeben Sie größere Batches mit ähnlich langen Zeilen oder Sequenzen.</translation>
    </message>
    <message>
        <source>Pass sizes and strides as tl.constexpr, and drop the masks of blocks that are known to be full.</source>
        <translation>Übergeben Sie Größen und Schrittweiten als tl.constexpr, und lassen Sie die Masken bei sicher vollen Blöcken weg.</translation>
    </message>
    <message>
        <source>Pass tensors that are contiguous along the dimension that the operation runs over, with rows that are a multiple of 16 bytes. Transpose or copy once, outside the hot path.</source>
        <translation>Übergeben Sie Tensoren, die entlang der Dimension der Operation zusammenhängen, mit Zeilen, die ein Vielfaches von 16 Bytes sind. Transponieren oder kopieren Sie einmal, außerhalb des heißen Pfads.</translation>
    </message>
    <message>
        <source>Picks four of the eight bytes of two registers.</source>
        <translation>Wählt vier der acht Bytes zweier Register.</translation>
    </message>
    <message>
        <source>Picks one of two values by a predicate.</source>
        <translation>Wählt nach einem Prädikat einen von zwei Werten.</translation>
    </message>
    <message>
        <source>Picks one thread of the warp.</source>
        <translation>Wählt einen Thread des Warps.</translation>
    </message>
    <message>
        <source>Pipe that FP64, FP16 and tensor cores share</source>
        <translation>Gemeinsame Pipeline von FP64, FP16 und Tensorkernen</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>Pipeline-Stufen</translation>
    </message>
    <message>
        <source>Prefetches, writes back or discards cached data.</source>
        <translation>Lädt Daten vorab in den Cache, schreibt sie zurück oder verwirft sie.</translation>
    </message>
    <message>
        <source>Reads a clock, or clears registers.</source>
        <translation>Liest eine Uhr oder löscht Register.</translation>
    </message>
    <message>
        <source>Reads a register of another thread of the warp.</source>
        <translation>Liest ein Register eines anderen Threads des Warps.</translation>
    </message>
    <message>
        <source>Reads a special register, such as the thread&apos;s index.</source>
        <translation>Liest ein Spezialregister, etwa den Index des Threads.</translation>
    </message>
    <message>
        <source>Reads from a surface.</source>
        <translation>Liest aus einer Surface.</translation>
    </message>
    <message>
        <source>Reads from a texture.</source>
        <translation>Liest aus einer Textur.</translation>
    </message>
    <message>
        <source>Reads what a barrier counted.</source>
        <translation>Liest, was eine Barriere gezählt hat.</translation>
    </message>
    <message>
        <source>Reduces a value over the warp.</source>
        <translation>Reduziert einen Wert über den Warp.</translation>
    </message>
    <message>
        <source>Reduction in shared memory</source>
        <translation>Reduktion im Shared Memory</translation>
    </message>
    <message>
        <source>Results that a thread adds up</source>
        <translation>Ergebnisse, die ein Thread aufsummiert</translation>
    </message>
    <message>
        <source>Returns to the caller.</source>
        <translation>Kehrt zum Aufrufer zurück.</translation>
    </message>
    <message>
        <source>Reverses the order of the bits.</source>
        <translation>Kehrt die Reihenfolge der Bits um.</translation>
    </message>
    <message>
        <source>Rounds a floating-point number to a whole one.</source>
        <translation>Rundet eine Gleitkommazahl auf eine ganze.</translation>
    </message>
    <message>
        <source>Rounds of workgroups</source>
        <translation>Runden von Workgroups</translation>
    </message>
    <message>
        <source>Saves or restores which threads are to meet again.</source>
        <translation>Sichert, welche Threads wieder zusammenkommen sollen, oder stellt es wieder her.</translation>
    </message>
    <message>
        <source>Saves predicates as bits of a register.</source>
        <translation>Sichert Prädikate als Bits eines Registers.</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>Sets predicates from bits of a register.</source>
        <translation>Setzt Prädikate aus den Bits eines Registers.</translation>
    </message>
    <message>
        <source>Sets up or ends an mbarrier.</source>
        <translation>Richtet eine mbarrier ein oder beendet sie.</translation>
    </message>
    <message>
        <source>Several threads or iterations load the same addresses.</source>
        <translation>Mehrere Threads oder Iterationen laden dieselben Adressen.</translation>
    </message>
    <message>
        <source>Shader engines in the trace: {0}, with {1} CUs that ran waves. The rest of the chip was not measured.</source>
        <translation>Shader-Engines im Trace: {0}, mit {1} CUs, auf denen Waves liefen. Der Rest des Chips wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Shared loads in the hot loop</source>
        <translation>Shared-Ladebefehle in der heißen Schleife</translation>
    </message>
    <message>
        <source>Shifts an integer and adds another, mostly to form an address.</source>
        <translation>Verschiebt eine Ganzzahl und addiert eine andere, meist für eine Adresse.</translation>
    </message>
    <message>
        <source>Shifts bits left or right.</source>
        <translation>Verschiebt Bits nach links oder rechts.</translation>
    </message>
    <message>
        <source>Shorten it with wide, contiguous accesses, and use a longer main loop for each tile where you can.</source>
        <translation>Verkürzen Sie ihn mit breiten, zusammenhängenden Zugriffen, und nutzen Sie wo möglich eine längere Hauptschleife je Kachel.</translation>
    </message>
    <message>
        <source>Sleeps for a while.</source>
        <translation>Schläft eine Weile.</translation>
    </message>
    <message>
        <source>So expect about {0}%.</source>
        <translation>Erwarten Sie also etwa {0} %.</translation>
    </message>
    <message>
        <source>Some counters add up to more than their own total, as happens when the profiler&apos;s passes differ. Differences that would be negative count as 0.</source>
        <translation>Einige Zähler ergeben zusammen mehr als ihre eigene Summe, was vorkommt, wenn sich die Durchläufe des Profilers unterscheiden. Differenzen, die negativ wären, zählen als 0.</translation>
    </message>
    <message>
        <source>Sorting pays only if the order is used many times.</source>
        <translation>Sortieren lohnt nur, wenn die Reihenfolge oft genutzt wird.</translation>
    </message>
    <message>
        <source>Split the call into pieces whose inputs fit L2, or use a smaller type.</source>
        <translation>Teilen Sie den Aufruf in Stücke, deren Eingaben in L2 passen, oder nehmen Sie einen kleineren Typ.</translation>
    </message>
    <message>
        <source>Stall cycles</source>
        <translation>Stall-Zyklen</translation>
    </message>
    <message>
        <source>Starts a bulk copy from global to shared memory (TMA).</source>
        <translation>Startet eine Blockkopie vom globalen Speicher ins Shared Memory (TMA).</translation>
    </message>
    <message>
        <source>Starts a bulk copy from shared to global memory (TMA).</source>
        <translation>Startet eine Blockkopie vom Shared Memory in den globalen Speicher (TMA).</translation>
    </message>
    <message>
        <source>Starts a copy from global to shared memory (cp.async).</source>
        <translation>Startet eine Kopie vom globalen Speicher ins Shared Memory (cp.async).</translation>
    </message>
    <message>
        <source>Starts a large matrix product on the tensor cores (wgmma).</source>
        <translation>Startet ein großes Matrixprodukt auf den Tensorkernen (wgmma).</translation>
    </message>
    <message>
        <source>Starts a large matrix product whose result stays in tensor memory (tcgen05).</source>
        <translation>Startet ein großes Matrixprodukt, dessen Ergebnis im Tensorspeicher bleibt (tcgen05).</translation>
    </message>
    <message>
        <source>Stops the kernel with an error.</source>
        <translation>Bricht den Kernel mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>Store to {0}</source>
        <translation>Speichern in {0}</translation>
    </message>
    <message>
        <source>Stores matrix fragments to shared memory (stmatrix).</source>
        <translation>Speichert Matrixfragmente im Shared Memory (stmatrix).</translation>
    </message>
    <message>
        <source>Stores through a pointer whose kind of memory the compiler did not know.</source>
        <translation>Speichert über einen Zeiger, dessen Speicherart der Compiler nicht kannte.</translation>
    </message>
    <message>
        <source>Stores to LDS.</source>
        <translation>Speichert ins LDS.</translation>
    </message>
    <message>
        <source>Stores to global memory.</source>
        <translation>Speichert im globalen Speicher.</translation>
    </message>
    <message>
        <source>Stores to local memory: a spilled register, or a thread&apos;s own array.</source>
        <translation>Speichert im lokalen Speicher: ein ausgelagertes Register oder ein eigenes Array des Threads.</translation>
    </message>
    <message>
        <source>Stores to scratch: a spilled register, or a thread&apos;s own array.</source>
        <translation>Speichert in den Scratch: ein ausgelagertes Register oder ein eigenes Array des Threads.</translation>
    </message>
    <message>
        <source>Stores to shared memory.</source>
        <translation>Speichert im Shared Memory.</translation>
    </message>
    <message>
        <source>Stores to tensor memory.</source>
        <translation>Speichert im Tensorspeicher.</translation>
    </message>
    <message>
        <source>Stores to the shared memory of another block of the cluster.</source>
        <translation>Speichert im Shared Memory eines anderen Blocks des Clusters.</translation>
    </message>
    <message>
        <source>Such a change typically saves {0} of that.</source>
        <translation>Eine solche Änderung spart typischerweise {0} davon.</translation>
    </message>
    <message>
        <source>Switches off the threads that skip a branch, and saves which were on.</source>
        <translation>Schaltet die Threads ab, die einen Zweig überspringen, und merkt sich, welche an waren.</translation>
    </message>
    <message>
        <source>Takes the absolute value of an integer.</source>
        <translation>Bildet den Betrag einer Ganzzahl.</translation>
    </message>
    <message>
        <source>Takes the smaller or the larger of its values.</source>
        <translation>Nimmt den kleineren oder größeren seiner Werte.</translation>
    </message>
    <message>
        <source>Tells the cluster that this warp has arrived.</source>
        <translation>Meldet dem Cluster, dass dieser Warp angekommen ist.</translation>
    </message>
    <message>
        <source>Tells the tensor cores that the registers of the next wgmma are ready.</source>
        <translation>Meldet den Tensorkernen, dass die Register des nächsten wgmma bereit sind.</translation>
    </message>
    <message>
        <source>Tensor FP4</source>
        <translation>Tensor FP4</translation>
    </message>
    <message>
        <source>Tensor FP64</source>
        <translation>Tensor FP64</translation>
    </message>
    <message>
        <source>Tensor FP8</source>
        <translation>Tensor FP8</translation>
    </message>
    <message>
        <source>Tensor INT8</source>
        <translation>Tensor INT8</translation>
    </message>
    <message>
        <source>Tensor TF32</source>
        <translation>Tensor TF32</translation>
    </message>
    <message>
        <source>The address depends on a value that each thread loaded.</source>
        <translation>Die Adresse hängt von einem Wert ab, den jeder Thread geladen hat.</translation>
    </message>
    <message>
        <source>The architecture {0} is not supported, and its counters may mean something else than on other chips. Only times, sizes, raw counters and the profiler&apos;s own derived counters are shown.</source>
        <translation>Die Architektur {0} wird nicht unterstützt, und ihre Zähler können etwas anderes bedeuten als auf anderen Chips. Gezeigt werden nur Zeiten, Größen, rohe Zähler und die abgeleiteten Zähler des Profilers.</translation>
    </message>
    <message>
        <source>The atomics are already in shared memory. Give each warp its own copy of the counters, or combine equal keys within the warp first.</source>
        <translation>Die Atomics liegen schon im Shared Memory. Geben Sie jedem Warp eine eigene Kopie der Zähler, oder fassen Sie gleiche Schlüssel erst im Warp zusammen.</translation>
    </message>
    <message>
        <source>The average one waits for the busiest for {0} of the time.</source>
        <translation>Im Mittel warten sie {0} der Zeit auf die am stärksten belastete.</translation>
    </message>
    <message>
        <source>The balance of this launch is unknown</source>
        <translation>Die Lastverteilung dieses Starts ist unbekannt</translation>
    </message>
    <message>
        <source>The block does not fit the registers. Make it smaller, or spread it over more warps.</source>
        <translation>Der Block passt nicht in die Register. Verkleinern Sie ihn, oder verteilen Sie ihn auf mehr Warps.</translation>
    </message>
    <message>
        <source>The block is only {kernel.block_x} wide along x, so a warp spans several rows. Make it 32 wide.</source>
        <translation>Der Block ist entlang x nur {kernel.block_x} breit, sodass ein Warp mehrere Zeilen überspannt. Machen Sie ihn 32 breit.</translation>
    </message>
    <message>
        <source>The call is too small for this GPU. Batch several into one, or run them on several streams or in a graph.</source>
        <translation>Der Aufruf ist zu klein für diese GPU. Bündeln Sie mehrere zu einem, oder führen Sie sie auf mehreren Streams oder in einem Graphen aus.</translation>
    </message>
    <message>
        <source>The code has too many branches for its loops to be found.</source>
        <translation>Der Code hat zu viele Sprünge, um seine Schleifen zu finden.</translation>
    </message>
    <message>
        <source>The code that these samples waited for is not in the report, or could not be read.</source>
        <translation>Der Code, auf den diese Samples warteten, fehlt im Bericht oder war nicht lesbar.</translation>
    </message>
    <message>
        <source>The counters of cycles and waves are 0, so collection failed. Profile again while nothing else uses the GPU or its counters.</source>
        <translation>Die Zähler für Zyklen und Waves sind 0, die Erfassung ist also fehlgeschlagen. Profilieren Sie erneut, während nichts anderes die GPU oder ihre Zähler nutzt.</translation>
    </message>
    <message>
        <source>The counters that would bear it out were not collected.</source>
        <translation>Die Zähler, die das belegen würden, wurden nicht erfasst.</translation>
    </message>
    <message>
        <source>The decoded instructions do not add up to the report&apos;s counts of {0}. No wait is traced to those that may be misread.</source>
        <translation>Die dekodierten Befehle ergeben nicht die Zählungen des Berichts für {0}. Auf möglicherweise falsch gelesene wird kein Warten zurückgeführt.</translation>
    </message>
    <message>
        <source>The file has both PC samples and counters, and only the samples were read. For the counters, profile with --output-format csv too.</source>
        <translation>Die Datei enthält PC-Samples und Zähler; gelesen wurden nur die Samples. Für die Zähler profilieren Sie zusätzlich mit --output-format csv.</translation>
    </message>
    <message>
        <source>The grid is too small: it does not fill the GPU even once.</source>
        <translation>Das Grid ist zu klein: Es füllt die GPU nicht ein einziges Mal.</translation>
    </message>
    <message>
        <source>The hardware names no reason.</source>
        <translation>Die Hardware nennt keinen Grund.</translation>
    </message>
    <message>
        <source>The hot loop already works on many independent results.</source>
        <translation>Die heiße Schleife arbeitet schon an vielen unabhängigen Ergebnissen.</translation>
    </message>
    <message>
        <source>The hot loop has {loop.global_loads} global loads for {loop.arithmetic} floating-point operations.</source>
        <translation>Die heiße Schleife hat {loop.global_loads} globale Ladebefehle auf {loop.arithmetic} Gleitkommaoperationen.</translation>
    </message>
    <message>
        <source>The hot loop has {loop.shared_loads} of them for {loop.arithmetic} floating-point operations.</source>
        <translation>Die heiße Schleife hat {loop.shared_loads} davon auf {loop.arithmetic} Gleitkommaoperationen.</translation>
    </message>
    <message>
        <source>The instruction needs the result of one that is still running.</source>
        <translation>Der Befehl braucht das Ergebnis eines Befehls, der noch läuft.</translation>
    </message>
    <message>
        <source>The instructions and their waits are those of launch {0}, which was traced.</source>
        <translation>Die Befehle und ihre Wartezeiten sind die von Start {0}, der aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>The kernel reads {dram_read_bytes} from DRAM, more than the device holds, so it fetches the same data many times.</source>
        <translation>Der Kernel liest {dram_read_bytes} aus dem DRAM, mehr als das Gerät fasst; er holt also dieselben Daten viele Male.</translation>
    </message>
    <message>
        <source>The kernel requests each byte {reuse} and reads far more than it writes, so blocks probably fetch the same data in turn.</source>
        <translation>Der Kernel fordert jedes Byte {reuse} an und liest weit mehr, als er schreibt; wahrscheinlich holen also Blöcke nacheinander dieselben Daten.</translation>
    </message>
    <message>
        <source>The kernel uses LDS, but the profiler gives its size as 0, as it does for dynamic LDS. The size, and the occupancy that follows from it, are not collected.</source>
        <translation>Der Kernel nutzt LDS, doch der Profiler gibt dessen Größe mit 0 an, wie bei dynamischem LDS. Die Größe und die daraus folgende Belegung sind nicht erfasst.</translation>
    </message>
    <message>
        <source>The kernel was compiled with -G, which turns optimization off. It can run many times slower and stall for other reasons, so only findings that hold in any build are shown, without gains.</source>
        <translation>Der Kernel wurde mit -G übersetzt, was die Optimierung abschaltet. Er kann vielfach langsamer laufen und aus anderen Gründen warten; daher erscheinen nur Befunde, die in jedem Build gelten, ohne Gewinn.</translation>
    </message>
    <message>
        <source>The launch or module at {0} exceeds the limit of {1} MiB. It and what follows were not read.</source>
        <translation>Der Start oder das Modul bei {0} überschreitet die Grenze von {1} MiB. Dies und alles Folgende wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The loads are coalesced but narrow.</source>
        <translation>Die Ladebefehle sind zusammengefasst, aber schmal.</translation>
    </message>
    <message>
        <source>The machine code is for sm_{0}. Stallscope reads that of sm_70 to sm_120, so it shows offsets only.</source>
        <translation>Der Maschinencode ist für sm_{0}. Stallscope liest den von sm_70 bis sm_120 und zeigt daher nur Offsets.</translation>
    </message>
    <message>
        <source>The measured cycles of an average vector memory instruction. Each level below is the mean of only those requests that reach it, and includes the levels behind it, so the levels do not add up.</source>
        <translation>Die gemessenen Zyklen eines durchschnittlichen Vektor-Speicherbefehls. Jede Ebene darunter ist das Mittel nur der Anfragen, die sie erreichen, und enthält die Ebenen dahinter; die Ebenen addieren sich also nicht.</translation>
    </message>
    <message>
        <source>The modifiers of some instructions differ from those that the report counted, and may be misread.</source>
        <translation>Die Modifikatoren einiger Befehle weichen von den im Bericht gezählten ab und sind womöglich falsch gelesen.</translation>
    </message>
    <message>
        <source>The next instruction has not been fetched yet.</source>
        <translation>Der nächste Befehl wurde noch nicht geholt.</translation>
    </message>
    <message>
        <source>The pipeline has {loop.stages} stages.</source>
        <translation>Die Pipeline hat {loop.stages} Stufen.</translation>
    </message>
    <message>
        <source>The samples are those of all dispatches of this kernel together.</source>
        <translation>Die Samples sind die aller Dispatches dieses Kernels zusammen.</translation>
    </message>
    <message>
        <source>The share of cycles in which the vector ALUs started an instruction.</source>
        <translation>Der Anteil der Zyklen, in denen die Vektor-ALUs einen Befehl begannen.</translation>
    </message>
    <message>
        <source>The share of requests that the GL1 cache served.</source>
        <translation>Der Anteil der Anfragen, die der GL1-Cache bediente.</translation>
    </message>
    <message>
        <source>The share of requests that the L2 cache served.</source>
        <translation>Der Anteil der Anfragen, die der L2-Cache bediente.</translation>
    </message>
    <message>
        <source>The share of wave slots that were in use, on average.</source>
        <translation>Der Anteil der Wave-Plätze, die im Mittel belegt waren.</translation>
    </message>
    <message>
        <source>The slow warps spend most on {0}</source>
        <translation>Die langsamen Warps brauchen am längsten für {0}</translation>
    </message>
    <message>
        <source>The slow waves spend most on {0}</source>
        <translation>Die langsamen Waves verbringen die meiste Zeit bei {0}</translation>
    </message>
    <message>
        <source>The sum rounds differently.</source>
        <translation>Die Summe rundet anders.</translation>
    </message>
    <message>
        <source>The tiles are small</source>
        <translation>Die Kacheln sind klein</translation>
    </message>
    <message>
        <source>The time from the start of the dispatch to its end.</source>
        <translation>Die Zeit vom Beginn des Dispatches bis zu seinem Ende.</translation>
    </message>
    <message>
        <source>The time of an empty kernel, which no change can remove (ns)</source>
        <translation>Die Zeit eines leeren Kernels, die keine Änderung beseitigt (ns)</translation>
    </message>
    <message>
        <source>The utilization that a good kernel reaches on its busiest unit (%)</source>
        <translation>Die Auslastung, die ein guter Kernel auf seiner am stärksten belasteten Einheit erreicht (%)</translation>
    </message>
    <message>
        <source>The values in flight take registers, which can lower occupancy.</source>
        <translation>Die ausstehenden Werte belegen Register, was die Belegung senken kann.</translation>
    </message>
    <message>
        <source>The wave has put itself to sleep, mostly while it polls a flag.</source>
        <translation>Die Wave hat sich schlafen gelegt, meist während sie ein Flag abfragt.</translation>
    </message>
    <message>
        <source>The wave needs the result of a load, or must see its stores done. Below are the accesses that it waits for.</source>
        <translation>Die Wave braucht das Ergebnis eines Ladebefehls oder muss ihre Speicherbefehle abgeschlossen sehen. Darunter stehen die Zugriffe, auf die sie wartet.</translation>
    </message>
    <message>
        <source>The wave waits for the other waves of its workgroup.</source>
        <translation>Die Wave wartet auf die anderen Waves ihrer Workgroup.</translation>
    </message>
    <message>
        <source>The width of the range around a gain of 50% (points)</source>
        <translation>Die Breite der Spanne um einen Gewinn von 50 % (Punkte)</translation>
    </message>
    <message>
        <source>There are only {kernel.samples} samples, so the shares of reasons and lines are uncertain.</source>
        <translation>Es gibt nur {kernel.samples} Samples; die Anteile der Gründe und Zeilen sind daher unsicher.</translation>
    </message>
    <message>
        <source>These are the {0} hottest.</source>
        <translation>Dies sind die {0} heißesten.</translation>
    </message>
    <message>
        <source>These samples name no kernel, so all are shown together. Profile with --kernel-trace too, and keep its file beside them.</source>
        <translation>Diese Samples nennen keinen Kernel und werden daher zusammen gezeigt. Profilieren Sie zusätzlich mit --kernel-trace, und lassen Sie dessen Datei daneben liegen.</translation>
    </message>
    <message>
        <source>This comes from the code alone: the report did not measure it.</source>
        <translation>Das folgt allein aus dem Code: Der Bericht hat es nicht gemessen.</translation>
    </message>
    <message>
        <source>This input holds no machine code. An .ncu-rep report does, as do a .cubin file and a source page that was exported with its instructions.</source>
        <translation>Diese Eingabe enthält keinen Maschinencode. Ein .ncu-rep-Bericht enthält ihn, ebenso eine .cubin-Datei und eine mit Befehlen exportierte Source-Seite.</translation>
    </message>
    <message>
        <source>This is a range, not a kernel: its figures cover all the kernels in it, and the gaps between them.</source>
        <translation>Dies ist ein Bereich, kein Kernel: Seine Zahlen umfassen alle Kernel darin und die Lücken dazwischen.</translation>
    </message>
    <message>
        <source>This is a summary: each launch shown is the average over all launches of its kernel, and counts as often as the kernel ran.</source>
        <translation>Dies ist eine Zusammenfassung: Jeder gezeigte Start ist das Mittel aller Starts seines Kernels und zählt so oft, wie der Kernel lief.</translation>
    </message>
    <message>
        <source>This version of the profiler wrote half of each kernel&apos;s register count on {0}. The counts were doubled.</source>
        <translation>Diese Version des Profilers schrieb auf {0} nur die halbe Registerzahl jedes Kernels. Die Zahlen wurden verdoppelt.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>To DRAM</source>
        <translation>In den DRAM</translation>
    </message>
    <message>
        <source>Transposes a small matrix across the warp.</source>
        <translation>Transponiert eine kleine Matrix über den Warp.</translation>
    </message>
    <message>
        <source>Triton lays out shared memory itself. Try other block shapes, and avoid tl.trans and reshapes in the loop.</source>
        <translation>Triton ordnet Shared Memory selbst an. Probieren Sie andere Blockformen, und vermeiden Sie tl.trans und Umformungen in der Schleife.</translation>
    </message>
    <message>
        <source>Try a smaller block, fewer stages, or another number of warps, so that more programs fit an SM.</source>
        <translation>Probieren Sie einen kleineren Block, weniger Stufen oder eine andere Zahl von Warps, damit mehr Programme auf ein SM passen.</translation>
    </message>
    <message>
        <source>Try fewer warps for each program, so that a reduction crosses fewer of them.</source>
        <translation>Probieren Sie weniger Warps je Programm, damit eine Reduktion weniger davon überspannt.</translation>
    </message>
    <message>
        <source>Try larger blocks, and more stages and warps; triton.autotune can search them.</source>
        <translation>Probieren Sie größere Blöcke und mehr Stufen und Warps; triton.autotune kann sie durchsuchen.</translation>
    </message>
    <message>
        <source>Use float where the precision allows. {fp64_tensor_advice}</source>
        <translation>Verwenden Sie float, wo die Genauigkeit es erlaubt. {fp64_tensor_advice}</translation>
    </message>
    <message>
        <source>Use smaller blocks, so that other blocks can run while one waits.</source>
        <translation>Verwenden Sie kleinere Blöcke, damit andere Blöcke laufen können, während einer wartet.</translation>
    </message>
    <message>
        <source>Values are converted to double and back. Look for literals such as 0.5, and calls such as pow(), that turn a float expression into double.</source>
        <translation>Werte werden in double und zurück gewandelt. Suchen Sie nach Literalen wie 0.5 und Aufrufen wie pow(), die einen float-Ausdruck zu double machen.</translation>
    </message>
    <message>
        <source>Waiting or work that a change only shortens</source>
        <translation>Warten oder Arbeit, die eine Änderung nur verkürzt</translation>
    </message>
    <message>
        <source>Waiting that moves behind other work</source>
        <translation>Warten, das hinter andere Arbeit rückt</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Waits for copies</source>
        <translation>Warten auf Kopien</translation>
    </message>
    <message>
        <source>Waits for copies take {time.copy_waits} of the time. {stage_count} Add a stage, and start each copy as soon as its buffer is free.</source>
        <translation>Das Warten auf Kopien braucht {time.copy_waits} der Zeit. {stage_count} Fügen Sie eine Stufe hinzu, und starten Sie jede Kopie, sobald ihr Puffer frei ist.</translation>
    </message>
    <message>
        <source>Waits for matrix products that were started earlier (wgmma).</source>
        <translation>Wartet auf früher gestartete Matrixprodukte (wgmma).</translation>
    </message>
    <message>
        <source>Waits for the errors of earlier accesses.</source>
        <translation>Wartet auf die Fehler früherer Zugriffe.</translation>
    </message>
    <message>
        <source>Waits for the kernel that this one depends on.</source>
        <translation>Wartet auf den Kernel, von dem dieser abhängt.</translation>
    </message>
    <message>
        <source>Waits for the other blocks of the cluster.</source>
        <translation>Wartet auf die anderen Blöcke des Clusters.</translation>
    </message>
    <message>
        <source>Waits for the other threads of the warp.</source>
        <translation>Wartet auf die anderen Threads des Warps.</translation>
    </message>
    <message>
        <source>Waits for the other warps of the block (__syncthreads).</source>
        <translation>Wartet auf die anderen Warps des Blocks (__syncthreads).</translation>
    </message>
    <message>
        <source>Waits for the other waves of the workgroup (__syncthreads).</source>
        <translation>Wartet auf die anderen Waves der Workgroup (__syncthreads).</translation>
    </message>
    <message>
        <source>Waits on an mbarrier, for another warp or for a bulk copy.</source>
        <translation>Wartet an einer mbarrier, auf einen anderen Warp oder eine Blockkopie.</translation>
    </message>
    <message>
        <source>Waits right after their load</source>
        <translation>Warten direkt nach dem Laden</translation>
    </message>
    <message>
        <source>Waits until at most so many operations are outstanding.</source>
        <translation>Wartet, bis höchstens so viele Operationen ausstehen.</translation>
    </message>
    <message>
        <source>Waits until earlier writes are visible to others (__threadfence).</source>
        <translation>Wartet, bis frühere Schreibzugriffe für andere sichtbar sind (__threadfence).</translation>
    </message>
    <message>
        <source>Warps issue shared memory instructions faster than the hardware can take them. {hot_loop_shared}</source>
        <translation>Warps geben Shared-Memory-Befehle schneller aus, als die Hardware sie annehmen kann. {hot_loop_shared}</translation>
    </message>
    <message>
        <source>Warps waited for this code, for this reason. Where a wait has several causes, its samples are shared among them by estimate.</source>
        <translation>Warps warteten aus diesem Grund auf diesen Code. Hat ein Warten mehrere Ursachen, werden seine Samples nach Schätzung aufgeteilt.</translation>
    </message>
    <message>
        <source>Waves over time need a thread trace.</source>
        <translation>Waves über die Zeit brauchen einen Thread-Trace.</translation>
    </message>
    <message>
        <source>With matrix instructions and one workgroup for each CU, this looks like a persistent kernel, which keeps few waves resident on purpose.</source>
        <translation>Mit Matrixbefehlen und einer Workgroup je CU sieht dies nach einem persistenten Kernel aus, der absichtlich wenige Waves hält.</translation>
    </message>
    <message>
        <source>With {block_size}, only one block fits. While it starts, ends or waits at a barrier, nothing else runs on its SM.</source>
        <translation>Mit {block_size} passt nur ein Block. Während er startet, endet oder an einer Barriere wartet, läuft auf seinem SM nichts anderes.</translation>
    </message>
    <message>
        <source>Work on a busy unit, of which most can be avoided</source>
        <translation>Arbeit auf einer ausgelasteten Einheit, die sich großenteils vermeiden lässt</translation>
    </message>
    <message>
        <source>Work that has no use, and goes away entirely</source>
        <translation>Arbeit, die keinen Nutzen hat und ganz entfällt</translation>
    </message>
    <message>
        <source>Writes to a surface.</source>
        <translation>Schreibt in eine Surface.</translation>
    </message>
    <message>
        <source>a mean over hits too, so a level that few accesses reach can take longer</source>
        <translation>ein Mittel auch über Treffer; eine Ebene, die wenige Zugriffe erreichen, kann länger dauern</translation>
    </message>
    <message>
        <source>a thread trace needs the columns {0}</source>
        <translation>ein Thread-Trace braucht die Spalten {0}</translation>
    </message>
    <message>
        <source>a value exceeds the limit of {0} MiB</source>
        <translation>ein Wert überschreitet die Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>about {0}% less time</source>
        <translation>etwa {0} % weniger Zeit</translation>
    </message>
    <message>
        <source>argument {0}</source>
        <translation>Argument {0}</translation>
    </message>
    <message>
        <source>broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>cannot hold a temporary copy of {0}: {1}. Set TMPDIR to a folder with room</source>
        <translation>kann keine temporäre Kopie von {0} aufnehmen: {1}. Setzen Sie TMPDIR auf einen Ordner mit Platz</translation>
    </message>
    <message>
        <source>contiguous</source>
        <translation>lückenlos</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} records</source>
        <translation>überschreitet die Grenze von {0} Datensätzen</translation>
    </message>
    <message>
        <source>from the code alone</source>
        <translation>allein aus dem Code</translation>
    </message>
    <message>
        <source>global memory</source>
        <translation>globalem Speicher</translation>
    </message>
    <message>
        <source>holds no dispatch. Profile with rocprofv3 --kernel-trace, or with --pmc and the counters</source>
        <translation>enthält keinen Dispatch. Profilieren Sie mit rocprofv3 --kernel-trace, oder mit --pmc und den Zählern</translation>
    </message>
    <message>
        <source>holds no sample. Choose a shorter --pc-sampling-interval, or run the kernel for longer</source>
        <translation>enthält kein Sample. Wählen Sie ein kürzeres --pc-sampling-interval, oder lassen Sie den Kernel länger laufen</translation>
    </message>
    <message>
        <source>holds several processes. Open the file of each process in its place</source>
        <translation>enthält mehrere Prozesse. Öffnen Sie stattdessen die Datei jedes Prozesses</translation>
    </message>
    <message>
        <source>indirect</source>
        <translation>indirekt</translation>
    </message>
    <message>
        <source>is read-only, and is left as it is</source>
        <translation>ist schreibgeschützt und bleibt unverändert</translation>
    </message>
    <message>
        <source>its views exceed the limit of {0} steps for each byte of the database</source>
        <translation>ihre Sichten überschreiten die Grenze von {0} Schritten je Byte der Datenbank</translation>
    </message>
    <message>
        <source>lies more than {0} folders deep</source>
        <translation>liegt mehr als {0} Ordner tief</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>lokalem Speicher</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>misaligned</source>
        <translation>versetzt</translation>
    </message>
    <message>
        <source>mixes stochastic and host-trap samples, which do not add up</source>
        <translation>mischt stochastische und Host-Trap-Samples, die sich nicht addieren lassen</translation>
    </message>
    <message>
        <source>of reads</source>
        <translation>der Lesezugriffe</translation>
    </message>
    <message>
        <source>of this reason&apos;s cycles</source>
        <translation>der Zyklen dieses Grundes</translation>
    </message>
    <message>
        <source>of time</source>
        <translation>der Zeit</translation>
    </message>
    <message>
        <source>out of memory. Open fewer reports at once, or select fewer launches.</source>
        <translation>kein Speicher mehr frei. Öffnen Sie weniger Berichte zugleich, oder wählen Sie weniger Starts.</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>strided</source>
        <translation>mit Abstand</translation>
    </message>
    <message>
        <source>the JSON is cut short</source>
        <translation>das JSON ist abgeschnitten</translation>
    </message>
    <message>
        <source>the cubin holds no kernel</source>
        <translation>die cubin enthält keinen Kernel</translation>
    </message>
    <message>
        <source>the cubin is cut short or damaged: its sections cannot be read</source>
        <translation>die cubin ist abgeschnitten oder beschädigt: ihre Abschnitte sind nicht lesbar</translation>
    </message>
    <message>
        <source>the cubin is larger than {0} MiB</source>
        <translation>die cubin ist größer als {0} MiB</translation>
    </message>
    <message>
        <source>the database is damaged or cut short: {0}</source>
        <translation>die Datenbank ist beschädigt oder abgeschnitten: {0}</translation>
    </message>
    <message>
        <source>the database is locked, or its last write was not finished. Wait until the program that writes it has ended</source>
        <translation>die Datenbank ist gesperrt, oder ihr letzter Schreibvorgang wurde nicht beendet. Warten Sie, bis das schreibende Programm beendet ist</translation>
    </message>
    <message>
        <source>the id &apos;{0}&apos; is needed, but no file defines it</source>
        <translation>die ID &apos;{0}&apos; wird gebraucht, aber keine Datei definiert sie</translation>
    </message>
    <message>
        <source>the thread trace lists no instruction</source>
        <translation>der Thread-Trace führt keinen Befehl auf</translation>
    </message>
    <message>
        <source>this is an analysis database of rocprof-compute. Open the workload folder that it was made from</source>
        <translation>das ist eine Analysedatenbank von rocprof-compute. Öffnen Sie den Workload-Ordner, aus dem sie entstand</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>das ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>this is the database of the first rocprof. Open the CSV file that it wrote beside it, such as results.csv</source>
        <translation>das ist die Datenbank des ersten rocprof. Öffnen Sie die CSV-Datei, die es daneben schrieb, etwa results.csv</translation>
    </message>
    <message>
        <source>this rocpd database is from another tool than rocprofv3. Profile with rocprofv3 --kernel-trace -- ./app</source>
        <translation>diese rocpd-Datenbank stammt von einem anderen Werkzeug als rocprofv3. Profilieren Sie mit rocprofv3 --kernel-trace -- ./app</translation>
    </message>
    <message>
        <source>under 1% less time</source>
        <translation>unter 1% weniger Zeit</translation>
    </message>
    <message>
        <source>waits for asynchronous copies</source>
        <translation>wartet auf asynchrone Kopien</translation>
    </message>
    <message>
        <source>waits for wgmma</source>
        <translation>wartet auf wgmma</translation>
    </message>
    <message>
        <source>waits on an mbarrier</source>
        <translation>wartet an einer mbarrier</translation>
    </message>
    <message>
        <source>{0} (partial)</source>
        <translation>{0} (teilweise)</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} und {1} weitere</translation>
    </message>
    <message>
        <source>{0} at {1}</source>
        <translation>{0} bei {1}</translation>
    </message>
    <message>
        <source>{0} cannot be read: {1}</source>
        <translation>{0} ist nicht lesbar: {1}</translation>
    </message>
    <message>
        <source>{0} causes {1} of this.</source>
        <translation>{0} verursacht {1} davon.</translation>
    </message>
    <message>
        <source>{0} goes on after its packed data, at {1}. That part was not read.</source>
        <translation>{0} geht nach den gepackten Daten weiter, bei {1}. Dieser Teil wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>{0} in loop {1}</source>
        <translation>{0} in Schleife {1}</translation>
    </message>
    <message>
        <source>{0} is not shown: it exceeds the limit of {1} MiB for a source file.</source>
        <translation>{0} wird nicht gezeigt: Die Datei überschreitet die Grenze von {1} MiB für Quelltext.</translation>
    </message>
    <message>
        <source>{0} is not shown: it exceeds the limit of {1} lines for a source file.</source>
        <translation>{0} wird nicht gezeigt: Die Datei überschreitet die Grenze von {1} Zeilen für Quelltext.</translation>
    </message>
    <message>
        <source>{0} lose little time to uneven work. The balance of the compute units was not measured</source>
        <translation>{0} verlieren wenig Zeit durch ungleiche Arbeit. Die Balance der Recheneinheiten wurde nicht gemessen</translation>
    </message>
    <message>
        <source>{0} of the time is at stake: {1}.</source>
        <translation>Es geht um {0} der Zeit: {1}.</translation>
    </message>
    <message>
        <source>{0} sectors</source>
        <translation>{0} Sektoren</translation>
    </message>
    <message>
        <source>{0} wavefronts</source>
        <translation>{0} Wavefronts</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>{0}: uneven work leaves them idle for {1} of the time</source>
        <translation>{0}: Ungleiche Arbeit lässt sie {1} der Zeit ruhen</translation>
    </message>
    <message>
        <source>{0}–{1}% less time</source>
        <translation>{0}–{1} % weniger Zeit</translation>
    </message>
    <message>
        <source>{spill_fact} {spills_in_loop}</source>
        <translation>{spill_fact} {spills_in_loop}</translation>
    </message>
    <message>
        <source>If the divisor is a constant or the same for all threads, pass its reciprocal as an argument and multiply by that.</source>
        <translation>Ist der Teiler eine Konstante oder für alle Threads gleich, übergeben Sie seinen Kehrwert als Argument und multiplizieren Sie damit.</translation>
    </message>
    <message>
        <source>The library fell back to narrow accesses. Pass contiguous arrays of one type, whose addresses and rows are multiples of 16 bytes.</source>
        <translation>Die Bibliothek ist auf schmale Zugriffe ausgewichen. Übergeben Sie zusammenhängende Arrays eines Typs, deren Adressen und Zeilen Vielfache von 16 Bytes sind.</translation>
    </message>
    <message>
        <source>The loop has few loads in flight</source>
        <translation>Die Schleife hat wenige Ladebefehle gleichzeitig unterwegs</translation>
    </message>
    <message>
        <source>{0} of the time is at stake.</source>
        <translation>Es geht um {0} der Zeit.</translation>
    </message>
    <message>
        <source>Balanced: {0}</source>
        <translation>Ausgewogen: {0}</translation>
    </message>
    <message>
        <source>Code outside the report</source>
        <translation>Code außerhalb des Berichts</translation>
    </message>
    <message>
        <source>Compute bound: {0}</source>
        <translation>Rechenlimitiert: {0}</translation>
    </message>
    <message>
        <source>Counters from different profiler passes disagree by a factor of {pass_factor}. The kernel does not behave the same on each replay.</source>
        <translation>Zähler aus verschiedenen Durchläufen des Profilers weichen um den Faktor {pass_factor} voneinander ab. Der Kernel verhält sich nicht bei jeder Wiederholung gleich.</translation>
    </message>
    <message>
        <source>Each wait counts for the line that was waited for, or for its own if no cause was found.</source>
        <translation>Jede Wartezeit zählt für die Zeile, auf die gewartet wurde, oder für die eigene, wenn keine Ursache gefunden wurde.</translation>
    </message>
    <message>
        <source>Give it with --block.</source>
        <translation>Geben Sie sie mit --block an.</translation>
    </message>
    <message>
        <source>Hottest lines, by the samples that they cause</source>
        <translation>Heißeste Zeilen, nach verursachten Samples</translation>
    </message>
    <message>
        <source>Latency bound: {0}</source>
        <translation>Latenzlimitiert: {0}</translation>
    </message>
    <message>
        <source>Launch {0} of {1}</source>
        <translation>Start {0} von {1}</translation>
    </message>
    <message>
        <source>Memory bound: {0}</source>
        <translation>Speicherlimitiert: {0}</translation>
    </message>
    <message>
        <source>No cause was found for {0} of the samples. They count as waits, but not as caused.</source>
        <translation>Für {0} der Samples wurde keine Ursache gefunden. Sie zählen als Warten, aber nicht als verursacht.</translation>
    </message>
    <message>
        <source>Not limited by {0}, at {1} of peak</source>
        <translation>Nicht die Grenze: {0}, bei {1} des Peaks</translation>
    </message>
    <message>
        <source>Overall utilization</source>
        <translation>Gesamtauslastung</translation>
    </message>
    <message>
        <source>PC samples need the column {0}</source>
        <translation>PC-Samples brauchen die Spalte {0}</translation>
    </message>
    <message>
        <source>Stalls are a symptom here, not the problem: the overall utilization is {busiest_unit}.</source>
        <translation>Stalls sind hier ein Symptom, nicht das Problem: Die Gesamtauslastung beträgt {busiest_unit}.</translation>
    </message>
    <message>
        <source>The binary is damaged, or lacks the machine code of this kernel.</source>
        <translation>Die Binärdatei ist beschädigt, oder ihr fehlt der Maschinencode dieses Kernels.</translation>
    </message>
    <message>
        <source>The kernel ran code that is not in the report, such as that of printf. It has samples, but no instructions or counts.</source>
        <translation>Der Kernel hat Code ausgeführt, der nicht im Bericht steht, etwa den von printf. Dazu gibt es Samples, aber keine Befehle oder Zählungen.</translation>
    </message>
    <message>
        <source>The machine code is damaged or of an unknown architecture, so Stallscope shows offsets only.</source>
        <translation>Der Maschinencode ist beschädigt oder von unbekannter Architektur, daher zeigt Stallscope nur Offsets.</translation>
    </message>
    <message>
        <source>The machine code is damaged: it ends in the middle of an instruction.</source>
        <translation>Der Maschinencode ist beschädigt: Er endet mitten in einem Befehl.</translation>
    </message>
    <message>
        <source>The other units were not collected. One of them may be the limit, or else latency is.</source>
        <translation>Die anderen Einheiten wurden nicht erfasst. Eine von ihnen kann die Grenze sein, sonst ist es die Latenz.</translation>
    </message>
    <message>
        <source>The verdict follows the profiler&apos;s overall figure, which leaves out a part of this unit. The unit may still be the limit.</source>
        <translation>Das Urteil folgt dem Gesamtwert des Profilers, der einen Teil dieser Einheit auslässt. Die Einheit kann dennoch die Grenze sein.</translation>
    </message>
    <message>
        <source>This launch has no machine code. Record a thread trace with rocprofv3 --att, and open it together with this input.</source>
        <translation>Dieser Start hat keinen Maschinencode. Zeichnen Sie mit rocprofv3 --att einen Thread-Trace auf und öffnen Sie ihn zusammen mit dieser Eingabe.</translation>
    </message>
    <message>
        <source>Undecided: {0}</source>
        <translation>Unentschieden: {0}</translation>
    </message>
    <message>
        <source>Unnamed function</source>
        <translation>Unbenannte Funktion</translation>
    </message>
    <message>
        <source>a value is larger than the database itself, or than {0} MiB</source>
        <translation>ein Wert ist größer als die Datenbank selbst oder als {0} MiB</translation>
    </message>
    <message>
        <source>a view is recursive or makes up data, which no profiler&apos;s view does</source>
        <translation>eine Sicht ist rekursiv oder erzeugt Daten, was keine Sicht eines Profilers tut</translation>
    </message>
    <message>
        <source>its views give names of more than {0} times the size of the database</source>
        <translation>ihre Sichten liefern Namen von mehr als der {0}-fachen Größe der Datenbank</translation>
    </message>
    <message>
        <source>of samples</source>
        <translation>der Samples</translation>
    </message>
    <message>
        <source>of traced time</source>
        <translation>der Trace-Zeit</translation>
    </message>
    <message>
        <source>predicted {0}</source>
        <translation>vorhergesagt: {0}</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} in {1}</translation>
    </message>
    <message>
        <source>{0} of peak overall, with {1} at {2}</source>
        <translation>insgesamt {0} des Peaks, {1} bei {2}</translation>
    </message>
    <message>
        <source>{0}: the {1} that were traced lose little time to uneven work</source>
        <translation>{0}: Die {1} aufgezeichneten verlieren wenig Zeit durch ungleiche Arbeit</translation>
    </message>
    <message>
        <source>{0}: {1} lose little time to uneven work. The other {2} were not measured</source>
        <translation>{0}: {1} verlieren wenig Zeit durch ungleiche Arbeit. Die übrigen {2} wurden nicht gemessen</translation>
    </message>
    <message>
        <source>A finding about a run must account for this share of its time (%)</source>
        <translation>Ein Befund zu einem Lauf muss diesen Anteil seiner Zeit ausmachen (%)</translation>
    </message>
    <message>
        <source>A profile may not stand for a run if their durations or grids differ by this factor</source>
        <translation>Ein Profil steht womöglich nicht für einen Lauf, wenn Dauer oder Grid um diesen Faktor abweichen</translation>
    </message>
    <message>
        <source>Activity over time</source>
        <translation>Aktivität im Zeitverlauf</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP per byte)</source>
        <translation>Arithmetische Intensität (FLOP pro Byte)</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Beschäftigt</translation>
    </message>
    <message>
        <source>Bytes at {0}</source>
        <translation>Bytes an {0}</translation>
    </message>
    <message>
        <source>CUDA graphs were traced as a whole: they count as busy time, but their kernels are not listed. Trace with --cuda-graph-trace=node.</source>
        <translation>CUDA-Graphen wurden als Ganzes aufgezeichnet: Sie zählen als Arbeitszeit, aber ihre Kernel fehlen in der Liste. Zeichnen Sie mit --cuda-graph-trace=node auf.</translation>
    </message>
    <message>
        <source>Changed lines of {0}</source>
        <translation>Geänderte Zeilen in {0}</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Copies and fills</source>
        <translation>Kopien und Füllungen</translation>
    </message>
    <message>
        <source>Copies keep the kernels waiting</source>
        <translation>Kopien lassen die Kernel warten</translation>
    </message>
    <message>
        <source>Copies: {0}</source>
        <translation>Kopien: {0}</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Executions were not collected, so each instruction counts once.</source>
        <translation>Ausführungen wurden nicht erfasst, daher zählt jeder Befehl einmal.</translation>
    </message>
    <message>
        <source>FLOP per byte at {0}</source>
        <translation>FLOP pro Byte an {0}</translation>
    </message>
    <message>
        <source>Fills: {0}</source>
        <translation>Füllungen: {0}</translation>
    </message>
    <message>
        <source>Findings of the profiles, weighted by the run</source>
        <translation>Befunde der Profile, nach dem Lauf gewichtet</translation>
    </message>
    <message>
        <source>From step {0} to step {1}</source>
        <translation>Von Schritt {0} zu Schritt {1}</translation>
    </message>
    <message>
        <source>Idle: {0}</source>
        <translation>Untätig: {0}</translation>
    </message>
    <message>
        <source>In a run, a kernel shorter than this may finish before the host has launched the next (ns)</source>
        <translation>In einem Lauf kann ein kürzerer Kernel fertig sein, bevor der Host den nächsten gestartet hat (ns)</translation>
    </message>
    <message>
        <source>In a run, a longer idle gap is the host&apos;s own work, not the cost of a launch (ns)</source>
        <translation>In einem Lauf ist eine längere Lücke eigene Arbeit des Hosts, nicht der Aufwand eines Starts (ns)</translation>
    </message>
    <message>
        <source>Instructions and loads are for each iteration, without inner loops.</source>
        <translation>Befehle und Ladezugriffe gelten je Durchlauf, ohne innere Schleifen.</translation>
    </message>
    <message>
        <source>Its machine code was not collected.</source>
        <translation>Sein Maschinencode wurde nicht erfasst.</translation>
    </message>
    <message>
        <source>Keep data on the GPU between kernels, and merge small copies. Overlap the rest with kernels: pin the host&apos;s memory, and copy in a stream of its own.</source>
        <translation>Lassen Sie Daten zwischen Kerneln auf der GPU und fassen Sie kleine Kopien zusammen. Überlappen Sie den Rest mit Kerneln: mit gepinntem Host-Speicher und einem eigenen Stream für Kopien.</translation>
    </message>
    <message>
        <source>Kernel time by operator</source>
        <translation>Kernelzeit nach Operator</translation>
    </message>
    <message>
        <source>Kernel time by range</source>
        <translation>Kernelzeit nach Bereich</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernels take {0}. Idle time was not collected</source>
        <translation>Die Kernel brauchen {0}. Leerlauf wurde nicht erfasst</translation>
    </message>
    <message>
        <source>Kernels: {0} in {1}</source>
        <translation>Kernel: {0} in {1}</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Made by Stallscope {0} on {1}.</source>
        <translation>Erstellt mit Stallscope {0} am {1}.</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Speicherverkehr</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No kernel ran on this GPU.</source>
        <translation>Auf dieser GPU lief kein Kernel.</translation>
    </message>
    <message>
        <source>Of the run</source>
        <translation>Vom Lauf</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>Andere Gründe</translation>
    </message>
    <message>
        <source>Outside loops</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Raw metrics</source>
        <translation>Rohmetriken</translation>
    </message>
    <message>
        <source>Records without a usable start and end were left out: {0}.</source>
        <translation>Einträge ohne brauchbaren Anfang und Ende wurden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>Replay the step as a graph with torch.compile(mode=&quot;reduce-overhead&quot;), which also fuses small operators, or use larger batches.</source>
        <translation>Spielen Sie den Schritt mit torch.compile(mode=&quot;reduce-overhead&quot;) als Graphen ab, was auch kleine Operatoren verschmilzt, oder nehmen Sie größere Batches.</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Shared</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step {0}</source>
        <translation>Schritt {0}</translation>
    </message>
    <message>
        <source>Step {0}: {1}</source>
        <translation>Schritt {0}: {1}</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>The GPU is busy for {0} of the run: {1} of {2}</source>
        <translation>Die GPU arbeitet {0} des Laufs: {1} von {2}</translation>
    </message>
    <message>
        <source>The GPU is idle while the host does other work</source>
        <translation>Die GPU ruht, während der Host anderes tut</translation>
    </message>
    <message>
        <source>The path across the roofline</source>
        <translation>Der Weg durch die Roofline</translation>
    </message>
    <message>
        <source>The profiled launch of {0} has {1} blocks, but a typical one of the run {2}.</source>
        <translation>Der profilierte Start von {0} hat {1} Blöcke, ein typischer des Laufs aber {2}.</translation>
    </message>
    <message>
        <source>The profiled launch of {0} took {1}, but a typical one of the run {2}. The input, build or clock may differ.</source>
        <translation>Der profilierte Start von {0} dauerte {1}, ein typischer des Laufs aber {2}. Eingabe, Build oder Takt können abweichen.</translation>
    </message>
    <message>
        <source>The report does not say when the kernel began, so the time counts from the first sample.</source>
        <translation>Der Bericht sagt nicht, wann der Kernel begann, daher zählt die Zeit ab dem ersten Sample.</translation>
    </message>
    <message>
        <source>The roofs are those of step {0}.</source>
        <translation>Die Dächer sind die von Schritt {0}.</translation>
    </message>
    <message>
        <source>The run in {0}, GPU {1}</source>
        <translation>Der Lauf in {0}, GPU {1}</translation>
    </message>
    <message>
        <source>The samples cover {0} of the kernel&apos;s {1}. They come from a pass of their own, which was shorter or filled its buffer; --pm-sampling-buffer-size makes room for more.</source>
        <translation>Die Samples decken {0} der {1} des Kernels ab. Sie stammen aus einem eigenen Durchgang, der kürzer war oder seinen Puffer füllte; --pm-sampling-buffer-size schafft Platz für mehr.</translation>
    </message>
    <message>
        <source>The source folder {1} lacks {0}, or has several of that name.</source>
        <translation>Im Quellordner {1} fehlt {0}, oder er hat mehrere Dateien dieses Namens.</translation>
    </message>
    <message>
        <source>The source folders lack {0}, or have several of that name.</source>
        <translation>In den Quellordnern fehlt {0}, oder sie haben mehrere Dateien dieses Namens.</translation>
    </message>
    <message>
        <source>The source is the same in both steps.</source>
        <translation>Der Quelltext ist in beiden Schritten gleich.</translation>
    </message>
    <message>
        <source>These are {0} of {1}.</source>
        <translation>Das sind {0} von {1}.</translation>
    </message>
    <message>
        <source>This page has the {0} longest of {1} kernels.</source>
        <translation>Diese Seite enthält die {0} längsten von {1} Kerneln.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time by kernel, split by what it waits for</source>
        <translation>Zeit pro Kernel, nach Wartegrund</translation>
    </message>
    <message>
        <source>To profile kernel {0}:</source>
        <translation>So profilieren Sie Kernel {0}:</translation>
    </message>
    <message>
        <source>To see the lines that changed, profile both steps with --import-source yes.</source>
        <translation>Um die geänderten Zeilen zu sehen, profilieren Sie beide Schritte mit --import-source yes.</translation>
    </message>
    <message>
        <source>Tracing slows the host too, so time the program without it first.</source>
        <translation>Auch das Aufzeichnen bremst den Host; messen Sie das Programm daher zuerst ohne.</translation>
    </message>
    <message>
        <source>Utilization, in percent of each unit&apos;s peak</source>
        <translation>Auslastung, in Prozent der Spitze jeder Einheit</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wohin die Zeit geht</translation>
    </message>
    <message>
        <source>a spreadsheet has rounded its timestamps. Use the profiler&apos;s own file</source>
        <translation>eine Tabellenkalkulation hat die Zeitstempel gerundet. Nehmen Sie die Originaldatei des Profilers</translation>
    </message>
    <message>
        <source>block {0}</source>
        <translation>Block {0}</translation>
    </message>
    <message>
        <source>grid {0}</source>
        <translation>Grid {0}</translation>
    </message>
    <message>
        <source>new: {0}</source>
        <translation>neu: {0}</translation>
    </message>
    <message>
        <source>no finding</source>
        <translation>kein Befund</translation>
    </message>
    <message>
        <source>special functions</source>
        <translation>Spezialfunktionen</translation>
    </message>
    <message>
        <source>this is Nsight Systems&apos; own format. Export it, and open the .sqlite file that this writes: nsys export --type sqlite {0}</source>
        <translation>dies ist das eigene Format von Nsight Systems. Exportieren Sie es und öffnen Sie die so geschriebene .sqlite-Datei: nsys export --type sqlite {0}</translation>
    </message>
    <message>
        <source>this is not a profile that Stallscope reads: it has no Nsight Compute report, CSV header or kernel listing, no rocprof-compute or rocprofv3 counter table, and no trace of a run</source>
        <translation>dies ist kein Profil, das Stallscope liest: Es enthält keinen Bericht, CSV-Kopf und keine Kernel-Liste von Nsight Compute, keine Zählertabelle von rocprof-compute oder rocprofv3 und keine Aufzeichnung eines Laufs</translation>
    </message>
    <message>
        <source>this is the trace of a run, from Nsight Systems or PyTorch, and has no counters. Read it with &apos;stallscope-cli run&apos;, or pass it as --run</source>
        <translation>dies ist die Aufzeichnung eines Laufs von Nsight Systems oder PyTorch und hat keine Zähler. Lesen Sie sie mit &apos;stallscope-cli run&apos; oder übergeben Sie sie als --run</translation>
    </message>
    <message>
        <source>this run has no kernels. Either the program launched none, or its GPU was not traced: use nsys profile --trace=cuda,nvtx, rocprofv3 --kernel-trace, or ProfilerActivity.CUDA in PyTorch</source>
        <translation>dieser Lauf hat keine Kernel. Entweder hat das Programm keine gestartet, oder seine GPU wurde nicht aufgezeichnet: Nehmen Sie nsys profile --trace=cuda,nvtx, rocprofv3 --kernel-trace oder ProfilerActivity.CUDA in PyTorch</translation>
    </message>
    <message>
        <source>up to {0}% of the run</source>
        <translation>bis zu {0}% des Laufs</translation>
    </message>
    <message>
        <source>{0} has changed in too many lines to list</source>
        <translation>{0} hat sich in zu vielen Zeilen geändert, um sie aufzulisten</translation>
    </message>
    <message>
        <source>{0} registers</source>
        <translation>{0} Register</translation>
    </message>
    <message>
        <source>{0} shared memory</source>
        <translation>{0} Shared Memory</translation>
    </message>
    <message>
        <source>{0} was profiled on another device than that of the run: {1}.</source>
        <translation>{0} wurde auf einem anderen Gerät profiliert als dem des Laufs: {1}.</translation>
    </message>
    <message>
        <source>{0}% less time</source>
        <translation>{0} % weniger Zeit</translation>
    </message>
    <message>
        <source>{0}% more time</source>
        <translation>{0} % mehr Zeit</translation>
    </message>
    <message>
        <source>{0}, {1} launches of {2}</source>
        <translation>{0}, {1} Starts aus {2}</translation>
    </message>
    <message>
        <source>Saves about {0} of all kernel time. The kernel takes {1}.</source>
        <translation>Spart etwa {0} der gesamten Kernelzeit. Der Kernel braucht {1}.</translation>
    </message>
    <message>
        <source>Saves about {0} of the run, or {1} of its kernel time. The kernel takes {2} of that.</source>
        <translation>Spart etwa {0} des Laufs oder {1} seiner Kernelzeit. Der Kernel braucht davon {2}.</translation>
    </message>
    <message>
        <source>Activity over time needs the PmSampling section of an .ncu-rep file, with samples from while the kernel ran.</source>
        <translation>Die Aktivität über die Zeit braucht den Abschnitt PmSampling einer .ncu-rep-Datei, mit Stichproben aus der Laufzeit des Kernels.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Graphs: {0}</source>
        <translation>Graphen: {0}</translation>
    </message>
    <message>
        <source>Most launches are graphs already. Capture more steps in each, or use larger batches.</source>
        <translation>Die meisten Starts sind bereits Graphen. Erfassen Sie mehr Schritte in jedem, oder verwenden Sie größere Batches.</translation>
    </message>
    <message>
        <source>Ranges were left out, since they combine in more than {0} ways.</source>
        <translation>Bereiche wurden ausgelassen, da sie in mehr als {0} Kombinationen auftreten.</translation>
    </message>
    <message>
        <source>Steps without a point: {0}. They use tensor cores, whose operations the report does not count.</source>
        <translation>Schritte ohne Punkt: {0}. Sie nutzen Tensor-Kerne, deren Operationen der Bericht nicht zählt.</translation>
    </message>
    <message>
        <source>These rows hold only {0} of the time of all kernels. The shares are of all; the sums are of these rows.</source>
        <translation>Diese Zeilen enthalten nur {0} der Zeit aller Kernel. Die Anteile beziehen sich auf alle, die Summen auf diese Zeilen.</translation>
    </message>
    <message>
        <source>This kernel comes from the trace of a run, which has only its time. The Overview leads to its profile, or gives the command that collects one.</source>
        <translation>Dieser Kernel stammt aus der Aufzeichnung eines Laufs, die nur seine Zeit enthält. Die Übersicht führt zu seinem Profil oder nennt den Befehl, der eines erfasst.</translation>
    </message>
    <message>
        <source>{0} the time</source>
        <translation>{0} so viel Zeit</translation>
    </message>
    <message>
        <source>{0}: {3}, launch {1} of {2}.</source>
        <translation>{0}: {3}, Start {1} in {2}.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; was removed: write &apos;{1}&apos;</source>
        <translation>„{0}“ wurde entfernt: Schreiben Sie „{1}“</translation>
    </message>
    <message>
        <source>* The grid and block of the typical launch; other launches have others.</source>
        <translation>* Grid und Block des typischen Starts; andere Starts haben andere.</translation>
    </message>
    <message>
        <source>A block has {block_size} and {shared_per_block} of shared memory, so it does little work per tile that it loads.</source>
        <translation>Ein Block hat {block_size} und {shared_per_block} Shared Memory und leistet daher wenig Arbeit pro geladener Kachel.</translation>
    </message>
    <message>
        <source>A block needs {0} registers before rounding, and does not fit the register file of {1}.</source>
        <translation>Ein Block braucht vor dem Aufrunden {0} Register und passt nicht in das Register File mit {1}.</translation>
    </message>
    <message>
        <source>A block size of {0} cannot be launched: this GPU allows 1 to {1} threads.</source>
        <translation>Blockgröße {0} lässt sich nicht starten: Diese GPU erlaubt 1 bis {1} Threads.</translation>
    </message>
    <message>
        <source>A block was busy for more cycles than GRBM_GUI_ACTIVE counted in another pass. The utilization of the workgroup manager, shader engines, CUs, data return unit and L2 is not collected, and other figures for each cycle may be too high.</source>
        <translation>Ein Block war mehr Zyklen beschäftigt, als GRBM_GUI_ACTIVE in einem anderen Durchlauf gezählt hat. Die Auslastung von Workgroup Manager, Shader Engines, CUs, Data-Return-Einheit und L2 ist nicht erfasst, und andere Werte pro Zyklus können zu hoch sein.</translation>
    </message>
    <message>
        <source>A chart of operations per second against arithmetic intensity (operations per byte). The sloped roofs are bandwidth limits and the flat ones compute limits.</source>
        <translation>Ein Diagramm der Operationen pro Sekunde über der arithmetischen Intensität (Operationen pro Byte). Die schrägen Dächer sind Bandbreitengrenzen, die flachen Rechengrenzen.</translation>
    </message>
    <message>
        <source>A constant or kernel argument missed the immediate constant cache (IMC). Every kernel has some of these misses at its start.</source>
        <translation>Eine Konstante oder ein Kernel-Argument lag nicht im Immediate Constant Cache (IMC). Jeder Kernel hat beim Start einige solcher Misses.</translation>
    </message>
    <message>
        <source>A cycle in which a warp cannot issue its next instruction. It costs time only if no other warp is eligible.</source>
        <translation>Ein Zyklus, in dem ein Warp seinen nächsten Befehl nicht absetzen kann. Er kostet nur Zeit, wenn kein anderer Warp bereit ist.</translation>
    </message>
    <message>
        <source>A dynamically indexed array is in local memory</source>
        <translation>Ein dynamisch indiziertes Array liegt im Local Memory</translation>
    </message>
    <message>
        <source>A group of threads that execute each instruction together: 32 on NVIDIA GPUs. AMD calls it a wave, with 64 threads on CDNA, and 32 or 64 on RDNA.</source>
        <translation>Eine Gruppe von Threads, die jeden Befehl gemeinsam ausführen: 32 auf NVIDIA-GPUs. Bei AMD heißt sie Wave, mit 64 Threads auf CDNA und 32 oder 64 auf RDNA.</translation>
    </message>
    <message>
        <source>A later loop reads {code.reread.argument_name} again, which is {second_pass} of the bytes that the kernel loads.</source>
        <translation>Eine spätere Schleife liest {code.reread.argument_name} erneut; das sind {second_pass} der Bytes, die der Kernel lädt.</translation>
    </message>
    <message>
        <source>A launch of more than 1 GiB cannot be stored.</source>
        <translation>Ein Start mit mehr als 1 GiB kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>A peak in roofline.csv is implausible for this chip, or below this kernel&apos;s own rate. The roofline shows the architecture&apos;s peak instead.</source>
        <translation>Ein Spitzenwert in roofline.csv ist für diesen Chip unplausibel oder liegt unter der Rate dieses Kernels. Die Roofline zeigt stattdessen den Spitzenwert der Architektur.</translation>
    </message>
    <message>
        <source>A peak that the profiler measured is implausible, so the architecture&apos;s is shown for it. {packed_note}</source>
        <translation>Ein vom Profiler gemessener Spitzenwert ist unplausibel, daher wird dafür der Wert der Architektur gezeigt. {packed_note}</translation>
    </message>
    <message>
        <source>A reduction then needs atomics or a second kernel.</source>
        <translation>Eine Reduktion braucht dann Atomics oder einen zweiten Kernel.</translation>
    </message>
    <message>
        <source>A request is one memory instruction of one warp. The more sectors it accesses, the longer it occupies the queue.</source>
        <translation>Ein Request ist ein Speicherbefehl eines Warps. Je mehr Sektoren er betrifft, desto länger belegt er die Queue.</translation>
    </message>
    <message>
        <source>A result is stored in every iteration. Accumulate it in a register, store it once, and mark the pointers __restrict__.</source>
        <translation>Ein Ergebnis wird in jeder Iteration gespeichert. Akkumulieren Sie es in einem Register, speichern Sie es einmal, und markieren Sie die Zeiger mit __restrict__.</translation>
    </message>
    <message>
        <source>A run-time index keeps this array out of registers. Fully unroll the loops over it, with no early exit, or select its elements with if and else.</source>
        <translation>Ein Laufzeitindex hält dieses Array aus den Registern heraus. Entrollen Sie die Schleifen darüber vollständig, ohne vorzeitigen Ausstieg, oder wählen Sie die Elemente mit if und else.</translation>
    </message>
    <message>
        <source>A scheduler can issue one instruction per cycle. A cycle in which it issues none is a no-issue cycle.</source>
        <translation>Ein Scheduler kann einen Befehl pro Zyklus absetzen. Ein Zyklus, in dem er keinen absetzt, ist ein No-Issue-Zyklus.</translation>
    </message>
    <message>
        <source>A series has at most {0} steps.</source>
        <translation>Eine Serie hat höchstens {0} Schritte.</translation>
    </message>
    <message>
        <source>A stall because a unit&apos;s instruction queue is full, such as MIO Throttle or LG Throttle. More warps increase it; fewer or wider instructions reduce it.</source>
        <translation>Ein Stall, weil die Befehls-Queue einer Einheit voll ist, etwa MIO Throttle oder LG Throttle. Mehr Warps verstärken ihn; weniger oder breitere Befehle verringern ihn.</translation>
    </message>
    <message>
        <source>A thread executes only {instructions_per_thread} instructions. Launch and index overhead dominate, and it has no independent work to hide latency.</source>
        <translation>Ein Thread führt nur {instructions_per_thread} Befehle aus. Der Overhead für Start und Indizes überwiegt, und es fehlt unabhängige Arbeit, um Latenz zu verbergen.</translation>
    </message>
    <message>
        <source>A thread has {loop.accumulators} accumulators, but loads almost one value for each. Use a 2D register tile, so that each value is reused along a row or a column.</source>
        <translation>Ein Thread hat {loop.accumulators} Akkumulatoren, lädt aber für jeden fast einen Wert. Verwenden Sie eine 2D-Registerkachel, damit jeder Wert entlang einer Zeile oder Spalte wiederverwendet wird.</translation>
    </message>
    <message>
        <source>A variable that does not fit in registers and is stored in memory instead: local memory on NVIDIA, scratch memory on AMD.</source>
        <translation>Eine Variable, die nicht in die Register passt und stattdessen im Speicher liegt: Local Memory bei NVIDIA, Scratch Memory bei AMD.</translation>
    </message>
    <message>
        <source>A vector memory instruction cannot issue, because the Texture Addresser (TA) or vL1D is busy with earlier ones.</source>
        <translation>Eine Vektorspeicher-Instruktion kann nicht starten, weil der Texture Addresser (TA) oder vL1D mit früheren beschäftigt ist.</translation>
    </message>
    <message>
        <source>A wider access moves more data per queue entry.</source>
        <translation>Ein breiterer Zugriff bewegt mehr Daten pro Queue-Eintrag.</translation>
    </message>
    <message>
        <source>A {code.conflicts.bits}-bit access has a {conflict_ways}-way bank conflict.</source>
        <translation>Ein {code.conflicts.bits}-Bit-Zugriff hat einen {conflict_ways}-fachen Bankkonflikt.</translation>
    </message>
    <message>
        <source>A {code.conflicts.bits}-bit access has a {conflict_ways}-way bank conflict: {code.conflicts.cost} wavefronts instead of {code.conflicts.ideal}.</source>
        <translation>Ein {code.conflicts.bits}-Bit-Zugriff hat einen {conflict_ways}-fachen Bankkonflikt: {code.conflicts.cost} Wavefronts statt {code.conflicts.ideal}.</translation>
    </message>
    <message>
        <source>A {code.uncoalesced.bits}-bit access takes {code.uncoalesced.cost} sectors per request instead of {code.uncoalesced.ideal}.</source>
        <translation>Ein {code.uncoalesced.bits}-Bit-Zugriff braucht {code.uncoalesced.cost} Sektoren pro Request statt {code.uncoalesced.ideal}.</translation>
    </message>
    <message>
        <source>ALU Dependency</source>
        <translation>ALU Dependency</translation>
    </message>
    <message>
        <source>ALU Issue Stall</source>
        <translation>ALU Issue Stall</translation>
    </message>
    <message>
        <source>Above 1, the kernel requests the same data more than once, and the repeats hit the caches.</source>
        <translation>Über 1 fordert der Kernel dieselben Daten mehrmals an, und die Wiederholungen treffen die Caches.</translation>
    </message>
    <message>
        <source>Access patterns need the block size, which a .cubin does not contain.</source>
        <translation>Zugriffsmuster brauchen die Blockgröße, die eine .cubin nicht enthält.</translation>
    </message>
    <message>
        <source>Accumulate a few steps in FP16, and add those partial sums to an FP32 total.</source>
        <translation>Akkumulieren Sie einige Schritte in FP16, und addieren Sie diese Teilsummen zu einer FP32-Summe.</translation>
    </message>
    <message>
        <source>Add {code.conflicts.padding} bytes of padding after every {code.conflicts.row_bytes} bytes of the array. That is the minimum that removes this conflict and keeps the widest access aligned.</source>
        <translation>Fügen Sie nach je {code.conflicts.row_bytes} Bytes des Arrays {code.conflicts.padding} Bytes Padding ein. Das ist das Minimum, das diesen Konflikt beseitigt und das Alignment des breitesten Zugriffs erhält.</translation>
    </message>
    <message>
        <source>Address translation (UTCL1) misses</source>
        <translation>Misses der Adressübersetzung (UTCL1)</translation>
    </message>
    <message>
        <source>Adjacent threads access adjacent elements, but the first address is not 32-byte aligned.</source>
        <translation>Benachbarte Threads greifen auf benachbarte Elemente zu, aber die erste Adresse hat kein 32-Byte-Alignment.</translation>
    </message>
    <message>
        <source>Adjacent threads access adjacent elements.</source>
        <translation>Benachbarte Threads greifen auf benachbarte Elemente zu.</translation>
    </message>
    <message>
        <source>Adjacent threads access the same address.</source>
        <translation>Benachbarte Threads greifen auf dieselbe Adresse zu.</translation>
    </message>
    <message>
        <source>All indexes are constant, but the kernel is limited to {registers} registers. Relax its launch bounds or register limit, and inline the functions that it calls.</source>
        <translation>Alle Indizes sind konstant, aber der Kernel ist auf {registers} Register begrenzt. Lockern Sie seine Launch Bounds oder sein Registerlimit, und inlinen Sie die aufgerufenen Funktionen.</translation>
    </message>
    <message>
        <source>All threads of a warp load the same address, as they do from a table of weights. If the table is read-only and fits 64 KiB, put it in constant memory, which bypasses L1.</source>
        <translation>Alle Threads eines Warps laden dieselbe Adresse, wie bei einer Gewichtstabelle. Wird die Tabelle nur gelesen und passt sie in 64 KiB, legen Sie sie ins Constant Memory, das L1 umgeht.</translation>
    </message>
    <message>
        <source>All threads of a warp update one shared memory address, which serializes them. Reduce with shuffles or a ballot, and let one thread issue the atomic.</source>
        <translation>Alle Threads eines Warps aktualisieren eine Adresse im Shared Memory und werden dadurch serialisiert. Reduzieren Sie mit Shuffles oder einem Ballot, und lassen Sie einen Thread das Atomic ausführen.</translation>
    </message>
    <message>
        <source>An ALU issues in almost every cycle, so the duration is proportional to the instruction count.</source>
        <translation>Eine ALU setzt in fast jedem Zyklus einen Befehl ab; die Dauer ist also proportional zur Befehlszahl.</translation>
    </message>
    <message>
        <source>An MFMA instruction waits for the Matrix Core to finish the previous one.</source>
        <translation>Eine MFMA-Instruktion wartet, bis der Matrix Core die vorige beendet hat.</translation>
    </message>
    <message>
        <source>An aligned 32-byte part of a cache line, and the smallest unit that a cache transfers. Reading 4 bytes of it costs as much as reading all 32.</source>
        <translation>Ein ausgerichteter 32-Byte-Teil einer Cache-Line und die kleinste Einheit, die ein Cache überträgt. 4 Bytes davon zu lesen kostet so viel wie alle 32.</translation>
    </message>
    <message>
        <source>An average instruction executes with only {active_threads}. The others are inactive until the warp reconverges.</source>
        <translation>Ein durchschnittlicher Befehl läuft nur mit {active_threads}. Die übrigen sind bis zur Rekonvergenz inaktiv.</translation>
    </message>
    <message>
        <source>An earlier step already makes this change.</source>
        <translation>Ein früherer Schritt nimmt diese Änderung bereits vor.</translation>
    </message>
    <message>
        <source>An execution pipeline of an SM for one instruction type, such as FP32 (CUDA cores), FP64 or MMA (Tensor Cores).</source>
        <translation>Eine Ausführungs-Pipeline eines SM für einen Befehlstyp, etwa FP32 (CUDA Cores), FP64 oder MMA (Tensor Cores).</translation>
    </message>
    <message>
        <source>An export has no scoreboard information, so causes are inferred from register dependencies. The .ncu-rep report has it.</source>
        <translation>Ein Export enthält keine Scoreboard-Informationen, daher werden Ursachen aus Registerabhängigkeiten abgeleitet. Der .ncu-rep-Bericht enthält sie.</translation>
    </message>
    <message>
        <source>An instruction diff needs the complete machine code of both launches, from one vendor.</source>
        <translation>Ein Instruktions-Diff braucht den vollständigen Maschinencode beider Launches vom selben Hersteller.</translation>
    </message>
    <message>
        <source>An s_waitcnt follows these loads with no arithmetic in between, so the wave stalls for their full latency.</source>
        <translation>Auf diese Loads folgt ein s_waitcnt ohne Arithmetik dazwischen; die Wave wartet also ihre volle Latenz ab.</translation>
    </message>
    <message>
        <source>Arbiter Not Win</source>
        <translation>Arbiter Not Win</translation>
    </message>
    <message>
        <source>As many blocks as can be resident on the GPU at once. A partial last wave leaves SMs idle: the tail effect.</source>
        <translation>So viele Blöcke, wie gleichzeitig auf der GPU resident sein können. Eine unvollständige letzte Welle lässt SMs ungenutzt: der Tail-Effekt.</translation>
    </message>
    <message>
        <source>Atomic contention on a few addresses</source>
        <translation>Atomic Contention auf wenigen Adressen</translation>
    </message>
    <message>
        <source>Average trip count: {0}.</source>
        <translation>Mittlere Iterationszahl: {0}.</translation>
    </message>
    <message>
        <source>Avg cycles</source>
        <translation>Ø Zyklen</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Bank conflict overhead</source>
        <translation>Overhead durch Bankkonflikte</translation>
    </message>
    <message>
        <source>Bank conflicts relative to the worst case, in which all threads access the same bank.</source>
        <translation>Bankkonflikte relativ zum schlechtesten Fall, in dem alle Threads auf dieselbe Bank zugreifen.</translation>
    </message>
    <message>
        <source>Bank conflicts split the asynchronous copies to shared memory. Align the buffer to 128 bytes, and let each 8 adjacent threads fill one 128-byte row.</source>
        <translation>Bankkonflikte teilen die asynchronen Kopien ins Shared Memory auf. Richten Sie den Puffer auf 128 Bytes aus, und lassen Sie je 8 benachbarte Threads eine 128-Byte-Zeile füllen.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrier</translation>
    </message>
    <message>
        <source>Barrier Wait (s_barrier)</source>
        <translation>Barrier Wait (s_barrier)</translation>
    </message>
    <message>
        <source>Barrier stalls</source>
        <translation>Barrier-Stalls</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Block dispatch</source>
        <translation>Block-Dispatch</translation>
    </message>
    <message>
        <source>Block limit (SM)</source>
        <translation>Block-Limit (SM)</translation>
    </message>
    <message>
        <source>Block limit (registers)</source>
        <translation>Block-Limit (Register)</translation>
    </message>
    <message>
        <source>Block limit (shared memory)</source>
        <translation>Block-Limit (Shared Memory)</translation>
    </message>
    <message>
        <source>Block limit (warps)</source>
        <translation>Block-Limit (Warps)</translation>
    </message>
    <message>
        <source>Blocks for each present one</source>
        <translation>Blöcke je bisherigem Block</translation>
    </message>
    <message>
        <source>Blocks per launch: {run.kernel.blocks}. {run_sm_count} The kernel takes {run.kernel.share_pct} of the kernel time.</source>
        <translation>Blöcke pro Start: {run.kernel.blocks}. {run_sm_count} Der Kernel braucht {run.kernel.share_pct} der Kernel-Zeit.</translation>
    </message>
    <message>
        <source>Branch Resolving</source>
        <translation>Branch Resolving</translation>
    </message>
    <message>
        <source>Branches cause instruction fetch stalls</source>
        <translation>Verzweigungen verursachen Stalls beim Instruction Fetch</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>By source line, largest change in caused time first. + added, - removed, ! replaced, ~ other access pattern, × other execution count.</source>
        <translation>Nach Quellzeile, größte Änderung der verursachten Zeit zuerst. + hinzugefügt, - entfernt, ! ersetzt, ~ anderes Zugriffsmuster, × andere Ausführungszahl.</translation>
    </message>
    <message>
        <source>Bytes Requested</source>
        <translation>Angeforderte Bytes</translation>
    </message>
    <message>
        <source>Capture the repeated launches in a graph, fuse adjacent kernels, or give each launch a larger batch.</source>
        <translation>Erfassen Sie die wiederholten Starts in einem Graphen, fusionieren Sie benachbarte Kernel oder geben Sie jedem Start einen größeren Batch.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Changes a value in a surface atomically, without waiting for the result.</source>
        <translation>Ändert einen Wert in einer Surface atomar, ohne auf das Ergebnis zu warten.</translation>
    </message>
    <message>
        <source>Changes a value in the shared memory of another block of the cluster atomically.</source>
        <translation>Ändert einen Wert im Shared Memory eines anderen Blocks des Clusters atomar.</translation>
    </message>
    <message>
        <source>Coalesce the accesses, use fewer and wider ones, and keep reused values in registers or shared memory. Lower occupancy can also relieve the queue.</source>
        <translation>Sorgen Sie für Coalescing, verwenden Sie weniger und breitere Zugriffe, und halten Sie wiederverwendete Werte in Registern oder im Shared Memory. Auch geringere Occupancy kann die Queue entlasten.</translation>
    </message>
    <message>
        <source>Coalesce the accesses: let adjacent threads access adjacent elements. Use a structure of arrays, or reorder the data through shared memory.</source>
        <translation>Sorgen Sie für Coalescing: Lassen Sie benachbarte Threads auf benachbarte Elemente zugreifen. Verwenden Sie eine Structure of Arrays, oder ordnen Sie die Daten über Shared Memory um.</translation>
    </message>
    <message>
        <source>Coarsen the threads: give each four elements, blockDim.x apart, and issue all their loads before the first use.</source>
        <translation>Thread Coarsening: Geben Sie jedem Thread vier Elemente im Abstand blockDim.x, und setzen Sie alle Loads vor der ersten Verwendung ab.</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Communication is not overlapped with computation</source>
        <translation>Die Kommunikation überlappt nicht mit Berechnung</translation>
    </message>
    <message>
        <source>Communication kernels run for {run.communication_ns}, and for {run.exposed_communication_ns} of that no other kernel or copy runs. This includes waiting for other ranks.</source>
        <translation>Kommunikationskernel laufen {run.communication_ns}, davon {run.exposed_communication_ns} ohne anderen Kernel und ohne Kopie. Das schließt das Warten auf andere Ranks ein.</translation>
    </message>
    <message>
        <source>Communication: {0}, exposed: {1}</source>
        <translation>Kommunikation: {0}, nicht überlappt: {1}</translation>
    </message>
    <message>
        <source>Constant loads serialize if the threads of a warp read different addresses.</source>
        <translation>Constant-Loads werden serialisiert, wenn die Threads eines Warps verschiedene Adressen lesen.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Copies between global and shared memory that pass no register.</source>
        <translation>Kopien zwischen globalem und Shared Memory, die kein Register durchlaufen.</translation>
    </message>
    <message>
        <source>Copies run for {run.exposed_copy_ns} with no kernel beside them. To the GPU: {run.copy_to_device_ns}. To the host: {run.copy_to_host_ns}. Between GPU buffers: {run.other_copy_ns}. {run_copy_rate}</source>
        <translation>Kopien laufen {run.exposed_copy_ns} ohne einen Kernel daneben. Zur GPU: {run.copy_to_device_ns}. Zum Host: {run.copy_to_host_ns}. Zwischen GPU-Puffern: {run.other_copy_ns}. {run_copy_rate}</translation>
    </message>
    <message>
        <source>Copy asynchronously from pinned host memory, or keep the data on the GPU.</source>
        <translation>Kopieren Sie asynchron aus Pinned Memory des Hosts oder lassen Sie die Daten auf der GPU.</translation>
    </message>
    <message>
        <source>Counters are stuck at 0 although waves ran, so they are not collected. Profile again while nothing else uses the GPU or its counters.</source>
        <translation>Zähler stehen auf 0, obwohl Waves liefen, und sind daher nicht erfasst. Profilieren Sie erneut, während nichts anderes die GPU oder ihre Zähler nutzt.</translation>
    </message>
    <message>
        <source>Counters are stuck at 0 although waves ran, so they are not collected. RDNA counts only in the stable power state: run &quot;sudo amd-smi set --perf-level stable_std&quot;, and profile again.</source>
        <translation>Zähler stehen auf 0, obwohl Waves liefen, und sind daher nicht erfasst. RDNA zählt nur im stabilen Power State: Führen Sie &quot;sudo amd-smi set --perf-level stable_std&quot; aus und profilieren Sie erneut.</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>DRAM bandwidth is the bottleneck, and this GPU supports compute data compression.</source>
        <translation>Die DRAM-Bandbreite ist der Engpass, und diese GPU unterstützt Compute Data Compression.</translation>
    </message>
    <message>
        <source>DRAM bandwidth is the bottleneck: move fewer bytes</source>
        <translation>Die DRAM-Bandbreite ist der Engpass: weniger Bytes bewegen</translation>
    </message>
    <message>
        <source>DRAM is idle in {dram_idle_share} of its cycles, although warps stall on memory.</source>
        <translation>DRAM ist in {dram_idle_share} seiner Zyklen untätig, obwohl Warps auf den Speicher warten.</translation>
    </message>
    <message>
        <source>DRAM is idle: too few requests in flight</source>
        <translation>DRAM ist untätig: zu wenige ausstehende Requests</translation>
    </message>
    <message>
        <source>DRAM reads that no SM requested</source>
        <translation>DRAM-Lesezugriffe, die kein SM angefordert hat</translation>
    </message>
    <message>
        <source>DRAM throughput is {dram_utilization} of peak. Tuning inside the kernel can gain at most the remainder.</source>
        <translation>Der DRAM-Durchsatz liegt bei {dram_utilization} des Maximums. Tuning im Kernel kann höchstens den Rest gewinnen.</translation>
    </message>
    <message>
        <source>Dependency Wait</source>
        <translation>Dependency Wait</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Dispatch Stall</source>
        <translation>Dispatch Stall</translation>
    </message>
    <message>
        <source>Dispatch stall causes</source>
        <translation>Ursachen für Dispatch Stall</translation>
    </message>
    <message>
        <source>Double-buffer: load the next tile while the current one is multiplied. Use larger tiles for more reuse, and minimize the work between and after the MMA instructions.</source>
        <translation>Double Buffering: Laden Sie die nächste Kachel, während die aktuelle multipliziert wird. Verwenden Sie größere Kacheln für mehr Wiederverwendung, und minimieren Sie die Arbeit zwischen und nach den MMA-Befehlen.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Drain</translation>
    </message>
    <message>
        <source>Drain stalls: exited warps wait for their stores</source>
        <translation>Drain-Stalls: Beendete Warps warten auf ihre Stores</translation>
    </message>
    <message>
        <source>Each instruction type has its own pipe, and the busiest pipe is the bottleneck.</source>
        <translation>Jeder Befehlstyp hat seine eigene Pipe, und die am stärksten ausgelastete ist der Engpass.</translation>
    </message>
    <message>
        <source>Each instruction type has its own pipe. The busiest pipe is the bottleneck.</source>
        <translation>Jeder Instruktionstyp hat eine eigene Pipe. Die am stärksten genutzte ist der Engpass.</translation>
    </message>
    <message>
        <source>Each step loads from shared memory, stores to it and waits at a barrier, with fewer active threads each time.</source>
        <translation>Jeder Schritt lädt aus dem Shared Memory, speichert dorthin und wartet an einer Barriere, mit jedes Mal weniger aktiven Threads.</translation>
    </message>
    <message>
        <source>Each thread already reuses what it loads. Lay out the tile for 128-bit loads, or load whole MMA fragments.</source>
        <translation>Jeder Thread verwendet Geladenes bereits mehrfach. Legen Sie die Kachel für 128-Bit-Loads an, oder laden Sie ganze MMA-Fragmente.</translation>
    </message>
    <message>
        <source>Each thread computes its indexes and bounds for a single result. Compute several adjacent results per thread, use 32-bit indexes, and handle the edges separately.</source>
        <translation>Jeder Thread berechnet seine Indizes und Grenzen für ein einziges Ergebnis. Berechnen Sie mehrere benachbarte Ergebnisse pro Thread, verwenden Sie 32-Bit-Indizes, und behandeln Sie die Ränder getrennt.</translation>
    </message>
    <message>
        <source>Each thread processes its own contiguous chunk, so adjacent threads are a whole chunk apart. Interleave the elements so that a warp accesses contiguous memory. If a thread needs its whole chunk, exchange the values through shared memory or shuffles.</source>
        <translation>Jeder Thread bearbeitet seinen eigenen zusammenhängenden Abschnitt; benachbarte Threads liegen also einen ganzen Abschnitt auseinander. Verschränken Sie die Elemente, sodass ein Warp auf zusammenhängenden Speicher zugreift. Braucht ein Thread seinen ganzen Abschnitt, tauschen Sie die Werte über Shared Memory oder Shuffles aus.</translation>
    </message>
    <message>
        <source>Each thread runs its hot loop {code.loop.iterations} times. Split those iterations across more blocks; {blocks_per_sm} fit on each of the {sm_count} SMs.</source>
        <translation>Jeder Thread durchläuft seine heiße Schleife {code.loop.iterations}-mal. Verteilen Sie diese Iterationen auf mehr Blöcke; auf die {sm_count} SMs passen je {blocks_per_sm}.</translation>
    </message>
    <message>
        <source>Each thread uses a small part of its stride. Use a structure of arrays, or pack the elements that are used.</source>
        <translation>Jeder Thread nutzt nur einen kleinen Teil seines Strides. Verwenden Sie eine Structure of Arrays, oder packen Sie die genutzten Elemente.</translation>
    </message>
    <message>
        <source>Each warp loads its MMA fragments directly from global memory. Stage larger tiles in shared memory once per block, and load the fragments from there.</source>
        <translation>Die Warps laden ihre MMA-Fragmente direkt aus dem globalen Speicher. Laden Sie größere Kacheln einmal pro Block ins Shared Memory und die Fragmente von dort.</translation>
    </message>
    <message>
        <source>Elements per access</source>
        <translation>Elemente je Zugriff</translation>
    </message>
    <message>
        <source>Elements per thread</source>
        <translation>Elemente je Thread</translation>
    </message>
    <message>
        <source>Every load has the L1 latency, plus 2 cycles for each additional cache line that its threads access.</source>
        <translation>Jeder Load hat die L1-Latenz, plus 2 Zyklen für jede weitere Cache-Line, auf die seine Threads zugreifen.</translation>
    </message>
    <message>
        <source>Excess DRAM traffic</source>
        <translation>Überschüssiger DRAM-Verkehr</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>Nicht überlappte Kommunikation</translation>
    </message>
    <message>
        <source>FP16 accumulation loses precision, and overflows above 65,504.</source>
        <translation>FP16-Akkumulation verliert Genauigkeit und läuft oberhalb von 65.504 über.</translation>
    </message>
    <message>
        <source>FP16 and BF16 hold about three decimal digits or fewer. Check the results.</source>
        <translation>FP16 und BF16 halten höchstens etwa drei Dezimalstellen. Prüfen Sie die Ergebnisse.</translation>
    </message>
    <message>
        <source>FP32 (packed)</source>
        <translation>FP32 (gepackt)</translation>
    </message>
    <message>
        <source>FP32 (unpacked)</source>
        <translation>FP32 (ungepackt)</translation>
    </message>
    <message>
        <source>FP32 accumulation halves Tensor Core throughput</source>
        <translation>FP32-Akkumulation halbiert den Durchsatz der Tensor Cores</translation>
    </message>
    <message>
        <source>Fewer active warps than this do not hide latency</source>
        <translation>Weniger aktive Warps als diese verbergen die Latenz nicht</translation>
    </message>
    <message>
        <source>Fills a range of shared memory with zeros (st.bulk).</source>
        <translation>Füllt einen Bereich des Shared Memory mit Nullen (st.bulk).</translation>
    </message>
    <message>
        <source>Find the event that the stream waits for, and record it earlier or remove the dependency. If there is none, the GPU ran work that the trace lacks, such as that of another process.</source>
        <translation>Suchen Sie das Event, auf das der Stream wartet, und zeichnen Sie es früher auf oder entfernen Sie die Abhängigkeit. Gibt es keines, führte die GPU Arbeit aus, die im Trace fehlt, etwa die eines anderen Prozesses.</translation>
    </message>
    <message>
        <source>Finding, and the time that it costs</source>
        <translation>Befund und die Zeit, die er kostet</translation>
    </message>
    <message>
        <source>Findings on coalescing and bank conflicts need the block size, which a .cubin does not contain. Enter it in the Code tab.</source>
        <translation>Befunde zu Coalescing und Bankkonflikten brauchen die Blockgröße, die eine .cubin nicht enthält. Geben Sie sie im Reiter Code ein.</translation>
    </message>
    <message>
        <source>For matrix multiplication, this GPU&apos;s FP64 Tensor Cores are faster.</source>
        <translation>Für Matrixmultiplikation sind die FP64 Tensor Cores dieser GPU schneller.</translation>
    </message>
    <message>
        <source>Fraction of the registers</source>
        <translation>Anteil der Register</translation>
    </message>
    <message>
        <source>Fraction of the shared memory</source>
        <translation>Anteil des Shared Memory</translation>
    </message>
    <message>
        <source>From the code alone, if that stride is large: {0}.</source>
        <translation>Allein aus dem Code, falls dieser Stride groß ist: {0}.</translation>
    </message>
    <message>
        <source>From the counters, or else from the shapes of the executed MMA instructions.</source>
        <translation>Aus den Zählern, sonst aus den Formen der ausgeführten MMA-Instruktionen.</translation>
    </message>
    <message>
        <source>From this FMA utilization, Tensor Cores are suggested (%)</source>
        <translation>Ab dieser FMA-Auslastung werden Tensor Cores vorgeschlagen (%)</translation>
    </message>
    <message>
        <source>Fuse adjacent kernels, or give each launch more work.</source>
        <translation>Fusionieren Sie benachbarte Kernel oder geben Sie jedem Start mehr Arbeit.</translation>
    </message>
    <message>
        <source>GMMA</source>
        <translation>GMMA</translation>
    </message>
    <message>
        <source>GPU {run.straggler.gpu} reaches the collectives last. The communication kernels of this GPU wait {run.straggler.wait_ns} for it.</source>
        <translation>GPU {run.straggler.gpu} erreicht die kollektiven Operationen zuletzt. Die Kommunikationskernel dieser GPU warten {run.straggler.wait_ns} auf sie.</translation>
    </message>
    <message>
        <source>GRBM_GUI_ACTIVE and the duration imply an implausible clock, so figures for each cycle, such as utilization and occupancy, are not collected. Profile again while nothing else uses the GPU.</source>
        <translation>GRBM_GUI_ACTIVE und die Dauer ergeben einen unplausiblen Takt, daher sind Werte pro Takt wie Auslastung und Occupancy nicht erfasst. Profilieren Sie erneut, während nichts anderes die GPU nutzt.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Give adjacent threads the same kind of work, so that branches are uniform within a warp.</source>
        <translation>Geben Sie benachbarten Threads dieselbe Art von Arbeit, damit Verzweigungen innerhalb eines Warps uniform sind.</translation>
    </message>
    <message>
        <source>Give each program a larger block, so that it reuses loaded data for more results.</source>
        <translation>Geben Sie jedem Programm einen größeren Block, damit es geladene Daten für mehr Ergebnisse wiederverwendet.</translation>
    </message>
    <message>
        <source>Global access width</source>
        <translation>Breite globaler Zugriffe</translation>
    </message>
    <message>
        <source>Global accesses are not coalesced unless their stride is 1</source>
        <translation>Globale Zugriffe sind nur coalesced, wenn ihr Stride 1 ist</translation>
    </message>
    <message>
        <source>Global accesses are not coalesced unless {code.uncoalesced.stride_argument_name} is 1</source>
        <translation>Globale Zugriffe sind nur coalesced, wenn {code.uncoalesced.stride_argument_name} 1 ist</translation>
    </message>
    <message>
        <source>Global accesses lack 32-byte alignment</source>
        <translation>Globalen Zugriffen fehlt das 32-Byte-Alignment</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>High FP64 pipe utilization</source>
        <translation>Hohe Auslastung der FP64-Pipe</translation>
    </message>
    <message>
        <source>High special function unit utilization</source>
        <translation>Hohe Auslastung der Special Function Unit</translation>
    </message>
    <message>
        <source>Hoist index arithmetic and bounds checks out of loops, make trip counts constant so that loops unroll, and compute several results per loaded value.</source>
        <translation>Ziehen Sie Indexarithmetik und Bereichsprüfungen aus Schleifen heraus, machen Sie die Iterationszahlen konstant, damit Schleifen entrollt werden, und berechnen Sie mehrere Ergebnisse pro geladenem Wert.</translation>
    </message>
    <message>
        <source>Hoist the reciprocal out of the loop and multiply by it. The compiler does not, even for most constants, because it rounds differently.</source>
        <translation>Ziehen Sie den Kehrwert aus der Schleife heraus, und multiplizieren Sie damit. Der Compiler tut das selbst bei den meisten Konstanten nicht, weil es anders rundet.</translation>
    </message>
    <message>
        <source>Host copies reach {run.host_copy_bytes_per_s}.</source>
        <translation>Host-Kopien erreichen {run.host_copy_bytes_per_s}.</translation>
    </message>
    <message>
        <source>How well the Texture Addresser (TA) coalesced the threads&apos; accesses; 25% is uncoalesced.</source>
        <translation>Wie gut der Texture Addresser (TA) die Zugriffe der Threads zusammengefasst hat; 25 % bedeutet kein Coalescing.</translation>
    </message>
    <message>
        <source>IMC Miss</source>
        <translation>IMC Miss</translation>
    </message>
    <message>
        <source>IMC Miss stalls: constant cache misses</source>
        <translation>IMC-Miss-Stalls: Misses im Constant Cache</translation>
    </message>
    <message>
        <source>Idle time by cause</source>
        <translation>Leerlaufzeit nach Ursache</translation>
    </message>
    <message>
        <source>If it is a matrix multiplication or a convolution, call a library or use MMA instructions.</source>
        <translation>Falls es eine Matrixmultiplikation oder Faltung ist, rufen Sie eine Bibliothek auf, oder verwenden Sie MMA-Befehle.</translation>
    </message>
    <message>
        <source>In a cluster, TMA multicast delivers one tile to several blocks.</source>
        <translation>In einem Cluster liefert TMA-Multicast eine Kachel an mehrere Blöcke.</translation>
    </message>
    <message>
        <source>In a run, queued work that starts later than this waits for more than its dispatch (ns)</source>
        <translation>In einem Lauf wartet eingereihte Arbeit, die später startet, auf mehr als ihren Dispatch (ns)</translation>
    </message>
    <message>
        <source>In a wgmma kernel, this stall is the wait for the Tensor Cores, not for a __syncthreads().</source>
        <translation>In einem wgmma-Kernel ist dieser Stall das Warten auf die Tensor Cores, nicht auf ein __syncthreads().</translation>
    </message>
    <message>
        <source>In total: {0}</source>
        <translation>Insgesamt: {0}</translation>
    </message>
    <message>
        <source>Inactive threads per warp</source>
        <translation>Inaktive Threads pro Warp</translation>
    </message>
    <message>
        <source>Instruction cache misses</source>
        <translation>Misses im Instruction Cache</translation>
    </message>
    <message>
        <source>Instruction diff</source>
        <translation>Instruktions-Diff</translation>
    </message>
    <message>
        <source>Instruction issue is the bottleneck</source>
        <translation>Instruction Issue ist der Engpass</translation>
    </message>
    <message>
        <source>Instructions depend on results issued just before them, and the thread has no independent work to hide the latency.</source>
        <translation>Befehle hängen von unmittelbar zuvor angeforderten Ergebnissen ab, und dem Thread fehlt unabhängige Arbeit, um die Latenz zu verbergen.</translation>
    </message>
    <message>
        <source>Instructions per thread</source>
        <translation>Befehle pro Thread</translation>
    </message>
    <message>
        <source>Internal Instruction (s_nop)</source>
        <translation>Internal Instruction (s_nop)</translation>
    </message>
    <message>
        <source>Issue Wait</source>
        <translation>Issue Wait</translation>
    </message>
    <message>
        <source>Issue slot utilization is {issue_slots}, so the duration is proportional to the instruction count.</source>
        <translation>Die Auslastung der Issue-Slots beträgt {issue_slots}; die Dauer ist also proportional zur Befehlszahl.</translation>
    </message>
    <message>
        <source>It does not help if the problem has no more parallelism.</source>
        <translation>Es hilft nicht, wenn das Problem keine weitere Parallelität hat.</translation>
    </message>
    <message>
        <source>It does not help if the remaining blocks no longer fill the GPU.</source>
        <translation>Es hilft nicht, wenn die verbleibenden Blöcke die GPU nicht mehr füllen.</translation>
    </message>
    <message>
        <source>It gains little while another unit, such as DRAM, is the bottleneck.</source>
        <translation>Es bringt wenig, solange eine andere Einheit, etwa DRAM, der Engpass ist.</translation>
    </message>
    <message>
        <source>It has no change whose effect on this kernel can be predicted.</source>
        <translation>Die Regel hat keine Änderung, deren Wirkung auf diesen Kernel sich vorhersagen lässt.</translation>
    </message>
    <message>
        <source>It is a rule for another vendor&apos;s GPUs.</source>
        <translation>Die Regel gilt für GPUs eines anderen Herstellers.</translation>
    </message>
    <message>
        <source>It is not possible unless the address is 16-byte aligned.</source>
        <translation>Es geht nur, wenn die Adresse 16-Byte-Alignment hat.</translation>
    </message>
    <message>
        <source>It is not possible unless the array and its rows are aligned to that width.</source>
        <translation>Es geht nur, wenn das Array und seine Zeilen auf diese Breite ausgerichtet sind.</translation>
    </message>
    <message>
        <source>It is not possible unless the elements are adjacent and 16-byte aligned.</source>
        <translation>Es geht nur, wenn die Elemente benachbart sind und 16-Byte-Alignment haben.</translation>
    </message>
    <message>
        <source>It is one of {0} accesses to adjacent elements, which could be vectorized to {1} bits.</source>
        <translation>Es ist einer von {0} Zugriffen auf benachbarte Elemente, die sich auf {1} Bit vektorisieren ließen.</translation>
    </message>
    <message>
        <source>It is the busiest unit, but not saturated: stalls keep it below its peak throughput.</source>
        <translation>Sie ist die am stärksten genutzte Einheit, aber nicht ausgelastet: Stalls halten sie unter ihrem Spitzendurchsatz.</translation>
    </message>
    <message>
        <source>It would cost {0} more time.</source>
        <translation>Es würde {0} mehr Zeit kosten.</translation>
    </message>
    <message>
        <source>Keep data on the GPU between kernels, and merge small copies. Issue the rest one step ahead, so that they overlap the kernels.</source>
        <translation>Lassen Sie Daten zwischen Kerneln auf der GPU und fassen Sie kleine Kopien zusammen. Starten Sie die übrigen einen Schritt im Voraus, damit sie die Kernel überlappen.</translation>
    </message>
    <message>
        <source>Keep the data on the GPU, or merge the copies and wait for them only where the host needs the result.</source>
        <translation>Lassen Sie die Daten auf der GPU, oder fassen Sie die Kopien zusammen und warten Sie erst dort auf sie, wo der Host das Ergebnis braucht.</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernelzeit</translation>
    </message>
    <message>
        <source>Kernels recorded as ending after the next kernel on their stream starts were shortened to end there: {0}.</source>
        <translation>Kernel, die laut Trace erst nach dem Start des nächsten Kernels ihres Streams enden, wurden bis dorthin gekürzt: {0}.</translation>
    </message>
    <message>
        <source>Key metrics</source>
        <translation>Wichtige Metriken</translation>
    </message>
    <message>
        <source>L1 already serves {l1_load_hit_rate} of these loads, and shared loads take the same data path.</source>
        <translation>L1 bedient bereits {l1_load_hit_rate} dieser Loads, und Shared-Loads nehmen denselben Datenpfad.</translation>
    </message>
    <message>
        <source>L1 and shared memory share one array, so allocating less shared memory enlarges L1.</source>
        <translation>L1 und Shared Memory teilen sich einen Speicher; weniger Shared Memory vergrößert also L1.</translation>
    </message>
    <message>
        <source>L1 bandwidth is the bottleneck</source>
        <translation>Die L1-Bandbreite ist der Engpass</translation>
    </message>
    <message>
        <source>L1 hits hide most of this cost, so expect a small gain.</source>
        <translation>L1-Hits verbergen den Großteil dieser Kosten; erwarten Sie also wenig Gewinn.</translation>
    </message>
    <message>
        <source>L1 read hit rate</source>
        <translation>L1-Lese-Hit-Rate</translation>
    </message>
    <message>
        <source>L1 throughput is {l1_utilization} of peak. Hits use that bandwidth too.</source>
        <translation>Der L1-Durchsatz liegt bei {l1_utilization} des Maximums. Auch Hits verbrauchen diese Bandbreite.</translation>
    </message>
    <message>
        <source>L1 write hit rate</source>
        <translation>L1-Schreib-Hit-Rate</translation>
    </message>
    <message>
        <source>L2 atomics</source>
        <translation>L2-Atomics</translation>
    </message>
    <message>
        <source>L2 read hit rate</source>
        <translation>L2-Lese-Hit-Rate</translation>
    </message>
    <message>
        <source>L2 write hit rate</source>
        <translation>L2-Schreib-Hit-Rate</translation>
    </message>
    <message>
        <source>LDS Issue Stall</source>
        <translation>LDS Issue Stall</translation>
    </message>
    <message>
        <source>LDS bank conflict cycles</source>
        <translation>LDS-Bankkonflikt-Zyklen</translation>
    </message>
    <message>
        <source>LG Throttle</source>
        <translation>LG Throttle</translation>
    </message>
    <message>
        <source>LG Throttle: too many global memory instructions</source>
        <translation>LG Throttle: zu viele globale Speicherbefehle</translation>
    </message>
    <message>
        <source>Last wave utilization</source>
        <translation>Auslastung der letzten Welle</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Launch a multiple of the number of resident blocks and use a grid-stride loop, or use many more, smaller blocks.</source>
        <translation>Starten Sie ein Vielfaches der Zahl residenter Blöcke mit einer Grid-Stride-Schleife, oder verwenden Sie viel mehr und kleinere Blöcke.</translation>
    </message>
    <message>
        <source>Launch ahead and synchronize once, where the host needs a result. Keep scalars and convergence tests on the GPU.</source>
        <translation>Starten Sie im Voraus und synchronisieren Sie einmal dort, wo der Host ein Ergebnis braucht. Lassen Sie Skalare und Konvergenztests auf der GPU.</translation>
    </message>
    <message>
        <source>Launch latency separates queued kernels</source>
        <translation>Launch-Latenz trennt eingereihte Kernel</translation>
    </message>
    <message>
        <source>Launch more blocks with less work each, split a long loop across blocks, or batch several problems into one launch. Otherwise, overlap other work on another stream.</source>
        <translation>Starten Sie mehr Blöcke mit jeweils weniger Arbeit, verteilen Sie eine lange Schleife auf Blöcke, oder bündeln Sie mehrere Probleme in einem Launch. Andernfalls überlappen Sie andere Arbeit auf einem weiteren Stream.</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>Launch-Overhead</translation>
    </message>
    <message>
        <source>Launch overhead: the GPU waits between short kernels</source>
        <translation>Launch-Overhead: Die GPU wartet zwischen kurzen Kerneln</translation>
    </message>
    <message>
        <source>Let each block read long, contiguous address ranges.</source>
        <translation>Lassen Sie jeden Block lange, zusammenhängende Adressbereiche lesen.</translation>
    </message>
    <message>
        <source>Let kernels write to the final buffer, or swap pointers instead of copying.</source>
        <translation>Lassen Sie Kernel in den endgültigen Puffer schreiben oder tauschen Sie Zeiger, statt zu kopieren.</translation>
    </message>
    <message>
        <source>Live registers</source>
        <translation>Belegte Register</translation>
    </message>
    <message>
        <source>Load imbalance</source>
        <translation>Ungleiche Lastverteilung</translation>
    </message>
    <message>
        <source>Load latency is exposed in the loop</source>
        <translation>Die Load-Latenz wird in der Schleife nicht verborgen</translation>
    </message>
    <message>
        <source>Loads a value from several GPUs and reduces it (multimem).</source>
        <translation>Lädt einen Wert von mehreren GPUs und reduziert ihn (multimem).</translation>
    </message>
    <message>
        <source>Loads in flight per thread: {loop.loads_in_flight}. Issue the loads of four iterations before the first use or store.</source>
        <translation>Ausstehende Loads pro Thread: {loop.loads_in_flight}. Setzen Sie die Loads von vier Iterationen vor der ersten Verwendung oder dem ersten Store ab.</translation>
    </message>
    <message>
        <source>Local memory accesses are {spill_share} of the memory traffic.</source>
        <translation>Zugriffe auf Local Memory machen {spill_share} des Speicherverkehrs aus.</translation>
    </message>
    <message>
        <source>Local memory accesses per iteration of the hot loop: {loop.spills}.</source>
        <translation>Zugriffe auf Local Memory pro Iteration der heißen Schleife: {loop.spills}.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Long Scoreboard</source>
        <translation>Long Scoreboard</translation>
    </message>
    <message>
        <source>Look at the run of GPU {run.straggler.gpu}. Give it less work, or remove its idle time.</source>
        <translation>Sehen Sie sich den Lauf von GPU {run.straggler.gpu} an. Geben Sie ihr weniger Arbeit oder beseitigen Sie ihre Leerlaufzeit.</translation>
    </message>
    <message>
        <source>Loop at {0}</source>
        <translation>Schleife in {0}</translation>
    </message>
    <message>
        <source>Low DRAM bank parallelism</source>
        <translation>Geringe Parallelität der DRAM-Bänke</translation>
    </message>
    <message>
        <source>Low DRAM page locality</source>
        <translation>Geringe Lokalität der DRAM-Pages</translation>
    </message>
    <message>
        <source>MFMA Issue Stall</source>
        <translation>MFMA Issue Stall</translation>
    </message>
    <message>
        <source>MIO Throttle</source>
        <translation>MIO Throttle</translation>
    </message>
    <message>
        <source>MIO Throttle: too many shared memory instructions</source>
        <translation>MIO Throttle: zu viele Shared-Memory-Befehle</translation>
    </message>
    <message>
        <source>Many threads update the same addresses, and those updates are serialized.</source>
        <translation>Viele Threads aktualisieren dieselben Adressen, und diese Aktualisierungen werden serialisiert.</translation>
    </message>
    <message>
        <source>Map the last axis of each block of pointers to the dimension with stride 1, and declare it with tl.multiple_of and tl.max_contiguous.</source>
        <translation>Legen Sie die letzte Achse jedes Zeigerblocks auf die Dimension mit Stride 1, und deklarieren Sie das mit tl.multiple_of und tl.max_contiguous.</translation>
    </message>
    <message>
        <source>Math Pipe Throttle</source>
        <translation>Math Pipe Throttle</translation>
    </message>
    <message>
        <source>Matrix BF16</source>
        <translation>Matrix BF16</translation>
    </message>
    <message>
        <source>Matrix Cores</source>
        <translation>Matrix Cores</translation>
    </message>
    <message>
        <source>Matrix Cores (MFMA)</source>
        <translation>Matrix Cores (MFMA)</translation>
    </message>
    <message>
        <source>Matrix FP16</source>
        <translation>Matrix FP16</translation>
    </message>
    <message>
        <source>Matrix FP6/FP4</source>
        <translation>Matrix FP6/FP4</translation>
    </message>
    <message>
        <source>Max. blocks per SM</source>
        <translation>Max. Blöcke pro SM</translation>
    </message>
    <message>
        <source>Max. workgroups per CU</source>
        <translation>Max. Workgroups pro CU</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Measured per request: {0}.</source>
        <translation>Gemessen pro Request: {0}.</translation>
    </message>
    <message>
        <source>Membar</source>
        <translation>Membar</translation>
    </message>
    <message>
        <source>Membar stalls: memory fences are expensive</source>
        <translation>Membar-Stalls: Memory Fences sind teuer</translation>
    </message>
    <message>
        <source>Memory throughput</source>
        <translation>Speicherdurchsatz</translation>
    </message>
    <message>
        <source>Misc</source>
        <translation>Misc</translation>
    </message>
    <message>
        <source>More registers per thread can lower occupancy.</source>
        <translation>Mehr Register pro Thread können die Occupancy senken.</translation>
    </message>
    <message>
        <source>More results per thread take more registers, which can lower occupancy.</source>
        <translation>Mehr Ergebnisse pro Thread brauchen mehr Register, was die Occupancy senken kann.</translation>
    </message>
    <message>
        <source>Most of them are type conversions. Keep values in one type throughout the loop, and use a float counter where a float is needed.</source>
        <translation>Die meisten davon sind Typkonvertierungen. Halten Sie die Werte in der ganzen Schleife in einem Typ, und verwenden Sie einen float-Zähler, wo ein float gebraucht wird.</translation>
    </message>
    <message>
        <source>Most shared memory accesses are 64 bits wide or less.</source>
        <translation>Die meisten Shared-Memory-Zugriffe sind höchstens 64 Bit breit.</translation>
    </message>
    <message>
        <source>Move this call out of the loop. Reuse allocations from a memory pool, and load modules in a warm-up step.</source>
        <translation>Ziehen Sie diesen Aufruf aus der Schleife. Verwenden Sie Allokationen aus einem Memory-Pool wieder und laden Sie Module in einem Aufwärmschritt.</translation>
    </message>
    <message>
        <source>Much of it is in math functions such as pow(). Replace small integer powers with multiplications, hoist invariant calls, or call the float version where the precision allows.</source>
        <translation>Ein großer Teil entfällt auf mathematische Funktionen wie pow(). Ersetzen Sie kleine ganzzahlige Potenzen durch Multiplikationen, ziehen Sie invariante Aufrufe heraus, oder rufen Sie die float-Version auf, wo die Genauigkeit es erlaubt.</translation>
    </message>
    <message>
        <source>Much of that traffic is data that other blocks have already fetched. Swizzle the block order so that blocks that share data run together, or use larger tiles.</source>
        <translation>Ein großer Teil dieses Verkehrs sind Daten, die andere Blöcke schon geholt haben. Ordnen Sie die Blöcke per Swizzle so, dass solche mit gemeinsamen Daten zusammen laufen, oder verwenden Sie größere Kacheln.</translation>
    </message>
    <message>
        <source>New measurements are kept only until you quit; save a workspace to keep them.</source>
        <translation>Neue Messungen bleiben nur bis zum Beenden erhalten; speichern Sie einen Arbeitsbereich, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Next limiter</source>
        <translation>Nächster Engpass</translation>
    </message>
    <message>
        <source>Next limiter: {0}</source>
        <translation>Nächster Limiter: {0}</translation>
    </message>
    <message>
        <source>No Instruction</source>
        <translation>No Instruction</translation>
    </message>
    <message>
        <source>No Instruction Available</source>
        <translation>No Instruction Available</translation>
    </message>
    <message>
        <source>No diff: a kernel has more than {0} instructions.</source>
        <translation>Kein Diff: Ein Kernel hat mehr als {0} Instruktionen.</translation>
    </message>
    <message>
        <source>No gain. {0}</source>
        <translation>Kein Gewinn. {0}</translation>
    </message>
    <message>
        <source>No instruction changed, apart from register numbers and scheduling.</source>
        <translation>Keine Instruktion hat sich geändert, abgesehen von Registernummern und Scheduling.</translation>
    </message>
    <message>
        <source>No instruction counts were collected, so the model takes its proportions from the code, and its scale from the measured time.</source>
        <translation>Es wurden keine Instruktionszahlen erfasst. Das Modell nimmt die Verhältnisse aus dem Code und den Maßstab aus der gemessenen Zeit.</translation>
    </message>
    <message>
        <source>No kernel name in {0} matches exactly one kernel of this run. If it is the same code, attach it manually.</source>
        <translation>Kein Kernelname in {0} passt zu genau einem Kernel dieses Laufs. Wenn es derselbe Code ist, ordnen Sie ihn von Hand zu.</translation>
    </message>
    <message>
        <source>No padding removes this conflict and keeps the accesses aligned. Swizzle the column with the row, or give adjacent threads adjacent columns.</source>
        <translation>Kein Padding beseitigt diesen Konflikt und erhält zugleich das Alignment. Swizzeln Sie die Spalte mit der Zeile, oder geben Sie benachbarten Threads benachbarte Spalten.</translation>
    </message>
    <message>
        <source>No steady state was found</source>
        <translation>Kein stationärer Zustand gefunden</translation>
    </message>
    <message>
        <source>No unit is near its peak throughput: there is too little parallel work to hide latency.</source>
        <translation>Keine Einheit ist nahe am Spitzendurchsatz: Es gibt zu wenig parallele Arbeit, um Latenzen zu verbergen.</translation>
    </message>
    <message>
        <source>Not Selected</source>
        <translation>Not Selected</translation>
    </message>
    <message>
        <source>Not worth trying</source>
        <translation>Lohnt sich nicht</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Occupancy is too low to hide latency</source>
        <translation>Die Occupancy ist zu gering, um Latenz zu verbergen</translation>
    </message>
    <message>
        <source>Occupancy is {occupancy_in_use}, so often no warp is eligible while the others stall. It is limited by {limiter}.</source>
        <translation>Die Occupancy beträgt {occupancy_in_use}; oft ist also kein anderer Warp bereit, während die übrigen warten. Begrenzt wird sie durch: {limiter}.</translation>
    </message>
    <message>
        <source>On MI200, the counters count a packed instruction (v_pk_*) once, so packed FP32 and FP16 code is plotted at half of its FLOP/s.</source>
        <translation>Auf MI200 zählen die Zähler eine gepackte Instruktion (v_pk_*) einmal, daher erscheint gepackter FP32- und FP16-Code mit der Hälfte seiner FLOP/s.</translation>
    </message>
    <message>
        <source>On the command line, use --block.</source>
        <translation>Auf der Kommandozeile: --block.</translation>
    </message>
    <message>
        <source>On this GPU, MMA instructions with FP32 accumulation run at half the rate of those with FP16 accumulation.</source>
        <translation>Auf dieser GPU laufen MMA-Befehle mit FP32-Akkumulation halb so schnell wie solche mit FP16-Akkumulation.</translation>
    </message>
    <message>
        <source>On this GPU, the Tensor Memory Accelerator (TMA) copies a whole tile with one instruction.</source>
        <translation>Auf dieser GPU kopiert der Tensor Memory Accelerator (TMA) eine ganze Kachel mit einem Befehl.</translation>
    </message>
    <message>
        <source>On this chip, the bytes read from memory need the counters TCC_EA0_RDREQ_sum, TCC_EA0_RDREQ_32B_sum and TCC_EA0_RDREQ_128B_sum. Other counters give as little as half, so the bytes are not collected.</source>
        <translation>Auf diesem Chip erfordern die aus dem Speicher gelesenen Bytes die Zähler TCC_EA0_RDREQ_sum, TCC_EA0_RDREQ_32B_sum und TCC_EA0_RDREQ_128B_sum. Andere Zähler ergeben mitunter nur die Hälfte, daher sind die Bytes nicht erfasst.</translation>
    </message>
    <message>
        <source>One pass of a request through L1 or shared memory. An n-way bank conflict takes n times as many wavefronts.</source>
        <translation>Ein Durchlauf eines Requests durch L1 oder Shared Memory. Ein n-facher Bankkonflikt braucht n-mal so viele Wavefronts.</translation>
    </message>
    <message>
        <source>Only less MMA work helps: a narrower type, sparsity, or skipping tiles that are masked or padded.</source>
        <translation>Nur weniger MMA-Arbeit hilft: ein schmalerer Typ, Sparsity oder das Überspringen maskierter oder aufgefüllter Kacheln.</translation>
    </message>
    <message>
        <source>Only one large block is resident per SM</source>
        <translation>Nur ein großer Block ist pro SM resident</translation>
    </message>
    <message>
        <source>Only one thread of the warp is active.</source>
        <translation>Nur ein Thread des Warps ist aktiv.</translation>
    </message>
    <message>
        <source>Only packed instructions (v_pk_*) reach the packed FP32 roof.</source>
        <translation>Nur gepackte Instruktionen (v_pk_*) erreichen das gepackte FP32-Dach.</translation>
    </message>
    <message>
        <source>Only the duration of this launch was stored with launch {0}.</source>
        <translation>Von diesem Start wurde zusammen mit Start {0} nur die Dauer gespeichert.</translation>
    </message>
    <message>
        <source>Only {run.graph_launches_pct} of the launches come from graphs. Extend the capture to the others, or fuse them.</source>
        <translation>Nur {run.graph_launches_pct} der Starts stammen aus Graphen. Dehnen Sie die Erfassung auf die übrigen aus oder fusionieren Sie diese.</translation>
    </message>
    <message>
        <source>Other Wait</source>
        <translation>Other Wait</translation>
    </message>
    <message>
        <source>Other kernels run beside it.</source>
        <translation>Daneben laufen andere Kernel.</translation>
    </message>
    <message>
        <source>Other locations ({0})</source>
        <translation>Weitere Stellen ({0})</translation>
    </message>
    <message>
        <source>Other stalls, which the hardware does not distinguish.</source>
        <translation>Sonstige Stalls, die die Hardware nicht unterscheidet.</translation>
    </message>
    <message>
        <source>Pad each row of the tile by the size of your widest access, or swizzle the column with the row, so that the threads of a warp access different banks.</source>
        <translation>Ergänzen Sie jede Zeile der Kachel um Padding in der Größe Ihres breitesten Zugriffs, oder swizzeln Sie die Spalte mit der Zeile, damit die Threads eines Warps auf verschiedene Bänke zugreifen.</translation>
    </message>
    <message>
        <source>Pad the dimensions to multiples of 64, and batch small GEMMs into one call.</source>
        <translation>Füllen Sie die Dimensionen auf Vielfache von 64 auf, und bündeln Sie kleine GEMMs in einem Aufruf.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Äußere</translation>
    </message>
    <message>
        <source>Part of the communication already overlaps. For the collectives on the critical path, send fewer bytes, split them into smaller buckets, or balance the work of the ranks.</source>
        <translation>Ein Teil der Kommunikation überlappt bereits. Senden Sie bei den kollektiven Operationen auf dem kritischen Pfad weniger Bytes, teilen Sie sie in kleinere Buckets oder gleichen Sie die Arbeit der Ranks aus.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Predicted bank conflicts</source>
        <translation>Vorhergesagte Bankkonflikte</translation>
    </message>
    <message>
        <source>Predicted from the kernel&apos;s work: {0}. Measured: {1}. Limiter: {2}.</source>
        <translation>Aus der Arbeit des Kernels vorhergesagt: {0}. Gemessen: {1}. Limiter: {2}.</translation>
    </message>
    <message>
        <source>Prefetch: issue the next iteration&apos;s loads before the current iteration&apos;s arithmetic. Mark the pointers __restrict__, so that loads can move past stores.</source>
        <translation>Prefetching: Setzen Sie die Loads der nächsten Iteration vor der Arithmetik der aktuellen ab. Markieren Sie die Zeiger mit __restrict__, damit Loads vor Stores gezogen werden können.</translation>
    </message>
    <message>
        <source>Privatize the histogram: the address depends on the data. Count in a copy in shared memory, and add it to the result once per block.</source>
        <translation>Privatisieren Sie das Histogramm: Die Adresse hängt von den Daten ab. Zählen Sie in einer Kopie im Shared Memory, und addieren Sie sie einmal pro Block zum Ergebnis.</translation>
    </message>
    <message>
        <source>Problems per launch</source>
        <translation>Probleme je Launch</translation>
    </message>
    <message>
        <source>Profile the CPU: loading data, compiling, allocating and output are the usual causes. Overlap them with the kernels.</source>
        <translation>Profilieren Sie die CPU: Laden von Daten, Kompilieren, Allokieren und Ausgabe sind die üblichen Ursachen. Überlappen Sie sie mit den Kerneln.</translation>
    </message>
    <message>
        <source>Queued work waits for another stream</source>
        <translation>Eingereihte Arbeit wartet auf einen anderen Stream</translation>
    </message>
    <message>
        <source>Queued, launch latency</source>
        <translation>Eingereiht, Launch-Latenz</translation>
    </message>
    <message>
        <source>Queued, waiting for another stream</source>
        <translation>Eingereiht, wartet auf anderen Stream</translation>
    </message>
    <message>
        <source>Range: {0}</source>
        <translation>Bereich: {0}</translation>
    </message>
    <message>
        <source>Ranges nested deeper than {0} levels were merged into the enclosing range: {1}.</source>
        <translation>Bereiche, die tiefer als {0} Ebenen verschachtelt sind, wurden dem umgebenden Bereich zugerechnet: {1}.</translation>
    </message>
    <message>
        <source>Read Hit Rate</source>
        <translation>Lese-Hit-Rate</translation>
    </message>
    <message>
        <source>Read and write contiguous 128-byte segments. DRAM transfers at least 64 bytes at a time, and a partial write of a sector causes a read.</source>
        <translation>Lesen und schreiben Sie zusammenhängende 128-Byte-Segmente. DRAM überträgt mindestens 64 Bytes auf einmal, und ein teilweise geschriebener Sektor muss gelesen werden.</translation>
    </message>
    <message>
        <source>Reciprocals, roots, exponentials, sines and some conversions run on the low-throughput XU pipe.</source>
        <translation>Kehrwerte, Wurzeln, Exponentialfunktionen, Sinus und manche Konvertierungen laufen auf der XU-Pipe mit geringem Durchsatz.</translation>
    </message>
    <message>
        <source>Reduce within each warp or block first, then issue one atomic for the group. For a histogram, keep a private copy in each block.</source>
        <translation>Reduzieren Sie zuerst innerhalb der Warps oder Blöcke, und führen Sie dann ein Atomic pro Gruppe aus. Halten Sie für ein Histogramm in jedem Block eine private Kopie.</translation>
    </message>
    <message>
        <source>Reduce within each warp with shuffles, and pass only one value per warp through shared memory.</source>
        <translation>Reduzieren Sie innerhalb der Warps mit Shuffles, und geben Sie nur einen Wert pro Warp über das Shared Memory weiter.</translation>
    </message>
    <message>
        <source>Redundant global memory accesses</source>
        <translation>Redundante Zugriffe auf globalen Speicher</translation>
    </message>
    <message>
        <source>Register spill</source>
        <translation>Register-Spill</translation>
    </message>
    <message>
        <source>Register spills to local memory</source>
        <translation>Register-Spills ins Local Memory</translation>
    </message>
    <message>
        <source>Register spills to scratch memory</source>
        <translation>Register-Spills ins Scratch Memory</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Results per thread, as a factor</source>
        <translation>Ergebnisse je Thread, als Faktor</translation>
    </message>
    <message>
        <source>Scalar ALU (SALU)</source>
        <translation>Skalar-ALU (SALU)</translation>
    </message>
    <message>
        <source>Selected: {0}</source>
        <translation>Ausgewählt: {0}</translation>
    </message>
    <message>
        <source>Set the device value max_mclk.</source>
        <translation>Setzen Sie den Gerätewert max_mclk.</translation>
    </message>
    <message>
        <source>Share of cycles stalled on tag RAM set conflicts.</source>
        <translation>Anteil der Zyklen im Stall durch Set-Konflikte im Tag-RAM.</translation>
    </message>
    <message>
        <source>Share of the run</source>
        <translation>Anteil am Lauf</translation>
    </message>
    <message>
        <source>Shared access width</source>
        <translation>Breite der Shared-Zugriffe</translation>
    </message>
    <message>
        <source>Shared memory bank conflicts</source>
        <translation>Bankkonflikte im Shared Memory</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks, each 4 bytes wide. Accesses to n different words in one bank are serialized: an n-way bank conflict.</source>
        <translation>Shared Memory hat 32 Bänke zu je 4 Bytes. Zugriffe auf n verschiedene Wörter einer Bank werden serialisiert: ein n-facher Bankkonflikt.</translation>
    </message>
    <message>
        <source>Shifts the rows of a matrix in tensor memory.</source>
        <translation>Verschiebt die Zeilen einer Matrix im Tensor Memory.</translation>
    </message>
    <message>
        <source>Short Scoreboard</source>
        <translation>Short Scoreboard</translation>
    </message>
    <message>
        <source>Sleep Wait (s_sleep)</source>
        <translation>Sleep Wait (s_sleep)</translation>
    </message>
    <message>
        <source>Some variables are in local memory instead of registers.</source>
        <translation>Einige Variablen liegen im Local Memory statt in Registern.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Zeitspanne</translation>
    </message>
    <message>
        <source>Spare warps: they were eligible, but the scheduler selected another one. A large share means that higher occupancy would not help.</source>
        <translation>Überzählige Warps: Sie waren bereit, aber der Scheduler wählte einen anderen. Ein großer Anteil bedeutet, dass höhere Occupancy nicht helfen würde.</translation>
    </message>
    <message>
        <source>Split the work into more chunks of equal size, or let blocks fetch chunks from a work queue.</source>
        <translation>Teilen Sie die Arbeit in mehr gleich große Stücke, oder lassen Sie die Blöcke Stücke aus einer Work Queue holen.</translation>
    </message>
    <message>
        <source>Stage a tile in shared memory, and pad its rows to avoid bank conflicts. Swapping x and y would make other accesses strided instead.</source>
        <translation>Führen Sie eine Kachel über das Shared Memory, mit Padding in den Zeilen gegen Bankkonflikte. Ein Tausch von x und y gäbe stattdessen anderen Zugriffen einen Stride.</translation>
    </message>
    <message>
        <source>Stage data that several threads use in shared memory, and compute several adjacent results per thread to reuse loaded values.</source>
        <translation>Laden Sie Daten, die mehrere Threads nutzen, ins Shared Memory, und berechnen Sie mehrere benachbarte Ergebnisse pro Thread, um geladene Werte wiederzuverwenden.</translation>
    </message>
    <message>
        <source>Stalled at {0}</source>
        <translation>Stall bei {0}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Start each collective asynchronously as soon as its input is ready, and compute independent work meanwhile. Or send fewer bytes, in a narrower type.</source>
        <translation>Starten Sie jede kollektive Operation asynchron, sobald ihre Eingabe bereit ist, und rechnen Sie währenddessen Unabhängiges. Oder senden Sie weniger Bytes, in einem schmaleren Typ.</translation>
    </message>
    <message>
        <source>Steady state: the whole run</source>
        <translation>Stationärer Zustand: der ganze Lauf</translation>
    </message>
    <message>
        <source>Steady state: {0}</source>
        <translation>Stationärer Zustand: {0}</translation>
    </message>
    <message>
        <source>Steps: {0}, median {1}</source>
        <translation>Schritte: {0}, Median {1}</translation>
    </message>
    <message>
        <source>Store the data in a 16-bit type</source>
        <translation>Daten in einem 16-Bit-Typ speichern</translation>
    </message>
    <message>
        <source>Store the large arrays in a 16-bit type, and convert to float after each load.</source>
        <translation>Speichern Sie die großen Arrays in einem 16-Bit-Typ und wandeln Sie nach jedem Load in float um.</translation>
    </message>
    <message>
        <source>Suppressed findings</source>
        <translation>Unterdrückte Befunde</translation>
    </message>
    <message>
        <source>Swap x and y: these addresses are contiguous along y, and few other accesses would become strided. Map threadIdx.x to the last index, and make the block at least 32 wide.</source>
        <translation>Tauschen Sie x und y: Diese Adressen sind entlang y zusammenhängend, und nur wenige andere Zugriffe bekämen einen Stride. Legen Sie threadIdx.x auf den letzten Index, und wählen Sie eine Blockgröße von mindestens 32 entlang x.</translation>
    </message>
    <message>
        <source>Swizzle the block order so that blocks that share data run together, and use larger tiles. Where the GPU supports it, multicast tiles within a cluster, or mark the hot data as persisting in L2.</source>
        <translation>Ordnen Sie die Blöcke per Swizzle so, dass Blöcke mit gemeinsamen Daten zusammen laufen, und verwenden Sie größere Tiles. Wo die GPU es unterstützt, verteilen Sie Tiles per Multicast im Cluster oder markieren Sie die häufig gelesenen Daten als persistent in L2.</translation>
    </message>
    <message>
        <source>TLB misses</source>
        <translation>TLB-Misses</translation>
    </message>
    <message>
        <source>TMA Loads</source>
        <translation>TMA-Loads</translation>
    </message>
    <message>
        <source>TMA Stores</source>
        <translation>TMA-Stores</translation>
    </message>
    <message>
        <source>TMA loads</source>
        <translation>TMA-Loads</translation>
    </message>
    <message>
        <source>TMA stores</source>
        <translation>TMA-Stores</translation>
    </message>
    <message>
        <source>Tail effect: the last wave of blocks does not fill the GPU</source>
        <translation>Tail-Effekt: Die letzte Blockwelle füllt die GPU nicht</translation>
    </message>
    <message>
        <source>Takes over a block that has not started yet (cluster launch control).</source>
        <translation>Übernimmt einen Block, der noch nicht gestartet ist (Cluster Launch Control).</translation>
    </message>
    <message>
        <source>Tensor Core utilization is only {tensor_utilization}.</source>
        <translation>Die Auslastung der Tensor Cores beträgt nur {tensor_utilization}.</translation>
    </message>
    <message>
        <source>Tensor Core utilization is {tensor_utilization} of peak. The stalls in the tree overlap with that work.</source>
        <translation>Die Auslastung der Tensor Cores liegt bei {tensor_utilization} des Maximums. Die Stalls im Baum überlappen sich mit dieser Arbeit.</translation>
    </message>
    <message>
        <source>Tensor Cores</source>
        <translation>Tensor Cores</translation>
    </message>
    <message>
        <source>Tensor FLOPs</source>
        <translation>Tensor-FLOPs</translation>
    </message>
    <message>
        <source>Tex Throttle</source>
        <translation>Tex Throttle</translation>
    </message>
    <message>
        <source>Texture Addresser (TA)</source>
        <translation>Texture Addresser (TA)</translation>
    </message>
    <message>
        <source>That work was probably launched before the trace began. Select a later part of the run, or trace more steps.</source>
        <translation>Diese Arbeit wurde wohl vor Beginn des Traces gestartet. Wählen Sie einen späteren Teil des Laufs oder zeichnen Sie mehr Schritte auf.</translation>
    </message>
    <message>
        <source>The DRAM latency, times the share of loads that miss both caches.</source>
        <translation>Die DRAM-Latenz mal dem Anteil der Loads, die beide Caches verfehlen.</translation>
    </message>
    <message>
        <source>The GPU has no divide instruction. Each division or modulo takes ten or more instructions, and together they are {division_share} of all instructions.</source>
        <translation>Die GPU hat keinen Divisionsbefehl. Jede Division oder Modulo-Operation braucht zehn oder mehr Befehle; zusammen sind das {division_share} aller Befehle.</translation>
    </message>
    <message>
        <source>The GPU has {run.kernel.sm_count} SMs.</source>
        <translation>Die GPU hat {run.kernel.sm_count} SMs.</translation>
    </message>
    <message>
        <source>The GPU is idle for {run.unknown.time_ns} before work whose launch call is not in the trace. Gaps: {run.unknown.gaps}, of which the longest takes {run.unknown.longest_ns}.</source>
        <translation>Die GPU läuft {run.unknown.time_ns} leer vor Arbeit, deren Startaufruf im Trace fehlt. Lücken: {run.unknown.gaps}, die längste dauert {run.unknown.longest_ns}.</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock was not recorded, so peak rates are not collected. Set the device value max_sclk, in MHz.</source>
        <translation>Der Takt der GPU wurde nicht aufgezeichnet, daher fehlen die Spitzenraten. Setzen Sie den Gerätewert max_sclk in MHz.</translation>
    </message>
    <message>
        <source>The GPU&apos;s recorded description does not fit a {0} with {1} compute units, and was corrected: {2}. You can override these device values.</source>
        <translation>Die aufgezeichnete Beschreibung der GPU passt nicht zu einer {0} mit {1} Compute Units und wurde korrigiert: {2}. Sie können diese Gerätewerte überschreiben.</translation>
    </message>
    <message>
        <source>The L2 latency, times the share of loads that miss L1.</source>
        <translation>Die L2-Latenz mal dem Anteil der Loads, die L1 verfehlen.</translation>
    </message>
    <message>
        <source>The MMA fragment layout gives each thread scattered elements of the result. Stage the tile in shared memory, then store whole rows with 128-bit accesses. After a barrier, the tile can reuse the pipeline&apos;s buffers.</source>
        <translation>Das Layout der MMA-Fragmente gibt jedem Thread verstreute Elemente des Ergebnisses. Schreiben Sie die Kachel erst ins Shared Memory, und speichern Sie dann ganze Zeilen mit 128-Bit-Zugriffen. Nach einer Barriere kann die Kachel die Puffer der Pipeline wiederverwenden.</translation>
    </message>
    <message>
        <source>The TA also counts as busy while the caches stall it.</source>
        <translation>Der TA zählt auch als beschäftigt, während die Caches ihn aufhalten.</translation>
    </message>
    <message>
        <source>The TA is {address_utilization} busy. It processes a wave&apos;s addresses a few threads per cycle, regardless of the access width.</source>
        <translation>Der TA ist zu {address_utilization} ausgelastet. Er verarbeitet die Adressen einer Wave mit wenigen Threads pro Zyklus, unabhängig von der Zugriffsbreite.</translation>
    </message>
    <message>
        <source>The Tensor Cores are idle during the epilogue</source>
        <translation>Die Tensor Cores sind während des Epilogs untätig</translation>
    </message>
    <message>
        <source>The Tensor Cores are the bottleneck</source>
        <translation>Die Tensor Cores sind der Engpass</translation>
    </message>
    <message>
        <source>The Tensor Cores are unused</source>
        <translation>Die Tensor Cores sind ungenutzt</translation>
    </message>
    <message>
        <source>The Tensor Cores wait for data</source>
        <translation>Die Tensor Cores warten auf Daten</translation>
    </message>
    <message>
        <source>The Texture Addresser (TA) counter shows more busy cycles than elapsed cycles, so the verdict omits that unit.</source>
        <translation>Der Zähler des Texture Addressers (TA) zeigt mehr aktive als vergangene Zyklen, daher lässt das Urteil diese Einheit aus.</translation>
    </message>
    <message>
        <source>The Texture Addresser (TA) is the bottleneck: issue fewer memory instructions</source>
        <translation>Der Texture Addresser (TA) ist der Engpass: weniger Speicherbefehle absetzen</translation>
    </message>
    <message>
        <source>The addresses are contiguous, but cross sector boundaries. Pad rows to a multiple of 32 bytes, or load an aligned tile into shared memory and apply the offset there.</source>
        <translation>Die Adressen sind zusammenhängend, überschreiten aber Sektorgrenzen. Füllen Sie die Zeilen auf ein Vielfaches von 32 Bytes auf, oder laden Sie eine ausgerichtete Kachel ins Shared Memory und wenden Sie den Offset dort an.</translation>
    </message>
    <message>
        <source>The arithmetic pipe that the next instruction needs is busy with other warps.</source>
        <translation>Die Arithmetik-Pipe, die der nächste Befehl braucht, ist durch andere Warps belegt.</translation>
    </message>
    <message>
        <source>The best plan for each kernel</source>
        <translation>Der beste Plan je Kernel</translation>
    </message>
    <message>
        <source>The block is smaller than a warp</source>
        <translation>Die Blöcke sind kleiner als ein Warp</translation>
    </message>
    <message>
        <source>The block is {kernel.block_x} by {kernel.block_y} threads, so few of its rows share data. Make it closer to a square, 32 or 64 wide.</source>
        <translation>Der Block hat {kernel.block_x} mal {kernel.block_y} Threads, sodass nur wenige seiner Zeilen Daten teilen. Machen Sie ihn quadratischer, 32 oder 64 breit.</translation>
    </message>
    <message>
        <source>The blocks are already small. Balance the work of their warps between barriers, and use fewer barriers, with a larger step or double buffering.</source>
        <translation>Die Blöcke sind bereits klein. Verteilen Sie die Arbeit ihrer Warps zwischen den Barrieren gleichmäßig, und sparen Sie Barrieren durch größere Schritte oder Double Buffering.</translation>
    </message>
    <message>
        <source>The blocks of {run.kernel.name} do not fill a warp</source>
        <translation>Die Blöcke von {run.kernel.name} füllen keinen Warp</translation>
    </message>
    <message>
        <source>The call is too small for this GPU. Batch several into one.</source>
        <translation>Der Aufruf ist zu klein für diese GPU. Fassen Sie mehrere zu einem zusammen.</translation>
    </message>
    <message>
        <source>The causes in this loop, excluding nested loops. The number is its average trip count.</source>
        <translation>Die Ursachen in dieser Schleife, ohne innere Schleifen. Die Zahl ist ihre mittlere Iterationszahl.</translation>
    </message>
    <message>
        <source>The changed kernel could not be launched on this GPU.</source>
        <translation>Der geänderte Kernel ließe sich auf dieser GPU nicht starten.</translation>
    </message>
    <message>
        <source>The compiler inserted wait states for a data hazard, mostly on the result of an MFMA instruction.</source>
        <translation>Der Compiler hat Wait States für einen Data Hazard eingefügt, meist für das Ergebnis einer MFMA-Instruktion.</translation>
    </message>
    <message>
        <source>The copies keep up, but each wgmma wait drains the Tensor Cores. Keep one wgmma group in flight, or let a second warpgroup issue during the wait.</source>
        <translation>Die Kopien kommen nach, aber jedes wgmma-Wait leert die Tensor Cores. Lassen Sie eine wgmma-Gruppe ausstehen, oder lassen Sie währenddessen eine zweite Warpgroup Befehle absetzen.</translation>
    </message>
    <message>
        <source>The counters for its condition were not collected.</source>
        <translation>Die Zähler für die Bedingung wurden nicht erfasst.</translation>
    </message>
    <message>
        <source>The counters ran for longer than this short dispatch, so figures for each cycle, such as utilization and occupancy, are not collected. Profile a larger problem size.</source>
        <translation>Die Zähler liefen länger als dieser kurze Dispatch, daher sind Werte pro Takt wie Auslastung und Occupancy nicht erfasst. Profilieren Sie eine größere Problemgröße.</translation>
    </message>
    <message>
        <source>The cycle count is invalid, so no measured occupancy confirms it.</source>
        <translation>Die Taktzahl ist ungültig, daher bestätigt es keine gemessene Occupancy.</translation>
    </message>
    <message>
        <source>The duration and the instruction count repeat those of the launch before, which ran another kernel. The counters are probably not this launch&apos;s own, so it is not analyzed. Profile it again.</source>
        <translation>Dauer und Instruktionszahl wiederholen die des vorigen Starts, der einen anderen Kernel ausführte. Die Zähler gehören vermutlich nicht zu diesem Start, daher wird er nicht analysiert. Profilieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The epilogue, after the last MMA instruction, takes {time.epilogue} of the time. {epilogue_overlap} Skip loading the old result where it is not needed.</source>
        <translation>Der Epilog nach dem letzten MMA-Befehl braucht {time.epilogue} der Zeit. {epilogue_overlap} Laden Sie das alte Ergebnis nicht, wo es nicht gebraucht wird.</translation>
    </message>
    <message>
        <source>The first {run.startup_ns} are start-up; select the steady state to leave them out.</source>
        <translation>Die ersten {run.startup_ns} sind Anlaufzeit; wählen Sie den stationären Zustand, um sie auszulassen.</translation>
    </message>
    <message>
        <source>The gain is small or zero unless the inputs can have reduced precision.</source>
        <translation>Der Gewinn ist gering oder null, wenn die Eingaben keine reduzierte Genauigkeit haben dürfen.</translation>
    </message>
    <message>
        <source>The grid fills {last_wave_fill} of the GPU&apos;s capacity for resident blocks.</source>
        <translation>Das Grid füllt {last_wave_fill} der Kapazität der GPU für residente Blöcke.</translation>
    </message>
    <message>
        <source>The grid makes {waves} waves.</source>
        <translation>Das Grid ergibt {waves} Waves.</translation>
    </message>
    <message>
        <source>The grid of {run.kernel.name} is too small to fill the GPU</source>
        <translation>Das Grid von {run.kernel.name} ist zu klein, um die GPU zu füllen</translation>
    </message>
    <message>
        <source>The host could not launch more because it was blocked, mostly in {run.blocking_call}. That left the GPU idle for {run.host_blocked.time_ns}. Gaps: {run.host_blocked.gaps}, of {run.host_blocked.mean_ns} on average.</source>
        <translation>Der Host konnte nichts weiter starten, weil er blockiert war, meist in {run.blocking_call}. Dadurch lief die GPU {run.host_blocked.time_ns} leer. Lücken: {run.host_blocked.gaps}, im Mittel {run.host_blocked.mean_ns}.</translation>
    </message>
    <message>
        <source>The host is blocked in {run.blocking_call}</source>
        <translation>Der Host ist in {run.blocking_call} blockiert</translation>
    </message>
    <message>
        <source>The host launched late</source>
        <translation>Der Host startete zu spät</translation>
    </message>
    <message>
        <source>The host launched the next work late, which left the GPU idle for {run.host_work.time_ns}. Gaps: {run.host_work.gaps}, of which the longest takes {run.host_work.longest_ns}. {run_startup}</source>
        <translation>Der Host startete die nächste Arbeit zu spät, sodass die GPU {run.host_work.time_ns} leerlief. Lücken: {run.host_work.gaps}, die längste dauert {run.host_work.longest_ns}. {run_startup}</translation>
    </message>
    <message>
        <source>The host launches more slowly than the GPU finishes, which leaves it idle for {run.launch_bound.time_ns}. Gaps: {run.launch_bound.gaps}, of {run.launch_bound.mean_ns} on average, while a launch runs for {run.mean_launch_ns}.</source>
        <translation>Der Host startet langsamer, als die GPU fertig wird, sodass sie {run.launch_bound.time_ns} leerläuft. Lücken: {run.launch_bound.gaps}, im Mittel {run.launch_bound.mean_ns}, während ein Start {run.mean_launch_ns} läuft.</translation>
    </message>
    <message>
        <source>The host was blocked</source>
        <translation>Der Host war blockiert</translation>
    </message>
    <message>
        <source>The hot code is short, so its calls and branches cause the stalls. Inline small functions, and replace short branches with selects.</source>
        <translation>Der heiße Code ist kurz; seine Aufrufe und Verzweigungen verursachen also die Stalls. Inlinen Sie kleine Funktionen, und ersetzen Sie kurze Verzweigungen durch Selects.</translation>
    </message>
    <message>
        <source>The hot loop has a single accumulator, which forms one dependency chain. Use several partial sums.</source>
        <translation>Die heiße Schleife hat einen einzigen Akkumulator, der eine Abhängigkeitskette bildet. Verwenden Sie mehrere Teilsummen.</translation>
    </message>
    <message>
        <source>The instruction at which the warps were stalled when sampled.</source>
        <translation>Die Instruktion, an der die Warps beim Sampling im Stall standen.</translation>
    </message>
    <message>
        <source>The instruction was ready, but the dispatcher delayed it, usually because of a register port conflict.</source>
        <translation>Der Befehl war bereit, aber der Dispatcher verzögerte ihn, meist wegen eines Konflikts um Registerports.</translation>
    </message>
    <message>
        <source>The kernel gets slower if it then spills registers or loses reuse.</source>
        <translation>Der Kernel wird langsamer, wenn er dann Register auslagert oder Wiederverwendung verliert.</translation>
    </message>
    <message>
        <source>The kernel mostly executes FMAs and reuses data like a matrix multiplication, but runs on the CUDA cores.</source>
        <translation>Der Kernel führt überwiegend FMAs aus und verwendet Daten wie eine Matrixmultiplikation wieder, läuft aber auf den CUDA Cores.</translation>
    </message>
    <message>
        <source>The kernel requests each byte {reuse}, but the L1 hit rate is only {l1_hit_rate}.</source>
        <translation>Der Kernel fordert jedes Byte {reuse} an, aber die L1-Trefferrate beträgt nur {l1_hit_rate}.</translation>
    </message>
    <message>
        <source>The kernel requests {requested_bytes}, which is {reuse} its DRAM traffic.</source>
        <translation>Der Kernel fordert {requested_bytes} an, also {reuse} seinen DRAM-Verkehr.</translation>
    </message>
    <message>
        <source>The kernel uses the maximum number of registers. Give each thread a smaller tile, or unroll less. The Code tab shows where register pressure peaks.</source>
        <translation>Der Kernel nutzt die maximale Registerzahl. Geben Sie jedem Thread eine kleinere Kachel, oder entrollen Sie weniger. Der Tab „Code“ zeigt, wo der Registerdruck am höchsten ist.</translation>
    </message>
    <message>
        <source>The limiter stays the same: {0}.</source>
        <translation>Der Limiter bleibt derselbe: {0}.</translation>
    </message>
    <message>
        <source>The load from {code.uncoalesced.argument_name} is not coalesced</source>
        <translation>Der Load aus {code.uncoalesced.argument_name} ist nicht coalesced</translation>
    </message>
    <message>
        <source>The loads from {code.narrow_loads.argument_name} are coalesced, but only {code.narrow_loads.bits} bits wide.</source>
        <translation>Die Loads aus {code.narrow_loads.argument_name} sind coalesced, aber nur {code.narrow_loads.bits} Bit breit.</translation>
    </message>
    <message>
        <source>The local/global (LG) instruction queue is full: warps issue these memory instructions faster than L1 accepts them.</source>
        <translation>Die Local/Global-Befehls-Queue (LG) ist voll: Warps setzen diese Speicherbefehle schneller ab, als L1 sie annimmt.</translation>
    </message>
    <message>
        <source>The loop reloads the same address in every iteration, because a store might alias it. Hoist the load out of the loop, or mark the pointers __restrict__.</source>
        <translation>Die Schleife lädt in jeder Iteration dieselbe Adresse, weil ein Store ein Alias sein könnte. Ziehen Sie den Load aus der Schleife heraus, oder markieren Sie die Zeiger mit __restrict__.</translation>
    </message>
    <message>
        <source>The memory input/output (MIO) instruction queue is full. It feeds shared memory, the special function unit and the load/store unit.</source>
        <translation>Die Memory-Input/Output-Befehls-Queue (MIO) ist voll. Sie versorgt das Shared Memory, die Special Function Unit und die Load/Store-Einheit.</translation>
    </message>
    <message>
        <source>The next limiter needs as long: {0}.</source>
        <translation>Der nächste Limiter braucht ebenso lange: {0}.</translation>
    </message>
    <message>
        <source>The next tile is already prefetched, but only one, and into registers. With cp.async, several can be in flight. {tma_advice}</source>
        <translation>Die nächste Kachel wird bereits vorgeladen, aber nur eine, und in Register. Mit cp.async können mehrere ausstehen. {tma_advice}</translation>
    </message>
    <message>
        <source>The next work was already queued while the GPU was idle for {run.stream_wait.time_ns}, so faster launches would not help. Gaps: {run.stream_wait.gaps}, of which the longest takes {run.stream_wait.longest_ns}.</source>
        <translation>Die nächste Arbeit war schon eingereiht, während die GPU {run.stream_wait.time_ns} leerlief; schnellere Starts würden also nicht helfen. Lücken: {run.stream_wait.gaps}, die längste dauert {run.stream_wait.longest_ns}.</translation>
    </message>
    <message>
        <source>The occupancy limits of this GPU were not collected.</source>
        <translation>Die Occupancy-Grenzen dieser GPU wurden nicht erfasst.</translation>
    </message>
    <message>
        <source>The other GPUs wait {0} for GPU {1}</source>
        <translation>Die anderen GPUs warten {0} auf GPU {1}</translation>
    </message>
    <message>
        <source>The pattern predicted from the code does not match the measurement.</source>
        <translation>Das aus dem Code vorhergesagte Muster passt nicht zur Messung.</translation>
    </message>
    <message>
        <source>The rest: {0} {1}, {2} {3}. This verdict comes from stall shares alone; only counters show whether a unit is saturated.</source>
        <translation>Der Rest: {0} {1}, {2} {3}. Dieses Urteil beruht allein auf Stall-Anteilen; nur Zähler zeigen, ob eine Einheit ausgelastet ist.</translation>
    </message>
    <message>
        <source>The roofs are at the clocks of the selected launch. Tensor FLOPs come from the executed MMA instructions, and their roofs from the architecture.</source>
        <translation>Die Dächer gelten für die Takte des gewählten Starts. Die Tensor-FLOPs stammen aus den ausgeführten MMA-Instruktionen, ihre Dächer aus der Architektur.</translation>
    </message>
    <message>
        <source>The roofs are the peaks that the profiler measured on this GPU, or the architecture&apos;s where it measured no plausible one. {packed_note}</source>
        <translation>Die Dächer sind die Spitzenwerte, die der Profiler auf dieser GPU gemessen hat, oder die der Architektur, wo er keinen plausiblen gemessen hat. {packed_note}</translation>
    </message>
    <message>
        <source>The runs are from different devices: {0} and {1}.</source>
        <translation>Die Läufe stammen von verschiedenen Geräten: {0} und {1}.</translation>
    </message>
    <message>
        <source>The runs have {0} and {1} steps, so only their times per step are comparable.</source>
        <translation>Die Läufe haben {0} und {1} Schritte, daher sind nur ihre Zeiten pro Schritt vergleichbar.</translation>
    </message>
    <message>
        <source>The runs may not do the same work: {0} has {1} launches before and {2} after. Per launch of it, the run takes {3} before and {4} after.</source>
        <translation>Die Läufe leisten womöglich nicht dieselbe Arbeit: {0} hat vorher {1} Starts und nachher {2}. Pro Start davon dauert der Lauf vorher {3} und nachher {4}.</translation>
    </message>
    <message>
        <source>The share of cycles in which a scheduler had no eligible warp. The stall reasons below show what the warps waited for.</source>
        <translation>Der Anteil der Zyklen, in denen ein Scheduler keinen bereiten Warp hatte. Die Stall-Gründe darunter zeigen, worauf die Warps warteten.</translation>
    </message>
    <message>
        <source>The share of wave cycles spent stalled rather than executing. Other waves can hide this latency.</source>
        <translation>Der Anteil der Wave-Zyklen im Stall statt in Ausführung. Andere Waves können diese Latenz verbergen.</translation>
    </message>
    <message>
        <source>The store to {code.uncoalesced.argument_name} is not coalesced</source>
        <translation>Der Store in {code.uncoalesced.argument_name} ist nicht coalesced</translation>
    </message>
    <message>
        <source>The stride between adjacent threads depends on {0}.</source>
        <translation>Der Stride zwischen benachbarten Threads hängt von {0} ab.</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is known only at run time.</source>
        <translation>Der Stride zwischen benachbarten Threads ist erst zur Laufzeit bekannt.</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {0} bytes.</source>
        <translation>Der Stride zwischen benachbarten Threads ist {0} Bytes.</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {1} bytes × {0}.</source>
        <translation>Der Stride zwischen benachbarten Threads beträgt {1} Bytes × {0}.</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {code.uncoalesced.stride_factor} bytes × {code.uncoalesced.stride_argument_name}.</source>
        <translation>Der Stride zwischen benachbarten Threads beträgt {code.uncoalesced.stride_factor} Bytes × {code.uncoalesced.stride_argument_name}.</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {code.uncoalesced.stride} bytes.</source>
        <translation>Der Stride zwischen benachbarten Threads ist {code.uncoalesced.stride} Bytes.</translation>
    </message>
    <message>
        <source>The stride depends on a value that the report does not contain, which is assumed to be large.</source>
        <translation>Der Stride hängt von einem Wert ab, den der Bericht nicht enthält und der als groß angenommen wird.</translation>
    </message>
    <message>
        <source>The sum of the smaller causes. The Code tab lists each of them.</source>
        <translation>Die Summe der kleineren Ursachen. Der Tab „Code“ führt jede einzeln auf.</translation>
    </message>
    <message>
        <source>The texture instruction queue is full. On GPUs with few FP64 units, FP64 instructions use it too.</source>
        <translation>Die Textur-Befehls-Queue ist voll. Auf GPUs mit wenigen FP64-Einheiten nutzen auch FP64-Befehle sie.</translation>
    </message>
    <message>
        <source>The threads access several short, separate address ranges.</source>
        <translation>Die Threads greifen auf mehrere kurze, getrennte Adressbereiche zu.</translation>
    </message>
    <message>
        <source>The threads have no long loop to split. Batch several problems into one launch, or fuse this kernel with the previous or next one.</source>
        <translation>Die Threads haben keine lange Schleife zum Aufteilen. Bündeln Sie mehrere Probleme in einem Launch, oder fusionieren Sie diesen Kernel mit dem vorigen oder nächsten.</translation>
    </message>
    <message>
        <source>The threads of a warp access scattered addresses.</source>
        <translation>Die Threads eines Warps greifen auf verstreute Adressen zu.</translation>
    </message>
    <message>
        <source>The throughput of each memory level, as a share of its peak. The busiest level is the bottleneck.</source>
        <translation>Der Durchsatz jeder Speicherebene als Anteil ihres Maximums. Die am stärksten ausgelastete Ebene ist der Engpass.</translation>
    </message>
    <message>
        <source>The tiles arrive in time. Prefetch the next fragments from shared memory during the current MMA instructions, and hoist address arithmetic out of the loop.</source>
        <translation>Die Kacheln kommen rechtzeitig an. Laden Sie die nächsten Fragmente während der aktuellen MMA-Befehle aus dem Shared Memory vor, und ziehen Sie Adressarithmetik aus der Schleife heraus.</translation>
    </message>
    <message>
        <source>The time model does not explain a kernel from this factor between predicted and measured time</source>
        <translation>Ab diesem Faktor zwischen vorhergesagter und gemessener Zeit erklärt das Zeitmodell einen Kernel nicht</translation>
    </message>
    <message>
        <source>The time model does not explain this kernel: it predicts {0}, and {1} was measured. Its gains are less certain.</source>
        <translation>Das Zeitmodell erklärt diesen Kernel nicht: Es sagt {0} vorher, gemessen wurden {1}. Seine Gewinne sind unsicherer.</translation>
    </message>
    <message>
        <source>The time model is too far from the measured time to estimate a gain.</source>
        <translation>Das Zeitmodell weicht zu stark von der gemessenen Zeit ab, um einen Gewinn zu schätzen.</translation>
    </message>
    <message>
        <source>The time model needs a CDNA GPU, its description, and the counters of the compute units and of memory.</source>
        <translation>Das Zeitmodell braucht eine CDNA-GPU, ihre Beschreibung sowie die Zähler der Recheneinheiten und des Speichers.</translation>
    </message>
    <message>
        <source>The time model needs the launch configuration, the instruction count, and the utilization of the compute units and of memory.</source>
        <translation>Das Zeitmodell braucht die Launch-Konfiguration, die Instruktionszahl sowie die Auslastung der Recheneinheiten und des Speichers.</translation>
    </message>
    <message>
        <source>The time model predicts {0} after this change. Next limiter: {1}.</source>
        <translation>Das Zeitmodell sagt nach dieser Änderung {0} vorher. Nächster Limiter: {1}.</translation>
    </message>
    <message>
        <source>The trace does not say</source>
        <translation>Der Trace sagt es nicht</translation>
    </message>
    <message>
        <source>The trace does not say why the GPU is idle</source>
        <translation>Der Trace sagt nicht, warum die GPU leerläuft</translation>
    </message>
    <message>
        <source>The traces have {0} and {1} GPUs; those without a counterpart are not compared.</source>
        <translation>Die Traces haben {0} und {1} GPUs; die ohne Gegenstück werden nicht verglichen.</translation>
    </message>
    <message>
        <source>The utilization of each memory level, relative to its peak. The busiest one is the bottleneck.</source>
        <translation>Die Auslastung jeder Speicherebene relativ zu ihrem Spitzenwert. Die höchste ist der Engpass.</translation>
    </message>
    <message>
        <source>The values are already reduced, but too many groups issue atomics. Reduce over the whole block, and use a grid-stride loop with fewer blocks.</source>
        <translation>Die Werte werden bereits reduziert, aber zu viele Gruppen führen Atomics aus. Reduzieren Sie über alle Threads eines Blocks, und verwenden Sie eine Grid-Stride-Schleife mit weniger Blöcken.</translation>
    </message>
    <message>
        <source>The wave was ready, but the arbiter selected another wave.</source>
        <translation>Die Wave war bereit, aber der Arbiter wählte eine andere.</translation>
    </message>
    <message>
        <source>The waves are a model, which is less accurate if blocks differ in duration.</source>
        <translation>Die Wellen sind ein Modell, das ungenauer ist, wenn Blöcke unterschiedlich lange dauern.</translation>
    </message>
    <message>
        <source>The work was already queued, but the GPU needs {run.launch_latency.mean_ns} to start each launch, which runs for {run.mean_launch_ns}. That adds up to {run.launch_latency.time_ns}.</source>
        <translation>Die Arbeit war schon eingereiht, doch die GPU braucht {run.launch_latency.mean_ns} für jeden Start, der dann {run.mean_launch_ns} läuft. Das summiert sich auf {run.launch_latency.time_ns}.</translation>
    </message>
    <message>
        <source>The workgroup manager (SPI) counted no wave for this dispatch, so its counters are not collected.</source>
        <translation>Der Workgroup Manager (SPI) hat für diesen Dispatch keine Wave gezählt, daher sind seine Zähler nicht erfasst.</translation>
    </message>
    <message>
        <source>The workload has no measured peaks, so the roofs are the architecture&apos;s, at its maximum clock. {packed_note}</source>
        <translation>Der Workload hat keine gemessenen Spitzenwerte, daher sind die Dächer die der Architektur bei maximalem Takt. {packed_note}</translation>
    </message>
    <message>
        <source>These are integer divisions. Take the indexes from a 2D or 3D grid, update them incrementally, or make the divisor a 32-bit compile-time constant.</source>
        <translation>Dies sind Ganzzahldivisionen. Nehmen Sie die Indizes aus einem 2D- oder 3D-Grid, aktualisieren Sie sie inkrementell, oder machen Sie den Divisor zu einer 32-Bit-Konstante zur Compile-Zeit.</translation>
    </message>
    <message>
        <source>These are the medians of {0} launches before and {1} after, with a noise band of ±{2}%. The rest compares the typical launch of each side</source>
        <translation>Das sind die Mediane von {0} Starts vorher und {1} nachher, mit einem Rauschband von ±{2} %. Der Rest vergleicht den typischen Start jeder Seite</translation>
    </message>
    <message>
        <source>These loads are only {code.narrow_loads.bits} bits wide.</source>
        <translation>Diese Loads sind nur {code.narrow_loads.bits} Bit breit.</translation>
    </message>
    <message>
        <source>This GPU has few FP64 units, so FP64 instructions are queued and have a long latency.</source>
        <translation>Diese GPU hat wenige FP64-Einheiten; FP64-Befehle warten daher in einer Queue und haben eine lange Latenz.</translation>
    </message>
    <message>
        <source>This GPU waits for GPU {run.straggler.gpu}</source>
        <translation>Diese GPU wartet auf GPU {run.straggler.gpu}</translation>
    </message>
    <message>
        <source>This is a coarse model: without counts for each instruction, it assumes typical dependencies.</source>
        <translation>Dies ist ein grobes Modell: Ohne Zahlen je Instruktion nimmt es typische Abhängigkeiten an.</translation>
    </message>
    <message>
        <source>This is a gather or scatter: the address depends on a loaded value. Sort the indexes or the data, so that adjacent threads access nearby addresses.</source>
        <translation>Dies ist ein Gather oder Scatter: Die Adresse hängt von einem geladenen Wert ab. Sortieren Sie die Indizes oder die Daten, damit benachbarte Threads auf nahe Adressen zugreifen.</translation>
    </message>
    <message>
        <source>This kernel does not have the problem that it solves.</source>
        <translation>Dieser Kernel hat das Problem nicht, das die Regel löst.</translation>
    </message>
    <message>
        <source>This kernel uses TMA or wgmma. Low occupancy, waiting producer warps and bypassing L1 are by design in such kernels.</source>
        <translation>Dieser Kernel nutzt TMA oder wgmma. Geringe Occupancy, wartende Producer-Warps und das Umgehen von L1 sind in solchen Kernels beabsichtigt.</translation>
    </message>
    <message>
        <source>This kernel uses tensor cores, whose operations the report does not count, so it has no point.</source>
        <translation>Dieser Kernel nutzt Tensor Cores, deren Operationen der Bericht nicht zählt; daher hat er keinen Punkt.</translation>
    </message>
    <message>
        <source>This remedy does not fit the kernel&apos;s code.</source>
        <translation>Diese Abhilfe passt nicht zum Code des Kernels.</translation>
    </message>
    <message>
        <source>This unit is saturated: the kernel gets faster only with less work on it.</source>
        <translation>Diese Einheit ist ausgelastet: Der Kernel wird nur mit weniger Arbeit auf ihr schneller.</translation>
    </message>
    <message>
        <source>Threads of a warp access different addresses in the same bank, and are serialized. {conflict_cost} Conflicts are {conflict_share} of the shared memory work.</source>
        <translation>Threads eines Warps greifen auf verschiedene Adressen derselben Bank zu und werden serialisiert. {conflict_cost} Konflikte machen {conflict_share} der Arbeit des Shared Memory aus.</translation>
    </message>
    <message>
        <source>Threads per block: {run.kernel.block_size}. The other lanes of each warp are unused. The kernel takes {run.kernel.share_pct} of the kernel time.</source>
        <translation>Threads pro Block: {run.kernel.block_size}. Die übrigen Lanes jedes Warps bleiben ungenutzt. Der Kernel braucht {run.kernel.share_pct} der Kernel-Zeit.</translation>
    </message>
    <message>
        <source>Tile the loops so that a block&apos;s working set fits L1. {l1_carveout_advice}</source>
        <translation>Kacheln Sie die Schleifen so, dass das Working Set eines Blocks in L1 passt. {l1_carveout_advice}</translation>
    </message>
    <message>
        <source>Tiles are copied from global to shared memory through registers, so each warp stalls on its loads.</source>
        <translation>Kacheln werden über Register vom globalen Speicher ins Shared Memory kopiert; die Warps warten also auf ihre Loads.</translation>
    </message>
    <message>
        <source>Time after</source>
        <translation>Zeit danach</translation>
    </message>
    <message>
        <source>Time lost to LDS bank conflicts</source>
        <translation>Zeitverlust durch LDS-Bankkonflikte</translation>
    </message>
    <message>
        <source>Time model</source>
        <translation>Zeitmodell</translation>
    </message>
    <message>
        <source>Time needed</source>
        <translation>Benötigte Zeit</translation>
    </message>
    <message>
        <source>Too little instruction-level parallelism (ILP)</source>
        <translation>Zu wenig Instruction-Level Parallelism (ILP)</translation>
    </message>
    <message>
        <source>Too little was collected for a time model.</source>
        <translation>Für ein Zeitmodell wurde zu wenig erfasst.</translation>
    </message>
    <message>
        <source>Too little work per thread</source>
        <translation>Zu wenig Arbeit pro Thread</translation>
    </message>
    <message>
        <source>Top stall</source>
        <translation>Häufigster Stall</translation>
    </message>
    <message>
        <source>Totals and idle causes</source>
        <translation>Summen und Leerlaufursachen</translation>
    </message>
    <message>
        <source>Trace the runtime&apos;s API calls too: rocprofv3 --hip-runtime-trace, or nsys profile --trace=cuda.</source>
        <translation>Zeichnen Sie auch die API-Aufrufe der Runtime auf: rocprofv3 --hip-runtime-trace oder nsys profile --trace=cuda.</translation>
    </message>
    <message>
        <source>Tracks the pending results that a warp depends on. Long Scoreboard stalls wait for global, local or texture loads; Short Scoreboard stalls wait for operations inside the SM, such as shared memory loads.</source>
        <translation>Verfolgt die ausstehenden Ergebnisse, von denen ein Warp abhängt. Long-Scoreboard-Stalls warten auf globale, lokale oder Textur-Loads; Short-Scoreboard-Stalls auf Operationen im SM, etwa Loads aus dem Shared Memory.</translation>
    </message>
    <message>
        <source>Triggers a performance monitor event.</source>
        <translation>Löst ein Performance-Monitor-Ereignis aus.</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Unroll factor</source>
        <translation>Unroll-Faktor</translation>
    </message>
    <message>
        <source>Unroll loops so that local arrays have only constant indexes. Reduce register pressure, or relax the launch bounds or the register limit.</source>
        <translation>Entrollen Sie Schleifen, damit lokale Arrays nur konstante Indizes haben. Senken Sie den Registerdruck, oder lockern Sie die Launch Bounds oder das Registerlimit.</translation>
    </message>
    <message>
        <source>Unroll the loop: process two elements per iteration, in separate variables, so that the compiler can interleave them.</source>
        <translation>Entrollen Sie die Schleife: Verarbeiten Sie zwei Elemente pro Iteration in getrennten Variablen, damit der Compiler sie verschränken kann.</translation>
    </message>
    <message>
        <source>Use 128-bit accesses, let adjacent threads access adjacent elements, and keep reused values in registers or LDS.</source>
        <translation>Verwenden Sie 128-Bit-Zugriffe, lassen Sie benachbarte Threads auf benachbarte Elemente zugreifen, und halten Sie wiederverwendete Werte in Registern oder im LDS.</translation>
    </message>
    <message>
        <source>Use 128-bit loads and stores, such as float4, and handle the remaining elements in a scalar loop.</source>
        <translation>Verwenden Sie 128-Bit-Loads und -Stores, etwa float4, und behandeln Sie die restlichen Elemente in einer skalaren Schleife.</translation>
    </message>
    <message>
        <source>Use a multiple of the warp size, such as 128 or 256 threads per block.</source>
        <translation>Verwenden Sie ein Vielfaches der Warp-Größe, etwa 128 oder 256 Threads pro Block.</translation>
    </message>
    <message>
        <source>Use less shared memory per block, with smaller tiles or a smaller type.</source>
        <translation>Verwenden Sie weniger Shared Memory pro Block, mit kleineren Kacheln oder einem kleineren Typ.</translation>
    </message>
    <message>
        <source>Use register tiling: compute several results per thread, so that each value from shared memory is reused from a register. Use wider loads, and interleave them with the arithmetic.</source>
        <translation>Register Tiling: Berechnen Sie mehrere Ergebnisse pro Thread, damit jeder Wert aus dem Shared Memory aus einem Register wiederverwendet wird. Verwenden Sie breitere Loads, und verschränken Sie sie mit der Arithmetik.</translation>
    </message>
    <message>
        <source>Use warp shuffles for the shared memory reduction</source>
        <translation>Warp-Shuffles statt der Reduktion im Shared Memory verwenden</translation>
    </message>
    <message>
        <source>VGPRs and AGPRs per thread</source>
        <translation>VGPRs und AGPRs pro Thread</translation>
    </message>
    <message>
        <source>VMEM Issue Stall</source>
        <translation>VMEM Issue Stall</translation>
    </message>
    <message>
        <source>Values that are not valid JSON, such as N/A or inf, were ignored: {0}.</source>
        <translation>Werte, die kein gültiges JSON sind, etwa N/A oder inf, wurden ignoriert: {0}.</translation>
    </message>
    <message>
        <source>Vector ALU (VALU)</source>
        <translation>Vektor-ALU (VALU)</translation>
    </message>
    <message>
        <source>Vector memory (VMEM)</source>
        <translation>Vektorspeicher (VMEM)</translation>
    </message>
    <message>
        <source>Vectorize the global loads</source>
        <translation>Globale Loads vektorisieren</translation>
    </message>
    <message>
        <source>Vectorize the shared memory accesses</source>
        <translation>Shared-Memory-Zugriffe vektorisieren</translation>
    </message>
    <message>
        <source>Vectorize to {code.uncoalesced.wider_bits} bits: each thread accesses {code.uncoalesced.group} adjacent elements with one {code.uncoalesced.bits}-bit instruction each.</source>
        <translation>Vektorisieren Sie auf {code.uncoalesced.wider_bits} Bit: Jeder Thread greift mit je einem {code.uncoalesced.bits}-Bit-Befehl auf {code.uncoalesced.group} benachbarte Elemente zu.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wait</translation>
    </message>
    <message>
        <source>Waitcnt (s_waitcnt)</source>
        <translation>Waitcnt (s_waitcnt)</translation>
    </message>
    <message>
        <source>Waiting at a memory fence, such as __threadfence(), until earlier writes are visible.</source>
        <translation>Warten an einem Memory Fence wie __threadfence(), bis frühere Schreibzugriffe sichtbar sind.</translation>
    </message>
    <message>
        <source>Waiting for a branch target to be computed.</source>
        <translation>Warten auf die Berechnung eines Sprungziels.</translation>
    </message>
    <message>
        <source>Waiting for an on-chip result: the warp depends on a variable-latency operation inside the SM. {short_scoreboard_cause}</source>
        <translation>Warten auf ein On-Chip-Ergebnis: Der Warp hängt von einer Operation variabler Latenz im SM ab. {short_scoreboard_cause}</translation>
    </message>
    <message>
        <source>Waiting for arithmetic: a fixed-latency dependency of a few cycles on an earlier instruction. It is the top stall in well-optimized kernels, and at low occupancy.</source>
        <translation>Warten auf Arithmetik: eine Abhängigkeit fester Latenz von wenigen Zyklen zu einem früheren Befehl. Dieser Stall führt in gut optimierten Kernels und bei geringer Occupancy.</translation>
    </message>
    <message>
        <source>Waiting for global memory: the warp depends on a global, local or texture load that has not completed.</source>
        <translation>Warten auf globalen Speicher: Der Warp hängt von einem globalen, lokalen oder Textur-Load ab, der noch nicht abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Waiting for instruction fetch, after an instruction cache miss or a branch.</source>
        <translation>Warten auf den Instruction Fetch, nach einem Miss im Instruction Cache oder einer Verzweigung.</translation>
    </message>
    <message>
        <source>Waiting for stores: the warp has exited, but keeps its slot until its stores and atomics have left the SM.</source>
        <translation>Warten auf Stores: Der Warp ist beendet, belegt aber seinen Slot, bis seine Stores und Atomics den SM verlassen haben.</translation>
    </message>
    <message>
        <source>Waiting for the Tensor Cores: a warpgroup waits for its asynchronous MMA instructions (wgmma).</source>
        <translation>Warten auf die Tensor Cores: Eine Warpgroup wartet auf ihre asynchronen MMA-Befehle (wgmma).</translation>
    </message>
    <message>
        <source>Waits counts the samples at the stalled instruction. Caused attributes the same samples to the instructions that it depends on; with several causes, the split is an estimate.</source>
        <translation>„Wartet“ zählt die Samples an der blockierten Instruktion. „Verursacht“ ordnet dieselben Samples den Instruktionen zu, von denen sie abhängt; bei mehreren Ursachen ist die Aufteilung geschätzt.</translation>
    </message>
    <message>
        <source>Waits for copies take {time.copy_waits} of the time with {loop.stages} stages in flight, so the copies are bandwidth bound. Use larger tiles, or swizzle the block order so that blocks share tiles in L2. {multicast_advice}</source>
        <translation>Das Warten auf Kopien braucht {time.copy_waits} der Zeit, bei {loop.stages} ausstehenden Stufen; die Kopien sind also bandbreitenbegrenzt. Verwenden Sie größere Kacheln, oder ordnen Sie die Blöcke per Swizzle so, dass sie Kacheln in L2 teilen. {multicast_advice}</translation>
    </message>
    <message>
        <source>Waits for copies take {time.copy_waits} of the time, and shared memory has no room for another stage. Swizzle the block order so that blocks share tiles in L2. {multicast_advice}</source>
        <translation>Das Warten auf Kopien braucht {time.copy_waits} der Zeit, und das Shared Memory hat keinen Platz für eine weitere Stufe. Ordnen Sie die Blöcke per Swizzle so, dass sie Kacheln in L2 teilen. {multicast_advice}</translation>
    </message>
    <message>
        <source>Warp divergence</source>
        <translation>Warp-Divergenz</translation>
    </message>
    <message>
        <source>Warps often stall on instruction fetch.</source>
        <translation>Warps warten oft auf den Instruction Fetch.</translation>
    </message>
    <message>
        <source>What loads, stores, cp.async and TMA ask for.</source>
        <translation>Was Loads, Stores, cp.async und TMA anfordern.</translation>
    </message>
    <message>
        <source>When the threads of a warp access adjacent addresses, the hardware combines them into a few memory transactions instead of one per thread.</source>
        <translation>Greifen die Threads eines Warps auf benachbarte Adressen zu, fasst die Hardware sie zu wenigen Speichertransaktionen zusammen statt einer pro Thread.</translation>
    </message>
    <message>
        <source>When the threads of a warp branch differently, the warp executes each path in sequence, with the other threads inactive.</source>
        <translation>Verzweigen die Threads eines Warps unterschiedlich, werden die Pfade nacheinander ausgeführt, und die übrigen Threads sind jeweils inaktiv.</translation>
    </message>
    <message>
        <source>Where the accuracy allows, select FP16 accumulation, such as CUBLAS_COMPUTE_16F.</source>
        <translation>Wählen Sie FP16-Akkumulation, etwa CUBLAS_COMPUTE_16F, wo die Genauigkeit es erlaubt.</translation>
    </message>
    <message>
        <source>Wider accesses gain little while they are uncoalesced.</source>
        <translation>Breitere Zugriffe bringen wenig, solange sie nicht coalesced sind.</translation>
    </message>
    <message>
        <source>With one block per SM, nothing overlaps it. Let two warpgroups alternate between tiles (ping-pong), or let two smaller blocks share the SM.</source>
        <translation>Bei einem Block pro SM überlappt nichts damit. Lassen Sie zwei Warpgroups abwechselnd Kacheln bearbeiten (Ping-Pong) oder zwei kleinere Blöcke auf einem SM laufen.</translation>
    </message>
    <message>
        <source>With so few samples, these differences may be sampling noise.</source>
        <translation>Bei so wenigen Samples können diese Unterschiede Rauschen sein.</translation>
    </message>
    <message>
        <source>With warp divergence or predication, some threads are inactive during an instruction.</source>
        <translation>Bei Warp-Divergenz oder Prädikation sind während eines Befehls einige Threads inaktiv.</translation>
    </message>
    <message>
        <source>Workgroup dispatch</source>
        <translation>Workgroup-Dispatch</translation>
    </message>
    <message>
        <source>Workgroup limit (LDS)</source>
        <translation>Workgroup-Limit (LDS)</translation>
    </message>
    <message>
        <source>Workgroup limit (SGPRs)</source>
        <translation>Workgroup-Limit (SGPRs)</translation>
    </message>
    <message>
        <source>Workgroup limit (VGPRs and AGPRs)</source>
        <translation>Workgroup-Limit (VGPRs und AGPRs)</translation>
    </message>
    <message>
        <source>Workgroup limit (wave slots)</source>
        <translation>Workgroup-Limit (Wave-Slots)</translation>
    </message>
    <message>
        <source>Write Hit Rate</source>
        <translation>Schreib-Hit-Rate</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is ambiguous: the file does not show whether its decimal mark is a point or a comma. Set the decimal mark for text files.</source>
        <translation>„{0}“ ist mehrdeutig: Die Datei zeigt nicht, ob ihr Dezimalzeichen ein Punkt oder ein Komma ist. Stellen Sie das Dezimalzeichen für Textdateien ein.</translation>
    </message>
    <message>
        <source>a later version of Stallscope wrote it</source>
        <translation>eine neuere Version von Stallscope hat ihn geschrieben</translation>
    </message>
    <message>
        <source>a launch is inconsistent, and cannot be stored</source>
        <translation>ein Start ist inkonsistent und kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>a member of {0}</source>
        <translation>ein Member von {0}</translation>
    </message>
    <message>
        <source>a stored measurement is damaged</source>
        <translation>eine gespeicherte Messung ist beschädigt</translation>
    </message>
    <message>
        <source>a summary has no timeline, so no part can be selected</source>
        <translation>eine Zusammenfassung hat keine Zeitachse, daher lässt sich kein Teil auswählen</translation>
    </message>
    <message>
        <source>about {0}% more time</source>
        <translation>etwa {0} % mehr Zeit</translation>
    </message>
    <message>
        <source>barrier, dependency and other stalls</source>
        <translation>Barrieren-, Abhängigkeits- und sonstige Stalls</translation>
    </message>
    <message>
        <source>cp.async</source>
        <translation>cp.async</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>trifft nicht zu</translation>
    </message>
    <message>
        <source>is not a measurement that this version of Stallscope reads</source>
        <translation>ist keine Messung, die diese Version von Stallscope liest</translation>
    </message>
    <message>
        <source>issue and busy ALU pipes</source>
        <translation>Issue und belegte ALU-Pipes</translation>
    </message>
    <message>
        <source>it is a database of another program</source>
        <translation>es ist die Datenbank eines anderen Programms</translation>
    </message>
    <message>
        <source>median step</source>
        <translation>Median der Schritte</translation>
    </message>
    <message>
        <source>memory and LDS stalls</source>
        <translation>Speicher- und LDS-Stalls</translation>
    </message>
    <message>
        <source>no gain estimate</source>
        <translation>keine Gewinnschätzung</translation>
    </message>
    <message>
        <source>no work on GPU {0} was launched in a range that matches &apos;{1}&apos;</source>
        <translation>auf GPU {0} wurde keine Arbeit in einem Bereich gestartet, der zu &apos;{1}&apos; passt</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>span of the trace</source>
        <translation>Zeitspanne des Traces</translation>
    </message>
    <message>
        <source>sum of the kernels</source>
        <translation>Summe der Kernel</translation>
    </message>
    <message>
        <source>the database is damaged</source>
        <translation>die Datenbank ist beschädigt</translation>
    </message>
    <message>
        <source>the file was deleted or moved</source>
        <translation>die Datei wurde gelöscht oder verschoben</translation>
    </message>
    <message>
        <source>the history cannot be used, and is left as it is: {0}.</source>
        <translation>der Verlauf ist nicht verwendbar und bleibt unverändert: {0}.</translation>
    </message>
    <message>
        <source>the history cannot be written: {0}.</source>
        <translation>der Verlauf kann nicht geschrieben werden: {0}.</translation>
    </message>
    <message>
        <source>the idle time that it counts</source>
        <translation>die Leerlaufzeit, die er zählt</translation>
    </message>
    <message>
        <source>the kernel&apos;s time, times the share of SMs without a block</source>
        <translation>die Zeit des Kernels mal dem Anteil der SMs ohne Block</translation>
    </message>
    <message>
        <source>the kernel&apos;s time, times the share of unused lanes</source>
        <translation>die Zeit des Kernels mal dem Anteil ungenutzter Lanes</translation>
    </message>
    <message>
        <source>the selected interval is empty; the run on GPU {0} lasts {1}</source>
        <translation>das gewählte Intervall ist leer; der Lauf auf GPU {0} dauert {1}</translation>
    </message>
    <message>
        <source>the time in which copies run and no kernel does</source>
        <translation>die Zeit, in der Kopien laufen, aber kein Kernel</translation>
    </message>
    <message>
        <source>the time in which only communication runs</source>
        <translation>die Zeit, in der nur Kommunikation läuft</translation>
    </message>
    <message>
        <source>the time that collectives wait for that GPU</source>
        <translation>die Zeit, die kollektive Operationen auf diese GPU warten</translation>
    </message>
    <message>
        <source>this id is already defined at line {0}</source>
        <translation>diese ID ist bereits in Zeile {0} definiert</translation>
    </message>
    <message>
        <source>this is PTX, not machine code. Compile it to a cubin, and open that: nvcc -cubin -arch={0} {1} -o kernel.cubin</source>
        <translation>dies ist PTX, kein Maschinencode. Kompilieren Sie es zu einem Cubin und öffnen Sie dieses: nvcc -cubin -arch={0} {1} -o kernel.cubin</translation>
    </message>
    <message>
        <source>this is a compiled program, an object file or a fatbin. To read its kernels, compile their source to a cubin, and open that: nvcc -cubin -lineinfo -arch=native kernel.cu -o kernel.cubin</source>
        <translation>dies ist ein kompiliertes Programm, eine Objektdatei oder ein Fatbin. Um die Kernel zu lesen, kompilieren Sie deren Quelltext zu einem Cubin und öffnen Sie dieses: nvcc -cubin -lineinfo -arch=native kernel.cu -o kernel.cubin</translation>
    </message>
    <message>
        <source>this is a statistics table of rocprof, which has no timeline. Open the *_kernel_trace.csv that this writes: rocprofv3 --kernel-trace --output-format csv -- ./your_program</source>
        <translation>dies ist eine Statistiktabelle von rocprof ohne Zeitachse. Öffnen Sie die *_kernel_trace.csv, die dieser Befehl schreibt: rocprofv3 --kernel-trace --output-format csv -- ./your_program</translation>
    </message>
    <message>
        <source>this is nvprof output, which Stallscope does not read. Profile with Nsight Compute (Volta or later): ncu --set full --clock-control none -f -o report ./app</source>
        <translation>dies ist eine Ausgabe von nvprof, die Stallscope nicht liest. Profilieren Sie mit Nsight Compute (ab Volta): ncu --set full --clock-control none -f -o report ./app</translation>
    </message>
    <message>
        <source>this is the column output of nsys stats. Export the trace, and open the .sqlite file that this writes: nsys export --type sqlite report.nsys-rep. For only the kernel totals: nsys stats --report cuda_gpu_kern_sum --format csv report.nsys-rep</source>
        <translation>dies ist die Spaltenausgabe von nsys stats. Exportieren Sie den Trace und öffnen Sie die entstehende .sqlite-Datei: nsys export --type sqlite report.nsys-rep. Nur für die Kernel-Summen: nsys stats --report cuda_gpu_kern_sum --format csv report.nsys-rep</translation>
    </message>
    <message>
        <source>this is the {0} report of nsys stats, which Stallscope does not read. Export the trace, and open the .sqlite file that this writes: nsys export --type sqlite report.nsys-rep</source>
        <translation>dies ist der Bericht {0} von nsys stats, den Stallscope nicht liest. Exportieren Sie den Trace und öffnen Sie die entstehende .sqlite-Datei: nsys export --type sqlite report.nsys-rep</translation>
    </message>
    <message>
        <source>uncertain: up to {0}% less time</source>
        <translation>unsicher: bis zu {0} % weniger Zeit</translation>
    </message>
    <message>
        <source>unknown time unit &apos;{0}&apos;; expected ns, us, ms or s</source>
        <translation>unbekannte Zeiteinheit &apos;{0}&apos;; erwartet wird ns, us, ms oder s</translation>
    </message>
    <message>
        <source>warps=waves;warp=wave;Warps=Waves;Warp=Wave;Waves of blocks=Rounds of workgroups;blocks=workgroups;block=workgroup;Blocks=Workgroups;Block=Workgroup;shared memory=LDS;Shared memory=LDS;Shared bytes=LDS bytes;an SM=a CU;SMs=CUs;SM=CU;tensor cores=matrix cores;Tensor Cores=Matrix Cores;Tensor Core=Matrix Core;CUDA cores=vector ALUs;warpgroups=groups of waves;local memory=scratch memory;Local memory=Scratch memory;last wave=last round;every wave=every round;one wave=one round;full wave=full round;Full waves=Full rounds;partial wave=partial round;{waves} waves={waves} rounds;The waves are a model=The rounds are a model</source>
        <translation>Tensor Cores=Matrix Cores;Tensor Core=Matrix Core;CUDA Cores=Vektor-ALUs;Warpgroups=Wave-Gruppen;Local Memory=Scratch Memory;Bankkonflikte im Shared Memory=LDS-Bankkonflikte;eines Warps=einer Wave;des Warps=der Wave;ein Warp=eine Wave;Ein Warp=Eine Wave;kein anderer Warp=keine andere Wave;Warps=Waves;Warp=Wave;eines Blocks=einer Workgroup;des Blocks=der Workgroup;jedem Block=jeder Workgroup;jeden Block=jede Workgroup;einem Block=einer Workgroup;ein Block=eine Workgroup;Blockgröße=Workgroup-Größe;Blockwellen=Runden;Blockwelle=Runde;Blöcken=Workgroups;Blöcke=Workgroups;Block=Workgroup;Shared Memory=LDS;Shared-Memory=LDS;Shared-Bytes=LDS-Bytes;eines SM=einer CU;einen SM=eine CU;SMs=CUs;SM=CU;{waves} Wellen={waves} Runden;Wellen=Runden;Welle=Runde</translation>
    </message>
    <message>
        <source>workgroup {0}</source>
        <translation>Workgroup {0}</translation>
    </message>
    <message>
        <source>{0} (unresolved)</source>
        <translation>{0} (nicht behoben)</translation>
    </message>
    <message>
        <source>{0} LDS</source>
        <translation>{0} LDS</translation>
    </message>
    <message>
        <source>{0} VGPRs+AGPRs</source>
        <translation>{0} VGPRs+AGPRs</translation>
    </message>
    <message>
        <source>{0} bytes of padding after every {1} bytes would remove the bank conflict.</source>
        <translation>{0} Bytes Padding nach je {1} Bytes würden den Bankkonflikt beseitigen.</translation>
    </message>
    <message>
        <source>{0} bytes of shared memory cannot be launched: this GPU allows 0 to {1} for each block.</source>
        <translation>{0} Bytes Shared Memory lassen sich nicht starten: Diese GPU erlaubt 0 bis {1} je Block.</translation>
    </message>
    <message>
        <source>{0} has {1} instructions and {2} of the samples.</source>
        <translation>{0} hat {1} Instruktionen und {2} der Samples.</translation>
    </message>
    <message>
        <source>{0} has {1} launches before and {2} after; the extra ones are in no pair.</source>
        <translation>{0} hat vorher {1} Starts und nachher {2}; die überzähligen gehören zu keinem Paar.</translation>
    </message>
    <message>
        <source>{0} in the loop at {1}</source>
        <translation>{0} in der Schleife in {1}</translation>
    </message>
    <message>
        <source>{0} instead of {1}</source>
        <translation>{0} statt {1}</translation>
    </message>
    <message>
        <source>{0} is an RDNA chip. Its counters give occupancy, bandwidth, cache rates and the utilization of some units. Not supported: latencies, coalescing, matrix utilization, the roofline, L2 channels and the CDNA tables. For DRAM utilization, set the device value hbm_bw to the peak bandwidth in GB/s.</source>
        <translation>{0} ist ein RDNA-Chip. Seine Zähler liefern Occupancy, Bandbreite, Cache-Raten und die Auslastung einiger Einheiten. Nicht unterstützt: Latenzen, Coalescing, Matrix-Auslastung, Roofline, L2-Kanäle und die CDNA-Tabellen. Setzen Sie für die DRAM-Auslastung den Gerätewert hbm_bw auf die Spitzenbandbreite in GB/s.</translation>
    </message>
    <message>
        <source>{0} is newer than the build. If it was edited, samples may map to the wrong lines.</source>
        <translation>{0} ist neuer als der Build. Falls die Datei geändert wurde, können Samples falschen Zeilen zugeordnet sein.</translation>
    </message>
    <message>
        <source>{0} of the samples fell in code that this kernel never calls, and are left out. The GPU was probably time-sliced with another process, such as the display, which can also lengthen the duration.</source>
        <translation>{0} der Samples fielen in Code, den dieser Kernel nie aufruft, und bleiben unberücksichtigt. Die GPU wurde vermutlich per Time-Slicing mit einem anderen Prozess geteilt, etwa der Anzeige, was auch die Dauer verlängern kann.</translation>
    </message>
    <message>
        <source>{0} of {1} rows</source>
        <translation>{0} von {1} Zeilen</translation>
    </message>
    <message>
        <source>{0} registers cannot be launched: this GPU allows 1 to {1} for each thread.</source>
        <translation>{0} Register lassen sich nicht starten: Diese GPU erlaubt 1 bis {1} je Thread.</translation>
    </message>
    <message>
        <source>{0} take {1} of wave time</source>
        <translation>{0} brauchen {1} der Wave-Zeit</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} bis {1}</translation>
    </message>
    <message>
        <source>{0} was edited since the build, so samples may map to the wrong lines.</source>
        <translation>{0} wurde seit dem Build geändert, daher können Samples falschen Zeilen zugeordnet sein.</translation>
    </message>
    <message>
        <source>{0} → about {1}</source>
        <translation>{0} → etwa {1}</translation>
    </message>
    <message>
        <source>{0} → about {1} ({2} to {3})</source>
        <translation>{0} → etwa {1} ({2} bis {3})</translation>
    </message>
    <message>
        <source>{0}, {1} bits per thread.</source>
        <translation>{0}, {1} Bit pro Thread.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>{narrow_loads_fact} Too few bytes are in flight to hide memory latency.</source>
        <translation>{narrow_loads_fact} Zu wenige Bytes stehen aus, um die Speicherlatenz zu verbergen.</translation>
    </message>
    <message>
        <source>{refetch_fact} The L2 miss rate is {l2_miss_rate}.</source>
        <translation>{refetch_fact} Die L2-Miss-Rate beträgt {l2_miss_rate}.</translation>
    </message>
    <message>
        <source>{reuse_fact} The repeats hit the caches, but each still costs an instruction and its latency. {hot_loop_loads}</source>
        <translation>{reuse_fact} Die Wiederholungen treffen die Caches, kosten aber jeweils einen Befehl und dessen Latenz. {hot_loop_loads}</translation>
    </message>
    <message>
        <source>{stall.lg_throttle} of the stalls are waits for a free entry in the L1 instruction queue.</source>
        <translation>{stall.lg_throttle} der Stalls sind Warten auf einen freien Eintrag in der L1-Befehls-Queue.</translation>
    </message>
    <message>
        <source>{uncoalesced_addresses} {assumed_stride} {uncoalesced_cost} In total, {scattered_share} of the traffic is excess.</source>
        <translation>{uncoalesced_addresses} {assumed_stride} {uncoalesced_cost} Insgesamt sind {scattered_share} des Verkehrs überschüssig.</translation>
    </message>
    <message>
        <source>{uncoalesced_title}. The code alone does not tell, so no finding rests on it. A profile measures it.</source>
        <translation>{uncoalesced_title}. Der Code allein verrät das nicht, daher beruht kein Befund darauf. Ein Profil misst es.</translation>
    </message>
</context>
<context>
    <name>stallscope::ActivityChart</name>
    <message>
        <source>Activity over time (measured)</source>
        <translation>Aktivitätsverlauf (gemessen)</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Zeit (%1)</translation>
    </message>
    <message>
        <source>Activity (% of peak)</source>
        <translation>Aktivität (% des Peaks)</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
</context>
<context>
    <name>stallscope::AttachDialog</name>
    <message>
        <source>Attach to a Launch</source>
        <translation>Einem Start zuordnen</translation>
    </message>
    <message>
        <source>Filter by kernel or launch number</source>
        <translation>Nach Kernel oder Startnummer filtern</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Open on its own</source>
        <translation>Einzeln öffnen</translation>
    </message>
    <message>
        <source>%1 matches no open launch. Which one does it belong to?</source>
        <translation>%1 passt zu keinem geöffneten Start. Zu welchem gehört die Datei?</translation>
    </message>
    <message>
        <source>%1 matches several launches. Which one does it belong to?</source>
        <translation>%1 passt zu mehreren Starts. Zu welchem gehört die Datei?</translation>
    </message>
</context>
<context>
    <name>stallscope::BottlenecksPage</name>
    <message>
        <source>Weighing all launches of this kernel. Until then, this is a typical launch.</source>
        <translation>Alle Starts dieses Kernels werden gewichtet. Bis dahin ist dies ein typischer Start.</translation>
    </message>
</context>
<context>
    <name>stallscope::BottlenecksView</name>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Not collected (%1)</source>
        <translation>Nicht erfasst (%1)</translation>
    </message>
    <message>
        <source>More findings (%1)</source>
        <translation>Weitere Befunde (%1)</translation>
    </message>
    <message>
        <source>No stall tree</source>
        <translation>Kein Stall-Baum</translation>
    </message>
    <message>
        <source>Key metrics</source>
        <translation>Wichtige Metriken</translation>
    </message>
    <message>
        <source>Not worth trying (%1)</source>
        <translation>Lohnt sich nicht (%1)</translation>
    </message>
    <message>
        <source>Suppressed (%1)</source>
        <translation>Unterdrückt (%1)</translation>
    </message>
</context>
<context>
    <name>stallscope::ChartCard</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
</context>
<context>
    <name>stallscope::CodeView</name>
    <message>
        <source>The stall reason whose samples are shown</source>
        <translation>Der Stall-Grund, dessen Samples gezeigt werden</translation>
    </message>
    <message>
        <source>Threads of a block</source>
        <translation>Threads eines Blocks</translation>
    </message>
    <message>
        <source>Search the instructions</source>
        <translation>Befehle durchsuchen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Next hot instruction</source>
        <translation>Nächster heißer Befehl</translation>
    </message>
    <message>
        <source>Block, such as 32,8</source>
        <translation>Block, etwa 32,8</translation>
    </message>
    <message>
        <source>The threads of a block along x, y and z, for the access patterns</source>
        <translation>Die Threads eines Blocks entlang x, y und z, für die Zugriffsmuster</translation>
    </message>
    <message>
        <source>Text, offset or meaning. Enter or F3 finds the next.</source>
        <translation>Text, Offset oder Bedeutung. Eingabe oder F3 findet den nächsten Treffer.</translation>
    </message>
    <message>
        <source>F8 goes to the next hottest, and Shift+F8 back. Enter goes from a wait to its cause.</source>
        <translation>F8 geht zum nächstheißen, Umschalt+F8 zurück. Eingabe geht vom Warten zu seiner Ursache.</translation>
    </message>
    <message>
        <source>Go to the instruction that decides how many registers the kernel needs</source>
        <translation>Zum Befehl gehen, der entscheidet, wie viele Register der Kernel braucht</translation>
    </message>
    <message>
        <source>All reasons</source>
        <translation>Alle Gründe</translation>
    </message>
    <message>
        <source>Most live registers: %1</source>
        <translation>Höchstens belegte Register: %1</translation>
    </message>
    <message>
        <source>No machine code</source>
        <translation>Kein Maschinencode</translation>
    </message>
    <message>
        <source>Enter up to three numbers, for 1 to 1,024 threads in all.</source>
        <translation>Geben Sie bis zu drei Zahlen ein, für insgesamt 1 bis 1.024 Threads.</translation>
    </message>
</context>
<context>
    <name>stallscope::CommandBox</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>stallscope::Commands</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Profiles (%1);;All files (*)</source>
        <translation>Profile (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open Workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Workspaces (*%1)</source>
        <translation>Arbeitsbereiche (*%1)</translation>
    </message>
    <message>
        <source>Source Folder</source>
        <translation>Quellordner</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>Eingefügter Text %1</translation>
    </message>
    <message>
        <source>No source line is selected.</source>
        <translation>Keine Quellzeile ausgewählt.</translation>
    </message>
    <message>
        <source>%1 is not on this machine. Point to its folder with File &gt; Source Folder.</source>
        <translation>%1 liegt nicht auf diesem Rechner. Wählen Sie den Ordner unter Datei &gt; Quellordner.</translation>
    </message>
    <message>
        <source>Enter an editor command under File &gt; Preferences first.</source>
        <translation>Geben Sie zuerst unter Datei &gt; Einstellungen einen Editor-Befehl ein.</translation>
    </message>
    <message>
        <source>The editor %1 could not be started.</source>
        <translation>Der Editor %1 ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>%1 was not opened, since none of its reports exists. The first is %2.</source>
        <translation>%1 wurde nicht geöffnet, da keiner der Berichte darin existiert. Der erste ist %2.</translation>
    </message>
    <message>
        <source>The workspace was saved without the reports that are in no file: pasted text or the demo.</source>
        <translation>Der Arbeitsbereich wurde ohne die Berichte gespeichert, die in keiner Datei liegen: eingefügter Text oder die Demo.</translation>
    </message>
</context>
<context>
    <name>stallscope::ComparePage</name>
    <message>
        <source>What is compared</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>The selected launch against the baseline</source>
        <translation>Der gewählte Start gegen die Baseline</translation>
    </message>
    <message>
        <source>The series</source>
        <translation>Die Serie</translation>
    </message>
    <message>
        <source>The run against the baseline&apos;s</source>
        <translation>Der Lauf gegen den der Baseline</translation>
    </message>
</context>
<context>
    <name>stallscope::CompareView</name>
    <message>
        <source>Set the selected launch as baseline</source>
        <translation>Gewählten Start als Baseline setzen</translation>
    </message>
    <message>
        <source>Open another report…</source>
        <translation>Anderen Bericht öffnen…</translation>
    </message>
    <message>
        <source>Launches matched by kernel name</source>
        <translation>Nach Kernel-Name gepaarte Starts</translation>
    </message>
    <message>
        <source>Findings resolved and new</source>
        <translation>Behobene und neue Befunde</translation>
    </message>
    <message>
        <source>Search metrics</source>
        <translation>Metriken suchen</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>Changed metrics</source>
        <translation>Geänderte Metriken</translation>
    </message>
    <message>
        <source>Both launches need a duration and stall counters for this tree.</source>
        <translation>Für diesen Baum brauchen beide Starts eine Dauer und Stall-Zähler.</translation>
    </message>
    <message>
        <source>Select another launch or open another report. Or profile again into the same file: it is reloaded, and the baseline stays.</source>
        <translation>Wählen Sie einen anderen Start oder öffnen Sie einen anderen Bericht. Oder profilieren Sie erneut in dieselbe Datei: Sie wird neu geladen, und die Baseline bleibt.</translation>
    </message>
    <message>
        <source>This launch is the baseline</source>
        <translation>Dieser Start ist die Baseline</translation>
    </message>
    <message>
        <source>Set a launch as the baseline. Whichever launch you select then is compared with it.</source>
        <translation>Setzen Sie einen Start als Baseline. Jeder danach gewählte Start wird mit ihm verglichen.</translation>
    </message>
    <message>
        <source>Did the change help?</source>
        <translation>Hat die Änderung geholfen?</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Resolved:</source>
        <translation>Behoben:</translation>
    </message>
    <message>
        <source>New:</source>
        <translation>Neu:</translation>
    </message>
    <message>
        <source>None was resolved, and none is new.</source>
        <translation>Keiner wurde behoben, keiner ist neu.</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Vorher:</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>Nachher:</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Choose a matched pair</source>
        <translation>Passendes Paar wählen</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>No metric matches.</source>
        <translation>Keine Metrik passt.</translation>
    </message>
    <message>
        <source>Make a series</source>
        <translation>Serie bilden</translation>
    </message>
    <message>
        <source>A step for each open report, or for each kernel of the only one</source>
        <translation>Ein Schritt je offenem Bericht, oder je Kernel des einzigen</translation>
    </message>
    <message>
        <source>Instruction diff</source>
        <translation>Instruktions-Diff</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>Ansichten des Vergleichs</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
</context>
<context>
    <name>stallscope::Desktop</name>
    <message>
        <source>Until it is repaired or removed, settings are not saved.</source>
        <translation>Bis sie repariert oder entfernt ist, werden keine Einstellungen gespeichert.</translation>
    </message>
</context>
<context>
    <name>stallscope::DetailsView</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Vorschlag:</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>When it will not help:</source>
        <translation>Wann es nicht hilft:</translation>
    </message>
    <message>
        <source>Estimated gain:</source>
        <translation>Geschätzter Gewinn:</translation>
    </message>
    <message>
        <source>Has the same cause as: %1</source>
        <translation>Gleiche Ursache wie: %1</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Diagramm zeigen</translation>
    </message>
    <message>
        <source>Where:</source>
        <translation>Wo:</translation>
    </message>
    <message>
        <source>%1 of %2 samples (%3)</source>
        <translation>%1 von %2 Samples (%3)</translation>
    </message>
    <message>
        <source>Global sectors above the ideal</source>
        <translation>Globale Sektoren über dem Ideal</translation>
    </message>
    <message>
        <source>Shared wavefronts above the ideal</source>
        <translation>Shared-Wavefronts über dem Ideal</translation>
    </message>
    <message>
        <source>Stall mix of this line</source>
        <translation>Stall-Mix dieser Zeile</translation>
    </message>
    <message>
        <source>A sample lands on the instruction that waits. The cause may be on an earlier line.</source>
        <translation>Ein Sample trifft den wartenden Befehl. Die Ursache kann in einer früheren Zeile liegen.</translation>
    </message>
    <message>
        <source>This input holds none of the key figures. The Metrics tab lists what it has.</source>
        <translation>Diese Eingabe enthält keine der Kennzahlen. Der Reiter Metriken zeigt, was sie enthält.</translation>
    </message>
    <message>
        <source>Spread over the launches</source>
        <translation>Streuung über die Starts</translation>
    </message>
    <message>
        <source>%1, median %2</source>
        <translation>%1, Median %2</translation>
    </message>
    <message>
        <source>The counters match these rules, but they would mislead for this kernel.</source>
        <translation>Die Zähler passen zu diesen Regeln, doch bei diesem Kernel wären sie irreführend.</translation>
    </message>
    <message>
        <source>What this report lacks</source>
        <translation>Was diesem Bericht fehlt</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Formulas and raw counters</source>
        <translation>Formeln und Rohzähler</translation>
    </message>
    <message>
        <source>all terms</source>
        <translation>alle Begriffe</translation>
    </message>
    <message>
        <source>Glossary:</source>
        <translation>Glossar:</translation>
    </message>
    <message>
        <source>In the code:</source>
        <translation>Im Code:</translation>
    </message>
    <message>
        <source>Sampled here:</source>
        <translation>Hier angetroffen:</translation>
    </message>
    <message>
        <source>Causes:</source>
        <translation>Verursacht:</translation>
    </message>
    <message>
        <source>Key metrics</source>
        <translation>Wichtige Metriken</translation>
    </message>
    <message>
        <source>Not worth trying</source>
        <translation>Lohnt sich nicht</translation>
    </message>
    <message>
        <source>The time model predicts no gain from any of these changes alone.</source>
        <translation>Das Zeitmodell sagt für keine dieser Änderungen allein einen Gewinn voraus.</translation>
    </message>
    <message>
        <source>Suppressed findings</source>
        <translation>Unterdrückte Befunde</translation>
    </message>
</context>
<context>
    <name>stallscope::DeviceDialog</name>
    <message>
        <source>Device Values</source>
        <translation>Gerätewerte</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>Dies (XCDs)</source>
        <translation>Dies (XCDs)</translation>
    </message>
    <message>
        <source>Shader engines</source>
        <translation>Shader Engines</translation>
    </message>
    <message>
        <source>L2 channels</source>
        <translation>L2-Kanäle</translation>
    </message>
    <message>
        <source>Peak clock in MHz</source>
        <translation>Maximaltakt in MHz</translation>
    </message>
    <message>
        <source>HBM bandwidth in GB/s</source>
        <translation>HBM-Bandbreite in GB/s</translation>
    </message>
    <message>
        <source>Waves per compute unit</source>
        <translation>Waves pro Compute Unit</translation>
    </message>
    <message>
        <source>The gray values are in use. What you enter replaces them; sysinfo.csv stays as it is.</source>
        <translation>Die grauen Werte gelten derzeit. Ihre Eingaben ersetzen sie; sysinfo.csv bleibt unverändert.</translation>
    </message>
    <message>
        <source>Write a positive number without digit grouping, such as 1700 or 1638.4.</source>
        <translation>Schreiben Sie eine positive Zahl ohne Tausenderpunkte, etwa 1700 oder 1638,4.</translation>
    </message>
</context>
<context>
    <name>stallscope::Exports</name>
    <message>
        <source>This launch has no stall tree.</source>
        <translation>Dieser Start hat keinen Stall-Baum.</translation>
    </message>
    <message>
        <source>The export quotes no source from %1, which only the workspace names. To allow it, choose it with File &gt; Source Folder.</source>
        <translation>Der Export zitiert keinen Quelltext aus %1, da nur der Arbeitsbereich diesen Ordner nennt. Um es zu erlauben, wählen Sie ihn unter Datei &gt; Quellordner.</translation>
    </message>
</context>
<context>
    <name>stallscope::FindingCard</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>Try this change on the time model</source>
        <translation>Diese Änderung am Zeitmodell ausprobieren</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Unsicher</translation>
    </message>
</context>
<context>
    <name>stallscope::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Glossar durchsuchen</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Kein Begriff passt.</translation>
    </message>
</context>
<context>
    <name>stallscope::HeatMapChart</name>
    <message>
        <source>Each unit in each launch</source>
        <translation>Jede Einheit in jedem Start</translation>
    </message>
    <message>
        <source>% of the mean</source>
        <translation>% des Mittels</translation>
    </message>
    <message>
        <source>No launch of this report has a value for each unit.</source>
        <translation>Kein Start dieses Berichts hat einen Wert pro Einheit.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a row to select its launch.</source>
        <translation>Klicken Sie auf eine Zeile, um ihren Start zu wählen.</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>%1 of the mean</source>
        <translation>%1 des Mittels</translation>
    </message>
</context>
<context>
    <name>stallscope::HistoryDialog</name>
    <message>
        <source>Stored measurements</source>
        <translation>Gespeicherte Messungen</translation>
    </message>
    <message>
        <source>Add to Series</source>
        <translation>Zur Serie hinzufügen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Delete Unused</source>
        <translation>Unbenutzte löschen</translation>
    </message>
    <message>
        <source>Delete All…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Measurements: %1. They take %2 MiB in %3. Above %4 MiB, unused ones are deleted, least recently used first.</source>
        <translation>Messungen: %1. Sie belegen %2 MiB in %3. Über %4 MiB werden unbenutzte gelöscht, die am längsten nicht verwendeten zuerst.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Delete all stored measurements and series? Reports and workspaces are not changed.</source>
        <translation>Alle gespeicherten Messungen und Serien löschen? Berichte und Arbeitsbereiche bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>stallscope::ImbalanceView</name>
    <message>
        <source>Balance over the chip</source>
        <translation>Lastverteilung auf dem Chip</translation>
    </message>
    <message>
        <source>Kind of unit</source>
        <translation>Art der Einheit</translation>
    </message>
    <message>
        <source>Spread of any metric</source>
        <translation>Streuung einer Metrik</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>This launch has no metric with a minimum, an average and a maximum.</source>
        <translation>Dieser Start hat keine Metrik mit Minimum, Mittel und Maximum.</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Wahrscheinliche Ursache: %1</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>Was Sie versuchen können</translation>
    </message>
</context>
<context>
    <name>stallscope::InstructionDetails</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1, inlined at %2</source>
        <translation>%1, inline eingefügt bei %2</translation>
    </message>
    <message>
        <source>Executions: %1</source>
        <translation>Ausführungen: %1</translation>
    </message>
    <message>
        <source>Active threads: %1</source>
        <translation>Aktive Threads: %1</translation>
    </message>
    <message>
        <source>Live registers: %1</source>
        <translation>Belegte Register: %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1 bei %2 (%3)</translation>
    </message>
    <message>
        <source>Stallscope does not know this instruction.</source>
        <translation>Stallscope kennt diesen Befehl nicht.</translation>
    </message>
    <message>
        <source>Waits for:</source>
        <translation>Wartet auf:</translation>
    </message>
    <message>
        <source>Holds up:</source>
        <translation>Hält auf:</translation>
    </message>
    <message>
        <source>Leads to:</source>
        <translation>Führt zu:</translation>
    </message>
    <message>
        <source>Causes:</source>
        <translation>Verursacht:</translation>
    </message>
    <message>
        <source>Sampled here:</source>
        <translation>Hier angetroffen:</translation>
    </message>
    <message>
        <source>Cycles per execution: %1</source>
        <translation>Zyklen pro Ausführung: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::InstructionModel</name>
    <message>
        <source>Caused</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>Überschuss</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Bytes from the start of the function</source>
        <translation>Bytes ab dem Anfang der Funktion</translation>
    </message>
    <message>
        <source>The share of the samples that is put down to this instruction</source>
        <translation>Der Anteil der Samples, der diesem Befehl zugerechnet wird</translation>
    </message>
    <message>
        <source>The share of the samples that was taken at this instruction</source>
        <translation>Der Anteil der Samples, der an diesem Befehl genommen wurde</translation>
    </message>
    <message>
        <source>Sectors or wavefronts, as a multiple of the ideal. The bar is their number above the ideal.</source>
        <translation>Sektoren oder Wavefronts als Vielfaches des Ideals. Der Balken ist ihre Zahl über dem Ideal.</translation>
    </message>
    <message>
        <source>Executions by warps or waves</source>
        <translation>Ausführungen durch Warps oder Waves</translation>
    </message>
    <message>
        <source>Active threads of a warp, on average</source>
        <translation>Aktive Threads eines Warps im Mittel</translation>
    </message>
    <message>
        <source>Registers whose value is still needed</source>
        <translation>Register, deren Wert noch gebraucht wird</translation>
    </message>
    <message>
        <source>How the threads address memory, and what one request costs</source>
        <translation>Wie die Threads den Speicher adressieren und was eine Anfrage kostet</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Ausgeführt</translation>
    </message>
</context>
<context>
    <name>stallscope::InstructionTable</name>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>stallscope::LanePicture</name>
    <message>
        <source>The threads of a warp</source>
        <translation>Die Threads eines Warps</translation>
    </message>
    <message>
        <source>32 banks; words asked of the busiest: %1</source>
        <translation>32 Bänke; Wörter aus der meistgefragten: %1</translation>
    </message>
    <message>
        <source>Sectors of 32 bytes: %1. The bytes in use are filled.</source>
        <translation>Sektoren zu 32 Bytes: %1. Genutzte Bytes sind gefüllt.</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchEditors</name>
    <message>
        <source>Threads per block</source>
        <translation>Threads pro Block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>Register pro Thread</translation>
    </message>
    <message>
        <source>Shared memory (KiB)</source>
        <translation>Shared Memory (KiB)</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchList</name>
    <message>
        <source>Filter kernels</source>
        <translation>Kernel filtern</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Order of the launches</source>
        <translation>Reihenfolge der Starts</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Zeit ↓</translation>
    </message>
    <message>
        <source>As run</source>
        <translation>Nach Ablauf</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>What the launches are grouped by</source>
        <translation>Wonach die Starts gruppiert sind</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Streams</translation>
    </message>
    <message>
        <source>No kernel, range, process or stream matches.</source>
        <translation>Kein Kernel, Bereich, Prozess oder Stream passt.</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchListModel</name>
    <message>
        <source>Launches: %1</source>
        <translation>Starts: %1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>%1 of this report&apos;s time</source>
        <translation>%1 der Zeit dieses Berichts</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchRows</name>
    <message>
        <source>No range</source>
        <translation>Kein Bereich</translation>
    </message>
    <message>
        <source>Process not collected</source>
        <translation>Prozess nicht erfasst</translation>
    </message>
    <message>
        <source>Stream not collected</source>
        <translation>Stream nicht erfasst</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>Stream %1</translation>
    </message>
</context>
<context>
    <name>stallscope::LineModel</name>
    <message>
        <source>Caused</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>stallscope::LinePane</name>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>At call site</source>
        <translation>An Aufrufstelle</translation>
    </message>
    <message>
        <source>Find the source…</source>
        <translation>Quelle suchen…</translation>
    </message>
    <message>
        <source>Count the samples of inlined code towards the line that calls it</source>
        <translation>Samples von Inline-Code der aufrufenden Zeile zurechnen</translation>
    </message>
</context>
<context>
    <name>stallscope::LoopList</name>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>From %1 to %2. Iterations each time that it is entered: %3</source>
        <translation>Von %1 bis %2. Durchläufe je Eintritt: %3</translation>
    </message>
    <message>
        <source>it never ran</source>
        <translation>sie lief nie</translation>
    </message>
</context>
<context>
    <name>stallscope::MemoryChart</name>
    <message>
        <source>%1 of peak</source>
        <translation>%1 des Peaks</translation>
    </message>
    <message>
        <source>Data on its way through memory</source>
        <translation>Der Weg der Daten durch den Speicher</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Orange starts at %1 of peak, and red at %2. For gray, no share of peak is known. A dash means not collected.</source>
        <translation>Orange beginnt bei %1 des Peaks, Rot bei %2. Bei Grau ist kein Anteil am Peak bekannt. Ein Strich heißt nicht erfasst.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
</context>
<context>
    <name>stallscope::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open from Clip&amp;board</source>
        <translation>Aus Z&amp;wischenablage öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Close &amp;All</source>
        <translation>A&amp;lle schließen</translation>
    </message>
    <message>
        <source>So&amp;urce Folder…</source>
        <translation>&amp;Quellordner…</translation>
    </message>
    <message>
        <source>AMD &amp;Device Values…</source>
        <translation>AMD-&amp;Gerätewerte…</translation>
    </message>
    <message>
        <source>Open &amp;Workspace…</source>
        <translation>&amp;Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Workspace…</source>
        <translation>Arbeitsbereich &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>As &amp;HTML…</source>
        <translation>Als &amp;HTML…</translation>
    </message>
    <message>
        <source>As &amp;Markdown…</source>
        <translation>Als &amp;Markdown…</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>Als Markdown &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Tree as SVG…</source>
        <translation>&amp;Baum als SVG…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Launch</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächster</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Vorheriger</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>Set as &amp;Baseline</source>
        <translation>Als &amp;Baseline setzen</translation>
    </message>
    <message>
        <source>&amp;Clear Baseline</source>
        <translation>Baseline &amp;aufheben</translation>
    </message>
    <message>
        <source>Open Line in &amp;Editor</source>
        <translation>Zeile im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;About Stallscope</source>
        <translation>Über &amp;Stallscope</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>Whole &amp;Report as HTML…</source>
        <translation>Ganzen &amp;Bericht als HTML…</translation>
    </message>
    <message>
        <source>&amp;Add to Series</source>
        <translation>Zur Serie &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Series of All Reports</source>
        <translation>&amp;Serie aus allen Berichten</translation>
    </message>
    <message>
        <source>C&amp;lear Series</source>
        <translation>Serie &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>&amp;Without Source Text</source>
        <translation>&amp;Ohne Quelltext</translation>
    </message>
</context>
<context>
    <name>stallscope::MessageStrip</name>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Earlier errors: %1</source>
        <translation>Frühere Fehler: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::MetricsPage</name>
    <message>
        <source>Computing the tables…</source>
        <translation>Tabellen werden berechnet…</translation>
    </message>
</context>
<context>
    <name>stallscope::MetricsView</name>
    <message>
        <source>Search metrics</source>
        <translation>Metriken suchen</translation>
    </message>
    <message>
        <source>Launches to aggregate</source>
        <translation>Zu aggregierende Starts</translation>
    </message>
    <message>
        <source>Selected launches</source>
        <translation>Gewählte Starts</translation>
    </message>
    <message>
        <source>Whole kernel</source>
        <translation>Ganzer Kernel</translation>
    </message>
    <message>
        <source>Whole GPU</source>
        <translation>Ganze GPU</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>Normierung</translation>
    </message>
    <message>
        <source>Average over several launches</source>
        <translation>Mittel über mehrere Starts</translation>
    </message>
    <message>
        <source>Ratio of totals</source>
        <translation>Quotient der Summen</translation>
    </message>
    <message>
        <source>Mean of launches</source>
        <translation>Mittel der Starts</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>As collected</source>
        <translation>Wie erfasst</translation>
    </message>
    <message>
        <source>Raw metrics</source>
        <translation>Rohmetriken</translation>
    </message>
    <message>
        <source>Launches: %1</source>
        <translation>Starts: %1</translation>
    </message>
    <message>
        <source>† marks rows that the normalization leaves alone</source>
        <translation>† markiert Zeilen ohne Normierung</translation>
    </message>
    <message>
        <source>This input has no metrics.</source>
        <translation>Diese Eingabe hat keine Metriken.</translation>
    </message>
    <message>
        <source>No metric matches.</source>
        <translation>Keine Metrik passt.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>Vom Peak</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>vs. baseline</source>
        <translation>ggü. Baseline</translation>
    </message>
</context>
<context>
    <name>stallscope::NoticeStrip</name>
    <message>
        <source>Notices</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>stallscope::OccupancyChart</name>
    <message>
        <source>Occupancy: what if</source>
        <translation>Occupancy: Was wäre wenn</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads pro Block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>Register pro Thread</translation>
    </message>
    <message>
        <source>Shared bytes per block</source>
        <translation>Shared-Bytes pro Block</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Theoretical occupancy in the report: %1</source>
        <translation>Theoretische Occupancy im Bericht: %1</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Workgroups that fit on a CU</source>
        <translation>Mögliche Workgroups pro CU</translation>
    </message>
    <message>
        <source>Blocks that fit on an SM</source>
        <translation>Mögliche Blöcke pro SM</translation>
    </message>
    <message>
        <source>Limits occupancy</source>
        <translation>Begrenzt Occupancy</translation>
    </message>
    <message>
        <source>Has room</source>
        <translation>Hat Reserve</translation>
    </message>
</context>
<context>
    <name>stallscope::OverviewPage</name>
    <message>
        <source>What the overview is of</source>
        <translation>Wovon die Übersicht handelt</translation>
    </message>
    <message>
        <source>The run in %1, GPU %2</source>
        <translation>Der Lauf in %1, GPU %2</translation>
    </message>
    <message>
        <source>The launches in %1</source>
        <translation>Die Starts in %1</translation>
    </message>
</context>
<context>
    <name>stallscope::OverviewView</name>
    <message>
        <source>Time by kernel, split by what it waits for</source>
        <translation>Zeit pro Kernel, nach Wartegrund</translation>
    </message>
    <message>
        <source>Findings for the whole application</source>
        <translation>Befunde für die ganze Anwendung</translation>
    </message>
    <message>
        <source>The selected kernel in each file</source>
        <translation>Der gewählte Kernel in jeder Datei</translation>
    </message>
    <message>
        <source>No launch of this report has a duration.</source>
        <translation>Kein Start dieses Berichts hat eine Dauer.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Time of all launches (%1)</source>
        <translation>Zeit aller Starts (%1)</translation>
    </message>
    <message>
        <source>Click a kernel to select all its launches.</source>
        <translation>Klicken Sie auf einen Kernel, um alle seine Starts zu wählen.</translation>
    </message>
    <message>
        <source>These are the longest %1 of %2.</source>
        <translation>Dies sind die längsten %1 von %2.</translation>
    </message>
    <message>
        <source>What to change first</source>
        <translation>Was zuerst zu ändern ist</translation>
    </message>
    <message>
        <source>Ranked by a finding&apos;s gain times its kernel&apos;s share of the time.</source>
        <translation>Sortiert nach Gewinn des Befunds mal Zeitanteil seines Kernels.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>not in this file</source>
        <translation>nicht in dieser Datei</translation>
    </message>
    <message>
        <source>What the kernels wait for was not collected.</source>
        <translation>Worauf die Kernel warten, wurde nicht erfasst.</translation>
    </message>
    <message>
        <source>No rule applies to what was collected.</source>
        <translation>Auf das Erfasste trifft keine Regel zu.</translation>
    </message>
    <message>
        <source>Time for each launch (%1)</source>
        <translation>Zeit je Start (%1)</translation>
    </message>
</context>
<context>
    <name>stallscope::PairedTree</name>
    <message>
        <source>Time before and after</source>
        <translation>Zeit vorher und nachher</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wohin die Zeit geht</translation>
    </message>
    <message>
        <source>Share before: %1. Share after: %2.</source>
        <translation>Anteil vorher: %1. Anteil nachher: %2.</translation>
    </message>
    <message>
        <source>Before (gray), after</source>
        <translation>Vorher (grau), nachher</translation>
    </message>
</context>
<context>
    <name>stallscope::PlotCard</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Hold Ctrl and turn the wheel to zoom. Drag to move.</source>
        <translation>Zoomen mit Strg und Mausrad. Verschieben durch Ziehen.</translation>
    </message>
</context>
<context>
    <name>stallscope::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellenwerte</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (modellübersetzt)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Decimal mark in text files</source>
        <translation>Dezimalzeichen in Textdateien</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>One folder on each line</source>
        <translation>Ein Ordner pro Zeile</translation>
    </message>
    <message>
        <source>Source folders</source>
        <translation>Quellordner</translation>
    </message>
    <message>
        <source>Editor command</source>
        <translation>Editor-Befehl</translation>
    </message>
    <message>
        <source>Stall reasons before “other”</source>
        <translation>Stall-Gründe vor „Andere“</translation>
    </message>
    <message>
        <source>Source lines before “other”</source>
        <translation>Quellzeilen vor „Andere“</translation>
    </message>
    <message>
        <source>Reset all thresholds</source>
        <translation>Alle Schwellenwerte zurücksetzen</translation>
    </message>
</context>
<context>
    <name>stallscope::ProfileDialog</name>
    <message>
        <source>Attach a Profile</source>
        <translation>Profil zuordnen</translation>
    </message>
    <message>
        <source>Profiled kernels</source>
        <translation>Profilierte Kernel</translation>
    </message>
    <message>
        <source>Which of these is a profile of %1?</source>
        <translation>Welcher davon ist ein Profil von %1?</translation>
    </message>
</context>
<context>
    <name>stallscope::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>stallscope::RangeChart</name>
    <message>
        <source>Active (% of elapsed cycles)</source>
        <translation>Aktiv (% der verstrichenen Zyklen)</translation>
    </message>
    <message>
        <source>Load (% of elapsed cycles, or else of the busiest unit)</source>
        <translation>Last (% der verstrichenen Zyklen, sonst der vollsten Einheit)</translation>
    </message>
    <message>
        <source>Unit (count)</source>
        <translation>Einheit (Anzahl)</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Alle Einheiten</translation>
    </message>
    <message>
        <source>Average to maximum</source>
        <translation>Mittel bis Maximum</translation>
    </message>
    <message>
        <source>Minimum %1, average %2, maximum %3</source>
        <translation>Minimum %1, Mittel %2, Maximum %3</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Minimum to maximum</source>
        <translation>Minimum bis Maximum</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 Leerlauf</translation>
    </message>
</context>
<context>
    <name>stallscope::ReportArea</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>Engpässe</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichlast</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>%1 launches in %2; a typical one is launch %3</source>
        <translation>%1 Starts in %2; typisch ist Start %3</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>mean of %1 launches</source>
        <translation>Mittel aus %1 Starts</translation>
    </message>
    <message>
        <source>%1 of an earlier step</source>
        <translation>%1 eines früheren Schritts</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
</context>
<context>
    <name>stallscope::ReportLoader</name>
    <message>
        <source>%1 was detached, since its report has changed.</source>
        <translation>Die Zuordnung von %1 wurde gelöst, da sich der Bericht geändert hat.</translation>
    </message>
</context>
<context>
    <name>stallscope::ResidencyChart</name>
    <message>
        <source>Waves on each CU over time (measured)</source>
        <translation>Waves auf jeder CU über die Zeit (gemessen)</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>Cycles since the first wave</source>
        <translation>Zyklen seit der ersten Wave</translation>
    </message>
    <message>
        <source>CU</source>
        <translation>CU</translation>
    </message>
    <message>
        <source>A CU whose row fades early has run out of work while others go on.</source>
        <translation>Eine CU, deren Zeile früh verblasst, hat keine Arbeit mehr, während andere weiterlaufen.</translation>
    </message>
</context>
<context>
    <name>stallscope::ResourceChart</name>
    <message>
        <source>Time that each resource needs</source>
        <translation>Zeitbedarf jeder Ressource</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
</context>
<context>
    <name>stallscope::RooflineChart</name>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Memory level whose bytes are counted</source>
        <translation>Speicherebene, deren Bytes zählen</translation>
    </message>
    <message>
        <source>Bytes at %1</source>
        <translation>Bytes an %1</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP per byte)</source>
        <translation>Arithmetische Intensität (FLOP pro Byte)</translation>
    </message>
    <message>
        <source>Performance (GFLOP/s)</source>
        <translation>Leistung (GFLOP/s)</translation>
    </message>
    <message>
        <source>The selected launch has no point here.</source>
        <translation>Der gewählte Start hat hier keinen Punkt.</translation>
    </message>
    <message>
        <source>Selected launch</source>
        <translation>Gewählter Start</translation>
    </message>
    <message>
        <source>Launch %1 reaches %2 (%3) at %4 FLOP per byte.</source>
        <translation>Start %1 erreicht %2 (%3) bei %4 FLOP pro Byte.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Memory level</source>
        <translation>Speicherebene</translation>
    </message>
    <message>
        <source>Step %1 reaches %2 (%3) at %4 FLOP per byte.</source>
        <translation>Schritt %1 erreicht %2 (%3) bei %4 FLOP pro Byte.</translation>
    </message>
</context>
<context>
    <name>stallscope::RunActivityChart</name>
    <message>
        <source>Activity over time</source>
        <translation>Aktivität im Zeitverlauf</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Zeit (%1)</translation>
    </message>
    <message>
        <source>Time (%1). Drag to select a part.</source>
        <translation>Zeit (%1). Ziehen wählt einen Teil aus.</translation>
    </message>
</context>
<context>
    <name>stallscope::RunCompareView</name>
    <message>
        <source>The compared GPUs</source>
        <translation>Die verglichenen GPUs</translation>
    </message>
    <message>
        <source>The part of the run</source>
        <translation>Der Teil des Laufs</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>Stationärer Zustand</translation>
    </message>
    <message>
        <source>Totals and idle causes</source>
        <translation>Summen und Leerlaufursachen</translation>
    </message>
    <message>
        <source>What the kernels are grouped by</source>
        <translation>Wonach die Kernel gruppiert sind</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
</context>
<context>
    <name>stallscope::RunGrids</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>The time includes what is nested in it; “directly” does not.</source>
        <translation>Die Zeit schließt Verschachteltes ein; „direkt“ tut das nicht.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernelzeit</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
</context>
<context>
    <name>stallscope::RunPartSelector</name>
    <message>
        <source>The part of the run</source>
        <translation>Der Teil des Laufs</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>Stationärer Zustand</translation>
    </message>
    <message>
        <source>Selected interval</source>
        <translation>Gewähltes Intervall</translation>
    </message>
</context>
<context>
    <name>stallscope::RunView</name>
    <message>
        <source>What the kernels are grouped by</source>
        <translation>Wonach die Kernel gruppiert sind</translation>
    </message>
    <message>
        <source>Kernels of the run</source>
        <translation>Kernel des Laufs</translation>
    </message>
    <message>
        <source>Findings for the whole run</source>
        <translation>Befunde zum ganzen Lauf</translation>
    </message>
    <message>
        <source>The profile of the marked kernel</source>
        <translation>Das Profil des markierten Kernels</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernelzeit</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By range</source>
        <translation>Nach Bereich</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>Nach Operator</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Vorschlag:</translation>
    </message>
    <message>
        <source>Little time is lost outside the kernels.</source>
        <translation>Außerhalb der Kernel geht wenig Zeit verloren.</translation>
    </message>
    <message>
        <source>A summary has no timeline. For idle time and copies, open the SQLite export.</source>
        <translation>Eine Zusammenfassung hat keine Zeitachse. Für Leerlauf und Kopien öffnen Sie den SQLite-Export.</translation>
    </message>
    <message>
        <source>Its kernels</source>
        <translation>Seine Kernel</translation>
    </message>
    <message>
        <source>Ranked by a finding&apos;s gain times its kernel&apos;s share of the run.</source>
        <translation>Geordnet nach dem Gewinn eines Befunds mal dem Anteil seines Kernels am Lauf.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Zuordnung lösen</translation>
    </message>
    <message>
        <source>Attach a profile by hand…</source>
        <translation>Profil von Hand zuordnen…</translation>
    </message>
    <message>
        <source>has a profile.</source>
        <translation>hat ein Profil.</translation>
    </message>
    <message>
        <source>has no profile yet.</source>
        <translation>hat noch kein Profil.</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Nach Schritt</translation>
    </message>
    <message>
        <source>Idle time by cause</source>
        <translation>Leerlaufzeit nach Ursache</translation>
    </message>
    <message>
        <source>The best plan for each kernel</source>
        <translation>Der beste Plan je Kernel</translation>
    </message>
    <message>
        <source>is a communication kernel. It waits for other ranks, so a profiler that replays it would hang.</source>
        <translation>ist ein Kommunikationskernel. Er wartet auf andere Ranks, daher bliebe ein Profiler hängen, der ihn wiederholt.</translation>
    </message>
</context>
<context>
    <name>stallscope::SaveFile</name>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>%1 is an input, and inputs are never written to.</source>
        <translation>%1 ist eine Eingabe, und Eingaben werden nie überschrieben.</translation>
    </message>
</context>
<context>
    <name>stallscope::SeriesSteps</name>
    <message>
        <source>%1 has no launch of %2, so it is not a step.</source>
        <translation>%1 enthält keinen Start von %2 und ist daher kein Schritt.</translation>
    </message>
    <message>
        <source>A step of the series was left out. %1</source>
        <translation>Ein Schritt der Serie wurde ausgelassen. %1</translation>
    </message>
</context>
<context>
    <name>stallscope::SeriesView</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Views of the series</source>
        <translation>Ansichten der Serie</translation>
    </message>
    <message>
        <source>Time of each step, split by what it waits for</source>
        <translation>Zeit jedes Schritts, aufgeteilt nach dem, worauf er wartet</translation>
    </message>
    <message>
        <source>Findings of each step</source>
        <translation>Befunde jedes Schritts</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Stalls</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Loops and source</source>
        <translation>Schleifen und Quelltext</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Open step</source>
        <translation>Schritt öffnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Add another launch, or profile into the same file again</source>
        <translation>Fügen Sie einen Start hinzu oder profilieren Sie erneut in dieselbe Datei</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>No step has a duration.</source>
        <translation>Kein Schritt hat eine Dauer.</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Zeit (%1)</translation>
    </message>
    <message>
        <source>What the kernels wait for was not collected.</source>
        <translation>Worauf die Kernel warten, wurde nicht erfasst.</translation>
    </message>
    <message>
        <source>No step has a finding.</source>
        <translation>Kein Schritt hat einen Befund.</translation>
    </message>
</context>
<context>
    <name>stallscope::SourceHint</name>
    <message>
        <source>The report has line numbers, but not the text of this file.</source>
        <translation>Der Bericht hat Zeilennummern, aber nicht den Text dieser Datei.</translation>
    </message>
    <message>
        <source>This is %1, outside your source folders. Exports leave its text out.</source>
        <translation>Dies ist %1, außerhalb Ihrer Quellordner. Exporte lassen den Text weg.</translation>
    </message>
</context>
<context>
    <name>stallscope::SourceModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>+Sectors</source>
        <translation>+Sektoren</translation>
    </message>
    <message>
        <source>+Wavefronts</source>
        <translation>+Wavefronts</translation>
    </message>
    <message>
        <source>Global sectors above the ideal</source>
        <translation>Globale Sektoren über dem Ideal</translation>
    </message>
    <message>
        <source>Shared wavefronts above the ideal</source>
        <translation>Shared-Wavefronts über dem Ideal</translation>
    </message>
</context>
<context>
    <name>stallscope::SourceView</name>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>Heißeste Zeilen</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>At call site</source>
        <translation>An Aufrufstelle</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Find the source…</source>
        <translation>Quelle suchen…</translation>
    </message>
    <message>
        <source>Count the samples of inlined code towards the line that calls it</source>
        <translation>Samples von Inline-Code der aufrufenden Zeile zurechnen</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Samples over all reasons: %1</source>
        <translation>Samples aller Gründe: %1</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Samples: %1</translation>
    </message>
    <message>
        <source>all reasons</source>
        <translation>alle Gründe</translation>
    </message>
    <message>
        <source>These are instructions. Compile with -lineinfo (AMD: -g) to see source lines.</source>
        <translation>Das sind Befehle. Übersetzen Sie mit -lineinfo (AMD: -g), um Quellzeilen zu sehen.</translation>
    </message>
    <message>
        <source>Samples caused</source>
        <translation>Verursacht</translation>
    </message>
    <message>
        <source>No source text: each line shows its hottest instruction.</source>
        <translation>Kein Quelltext: Jede Zeile zeigt ihre heißeste Instruktion.</translation>
    </message>
</context>
<context>
    <name>stallscope::StallTreeModel</name>
    <message>
        <source>of samples</source>
        <translation>der Samples</translation>
    </message>
    <message>
        <source>Difference from the baseline: %1</source>
        <translation>Unterschied zur Baseline: %1</translation>
    </message>
</context>
<context>
    <name>stallscope::StallTreeView</name>
    <message>
        <source>Search the tree</source>
        <translation>Baum durchsuchen</translation>
    </message>
    <message>
        <source>Stall tree</source>
        <translation>Stall-Baum</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>Kein Knoten passt.</translation>
    </message>
    <message>
        <source>Why the kernel waits</source>
        <translation>Warum der Kernel wartet</translation>
    </message>
</context>
<context>
    <name>stallscope::StateObject</name>
    <message>
        <source>%1 has no launch %2.</source>
        <translation>%1 hat keinen Start %2.</translation>
    </message>
</context>
<context>
    <name>stallscope::StepAnnotationEditor</name>
    <message>
        <source>Name of the step</source>
        <translation>Name des Schritts</translation>
    </message>
    <message>
        <source>Note: what changed</source>
        <translation>Notiz: was sich geändert hat</translation>
    </message>
</context>
<context>
    <name>stallscope::StepCodeView</name>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Source lines that changed</source>
        <translation>Geänderte Quelltextzeilen</translation>
    </message>
</context>
<context>
    <name>stallscope::StepTablesView</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Search all tables</source>
        <translation>Alle Tabellen durchsuchen</translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation>Nur Änderungen</translation>
    </message>
    <message>
        <source>What counts are divided by</source>
        <translation>Wodurch Zählwerte geteilt werden</translation>
    </message>
    <message>
        <source>Metrics of each step</source>
        <translation>Metriken jedes Schritts</translation>
    </message>
    <message>
        <source>No metric matches.</source>
        <translation>Keine Metrik passt.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
</context>
<context>
    <name>stallscope::StoredFile</name>
    <message>
        <source>The file is damaged (%1). It is left as it is.</source>
        <translation>Die Datei ist beschädigt (%1). Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>The file does not have the format “%1”. It is left as it is.</source>
        <translation>Die Datei hat nicht das Format „%1“. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>A later version of Stallscope wrote this file. It is left as it is.</source>
        <translation>Eine neuere Version von Stallscope hat diese Datei geschrieben. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>The value has the wrong type. The file is left as it is.</source>
        <translation>Der Wert hat den falschen Typ. Die Datei bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>stallscope::StoredStepReader</name>
    <message>
        <source>the file has changed, and the workspace has no copy of launch %1</source>
        <translation>die Datei hat sich geändert, und der Arbeitsbereich enthält keine Kopie von Start %1</translation>
    </message>
</context>
<context>
    <name>stallscope::TabPage</name>
    <message>
        <source>This cannot be shown</source>
        <translation>Dies lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>No launch is selected.</source>
        <translation>Kein Start ausgewählt.</translation>
    </message>
    <message>
        <source>Reading all launches…</source>
        <translation>Alle Starts werden gelesen…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analysiere …</translation>
    </message>
</context>
<context>
    <name>stallscope::UnitBarsChart</name>
    <message>
        <source>Each unit, as measured</source>
        <translation>Jede Einheit, wie gemessen</translation>
    </message>
    <message>
        <source>Busiest first</source>
        <translation>Vollste zuerst</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>%1 of the mean</source>
        <translation>%1 des Mittels</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Standard deviation: %1. Highest at index %2. Lowest at index %3.</source>
        <translation>Standardabweichung: %1. Am höchsten bei Index %2. Am niedrigsten bei Index %3.</translation>
    </message>
</context>
<context>
    <name>stallscope::UserConfig</name>
    <message>
        <source>The last good tables and rules stay in use.</source>
        <translation>Die letzten gültigen Tabellen und Regeln bleiben in Gebrauch.</translation>
    </message>
</context>
<context>
    <name>stallscope::UtilizationView</name>
    <message>
        <source>Compute units</source>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>Memory units</source>
        <translation>Speichereinheiten</translation>
    </message>
    <message>
        <source>Use of the issue slots</source>
        <translation>Nutzung der Issue-Slots</translation>
    </message>
    <message>
        <source>The busiest</source>
        <translation>Die vollste</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Utilization (% of peak)</source>
        <translation>Auslastung (% des Peaks)</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>The utilization of these units was not collected.</source>
        <translation>Die Auslastung dieser Einheiten wurde nicht erfasst.</translation>
    </message>
    <message>
        <source>The issued instructions were not collected by class.</source>
        <translation>Die ausgegebenen Befehle wurden nicht nach Klasse erfasst.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Share of the issue slots (%)</source>
        <translation>Anteil der Issue-Slots (%)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictView</name>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The busiest compute unit is at %1 of its peak, and the busiest memory unit at %2.</source>
        <translation>Die vollste Recheneinheit liegt bei %1 ihres Peaks, die vollste Speichereinheit bei %2.</translation>
    </message>
</context>
<context>
    <name>stallscope::WaveChart</name>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Blocks running</source>
        <translation>Laufende Blöcke</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Blocks in a full wave</source>
        <translation>Blöcke in einer vollen Welle</translation>
    </message>
    <message>
        <source>Full waves</source>
        <translation>Volle Wellen</translation>
    </message>
    <message>
        <source>Blocks in the partial wave</source>
        <translation>Blöcke in der Teilwelle</translation>
    </message>
    <message>
        <source>Smaller grid that fills every wave</source>
        <translation>Kleineres Grid, das jede Welle füllt</translation>
    </message>
    <message>
        <source>Larger grid that fills every wave</source>
        <translation>Größeres Grid, das jede Welle füllt</translation>
    </message>
    <message>
        <source>How the grid fills the GPU (a model)</source>
        <translation>Wie das Grid die GPU füllt (ein Modell)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>%1 (the last %2 of %3)</source>
        <translation>%1 (die letzten %2 von %3)</translation>
    </message>
</context>
<context>
    <name>stallscope::WelcomeView</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Find out why a GPU kernel is slow, on which line, and what to change.</source>
        <translation>Finden Sie heraus, warum ein GPU-Kernel langsam ist, in welcher Zeile, und was zu ändern ist.</translation>
    </message>
    <message>
        <source>Open a report…</source>
        <translation>Bericht öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Drop profiles here</source>
        <translation>Profile hier ablegen</translation>
    </message>
    <message>
        <source>Collect a profile</source>
        <translation>Profil erfassen</translation>
    </message>
    <message>
        <source>NVIDIA: compile with line numbers, then profile.</source>
        <translation>NVIDIA: mit Zeilennummern kompilieren, dann profilieren.</translation>
    </message>
    <message>
        <source>AMD: profile, then open the workload folder.</source>
        <translation>AMD: profilieren, dann den Workload-Ordner öffnen.</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>Was Sie öffnen, erscheint hier.</translation>
    </message>
    <message>
        <source>Nsight Compute reports and exports, rocprof-compute and rocprofv3 output, and traces of a run</source>
        <translation>Berichte und Exporte von Nsight Compute, Ausgaben von rocprof-compute und rocprofv3 sowie Aufzeichnungen eines Laufs</translation>
    </message>
</context>
<context>
    <name>stallscope::WhatIfView</name>
    <message>
        <source>Tick the best plan</source>
        <translation>Besten Plan auswählen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>No rule proposes a change for this kernel.</source>
        <translation>Keine Regel schlägt für diesen Kernel eine Änderung vor.</translation>
    </message>
    <message>
        <source>Each change shows its outcome if it is applied alone.</source>
        <translation>Jede Änderung zeigt ihr Ergebnis, wenn sie allein angewendet wird.</translation>
    </message>
    <message>
        <source>No prediction for this launch</source>
        <translation>Keine Vorhersage für diesen Start</translation>
    </message>
    <message>
        <source>The best combination of up to three changes</source>
        <translation>Die beste Kombination aus bis zu drei Änderungen</translation>
    </message>
    <message>
        <source>The time model finds no change that would gain.</source>
        <translation>Das Zeitmodell findet keine Änderung, die einen Gewinn brächte.</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>No duration was measured</source>
        <translation>Es wurde keine Dauer gemessen</translation>
    </message>
    <message>
        <source>Tick changes or edit the launch configuration to predict the time after them.</source>
        <translation>Wählen Sie Änderungen aus oder bearbeiten Sie die Startkonfiguration, um die Zeit danach vorherzusagen.</translation>
    </message>
    <message>
        <source>Not applied: %1. %2</source>
        <translation>Nicht angewendet: %1. %2</translation>
    </message>
    <message>
        <source>Invalid launch configuration</source>
        <translation>Ungültige Startkonfiguration</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Next limiter</source>
        <translation>Nächster Engpass</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
</context>
</TS>
