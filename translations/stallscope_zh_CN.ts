<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>core</name>
    <message>
        <source>100 * this reason / all warp time</source>
        <translation>100 * 此原因 / 全部线程束时间</translation>
    </message>
    <message>
        <source>100 * this reason / sum of all reasons except selected and not_selected</source>
        <translation>100 * 此原因 / 除 selected 和 not_selected 外所有原因之和</translation>
    </message>
    <message>
        <source>128 bits</source>
        <translation>128 位</translation>
    </message>
    <message>
        <source>32 bits or fewer</source>
        <translation>32 位及以下</translation>
    </message>
    <message>
        <source>64 bits</source>
        <translation>64 位</translation>
    </message>
    <message>
        <source>A fence that is too narrow is a race.</source>
        <translation>栅栏范围过窄会导致竞态。</translation>
    </message>
    <message>
        <source>A finding must promise this gain (%)</source>
        <translation>发现所需的最低收益 (%)</translation>
    </message>
    <message>
        <source>A gather through an index table can only be coalesced by sorting the data.</source>
        <translation>通过索引表的 gather 只能靠数据排序来实现合并访问。</translation>
    </message>
    <message>
        <source>A kernel is too short to judge below this time (ns)</source>
        <translation>内核短于此时间则难以判断 (ns)</translation>
    </message>
    <message>
        <source>A load that misses L1 has its address translated. Without a TLB miss rate, only the fixed part is counted.</source>
        <translation>未命中 L1 的加载需要地址转换。没有 TLB 未命中率时只计固定部分。</translation>
    </message>
    <message>
        <source>A model: every wave of {0} blocks is full.</source>
        <translation>模型：每个波次（{0} 个线程块）都是满的。</translation>
    </message>
    <message>
        <source>A model: the GPU runs {0} blocks at once, and the last wave is {1} full. Grids of {2} or {3} blocks fill every wave.</source>
        <translation>模型：GPU 同时运行 {0} 个线程块，最后一个波次的填充率为 {1}。含 {2} 或 {3} 个线程块的网格可填满每个波次。</translation>
    </message>
    <message>
        <source>A model: the grid fills {0} of one wave. It takes {1} blocks to fill the GPU.</source>
        <translation>模型：网格填充了一个波次的 {0}。填满 GPU 需要 {1} 个线程块。</translation>
    </message>
    <message>
        <source>A rate of L1 set or L2 bank conflicts above this is high (%)</source>
        <translation>L1 组冲突率或 L2 存储体冲突率超过此值为高 (%)</translation>
    </message>
    <message>
        <source>A reciprocal rounds differently from a division.</source>
        <translation>倒数的舍入与除法不同。</translation>
    </message>
    <message>
        <source>A sample lands on the instruction that waits, not on the one that caused the wait.</source>
        <translation>采样落在等待的指令上，而非引起等待的指令上。</translation>
    </message>
    <message>
        <source>A second buffer doubles the shared memory of a block.</source>
        <translation>第二个缓冲区会使线程块的共享内存翻倍。</translation>
    </message>
    <message>
        <source>A sector is 32 bytes. A warp that moves consecutive 32-bit values needs 4, and 16 for 128-bit values.</source>
        <translation>一个扇区为 32 字节。线程束传输连续的 32 位值需要 4 个，128 位值需要 16 个。</translation>
    </message>
    <message>
        <source>A smaller block shares less data through shared memory.</source>
        <translation>线程块越小，通过共享内存共用的数据越少。</translation>
    </message>
    <message>
        <source>A stall reason matters from this share of all stalls (%)</source>
        <translation>停顿原因占全部停顿达此比例即为重要 (%)</translation>
    </message>
    <message>
        <source>A stall reason that Stallscope has no description of. The profiler&apos;s guide for this GPU explains it.</source>
        <translation>Stallscope 没有此停顿原因的说明。请参阅此 GPU 的分析器指南。</translation>
    </message>
    <message>
        <source>A streaming multiprocessor, or compute unit on AMD. It holds several blocks at once, and has four schedulers, an L1 cache and shared memory.</source>
        <translation>流式多处理器，AMD 上称为计算单元。它同时容纳多个线程块，有四个调度器、一个 L1 缓存和共享内存。</translation>
    </message>
    <message>
        <source>A unit is at {busiest_unit} of its peak, which cannot be. The device description may be wrong, or the passes disagree.</source>
        <translation>某单元达到峰值的 {busiest_unit}，这不可能。设备描述可能有误，或各遍采集不一致。</translation>
    </message>
    <message>
        <source>A very short kernel shows this only because it starts with a cold cache.</source>
        <translation>很短的内核出现此现象只是因为启动时缓存是冷的。</translation>
    </message>
    <message>
        <source>A warp diverges with fewer active threads than this, of 32</source>
        <translation>活跃线程少于此数（共 32）即为线程束分化</translation>
    </message>
    <message>
        <source>A warp that reaches __syncthreads() can do nothing until all the others have.</source>
        <translation>到达 __syncthreads() 的线程束在其他线程束全部到达前只能等待。</translation>
    </message>
    <message>
        <source>A wave is ready, but another wave has the pipe that it needs.</source>
        <translation>波前已就绪，但所需流水线被另一个波前占用。</translation>
    </message>
    <message>
        <source>A wave waits for a memory or LDS access to return, or at a barrier.</source>
        <translation>波前在等待内存或 LDS 访问返回，或在屏障处等待。</translation>
    </message>
    <message>
        <source>ALU pipe</source>
        <translation>ALU 流水线</translation>
    </message>
    <message>
        <source>Above 1, the kernel asks for the same data more than once and the caches serve it.</source>
        <translation>大于 1 表示内核多次请求相同数据，并由缓存提供。</translation>
    </message>
    <message>
        <source>Access 128 bits at a time, so that fewer instructions move the same data.</source>
        <translation>每次访问 128 位，用更少的指令传输同样的数据。</translation>
    </message>
    <message>
        <source>Accesses</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Accesses outside the workgroup&apos;s allocation.</source>
        <translation>超出工作组分配范围的访问。</translation>
    </message>
    <message>
        <source>Accesses per opened page</source>
        <translation>每个打开页的访问数</translation>
    </message>
    <message>
        <source>Accesses to global and scratch memory.</source>
        <translation>对全局内存和 scratch 内存的访问。</translation>
    </message>
    <message>
        <source>Accesses to shared memory.</source>
        <translation>对共享内存的访问。</translation>
    </message>
    <message>
        <source>Accumulation registers of each thread.</source>
        <translation>每个线程的累加寄存器。</translation>
    </message>
    <message>
        <source>Achieved occupancy</source>
        <translation>实际占用率</translation>
    </message>
    <message>
        <source>Active threads per instruction</source>
        <translation>每指令活跃线程</translation>
    </message>
    <message>
        <source>Active warps per SM</source>
        <translation>每 SM 活跃线程束</translation>
    </message>
    <message>
        <source>Active waves per CU</source>
        <translation>每 CU 活跃波前</translation>
    </message>
    <message>
        <source>Address Processing Unit</source>
        <translation>地址处理单元</translation>
    </message>
    <message>
        <source>Address Translation</source>
        <translation>地址转换</translation>
    </message>
    <message>
        <source>Address and Data Units</source>
        <translation>地址与数据单元</translation>
    </message>
    <message>
        <source>Address divergence (ADU)</source>
        <translation>地址分化 (ADU)</translation>
    </message>
    <message>
        <source>Address translation (TLB)</source>
        <translation>地址转换 (TLB)</translation>
    </message>
    <message>
        <source>Advice, evidence and source are those of launch {0}, a typical one.</source>
        <translation>建议、证据和源码来自典型的启动 {0}。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>After: {0}, launch {1}. {2}.</source>
        <translation>之后：{0}，启动 {1}。{2}。</translation>
    </message>
    <message>
        <source>All Channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>All other reasons</source>
        <translation>所有其他原因</translation>
    </message>
    <message>
        <source>All these warps share the queue, so adding more does not help.</source>
        <translation>这些线程束共用该队列，增加线程束无济于事。</translation>
    </message>
    <message>
        <source>All threads of the warp are asleep, as in __nanosleep() or a wait on an asynchronous barrier.</source>
        <translation>线程束的所有线程都在休眠，如处于 __nanosleep() 或在等待异步屏障。</translation>
    </message>
    <message>
        <source>Allocate the large arrays as compressible with cuMemCreate.</source>
        <translation>用 cuMemCreate 将大数组分配为可压缩内存。</translation>
    </message>
    <message>
        <source>An L1 hit rate below this is low (%)</source>
        <translation>L1 命中率低于此值为低 (%)</translation>
    </message>
    <message>
        <source>An L2 or TLB miss rate is high from this (%)</source>
        <translation>L2 或 TLB 未命中率达此值为高 (%)</translation>
    </message>
    <message>
        <source>An estimate of the CUs that had work.</source>
        <translation>有工作的 CU 的估计数。</translation>
    </message>
    <message>
        <source>An estimate of the share of the kernel&apos;s time that a change could remove. It is capped by the busiest unit that the change does not relieve.</source>
        <translation>某项修改可省去的内核时间占比的估计。其上限取决于该修改未能减负的最忙单元。</translation>
    </message>
    <message>
        <source>An imbalance is flagged from this estimated gain (%)</source>
        <translation>估计收益达此值即标记不均衡 (%)</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术</translation>
    </message>
    <message>
        <source>Arithmetic Operations</source>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>Arithmetic on values that a whole wave shares.</source>
        <translation>对整个波前共用的值进行的算术运算。</translation>
    </message>
    <message>
        <source>Asynchronous copies</source>
        <translation>异步复制</translation>
    </message>
    <message>
        <source>At {duration}, the kernel is too short to judge well. Start-up and cold caches weigh on every figure.</source>
        <translation>内核仅耗时 {duration}，太短而难以准确判断。启动开销和冷缓存会影响每个数值。</translation>
    </message>
    <message>
        <source>Atomic requests</source>
        <translation>原子请求</translation>
    </message>
    <message>
        <source>Atomic traffic</source>
        <translation>原子流量</translation>
    </message>
    <message>
        <source>Atomics count from this share of memory traffic (%)</source>
        <translation>原子操作占内存流量达此比例即计入 (%)</translation>
    </message>
    <message>
        <source>Average load latency</source>
        <translation>平均加载延迟</translation>
    </message>
    <message>
        <source>Avg</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Avoid strides that are a large power of two, by padding the rows.</source>
        <translation>对行进行填充，避免步长为较大的 2 的幂。</translation>
    </message>
    <message>
        <source>Balanced, on the load/store path: {0} at {1} of peak</source>
        <translation>均衡，位于加载/存储路径：{0} 达峰值的 {1}</translation>
    </message>
    <message>
        <source>Balanced: compute at {0} and memory at {1} of peak</source>
        <translation>均衡：计算达峰值的 {0}，内存达 {1}</translation>
    </message>
    <message>
        <source>Bank conflict</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>Bank conflicts count from this many per request</source>
        <translation>每请求存储体冲突达此数即计入</translation>
    </message>
    <message>
        <source>Banks in use</source>
        <translation>使用中的存储体</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Before: {0}, launch {1}. {2}.</source>
        <translation>之前：{0}，启动 {1}。{2}。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>Block slots</source>
        <translation>线程块槽位</translation>
    </message>
    <message>
        <source>Blocks in the whole grid.</source>
        <translation>整个网格中的线程块。</translation>
    </message>
    <message>
        <source>Blocks that fit on an SM if only this resource counted.</source>
        <translation>只考虑此资源时一个 SM 可容纳的线程块。</translation>
    </message>
    <message>
        <source>Both are busy, so a large gain needs less work on both. The busiest unit: {0}.</source>
        <translation>两者都很忙，要大幅提升须同时减少两者的工作。最忙单元：{0}。</translation>
    </message>
    <message>
        <source>Both figures come from loads and stores, so this is a shared-memory or L1 limit, not arithmetic.</source>
        <translation>两个数值都来自加载和存储，因此限制在共享内存或 L1，而非算术。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branches and barriers (CBU)</source>
        <translation>分支与屏障 (CBU)</translation>
    </message>
    <message>
        <source>Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.</source>
        <translation>此类缓冲区指令。寄存器溢出和某些手工调优的内核会使用它们。</translation>
    </message>
    <message>
        <source>Busiest L2 channel against the average</source>
        <translation>最忙 L2 通道与平均值之比</translation>
    </message>
    <message>
        <source>Bytes from L2 per load</source>
        <translation>每次加载来自 L2 的字节</translation>
    </message>
    <message>
        <source>Bytes loaded</source>
        <translation>加载字节</translation>
    </message>
    <message>
        <source>Bytes per load request</source>
        <translation>每加载请求字节</translation>
    </message>
    <message>
        <source>Bytes requested</source>
        <translation>请求字节</translation>
    </message>
    <message>
        <source>Bytes requested (at least)</source>
        <translation>请求字节（至少）</translation>
    </message>
    <message>
        <source>Bytes requested per DRAM byte</source>
        <translation>每 DRAM 字节的请求字节</translation>
    </message>
    <message>
        <source>Bytes stored</source>
        <translation>存储字节</translation>
    </message>
    <message>
        <source>Bytes that L2 read from HBM or another device.</source>
        <translation>L2 从 HBM 或其他设备读取的字节。</translation>
    </message>
    <message>
        <source>Bytes that L2 wrote to HBM or another device.</source>
        <translation>L2 写入 HBM 或其他设备的字节。</translation>
    </message>
    <message>
        <source>Bytes that LDS could have moved in its conflict-free cycles.</source>
        <translation>LDS 在无冲突周期内本可传输的字节。</translation>
    </message>
    <message>
        <source>Bytes that this cache looked up, in whole lines.</source>
        <translation>此缓存查找的字节，按整行计。</translation>
    </message>
    <message>
        <source>Bytes, both ways</source>
        <translation>双向字节</translation>
    </message>
    <message>
        <source>CU</source>
        <translation>CU</translation>
    </message>
    <message>
        <source>CUs</source>
        <translation>CU</translation>
    </message>
    <message>
        <source>Cache lines per request</source>
        <translation>每请求缓存行</translation>
    </message>
    <message>
        <source>Cache lookups per request</source>
        <translation>每请求缓存查找</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Changed lines that were written to memory.</source>
        <translation>已写回内存的被修改缓存行。</translation>
    </message>
    <message>
        <source>Choose a block size that divides the SM&apos;s threads evenly, such as 128 or 256.</source>
        <translation>选择能整除 SM 线程数的线程块大小，如 128 或 256。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Command Processor</source>
        <translation>命令处理器</translation>
    </message>
    <message>
        <source>Compile without -G and profile again. -lineinfo gives source lines at no cost.</source>
        <translation>去掉 -G 编译后重新分析。-lineinfo 可无开销地提供源码行。</translation>
    </message>
    <message>
        <source>Compressed in L2</source>
        <translation>L2 中已压缩</translation>
    </message>
    <message>
        <source>Compute Pipeline</source>
        <translation>计算流水线</translation>
    </message>
    <message>
        <source>Compute a reciprocal once and multiply by it, and move such calls out of loops.</source>
        <translation>只计算一次倒数再与之相乘，并将此类调用移出循环。</translation>
    </message>
    <message>
        <source>Compute bound: {0} at {1} of peak</source>
        <translation>计算受限：{0} 达峰值的 {1}</translation>
    </message>
    <message>
        <source>Compute utilization</source>
        <translation>计算利用率</translation>
    </message>
    <message>
        <source>Conflicts per shared load</source>
        <translation>每次共享加载的冲突</translation>
    </message>
    <message>
        <source>Conflicts per shared store</source>
        <translation>每次共享存储的冲突</translation>
    </message>
    <message>
        <source>Constant cache miss rate</source>
        <translation>常量缓存未命中率</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>Copy to shared memory asynchronously</source>
        <translation>异步复制到共享内存</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Cycles between two instructions of one warp.</source>
        <translation>同一线程束两条指令之间的周期。</translation>
    </message>
    <message>
        <source>Cycles from issue to completion for this kind of access.</source>
        <translation>此类访问从发射到完成的周期。</translation>
    </message>
    <message>
        <source>Cycles in which L2 could not take a request.</source>
        <translation>L2 无法接收请求的周期。</translation>
    </message>
    <message>
        <source>Cycles in which LDS worked on accesses.</source>
        <translation>LDS 处理访问的周期。</translation>
    </message>
    <message>
        <source>Cycles in which an average SM held at least one warp.</source>
        <translation>平均每个 SM 至少驻留一个线程束的周期。</translation>
    </message>
    <message>
        <source>Cycles lost to accesses that are not aligned.</source>
        <translation>因未对齐访问损失的周期。</translation>
    </message>
    <message>
        <source>Cycles lost to threads that update the same address.</source>
        <translation>因线程更新同一地址损失的周期。</translation>
    </message>
    <message>
        <source>Cycles lost to threads that want the same bank.</source>
        <translation>因线程争用同一存储体损失的周期。</translation>
    </message>
    <message>
        <source>Cycles spent on atomics that return a value.</source>
        <translation>用于有返回值的原子操作的周期。</translation>
    </message>
    <message>
        <source>Cycles spent on buffer instructions of this kind.</source>
        <translation>用于此类缓冲区指令的周期。</translation>
    </message>
    <message>
        <source>Cycles spent setting up these registers for a new wave.</source>
        <translation>为新波前初始化这些寄存器的周期。</translation>
    </message>
    <message>
        <source>Cycles that a matrix instruction holds its pipe.</source>
        <translation>一条矩阵指令占用流水线的周期。</translation>
    </message>
    <message>
        <source>Cycles that an instruction fetch takes.</source>
        <translation>一次取指所需的周期。</translation>
    </message>
    <message>
        <source>Cycles that warps spent in this state.</source>
        <translation>线程束处于此状态的周期。</translation>
    </message>
    <message>
        <source>Cycles that waves spent resident on a compute unit.</source>
        <translation>波前驻留在计算单元上的周期。</translation>
    </message>
    <message>
        <source>Cycles that waves waited for memory or at a barrier.</source>
        <translation>波前等待内存或屏障的周期。</translation>
    </message>
    <message>
        <source>Cycles that waves were executing an instruction.</source>
        <translation>波前执行指令的周期。</translation>
    </message>
    <message>
        <source>Cycles that waves were ready but their pipe was taken.</source>
        <translation>波前已就绪但流水线被占用的周期。</translation>
    </message>
    <message>
        <source>Cycles until L2 answers this kind of request.</source>
        <translation>L2 响应此类请求所需的周期。</translation>
    </message>
    <message>
        <source>Cycles until the fabric acknowledges a write.</source>
        <translation>Fabric 确认写入所需的周期。</translation>
    </message>
    <message>
        <source>Cycles until the fabric completes an atomic.</source>
        <translation>Fabric 完成原子操作所需的周期。</translation>
    </message>
    <message>
        <source>Cycles until the fabric returns a read.</source>
        <translation>Fabric 返回读取结果所需的周期。</translation>
    </message>
    <message>
        <source>Cycles with too many writes in flight.</source>
        <translation>在途写入过多的周期。</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>DRAM bandwidth</source>
        <translation>DRAM 带宽</translation>
    </message>
    <message>
        <source>DRAM locality is poor below this many accesses per page</source>
        <translation>每页访问少于此数即为 DRAM 局部性差</translation>
    </message>
    <message>
        <source>DRAM slice</source>
        <translation>DRAM 分片</translation>
    </message>
    <message>
        <source>DRAM slices</source>
        <translation>DRAM 分片</translation>
    </message>
    <message>
        <source>DRAM traffic</source>
        <translation>DRAM 流量</translation>
    </message>
    <message>
        <source>Data is reused from this many bytes requested per DRAM byte</source>
        <translation>每 DRAM 字节的请求字节达此数即为数据重用</translation>
    </message>
    <message>
        <source>Data-Return Path</source>
        <translation>数据返回路径</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Each opened page serves only {dram_accesses_per_activate} accesses.</source>
        <translation>每个打开的页只服务 {dram_accesses_per_activate} 次访问。</translation>
    </message>
    <message>
        <source>Elapsed cycles</source>
        <translation>经过周期</translation>
    </message>
    <message>
        <source>Eligible warps per scheduler</source>
        <translation>每调度器就绪线程束</translation>
    </message>
    <message>
        <source>Every launch in this report is a framework kernel that fills a tensor with constants or random numbers. A script runs those first, so they are what a launch limit catches.</source>
        <translation>此报告中的每次启动都是用常量或随机数填充张量的框架内核。脚本最先运行它们，所以限制启动次数时捕获的就是它们。</translation>
    </message>
    <message>
        <source>Excess global memory traffic</source>
        <translation>多余全局内存流量</translation>
    </message>
    <message>
        <source>Excess sectors or wavefronts count from this share (%)</source>
        <translation>多余扇区或 wavefront 达此比例即计入 (%)</translation>
    </message>
    <message>
        <source>Extra cycles from bank conflicts for each conflict-free cycle.</source>
        <translation>每个无冲突周期对应的存储体冲突额外周期。</translation>
    </message>
    <message>
        <source>FMA pipe</source>
        <translation>FMA 流水线</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>FP16 instructions</source>
        <translation>FP16 指令</translation>
    </message>
    <message>
        <source>FP32</source>
        <translation>FP32</translation>
    </message>
    <message>
        <source>FP32, int multiply (FMA)</source>
        <translation>FP32 与整数乘法 (FMA)</translation>
    </message>
    <message>
        <source>FP32 instructions</source>
        <translation>FP32 指令</translation>
    </message>
    <message>
        <source>FP64</source>
        <translation>FP64</translation>
    </message>
    <message>
        <source>FP64 arithmetic</source>
        <translation>FP64 运算</translation>
    </message>
    <message>
        <source>FP64 instructions</source>
        <translation>FP64 指令</translation>
    </message>
    <message>
        <source>FP64 pipe</source>
        <translation>FP64 流水线</translation>
    </message>
    <message>
        <source>Fabric Atomic Latency</source>
        <translation>Fabric 原子延迟</translation>
    </message>
    <message>
        <source>Fabric Read Latency</source>
        <translation>Fabric 读延迟</translation>
    </message>
    <message>
        <source>Fabric Requests</source>
        <translation>Fabric 请求</translation>
    </message>
    <message>
        <source>Fabric Stalls</source>
        <translation>Fabric 停顿</translation>
    </message>
    <message>
        <source>Fabric Traffic</source>
        <translation>Fabric 流量</translation>
    </message>
    <message>
        <source>Fabric Write Latency</source>
        <translation>Fabric 写延迟</translation>
    </message>
    <message>
        <source>Fabric and HBM</source>
        <translation>Fabric 与 HBM</translation>
    </message>
    <message>
        <source>Fabric requests of this size or destination.</source>
        <translation>此大小或目标的 Fabric 请求。</translation>
    </message>
    <message>
        <source>Fetcher</source>
        <translation>取指器</translation>
    </message>
    <message>
        <source>Fewer open DRAM banks than this limit bandwidth</source>
        <translation>打开的 DRAM 存储体少于此数会限制带宽</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Fixing stalls or adding warps cannot help until the instruction count falls.</source>
        <translation>指令数下降之前，消除停顿或增加线程束都无济于事。</translation>
    </message>
    <message>
        <source>Floating-point operations on the vector ALU, counting every lane.</source>
        <translation>向量 ALU 上的浮点运算，计入每个通道。</translation>
    </message>
    <message>
        <source>For {0} of these dispatches, the counters ran for longer than the kernel, so their figures for each cycle are too low.</source>
        <translation>其中 {0} 次分派的计数器运行时间长于内核，因此其每周期数值偏低。</translation>
    </message>
    <message>
        <source>Four neighboring threads share one lookup, so a coalesced wave needs 16 at most and a scattered one up to 64.</source>
        <translation>四个相邻线程共用一次查找，因此合并访问的波前至多需要 16 次，分散访问则多达 64 次。</translation>
    </message>
    <message>
        <source>From this utilization, DRAM is busy (%)</source>
        <translation>利用率达此值即为 DRAM 繁忙 (%)</translation>
    </message>
    <message>
        <source>From this utilization, a pipe is busy (%)</source>
        <translation>利用率达此值即为流水线繁忙 (%)</translation>
    </message>
    <message>
        <source>From this utilization, a unit is at its limit (%)</source>
        <translation>利用率达此值即为单元已达极限 (%)</translation>
    </message>
    <message>
        <source>From {0} of the {1} launches, evenly spaced.</source>
        <translation>取自 {1} 次启动中等间隔的 {0} 次。</translation>
    </message>
    <message>
        <source>Fuse this kernel with the one that produces or uses its data, store the data in a smaller type, or avoid reading it twice.</source>
        <translation>将此内核与生成或使用其数据的内核融合，用更小的类型存储数据，或避免重复读取。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Gain from an even spread</source>
        <translation>均匀分布的收益</translation>
    </message>
    <message>
        <source>Gain overall</source>
        <translation>总体收益</translation>
    </message>
    <message>
        <source>Give each block more work, and give its warps equal shares of it.</source>
        <translation>给每个线程块更多工作，并平均分给其线程束。</translation>
    </message>
    <message>
        <source>Global memory accesses are not coalesced</source>
        <translation>全局内存访问未合并</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>全局扇区</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>HBM</source>
        <translation>HBM</translation>
    </message>
    <message>
        <source>Here that is FP64 arithmetic, whose pipe is {pipe.fp64} busy.</source>
        <translation>此处是 FP64 运算，其流水线利用率为 {pipe.fp64}。</translation>
    </message>
    <message>
        <source>Here that is a special function, a shuffle or a read of a register such as threadIdx.</source>
        <translation>此处是特殊函数、shuffle 或读取 threadIdx 等寄存器。</translation>
    </message>
    <message>
        <source>Here that is shared memory, a shuffle or a special function.</source>
        <translation>此处是共享内存、shuffle 或特殊函数。</translation>
    </message>
    <message>
        <source>Hit Rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最热代码行</translation>
    </message>
    <message>
        <source>How close this is to its sustained peak.</source>
        <translation>接近其持续峰值的程度。</translation>
    </message>
    <message>
        <source>How long the kernel ran.</source>
        <translation>内核的运行时长。</translation>
    </message>
    <message>
        <source>How many times the grid fills the GPU.</source>
        <translation>网格可填满 GPU 的次数。</translation>
    </message>
    <message>
        <source>How often LDS instructions were issued, against the most possible.</source>
        <translation>LDS 指令的发射频率相对于最大可能值的比例。</translation>
    </message>
    <message>
        <source>Ideal global sectors</source>
        <translation>理想全局扇区</translation>
    </message>
    <message>
        <source>Ideal shared wavefronts</source>
        <translation>理想共享 wavefront</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Idle for lack of requests</source>
        <translation>因请求不足而空闲</translation>
    </message>
    <message>
        <source>If every byte is needed exactly once, the kernel is done.</source>
        <translation>如果每个字节恰好只需一次，此内核已无优化空间。</translation>
    </message>
    <message>
        <source>If precision and problem size are fixed, the kernel is done.</source>
        <translation>如果精度和问题规模固定，此内核已无优化空间。</translation>
    </message>
    <message>
        <source>If the data was already in L2 when the kernel began, the reuse is overstated.</source>
        <translation>如果内核开始时数据已在 L2 中，重用度会被高估。</translation>
    </message>
    <message>
        <source>If the stores are scattered or DRAM is saturated, that is the real cause.</source>
        <translation>如果存储分散或 DRAM 已饱和，那才是真正原因。</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不均衡</translation>
    </message>
    <message>
        <source>Imbalance needs the minimum, average and maximum of each unit&apos;s active cycles. Collect the WorkloadDistribution section, and open the .ncu-rep file or its raw page.</source>
        <translation>不均衡分析需要各单元活跃周期的最小值、平均值和最大值。请采集 WorkloadDistribution 部分，并打开 .ncu-rep 文件或其 raw 页面。</translation>
    </message>
    <message>
        <source>In a very short kernel, start-up alone makes the units look uneven.</source>
        <translation>在很短的内核中，仅启动过程就会让各单元显得不均。</translation>
    </message>
    <message>
        <source>Instruction Cache</source>
        <translation>指令缓存</translation>
    </message>
    <message>
        <source>Instruction Mix</source>
        <translation>指令构成</translation>
    </message>
    <message>
        <source>Instruction cache hit rate</source>
        <translation>指令缓存命中率</translation>
    </message>
    <message>
        <source>Instruction mix</source>
        <translation>指令构成</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Instructions executed</source>
        <translation>已执行指令</translation>
    </message>
    <message>
        <source>Instructions for each cycle in which a CU had work.</source>
        <translation>CU 有工作时每周期的指令数。</translation>
    </message>
    <message>
        <source>Instructions for each cycle in which a wave was executing.</source>
        <translation>波前执行时每周期的指令数。</translation>
    </message>
    <message>
        <source>Instructions for each cycle in which an SM had work.</source>
        <translation>SM 有工作时每周期的指令数。</translation>
    </message>
    <message>
        <source>Instructions of all kinds that one wave executes.</source>
        <translation>一个波前执行的各类指令。</translation>
    </message>
    <message>
        <source>Instructions of all kinds, counted once for each warp.</source>
        <translation>各类指令，每个线程束计一次。</translation>
    </message>
    <message>
        <source>Instructions of this kind that address global memory directly.</source>
        <translation>直接寻址全局内存的此类指令。</translation>
    </message>
    <message>
        <source>Instructions of this kind, counted once for each warp.</source>
        <translation>此类指令，每个线程束计一次。</translation>
    </message>
    <message>
        <source>Instructions of this kind, counted once for each wave.</source>
        <translation>此类指令，每个波前计一次。</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>每周期指令</translation>
    </message>
    <message>
        <source>Integer and logic</source>
        <translation>整数与逻辑</translation>
    </message>
    <message>
        <source>Integer and logic (ALU)</source>
        <translation>整数与逻辑 (ALU)</translation>
    </message>
    <message>
        <source>Integer operations on the vector ALU, counting every lane.</source>
        <translation>向量 ALU 上的整数运算，计入每个通道。</translation>
    </message>
    <message>
        <source>Integer, move and control instructions</source>
        <translation>整数、移动和控制指令</translation>
    </message>
    <message>
        <source>Issue slot</source>
        <translation>发射槽</translation>
    </message>
    <message>
        <source>Issue slots</source>
        <translation>发射槽</translation>
    </message>
    <message>
        <source>Issue slots in use</source>
        <translation>发射槽使用率</translation>
    </message>
    <message>
        <source>Issue slots: {0}</source>
        <translation>发射槽：{0}</translation>
    </message>
    <message>
        <source>Issuing</source>
        <translation>发射中</translation>
    </message>
    <message>
        <source>It depends on the data, which the counters do not see.</source>
        <translation>这取决于数据，而计数器看不到数据。</translation>
    </message>
    <message>
        <source>It does not help if the addresses are already spread widely.</source>
        <translation>如果地址已经很分散，则没有帮助。</translation>
    </message>
    <message>
        <source>It needs independent work to put in between.</source>
        <translation>需要有可穿插的独立工作。</translation>
    </message>
    <message>
        <source>It only helps data with many zeros or repeated values.</source>
        <translation>只对含大量零或重复值的数据有效。</translation>
    </message>
    <message>
        <source>It says nothing about your own kernel.</source>
        <translation>这与您自己的内核无关。</translation>
    </message>
    <message>
        <source>It takes more registers, and does not help if the pipe itself is saturated.</source>
        <translation>这会占用更多寄存器，且在流水线本身饱和时无效。</translation>
    </message>
    <message>
        <source>It would work against “{0}”.</source>
        <translation>这会与“{0}”相抵触。</translation>
    </message>
    <message>
        <source>Jumps, taken or not.</source>
        <translation>跳转，无论是否发生。</translation>
    </message>
    <message>
        <source>Keep more requests in flight, with wider loads or several independent loads in each thread.</source>
        <translation>使用更宽的加载或在每个线程中使用多个独立加载，以增加在途请求。</translation>
    </message>
    <message>
        <source>Keep reused values in registers, for example by computing several results in each thread.</source>
        <translation>将重用的值保留在寄存器中，例如让每个线程计算多个结果。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernel arguments and other values that are the same for a whole wave come through the scalar cache.</source>
        <translation>内核参数及其他对整个波前相同的值经由标量缓存获取。</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L1 Cache</source>
        <translation>L1 缓存</translation>
    </message>
    <message>
        <source>L1 and shared memory</source>
        <translation>L1 与共享内存</translation>
    </message>
    <message>
        <source>L1 cache</source>
        <translation>L1 缓存</translation>
    </message>
    <message>
        <source>L1 hit rate</source>
        <translation>L1 命中率</translation>
    </message>
    <message>
        <source>L1 set conflicts</source>
        <translation>L1 组冲突</translation>
    </message>
    <message>
        <source>L1 slice</source>
        <translation>L1 分片</translation>
    </message>
    <message>
        <source>L1 slices</source>
        <translation>L1 分片</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L2 Cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>L2 Cache per Channel</source>
        <translation>各通道 L2 缓存</translation>
    </message>
    <message>
        <source>L2 Interface</source>
        <translation>L2 接口</translation>
    </message>
    <message>
        <source>L2 Requests by Memory Type</source>
        <translation>按内存类型的 L2 请求</translation>
    </message>
    <message>
        <source>L2 bank conflicts</source>
        <translation>L2 存储体冲突</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>L2 channel</source>
        <translation>L2 通道</translation>
    </message>
    <message>
        <source>L2 channels</source>
        <translation>L2 通道</translation>
    </message>
    <message>
        <source>L2 hit rate</source>
        <translation>L2 命中率</translation>
    </message>
    <message>
        <source>L2 miss rate</source>
        <translation>L2 未命中率</translation>
    </message>
    <message>
        <source>L2 slice</source>
        <translation>L2 分片</translation>
    </message>
    <message>
        <source>L2 slices</source>
        <translation>L2 分片</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>LDS Stats</source>
        <translation>LDS 统计</translation>
    </message>
    <message>
        <source>LDS instructions</source>
        <translation>LDS 指令</translation>
    </message>
    <message>
        <source>LDS latency</source>
        <translation>LDS 延迟</translation>
    </message>
    <message>
        <source>LDS per workgroup</source>
        <translation>每工作组 LDS</translation>
    </message>
    <message>
        <source>Largest changes in the tables</source>
        <translation>表中最大的变化</translation>
    </message>
    <message>
        <source>Latency bound: the busiest unit, {0}, is at {1} of peak</source>
        <translation>延迟受限：最忙单元 {0} 达峰值的 {1}</translation>
    </message>
    <message>
        <source>Latency chain</source>
        <translation>延迟链</translation>
    </message>
    <message>
        <source>Latency: L1 → TLB → L2 → DRAM</source>
        <translation>延迟：L1 → TLB → L2 → DRAM</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Launch and Occupancy</source>
        <translation>启动与占用率</translation>
    </message>
    <message>
        <source>Launch more blocks with less work each, split a long loop across blocks, or batch several problems into one launch.</source>
        <translation>启动更多线程块并减少每块的工作，将长循环拆分到多个线程块，或把多个问题合入一次启动。</translation>
    </message>
    <message>
        <source>Launch more blocks.</source>
        <translation>启动更多线程块。</translation>
    </message>
    <message>
        <source>Launches without a point: {0}. They do no floating-point arithmetic that was counted, or ran on another device.</source>
        <translation>没有数据点的启动：{0}。它们没有被计数的浮点运算，或运行在其他设备上。</translation>
    </message>
    <message>
        <source>Lines that left because a CU asked for it.</source>
        <translation>应 CU 要求而逐出的缓存行。</translation>
    </message>
    <message>
        <source>Lines that left to make room for others.</source>
        <translation>为腾出空间而逐出的缓存行。</translation>
    </message>
    <message>
        <source>Load requests</source>
        <translation>加载请求</translation>
    </message>
    <message>
        <source>Load/store</source>
        <translation>加载/存储</translation>
    </message>
    <message>
        <source>Load/store (LSU)</source>
        <translation>加载/存储 (LSU)</translation>
    </message>
    <message>
        <source>Load/store unit</source>
        <translation>加载/存储单元</translation>
    </message>
    <message>
        <source>Loaded bytes that go on to shared memory</source>
        <translation>转入共享内存的加载字节</translation>
    </message>
    <message>
        <source>Loads of 32 bits or fewer</source>
        <translation>32 位及以下的加载</translation>
    </message>
    <message>
        <source>Loads of values that a whole wave shares.</source>
        <translation>对整个波前共用值的加载。</translation>
    </message>
    <message>
        <source>Local Data Share</source>
        <translation>本地数据共享</translation>
    </message>
    <message>
        <source>Local memory holds spilled registers and arrays that are indexed at run time. It is as slow as global memory.</source>
        <translation>局部内存存放溢出的寄存器和运行时索引的数组。它与全局内存一样慢。</translation>
    </message>
    <message>
        <source>Local memory requests</source>
        <translation>局部内存请求</translation>
    </message>
    <message>
        <source>Local memory traffic</source>
        <translation>局部内存流量</translation>
    </message>
    <message>
        <source>Long sums may need double, or a compensated sum.</source>
        <translation>长求和可能需要 double 或补偿求和。</translation>
    </message>
    <message>
        <source>Lookups of cache lines.</source>
        <translation>缓存行查找。</translation>
    </message>
    <message>
        <source>MFMA Instructions</source>
        <translation>MFMA 指令</translation>
    </message>
    <message>
        <source>Matrix multiply-adds.</source>
        <translation>矩阵乘加。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Maximum clock</source>
        <translation>最高时钟</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory bound: {0} at {1} of peak</source>
        <translation>内存受限：{0} 达峰值的 {1}</translation>
    </message>
    <message>
        <source>Memory requests</source>
        <translation>内存请求</translation>
    </message>
    <message>
        <source>Memory utilization</source>
        <translation>内存利用率</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Mismatch with the measured wave time</source>
        <translation>与实测波前时间的偏差</translation>
    </message>
    <message>
        <source>More stages and larger tiles take shared memory and registers.</source>
        <translation>更多级数和更大的分块会占用共享内存和寄存器。</translation>
    </message>
    <message>
        <source>Moves and shuffles</source>
        <translation>移动与 shuffle</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>乘加</translation>
    </message>
    <message>
        <source>New: {0}</source>
        <translation>新增：{0}</translation>
    </message>
    <message>
        <source>No change: {0}</source>
        <translation>无变化：{0}</translation>
    </message>
    <message>
        <source>No counter measures its latency, but each miss adds a trip to the next translation cache.</source>
        <translation>没有计数器测量其延迟，但每次未命中都要多访问一次下一级转换缓存。</translation>
    </message>
    <message>
        <source>No speedup can be given: {0}</source>
        <translation>无法给出加速比：{0}</translation>
    </message>
    <message>
        <source>No usable sysinfo.csv or agent_info.csv lies beside the counters, so figures that depend on the GPU&apos;s size are not collected.</source>
        <translation>计数器旁没有可用的 sysinfo.csv 或 agent_info.csv，因此依赖 GPU 规模的数值未采集。</translation>
    </message>
    <message>
        <source>No verdict: compute utilization is {0}, memory utilization is {1}</source>
        <translation>无结论：计算利用率 {0}，内存利用率 {1}</translation>
    </message>
    <message>
        <source>No verdict: the launch failed</source>
        <translation>无结论：启动失败</translation>
    </message>
    <message>
        <source>No-issue cycles</source>
        <translation>无发射周期</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>未采集</translation>
    </message>
    <message>
        <source>Not even one block fits, so the launch would fail. Limited by: {0}.</source>
        <translation>连一个线程块都容纳不下，启动会失败。受限于：{0}。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Only a profile of the optimized build can tell.</source>
        <translation>只有分析优化后的构建才能得知。</translation>
    </message>
    <message>
        <source>Only in {0}: {1}.</source>
        <translation>仅在 {0} 中：{1}。</translation>
    </message>
    <message>
        <source>Only one side has all stall reasons. What the other cannot judge counts as neither resolved nor new.</source>
        <translation>只有一方含全部停顿原因。另一方无法判断的项既不算已解决，也不算新增。</translation>
    </message>
    <message>
        <source>Only one side is a debug build.</source>
        <translation>只有一方是调试构建。</translation>
    </message>
    <message>
        <source>Only some reasons were collected, so they are shares of all warp time.</source>
        <translation>只采集了部分原因，因此显示的是占全部线程束时间的比例。</translation>
    </message>
    <message>
        <source>Only {0} of {1} have a value.</source>
        <translation>{1} 个中只有 {0} 个有值。</translation>
    </message>
    <message>
        <source>Only {dram_banks} banks are in use at a time.</source>
        <translation>同时只有 {dram_banks} 个存储体在使用。</translation>
    </message>
    <message>
        <source>Only {samples} samples were taken, so the shares of source lines are rough. A smaller sampling interval gives more.</source>
        <translation>只有 {samples} 个采样，因此源码行的占比较粗略。减小采样间隔可获得更多。</translation>
    </message>
    <message>
        <source>Operations of this type on the matrix cores.</source>
        <translation>矩阵核心上的此类运算。</translation>
    </message>
    <message>
        <source>Operations of this type, on the vector ALU and the matrix cores together.</source>
        <translation>向量 ALU 与矩阵核心上此类运算的总和。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other memory paths</source>
        <translation>其他内存路径</translation>
    </message>
    <message>
        <source>Other pipes</source>
        <translation>其他流水线</translation>
    </message>
    <message>
        <source>Other reasons ({0})</source>
        <translation>其他原因 ({0})</translation>
    </message>
    <message>
        <source>Outliers: {0}.</source>
        <translation>离群值：{0}。</translation>
    </message>
    <message>
        <source>Overall Instruction Mix</source>
        <translation>总体指令构成</translation>
    </message>
    <message>
        <source>Packet Processor</source>
        <translation>数据包处理器</translation>
    </message>
    <message>
        <source>Padding takes memory, and every user of the array must know the new pitch.</source>
        <translation>填充会占用内存，且所有使用该数组的代码都须知道新的行距。</translation>
    </message>
    <message>
        <source>Passes that the accesses needed.</source>
        <translation>这些访问实际所需的趟数。</translation>
    </message>
    <message>
        <source>Passes that they would need without bank conflicts.</source>
        <translation>没有存储体冲突时所需的趟数。</translation>
    </message>
    <message>
        <source>Pct of Peak</source>
        <translation>峰值占比</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Pipe utilization</source>
        <translation>流水线利用率</translation>
    </message>
    <message>
        <source>Pipeline Stats</source>
        <translation>流水线统计</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Power limits</source>
        <translation>功耗限制</translation>
    </message>
    <message>
        <source>Prefetch: start the loads of the next iteration before you compute the current one.</source>
        <translation>预取：在计算当前迭代前先发起下一迭代的加载。</translation>
    </message>
    <message>
        <source>Private memory set aside for each thread, whether it is used or not.</source>
        <translation>为每个线程预留的私有内存，无论是否使用。</translation>
    </message>
    <message>
        <source>Profile again and select your kernel by name, or skip the first launches.</source>
        <translation>重新分析并按名称选择您的内核，或跳过最初几次启动。</translation>
    </message>
    <message>
        <source>Profiler passes disagree from this mismatch (%)</source>
        <translation>偏差达此值即为各遍采集不一致 (%)</translation>
    </message>
    <message>
        <source>Read from DRAM</source>
        <translation>从 DRAM 读取</translation>
    </message>
    <message>
        <source>Read from L2</source>
        <translation>从 L2 读取</translation>
    </message>
    <message>
        <source>Read large tables, and those that threads index differently, from global memory.</source>
        <translation>大表以及各线程索引不同的表应从全局内存读取。</translation>
    </message>
    <message>
        <source>Read-write turnaround</source>
        <translation>读写切换</translation>
    </message>
    <message>
        <source>Reads of this many 4-byte words.</source>
        <translation>读取此数量 4 字节字的次数。</translation>
    </message>
    <message>
        <source>Reasons are shares of all stalls, not of run time.</source>
        <translation>各原因是占全部停顿的比例，而非运行时间。</translation>
    </message>
    <message>
        <source>Reasons are shares of the sampled stalls, not of run time.</source>
        <translation>各原因是占采样停顿的比例，而非运行时间。</translation>
    </message>
    <message>
        <source>Register reads</source>
        <translation>寄存器读取</translation>
    </message>
    <message>
        <source>Register writes</source>
        <translation>寄存器写入</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每个线程的寄存器数</translation>
    </message>
    <message>
        <source>Regrouping the work can scatter its memory accesses.</source>
        <translation>重新分组工作可能使内存访问变得分散。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Requests by Kind</source>
        <translation>按类别的请求</translation>
    </message>
    <message>
        <source>Requests of this kind that went on to L2.</source>
        <translation>继续发往 L2 的此类请求。</translation>
    </message>
    <message>
        <source>Requests of this kind.</source>
        <translation>此类请求。</translation>
    </message>
    <message>
        <source>Requests that hit.</source>
        <translation>命中的请求。</translation>
    </message>
    <message>
        <source>Requests that missed and fetched their line.</source>
        <translation>未命中并取回缓存行的请求。</translation>
    </message>
    <message>
        <source>Requests that missed on a line that was already on its way.</source>
        <translation>未命中但缓存行已在途的请求。</translation>
    </message>
    <message>
        <source>Requests that missed.</source>
        <translation>未命中的请求。</translation>
    </message>
    <message>
        <source>Requests that this cache received.</source>
        <translation>此缓存收到的请求。</translation>
    </message>
    <message>
        <source>Requests to memory that is cached coherently.</source>
        <translation>对一致性缓存内存的请求。</translation>
    </message>
    <message>
        <source>Requests to memory that is cached without coherence.</source>
        <translation>对非一致性缓存内存的请求。</translation>
    </message>
    <message>
        <source>Requests to memory that is not cached.</source>
        <translation>对不缓存内存的请求。</translation>
    </message>
    <message>
        <source>Requests to ordinary read-write memory.</source>
        <translation>对普通读写内存的请求。</translation>
    </message>
    <message>
        <source>Requests whose entry lacked the permission that they need.</source>
        <translation>表项缺少所需权限的请求。</translation>
    </message>
    <message>
        <source>Resolved: {0}</source>
        <translation>已解决：{0}</translation>
    </message>
    <message>
        <source>Resource Allocation</source>
        <translation>资源分配</translation>
    </message>
    <message>
        <source>Results that are not kernel launches, such as ranges and graphs, are not shown: {0}. Profile with --replay-mode kernel --graph-profiling node to get launches.</source>
        <translation>范围、图等非内核启动的结果未显示：{0}。请用 --replay-mode kernel --graph-profiling node 分析以获得启动。</translation>
    </message>
    <message>
        <source>Reuse between different blocks can only be served by L2.</source>
        <translation>不同线程块之间的重用只能由 L2 提供。</translation>
    </message>
    <message>
        <source>Reuse is high from this many bytes requested per DRAM byte</source>
        <translation>每 DRAM 字节的请求字节达此数即为高重用</translation>
    </message>
    <message>
        <source>Reused data misses L1</source>
        <translation>重用的数据未命中 L1</translation>
    </message>
    <message>
        <source>Reused data misses L2</source>
        <translation>重用的数据未命中 L2</translation>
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
        <translation>SM 子分区</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>SMs active</source>
        <translation>活跃 SM</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Scalar ALU</source>
        <translation>标量 ALU</translation>
    </message>
    <message>
        <source>Scalar L1 Cache</source>
        <translation>标量 L1 缓存</translation>
    </message>
    <message>
        <source>Scalar cache hit rate</source>
        <translation>标量缓存命中率</translation>
    </message>
    <message>
        <source>Scalar memory latency</source>
        <translation>标量内存延迟</translation>
    </message>
    <message>
        <source>Scalar registers of each wave.</source>
        <translation>每个波前的标量寄存器。</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Scheduler and Warps</source>
        <translation>调度器与线程束</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>记分板</translation>
    </message>
    <message>
        <source>Scratch holds spilled registers and arrays that are indexed at run time. It is as slow as global memory.</source>
        <translation>Scratch 存放溢出的寄存器和运行时索引的数组。它与全局内存一样慢。</translation>
    </message>
    <message>
        <source>Scratch per thread</source>
        <translation>每线程 scratch</translation>
    </message>
    <message>
        <source>Scratch traffic</source>
        <translation>Scratch 流量</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Sectors per atomic request</source>
        <translation>每原子请求扇区</translation>
    </message>
    <message>
        <source>Sectors per load request</source>
        <translation>每加载请求扇区</translation>
    </message>
    <message>
        <source>Sectors per store request</source>
        <translation>每存储请求扇区</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share of busy cycles in which this link could take no more requests.</source>
        <translation>忙碌周期中此链路无法再接收请求的比例。</translation>
    </message>
    <message>
        <source>Share of busy cycles spent decoding commands.</source>
        <translation>忙碌周期中用于解码命令的比例。</translation>
    </message>
    <message>
        <source>Share of busy cycles spent handing out workgroups.</source>
        <translation>忙碌周期中用于分发工作组的比例。</translation>
    </message>
    <message>
        <source>Share of busy cycles spent waiting for address translation.</source>
        <translation>忙碌周期中等待地址转换的比例。</translation>
    </message>
    <message>
        <source>Share of busy cycles with too many writes in flight.</source>
        <translation>忙碌周期中在途写入过多的比例。</translation>
    </message>
    <message>
        <source>Share of cycles in which L2 could not take a request.</source>
        <translation>L2 无法接收请求的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which a CU held at least one wave.</source>
        <translation>CU 至少驻留一个波前的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which a new wave&apos;s registers were being set up.</source>
        <translation>为新波前初始化寄存器的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which a scheduler issued.</source>
        <translation>调度器发射指令的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which a workgroup could not start for lack of this resource.</source>
        <translation>工作组因缺少此资源而无法启动的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which no CU had room for a workgroup.</source>
        <translation>没有 CU 能容纳工作组的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which no warp was ready.</source>
        <translation>没有线程束就绪的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which the cache could not take an address.</source>
        <translation>缓存无法接收地址的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which the cache could not take store data.</source>
        <translation>缓存无法接收存储数据的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which the return path was backed up.</source>
        <translation>返回路径拥塞的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which this block was busy.</source>
        <translation>此模块忙碌的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which this pipe was executing.</source>
        <translation>此流水线在执行的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles in which this stage held a workgroup back.</source>
        <translation>此阶段阻滞工作组的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles spent waiting for data from L2.</source>
        <translation>等待 L2 数据的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles spent waiting for data from the cache.</source>
        <translation>等待缓存数据的周期占比。</translation>
    </message>
    <message>
        <source>Share of cycles with a request in flight. It is near 100% for most kernels.</source>
        <translation>有在途请求的周期占比。多数内核接近 100%。</translation>
    </message>
    <message>
        <source>Share of its busy cycles in which this block was stalled.</source>
        <translation>此模块忙碌周期中处于停顿的比例。</translation>
    </message>
    <message>
        <source>Share of requests that this cache served itself.</source>
        <translation>由此缓存自行满足的请求占比。</translation>
    </message>
    <message>
        <source>Share of the writes that are atomics.</source>
        <translation>写入中原子操作的占比。</translation>
    </message>
    <message>
        <source>Share of the written sectors that could be compressed.</source>
        <translation>写入扇区中可压缩的占比。</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>Share that is to uncached memory. A 64-byte request counts twice.</source>
        <translation>发往不缓存内存的占比。64 字节请求计两次。</translation>
    </message>
    <message>
        <source>Share that went to the host or another GPU.</source>
        <translation>发往主机或其他 GPU 的占比。</translation>
    </message>
    <message>
        <source>Share that went to this GPU&apos;s own HBM.</source>
        <translation>发往此 GPU 自身 HBM 的占比。</translation>
    </message>
    <message>
        <source>Shared Memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Shared loads</source>
        <translation>共享加载</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Shared memory of one block.</source>
        <translation>一个线程块的共享内存。</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>每线程块共享内存</translation>
    </message>
    <message>
        <source>Shared stores</source>
        <translation>共享存储</translation>
    </message>
    <message>
        <source>Shared wavefronts</source>
        <translation>共享 wavefront</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>Some SMs are still working when the others have finished.</source>
        <translation>其他 SM 已完成时，部分 SM 仍在工作。</translation>
    </message>
    <message>
        <source>Some are overloaded: the average is {0} below the busiest.</source>
        <translation>部分过载：平均值比最忙者低 {0}。</translation>
    </message>
    <message>
        <source>Some are underused: the idlest is {0} below the average.</source>
        <translation>部分利用不足：最闲者比平均值低 {0}。</translation>
    </message>
    <message>
        <source>Some memory slices get far more accesses than the others.</source>
        <translation>部分内存分片的访问量远多于其他分片。</translation>
    </message>
    <message>
        <source>Source lines are uncertain below this many samples</source>
        <translation>采样少于此数则源码行不可靠</translation>
    </message>
    <message>
        <source>Special functions</source>
        <translation>特殊函数</translation>
    </message>
    <message>
        <source>Special functions (XU)</source>
        <translation>特殊函数 (XU)</translation>
    </message>
    <message>
        <source>Speed-of-Light</source>
        <translation>理论极限</translation>
    </message>
    <message>
        <source>Spills count from this share of memory traffic (%)</source>
        <translation>溢出占内存流量达此比例即计入 (%)</translation>
    </message>
    <message>
        <source>Split barriers into arrive and wait</source>
        <translation>将屏障拆分为到达和等待</translation>
    </message>
    <message>
        <source>Spread out hot addresses, and pad arrays whose stride is a large power of two.</source>
        <translation>分散热点地址，并填充步长为较大 2 的幂的数组。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Stall reasons</source>
        <translation>停顿原因</translation>
    </message>
    <message>
        <source>Stall tree</source>
        <translation>停顿树</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Stalls are not the problem here: the schedulers issue in most cycles.</source>
        <translation>此处问题不在停顿：调度器在多数周期都有发射。</translation>
    </message>
    <message>
        <source>Stalls matter from this share of idle issue cycles (%)</source>
        <translation>无发射周期达此比例则停顿重要 (%)</translation>
    </message>
    <message>
        <source>Std Dev</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Store each result as soon as it is ready, and give each thread more than one, so that the stores overlap with other work.</source>
        <translation>每个结果算好后立即存储，并让每个线程处理多个结果，使存储与其他工作重叠。</translation>
    </message>
    <message>
        <source>Store requests</source>
        <translation>存储请求</translation>
    </message>
    <message>
        <source>Sub-partition</source>
        <translation>子分区</translation>
    </message>
    <message>
        <source>System Speed-of-Light</source>
        <translation>系统理论极限</translation>
    </message>
    <message>
        <source>TLB miss rate</source>
        <translation>TLB 未命中率</translation>
    </message>
    <message>
        <source>Table {0}, {1}: {2} of its peak, which cannot be. The device description may be wrong, or the passes disagree.</source>
        <translation>表 {0}，{1}：达峰值的 {2}，这不可能。设备描述可能有误，或各遍采集不一致。</translation>
    </message>
    <message>
        <source>Tensor FP16/BF16</source>
        <translation>张量 FP16/BF16</translation>
    </message>
    <message>
        <source>Tensor, FP64 (DMMA)</source>
        <translation>张量，FP64 (DMMA)</translation>
    </message>
    <message>
        <source>Tensor, floating point (HMMA)</source>
        <translation>张量，浮点 (HMMA)</translation>
    </message>
    <message>
        <source>Tensor, integer (IMMA)</source>
        <translation>张量，整数 (IMMA)</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Texture requests</source>
        <translation>纹理请求</translation>
    </message>
    <message>
        <source>The 32-byte sectors that these requests touched.</source>
        <translation>这些请求涉及的 32 字节扇区。</translation>
    </message>
    <message>
        <source>The DRAM utilization that a good kernel reaches (%)</source>
        <translation>优秀内核可达到的 DRAM 利用率 (%)</translation>
    </message>
    <message>
        <source>The FP64 pipe is {pipe.fp64} busy, more than any other.</source>
        <translation>FP64 流水线利用率为 {pipe.fp64}，高于其他所有流水线。</translation>
    </message>
    <message>
        <source>The SM clock was {clock}, of at most {max_clock}. The profiler holds it down unless you pass --clock-control none, and that makes memory look faster than it is.</source>
        <translation>SM 时钟为 {clock}，最高可达 {max_clock}。除非传入 --clock-control none，分析器会压低时钟，使内存显得比实际更快。</translation>
    </message>
    <message>
        <source>The average time of a read that missed L2.</source>
        <translation>未命中 L2 的读取的平均耗时。</translation>
    </message>
    <message>
        <source>The average time of a read that missed the vector L1 cache.</source>
        <translation>未命中向量 L1 缓存的读取的平均耗时。</translation>
    </message>
    <message>
        <source>The average time that a request spends in the vector L1 cache, misses included.</source>
        <translation>请求在向量 L1 缓存中的平均耗时，含未命中。</translation>
    </message>
    <message>
        <source>The base latencies are those of {gpu.name}.</source>
        <translation>基础延迟取自 {gpu.name}。</translation>
    </message>
    <message>
        <source>The clock during the launch.</source>
        <translation>此次启动期间的时钟频率。</translation>
    </message>
    <message>
        <source>The clock is low below this share of its maximum (%)</source>
        <translation>时钟低于最高值的此比例为低 (%)</translation>
    </message>
    <message>
        <source>The clock was {clock}, of at most {max_clock}, so the GPU was held back by its power limit or a setting.</source>
        <translation>时钟为 {clock}，最高可达 {max_clock}，可见 GPU 受到功耗上限或某项设置的限制。</translation>
    </message>
    <message>
        <source>The clocks differ: {0}.</source>
        <translation>时钟不同：{0}。</translation>
    </message>
    <message>
        <source>The counters do not give the width of an access, so each thread&apos;s access counts as 4 bytes.</source>
        <translation>计数器未给出访问宽度，因此每个线程的访问按 4 字节计。</translation>
    </message>
    <message>
        <source>The counters for an estimate were not collected.</source>
        <translation>估算所需的计数器未采集。</translation>
    </message>
    <message>
        <source>The counters point to no change that would be worth your time.</source>
        <translation>计数器未显示任何值得花时间的修改。</translation>
    </message>
    <message>
        <source>The cycles that an average load takes, modeled from this kernel&apos;s hit rates. It is not a measurement. {latency_source}</source>
        <translation>平均每次加载所需的周期，根据此内核的命中率建模得出，并非实测。{latency_source}</translation>
    </message>
    <message>
        <source>The devices differ: {0} → {1}.</source>
        <translation>设备不同：{0} → {1}。</translation>
    </message>
    <message>
        <source>The first access to each byte always misses.</source>
        <translation>对每个字节的首次访问总是未命中。</translation>
    </message>
    <message>
        <source>The grid is too small to fill the GPU</source>
        <translation>网格太小，无法填满 GPU</translation>
    </message>
    <message>
        <source>The kernel has no line table, so samples are shown by instruction offset. Compile with -lineinfo and profile again to see lines.</source>
        <translation>内核没有行号表，因此采样按指令偏移显示。用 -lineinfo 编译并重新分析即可看到代码行。</translation>
    </message>
    <message>
        <source>The last launch has fewer metrics than the others. The file may be cut short.</source>
        <translation>最后一次启动的指标比其他启动少。文件可能被截断。</translation>
    </message>
    <message>
        <source>The launch failed under the profiler, so nothing was measured. Fix the error that the profiler printed, then profile again.</source>
        <translation>启动在分析器下失败，未测得任何数据。请修复分析器输出的错误后重新分析。</translation>
    </message>
    <message>
        <source>The launches ran on different vendors&apos; GPUs. Time and key figures are compared; their stall reasons and tables have nothing in common.</source>
        <translation>这些启动运行在不同厂商的 GPU 上。只比较时间和关键指标；停顿原因和表没有共同项。</translation>
    </message>
    <message>
        <source>The lead by which compute or memory bounds a kernel (points)</source>
        <translation>判定计算或内存受限所需的差距（百分点）</translation>
    </message>
    <message>
        <source>The local data share is the workgroup&apos;s shared memory.</source>
        <translation>本地数据共享 (LDS) 是工作组的共享内存。</translation>
    </message>
    <message>
        <source>The memory diagram needs the requests, bytes and hit rates of each level.</source>
        <translation>内存图需要每一级的请求数、字节数和命中率。</translation>
    </message>
    <message>
        <source>The more warps a block has, the more of them wait for its slowest one.</source>
        <translation>线程块的线程束越多，等待最慢者的就越多。</translation>
    </message>
    <message>
        <source>The names differ, but each side has one kernel: {0} → {1}.</source>
        <translation>名称不同，但双方各只有一个内核：{0} → {1}。</translation>
    </message>
    <message>
        <source>The names of {0} metrics are missing from the report, which is probably cut short. Those metrics were left out.</source>
        <translation>报告中缺少 {0} 个指标的名称，可能已被截断。这些指标已略去。</translation>
    </message>
    <message>
        <source>The part of an SM&apos;s L1 that is set aside as shared memory.</source>
        <translation>SM 的 L1 中划作共享内存的部分。</translation>
    </message>
    <message>
        <source>The path of a load: L1, address translation, L2 and DRAM. Each miss adds the latency of the next level.</source>
        <translation>加载的路径：L1、地址转换、L2 和 DRAM。每次未命中都会加上下一级的延迟。</translation>
    </message>
    <message>
        <source>The problem size may differ. Warps launched: {0}. DRAM traffic: {1}.</source>
        <translation>问题规模可能不同。启动的线程束：{0}。DRAM 流量：{1}。</translation>
    </message>
    <message>
        <source>The profiler dropped samples, so the end of the kernel may be missing from them. Use a larger sampling buffer or interval.</source>
        <translation>分析器丢弃了采样，内核末尾可能缺失。请增大采样缓冲区或间隔。</translation>
    </message>
    <message>
        <source>The report is damaged at {0}. What follows is lost.</source>
        <translation>报告在 {0} 处损坏。其后的内容已丢失。</translation>
    </message>
    <message>
        <source>The roofline needs the operation counts, the DRAM traffic and their peaks.</source>
        <translation>Roofline 需要运算次数、DRAM 流量及其峰值。</translation>
    </message>
    <message>
        <source>The roofs are the report&apos;s own peaks, at the clocks of the selected launch.</source>
        <translation>上限线是报告自带的峰值，按所选启动的时钟计算。</translation>
    </message>
    <message>
        <source>The same for a kernel that is at a hardware limit (%)</source>
        <translation>同上，用于已达硬件极限的内核 (%)</translation>
    </message>
    <message>
        <source>The share of an SM&apos;s warp slots that are in use. Registers, shared memory and the block size decide how many blocks fit.</source>
        <translation>SM 的线程束槽位中已使用的比例。寄存器、共享内存和线程块大小决定可容纳多少线程块。</translation>
    </message>
    <message>
        <source>The share of warp slots in use. It is limited by {limiter}.</source>
        <translation>已使用的线程束槽位占比。它受限于{limiter}。</translation>
    </message>
    <message>
        <source>The share of warp slots that registers, shared memory and block size let this kernel use.</source>
        <translation>寄存器、共享内存和线程块大小允许此内核使用的线程束槽位占比。</translation>
    </message>
    <message>
        <source>The share of warp slots that were in use, on average. While one warp waits, only another resident warp can keep the scheduler busy.</source>
        <translation>平均使用的线程束槽位占比。一个线程束等待时，只有其他驻留线程束能让调度器保持忙碌。</translation>
    </message>
    <message>
        <source>The share of warp slots that were in use.</source>
        <translation>已使用的线程束槽位占比。</translation>
    </message>
    <message>
        <source>The share that a better access pattern would save.</source>
        <translation>更好的访问模式可节省的比例。</translation>
    </message>
    <message>
        <source>The stall tree needs the scheduler counters and all stall reasons, and this report lacks some.</source>
        <translation>停顿树需要调度器计数器和全部停顿原因，而此报告缺少一部分。</translation>
    </message>
    <message>
        <source>The stall tree needs the wait and active cycles of the waves.</source>
        <translation>停顿树需要波前的等待周期和活跃周期。</translation>
    </message>
    <message>
        <source>The time falls in step with the bytes that you save, and the counters cannot tell how many that is.</source>
        <translation>时间随节省的字节同比下降，而计数器无法得知能省多少。</translation>
    </message>
    <message>
        <source>The time falls in step with the matrix work that you save, and the counters cannot tell how much that is.</source>
        <translation>时间随节省的矩阵运算同比下降，而计数器无法得知能省多少。</translation>
    </message>
    <message>
        <source>The timestamps were rounded, as a spreadsheet does on saving, so durations and rates are undefined. Use the profiler&apos;s own file.</source>
        <translation>时间戳已被舍入（电子表格保存时会如此），因此耗时和速率未定义。请使用分析器的原始文件。</translation>
    </message>
    <message>
        <source>The tree is the mean of {0} launches, weighted by their time.</source>
        <translation>此树是 {0} 次启动按时间加权的平均值。</translation>
    </message>
    <message>
        <source>The vector ALU is {pipe.valu} busy, and {mix.fp64} of its instructions are FP64.</source>
        <translation>向量 ALU 利用率为 {pipe.valu}，其指令中 {mix.fp64} 为 FP64。</translation>
    </message>
    <message>
        <source>The verdict needs the utilization of the compute units and of memory.</source>
        <translation>得出结论需要计算单元和内存的利用率。</translation>
    </message>
    <message>
        <source>The waits and the active time miss the measured wave time by {pass_mismatch}. They come from different profiler passes, so the tree is unreliable.</source>
        <translation>等待时间与活跃时间之和与实测波前时间相差 {pass_mismatch}。它们来自不同遍的采集，因此此树不可靠。</translation>
    </message>
    <message>
        <source>The waves of blocks need the grid size, the number of SMs and the occupancy limits.</source>
        <translation>线程块波次需要网格大小、SM 数量和占用率限制。</translation>
    </message>
    <message>
        <source>The what-if needs the launch&apos;s resources and the limits of an SM.</source>
        <translation>假设分析需要此次启动的资源用量和 SM 的限制。</translation>
    </message>
    <message>
        <source>The whole application</source>
        <translation>整个应用</translation>
    </message>
    <message>
        <source>The work is spread evenly.</source>
        <translation>工作分布均匀。</translation>
    </message>
    <message>
        <source>Theoretical occupancy</source>
        <translation>理论占用率</translation>
    </message>
    <message>
        <source>This GPU&apos;s base latencies are not known, so those of the nearest one, {gpu.name}, are used.</source>
        <translation>此 GPU 的基础延迟未知，因此采用最接近的 {gpu.name} 的值。</translation>
    </message>
    <message>
        <source>This counter also counts other replays, so it can be above 0 with no true bank conflict.</source>
        <translation>此计数器也统计其他重放，因此没有真正的存储体冲突时也可能大于 0。</translation>
    </message>
    <message>
        <source>This input has no samples by instruction. They are in the .ncu-rep file of a run with source counters, and in its source page export.</source>
        <translation>此输入没有按指令的采样。启用源码计数器运行所得的 .ncu-rep 文件及其 source 页面导出中才有。</translation>
    </message>
    <message>
        <source>This is a debug build</source>
        <translation>这是调试构建</translation>
    </message>
    <message>
        <source>This is probably not the kernel you meant to profile</source>
        <translation>这可能不是您想分析的内核</translation>
    </message>
    <message>
        <source>This needs the grid, the kernel&apos;s registers and the device description.</source>
        <translation>这需要网格、内核的寄存器数和设备描述。</translation>
    </message>
    <message>
        <source>Threads in one block.</source>
        <translation>一个线程块中的线程。</translation>
    </message>
    <message>
        <source>Threads in the whole grid.</source>
        <translation>整个网格中的线程。</translation>
    </message>
    <message>
        <source>Threads that take part in an average vector instruction.</source>
        <translation>平均参与一条向量指令的线程。</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>节流</translation>
    </message>
    <message>
        <source>Throughput of each level</source>
        <translation>各级吞吐量</translation>
    </message>
    <message>
        <source>Times that the cache was told to drop its content, as at a fence.</source>
        <translation>缓存被要求丢弃内容的次数，如遇到栅栏时。</translation>
    </message>
    <message>
        <source>Too many LDS instructions</source>
        <translation>LDS 指令过多</translation>
    </message>
    <message>
        <source>Too many shared memory instructions</source>
        <translation>共享内存指令过多</translation>
    </message>
    <message>
        <source>Traffic between L1 and L2.</source>
        <translation>L1 与 L2 之间的流量。</translation>
    </message>
    <message>
        <source>Traffic between L2 and DRAM.</source>
        <translation>L2 与 DRAM 之间的流量。</translation>
    </message>
    <message>
        <source>Traffic between this cache and L2.</source>
        <translation>此缓存与 L2 之间的流量。</translation>
    </message>
    <message>
        <source>Truly random access to a large table cannot be tiled.</source>
        <translation>对大表的真正随机访问无法分块。</translation>
    </message>
    <message>
        <source>Try compressible memory</source>
        <translation>尝试可压缩内存</translation>
    </message>
    <message>
        <source>Uneven both ways: the average is {0} below the busiest, and the idlest {1} below the average.</source>
        <translation>两端都不均：平均值比最忙者低 {0}，最闲者比平均值低 {1}。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>统一</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Unroll and inline less, and move rare paths out of the hot loop.</source>
        <translation>减少展开和内联，并将少见路径移出热点循环。</translation>
    </message>
    <message>
        <source>Up to this rate, memory counts as not compressed (%)</source>
        <translation>不超过此比率视为内存未压缩 (%)</translation>
    </message>
    <message>
        <source>Use cuda::memcpy_async or cp.async, and fetch the next tile while the current one is used. {tma_advice}</source>
        <translation>使用 cuda::memcpy_async 或 cp.async，在使用当前分块时获取下一分块。{tma_advice}</translation>
    </message>
    <message>
        <source>Use fewer registers: set launch bounds, compile out paths that are not taken, or split the kernel.</source>
        <translation>减少寄存器用量：设置启动边界、在编译时去除不执行的路径，或拆分内核。</translation>
    </message>
    <message>
        <source>Use the narrowest scope that is correct, and let one thread of the block issue the fence.</source>
        <translation>使用能保证正确的最窄作用域，并只让线程块中的一个线程执行栅栏。</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>VALU Arithmetic Instructions</source>
        <translation>VALU 算术指令</translation>
    </message>
    <message>
        <source>VMEM Instructions</source>
        <translation>VMEM 指令</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Vector ALU</source>
        <translation>向量 ALU</translation>
    </message>
    <message>
        <source>Vector L1 Cache</source>
        <translation>向量 L1 缓存</translation>
    </message>
    <message>
        <source>Vector L1 cache</source>
        <translation>向量 L1 缓存</translation>
    </message>
    <message>
        <source>Vector arithmetic, without matrix instructions.</source>
        <translation>向量算术，不含矩阵指令。</translation>
    </message>
    <message>
        <source>Vector memory latency</source>
        <translation>向量内存延迟</translation>
    </message>
    <message>
        <source>Vector registers of each thread.</source>
        <translation>每个线程的向量寄存器。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waits are shares of wave time, not of run time.</source>
        <translation>各等待是占波前时间的比例，而非运行时间。</translation>
    </message>
    <message>
        <source>Warp (wave)</source>
        <translation>线程束（波前）</translation>
    </message>
    <message>
        <source>Warp State</source>
        <translation>线程束状态</translation>
    </message>
    <message>
        <source>Warp slots</source>
        <translation>线程束槽位</translation>
    </message>
    <message>
        <source>Warps launched</source>
        <translation>启动的线程束</translation>
    </message>
    <message>
        <source>Warps that reached __syncthreads() wait for the slowest warp of their block.</source>
        <translation>已到达 __syncthreads() 的线程束在等待本线程块中最慢的线程束。</translation>
    </message>
    <message>
        <source>Warps that were ready to issue in an average cycle. A scheduler needs one.</source>
        <translation>平均每周期可发射的线程束。调度器需要一个。</translation>
    </message>
    <message>
        <source>Warps that were resident, on average.</source>
        <translation>平均驻留的线程束。</translation>
    </message>
    <message>
        <source>Warps that were started.</source>
        <translation>已启动的线程束。</translation>
    </message>
    <message>
        <source>Warps were found waiting here for this reason. A sample lands on the instruction that waits, not on the one that caused the wait, so look at the code just before it too.</source>
        <translation>线程束因该原因在此等待。采样落在等待的指令上，而非引起等待的指令上，因此也请查看紧邻其前的代码。</translation>
    </message>
    <message>
        <source>Wave of blocks</source>
        <translation>线程块波次</translation>
    </message>
    <message>
        <source>Wavefront</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>Wavefront (NVIDIA)</source>
        <translation>Wavefront (NVIDIA)</translation>
    </message>
    <message>
        <source>Wavefront Launch Stats</source>
        <translation>波前启动统计</translation>
    </message>
    <message>
        <source>Wavefront Runtime Stats</source>
        <translation>波前运行统计</translation>
    </message>
    <message>
        <source>Wavefronts per shared atomic</source>
        <translation>每次共享原子操作的 wavefront</translation>
    </message>
    <message>
        <source>Waves launched</source>
        <translation>启动的波前</translation>
    </message>
    <message>
        <source>Waves of blocks</source>
        <translation>线程块波次</translation>
    </message>
    <message>
        <source>Waves resident on the whole GPU, on average.</source>
        <translation>整个 GPU 上平均驻留的波前。</translation>
    </message>
    <message>
        <source>Waves that a context switch moved out or back in.</source>
        <translation>因上下文切换被换出或换入的波前。</translation>
    </message>
    <message>
        <source>Waves that were started.</source>
        <translation>已启动的波前。</translation>
    </message>
    <message>
        <source>What the kernel&apos;s instructions do. Integer work is mostly address and loop arithmetic.</source>
        <translation>内核的指令在做什么。整数运算多为地址和循环计算。</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>可尝试的方法</translation>
    </message>
    <message>
        <source>Where the time goes, before and after</source>
        <translation>前后的时间去向</translation>
    </message>
    <message>
        <source>With cuda::barrier, arrive as soon as your data is written, do other work, and wait only when you need the others&apos; data.</source>
        <translation>使用 cuda::barrier，写完数据后立即 arrive，先做其他工作，需要其他线程的数据时再等待。</translation>
    </message>
    <message>
        <source>Work in tiles that stay within a few pages, and keep data that is used together in one allocation.</source>
        <translation>按只跨少数几页的分块处理，并将一起使用的数据放在同一次分配中。</translation>
    </message>
    <message>
        <source>Workgroup Manager</source>
        <translation>工作组管理器</translation>
    </message>
    <message>
        <source>Workgroup size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>Workgroups that were started.</source>
        <translation>已启动的工作组。</translation>
    </message>
    <message>
        <source>Written to DRAM</source>
        <translation>写入 DRAM</translation>
    </message>
    <message>
        <source>Written to L2</source>
        <translation>写入 L2</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a busy time of 0 or more</source>
        <translation>“{0}”不是大于等于 0 的忙碌时间</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a whole number from 0 to {1}</source>
        <translation>“{0}”不是 0 到 {1} 之间的整数</translation>
    </message>
    <message>
        <source>a device setting needs a column of sysinfo.csv and a fitting value, such as num_xcd=8</source>
        <translation>设备设置需要 sysinfo.csv 的列名和合适的值，如 num_xcd=8</translation>
    </message>
    <message>
        <source>a divisor is typed into this count, so it will not follow the normalization</source>
        <translation>此计数中写死了除数，因此不会随归一化变化</translation>
    </message>
    <message>
        <source>a field exceeds the limit of {0} MiB</source>
        <translation>字段超过 {0} MiB 的上限</translation>
    </message>
    <message>
        <source>a file holds one YAML document</source>
        <translation>一个文件只能包含一个 YAML 文档</translation>
    </message>
    <message>
        <source>a resource that was not collected</source>
        <translation>某项未采集的资源</translation>
    </message>
    <message>
        <source>a row needs exactly one of: {0}</source>
        <translation>每行须恰好包含以下之一：{0}</translation>
    </message>
    <message>
        <source>accesses</source>
        <translation>次访问</translation>
    </message>
    <message>
        <source>active cycles</source>
        <translation>活跃周期</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>an alias contains itself</source>
        <translation>别名包含其自身</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>blocks that start late or end early</source>
        <translation>启动晚或结束早的线程块</translation>
    </message>
    <message>
        <source>bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>busy time</source>
        <translation>忙碌时间</translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation>字节 {0}</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>bytes/s</source>
        <translation>字节/秒</translation>
    </message>
    <message>
        <source>bytes/thread</source>
        <translation>字节/线程</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>无法写入：{0}</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>conflicts/access</source>
        <translation>冲突/访问</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>cycles per instruction</source>
        <translation>周期/指令</translation>
    </message>
    <message>
        <source>cycles/instruction</source>
        <translation>周期/指令</translation>
    </message>
    <message>
        <source>cycles/wave</source>
        <translation>周期/波前</translation>
    </message>
    <message>
        <source>defined in a circle: {0}</source>
        <translation>循环定义：{0}</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} GPUs</source>
        <translation>超过了 {0} 个 GPU 的上限</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} GiB</source>
        <translation>超过 {0} GiB 的上限</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} columns</source>
        <translation>超过 {0} 列的上限</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} metric names</source>
        <translation>超过 {0} 个指标名称的上限</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation>应为 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>应为列表</translation>
    </message>
    <message>
        <source>expected a number, with a point for decimals</source>
        <translation>应为数字，小数点用句点</translation>
    </message>
    <message>
        <source>expected a text</source>
        <translation>应为文本</translation>
    </message>
    <message>
        <source>expected keys with values</source>
        <translation>应为键值对</translation>
    </message>
    <message>
        <source>expected one of: {0}</source>
        <translation>应为以下之一：{0}</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>holds more than the limit of {0} YAML files</source>
        <translation>包含的 YAML 文件超过 {0} 个的上限</translation>
    </message>
    <message>
        <source>holds no .yaml file</source>
        <translation>不含 .yaml 文件</translation>
    </message>
    <message>
        <source>holds no complete kernel launch</source>
        <translation>不含完整的内核启动</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>instructions/cycle</source>
        <translation>指令/周期</translation>
    </message>
    <message>
        <source>instructions/wave</source>
        <translation>指令/波前</translation>
    </message>
    <message>
        <source>join comparisons with &apos;and&apos;</source>
        <translation>请用 &apos;and&apos; 连接多个比较</translation>
    </message>
    <message>
        <source>larger than the limit of {0} bytes</source>
        <translation>超过 {0} 字节的上限</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>第 {0} 行，第 {1} 列</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {0} levels</source>
        <translation>嵌套超过 {0} 层的上限</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no estimate</source>
        <translation>无估计</translation>
    </message>
    <message>
        <source>not a stall</source>
        <translation>非停顿</translation>
    </message>
    <message>
        <source>not collected</source>
        <translation>未采集</translation>
    </message>
    <message>
        <source>of accesses</source>
        <translation>占访问</translation>
    </message>
    <message>
        <source>of cycles</source>
        <translation>占周期</translation>
    </message>
    <message>
        <source>of instructions</source>
        <translation>占指令</translation>
    </message>
    <message>
        <source>of its work</source>
        <translation>占其工作</translation>
    </message>
    <message>
        <source>of loads</source>
        <translation>占加载</translation>
    </message>
    <message>
        <source>of peak</source>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>of stalls</source>
        <translation>占停顿</translation>
    </message>
    <message>
        <source>of the latency</source>
        <translation>占延迟</translation>
    </message>
    <message>
        <source>of this reason&apos;s samples</source>
        <translation>占此原因采样</translation>
    </message>
    <message>
        <source>of traffic</source>
        <translation>占流量</translation>
    </message>
    <message>
        <source>of warp slots</source>
        <translation>占线程束槽位</translation>
    </message>
    <message>
        <source>of warp time</source>
        <translation>占线程束时间</translation>
    </message>
    <message>
        <source>of wave time</source>
        <translation>占波前时间</translation>
    </message>
    <message>
        <source>of writes</source>
        <translation>占写入</translation>
    </message>
    <message>
        <source>offset {0}</source>
        <translation>偏移 {0}</translation>
    </message>
    <message>
        <source>only one of the formula ($denom) and the unit ($normUnit) follows the normalization</source>
        <translation>公式 ($denom) 和单位 ($normUnit) 中只有一个随归一化变化</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>次运算</translation>
    </message>
    <message>
        <source>per cycle</source>
        <translation>每周期</translation>
    </message>
    <message>
        <source>per kernel</source>
        <translation>每内核</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>per warp</source>
        <translation>每线程束</translation>
    </message>
    <message>
        <source>per wave</source>
        <translation>每波前</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>registers ({registers} for each thread)</source>
        <translation>寄存器（每线程 {registers}）</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>sectors/request</source>
        <translation>扇区/请求</translation>
    </message>
    <message>
        <source>shared memory ({shared_per_block} for each block)</source>
        <translation>共享内存（每线程块 {shared_per_block}）</translation>
    </message>
    <message>
        <source>the &apos;{0}&apos; column does not aggregate the same formula as the others</source>
        <translation>&apos;{0}&apos; 列聚合的公式与其他列不同</translation>
    </message>
    <message>
        <source>the block size ({block_size})</source>
        <translation>线程块大小（{block_size}）</translation>
    </message>
    <message>
        <source>the compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>the data is damaged or cut short</source>
        <translation>数据已损坏或被截断</translation>
    </message>
    <message>
        <source>the file has changed since it was opened; reload it</source>
        <translation>文件在打开后已更改；请重新加载</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the folder holds no report</source>
        <translation>文件夹中没有报告</translation>
    </message>
    <message>
        <source>the folder holds {0} reports; name one of them</source>
        <translation>文件夹中有 {0} 份报告；请指定其中一份</translation>
    </message>
    <message>
        <source>the formula and the unit &apos;{0}&apos; disagree on whether this is a time, a rate or neither</source>
        <translation>公式与单位 &apos;{0}&apos; 对此值是时间、速率还是两者皆非不一致</translation>
    </message>
    <message>
        <source>the formula chains more than the limit of {0} operations</source>
        <translation>公式串联的运算超过 {0} 个的上限</translation>
    </message>
    <message>
        <source>the formula ends too early</source>
        <translation>公式不完整</translation>
    </message>
    <message>
        <source>the formula is longer than the limit of {0} characters</source>
        <translation>公式长度超过 {0} 个字符的上限</translation>
    </message>
    <message>
        <source>the key &apos;{0}&apos; is missing</source>
        <translation>缺少键 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the line exceeds the limit of {0} MiB</source>
        <translation>该行超过 {0} MiB 的上限</translation>
    </message>
    <message>
        <source>the log says &quot;No kernels were profiled&quot;. Check the --kernel-name and --launch-skip filters, and add --target-processes all if a script starts the program</source>
        <translation>日志显示 &quot;No kernels were profiled&quot;。请检查 --kernel-name 和 --launch-skip 过滤条件；若程序由脚本启动，请加上 --target-processes all</translation>
    </message>
    <message>
        <source>the memory system</source>
        <translation>内存系统</translation>
    </message>
    <message>
        <source>the profiler was not allowed to read the GPU&apos;s counters (ERR_NVGPUCTRPERM). Run it as root, or have the driver loaded with NVreg_RestrictProfilingToAdminUsers=0</source>
        <translation>分析器无权读取 GPU 计数器 (ERR_NVGPUCTRPERM)。请以 root 运行，或用 NVreg_RestrictProfilingToAdminUsers=0 加载驱动</translation>
    </message>
    <message>
        <source>the row has more cells than the header; a value that holds the separator needs quotes</source>
        <translation>该行的单元格多于表头；含分隔符的值需要加引号</translation>
    </message>
    <message>
        <source>the size of the grid</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>the tree has more than the limit of {0} nodes</source>
        <translation>树的节点超过 {0} 个的上限</translation>
    </message>
    <message>
        <source>the unit &quot;{0}&quot; is none of sm, smsp, l1, l2 and dram</source>
        <translation>单元“{0}”不是 sm、smsp、l1、l2 或 dram</translation>
    </message>
    <message>
        <source>the unit of a count names no divisor: the normalization adds it</source>
        <translation>计数的单位不应写除数：归一化会自动添加</translation>
    </message>
    <message>
        <source>this formula is for one launch, so it cannot use AVG, SUM or the like</source>
        <translation>此公式针对单次启动，不能使用 AVG、SUM 等</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself. Fetch the file with git lfs pull</source>
        <translation>这是 Git LFS 指针，而非文件本身。请用 git lfs pull 获取文件</translation>
    </message>
    <message>
        <source>this is an SQLite database, not a profile that Stallscope reads</source>
        <translation>这是 SQLite 数据库，不是 Stallscope 能读取的分析文件</translation>
    </message>
    <message>
        <source>this is an archive or a workbook. Unpack it, or save the sheet as CSV</source>
        <translation>这是压缩包或工作簿。请解压，或将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>this is the profiler&apos;s log. Open the report that it names: {0}</source>
        <translation>这是分析器的日志。请打开其中提到的报告：{0}</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>unexpected &apos;{0}&apos;</source>
        <translation>意外的 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>unknown function {0}()</source>
        <translation>未知函数 {0}()</translation>
    </message>
    <message>
        <source>unknown key &apos;{0}&apos;; known here: {1}</source>
        <translation>未知键 &apos;{0}&apos;；此处可用：{1}</translation>
    </message>
    <message>
        <source>unknown name &apos;{0}&apos;</source>
        <translation>未知名称 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>unpacks to more than {0} times its size, which is the limit; unpack it first if it is a real profile</source>
        <translation>解压后超过原大小 {0} 倍的上限；若确为分析文件，请先解压</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>wavefronts</source>
        <translation>wavefront</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>with aliases expanded, the file passes the limit of {0} values or {1} bytes</source>
        <translation>展开别名后，文件超过 {0} 个值或 {1} 字节的上限</translation>
    </message>
    <message>
        <source>workgroups</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>written for a later version of Stallscope</source>
        <translation>是为更高版本的 Stallscope 编写的</translation>
    </message>
    <message>
        <source>wrong number of arguments for {0}()</source>
        <translation>{0}() 的参数个数错误</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>{0} gives no range to draw (minimum {1}, average {2}, maximum {3}).</source>
        <translation>{0} 没有可绘制的范围（最小 {1}，平均 {2}，最大 {3}）。</translation>
    </message>
    <message>
        <source>{0} has damaged records, which were left out: {1}, the first at {2}.</source>
        <translation>{0} 含有损坏的记录，已略去：共 {1} 条，第一条位于 {2}。</translation>
    </message>
    <message>
        <source>{0} has {1} of the samples of this stall. A sample marks the instruction that waits; the cause may be just before it.</source>
        <translation>{0} 占此停顿采样的 {1}。采样标记的是等待的指令；原因可能就在它之前。</translation>
    </message>
    <message>
        <source>{0} holds no dispatch, so its counters are not collected.</source>
        <translation>{0} 不含任何分派，因此其计数器未采集。</translation>
    </message>
    <message>
        <source>{0} is cut short at {1}. What followed is lost.</source>
        <translation>{0} 在 {1} 处被截断。其后的内容已丢失。</translation>
    </message>
    <message>
        <source>{0} lacks counters for {1} of {2} dispatches, because a pass missed them or counters were multiplexed. Those counters are not collected there.</source>
        <translation>{0} 的 {2} 次分派中有 {1} 次缺少计数器，原因是某遍采集遗漏或计数器被多路复用。这些计数器在相应分派中未采集。</translation>
    </message>
    <message>
        <source>{0} occupancy: {1} of {2} warps. Limited by: {3}.</source>
        <translation>占用率 {0}：{2} 个线程束中的 {1} 个。受限于：{3}。</translation>
    </message>
    <message>
        <source>{0} reads &quot;{1}&quot;, which is not a number. Such values count as not collected.</source>
        <translation>{0} 的内容为“{1}”，不是数字。此类值视为未采集。</translation>
    </message>
    <message>
        <source>{0}, at character {1} of the formula</source>
        <translation>{0}，位于公式第 {1} 个字符</translation>
    </message>
    <message>
        <source>{0}, launch {1} of {2}</source>
        <translation>{0}，启动 {1}/{2}</translation>
    </message>
    <message>
        <source>{0}: never active during this launch.</source>
        <translation>{0}：此次启动期间从未活跃。</translation>
    </message>
    <message>
        <source>{0}: the counters contradict each other (minimum {1}, average {2}, maximum {3}).</source>
        <translation>{0}：计数器相互矛盾（最小 {1}，平均 {2}，最大 {3}）。</translation>
    </message>
    <message>
        <source>{0}× faster: {1}</source>
        <translation>快 {0}×：{1}</translation>
    </message>
    <message>
        <source>{0}× slower: {1}</source>
        <translation>慢 {0}×：{1}</translation>
    </message>
    <message>
        <source>{l1_set_conflict_rate} of the lookups are repeated because lines of one request fall into the same set.</source>
        <translation>{l1_set_conflict_rate} 的查找因同一请求的多个缓存行落入同一组而重复。</translation>
    </message>
    <message>
        <source>{l2_bank_conflict_rate} of the accesses wait for a bank.</source>
        <translation>{l2_bank_conflict_rate} 的访问在等待存储体。</translation>
    </message>
    <message>
        <source>{stall.barrier} of the stalls are at barriers, where {block_size} wait for the slowest warp.</source>
        <translation>{stall.barrier} 的停顿发生在屏障处，{block_size}在那里等待最慢的线程束。</translation>
    </message>
    <message>
        <source>{stall.drain} of the stalls come after a warp&apos;s last instruction.</source>
        <translation>{stall.drain} 的停顿发生在线程束的最后一条指令之后。</translation>
    </message>
    <message>
        <source>{stall.imc_miss} of the stalls are waits for constants. Miss rate: {constant_miss_rate}.</source>
        <translation>{stall.imc_miss} 的停顿是在等待常量。未命中率：{constant_miss_rate}。</translation>
    </message>
    <message>
        <source>{stall.membar} of the stalls are waits for writes to become visible.</source>
        <translation>{stall.membar} 的停顿是在等待写入变为可见。</translation>
    </message>
    <message>
        <source>{tlb_miss_rate} of the address translations miss the first-level TLB.</source>
        <translation>{tlb_miss_rate} 的地址转换未命中一级 TLB。</translation>
    </message>
    <message>
        <source>A utilization above this cannot be right (%)</source>
        <translation>高于此值的利用率不可能正确 (%)</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>No verdict: a unit reads {0} of its peak</source>
        <translation>无法判定：某单元的读数为峰值的 {0}</translation>
    </message>
    <message>
        <source>Reuse and TLB misses are judged from this many bytes requested</source>
        <translation>请求的字节数达到此值后才评估复用和 TLB 未命中</translation>
    </message>
    <message>
        <source>The counters were multiplexed. Each dispatch takes those that it lacks from the nearest one of the same kernel and size, so the figures hold only if those do the same work.</source>
        <translation>计数器是分时复用采集的。每次分派缺少的计数器取自内核和规模相同的最近一次分派，因此只有它们的工作相同时，这些数字才成立。</translation>
    </message>
    <message>
        <source>The grid makes {waves} waves, and the last one is only {last_wave_fill} full. The rest of the GPU idles while it runs.</source>
        <translation>网格形成 {waves} 个波次，最后一个波次只填满了 {last_wave_fill}。它运行时，GPU 的其余部分处于空闲。</translation>
    </message>
    <message>
        <source>Too little was measured to give advice.</source>
        <translation>测得的数据太少，无法给出建议。</translation>
    </message>
    <message>
        <source>a raw page and a details page meet here; save each in a file of its own</source>
        <translation>此处 raw 页与 details 页相接；请将它们分别保存到单独的文件中</translation>
    </message>
    <message>
        <source>the row of units below the header is missing, so the scale of the values is unknown. Use the profiler&apos;s own file</source>
        <translation>表头下方缺少单位行，因此数值的量级未知。请使用分析器生成的原始文件</translation>
    </message>
    <message>
        <source>These launches ran on different devices, so the peaks are means too.</source>
        <translation>这些启动在不同设备上运行，因此峰值也是平均值。</translation>
    </message>
    <message>
        <source>is from another kind of GPU than {0}, so they share no table</source>
        <translation>与 {0} 来自不同类型的 GPU，因此没有共同的表格</translation>
    </message>
    <message>
        <source>A cache&apos;s hit rate reads {highest_hit_rate}. Hits and accesses are counted in different profiler passes, so the hit rates are only rough.</source>
        <translation>某个缓存的命中率为 {highest_hit_rate}。命中数和访问数在不同遍中采集，因此命中率只是粗略值。</translation>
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
        <translation>加速器利用率</translation>
    </message>
    <message>
        <source>Access Rate</source>
        <translation>访问率</translation>
    </message>
    <message>
        <source>Achieved Occupancy</source>
        <translation>实际占用率</translation>
    </message>
    <message>
        <source>Active CUs</source>
        <translation>活跃 CU</translation>
    </message>
    <message>
        <source>Active Cycles</source>
        <translation>活跃周期</translation>
    </message>
    <message>
        <source>Active Threads per Instruction</source>
        <translation>每指令活跃线程</translation>
    </message>
    <message>
        <source>Active Warps per SM</source>
        <translation>每 SM 活跃线程束</translation>
    </message>
    <message>
        <source>Active Warps per Scheduler</source>
        <translation>每调度器活跃线程束</translation>
    </message>
    <message>
        <source>Addr Conflict</source>
        <translation>地址冲突</translation>
    </message>
    <message>
        <source>Address Processing Unit Busy</source>
        <translation>地址处理单元忙碌</translation>
    </message>
    <message>
        <source>Address Stall</source>
        <translation>地址停顿</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>原子</translation>
    </message>
    <message>
        <source>Atomic Instructions</source>
        <translation>原子指令</translation>
    </message>
    <message>
        <source>Atomic Latency</source>
        <translation>原子延迟</translation>
    </message>
    <message>
        <source>Atomic Req</source>
        <translation>原子请求</translation>
    </message>
    <message>
        <source>Atomic Requests</source>
        <translation>原子请求</translation>
    </message>
    <message>
        <source>Atomic Return Cycles</source>
        <translation>原子返回周期</translation>
    </message>
    <message>
        <source>Atomic Sectors</source>
        <translation>原子扇区</translation>
    </message>
    <message>
        <source>Atomic Traffic</source>
        <translation>原子流量</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>BF16 OPs</source>
        <translation>BF16 运算</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Bank Conflict</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>Bank Conflict Rate</source>
        <translation>存储体冲突率</translation>
    </message>
    <message>
        <source>Bank Conflicts/Access</source>
        <translation>每次访问的存储体冲突</translation>
    </message>
    <message>
        <source>Block Limit: Registers</source>
        <translation>线程块上限：寄存器</translation>
    </message>
    <message>
        <source>Block Limit: SM</source>
        <translation>线程块上限：SM</translation>
    </message>
    <message>
        <source>Block Limit: Shared Memory</source>
        <translation>线程块上限：共享内存</translation>
    </message>
    <message>
        <source>Block Limit: Warps</source>
        <translation>线程块上限：线程束</translation>
    </message>
    <message>
        <source>Block Size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branch Utilization</source>
        <translation>分支单元利用率</translation>
    </message>
    <message>
        <source>Bytes Read</source>
        <translation>读取字节</translation>
    </message>
    <message>
        <source>Bytes Written</source>
        <translation>写入字节</translation>
    </message>
    <message>
        <source>Bytes from L1</source>
        <translation>来自 L1 的字节</translation>
    </message>
    <message>
        <source>Bytes to L1</source>
        <translation>送往 L1 的字节</translation>
    </message>
    <message>
        <source>CBU</source>
        <translation>CBU</translation>
    </message>
    <message>
        <source>CC - Atomic</source>
        <translation>CC - 原子</translation>
    </message>
    <message>
        <source>CC - Read</source>
        <translation>CC - 读</translation>
    </message>
    <message>
        <source>CC - Write</source>
        <translation>CC - 写</translation>
    </message>
    <message>
        <source>CC Req</source>
        <translation>CC 请求</translation>
    </message>
    <message>
        <source>CPC CANE Stall Rate</source>
        <translation>CPC CANE 停顿率</translation>
    </message>
    <message>
        <source>CPC Packet Decoding Utilization</source>
        <translation>CPC 数据包解码利用率</translation>
    </message>
    <message>
        <source>CPC SYNC FIFO Full Rate</source>
        <translation>CPC SYNC FIFO 满载率</translation>
    </message>
    <message>
        <source>CPC Stall Rate</source>
        <translation>CPC 停顿率</translation>
    </message>
    <message>
        <source>CPC Utilization</source>
        <translation>CPC 利用率</translation>
    </message>
    <message>
        <source>CPC-L2 Utilization</source>
        <translation>CPC-L2 利用率</translation>
    </message>
    <message>
        <source>CPC-UTCL1 Stall</source>
        <translation>CPC-UTCL1 停顿</translation>
    </message>
    <message>
        <source>CPC-UTCL2 Utilization</source>
        <translation>CPC-UTCL2 利用率</translation>
    </message>
    <message>
        <source>CPC-Workgroup Manager Utilization</source>
        <translation>CPC 至工作组管理器利用率</translation>
    </message>
    <message>
        <source>CPF Stall</source>
        <translation>CPF 停顿</translation>
    </message>
    <message>
        <source>CPF Utilization</source>
        <translation>CPF 利用率</translation>
    </message>
    <message>
        <source>CPF-L2 Stall</source>
        <translation>CPF-L2 停顿</translation>
    </message>
    <message>
        <source>CPF-L2 Utilization</source>
        <translation>CPF-L2 利用率</translation>
    </message>
    <message>
        <source>CPF-UTCL1 Stall</source>
        <translation>CPF-UTCL1 停顿</translation>
    </message>
    <message>
        <source>Cache Accesses</source>
        <translation>缓存访问</translation>
    </message>
    <message>
        <source>Cache BW</source>
        <translation>缓存带宽</translation>
    </message>
    <message>
        <source>Cache Hit</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>Cache Hit Rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>Cache Hits</source>
        <translation>缓存命中</translation>
    </message>
    <message>
        <source>Cache RAM → Data-Return Stall</source>
        <translation>缓存 RAM → 数据返回停顿</translation>
    </message>
    <message>
        <source>Coalescable Instructions</source>
        <translation>可合并指令</translation>
    </message>
    <message>
        <source>Compression Rate</source>
        <translation>压缩率</translation>
    </message>
    <message>
        <source>Compute Throughput</source>
        <translation>计算吞吐量</translation>
    </message>
    <message>
        <source>Control Flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>Cycles per Instruction</source>
        <translation>每指令周期</translation>
    </message>
    <message>
        <source>DMMA</source>
        <translation>DMMA</translation>
    </message>
    <message>
        <source>DRAM Frequency</source>
        <translation>DRAM 频率</translation>
    </message>
    <message>
        <source>DRAM Throughput</source>
        <translation>DRAM 吞吐量</translation>
    </message>
    <message>
        <source>Data Stall</source>
        <translation>数据停顿</translation>
    </message>
    <message>
        <source>Data-Processor → Address Stall</source>
        <translation>数据单元 → 地址单元停顿</translation>
    </message>
    <message>
        <source>Data-Return Busy</source>
        <translation>数据返回忙碌</translation>
    </message>
    <message>
        <source>Dependency Wait Cycles</source>
        <translation>依赖等待周期</translation>
    </message>
    <message>
        <source>Dispatched Wavefronts</source>
        <translation>已分派波前</translation>
    </message>
    <message>
        <source>Dispatched Workgroups</source>
        <translation>已分派工作组</translation>
    </message>
    <message>
        <source>Dynamic Shared Memory</source>
        <translation>动态共享内存</translation>
    </message>
    <message>
        <source>Elapsed Cycles</source>
        <translation>经过的周期</translation>
    </message>
    <message>
        <source>Eligible Warps per Scheduler</source>
        <translation>每调度器就绪线程束</translation>
    </message>
    <message>
        <source>Evict (Internal)</source>
        <translation>逐出（内部）</translation>
    </message>
    <message>
        <source>Evict (vL1D Req)</source>
        <translation>逐出（vL1D 请求）</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>多余部分</translation>
    </message>
    <message>
        <source>Excess Global Sectors</source>
        <translation>多余的全局扇区</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>F16 OPs</source>
        <translation>F16 运算</translation>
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
        <translation>F16 超越函数</translation>
    </message>
    <message>
        <source>F32 OPs</source>
        <translation>F32 运算</translation>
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
        <translation>F32 超越函数</translation>
    </message>
    <message>
        <source>F64 OPs</source>
        <translation>F64 运算</translation>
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
        <translation>F64 超越函数</translation>
    </message>
    <message>
        <source>FLOPs (Total)</source>
        <translation>FLOP（总计）</translation>
    </message>
    <message>
        <source>FMA</source>
        <translation>FMA</translation>
    </message>
    <message>
        <source>Global Load Requests</source>
        <translation>全局加载请求</translation>
    </message>
    <message>
        <source>Global Load Sectors</source>
        <translation>全局加载扇区</translation>
    </message>
    <message>
        <source>Global Store Requests</source>
        <translation>全局存储请求</translation>
    </message>
    <message>
        <source>Global Store Sectors</source>
        <translation>全局存储扇区</translation>
    </message>
    <message>
        <source>Global/Generic Atomic</source>
        <translation>全局/通用：原子</translation>
    </message>
    <message>
        <source>Global/Generic Atomic Instructions</source>
        <translation>全局/通用原子指令</translation>
    </message>
    <message>
        <source>Global/Generic Instr</source>
        <translation>全局/通用指令</translation>
    </message>
    <message>
        <source>Global/Generic Instructions</source>
        <translation>全局/通用指令</translation>
    </message>
    <message>
        <source>Global/Generic Read</source>
        <translation>全局/通用：读</translation>
    </message>
    <message>
        <source>Global/Generic Read Instructions</source>
        <translation>全局/通用读指令</translation>
    </message>
    <message>
        <source>Global/Generic Write</source>
        <translation>全局/通用：写</translation>
    </message>
    <message>
        <source>Global/Generic Write Instructions</source>
        <translation>全局/通用写指令</translation>
    </message>
    <message>
        <source>Grid Size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>HBM Read</source>
        <translation>HBM 读</translation>
    </message>
    <message>
        <source>HBM Read Traffic</source>
        <translation>HBM 读流量</translation>
    </message>
    <message>
        <source>HBM Write and Atomic</source>
        <translation>HBM 写与原子</translation>
    </message>
    <message>
        <source>HBM Write and Atomic Traffic</source>
        <translation>HBM 写与原子流量</translation>
    </message>
    <message>
        <source>HMMA</source>
        <translation>HMMA</translation>
    </message>
    <message>
        <source>Hit Ratio</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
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
        <translation>INT8 运算</translation>
    </message>
    <message>
        <source>IOPs (Total)</source>
        <translation>IOP（总计）</translation>
    </message>
    <message>
        <source>IPC</source>
        <translation>IPC</translation>
    </message>
    <message>
        <source>IPC (Issued)</source>
        <translation>IPC（已发射）</translation>
    </message>
    <message>
        <source>Ideal Wavefronts</source>
        <translation>理想 wavefront</translation>
    </message>
    <message>
        <source>Index Accesses</source>
        <translation>索引访问</translation>
    </message>
    <message>
        <source>Instruction Fetch Latency</source>
        <translation>取指延迟</translation>
    </message>
    <message>
        <source>Instructions per wavefront</source>
        <translation>每波前指令</translation>
    </message>
    <message>
        <source>Insufficient CU Barriers</source>
        <translation>CU 屏障不足</translation>
    </message>
    <message>
        <source>Insufficient CU LDS</source>
        <translation>CU LDS 不足</translation>
    </message>
    <message>
        <source>Insufficient SIMD SGPRs</source>
        <translation>SIMD SGPR 不足</translation>
    </message>
    <message>
        <source>Insufficient SIMD VGPRs</source>
        <translation>SIMD VGPR 不足</translation>
    </message>
    <message>
        <source>Insufficient SIMD Waveslots</source>
        <translation>SIMD 波前槽位不足</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Invalidations</source>
        <translation>失效操作</translation>
    </message>
    <message>
        <source>Issue Slots in Use</source>
        <translation>发射槽使用率</translation>
    </message>
    <message>
        <source>Issue Wait Cycles</source>
        <translation>发射等待周期</translation>
    </message>
    <message>
        <source>Kernel Time (Cycles)</source>
        <translation>内核时间（周期）</translation>
    </message>
    <message>
        <source>Kernel Time (Nanosec)</source>
        <translation>内核时间（纳秒）</translation>
    </message>
    <message>
        <source>L1 Access Latency</source>
        <translation>L1 访问延迟</translation>
    </message>
    <message>
        <source>L1 Throughput</source>
        <translation>L1 吞吐量</translation>
    </message>
    <message>
        <source>L1-L2 Atomic</source>
        <translation>L1-L2 原子</translation>
    </message>
    <message>
        <source>L1-L2 BW</source>
        <translation>L1-L2 带宽</translation>
    </message>
    <message>
        <source>L1-L2 Read</source>
        <translation>L1-L2 读</translation>
    </message>
    <message>
        <source>L1-L2 Read Latency</source>
        <translation>L1-L2 读延迟</translation>
    </message>
    <message>
        <source>L1-L2 Write</source>
        <translation>L1-L2 写</translation>
    </message>
    <message>
        <source>L1-L2 Write Latency</source>
        <translation>L1-L2 写延迟</translation>
    </message>
    <message>
        <source>L1I BW</source>
        <translation>L1I 带宽</translation>
    </message>
    <message>
        <source>L1I Fetch Latency</source>
        <translation>L1I 取指延迟</translation>
    </message>
    <message>
        <source>L1I Hit Rate</source>
        <translation>L1I 命中率</translation>
    </message>
    <message>
        <source>L1I-L2 Bandwidth</source>
        <translation>L1I-L2 带宽</translation>
    </message>
    <message>
        <source>L2 Atomic</source>
        <translation>L2 原子</translation>
    </message>
    <message>
        <source>L2 Cache BW</source>
        <translation>L2 缓存带宽</translation>
    </message>
    <message>
        <source>L2 Cache Hit Rate</source>
        <translation>L2 缓存命中率</translation>
    </message>
    <message>
        <source>L2 Read</source>
        <translation>L2 读</translation>
    </message>
    <message>
        <source>L2 Throughput</source>
        <translation>L2 吞吐量</translation>
    </message>
    <message>
        <source>L2 Write</source>
        <translation>L2 写</translation>
    </message>
    <message>
        <source>L2-Fabric Atomic</source>
        <translation>L2-Fabric 原子</translation>
    </message>
    <message>
        <source>L2-Fabric Read</source>
        <translation>L2-Fabric 读</translation>
    </message>
    <message>
        <source>L2-Fabric Read BW</source>
        <translation>L2-Fabric 读带宽</translation>
    </message>
    <message>
        <source>L2-Fabric Read Latency</source>
        <translation>L2-Fabric 读延迟</translation>
    </message>
    <message>
        <source>L2-Fabric Write BW</source>
        <translation>L2-Fabric 写带宽</translation>
    </message>
    <message>
        <source>L2-Fabric Write Latency</source>
        <translation>L2-Fabric 写延迟</translation>
    </message>
    <message>
        <source>L2-Fabric Write Starve</source>
        <translation>L2-Fabric 写饥饿</translation>
    </message>
    <message>
        <source>L2-Fabric Write and Atomic</source>
        <translation>L2-Fabric 写与原子</translation>
    </message>
    <message>
        <source>L2-Fabric Write and Atomic BW</source>
        <translation>L2-Fabric 写与原子带宽</translation>
    </message>
    <message>
        <source>LDS ATOMIC</source>
        <translation>LDS 原子</translation>
    </message>
    <message>
        <source>LDS Allocation</source>
        <translation>LDS 分配量</translation>
    </message>
    <message>
        <source>LDS Bank Conflicts/Access</source>
        <translation>每次访问的 LDS 存储体冲突</translation>
    </message>
    <message>
        <source>LDS Instrs</source>
        <translation>LDS 指令</translation>
    </message>
    <message>
        <source>LDS LOAD</source>
        <translation>LDS 加载</translation>
    </message>
    <message>
        <source>LDS Latency</source>
        <translation>LDS 延迟</translation>
    </message>
    <message>
        <source>LDS STORE</source>
        <translation>LDS 存储</translation>
    </message>
    <message>
        <source>LSU</source>
        <translation>LSU</translation>
    </message>
    <message>
        <source>Load Conflicts</source>
        <translation>加载冲突</translation>
    </message>
    <message>
        <source>Load/Store</source>
        <translation>加载/存储</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Local Requests</source>
        <translation>局部内存请求</translation>
    </message>
    <message>
        <source>Local Sectors</source>
        <translation>局部内存扇区</translation>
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
        <translation>MFMA 指令周期</translation>
    </message>
    <message>
        <source>MFMA Utilization</source>
        <translation>MFMA 利用率</translation>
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
        <translation>内存越界</translation>
    </message>
    <message>
        <source>Memory Throughput</source>
        <translation>内存吞吐量</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Misses - Duplicated</source>
        <translation>未命中（重复）</translation>
    </message>
    <message>
        <source>Misses - Non Duplicated</source>
        <translation>未命中（非重复）</translation>
    </message>
    <message>
        <source>Misses- Duplicated</source>
        <translation>未命中（重复）</translation>
    </message>
    <message>
        <source>Move and Shuffle</source>
        <translation>移动与洗牌</translation>
    </message>
    <message>
        <source>NC - Atomic</source>
        <translation>NC - 原子</translation>
    </message>
    <message>
        <source>NC - Read</source>
        <translation>NC - 读</translation>
    </message>
    <message>
        <source>NC - Write</source>
        <translation>NC - 写</translation>
    </message>
    <message>
        <source>NC Req</source>
        <translation>NC 请求</translation>
    </message>
    <message>
        <source>No-Issue Cycles</source>
        <translation>无发射周期</translation>
    </message>
    <message>
        <source>Not-scheduled Rate (Scheduler-Pipe)</source>
        <translation>未调度率（调度流水线）</translation>
    </message>
    <message>
        <source>Not-scheduled Rate (Workgroup Manager)</source>
        <translation>未调度率（工作组管理器）</translation>
    </message>
    <message>
        <source>Permission Misses</source>
        <translation>权限未命中</translation>
    </message>
    <message>
        <source>Probe Req</source>
        <translation>探测请求</translation>
    </message>
    <message>
        <source>RW - Atomic</source>
        <translation>RW - 原子</translation>
    </message>
    <message>
        <source>RW - Read</source>
        <translation>RW - 读</translation>
    </message>
    <message>
        <source>RW - Write</source>
        <translation>RW - 写</translation>
    </message>
    <message>
        <source>RW Req</source>
        <translation>RW 请求</translation>
    </message>
    <message>
        <source>Reached CU Wavefront Limit</source>
        <translation>达到 CU 波前上限</translation>
    </message>
    <message>
        <source>Reached CU Workgroup Limit</source>
        <translation>达到 CU 工作组上限</translation>
    </message>
    <message>
        <source>Read (128B)</source>
        <translation>读（128 B）</translation>
    </message>
    <message>
        <source>Read (32B)</source>
        <translation>读（32 B）</translation>
    </message>
    <message>
        <source>Read (64B)</source>
        <translation>读（64 B）</translation>
    </message>
    <message>
        <source>Read (Uncached)</source>
        <translation>读（不缓存）</translation>
    </message>
    <message>
        <source>Read - HBM Stall</source>
        <translation>读：HBM 停顿</translation>
    </message>
    <message>
        <source>Read - Infinity Fabric™ Stall</source>
        <translation>读：Infinity Fabric™ 停顿</translation>
    </message>
    <message>
        <source>Read - PCIe Stall</source>
        <translation>读：PCIe 停顿</translation>
    </message>
    <message>
        <source>Read BW</source>
        <translation>读带宽</translation>
    </message>
    <message>
        <source>Read Instructions</source>
        <translation>读指令</translation>
    </message>
    <message>
        <source>Read Latency</source>
        <translation>读延迟</translation>
    </message>
    <message>
        <source>Read Req</source>
        <translation>读请求</translation>
    </message>
    <message>
        <source>Read Req (1 DWord)</source>
        <translation>读请求（1 双字）</translation>
    </message>
    <message>
        <source>Read Req (16 DWord)</source>
        <translation>读请求（16 双字）</translation>
    </message>
    <message>
        <source>Read Req (2 DWord)</source>
        <translation>读请求（2 双字）</translation>
    </message>
    <message>
        <source>Read Req (4 DWord)</source>
        <translation>读请求（4 双字）</translation>
    </message>
    <message>
        <source>Read Req (8 DWord)</source>
        <translation>读请求（8 双字）</translation>
    </message>
    <message>
        <source>Read Req (Total)</source>
        <translation>读请求（总计）</translation>
    </message>
    <message>
        <source>Read Stall</source>
        <translation>读停顿</translation>
    </message>
    <message>
        <source>Registers per Thread</source>
        <translation>每线程寄存器</translation>
    </message>
    <message>
        <source>Remote Read</source>
        <translation>远程读</translation>
    </message>
    <message>
        <source>Remote Read Traffic</source>
        <translation>远程读流量</translation>
    </message>
    <message>
        <source>Remote Write and Atomic</source>
        <translation>远程写与原子</translation>
    </message>
    <message>
        <source>Remote Write and Atomic Traffic</source>
        <translation>远程写与原子流量</translation>
    </message>
    <message>
        <source>Req</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Restored Wavefronts</source>
        <translation>已恢复波前</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>复用</translation>
    </message>
    <message>
        <source>SALU</source>
        <translation>SALU</translation>
    </message>
    <message>
        <source>SALU Utilization</source>
        <translation>SALU 利用率</translation>
    </message>
    <message>
        <source>SGPR Writes</source>
        <translation>SGPR 写入</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>SIMD Utilization</source>
        <translation>SIMD 利用率</translation>
    </message>
    <message>
        <source>SM Active Cycles</source>
        <translation>SM 活跃周期</translation>
    </message>
    <message>
        <source>SM Frequency</source>
        <translation>SM 频率</translation>
    </message>
    <message>
        <source>SMEM</source>
        <translation>SMEM</translation>
    </message>
    <message>
        <source>SMEM Latency</source>
        <translation>SMEM 延迟</translation>
    </message>
    <message>
        <source>Saved Wavefronts</source>
        <translation>已保存波前</translation>
    </message>
    <message>
        <source>Scheduler-Pipe Stall Rate</source>
        <translation>调度流水线停顿率</translation>
    </message>
    <message>
        <source>Scheduler-Pipe Utilization</source>
        <translation>调度流水线利用率</translation>
    </message>
    <message>
        <source>Scratch Allocation</source>
        <translation>Scratch 分配量</translation>
    </message>
    <message>
        <source>Scratch Stall Rate</source>
        <translation>Scratch 停顿率</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Sectors per Load</source>
        <translation>每次加载的扇区</translation>
    </message>
    <message>
        <source>Sectors per Store</source>
        <translation>每次存储的扇区</translation>
    </message>
    <message>
        <source>Shader Engine Utilization</source>
        <translation>着色器引擎利用率</translation>
    </message>
    <message>
        <source>Shared Memory Configuration</source>
        <translation>共享内存配置</translation>
    </message>
    <message>
        <source>Special Function</source>
        <translation>特殊函数</translation>
    </message>
    <message>
        <source>Spill/Stack Atomic</source>
        <translation>溢出/栈：原子</translation>
    </message>
    <message>
        <source>Spill/Stack Atomic Instructions</source>
        <translation>溢出/栈原子指令</translation>
    </message>
    <message>
        <source>Spill/Stack Coalesced Read</source>
        <translation>溢出/栈：合并读</translation>
    </message>
    <message>
        <source>Spill/Stack Coalesced Write</source>
        <translation>溢出/栈：合并写</translation>
    </message>
    <message>
        <source>Spill/Stack Instr</source>
        <translation>溢出/栈指令</translation>
    </message>
    <message>
        <source>Spill/Stack Instructions</source>
        <translation>溢出/栈指令</translation>
    </message>
    <message>
        <source>Spill/Stack Read</source>
        <translation>溢出/栈：读</translation>
    </message>
    <message>
        <source>Spill/Stack Read Instructions</source>
        <translation>溢出/栈读指令</translation>
    </message>
    <message>
        <source>Spill/Stack Total Cycles</source>
        <translation>溢出/栈总周期</translation>
    </message>
    <message>
        <source>Spill/Stack Write</source>
        <translation>溢出/栈：写</translation>
    </message>
    <message>
        <source>Spill/Stack Write Instructions</source>
        <translation>溢出/栈写指令</translation>
    </message>
    <message>
        <source>Stall Cycles</source>
        <translation>停顿周期</translation>
    </message>
    <message>
        <source>Stalled on L2 Data</source>
        <translation>等待 L2 数据</translation>
    </message>
    <message>
        <source>Stalled on L2 Req</source>
        <translation>等待 L2 请求</translation>
    </message>
    <message>
        <source>Static Shared Memory</source>
        <translation>静态共享内存</translation>
    </message>
    <message>
        <source>Store Conflicts</source>
        <translation>存储冲突</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Streaming Req</source>
        <translation>流式请求</translation>
    </message>
    <message>
        <source>TEX</source>
        <translation>TEX</translation>
    </message>
    <message>
        <source>TMA and Warp-Group Matrix</source>
        <translation>TMA 与线程束组矩阵</translation>
    </message>
    <message>
        <source>Tag RAM Stall (Atomic)</source>
        <translation>标签 RAM 停顿（原子）</translation>
    </message>
    <message>
        <source>Tag RAM Stall (Read)</source>
        <translation>标签 RAM 停顿（读）</translation>
    </message>
    <message>
        <source>Tag RAM Stall (Write)</source>
        <translation>标签 RAM 停顿（写）</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Texture Requests</source>
        <translation>纹理请求</translation>
    </message>
    <message>
        <source>Theoretical Bandwidth</source>
        <translation>理论带宽</translation>
    </message>
    <message>
        <source>Theoretical Bandwidth (% of Peak)</source>
        <translation>理论带宽（占峰值 %）</translation>
    </message>
    <message>
        <source>Theoretical LDS Bandwidth</source>
        <translation>LDS 理论带宽</translation>
    </message>
    <message>
        <source>Theoretical Occupancy</source>
        <translation>理论占用率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Total Instructions</source>
        <translation>指令总数</translation>
    </message>
    <message>
        <source>Total Req</source>
        <translation>请求总数</translation>
    </message>
    <message>
        <source>Total Wavefronts</source>
        <translation>波前总数</translation>
    </message>
    <message>
        <source>Translation Misses</source>
        <translation>转换未命中</translation>
    </message>
    <message>
        <source>UC - Atomic</source>
        <translation>UC - 原子</translation>
    </message>
    <message>
        <source>UC - Read</source>
        <translation>UC - 读</translation>
    </message>
    <message>
        <source>UC - Write</source>
        <translation>UC - 写</translation>
    </message>
    <message>
        <source>UC Req</source>
        <translation>UC 请求</translation>
    </message>
    <message>
        <source>Unaligned Stall</source>
        <translation>未对齐停顿</translation>
    </message>
    <message>
        <source>Uncached Read Traffic</source>
        <translation>不缓存的读流量</translation>
    </message>
    <message>
        <source>Uncached Write and Atomic Traffic</source>
        <translation>不缓存的写与原子流量</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>VALU Active Threads</source>
        <translation>VALU 活跃线程</translation>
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
        <translation>VALU 利用率</translation>
    </message>
    <message>
        <source>VGPR Writes</source>
        <translation>VGPR 写入</translation>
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
        <translation>VMEM 延迟</translation>
    </message>
    <message>
        <source>VMEM Utilization</source>
        <translation>VMEM 利用率</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Wave Cycles</source>
        <translation>波前周期</translation>
    </message>
    <message>
        <source>Wavefront Occupancy</source>
        <translation>波前占用率</translation>
    </message>
    <message>
        <source>Wavefronts</source>
        <translation>Wavefronts</translation>
    </message>
    <message>
        <source>Waves of Blocks</source>
        <translation>线程块波次</translation>
    </message>
    <message>
        <source>Workgroup Manager Utilization</source>
        <translation>工作组管理器利用率</translation>
    </message>
    <message>
        <source>Workgroup Size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>Workgroup manager → Data-Return Stall</source>
        <translation>工作组管理器 → 数据返回停顿</translation>
    </message>
    <message>
        <source>Write - Credit Starvation</source>
        <translation>写：信用不足</translation>
    </message>
    <message>
        <source>Write - HBM Stall</source>
        <translation>写：HBM 停顿</translation>
    </message>
    <message>
        <source>Write - Infinity Fabric™ Stall</source>
        <translation>写：Infinity Fabric™ 停顿</translation>
    </message>
    <message>
        <source>Write - PCIe Stall</source>
        <translation>写：PCIe 停顿</translation>
    </message>
    <message>
        <source>Write Instructions</source>
        <translation>写指令</translation>
    </message>
    <message>
        <source>Write Req</source>
        <translation>写请求</translation>
    </message>
    <message>
        <source>Write Stall</source>
        <translation>写停顿</translation>
    </message>
    <message>
        <source>Write and Atomic (32B)</source>
        <translation>写与原子（32 B）</translation>
    </message>
    <message>
        <source>Write and Atomic (64B)</source>
        <translation>写与原子（64 B）</translation>
    </message>
    <message>
        <source>Write and Atomic (Uncached)</source>
        <translation>写与原子（不缓存）</translation>
    </message>
    <message>
        <source>Write and Atomic BW</source>
        <translation>写与原子带宽</translation>
    </message>
    <message>
        <source>Write and Atomic Latency</source>
        <translation>写与原子延迟</translation>
    </message>
    <message>
        <source>Writeback</source>
        <translation>写回</translation>
    </message>
    <message>
        <source>Writeback (Internal)</source>
        <translation>写回（内部）</translation>
    </message>
    <message>
        <source>Writeback (vL1D Req)</source>
        <translation>写回（vL1D 请求）</translation>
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
        <translation>sL1D 缓存带宽</translation>
    </message>
    <message>
        <source>sL1D Cache Hit Rate</source>
        <translation>sL1D 缓存命中率</translation>
    </message>
    <message>
        <source>sL1D-L2 BW</source>
        <translation>sL1D-L2 带宽</translation>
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
        <translation>vL1D 缓存带宽</translation>
    </message>
    <message>
        <source>vL1D Cache Hit Rate</source>
        <translation>vL1D 缓存命中率</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>wait</translation>
    </message>
    <message>
        <source>Latency: vL1D → TLB → L2 → fabric</source>
        <translation>延迟：vL1D → TLB → L2 → Fabric</translation>
    </message>
    <message>
        <source>The verdict leaves out HBM, whose utilization needs the duration and the peak bandwidth. {memory_clock_hint}</source>
        <translation>结论未计入 HBM：其利用率需要时长和峰值带宽。{memory_clock_hint}</translation>
    </message>
    <message>
        <source>{0} points</source>
        <translation>{0} 个百分点</translation>
    </message>
    <message>
        <source>After: {0}</source>
        <translation>之后：{0}</translation>
    </message>
    <message>
        <source>Before: {0}</source>
        <translation>之前：{0}</translation>
    </message>
    <message>
        <source>The profiler has counted some channels under the number of another, so their balance cannot be judged.</source>
        <translation>分析器把部分通道计入了其他通道的编号，因此无法判断其负载是否均衡。</translation>
    </message>
    <message>
        <source>the duration has no known unit, so the scale of the values is unknown. Use the profiler&apos;s own file</source>
        <translation>耗时没有已知的单位，因此数值的量级未知。请使用分析器生成的原始文件</translation>
    </message>
    <message>
        <source>By the median of all launches ({0} before, {1} after): {2}</source>
        <translation>按所有启动的中位数（之前 {0} 次，之后 {1} 次）：{2}</translation>
    </message>
    <message>
        <source>The driver gave this launch {0} of shared memory on each SM. For other values, it could give {1}.</source>
        <translation>驱动为此次启动在每个 SM 上分配了 {0} 共享内存。对于其他取值，最多可分配 {1}。</translation>
    </message>
    <message>
        <source>The peak of {0} was not collected.</source>
        <translation>{0} 的峰值未采集。</translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation>1 个扇区</translation>
    </message>
    <message>
        <source>1 wavefront</source>
        <translation>1 个 wavefront</translation>
    </message>
    <message>
        <source>&lt;&lt; takes a map or a list of maps</source>
        <translation>&lt;&lt; 需要一个映射或映射列表</translation>
    </message>
    <message>
        <source>A barrier waits for the slowest warp. Of the code since the barrier before, this causes the most samples.</source>
        <translation>屏障等待最慢的线程束。在上一个屏障之后的代码中，此处造成的样本最多。</translation>
    </message>
    <message>
        <source>A block has only {block_size}, and a warp never spans two blocks. Use a multiple of {occupancy.warp_size}.</source>
        <translation>一个块只有 {block_size}，而线程束不会跨越两个块。请使用 {occupancy.warp_size} 的倍数。</translation>
    </message>
    <message>
        <source>A count of busy cycles is wrong above this share of the elapsed ones (%)</source>
        <translation>忙碌周期数超过已用周期的此比例即视为有误（%）</translation>
    </message>
    <message>
        <source>A finding must save this time, as less is lost in the noise of a launch (ns)</source>
        <translation>一项发现至少要节省的时间，更少则淹没在启动的噪声中 (ns)</translation>
    </message>
    <message>
        <source>A last wave counts from this loss (%)</source>
        <translation>最后一波的损失达到此值才计入 (%)</translation>
    </message>
    <message>
        <source>A thread that runs fewer instructions than this spends much of them on setting up</source>
        <translation>执行的指令少于此数的线程，很大一部分指令用于准备工作</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Adds a dot product of packed small integers.</source>
        <translation>累加打包小整数的点积。</translation>
    </message>
    <message>
        <source>Adds floating-point numbers.</source>
        <translation>浮点数相加。</translation>
    </message>
    <message>
        <source>Adds two integers, then takes the smaller or the larger of the sum and a third.</source>
        <translation>两个整数相加，再取和与第三个数中的较小或较大者。</translation>
    </message>
    <message>
        <source>Adds two integers.</source>
        <translation>两个整数相加。</translation>
    </message>
    <message>
        <source>Adds up absolute differences.</source>
        <translation>累加绝对差。</translation>
    </message>
    <message>
        <source>Adds up to three integers.</source>
        <translation>最多三个整数相加。</translation>
    </message>
    <message>
        <source>All kernels only fill tensors</source>
        <translation>所有内核都只是填充张量</translation>
    </message>
    <message>
        <source>All threads of a warp add to one address. Reduce within the block, and let one thread issue the atomic.</source>
        <translation>线程束的所有线程都累加到同一地址。请先在块内归约，再由一个线程执行原子操作。</translation>
    </message>
    <message>
        <source>Allocates or frees tensor memory.</source>
        <translation>分配或释放张量内存。</translation>
    </message>
    <message>
        <source>Allow TF32, or pass FP16 or BF16, with dimensions that are multiples of 8.</source>
        <translation>请允许 TF32，或传入 FP16 或 BF16，且各维度为 8 的倍数。</translation>
    </message>
    <message>
        <source>An LDS instruction cannot start, since LDS is still busy with earlier ones. Bank conflicts make that longer.</source>
        <translation>LDS 指令无法开始，因为 LDS 仍在处理之前的指令。存储体冲突会延长这段时间。</translation>
    </message>
    <message>
        <source>An arithmetic instruction cannot start. Its pipe is taken, or, in a thread trace, its input may not be ready.</source>
        <translation>算术指令无法开始：其流水线被占用；在线程跟踪中，也可能是其输入尚未就绪。</translation>
    </message>
    <message>
        <source>Approximates a reciprocal, root, exponential, logarithm or sine.</source>
        <translation>近似计算倒数、平方根、指数、对数或正弦。</translation>
    </message>
    <message>
        <source>Arithmetic for each load</source>
        <translation>每次加载的算术运算</translation>
    </message>
    <message>
        <source>Arithmetic in the hot loop</source>
        <translation>热点循环中的算术运算</translation>
    </message>
    <message>
        <source>Arrives at an mbarrier.</source>
        <translation>到达 mbarrier。</translation>
    </message>
    <message>
        <source>Asks which kind of memory a pointer leads to.</source>
        <translation>查询指针指向哪种内存。</translation>
    </message>
    <message>
        <source>Asynchronous copy from {0}</source>
        <translation>从{0}异步复制</translation>
    </message>
    <message>
        <source>At most {0} registers are live, first at {1}.</source>
        <translation>最多有 {0} 个活跃寄存器，首次出现在 {1}。</translation>
    </message>
    <message>
        <source>Atomic instructions</source>
        <translation>原子指令</translation>
    </message>
    <message>
        <source>Atomic operation on {0}</source>
        <translation>对{0}的原子操作</translation>
    </message>
    <message>
        <source>Branches that lead outside the code: {0}. Loops and causes may be missing.</source>
        <translation>跳出代码范围的分支：{0}。可能缺少循环和原因。</translation>
    </message>
    <message>
        <source>Bulk copies (TMA)</source>
        <translation>批量复制 (TMA)</translation>
    </message>
    <message>
        <source>Bytes that the L2 cache read from memory.</source>
        <translation>L2 缓存从内存读取的字节数。</translation>
    </message>
    <message>
        <source>Bytes that the L2 cache wrote to memory.</source>
        <translation>L2 缓存写入内存的字节数。</translation>
    </message>
    <message>
        <source>Call it on a smaller type, or fuse it with the operations before and after it, for example with torch.compile or a transform iterator.</source>
        <translation>请用更小的类型调用它，或将它与前后的操作融合，例如使用 torch.compile 或变换迭代器。</translation>
    </message>
    <message>
        <source>Called function {0}</source>
        <translation>被调用函数 {0}</translation>
    </message>
    <message>
        <source>Calls a function that was not inlined.</source>
        <translation>调用未内联的函数。</translation>
    </message>
    <message>
        <source>Cause not found</source>
        <translation>未找到原因</translation>
    </message>
    <message>
        <source>Caused</source>
        <translation>造成</translation>
    </message>
    <message>
        <source>Changes a value in global memory atomically, without waiting for the result.</source>
        <translation>以原子方式修改全局内存中的值，不等待结果。</translation>
    </message>
    <message>
        <source>Changes a value in memory atomically, and returns the old one.</source>
        <translation>以原子方式修改内存中的值，并返回旧值。</translation>
    </message>
    <message>
        <source>Changes a value in memory atomically.</source>
        <translation>以原子方式修改内存中的值。</translation>
    </message>
    <message>
        <source>Checks whether a division needs the slow path.</source>
        <translation>检查除法是否需要慢速路径。</translation>
    </message>
    <message>
        <source>Choose a batch or problem size that makes whole waves, or a much larger one.</source>
        <translation>请选择恰好构成整数波的批量或问题规模，或者大得多的规模。</translation>
    </message>
    <message>
        <source>Choose a block that holds the whole row, so that it is loaded once.</source>
        <translation>请选择能容纳整行的块，使其只加载一次。</translation>
    </message>
    <message>
        <source>Clamps integers to fewer bits.</source>
        <translation>将整数限幅到更少的位数。</translation>
    </message>
    <message>
        <source>Closes a group of asynchronous copies, so that it can be waited for.</source>
        <translation>结束一组异步复制，以便等待它。</translation>
    </message>
    <message>
        <source>Combines the bits of three values by a truth table: and, or, xor.</source>
        <translation>按真值表组合三个值的各位：与、或、异或。</translation>
    </message>
    <message>
        <source>Combines three predicates by a truth table.</source>
        <translation>按真值表组合三个谓词。</translation>
    </message>
    <message>
        <source>Compares floating-point numbers and gives 1 or 0.</source>
        <translation>比较浮点数并给出 1 或 0。</translation>
    </message>
    <message>
        <source>Compares floating-point numbers and sets a predicate.</source>
        <translation>比较浮点数并设置谓词。</translation>
    </message>
    <message>
        <source>Compares two integers and sets a predicate.</source>
        <translation>比较两个整数并设置谓词。</translation>
    </message>
    <message>
        <source>Compiled with -G</source>
        <translation>使用 -G 编译</translation>
    </message>
    <message>
        <source>Computes one value for the whole wave.</source>
        <translation>为整个 wave 计算一个值。</translation>
    </message>
    <message>
        <source>Computes with floating-point numbers.</source>
        <translation>进行浮点运算。</translation>
    </message>
    <message>
        <source>Computes with integers or bits.</source>
        <translation>进行整数或位运算。</translation>
    </message>
    <message>
        <source>Converts a floating-point number to an integer.</source>
        <translation>将浮点数转换为整数。</translation>
    </message>
    <message>
        <source>Converts an integer to a floating-point number.</source>
        <translation>将整数转换为浮点数。</translation>
    </message>
    <message>
        <source>Converts between floating-point formats.</source>
        <translation>在浮点格式之间转换。</translation>
    </message>
    <message>
        <source>Converts between number formats.</source>
        <translation>在数值格式之间转换。</translation>
    </message>
    <message>
        <source>Copies a thread&apos;s register into one that the whole warp shares.</source>
        <translation>将线程的寄存器复制到整个线程束共用的寄存器。</translation>
    </message>
    <message>
        <source>Copies a value into a register.</source>
        <translation>将值复制到寄存器。</translation>
    </message>
    <message>
        <source>Copies from global memory straight into LDS.</source>
        <translation>从全局内存直接复制到 LDS。</translation>
    </message>
    <message>
        <source>Copies from shared memory to tensor memory.</source>
        <translation>从共享内存复制到张量内存。</translation>
    </message>
    <message>
        <source>Counters are for whole dispatches. Instructions and source lines need a thread trace of a build with -g; open its folder together with this report.</source>
        <translation>计数器针对整个分派。指令和源代码行需要对 -g 构建做线程跟踪；请将其文件夹与此报告一起打开。</translation>
    </message>
    <message>
        <source>Counters contradict each other when parts exceed their total by this (%)</source>
        <translation>各部分超出总数达到此比例时，视为计数器相互矛盾（%）</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>统计置位的位数。</translation>
    </message>
    <message>
        <source>DRAM delivers {dram_read_bytes}, but the SMs read only {l2_read_bytes}.</source>
        <translation>DRAM 传送了 {dram_read_bytes}，但 SM 只读取了 {l2_read_bytes}。</translation>
    </message>
    <message>
        <source>DRAM lacks requests from this idle share (%)</source>
        <translation>空闲比例达到此值即认为 DRAM 缺少请求 (%)</translation>
    </message>
    <message>
        <source>DRAM reads may be repeats from this many bytes read for each one written</source>
        <translation>每写一字节读取达到此字节数时，DRAM 读取可能是重复的</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>除法</translation>
    </message>
    <message>
        <source>Divisions take many instructions</source>
        <translation>除法占用大量指令</translation>
    </message>
    <message>
        <source>Divisions, roots, exponentials, sines and conversions run at a fraction of the rate of a multiplication, and this kernel has many.</source>
        <translation>除法、开方、指数、正弦和类型转换的速率只有乘法的几分之一，而此内核中有很多。</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>不执行任何操作。</translation>
    </message>
    <message>
        <source>Double each side of the tile. Rows of 128 bytes or more use whole cache lines, and a larger square is reused more.</source>
        <translation>请将分块的每条边加倍。128 字节以上的行能用满缓存行，更大的方块复用也更多。</translation>
    </message>
    <message>
        <source>Ends a stretch that the warp runs together.</source>
        <translation>结束线程束共同执行的一段代码。</translation>
    </message>
    <message>
        <source>Ends the thread.</source>
        <translation>结束线程。</translation>
    </message>
    <message>
        <source>Ends the wave.</source>
        <translation>结束该 wave。</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>收尾阶段</translation>
    </message>
    <message>
        <source>Even an empty kernel takes about {0}.</source>
        <translation>即使是空内核也需要约 {0}。</translation>
    </message>
    <message>
        <source>Excess traffic that the code predicts</source>
        <translation>由代码预测的多余流量</translation>
    </message>
    <message>
        <source>Extends the low bits of a value to 32.</source>
        <translation>将值的低位扩展到 32 位。</translation>
    </message>
    <message>
        <source>Finds the highest bit that is set.</source>
        <translation>查找最高的置位。</translation>
    </message>
    <message>
        <source>Finds the threads of the warp that hold the same value.</source>
        <translation>查找线程束中持有相同值的线程。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>From DRAM</source>
        <translation>来自 DRAM</translation>
    </message>
    <message>
        <source>From the code alone, depending on alignment: {0}.</source>
        <translation>仅根据代码，视对齐而定：{0}。</translation>
    </message>
    <message>
        <source>From the code alone: {0}.</source>
        <translation>仅根据代码：{0}。</translation>
    </message>
    <message>
        <source>From this imbalance of L2, atomics count as colliding (%)</source>
        <translation>L2 不均衡达到此值即认为原子操作发生冲突 (%)</translation>
    </message>
    <message>
        <source>From this utilization, a unit is busy; with none busy, a kernel is latency bound (%)</source>
        <translation>利用率达到此值即认为单元繁忙；没有单元繁忙时内核受延迟限制 (%)</translation>
    </message>
    <message>
        <source>From this utilization, an L2 slice&apos;s atomic unit is busy (%)</source>
        <translation>利用率达到此值即认为 L2 切片的原子单元繁忙 (%)</translation>
    </message>
    <message>
        <source>Gathers a predicate from all threads of the warp.</source>
        <translation>收集线程束中所有线程的谓词。</translation>
    </message>
    <message>
        <source>Give each program a larger block, with the same number of warps.</source>
        <translation>请给每个程序更大的块，线程束数量保持不变。</translation>
    </message>
    <message>
        <source>Give each thread 16 bytes or more, by a larger block or fewer warps. Triton widens a load only if it knows that sizes and strides are multiples of 16.</source>
        <translation>请通过更大的块或更少的线程束，让每个线程处理 16 字节以上。只有知道大小和步长是 16 的倍数时，Triton 才会加宽加载。</translation>
    </message>
    <message>
        <source>Gives registers to other warps, or takes them.</source>
        <translation>将寄存器让给其他线程束，或取得寄存器。</translation>
    </message>
    <message>
        <source>Global loads in the hot loop</source>
        <translation>热点循环中的全局加载</translation>
    </message>
    <message>
        <source>Global stores are not coalesced</source>
        <translation>全局存储未合并</translation>
    </message>
    <message>
        <source>Goes through the scalar cache.</source>
        <translation>经过标量缓存。</translation>
    </message>
    <message>
        <source>Has an mbarrier signalled when the asynchronous copies so far are done.</source>
        <translation>在此前的异步复制完成时通知 mbarrier。</translation>
    </message>
    <message>
        <source>Has an mbarrier signalled when the matrix products so far are done.</source>
        <translation>在此前的矩阵乘法完成时通知 mbarrier。</translation>
    </message>
    <message>
        <source>Host-trap samples have no stall reasons, and can be two instructions off.</source>
        <translation>host-trap 采样没有停顿原因，且可能偏差两条指令。</translation>
    </message>
    <message>
        <source>Hot loop</source>
        <translation>热点循环</translation>
    </message>
    <message>
        <source>Idle for uneven work</source>
        <translation>因工作不均而空闲</translation>
    </message>
    <message>
        <source>Idles until an earlier instruction has its result.</source>
        <translation>空转，直到之前的指令得出结果。</translation>
    </message>
    <message>
        <source>Imbalance needs the counters of the single L2 channels, or a thread trace for the CUs.</source>
        <translation>不均衡分析需要各 L2 通道的计数器；对于 CU 则需要线程跟踪。</translation>
    </message>
    <message>
        <source>In a debug build, this may come from the missing optimization alone.</source>
        <translation>在调试版本中，这可能仅由缺少优化引起。</translation>
    </message>
    <message>
        <source>In a thread trace, each stall cycle counts as a sample.</source>
        <translation>在线程跟踪中，每个停顿周期计为一个采样。</translation>
    </message>
    <message>
        <source>In {0} of these launches: {1}</source>
        <translation>其中 {0} 次启动：{1}</translation>
    </message>
    <message>
        <source>Indexed constants (IDC)</source>
        <translation>带索引的常量 (IDC)</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Instructions of divisions</source>
        <translation>除法的指令</translation>
    </message>
    <message>
        <source>Instructions of one kind count from this share of the time (%)</source>
        <translation>某类指令占时间达到此比例才计入 (%)</translation>
    </message>
    <message>
        <source>Instructions of one kind shape the kernel from this share of the time (%)</source>
        <translation>某类指令占时间达到此比例即主导内核 (%)</translation>
    </message>
    <message>
        <source>Instructions of the reduction</source>
        <translation>归约的指令</translation>
    </message>
    <message>
        <source>Instructions that Stallscope does not know: {0}. They are shown as they are, and no wait is traced to them.</source>
        <translation>Stallscope 不认识的指令：{0}。它们按原样显示，且不会将等待归因于它们。</translation>
    </message>
    <message>
        <source>It all comes from {0}.</source>
        <translation>全部来自 {0}。</translation>
    </message>
    <message>
        <source>It gains little if each thread first sums up many elements.</source>
        <translation>如果每个线程先累加很多元素，则收益很小。</translation>
    </message>
    <message>
        <source>It gains nothing where the second pass hits L1.</source>
        <translation>第二遍命中 L1 时没有收益。</translation>
    </message>
    <message>
        <source>It leaves another unit ({0}) with the same work, and that is already {1} busy.</source>
        <translation>另一个单元（{0}）的工作量不变，而它已有 {1} 繁忙。</translation>
    </message>
    <message>
        <source>It takes a change inside code that a library or compiler wrote.</source>
        <translation>这需要修改由库或编译器生成的代码。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Jumps to a computed address, as a switch does.</source>
        <translation>像 switch 一样跳转到计算出的地址。</translation>
    </message>
    <message>
        <source>Jumps to another instruction.</source>
        <translation>跳转到另一条指令。</translation>
    </message>
    <message>
        <source>Keep the values of the first pass in registers or shared memory, or merge the passes, as an online softmax does.</source>
        <translation>请把第一遍的值留在寄存器或共享内存中，或像在线 softmax 那样合并各遍。</translation>
    </message>
    <message>
        <source>Kernels that hand their work to TMA or wgmma leave warps waiting and slots empty on purpose.</source>
        <translation>把工作交给 TMA 或 wgmma 的内核会有意让线程束等待、让槽位空着。</translation>
    </message>
    <message>
        <source>L1 Cache Hit Rate</source>
        <translation>L1 缓存命中率</translation>
    </message>
    <message>
        <source>Launch {0}: {1}</source>
        <translation>启动 {0}：{1}</translation>
    </message>
    <message>
        <source>Leaves the threads that are to meet again, as break does.</source>
        <translation>像 break 一样离开将要重新汇合的线程。</translation>
    </message>
    <message>
        <source>Let Triton pipeline the loop: set num_stages to 3 or more.</source>
        <translation>让 Triton 将循环流水化：把 num_stages 设为 3 或更大。</translation>
    </message>
    <message>
        <source>Lets the kernels that depend on this one start.</source>
        <translation>允许依赖此内核的内核启动。</translation>
    </message>
    <message>
        <source>Lets the other threads of the warp run.</source>
        <translation>让线程束中的其他线程运行。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Load from {0}</source>
        <translation>从{0}加载</translation>
    </message>
    <message>
        <source>Load instructions of 32 bits or fewer</source>
        <translation>32 位及以下的加载指令</translation>
    </message>
    <message>
        <source>Load instructions that fill shared memory</source>
        <translation>填充共享内存的加载指令</translation>
    </message>
    <message>
        <source>Loads from LDS.</source>
        <translation>从 LDS 加载。</translation>
    </message>
    <message>
        <source>Loads from constant memory, such as an argument of the kernel.</source>
        <translation>从常量内存加载，例如内核的参数。</translation>
    </message>
    <message>
        <source>Loads from global memory.</source>
        <translation>从全局内存加载。</translation>
    </message>
    <message>
        <source>Loads from local memory: a spilled register, or a thread&apos;s own array.</source>
        <translation>从局部内存加载：溢出的寄存器或线程自己的数组。</translation>
    </message>
    <message>
        <source>Loads from scratch: a spilled register, or a thread&apos;s own array.</source>
        <translation>从 scratch 加载：溢出的寄存器或线程私有数组。</translation>
    </message>
    <message>
        <source>Loads from shared memory.</source>
        <translation>从共享内存加载。</translation>
    </message>
    <message>
        <source>Loads from tensor memory.</source>
        <translation>从张量内存加载。</translation>
    </message>
    <message>
        <source>Loads in flight</source>
        <translation>在途加载数</translation>
    </message>
    <message>
        <source>Loads matrix fragments from shared memory (ldmatrix).</source>
        <translation>从共享内存加载矩阵片段（ldmatrix）。</translation>
    </message>
    <message>
        <source>Loads of a second pass</source>
        <translation>第二遍的加载</translation>
    </message>
    <message>
        <source>Loads one value for the whole wave, such as an argument of the kernel.</source>
        <translation>为整个 wave 加载一个值，例如内核参数。</translation>
    </message>
    <message>
        <source>Loads that fill shared memory</source>
        <translation>填充共享内存的加载</translation>
    </message>
    <message>
        <source>Loads through a pointer whose kind of memory the compiler did not know.</source>
        <translation>通过编译器不知其内存类型的指针加载。</translation>
    </message>
    <message>
        <source>Local accesses in the hot loop</source>
        <translation>热点循环中的局部内存访问</translation>
    </message>
    <message>
        <source>Local memory instructions</source>
        <translation>局部内存指令</translation>
    </message>
    <message>
        <source>Look first at {0}.</source>
        <translation>请先查看 {0}。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Loop {0}</source>
        <translation>循环 {0}</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Makes a mask of neighbouring bits.</source>
        <translation>生成连续位的掩码。</translation>
    </message>
    <message>
        <source>Many elements go to the same index. Sort them by index, and use a segmented reduction in place of the scatter.</source>
        <translation>许多元素指向同一索引。请按索引排序，并用分段归约代替散射。</translation>
    </message>
    <message>
        <source>Marks where threads that are about to part will meet again.</source>
        <translation>标记即将分开的线程重新汇合的位置。</translation>
    </message>
    <message>
        <source>Matrix FP32</source>
        <translation>矩阵 FP32</translation>
    </message>
    <message>
        <source>Matrix FP64</source>
        <translation>矩阵 FP64</translation>
    </message>
    <message>
        <source>Matrix FP8</source>
        <translation>矩阵 FP8</translation>
    </message>
    <message>
        <source>Matrix INT8</source>
        <translation>矩阵 INT8</translation>
    </message>
    <message>
        <source>Moves values between the threads of the wave.</source>
        <translation>在 wave 的线程之间传递值。</translation>
    </message>
    <message>
        <source>Multiplies floating-point numbers.</source>
        <translation>浮点数相乘。</translation>
    </message>
    <message>
        <source>Multiplies two floating-point numbers and adds a third.</source>
        <translation>两个浮点数相乘再加第三个。</translation>
    </message>
    <message>
        <source>Multiplies two integers and adds a third.</source>
        <translation>两个整数相乘再加第三个。</translation>
    </message>
    <message>
        <source>Multiplies two small matrices on a matrix core, and adds a third.</source>
        <translation>在矩阵核心上将两个小矩阵相乘并加上第三个。</translation>
    </message>
    <message>
        <source>Multiplies two small matrices on a tensor core, and adds a third.</source>
        <translation>在张量核心上将两个小矩阵相乘再加第三个。</translation>
    </message>
    <message>
        <source>Multiply by a reciprocal that is computed once, and pass integer divisors as tl.constexpr.</source>
        <translation>请乘以只计算一次的倒数，并把整数除数作为 tl.constexpr 传入。</translation>
    </message>
    <message>
        <source>No copy is in flight while a tile is multiplied.</source>
        <translation>分块相乘期间没有复制在进行。</translation>
    </message>
    <message>
        <source>No unit loses much time to uneven work</source>
        <translation>没有单元因负载不均而损失大量时间</translation>
    </message>
    <message>
        <source>No wave of this kernel ran on the traced CU. Choose another with --att-target-cu, or launch more workgroups.</source>
        <translation>此内核没有 wave 在被跟踪的 CU 上运行。请用 --att-target-cu 选择其他 CU，或启动更多工作组。</translation>
    </message>
    <message>
        <source>Notes the address to return to.</source>
        <translation>记录返回地址。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Only some units were collected. One of the others may be busier.</source>
        <translation>只采集了部分单元。其他单元可能更繁忙。</translation>
    </message>
    <message>
        <source>Orders ordinary and asynchronous accesses.</source>
        <translation>对普通访问和异步访问排序。</translation>
    </message>
    <message>
        <source>PC samples hold only the instructions that were sampled, so there are no loops, and s_waitcnt cannot be traced to its loads. A thread trace has both.</source>
        <translation>PC 采样只包含被采到的指令，因此没有循环，也无法把 s_waitcnt 追溯到其加载指令。线程跟踪两者都有。</translation>
    </message>
    <message>
        <source>Pass 32-bit data where the precision allows. Arrays from NumPy are 64-bit unless you ask otherwise.</source>
        <translation>精度允许时请传入 32 位数据。除非另行指定，NumPy 的数组是 64 位的。</translation>
    </message>
    <message>
        <source>Pass larger batches, whose rows or sequences are of similar length.</source>
        <translation>请传入更大的批量，且其中的行或序列长度相近。</translation>
    </message>
    <message>
        <source>Pass sizes and strides as tl.constexpr, and drop the masks of blocks that are known to be full.</source>
        <translation>请把大小和步长作为 tl.constexpr 传入，并去掉确知完整的块的掩码。</translation>
    </message>
    <message>
        <source>Pass tensors that are contiguous along the dimension that the operation runs over, with rows that are a multiple of 16 bytes. Transpose or copy once, outside the hot path.</source>
        <translation>请传入沿运算维度连续、且行长为 16 字节倍数的张量。在热点路径之外转置或复制一次。</translation>
    </message>
    <message>
        <source>Picks four of the eight bytes of two registers.</source>
        <translation>从两个寄存器的八个字节中选取四个。</translation>
    </message>
    <message>
        <source>Picks one of two values by a predicate.</source>
        <translation>按谓词从两个值中选取一个。</translation>
    </message>
    <message>
        <source>Picks one thread of the warp.</source>
        <translation>选出线程束中的一个线程。</translation>
    </message>
    <message>
        <source>Pipe that FP64, FP16 and tensor cores share</source>
        <translation>FP64、FP16 与张量核心共用的流水线</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>流水线级数</translation>
    </message>
    <message>
        <source>Prefetches, writes back or discards cached data.</source>
        <translation>预取、写回或丢弃缓存的数据。</translation>
    </message>
    <message>
        <source>Reads a clock, or clears registers.</source>
        <translation>读取时钟或清零寄存器。</translation>
    </message>
    <message>
        <source>Reads a register of another thread of the warp.</source>
        <translation>读取线程束中另一线程的寄存器。</translation>
    </message>
    <message>
        <source>Reads a special register, such as the thread&apos;s index.</source>
        <translation>读取特殊寄存器，例如线程索引。</translation>
    </message>
    <message>
        <source>Reads from a surface.</source>
        <translation>从表面读取。</translation>
    </message>
    <message>
        <source>Reads from a texture.</source>
        <translation>从纹理读取。</translation>
    </message>
    <message>
        <source>Reads what a barrier counted.</source>
        <translation>读取屏障的计数结果。</translation>
    </message>
    <message>
        <source>Reduces a value over the warp.</source>
        <translation>在线程束内归约一个值。</translation>
    </message>
    <message>
        <source>Reduction in shared memory</source>
        <translation>共享内存中的归约</translation>
    </message>
    <message>
        <source>Results that a thread adds up</source>
        <translation>每个线程累加的结果数</translation>
    </message>
    <message>
        <source>Returns to the caller.</source>
        <translation>返回调用者。</translation>
    </message>
    <message>
        <source>Reverses the order of the bits.</source>
        <translation>反转位的顺序。</translation>
    </message>
    <message>
        <source>Rounds a floating-point number to a whole one.</source>
        <translation>将浮点数舍入为整数值。</translation>
    </message>
    <message>
        <source>Rounds of workgroups</source>
        <translation>工作组轮数</translation>
    </message>
    <message>
        <source>Saves or restores which threads are to meet again.</source>
        <translation>保存或恢复哪些线程将重新汇合。</translation>
    </message>
    <message>
        <source>Saves predicates as bits of a register.</source>
        <translation>将谓词保存为寄存器的位。</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>Sets predicates from bits of a register.</source>
        <translation>用寄存器的位设置谓词。</translation>
    </message>
    <message>
        <source>Sets up or ends an mbarrier.</source>
        <translation>建立或结束 mbarrier。</translation>
    </message>
    <message>
        <source>Several threads or iterations load the same addresses.</source>
        <translation>多个线程或多次迭代加载相同的地址。</translation>
    </message>
    <message>
        <source>Shader engines in the trace: {0}, with {1} CUs that ran waves. The rest of the chip was not measured.</source>
        <translation>跟踪到的着色器引擎：{0} 个，其中 {1} 个 CU 运行了 wave。芯片的其余部分未测量。</translation>
    </message>
    <message>
        <source>Shared loads in the hot loop</source>
        <translation>热点循环中的共享内存加载</translation>
    </message>
    <message>
        <source>Shifts an integer and adds another, mostly to form an address.</source>
        <translation>将整数移位后加上另一个，通常用于生成地址。</translation>
    </message>
    <message>
        <source>Shifts bits left or right.</source>
        <translation>左移或右移。</translation>
    </message>
    <message>
        <source>Shorten it with wide, contiguous accesses, and use a longer main loop for each tile where you can.</source>
        <translation>请用宽而连续的访问缩短它，并尽量让每个分块的主循环更长。</translation>
    </message>
    <message>
        <source>Sleeps for a while.</source>
        <translation>休眠一段时间。</translation>
    </message>
    <message>
        <source>So expect about {0}%.</source>
        <translation>因此预计约 {0}%。</translation>
    </message>
    <message>
        <source>Some counters add up to more than their own total, as happens when the profiler&apos;s passes differ. Differences that would be negative count as 0.</source>
        <translation>某些计数器之和大于其总数，分析器各遍采集不一致时会出现这种情况。本应为负的差值按 0 计。</translation>
    </message>
    <message>
        <source>Sorting pays only if the order is used many times.</source>
        <translation>只有多次使用该顺序时排序才划算。</translation>
    </message>
    <message>
        <source>Split the call into pieces whose inputs fit L2, or use a smaller type.</source>
        <translation>请把调用拆成输入能放入 L2 的若干部分，或使用更小的类型。</translation>
    </message>
    <message>
        <source>Stall cycles</source>
        <translation>停顿周期</translation>
    </message>
    <message>
        <source>Starts a bulk copy from global to shared memory (TMA).</source>
        <translation>启动从全局内存到共享内存的批量复制（TMA）。</translation>
    </message>
    <message>
        <source>Starts a bulk copy from shared to global memory (TMA).</source>
        <translation>启动从共享内存到全局内存的批量复制（TMA）。</translation>
    </message>
    <message>
        <source>Starts a copy from global to shared memory (cp.async).</source>
        <translation>启动从全局内存到共享内存的复制（cp.async）。</translation>
    </message>
    <message>
        <source>Starts a large matrix product on the tensor cores (wgmma).</source>
        <translation>在张量核心上启动大型矩阵乘法（wgmma）。</translation>
    </message>
    <message>
        <source>Starts a large matrix product whose result stays in tensor memory (tcgen05).</source>
        <translation>启动结果留在张量内存中的大型矩阵乘法（tcgen05）。</translation>
    </message>
    <message>
        <source>Stops the kernel with an error.</source>
        <translation>以错误终止内核。</translation>
    </message>
    <message>
        <source>Store to {0}</source>
        <translation>存储到{0}</translation>
    </message>
    <message>
        <source>Stores matrix fragments to shared memory (stmatrix).</source>
        <translation>将矩阵片段存入共享内存（stmatrix）。</translation>
    </message>
    <message>
        <source>Stores through a pointer whose kind of memory the compiler did not know.</source>
        <translation>通过编译器不知其内存类型的指针存储。</translation>
    </message>
    <message>
        <source>Stores to LDS.</source>
        <translation>存储到 LDS。</translation>
    </message>
    <message>
        <source>Stores to global memory.</source>
        <translation>存储到全局内存。</translation>
    </message>
    <message>
        <source>Stores to local memory: a spilled register, or a thread&apos;s own array.</source>
        <translation>存储到局部内存：溢出的寄存器或线程自己的数组。</translation>
    </message>
    <message>
        <source>Stores to scratch: a spilled register, or a thread&apos;s own array.</source>
        <translation>存储到 scratch：溢出的寄存器或线程私有数组。</translation>
    </message>
    <message>
        <source>Stores to shared memory.</source>
        <translation>存储到共享内存。</translation>
    </message>
    <message>
        <source>Stores to tensor memory.</source>
        <translation>存储到张量内存。</translation>
    </message>
    <message>
        <source>Stores to the shared memory of another block of the cluster.</source>
        <translation>存储到集群中另一线程块的共享内存。</translation>
    </message>
    <message>
        <source>Such a change typically saves {0} of that.</source>
        <translation>这类改动通常能节省其中的 {0}。</translation>
    </message>
    <message>
        <source>Switches off the threads that skip a branch, and saves which were on.</source>
        <translation>关闭跳过分支的线程，并保存原先处于活动状态的线程。</translation>
    </message>
    <message>
        <source>Takes the absolute value of an integer.</source>
        <translation>取整数的绝对值。</translation>
    </message>
    <message>
        <source>Takes the smaller or the larger of its values.</source>
        <translation>取其值中的较小或较大者。</translation>
    </message>
    <message>
        <source>Tells the cluster that this warp has arrived.</source>
        <translation>通知集群此线程束已到达。</translation>
    </message>
    <message>
        <source>Tells the tensor cores that the registers of the next wgmma are ready.</source>
        <translation>通知张量核心下一个 wgmma 的寄存器已就绪。</translation>
    </message>
    <message>
        <source>Tensor FP4</source>
        <translation>张量 FP4</translation>
    </message>
    <message>
        <source>Tensor FP64</source>
        <translation>张量 FP64</translation>
    </message>
    <message>
        <source>Tensor FP8</source>
        <translation>张量 FP8</translation>
    </message>
    <message>
        <source>Tensor INT8</source>
        <translation>张量 INT8</translation>
    </message>
    <message>
        <source>Tensor TF32</source>
        <translation>张量 TF32</translation>
    </message>
    <message>
        <source>The address depends on a value that each thread loaded.</source>
        <translation>地址取决于每个线程加载的值。</translation>
    </message>
    <message>
        <source>The architecture {0} is not supported, and its counters may mean something else than on other chips. Only times, sizes, raw counters and the profiler&apos;s own derived counters are shown.</source>
        <translation>不支持架构 {0}，其计数器的含义可能与其他芯片不同。仅显示时间、大小、原始计数器和分析器自己的派生计数器。</translation>
    </message>
    <message>
        <source>The atomics are already in shared memory. Give each warp its own copy of the counters, or combine equal keys within the warp first.</source>
        <translation>原子操作已经在共享内存中。请给每个线程束一份自己的计数器，或先在线程束内合并相同的键。</translation>
    </message>
    <message>
        <source>The average one waits for the busiest for {0} of the time.</source>
        <translation>平均而言，它们有 {0} 的时间在等待最繁忙的那个。</translation>
    </message>
    <message>
        <source>The balance of this launch is unknown</source>
        <translation>此次启动的均衡情况未知</translation>
    </message>
    <message>
        <source>The block does not fit the registers. Make it smaller, or spread it over more warps.</source>
        <translation>该块放不进寄存器。请缩小它，或把它分给更多线程束。</translation>
    </message>
    <message>
        <source>The block is only {kernel.block_x} wide along x, so a warp spans several rows. Make it 32 wide.</source>
        <translation>块沿 x 的宽度只有 {kernel.block_x}，因此一个线程束跨越多行。请把宽度设为 32。</translation>
    </message>
    <message>
        <source>The call is too small for this GPU. Batch several into one, or run them on several streams or in a graph.</source>
        <translation>该调用对此 GPU 来说太小。请把多个合并为一个，或在多个流上或在图中运行。</translation>
    </message>
    <message>
        <source>The code has too many branches for its loops to be found.</source>
        <translation>代码分支过多，无法找出其循环。</translation>
    </message>
    <message>
        <source>The code that these samples waited for is not in the report, or could not be read.</source>
        <translation>这些样本所等待的代码不在报告中，或无法读取。</translation>
    </message>
    <message>
        <source>The counters of cycles and waves are 0, so collection failed. Profile again while nothing else uses the GPU or its counters.</source>
        <translation>周期和 wave 计数器均为 0，说明采集失败。请在没有其他程序使用 GPU 或其计数器时重新分析。</translation>
    </message>
    <message>
        <source>The counters that would bear it out were not collected.</source>
        <translation>能证实这一点的计数器未采集。</translation>
    </message>
    <message>
        <source>The decoded instructions do not add up to the report&apos;s counts of {0}. No wait is traced to those that may be misread.</source>
        <translation>解码的指令与报告中 {0} 的计数不符。不会将等待归因于可能误读的指令。</translation>
    </message>
    <message>
        <source>The file has both PC samples and counters, and only the samples were read. For the counters, profile with --output-format csv too.</source>
        <translation>文件同时包含 PC 采样和计数器，只读取了采样。如需计数器，请同时使用 --output-format csv 进行分析。</translation>
    </message>
    <message>
        <source>The grid is too small: it does not fill the GPU even once.</source>
        <translation>网格太小：连一次都填不满 GPU。</translation>
    </message>
    <message>
        <source>The hardware names no reason.</source>
        <translation>硬件未给出原因。</translation>
    </message>
    <message>
        <source>The hot loop already works on many independent results.</source>
        <translation>热点循环已经在处理许多相互独立的结果。</translation>
    </message>
    <message>
        <source>The hot loop has {loop.global_loads} global loads for {loop.arithmetic} floating-point operations.</source>
        <translation>热点循环中有 {loop.global_loads} 次全局加载，对应 {loop.arithmetic} 次浮点运算。</translation>
    </message>
    <message>
        <source>The hot loop has {loop.shared_loads} of them for {loop.arithmetic} floating-point operations.</source>
        <translation>热点循环中有 {loop.shared_loads} 条，对应 {loop.arithmetic} 次浮点运算。</translation>
    </message>
    <message>
        <source>The instruction needs the result of one that is still running.</source>
        <translation>该指令需要一条仍在执行的指令的结果。</translation>
    </message>
    <message>
        <source>The instructions and their waits are those of launch {0}, which was traced.</source>
        <translation>指令及其等待来自被跟踪的第 {0} 次启动。</translation>
    </message>
    <message>
        <source>The kernel reads {dram_read_bytes} from DRAM, more than the device holds, so it fetches the same data many times.</source>
        <translation>内核从 DRAM 读取了 {dram_read_bytes}，超过设备的容量，因此它多次读取了相同的数据。</translation>
    </message>
    <message>
        <source>The kernel requests each byte {reuse} and reads far more than it writes, so blocks probably fetch the same data in turn.</source>
        <translation>内核对每个字节请求 {reuse}，且读取远多于写入，因此各块很可能在轮流读取相同的数据。</translation>
    </message>
    <message>
        <source>The kernel uses LDS, but the profiler gives its size as 0, as it does for dynamic LDS. The size, and the occupancy that follows from it, are not collected.</source>
        <translation>内核使用了 LDS，但分析器给出的大小为 0（动态 LDS 即如此）。该大小及由其得出的占用率未采集。</translation>
    </message>
    <message>
        <source>The kernel was compiled with -G, which turns optimization off. It can run many times slower and stall for other reasons, so only findings that hold in any build are shown, without gains.</source>
        <translation>内核是用 -G 编译的，这会关闭优化。它可能慢很多倍并因其他原因停顿，因此只显示在任何版本中都成立的发现，且不给出收益。</translation>
    </message>
    <message>
        <source>The launch or module at {0} exceeds the limit of {1} MiB. It and what follows were not read.</source>
        <translation>位于 {0} 的启动或模块超过了 {1} MiB 的上限。它及其后的内容未被读取。</translation>
    </message>
    <message>
        <source>The loads are coalesced but narrow.</source>
        <translation>加载已合并，但很窄。</translation>
    </message>
    <message>
        <source>The machine code is for sm_{0}. Stallscope reads that of sm_70 to sm_120, so it shows offsets only.</source>
        <translation>机器码针对 sm_{0}。Stallscope 只能读取 sm_70 至 sm_120，因此仅显示偏移。</translation>
    </message>
    <message>
        <source>The measured cycles of an average vector memory instruction. Each level below is the mean of only those requests that reach it, and includes the levels behind it, so the levels do not add up.</source>
        <translation>一条向量内存指令的平均实测周期数。下面每一级只是到达该级的请求的平均值，且包含其后各级，因此各级不能相加。</translation>
    </message>
    <message>
        <source>The modifiers of some instructions differ from those that the report counted, and may be misread.</source>
        <translation>部分指令的修饰符与报告统计的不同，可能被误读。</translation>
    </message>
    <message>
        <source>The next instruction has not been fetched yet.</source>
        <translation>下一条指令尚未取到。</translation>
    </message>
    <message>
        <source>The pipeline has {loop.stages} stages.</source>
        <translation>流水线有 {loop.stages} 级。</translation>
    </message>
    <message>
        <source>The samples are those of all dispatches of this kernel together.</source>
        <translation>这些采样是此内核所有分派的总和。</translation>
    </message>
    <message>
        <source>The share of cycles in which the vector ALUs started an instruction.</source>
        <translation>向量 ALU 启动指令的周期占比。</translation>
    </message>
    <message>
        <source>The share of requests that the GL1 cache served.</source>
        <translation>由 GL1 缓存满足的请求占比。</translation>
    </message>
    <message>
        <source>The share of requests that the L2 cache served.</source>
        <translation>由 L2 缓存满足的请求占比。</translation>
    </message>
    <message>
        <source>The share of wave slots that were in use, on average.</source>
        <translation>平均被占用的 wave 槽位占比。</translation>
    </message>
    <message>
        <source>The slow warps spend most on {0}</source>
        <translation>较慢的线程束在 {0} 耗时最多</translation>
    </message>
    <message>
        <source>The slow waves spend most on {0}</source>
        <translation>慢的 wave 大部分时间花在 {0}</translation>
    </message>
    <message>
        <source>The sum rounds differently.</source>
        <translation>求和的舍入会有所不同。</translation>
    </message>
    <message>
        <source>The tiles are small</source>
        <translation>分块太小</translation>
    </message>
    <message>
        <source>The time from the start of the dispatch to its end.</source>
        <translation>从分派开始到结束的时间。</translation>
    </message>
    <message>
        <source>The time of an empty kernel, which no change can remove (ns)</source>
        <translation>空内核的时间，任何改动都无法消除 (ns)</translation>
    </message>
    <message>
        <source>The utilization that a good kernel reaches on its busiest unit (%)</source>
        <translation>优秀的内核在其最繁忙单元上能达到的利用率 (%)</translation>
    </message>
    <message>
        <source>The values in flight take registers, which can lower occupancy.</source>
        <translation>在途的值会占用寄存器，可能降低占用率。</translation>
    </message>
    <message>
        <source>The wave has put itself to sleep, mostly while it polls a flag.</source>
        <translation>wave 自行休眠，多见于轮询标志时。</translation>
    </message>
    <message>
        <source>The wave needs the result of a load, or must see its stores done. Below are the accesses that it waits for.</source>
        <translation>wave 需要加载的结果，或必须等待其存储完成。下面是它所等待的访问。</translation>
    </message>
    <message>
        <source>The wave waits for the other waves of its workgroup.</source>
        <translation>wave 在等待同一工作组的其他 wave。</translation>
    </message>
    <message>
        <source>The width of the range around a gain of 50% (points)</source>
        <translation>收益为 50% 时区间的宽度（百分点）</translation>
    </message>
    <message>
        <source>There are only {kernel.samples} samples, so the shares of reasons and lines are uncertain.</source>
        <translation>只有 {kernel.samples} 个采样，因此各原因和各行的占比不可靠。</translation>
    </message>
    <message>
        <source>These are the {0} hottest.</source>
        <translation>以下是最热的 {0} 条。</translation>
    </message>
    <message>
        <source>These samples name no kernel, so all are shown together. Profile with --kernel-trace too, and keep its file beside them.</source>
        <translation>这些采样没有内核名称，因此合并显示。请同时使用 --kernel-trace 进行分析，并把其文件放在旁边。</translation>
    </message>
    <message>
        <source>This comes from the code alone: the report did not measure it.</source>
        <translation>这仅由代码得出：报告没有测量它。</translation>
    </message>
    <message>
        <source>This input holds no machine code. An .ncu-rep report does, as do a .cubin file and a source page that was exported with its instructions.</source>
        <translation>此输入不含机器码。.ncu-rep 报告、.cubin 文件以及带指令导出的源代码页包含机器码。</translation>
    </message>
    <message>
        <source>This is a range, not a kernel: its figures cover all the kernels in it, and the gaps between them.</source>
        <translation>这是一个区间而不是内核：其数据涵盖其中的所有内核及它们之间的间隙。</translation>
    </message>
    <message>
        <source>This is a summary: each launch shown is the average over all launches of its kernel, and counts as often as the kernel ran.</source>
        <translation>这是汇总：显示的每次启动是该内核所有启动的平均值，并按内核的运行次数计数。</translation>
    </message>
    <message>
        <source>This version of the profiler wrote half of each kernel&apos;s register count on {0}. The counts were doubled.</source>
        <translation>此版本的分析器在 {0} 上只写出了每个内核寄存器数的一半。这些数值已加倍。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>To DRAM</source>
        <translation>写往 DRAM</translation>
    </message>
    <message>
        <source>Transposes a small matrix across the warp.</source>
        <translation>在线程束内转置小矩阵。</translation>
    </message>
    <message>
        <source>Triton lays out shared memory itself. Try other block shapes, and avoid tl.trans and reshapes in the loop.</source>
        <translation>Triton 自行安排共享内存布局。请尝试其他块形状，并避免在循环中使用 tl.trans 和变形。</translation>
    </message>
    <message>
        <source>Try a smaller block, fewer stages, or another number of warps, so that more programs fit an SM.</source>
        <translation>请尝试更小的块、更少的级数或不同的线程束数量，使一个 SM 能容纳更多程序。</translation>
    </message>
    <message>
        <source>Try fewer warps for each program, so that a reduction crosses fewer of them.</source>
        <translation>请尝试减少每个程序的线程束，使归约跨越的线程束更少。</translation>
    </message>
    <message>
        <source>Try larger blocks, and more stages and warps; triton.autotune can search them.</source>
        <translation>请尝试更大的块、更多的级数和线程束；triton.autotune 可以搜索它们。</translation>
    </message>
    <message>
        <source>Use float where the precision allows. {fp64_tensor_advice}</source>
        <translation>精度允许时请使用 float。{fp64_tensor_advice}</translation>
    </message>
    <message>
        <source>Use smaller blocks, so that other blocks can run while one waits.</source>
        <translation>请使用更小的块，使一个块等待时其他块可以运行。</translation>
    </message>
    <message>
        <source>Values are converted to double and back. Look for literals such as 0.5, and calls such as pow(), that turn a float expression into double.</source>
        <translation>数值被转换为 double 再转回。请查找 0.5 这样的字面量和 pow() 这样的调用，它们会把 float 表达式变成 double。</translation>
    </message>
    <message>
        <source>Waiting or work that a change only shortens</source>
        <translation>改动只能缩短的等待或工作</translation>
    </message>
    <message>
        <source>Waiting that moves behind other work</source>
        <translation>可被其他工作掩盖的等待</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waits for copies</source>
        <translation>等待复制</translation>
    </message>
    <message>
        <source>Waits for copies take {time.copy_waits} of the time. {stage_count} Add a stage, and start each copy as soon as its buffer is free.</source>
        <translation>等待复制占 {time.copy_waits} 的时间。{stage_count} 请增加一级，并在缓冲区空出后立即开始复制。</translation>
    </message>
    <message>
        <source>Waits for matrix products that were started earlier (wgmma).</source>
        <translation>等待先前启动的矩阵乘法（wgmma）。</translation>
    </message>
    <message>
        <source>Waits for the errors of earlier accesses.</source>
        <translation>等待先前访问的错误。</translation>
    </message>
    <message>
        <source>Waits for the kernel that this one depends on.</source>
        <translation>等待此内核所依赖的内核。</translation>
    </message>
    <message>
        <source>Waits for the other blocks of the cluster.</source>
        <translation>等待集群中的其他线程块。</translation>
    </message>
    <message>
        <source>Waits for the other threads of the warp.</source>
        <translation>等待线程束中的其他线程。</translation>
    </message>
    <message>
        <source>Waits for the other warps of the block (__syncthreads).</source>
        <translation>等待线程块中的其他线程束（__syncthreads）。</translation>
    </message>
    <message>
        <source>Waits for the other waves of the workgroup (__syncthreads).</source>
        <translation>等待工作组中的其他 wave（__syncthreads）。</translation>
    </message>
    <message>
        <source>Waits on an mbarrier, for another warp or for a bulk copy.</source>
        <translation>在 mbarrier 上等待另一线程束或批量复制。</translation>
    </message>
    <message>
        <source>Waits right after their load</source>
        <translation>加载后立即等待</translation>
    </message>
    <message>
        <source>Waits until at most so many operations are outstanding.</source>
        <translation>等待未完成的操作不超过给定数量。</translation>
    </message>
    <message>
        <source>Waits until earlier writes are visible to others (__threadfence).</source>
        <translation>等待先前的写入对其他线程可见（__threadfence）。</translation>
    </message>
    <message>
        <source>Warps issue shared memory instructions faster than the hardware can take them. {hot_loop_shared}</source>
        <translation>线程束发射共享内存指令的速度超过了硬件的处理能力。{hot_loop_shared}</translation>
    </message>
    <message>
        <source>Warps waited for this code, for this reason. Where a wait has several causes, its samples are shared among them by estimate.</source>
        <translation>线程束因该原因等待此代码。若一次等待有多个原因，其样本按估计分摊。</translation>
    </message>
    <message>
        <source>Waves over time need a thread trace.</source>
        <translation>wave 随时间的变化需要线程跟踪。</translation>
    </message>
    <message>
        <source>With matrix instructions and one workgroup for each CU, this looks like a persistent kernel, which keeps few waves resident on purpose.</source>
        <translation>有矩阵指令且每个 CU 一个工作组，这看起来是持久内核，它有意只驻留少量波。</translation>
    </message>
    <message>
        <source>With {block_size}, only one block fits. While it starts, ends or waits at a barrier, nothing else runs on its SM.</source>
        <translation>块有 {block_size} 时只能容纳一个。它启动、结束或在屏障处等待时，其 SM 上没有别的工作运行。</translation>
    </message>
    <message>
        <source>Work on a busy unit, of which most can be avoided</source>
        <translation>繁忙单元上大部分可以避免的工作</translation>
    </message>
    <message>
        <source>Work that has no use, and goes away entirely</source>
        <translation>没有用处、可以完全消除的工作</translation>
    </message>
    <message>
        <source>Writes to a surface.</source>
        <translation>写入表面。</translation>
    </message>
    <message>
        <source>a mean over hits too, so a level that few accesses reach can take longer</source>
        <translation>平均值包含命中，因此少数访问才到达的层级可能耗时更长</translation>
    </message>
    <message>
        <source>a thread trace needs the columns {0}</source>
        <translation>线程跟踪需要以下列：{0}</translation>
    </message>
    <message>
        <source>a value exceeds the limit of {0} MiB</source>
        <translation>某个值超过了 {0} MiB 的上限</translation>
    </message>
    <message>
        <source>about {0}% less time</source>
        <translation>约节省 {0}% 时间</translation>
    </message>
    <message>
        <source>argument {0}</source>
        <translation>参数 {0}</translation>
    </message>
    <message>
        <source>broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>cannot hold a temporary copy of {0}: {1}. Set TMPDIR to a folder with room</source>
        <translation>无法存放 {0} 的临时副本：{1}。请把 TMPDIR 设为有空间的文件夹</translation>
    </message>
    <message>
        <source>contiguous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>exceeds the limit of {0} records</source>
        <translation>超过了 {0} 条记录的上限</translation>
    </message>
    <message>
        <source>from the code alone</source>
        <translation>仅由代码得出</translation>
    </message>
    <message>
        <source>global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>holds no dispatch. Profile with rocprofv3 --kernel-trace, or with --pmc and the counters</source>
        <translation>不包含任何分派。请使用 rocprofv3 --kernel-trace，或使用 --pmc 加计数器进行分析</translation>
    </message>
    <message>
        <source>holds no sample. Choose a shorter --pc-sampling-interval, or run the kernel for longer</source>
        <translation>不包含任何采样。请选择更短的 --pc-sampling-interval，或让内核运行更久</translation>
    </message>
    <message>
        <source>holds several processes. Open the file of each process in its place</source>
        <translation>包含多个进程。请改为打开各进程自己的文件</translation>
    </message>
    <message>
        <source>indirect</source>
        <translation>间接</translation>
    </message>
    <message>
        <source>is read-only, and is left as it is</source>
        <translation>是只读的，保持不变</translation>
    </message>
    <message>
        <source>its views exceed the limit of {0} steps for each byte of the database</source>
        <translation>其视图超过了数据库每字节 {0} 步的上限</translation>
    </message>
    <message>
        <source>lies more than {0} folders deep</source>
        <translation>所在的文件夹深度超过 {0} 层</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>misaligned</source>
        <translation>未对齐</translation>
    </message>
    <message>
        <source>mixes stochastic and host-trap samples, which do not add up</source>
        <translation>混有随机采样和 host-trap 采样，二者不能相加</translation>
    </message>
    <message>
        <source>of reads</source>
        <translation>占读取</translation>
    </message>
    <message>
        <source>of this reason&apos;s cycles</source>
        <translation>占此原因的周期</translation>
    </message>
    <message>
        <source>of time</source>
        <translation>占时间</translation>
    </message>
    <message>
        <source>out of memory. Open fewer reports at once, or select fewer launches.</source>
        <translation>内存不足。请减少同时打开的报告，或选择更少的启动。</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>strided</source>
        <translation>跨步</translation>
    </message>
    <message>
        <source>the JSON is cut short</source>
        <translation>JSON 不完整</translation>
    </message>
    <message>
        <source>the cubin holds no kernel</source>
        <translation>该 cubin 不含内核</translation>
    </message>
    <message>
        <source>the cubin is cut short or damaged: its sections cannot be read</source>
        <translation>该 cubin 被截断或已损坏：无法读取其节</translation>
    </message>
    <message>
        <source>the cubin is larger than {0} MiB</source>
        <translation>该 cubin 大于 {0} MiB</translation>
    </message>
    <message>
        <source>the database is damaged or cut short: {0}</source>
        <translation>数据库已损坏或不完整：{0}</translation>
    </message>
    <message>
        <source>the database is locked, or its last write was not finished. Wait until the program that writes it has ended</source>
        <translation>数据库被锁定，或其最后一次写入未完成。请等待写入它的程序结束</translation>
    </message>
    <message>
        <source>the id &apos;{0}&apos; is needed, but no file defines it</source>
        <translation>需要 ID &apos;{0}&apos;，但没有文件定义它</translation>
    </message>
    <message>
        <source>the thread trace lists no instruction</source>
        <translation>线程跟踪未列出任何指令</translation>
    </message>
    <message>
        <source>this is an analysis database of rocprof-compute. Open the workload folder that it was made from</source>
        <translation>这是 rocprof-compute 的分析数据库。请打开生成它的工作负载文件夹</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>这不是有效的 JSON</translation>
    </message>
    <message>
        <source>this is the database of the first rocprof. Open the CSV file that it wrote beside it, such as results.csv</source>
        <translation>这是初代 rocprof 的数据库。请打开它写在旁边的 CSV 文件，例如 results.csv</translation>
    </message>
    <message>
        <source>this rocpd database is from another tool than rocprofv3. Profile with rocprofv3 --kernel-trace -- ./app</source>
        <translation>此 rocpd 数据库并非来自 rocprofv3。请使用 rocprofv3 --kernel-trace -- ./app 进行分析</translation>
    </message>
    <message>
        <source>under 1% less time</source>
        <translation>节省不到 1% 的时间</translation>
    </message>
    <message>
        <source>waits for asynchronous copies</source>
        <translation>等待异步复制</translation>
    </message>
    <message>
        <source>waits for wgmma</source>
        <translation>等待 wgmma</translation>
    </message>
    <message>
        <source>waits on an mbarrier</source>
        <translation>在 mbarrier 上等待</translation>
    </message>
    <message>
        <source>{0} (partial)</source>
        <translation>{0}（部分）</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 及另外 {1} 条</translation>
    </message>
    <message>
        <source>{0} at {1}</source>
        <translation>{0}（位于 {1}）</translation>
    </message>
    <message>
        <source>{0} cannot be read: {1}</source>
        <translation>无法读取 {0}：{1}</translation>
    </message>
    <message>
        <source>{0} causes {1} of this.</source>
        <translation>{0} 造成了其中的 {1}。</translation>
    </message>
    <message>
        <source>{0} goes on after its packed data, at {1}. That part was not read.</source>
        <translation>{0} 在压缩数据之后的 {1} 处还有内容。该部分未被读取。</translation>
    </message>
    <message>
        <source>{0} in loop {1}</source>
        <translation>循环 {1} 中的 {0}</translation>
    </message>
    <message>
        <source>{0} is not shown: it exceeds the limit of {1} MiB for a source file.</source>
        <translation>未显示 {0}：它超过了源文件 {1} MiB 的上限。</translation>
    </message>
    <message>
        <source>{0} is not shown: it exceeds the limit of {1} lines for a source file.</source>
        <translation>未显示 {0}：它超过了源文件 {1} 行的上限。</translation>
    </message>
    <message>
        <source>{0} lose little time to uneven work. The balance of the compute units was not measured</source>
        <translation>{0}因工作不均损失的时间很少。计算单元的均衡情况未测量</translation>
    </message>
    <message>
        <source>{0} of the time is at stake: {1}.</source>
        <translation>涉及 {0} 的时间：{1}。</translation>
    </message>
    <message>
        <source>{0} sectors</source>
        <translation>{0} 个扇区</translation>
    </message>
    <message>
        <source>{0} wavefronts</source>
        <translation>{0} 个 wavefront</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}。</translation>
    </message>
    <message>
        <source>{0}: uneven work leaves them idle for {1} of the time</source>
        <translation>{0}：工作不均使它们有 {1} 的时间空闲</translation>
    </message>
    <message>
        <source>{0}–{1}% less time</source>
        <translation>节省 {0}–{1}% 时间</translation>
    </message>
    <message>
        <source>{spill_fact} {spills_in_loop}</source>
        <translation>{spill_fact} {spills_in_loop}</translation>
    </message>
    <message>
        <source>If the divisor is a constant or the same for all threads, pass its reciprocal as an argument and multiply by that.</source>
        <translation>如果除数是常量或对所有线程都相同，请把它的倒数作为参数传入并相乘。</translation>
    </message>
    <message>
        <source>The library fell back to narrow accesses. Pass contiguous arrays of one type, whose addresses and rows are multiples of 16 bytes.</source>
        <translation>库退回到了窄访问。请传入同一类型的连续数组，其地址和行长均为 16 字节的倍数。</translation>
    </message>
    <message>
        <source>The loop has few loads in flight</source>
        <translation>循环的在途加载太少</translation>
    </message>
    <message>
        <source>{0} of the time is at stake.</source>
        <translation>涉及 {0} 的时间。</translation>
    </message>
    <message>
        <source>Balanced: {0}</source>
        <translation>均衡：{0}</translation>
    </message>
    <message>
        <source>Code outside the report</source>
        <translation>报告之外的代码</translation>
    </message>
    <message>
        <source>Compute bound: {0}</source>
        <translation>计算受限：{0}</translation>
    </message>
    <message>
        <source>Counters from different profiler passes disagree by a factor of {pass_factor}. The kernel does not behave the same on each replay.</source>
        <translation>分析器不同轮次的计数器相差 {pass_factor} 倍。内核在每次重放时的行为并不相同。</translation>
    </message>
    <message>
        <source>Each wait counts for the line that was waited for, or for its own if no cause was found.</source>
        <translation>每次等待都计入被等待的那一行；若未找到原因，则计入其所在行。</translation>
    </message>
    <message>
        <source>Give it with --block.</source>
        <translation>请用 --block 指定。</translation>
    </message>
    <message>
        <source>Hottest lines, by the samples that they cause</source>
        <translation>最热的行（按其引起的采样数）</translation>
    </message>
    <message>
        <source>Latency bound: {0}</source>
        <translation>延迟受限：{0}</translation>
    </message>
    <message>
        <source>Launch {0} of {1}</source>
        <translation>{1} 的第 {0} 次启动</translation>
    </message>
    <message>
        <source>Memory bound: {0}</source>
        <translation>内存受限：{0}</translation>
    </message>
    <message>
        <source>No cause was found for {0} of the samples. They count as waits, but not as caused.</source>
        <translation>有 {0} 的采样未找到原因。它们计入等待，但不计入“引起”。</translation>
    </message>
    <message>
        <source>Not limited by {0}, at {1} of peak</source>
        <translation>不受限于{0}，其为峰值的 {1}</translation>
    </message>
    <message>
        <source>Overall utilization</source>
        <translation>总体利用率</translation>
    </message>
    <message>
        <source>PC samples need the column {0}</source>
        <translation>PC 采样需要 {0} 列</translation>
    </message>
    <message>
        <source>Stalls are a symptom here, not the problem: the overall utilization is {busiest_unit}.</source>
        <translation>停顿在这里是症状而不是问题：总体利用率为 {busiest_unit}。</translation>
    </message>
    <message>
        <source>The binary is damaged, or lacks the machine code of this kernel.</source>
        <translation>二进制文件已损坏，或缺少此内核的机器码。</translation>
    </message>
    <message>
        <source>The kernel ran code that is not in the report, such as that of printf. It has samples, but no instructions or counts.</source>
        <translation>内核运行了报告中没有的代码，例如 printf 的代码。这些代码有采样，但没有指令和计数。</translation>
    </message>
    <message>
        <source>The machine code is damaged or of an unknown architecture, so Stallscope shows offsets only.</source>
        <translation>机器码已损坏或属于未知架构，因此 Stallscope 只显示偏移。</translation>
    </message>
    <message>
        <source>The machine code is damaged: it ends in the middle of an instruction.</source>
        <translation>机器码已损坏：它在一条指令的中间结束。</translation>
    </message>
    <message>
        <source>The other units were not collected. One of them may be the limit, or else latency is.</source>
        <translation>其他单元未采集。瓶颈可能是其中之一，否则就是延迟。</translation>
    </message>
    <message>
        <source>The verdict follows the profiler&apos;s overall figure, which leaves out a part of this unit. The unit may still be the limit.</source>
        <translation>结论依据分析器的总体数值，该数值未计入此单元的一部分。此单元仍可能是瓶颈。</translation>
    </message>
    <message>
        <source>This launch has no machine code. Record a thread trace with rocprofv3 --att, and open it together with this input.</source>
        <translation>此次启动没有机器码。请用 rocprofv3 --att 记录线程跟踪，并与此输入一起打开。</translation>
    </message>
    <message>
        <source>Undecided: {0}</source>
        <translation>未定：{0}</translation>
    </message>
    <message>
        <source>Unnamed function</source>
        <translation>未命名函数</translation>
    </message>
    <message>
        <source>a value is larger than the database itself, or than {0} MiB</source>
        <translation>某个值大于数据库本身或大于 {0} MiB</translation>
    </message>
    <message>
        <source>a view is recursive or makes up data, which no profiler&apos;s view does</source>
        <translation>某个视图是递归的或会凭空生成数据，分析器的视图不会如此</translation>
    </message>
    <message>
        <source>its views give names of more than {0} times the size of the database</source>
        <translation>其视图给出的名称超过数据库大小的 {0} 倍</translation>
    </message>
    <message>
        <source>of samples</source>
        <translation>占采样</translation>
    </message>
    <message>
        <source>of traced time</source>
        <translation>占跟踪时间</translation>
    </message>
    <message>
        <source>predicted {0}</source>
        <translation>预测：{0}</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{1} 中的 {0}</translation>
    </message>
    <message>
        <source>{0} of peak overall, with {1} at {2}</source>
        <translation>总体为峰值的 {0}，{1}为 {2}</translation>
    </message>
    <message>
        <source>{0}: the {1} that were traced lose little time to uneven work</source>
        <translation>{0}：被跟踪的 {1} 个因负载不均损失的时间很少</translation>
    </message>
    <message>
        <source>{0}: {1} lose little time to uneven work. The other {2} were not measured</source>
        <translation>{0}：{1} 个因负载不均损失的时间很少。其余 {2} 个未测量</translation>
    </message>
    <message>
        <source>A finding about a run must account for this share of its time (%)</source>
        <translation>关于运行的发现至少须占其时间的这一比例 (%)</translation>
    </message>
    <message>
        <source>A profile may not stand for a run if their durations or grids differ by this factor</source>
        <translation>若时长或网格相差达到此倍数，剖析结果可能不能代表该次运行</translation>
    </message>
    <message>
        <source>Activity over time</source>
        <translation>随时间变化的活动</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP per byte)</source>
        <translation>算术强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>Bytes at {0}</source>
        <translation>{0} 处的字节</translation>
    </message>
    <message>
        <source>CUDA graphs were traced as a whole: they count as busy time, but their kernels are not listed. Trace with --cuda-graph-trace=node.</source>
        <translation>CUDA 图是整体跟踪的：它们计入忙碌时间，但其中的内核未列出。请用 --cuda-graph-trace=node 跟踪。</translation>
    </message>
    <message>
        <source>Changed lines of {0}</source>
        <translation>{0} 中改动的行</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Copies and fills</source>
        <translation>复制与填充</translation>
    </message>
    <message>
        <source>Copies keep the kernels waiting</source>
        <translation>复制让内核等待</translation>
    </message>
    <message>
        <source>Copies: {0}</source>
        <translation>复制：{0}</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Executions were not collected, so each instruction counts once.</source>
        <translation>未采集执行次数，因此每条指令计一次。</translation>
    </message>
    <message>
        <source>FLOP per byte at {0}</source>
        <translation>{0} 处的 FLOP/字节</translation>
    </message>
    <message>
        <source>Fills: {0}</source>
        <translation>填充：{0}</translation>
    </message>
    <message>
        <source>Findings of the profiles, weighted by the run</source>
        <translation>各剖析结果的发现，按该次运行加权</translation>
    </message>
    <message>
        <source>From step {0} to step {1}</source>
        <translation>从第 {0} 步到第 {1} 步</translation>
    </message>
    <message>
        <source>Idle: {0}</source>
        <translation>空闲：{0}</translation>
    </message>
    <message>
        <source>In a run, a kernel shorter than this may finish before the host has launched the next (ns)</source>
        <translation>在一次运行中，短于此时长的内核可能在主机启动下一个之前就已结束 (ns)</translation>
    </message>
    <message>
        <source>In a run, a longer idle gap is the host&apos;s own work, not the cost of a launch (ns)</source>
        <translation>在一次运行中，更长的空闲间隙属于主机自身的工作，而非启动开销 (ns)</translation>
    </message>
    <message>
        <source>Instructions and loads are for each iteration, without inner loops.</source>
        <translation>指令数和加载数按每次迭代计，不含内层循环。</translation>
    </message>
    <message>
        <source>Its machine code was not collected.</source>
        <translation>未采集其机器码。</translation>
    </message>
    <message>
        <source>Keep data on the GPU between kernels, and merge small copies. Overlap the rest with kernels: pin the host&apos;s memory, and copy in a stream of its own.</source>
        <translation>让数据在内核之间留在 GPU 上，并合并小的复制。其余的与内核重叠：锁定主机内存，并在单独的流中复制。</translation>
    </message>
    <message>
        <source>Kernel time by operator</source>
        <translation>按算子的内核时间</translation>
    </message>
    <message>
        <source>Kernel time by range</source>
        <translation>按范围的内核时间</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Kernels take {0}. Idle time was not collected</source>
        <translation>内核耗时 {0}。未采集空闲时间</translation>
    </message>
    <message>
        <source>Kernels: {0} in {1}</source>
        <translation>内核：{0} 个，共 {1}</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Made by Stallscope {0} on {1}.</source>
        <translation>由 Stallscope {0} 生成于 {1}。</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>内存流量</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No kernel ran on this GPU.</source>
        <translation>此 GPU 上没有运行内核。</translation>
    </message>
    <message>
        <source>Of the run</source>
        <translation>占整次运行</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>其他原因</translation>
    </message>
    <message>
        <source>Outside loops</source>
        <translation>循环之外</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Raw metrics</source>
        <translation>原始指标</translation>
    </message>
    <message>
        <source>Records without a usable start and end were left out: {0}.</source>
        <translation>已略去没有可用起止时间的记录：{0} 条。</translation>
    </message>
    <message>
        <source>Replay the step as a graph with torch.compile(mode=&quot;reduce-overhead&quot;), which also fuses small operators, or use larger batches.</source>
        <translation>用 torch.compile(mode=&quot;reduce-overhead&quot;) 把该步骤作为图重放（它还会融合小算子），或使用更大的批量。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step {0}</source>
        <translation>第 {0} 步</translation>
    </message>
    <message>
        <source>Step {0}: {1}</source>
        <translation>第 {0} 步：{1}</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The GPU is busy for {0} of the run: {1} of {2}</source>
        <translation>GPU 在本次运行中忙碌 {0}：{2} 中的 {1}</translation>
    </message>
    <message>
        <source>The GPU is idle while the host does other work</source>
        <translation>主机做其他工作时 GPU 空闲</translation>
    </message>
    <message>
        <source>The path across the roofline</source>
        <translation>在 Roofline 上的路径</translation>
    </message>
    <message>
        <source>The profiled launch of {0} has {1} blocks, but a typical one of the run {2}.</source>
        <translation>{0} 被剖析的那次启动有 {1} 个线程块，而运行中典型的一次有 {2} 个。</translation>
    </message>
    <message>
        <source>The profiled launch of {0} took {1}, but a typical one of the run {2}. The input, build or clock may differ.</source>
        <translation>{0} 被剖析的那次启动耗时 {1}，而运行中典型的一次为 {2}。输入、构建或时钟可能不同。</translation>
    </message>
    <message>
        <source>The report does not say when the kernel began, so the time counts from the first sample.</source>
        <translation>报告未说明内核何时开始，因此时间从第一个采样算起。</translation>
    </message>
    <message>
        <source>The roofs are those of step {0}.</source>
        <translation>上限线取自第 {0} 步。</translation>
    </message>
    <message>
        <source>The run in {0}, GPU {1}</source>
        <translation>{0} 中的运行，GPU {1}</translation>
    </message>
    <message>
        <source>The samples cover {0} of the kernel&apos;s {1}. They come from a pass of their own, which was shorter or filled its buffer; --pm-sampling-buffer-size makes room for more.</source>
        <translation>采样覆盖了内核 {1} 中的 {0}。它们来自单独的一遍，那一遍更短或缓冲区已满；--pm-sampling-buffer-size 可容纳更多采样。</translation>
    </message>
    <message>
        <source>The source folder {1} lacks {0}, or has several of that name.</source>
        <translation>源码文件夹 {1} 中没有 {0}，或有多个同名文件。</translation>
    </message>
    <message>
        <source>The source folders lack {0}, or have several of that name.</source>
        <translation>各源码文件夹中没有 {0}，或有多个同名文件。</translation>
    </message>
    <message>
        <source>The source is the same in both steps.</source>
        <translation>两步的源码相同。</translation>
    </message>
    <message>
        <source>These are {0} of {1}.</source>
        <translation>这是 {1} 个中的 {0} 个。</translation>
    </message>
    <message>
        <source>This page has the {0} longest of {1} kernels.</source>
        <translation>本页包含 {1} 个内核中耗时最长的 {0} 个。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time by kernel, split by what it waits for</source>
        <translation>各内核耗时，按等待原因划分</translation>
    </message>
    <message>
        <source>To profile kernel {0}:</source>
        <translation>剖析内核 {0} 的命令：</translation>
    </message>
    <message>
        <source>To see the lines that changed, profile both steps with --import-source yes.</source>
        <translation>要查看改动的行，请用 --import-source yes 剖析这两步。</translation>
    </message>
    <message>
        <source>Tracing slows the host too, so time the program without it first.</source>
        <translation>跟踪本身也会拖慢主机，因此请先在不跟踪时为程序计时。</translation>
    </message>
    <message>
        <source>Utilization, in percent of each unit&apos;s peak</source>
        <translation>利用率，占各单元峰值的百分比</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间去向</translation>
    </message>
    <message>
        <source>a spreadsheet has rounded its timestamps. Use the profiler&apos;s own file</source>
        <translation>电子表格已对其时间戳取整。请使用剖析器的原始文件</translation>
    </message>
    <message>
        <source>block {0}</source>
        <translation>线程块 {0}</translation>
    </message>
    <message>
        <source>grid {0}</source>
        <translation>网格 {0}</translation>
    </message>
    <message>
        <source>new: {0}</source>
        <translation>新增：{0}</translation>
    </message>
    <message>
        <source>no finding</source>
        <translation>无发现</translation>
    </message>
    <message>
        <source>special functions</source>
        <translation>特殊函数</translation>
    </message>
    <message>
        <source>this is Nsight Systems&apos; own format. Export it, and open the .sqlite file that this writes: nsys export --type sqlite {0}</source>
        <translation>这是 Nsight Systems 自己的格式。请导出它，并打开生成的 .sqlite 文件：nsys export --type sqlite {0}</translation>
    </message>
    <message>
        <source>this is not a profile that Stallscope reads: it has no Nsight Compute report, CSV header or kernel listing, no rocprof-compute or rocprofv3 counter table, and no trace of a run</source>
        <translation>这不是 Stallscope 能读取的剖析结果：其中没有 Nsight Compute 的报告、CSV 表头或内核列表，没有 rocprof-compute 或 rocprofv3 的计数器表，也没有运行跟踪</translation>
    </message>
    <message>
        <source>this is the trace of a run, from Nsight Systems or PyTorch, and has no counters. Read it with &apos;stallscope-cli run&apos;, or pass it as --run</source>
        <translation>这是来自 Nsight Systems 或 PyTorch 的运行跟踪，不含计数器。请用 &apos;stallscope-cli run&apos; 读取，或作为 --run 传入</translation>
    </message>
    <message>
        <source>this run has no kernels. Either the program launched none, or its GPU was not traced: use nsys profile --trace=cuda,nvtx, rocprofv3 --kernel-trace, or ProfilerActivity.CUDA in PyTorch</source>
        <translation>这次运行没有内核。要么程序没有启动内核，要么未跟踪其 GPU：请使用 nsys profile --trace=cuda,nvtx、rocprofv3 --kernel-trace，或 PyTorch 中的 ProfilerActivity.CUDA</translation>
    </message>
    <message>
        <source>up to {0}% of the run</source>
        <translation>最多占运行的 {0}%</translation>
    </message>
    <message>
        <source>{0} has changed in too many lines to list</source>
        <translation>{0} 改动的行太多，无法列出</translation>
    </message>
    <message>
        <source>{0} registers</source>
        <translation>{0} 个寄存器</translation>
    </message>
    <message>
        <source>{0} shared memory</source>
        <translation>{0} 共享内存</translation>
    </message>
    <message>
        <source>{0} was profiled on another device than that of the run: {1}.</source>
        <translation>剖析 {0} 所用的设备与该次运行的不同：{1}。</translation>
    </message>
    <message>
        <source>{0}% less time</source>
        <translation>时间减少 {0}%</translation>
    </message>
    <message>
        <source>{0}% more time</source>
        <translation>时间增加 {0}%</translation>
    </message>
    <message>
        <source>{0}, {1} launches of {2}</source>
        <translation>{0}，{2} 中的 {1} 次启动</translation>
    </message>
    <message>
        <source>Saves about {0} of all kernel time. The kernel takes {1}.</source>
        <translation>约节省全部内核时间的 {0}。该内核占 {1}。</translation>
    </message>
    <message>
        <source>Saves about {0} of the run, or {1} of its kernel time. The kernel takes {2} of that.</source>
        <translation>约节省整次运行的 {0}，即其内核时间的 {1}。该内核占其中的 {2}。</translation>
    </message>
    <message>
        <source>Activity over time needs the PmSampling section of an .ncu-rep file, with samples from while the kernel ran.</source>
        <translation>随时间变化的活动需要 .ncu-rep 文件的 PmSampling 部分，且其中要有内核运行期间的采样。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Graphs: {0}</source>
        <translation>图：{0}</translation>
    </message>
    <message>
        <source>Most launches are graphs already. Capture more steps in each, or use larger batches.</source>
        <translation>大多数启动已经是图。请在每个图中捕获更多步骤，或使用更大的批量。</translation>
    </message>
    <message>
        <source>Ranges were left out, since they combine in more than {0} ways.</source>
        <translation>范围的组合方式超过 {0} 种，因此已被略去。</translation>
    </message>
    <message>
        <source>Steps without a point: {0}. They use tensor cores, whose operations the report does not count.</source>
        <translation>没有数据点的步骤：{0}。它们使用张量核心，而报告未统计其运算。</translation>
    </message>
    <message>
        <source>These rows hold only {0} of the time of all kernels. The shares are of all; the sums are of these rows.</source>
        <translation>这些行只占全部内核时间的 {0}。占比以全部内核为准；总和仅含这些行。</translation>
    </message>
    <message>
        <source>This kernel comes from the trace of a run, which has only its time. The Overview leads to its profile, or gives the command that collects one.</source>
        <translation>此内核来自一次运行的跟踪，其中只有它的耗时。“概览”可转到它的性能报告，或给出采集命令。</translation>
    </message>
    <message>
        <source>{0} the time</source>
        <translation>耗时为 {0}</translation>
    </message>
    <message>
        <source>{0}: {3}, launch {1} of {2}.</source>
        <translation>{0}：{3}，{2} 的启动 {1}。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; was removed: write &apos;{1}&apos;</source>
        <translation>“{0}”已移除：请改写为“{1}”</translation>
    </message>
    <message>
        <source>* The grid and block of the typical launch; other launches have others.</source>
        <translation>* 典型启动的网格和线程块；其他启动与此不同。</translation>
    </message>
    <message>
        <source>A block has {block_size} and {shared_per_block} of shared memory, so it does little work per tile that it loads.</source>
        <translation>一个线程块有 {block_size} 和 {shared_per_block} 共享内存，因此每加载一个分块所做的工作很少。</translation>
    </message>
    <message>
        <source>A block needs {0} registers before rounding, and does not fit the register file of {1}.</source>
        <translation>一个 block 在取整前需要 {0} 个寄存器，超出了容量为 {1} 的寄存器文件。</translation>
    </message>
    <message>
        <source>A block size of {0} cannot be launched: this GPU allows 1 to {1} threads.</source>
        <translation>无法以 block 大小 {0} 启动：此 GPU 允许 1 到 {1} 个线程。</translation>
    </message>
    <message>
        <source>A block was busy for more cycles than GRBM_GUI_ACTIVE counted in another pass. The utilization of the workgroup manager, shader engines, CUs, data return unit and L2 is not collected, and other figures for each cycle may be too high.</source>
        <translation>某个硬件模块的忙碌周期数超过了 GRBM_GUI_ACTIVE 在另一遍采集中的计数。workgroup manager、shader engine、CU、数据返回单元和 L2 的利用率记为未采集，其他按周期计算的数值可能偏高。</translation>
    </message>
    <message>
        <source>A chart of operations per second against arithmetic intensity (operations per byte). The sloped roofs are bandwidth limits and the flat ones compute limits.</source>
        <translation>每秒运算次数相对于算术强度（每字节运算次数）的图表。倾斜的屋顶线是带宽上限，水平的是计算上限。</translation>
    </message>
    <message>
        <source>A constant or kernel argument missed the immediate constant cache (IMC). Every kernel has some of these misses at its start.</source>
        <translation>常量或核函数参数未命中立即常量缓存（IMC）。每个核函数启动时都有一些这样的未命中。</translation>
    </message>
    <message>
        <source>A cycle in which a warp cannot issue its next instruction. It costs time only if no other warp is eligible.</source>
        <translation>线程束无法发射下一条指令的周期。只有在没有其他就绪线程束时才耗费时间。</translation>
    </message>
    <message>
        <source>A dynamically indexed array is in local memory</source>
        <translation>动态索引的数组位于本地内存</translation>
    </message>
    <message>
        <source>A group of threads that execute each instruction together: 32 on NVIDIA GPUs. AMD calls it a wave, with 64 threads on CDNA, and 32 or 64 on RDNA.</source>
        <translation>一起执行每条指令的一组线程：NVIDIA GPU 上为 32 个。AMD 称之为 wave，CDNA 上为 64 个线程，RDNA 上为 32 或 64 个。</translation>
    </message>
    <message>
        <source>A later loop reads {code.reread.argument_name} again, which is {second_pass} of the bytes that the kernel loads.</source>
        <translation>后面的循环再次读取 {code.reread.argument_name}，占内核加载字节数的 {second_pass}。</translation>
    </message>
    <message>
        <source>A launch of more than 1 GiB cannot be stored.</source>
        <translation>无法存储超过 1 GiB 的启动。</translation>
    </message>
    <message>
        <source>A peak in roofline.csv is implausible for this chip, or below this kernel&apos;s own rate. The roofline shows the architecture&apos;s peak instead.</source>
        <translation>roofline.csv 中的某个峰值对此芯片不合理，或低于此 kernel 自身的速率。Roofline 改为显示该架构的峰值。</translation>
    </message>
    <message>
        <source>A peak that the profiler measured is implausible, so the architecture&apos;s is shown for it. {packed_note}</source>
        <translation>分析器测得的某个峰值不合理，因此改为显示该架构的峰值。{packed_note}</translation>
    </message>
    <message>
        <source>A reduction then needs atomics or a second kernel.</source>
        <translation>此时归约需要原子操作或第二个核函数。</translation>
    </message>
    <message>
        <source>A request is one memory instruction of one warp. The more sectors it accesses, the longer it occupies the queue.</source>
        <translation>一个请求是一个线程束的一条内存指令。访问的扇区越多，占用队列的时间越长。</translation>
    </message>
    <message>
        <source>A result is stored in every iteration. Accumulate it in a register, store it once, and mark the pointers __restrict__.</source>
        <translation>每次迭代都存储一次结果。请在寄存器中累加，只存储一次，并将指针标记为 __restrict__。</translation>
    </message>
    <message>
        <source>A run-time index keeps this array out of registers. Fully unroll the loops over it, with no early exit, or select its elements with if and else.</source>
        <translation>运行时索引使该数组无法放入寄存器。请完全展开遍历它的循环且不提前退出，或用 if 和 else 选择元素。</translation>
    </message>
    <message>
        <source>A scheduler can issue one instruction per cycle. A cycle in which it issues none is a no-issue cycle.</source>
        <translation>调度器每周期可发射一条指令。未发射任何指令的周期称为无发射周期。</translation>
    </message>
    <message>
        <source>A series has at most {0} steps.</source>
        <translation>一个系列最多有 {0} 步。</translation>
    </message>
    <message>
        <source>A stall because a unit&apos;s instruction queue is full, such as MIO Throttle or LG Throttle. More warps increase it; fewer or wider instructions reduce it.</source>
        <translation>因某单元的指令队列已满而产生的停顿，如 MIO Throttle 或 LG Throttle。更多线程束会加剧它；更少或更宽的指令会减轻它。</translation>
    </message>
    <message>
        <source>A thread executes only {instructions_per_thread} instructions. Launch and index overhead dominate, and it has no independent work to hide latency.</source>
        <translation>每个线程只执行 {instructions_per_thread} 条指令。启动和索引开销占主导，且没有可用于隐藏延迟的独立工作。</translation>
    </message>
    <message>
        <source>A thread has {loop.accumulators} accumulators, but loads almost one value for each. Use a 2D register tile, so that each value is reused along a row or a column.</source>
        <translation>每个线程有 {loop.accumulators} 个累加器，但几乎为每个都加载一个值。请使用二维寄存器分块，使每个值沿行或列重用。</translation>
    </message>
    <message>
        <source>A variable that does not fit in registers and is stored in memory instead: local memory on NVIDIA, scratch memory on AMD.</source>
        <translation>寄存器放不下而存放在内存中的变量：NVIDIA 上为本地内存，AMD 上为 scratch 内存。</translation>
    </message>
    <message>
        <source>A vector memory instruction cannot issue, because the Texture Addresser (TA) or vL1D is busy with earlier ones.</source>
        <translation>向量内存指令无法发射，因为 Texture Addresser（TA）或 vL1D 正忙于之前的指令。</translation>
    </message>
    <message>
        <source>A wider access moves more data per queue entry.</source>
        <translation>更宽的访问在每个队列条目中传输更多数据。</translation>
    </message>
    <message>
        <source>A {code.conflicts.bits}-bit access has a {conflict_ways}-way bank conflict.</source>
        <translation>一次 {code.conflicts.bits} 位访问存在 {conflict_ways} 路 bank 冲突。</translation>
    </message>
    <message>
        <source>A {code.conflicts.bits}-bit access has a {conflict_ways}-way bank conflict: {code.conflicts.cost} wavefronts instead of {code.conflicts.ideal}.</source>
        <translation>一次 {code.conflicts.bits} 位访问存在 {conflict_ways} 路 bank 冲突：需要 {code.conflicts.cost} 个 wavefront，而非 {code.conflicts.ideal} 个。</translation>
    </message>
    <message>
        <source>A {code.uncoalesced.bits}-bit access takes {code.uncoalesced.cost} sectors per request instead of {code.uncoalesced.ideal}.</source>
        <translation>一次 {code.uncoalesced.bits} 位访问每个请求需要 {code.uncoalesced.cost} 个扇区，而非 {code.uncoalesced.ideal} 个。</translation>
    </message>
    <message>
        <source>ALU Dependency</source>
        <translation>ALU 依赖</translation>
    </message>
    <message>
        <source>ALU Issue Stall</source>
        <translation>ALU 发射停顿</translation>
    </message>
    <message>
        <source>Above 1, the kernel requests the same data more than once, and the repeats hit the caches.</source>
        <translation>大于 1 时，核函数多次请求相同数据，重复请求命中缓存。</translation>
    </message>
    <message>
        <source>Access patterns need the block size, which a .cubin does not contain.</source>
        <translation>访问模式需要线程块大小，而 .cubin 不包含它。</translation>
    </message>
    <message>
        <source>Accumulate a few steps in FP16, and add those partial sums to an FP32 total.</source>
        <translation>用 FP16 累加几步，再把这些部分和加到 FP32 总和中。</translation>
    </message>
    <message>
        <source>Add {code.conflicts.padding} bytes of padding after every {code.conflicts.row_bytes} bytes of the array. That is the minimum that removes this conflict and keeps the widest access aligned.</source>
        <translation>在数组每 {code.conflicts.row_bytes} 字节之后添加 {code.conflicts.padding} 字节填充。这是既能消除该冲突又能保持最宽访问对齐的最小值。</translation>
    </message>
    <message>
        <source>Address translation (UTCL1) misses</source>
        <translation>地址转换（UTCL1）未命中</translation>
    </message>
    <message>
        <source>Adjacent threads access adjacent elements, but the first address is not 32-byte aligned.</source>
        <translation>相邻线程访问相邻元素，但首地址未按 32 字节对齐。</translation>
    </message>
    <message>
        <source>Adjacent threads access adjacent elements.</source>
        <translation>相邻线程访问相邻元素。</translation>
    </message>
    <message>
        <source>Adjacent threads access the same address.</source>
        <translation>相邻线程访问同一地址。</translation>
    </message>
    <message>
        <source>All indexes are constant, but the kernel is limited to {registers} registers. Relax its launch bounds or register limit, and inline the functions that it calls.</source>
        <translation>所有索引都是常量，但核函数被限制为 {registers} 个寄存器。请放宽 launch bounds 或寄存器上限，并内联它调用的函数。</translation>
    </message>
    <message>
        <source>All threads of a warp load the same address, as they do from a table of weights. If the table is read-only and fits 64 KiB, put it in constant memory, which bypasses L1.</source>
        <translation>一个 warp 的所有线程加载同一地址，例如读取权重表时。如果该表只读且不超过 64 KiB，请将其放入绕过 L1 的 constant memory。</translation>
    </message>
    <message>
        <source>All threads of a warp update one shared memory address, which serializes them. Reduce with shuffles or a ballot, and let one thread issue the atomic.</source>
        <translation>线程束的所有线程更新同一共享内存地址，因而被串行化。请用 shuffle 或 ballot 归约，再由一个线程执行原子操作。</translation>
    </message>
    <message>
        <source>An ALU issues in almost every cycle, so the duration is proportional to the instruction count.</source>
        <translation>某个 ALU 几乎每个周期都在发射，因此耗时与指令数成正比。</translation>
    </message>
    <message>
        <source>An MFMA instruction waits for the Matrix Core to finish the previous one.</source>
        <translation>MFMA 指令等待 Matrix Core 完成上一条指令。</translation>
    </message>
    <message>
        <source>An aligned 32-byte part of a cache line, and the smallest unit that a cache transfers. Reading 4 bytes of it costs as much as reading all 32.</source>
        <translation>缓存行中对齐的 32 字节部分，是缓存传输的最小单位。读取其中 4 字节与读取全部 32 字节开销相同。</translation>
    </message>
    <message>
        <source>An average instruction executes with only {active_threads}. The others are inactive until the warp reconverges.</source>
        <translation>平均每条指令只有 {active_threads} 执行。其余线程在线程束重新汇聚之前处于非活动状态。</translation>
    </message>
    <message>
        <source>An earlier step already makes this change.</source>
        <translation>前面的步骤已包含此修改。</translation>
    </message>
    <message>
        <source>An execution pipeline of an SM for one instruction type, such as FP32 (CUDA cores), FP64 or MMA (Tensor Cores).</source>
        <translation>SM 中执行一类指令的流水线，如 FP32（CUDA Core）、FP64 或 MMA（Tensor Core）。</translation>
    </message>
    <message>
        <source>An export has no scoreboard information, so causes are inferred from register dependencies. The .ncu-rep report has it.</source>
        <translation>导出文件不含 scoreboard 信息，因此原因由寄存器依赖推断。.ncu-rep 报告包含该信息。</translation>
    </message>
    <message>
        <source>An instruction diff needs the complete machine code of both launches, from one vendor.</source>
        <translation>指令差异需要两次启动的完整机器码，且来自同一厂商。</translation>
    </message>
    <message>
        <source>An s_waitcnt follows these loads with no arithmetic in between, so the wave stalls for their full latency.</source>
        <translation>这些加载之后紧跟 s_waitcnt，中间没有运算，因此波前在其整个延迟期间停顿。</translation>
    </message>
    <message>
        <source>Arbiter Not Win</source>
        <translation>Arbiter Not Win（仲裁未选中）</translation>
    </message>
    <message>
        <source>As many blocks as can be resident on the GPU at once. A partial last wave leaves SMs idle: the tail effect.</source>
        <translation>GPU 上可同时驻留的全部线程块。未填满的最后一个波次会使 SM 空闲，即尾部效应。</translation>
    </message>
    <message>
        <source>Atomic contention on a few addresses</source>
        <translation>少数地址上的原子操作争用</translation>
    </message>
    <message>
        <source>Average trip count: {0}.</source>
        <translation>平均迭代次数：{0}。</translation>
    </message>
    <message>
        <source>Avg cycles</source>
        <translation>平均周期</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Bank conflict overhead</source>
        <translation>Bank 冲突开销</translation>
    </message>
    <message>
        <source>Bank conflicts relative to the worst case, in which all threads access the same bank.</source>
        <translation>bank 冲突相对于最坏情况（所有线程访问同一个 bank）的比例。</translation>
    </message>
    <message>
        <source>Bank conflicts split the asynchronous copies to shared memory. Align the buffer to 128 bytes, and let each 8 adjacent threads fill one 128-byte row.</source>
        <translation>Bank 冲突使写入共享内存的异步拷贝被拆分。请将缓冲区按 128 字节对齐，并让每 8 个相邻线程填充一个 128 字节的行。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrier</translation>
    </message>
    <message>
        <source>Barrier Wait (s_barrier)</source>
        <translation>Barrier Wait（s_barrier）</translation>
    </message>
    <message>
        <source>Barrier stalls</source>
        <translation>Barrier 停顿</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Block dispatch</source>
        <translation>Block 分发</translation>
    </message>
    <message>
        <source>Block limit (SM)</source>
        <translation>线程块上限（SM）</translation>
    </message>
    <message>
        <source>Block limit (registers)</source>
        <translation>线程块上限（寄存器）</translation>
    </message>
    <message>
        <source>Block limit (shared memory)</source>
        <translation>线程块上限（共享内存）</translation>
    </message>
    <message>
        <source>Block limit (warps)</source>
        <translation>线程块上限（线程束）</translation>
    </message>
    <message>
        <source>Blocks for each present one</source>
        <translation>每个现有 block 对应的 block 数</translation>
    </message>
    <message>
        <source>Blocks per launch: {run.kernel.blocks}. {run_sm_count} The kernel takes {run.kernel.share_pct} of the kernel time.</source>
        <translation>每次启动的线程块数：{run.kernel.blocks}。{run_sm_count} 该 kernel 占 kernel 时间的 {run.kernel.share_pct}。</translation>
    </message>
    <message>
        <source>Branch Resolving</source>
        <translation>Branch Resolving</translation>
    </message>
    <message>
        <source>Branches cause instruction fetch stalls</source>
        <translation>分支导致取指停顿</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区数</translation>
    </message>
    <message>
        <source>By source line, largest change in caused time first. + added, - removed, ! replaced, ~ other access pattern, × other execution count.</source>
        <translation>按源代码行分组，造成时间变化最大的在前。+ 新增，- 删除，! 替换，~ 访问模式不同，× 执行次数不同。</translation>
    </message>
    <message>
        <source>Bytes Requested</source>
        <translation>请求的字节数</translation>
    </message>
    <message>
        <source>Capture the repeated launches in a graph, fuse adjacent kernels, or give each launch a larger batch.</source>
        <translation>将重复的启动捕获为 graph，融合相邻的 kernel，或让每次启动处理更大的批量。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Changes a value in a surface atomically, without waiting for the result.</source>
        <translation>以原子方式修改 surface 中的值，不等待结果。</translation>
    </message>
    <message>
        <source>Changes a value in the shared memory of another block of the cluster atomically.</source>
        <translation>以原子方式修改集群中另一个线程块的共享内存中的值。</translation>
    </message>
    <message>
        <source>Coalesce the accesses, use fewer and wider ones, and keep reused values in registers or shared memory. Lower occupancy can also relieve the queue.</source>
        <translation>请合并访问，使用更少、更宽的访问，并把重用的值保存在寄存器或共享内存中。降低占用率也可缓解队列压力。</translation>
    </message>
    <message>
        <source>Coalesce the accesses: let adjacent threads access adjacent elements. Use a structure of arrays, or reorder the data through shared memory.</source>
        <translation>合并访问：让相邻线程访问相邻元素。使用数组结构体（SoA），或通过共享内存重排数据。</translation>
    </message>
    <message>
        <source>Coarsen the threads: give each four elements, blockDim.x apart, and issue all their loads before the first use.</source>
        <translation>线程粗化：给每个线程四个间隔为 blockDim.x 的元素，并在首次使用前发出全部加载。</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Communication is not overlapped with computation</source>
        <translation>通信没有与计算重叠</translation>
    </message>
    <message>
        <source>Communication kernels run for {run.communication_ns}, and for {run.exposed_communication_ns} of that no other kernel or copy runs. This includes waiting for other ranks.</source>
        <translation>通信 kernel 运行 {run.communication_ns}，其中 {run.exposed_communication_ns} 没有其他 kernel 或拷贝在运行。这包括等待其他 rank 的时间。</translation>
    </message>
    <message>
        <source>Communication: {0}, exposed: {1}</source>
        <translation>通信：{0}，未重叠：{1}</translation>
    </message>
    <message>
        <source>Constant loads serialize if the threads of a warp read different addresses.</source>
        <translation>如果一个 warp 的线程读取不同地址，constant 加载会被串行化。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Copies between global and shared memory that pass no register.</source>
        <translation>全局内存与共享内存之间不经过寄存器的拷贝。</translation>
    </message>
    <message>
        <source>Copies run for {run.exposed_copy_ns} with no kernel beside them. To the GPU: {run.copy_to_device_ns}. To the host: {run.copy_to_host_ns}. Between GPU buffers: {run.other_copy_ns}. {run_copy_rate}</source>
        <translation>拷贝有 {run.exposed_copy_ns} 没有与 kernel 重叠。到 GPU：{run.copy_to_device_ns}。到主机：{run.copy_to_host_ns}。GPU 缓冲区之间：{run.other_copy_ns}。{run_copy_rate}</translation>
    </message>
    <message>
        <source>Copy asynchronously from pinned host memory, or keep the data on the GPU.</source>
        <translation>从锁页主机内存异步拷贝，或将数据留在 GPU 上。</translation>
    </message>
    <message>
        <source>Counters are stuck at 0 although waves ran, so they are not collected. Profile again while nothing else uses the GPU or its counters.</source>
        <translation>虽然有 wave 运行，计数器却停在 0，因此视为未采集。请在没有其他程序使用 GPU 或其计数器时重新分析。</translation>
    </message>
    <message>
        <source>Counters are stuck at 0 although waves ran, so they are not collected. RDNA counts only in the stable power state: run &quot;sudo amd-smi set --perf-level stable_std&quot;, and profile again.</source>
        <translation>虽然有 wave 运行，计数器却停在 0，因此视为未采集。RDNA 只在稳定电源状态下计数：请运行 &quot;sudo amd-smi set --perf-level stable_std&quot;，然后重新分析。</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>DRAM bandwidth is the bottleneck, and this GPU supports compute data compression.</source>
        <translation>DRAM 带宽是瓶颈，而此 GPU 支持计算数据压缩。</translation>
    </message>
    <message>
        <source>DRAM bandwidth is the bottleneck: move fewer bytes</source>
        <translation>DRAM 带宽是瓶颈：请减少传输的字节数</translation>
    </message>
    <message>
        <source>DRAM is idle in {dram_idle_share} of its cycles, although warps stall on memory.</source>
        <translation>尽管线程束因内存而停顿，DRAM 仍有 {dram_idle_share} 的周期空闲。</translation>
    </message>
    <message>
        <source>DRAM is idle: too few requests in flight</source>
        <translation>DRAM 空闲：在途请求太少</translation>
    </message>
    <message>
        <source>DRAM reads that no SM requested</source>
        <translation>没有 SM 请求的 DRAM 读取</translation>
    </message>
    <message>
        <source>DRAM throughput is {dram_utilization} of peak. Tuning inside the kernel can gain at most the remainder.</source>
        <translation>DRAM 吞吐量为峰值的 {dram_utilization}。核函数内部调优最多只能获得剩余部分。</translation>
    </message>
    <message>
        <source>Dependency Wait</source>
        <translation>Dependency Wait（依赖等待）</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Dispatch Stall</source>
        <translation>Dispatch Stall</translation>
    </message>
    <message>
        <source>Dispatch stall causes</source>
        <translation>Dispatch Stall 的原因</translation>
    </message>
    <message>
        <source>Double-buffer: load the next tile while the current one is multiplied. Use larger tiles for more reuse, and minimize the work between and after the MMA instructions.</source>
        <translation>双缓冲：在当前分块相乘时加载下一个分块。使用更大的分块以增加重用，并尽量减少 MMA 指令之间和之后的工作。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Drain</translation>
    </message>
    <message>
        <source>Drain stalls: exited warps wait for their stores</source>
        <translation>Drain 停顿：已退出的线程束等待其存储完成</translation>
    </message>
    <message>
        <source>Each instruction type has its own pipe, and the busiest pipe is the bottleneck.</source>
        <translation>每类指令都有自己的流水线，最忙的流水线就是瓶颈。</translation>
    </message>
    <message>
        <source>Each instruction type has its own pipe. The busiest pipe is the bottleneck.</source>
        <translation>每类指令有各自的流水线。最忙的流水线是瓶颈。</translation>
    </message>
    <message>
        <source>Each step loads from shared memory, stores to it and waits at a barrier, with fewer active threads each time.</source>
        <translation>每一步都从共享内存加载、向其存储并在屏障处等待，活动线程逐次减少。</translation>
    </message>
    <message>
        <source>Each thread already reuses what it loads. Lay out the tile for 128-bit loads, or load whole MMA fragments.</source>
        <translation>每个线程已在重用所加载的数据。请按 128 位加载来布局分块，或加载完整的 MMA 片段。</translation>
    </message>
    <message>
        <source>Each thread computes its indexes and bounds for a single result. Compute several adjacent results per thread, use 32-bit indexes, and handle the edges separately.</source>
        <translation>每个线程只为一个结果计算索引和边界。请让每个线程计算多个相邻结果，使用 32 位索引，并单独处理边缘。</translation>
    </message>
    <message>
        <source>Each thread processes its own contiguous chunk, so adjacent threads are a whole chunk apart. Interleave the elements so that a warp accesses contiguous memory. If a thread needs its whole chunk, exchange the values through shared memory or shuffles.</source>
        <translation>每个线程处理自己的一段连续数据，因此相邻线程相隔一整段。请交错排列元素，使线程束访问连续内存。如果线程需要整段数据，请通过共享内存或 shuffle 交换。</translation>
    </message>
    <message>
        <source>Each thread runs its hot loop {code.loop.iterations} times. Split those iterations across more blocks; {blocks_per_sm} fit on each of the {sm_count} SMs.</source>
        <translation>每个线程执行热循环 {code.loop.iterations} 次。请把这些迭代分给更多线程块；{sm_count} 个 SM 各可容纳 {blocks_per_sm} 个。</translation>
    </message>
    <message>
        <source>Each thread uses a small part of its stride. Use a structure of arrays, or pack the elements that are used.</source>
        <translation>每个线程只使用其步长中的一小部分。请使用数组结构体（SoA），或把用到的元素紧凑存放。</translation>
    </message>
    <message>
        <source>Each warp loads its MMA fragments directly from global memory. Stage larger tiles in shared memory once per block, and load the fragments from there.</source>
        <translation>每个线程束直接从全局内存加载 MMA 片段。请让每个线程块把更大的分块一次性暂存到共享内存，再从中加载片段。</translation>
    </message>
    <message>
        <source>Elements per access</source>
        <translation>每次访问的元素数</translation>
    </message>
    <message>
        <source>Elements per thread</source>
        <translation>每个线程的元素数</translation>
    </message>
    <message>
        <source>Every load has the L1 latency, plus 2 cycles for each additional cache line that its threads access.</source>
        <translation>每次加载都有 L1 延迟，其线程每多访问一个缓存行再加 2 个周期。</translation>
    </message>
    <message>
        <source>Excess DRAM traffic</source>
        <translation>多余的 DRAM 流量</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未重叠的通信</translation>
    </message>
    <message>
        <source>FP16 accumulation loses precision, and overflows above 65,504.</source>
        <translation>FP16 累加会损失精度，超过 65,504 时溢出。</translation>
    </message>
    <message>
        <source>FP16 and BF16 hold about three decimal digits or fewer. Check the results.</source>
        <translation>FP16 和 BF16 最多只有约三位十进制有效数字。请检查结果。</translation>
    </message>
    <message>
        <source>FP32 (packed)</source>
        <translation>FP32（packed）</translation>
    </message>
    <message>
        <source>FP32 (unpacked)</source>
        <translation>FP32（非 packed）</translation>
    </message>
    <message>
        <source>FP32 accumulation halves Tensor Core throughput</source>
        <translation>FP32 累加使 Tensor Core 吞吐量减半</translation>
    </message>
    <message>
        <source>Fewer active warps than this do not hide latency</source>
        <translation>活动线程束少于此数时无法隐藏延迟</translation>
    </message>
    <message>
        <source>Fills a range of shared memory with zeros (st.bulk).</source>
        <translation>将一段共享内存清零（st.bulk）。</translation>
    </message>
    <message>
        <source>Find the event that the stream waits for, and record it earlier or remove the dependency. If there is none, the GPU ran work that the trace lacks, such as that of another process.</source>
        <translation>找出该 stream 等待的 event，提前记录它或消除依赖。如果没有，则 GPU 执行了 trace 中没有的工作，例如另一个进程的工作。</translation>
    </message>
    <message>
        <source>Finding, and the time that it costs</source>
        <translation>发现及其耗时</translation>
    </message>
    <message>
        <source>Findings on coalescing and bank conflicts need the block size, which a .cubin does not contain. Enter it in the Code tab.</source>
        <translation>关于合并访问和 bank 冲突的发现需要线程块大小，而 .cubin 不包含它。请在“代码”标签页中输入。</translation>
    </message>
    <message>
        <source>For matrix multiplication, this GPU&apos;s FP64 Tensor Cores are faster.</source>
        <translation>对于矩阵乘法，此 GPU 的 FP64 Tensor Core 更快。</translation>
    </message>
    <message>
        <source>Fraction of the registers</source>
        <translation>寄存器比例</translation>
    </message>
    <message>
        <source>Fraction of the shared memory</source>
        <translation>Shared memory 比例</translation>
    </message>
    <message>
        <source>From the code alone, if that stride is large: {0}.</source>
        <translation>仅根据代码，若该步长很大：{0}。</translation>
    </message>
    <message>
        <source>From the counters, or else from the shapes of the executed MMA instructions.</source>
        <translation>来自计数器，否则来自已执行的 MMA 指令的形状。</translation>
    </message>
    <message>
        <source>From this FMA utilization, Tensor Cores are suggested (%)</source>
        <translation>FMA 利用率达到此值时建议使用 Tensor Core（%）</translation>
    </message>
    <message>
        <source>Fuse adjacent kernels, or give each launch more work.</source>
        <translation>融合相邻的 kernel，或让每次启动承担更多工作。</translation>
    </message>
    <message>
        <source>GMMA</source>
        <translation>GMMA</translation>
    </message>
    <message>
        <source>GPU {run.straggler.gpu} reaches the collectives last. The communication kernels of this GPU wait {run.straggler.wait_ns} for it.</source>
        <translation>GPU {run.straggler.gpu} 最后到达集合通信。此 GPU 的通信 kernel 为其等待 {run.straggler.wait_ns}。</translation>
    </message>
    <message>
        <source>GRBM_GUI_ACTIVE and the duration imply an implausible clock, so figures for each cycle, such as utilization and occupancy, are not collected. Profile again while nothing else uses the GPU.</source>
        <translation>由 GRBM_GUI_ACTIVE 和耗时推算出的时钟频率不合理，因此利用率、占用率等按周期计算的数值视为未采集。请在没有其他程序使用 GPU 时重新分析。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Give adjacent threads the same kind of work, so that branches are uniform within a warp.</source>
        <translation>让相邻线程做同类工作，使分支在线程束内保持一致。</translation>
    </message>
    <message>
        <source>Give each program a larger block, so that it reuses loaded data for more results.</source>
        <translation>请给每个程序更大的块，使已加载的数据重用于更多结果。</translation>
    </message>
    <message>
        <source>Global access width</source>
        <translation>全局访问宽度</translation>
    </message>
    <message>
        <source>Global accesses are not coalesced unless their stride is 1</source>
        <translation>除非步长为 1，否则全局访问未合并</translation>
    </message>
    <message>
        <source>Global accesses are not coalesced unless {code.uncoalesced.stride_argument_name} is 1</source>
        <translation>除非 {code.uncoalesced.stride_argument_name} 为 1，否则全局访问未合并</translation>
    </message>
    <message>
        <source>Global accesses lack 32-byte alignment</source>
        <translation>全局访问未按 32 字节对齐</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>High FP64 pipe utilization</source>
        <translation>FP64 流水线利用率高</translation>
    </message>
    <message>
        <source>High special function unit utilization</source>
        <translation>特殊函数单元利用率高</translation>
    </message>
    <message>
        <source>Hoist index arithmetic and bounds checks out of loops, make trip counts constant so that loops unroll, and compute several results per loaded value.</source>
        <translation>把索引运算和边界检查提到循环外，使循环次数为常量以便展开，并用每个加载的值计算多个结果。</translation>
    </message>
    <message>
        <source>Hoist the reciprocal out of the loop and multiply by it. The compiler does not, even for most constants, because it rounds differently.</source>
        <translation>把倒数提到循环外并改用乘法。由于舍入不同，即使对大多数常量，编译器也不会这样做。</translation>
    </message>
    <message>
        <source>Host copies reach {run.host_copy_bytes_per_s}.</source>
        <translation>主机拷贝达到 {run.host_copy_bytes_per_s}。</translation>
    </message>
    <message>
        <source>How well the Texture Addresser (TA) coalesced the threads&apos; accesses; 25% is uncoalesced.</source>
        <translation>Texture Addresser（TA）合并线程访问的程度；25% 表示未合并。</translation>
    </message>
    <message>
        <source>IMC Miss</source>
        <translation>IMC Miss</translation>
    </message>
    <message>
        <source>IMC Miss stalls: constant cache misses</source>
        <translation>IMC Miss 停顿：常量缓存未命中</translation>
    </message>
    <message>
        <source>Idle time by cause</source>
        <translation>按原因划分的空闲时间</translation>
    </message>
    <message>
        <source>If it is a matrix multiplication or a convolution, call a library or use MMA instructions.</source>
        <translation>如果是矩阵乘法或卷积，请调用库或使用 MMA 指令。</translation>
    </message>
    <message>
        <source>In a cluster, TMA multicast delivers one tile to several blocks.</source>
        <translation>在集群中，TMA 多播可把一个分块传给多个线程块。</translation>
    </message>
    <message>
        <source>In a run, queued work that starts later than this waits for more than its dispatch (ns)</source>
        <translation>在运行中，晚于此时间才开始的已排队工作等待的不只是派发 (ns)</translation>
    </message>
    <message>
        <source>In a wgmma kernel, this stall is the wait for the Tensor Cores, not for a __syncthreads().</source>
        <translation>在 wgmma 核函数中，该停顿是在等待 Tensor Core，而不是 __syncthreads()。</translation>
    </message>
    <message>
        <source>In total: {0}</source>
        <translation>合计：{0}</translation>
    </message>
    <message>
        <source>Inactive threads per warp</source>
        <translation>每线程束的非活动线程</translation>
    </message>
    <message>
        <source>Instruction cache misses</source>
        <translation>指令缓存未命中</translation>
    </message>
    <message>
        <source>Instruction diff</source>
        <translation>指令差异</translation>
    </message>
    <message>
        <source>Instruction issue is the bottleneck</source>
        <translation>指令发射是瓶颈</translation>
    </message>
    <message>
        <source>Instructions depend on results issued just before them, and the thread has no independent work to hide the latency.</source>
        <translation>指令依赖于刚刚发射的指令的结果，而线程没有可用于隐藏延迟的独立工作。</translation>
    </message>
    <message>
        <source>Instructions per thread</source>
        <translation>每线程指令数</translation>
    </message>
    <message>
        <source>Internal Instruction (s_nop)</source>
        <translation>内部指令（s_nop）</translation>
    </message>
    <message>
        <source>Issue Wait</source>
        <translation>Issue Wait（发射等待）</translation>
    </message>
    <message>
        <source>Issue slot utilization is {issue_slots}, so the duration is proportional to the instruction count.</source>
        <translation>发射槽利用率为 {issue_slots}，因此耗时与指令数成正比。</translation>
    </message>
    <message>
        <source>It does not help if the problem has no more parallelism.</source>
        <translation>如果问题本身没有更多并行度，则无效。</translation>
    </message>
    <message>
        <source>It does not help if the remaining blocks no longer fill the GPU.</source>
        <translation>如果剩余的线程块无法再填满 GPU，则无效。</translation>
    </message>
    <message>
        <source>It gains little while another unit, such as DRAM, is the bottleneck.</source>
        <translation>当瓶颈是 DRAM 等其他单元时，收益很小。</translation>
    </message>
    <message>
        <source>It has no change whose effect on this kernel can be predicted.</source>
        <translation>该规则没有可预测其对此 kernel 影响的修改。</translation>
    </message>
    <message>
        <source>It is a rule for another vendor&apos;s GPUs.</source>
        <translation>该规则适用于其他厂商的 GPU。</translation>
    </message>
    <message>
        <source>It is not possible unless the address is 16-byte aligned.</source>
        <translation>仅当地址按 16 字节对齐时才可行。</translation>
    </message>
    <message>
        <source>It is not possible unless the array and its rows are aligned to that width.</source>
        <translation>仅当数组及其各行按该宽度对齐时才可行。</translation>
    </message>
    <message>
        <source>It is not possible unless the elements are adjacent and 16-byte aligned.</source>
        <translation>仅当元素相邻且按 16 字节对齐时才可行。</translation>
    </message>
    <message>
        <source>It is one of {0} accesses to adjacent elements, which could be vectorized to {1} bits.</source>
        <translation>它是对相邻元素的 {0} 次访问之一，这些访问可向量化为 {1} 位。</translation>
    </message>
    <message>
        <source>It is the busiest unit, but not saturated: stalls keep it below its peak throughput.</source>
        <translation>它是最忙的单元，但尚未饱和：停顿使其达不到峰值吞吐量。</translation>
    </message>
    <message>
        <source>It would cost {0} more time.</source>
        <translation>耗时会增加 {0}。</translation>
    </message>
    <message>
        <source>Keep data on the GPU between kernels, and merge small copies. Issue the rest one step ahead, so that they overlap the kernels.</source>
        <translation>在 kernel 之间将数据留在 GPU 上，并合并小拷贝。其余拷贝提前一步发出，使其与 kernel 重叠。</translation>
    </message>
    <message>
        <source>Keep the data on the GPU, or merge the copies and wait for them only where the host needs the result.</source>
        <translation>将数据留在 GPU 上，或合并拷贝，并只在主机需要结果处等待。</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>Kernels recorded as ending after the next kernel on their stream starts were shortened to end there: {0}.</source>
        <translation>记录的结束时间晚于同一 stream 上下一个 kernel 开始时间的 kernel 已截短至该时刻：{0}。</translation>
    </message>
    <message>
        <source>Key metrics</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>L1 already serves {l1_load_hit_rate} of these loads, and shared loads take the same data path.</source>
        <translation>L1 已满足这些加载的 {l1_load_hit_rate}，而 shared 加载使用同一数据通路。</translation>
    </message>
    <message>
        <source>L1 and shared memory share one array, so allocating less shared memory enlarges L1.</source>
        <translation>L1 与共享内存共用同一存储阵列，因此少分配共享内存可增大 L1。</translation>
    </message>
    <message>
        <source>L1 bandwidth is the bottleneck</source>
        <translation>L1 带宽是瓶颈</translation>
    </message>
    <message>
        <source>L1 hits hide most of this cost, so expect a small gain.</source>
        <translation>L1 命中掩盖了大部分开销，因此收益有限。</translation>
    </message>
    <message>
        <source>L1 read hit rate</source>
        <translation>L1 读命中率</translation>
    </message>
    <message>
        <source>L1 throughput is {l1_utilization} of peak. Hits use that bandwidth too.</source>
        <translation>L1 吞吐量为峰值的 {l1_utilization}。命中同样占用该带宽。</translation>
    </message>
    <message>
        <source>L1 write hit rate</source>
        <translation>L1 写命中率</translation>
    </message>
    <message>
        <source>L2 atomics</source>
        <translation>L2 原子操作</translation>
    </message>
    <message>
        <source>L2 read hit rate</source>
        <translation>L2 读命中率</translation>
    </message>
    <message>
        <source>L2 write hit rate</source>
        <translation>L2 写命中率</translation>
    </message>
    <message>
        <source>LDS Issue Stall</source>
        <translation>LDS 发射停顿</translation>
    </message>
    <message>
        <source>LDS bank conflict cycles</source>
        <translation>LDS bank 冲突周期</translation>
    </message>
    <message>
        <source>LG Throttle</source>
        <translation>LG Throttle</translation>
    </message>
    <message>
        <source>LG Throttle: too many global memory instructions</source>
        <translation>LG Throttle：全局内存指令过多</translation>
    </message>
    <message>
        <source>Last wave utilization</source>
        <translation>最后一个波次的利用率</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Launch a multiple of the number of resident blocks and use a grid-stride loop, or use many more, smaller blocks.</source>
        <translation>启动驻留线程块数的整数倍并使用 grid-stride 循环，或使用多得多、更小的线程块。</translation>
    </message>
    <message>
        <source>Launch ahead and synchronize once, where the host needs a result. Keep scalars and convergence tests on the GPU.</source>
        <translation>提前启动，只在主机需要结果处同步一次。将标量和收敛判断留在 GPU 上。</translation>
    </message>
    <message>
        <source>Launch latency separates queued kernels</source>
        <translation>启动延迟隔开了已排队的 kernel</translation>
    </message>
    <message>
        <source>Launch more blocks with less work each, split a long loop across blocks, or batch several problems into one launch. Otherwise, overlap other work on another stream.</source>
        <translation>启动更多线程块并减少每块的工作，把长循环拆分到多个线程块，或把多个问题合并为一次启动。否则，请在另一个流上重叠其他工作。</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>启动开销</translation>
    </message>
    <message>
        <source>Launch overhead: the GPU waits between short kernels</source>
        <translation>启动开销：GPU 在短 kernel 之间等待</translation>
    </message>
    <message>
        <source>Let each block read long, contiguous address ranges.</source>
        <translation>让每个线程块读取较长的连续地址范围。</translation>
    </message>
    <message>
        <source>Let kernels write to the final buffer, or swap pointers instead of copying.</source>
        <translation>让 kernel 直接写入最终缓冲区，或用交换指针代替拷贝。</translation>
    </message>
    <message>
        <source>Live registers</source>
        <translation>活跃寄存器</translation>
    </message>
    <message>
        <source>Load imbalance</source>
        <translation>负载不均衡</translation>
    </message>
    <message>
        <source>Load latency is exposed in the loop</source>
        <translation>循环中的加载延迟未被隐藏</translation>
    </message>
    <message>
        <source>Loads a value from several GPUs and reduces it (multimem).</source>
        <translation>从多个 GPU 加载一个值并进行归约（multimem）。</translation>
    </message>
    <message>
        <source>Loads in flight per thread: {loop.loads_in_flight}. Issue the loads of four iterations before the first use or store.</source>
        <translation>每线程在途加载数：{loop.loads_in_flight}。请在首次使用或存储之前发出四次迭代的加载。</translation>
    </message>
    <message>
        <source>Local memory accesses are {spill_share} of the memory traffic.</source>
        <translation>本地内存访问占内存流量的 {spill_share}。</translation>
    </message>
    <message>
        <source>Local memory accesses per iteration of the hot loop: {loop.spills}.</source>
        <translation>热循环每次迭代的本地内存访问数：{loop.spills}。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Long Scoreboard</source>
        <translation>Long Scoreboard</translation>
    </message>
    <message>
        <source>Look at the run of GPU {run.straggler.gpu}. Give it less work, or remove its idle time.</source>
        <translation>请查看 GPU {run.straggler.gpu} 的运行。减少它的工作，或消除它的空闲时间。</translation>
    </message>
    <message>
        <source>Loop at {0}</source>
        <translation>位于 {0} 的循环</translation>
    </message>
    <message>
        <source>Low DRAM bank parallelism</source>
        <translation>DRAM bank 并行度低</translation>
    </message>
    <message>
        <source>Low DRAM page locality</source>
        <translation>DRAM 页局部性差</translation>
    </message>
    <message>
        <source>MFMA Issue Stall</source>
        <translation>MFMA 发射停顿</translation>
    </message>
    <message>
        <source>MIO Throttle</source>
        <translation>MIO Throttle</translation>
    </message>
    <message>
        <source>MIO Throttle: too many shared memory instructions</source>
        <translation>MIO Throttle：共享内存指令过多</translation>
    </message>
    <message>
        <source>Many threads update the same addresses, and those updates are serialized.</source>
        <translation>许多线程更新相同的地址，这些更新被串行化。</translation>
    </message>
    <message>
        <source>Map the last axis of each block of pointers to the dimension with stride 1, and declare it with tl.multiple_of and tl.max_contiguous.</source>
        <translation>把每个指针块的最后一个轴映射到步长为 1 的维度，并用 tl.multiple_of 和 tl.max_contiguous 声明。</translation>
    </message>
    <message>
        <source>Math Pipe Throttle</source>
        <translation>Math Pipe Throttle</translation>
    </message>
    <message>
        <source>Matrix BF16</source>
        <translation>矩阵 BF16</translation>
    </message>
    <message>
        <source>Matrix Cores</source>
        <translation>Matrix Core</translation>
    </message>
    <message>
        <source>Matrix Cores (MFMA)</source>
        <translation>Matrix Core（MFMA）</translation>
    </message>
    <message>
        <source>Matrix FP16</source>
        <translation>矩阵 FP16</translation>
    </message>
    <message>
        <source>Matrix FP6/FP4</source>
        <translation>矩阵 FP6/FP4</translation>
    </message>
    <message>
        <source>Max. blocks per SM</source>
        <translation>每 SM 最大线程块数</translation>
    </message>
    <message>
        <source>Max. workgroups per CU</source>
        <translation>每个 CU 的最大工作组数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Measured per request: {0}.</source>
        <translation>每个请求的实测值：{0}。</translation>
    </message>
    <message>
        <source>Membar</source>
        <translation>Membar</translation>
    </message>
    <message>
        <source>Membar stalls: memory fences are expensive</source>
        <translation>Membar 停顿：内存栅栏开销大</translation>
    </message>
    <message>
        <source>Memory throughput</source>
        <translation>内存吞吐量</translation>
    </message>
    <message>
        <source>Misc</source>
        <translation>Misc</translation>
    </message>
    <message>
        <source>More registers per thread can lower occupancy.</source>
        <translation>每线程寄存器增多可能降低占用率。</translation>
    </message>
    <message>
        <source>More results per thread take more registers, which can lower occupancy.</source>
        <translation>每线程结果增多需要更多寄存器，可能降低占用率。</translation>
    </message>
    <message>
        <source>Most of them are type conversions. Keep values in one type throughout the loop, and use a float counter where a float is needed.</source>
        <translation>其中大多数是类型转换。请在整个循环中保持同一类型，需要 float 时使用 float 计数器。</translation>
    </message>
    <message>
        <source>Most shared memory accesses are 64 bits wide or less.</source>
        <translation>大多数 shared memory 访问的宽度不超过 64 位。</translation>
    </message>
    <message>
        <source>Move this call out of the loop. Reuse allocations from a memory pool, and load modules in a warm-up step.</source>
        <translation>将此调用移出循环。通过内存池复用分配，并在预热步骤中加载模块。</translation>
    </message>
    <message>
        <source>Much of it is in math functions such as pow(). Replace small integer powers with multiplications, hoist invariant calls, or call the float version where the precision allows.</source>
        <translation>其中很大一部分在 pow() 等数学函数中。请用乘法代替小整数次幂，外提不变的调用，或在精度允许时调用 float 版本。</translation>
    </message>
    <message>
        <source>Much of that traffic is data that other blocks have already fetched. Swizzle the block order so that blocks that share data run together, or use larger tiles.</source>
        <translation>其中很多流量是其他线程块已读取过的数据。请重排（swizzle）线程块顺序，使共享数据的线程块一起运行，或使用更大的分块。</translation>
    </message>
    <message>
        <source>New measurements are kept only until you quit; save a workspace to keep them.</source>
        <translation>新的测量只保留到退出为止；请保存工作区以保留它们。</translation>
    </message>
    <message>
        <source>Next limiter</source>
        <translation>下一个瓶颈</translation>
    </message>
    <message>
        <source>Next limiter: {0}</source>
        <translation>下一个瓶颈：{0}</translation>
    </message>
    <message>
        <source>No Instruction</source>
        <translation>No Instruction</translation>
    </message>
    <message>
        <source>No Instruction Available</source>
        <translation>无可用指令</translation>
    </message>
    <message>
        <source>No diff: a kernel has more than {0} instructions.</source>
        <translation>无法比较：某个内核超过 {0} 条指令。</translation>
    </message>
    <message>
        <source>No gain. {0}</source>
        <translation>无收益。{0}</translation>
    </message>
    <message>
        <source>No instruction changed, apart from register numbers and scheduling.</source>
        <translation>除寄存器编号和调度顺序外，没有指令变化。</translation>
    </message>
    <message>
        <source>No instruction counts were collected, so the model takes its proportions from the code, and its scale from the measured time.</source>
        <translation>未采集指令计数，因此模型的比例取自代码，尺度取自实测时间。</translation>
    </message>
    <message>
        <source>No kernel name in {0} matches exactly one kernel of this run. If it is the same code, attach it manually.</source>
        <translation>{0} 中没有内核名称能唯一匹配本次运行的内核。如果是同一份代码，请手动关联。</translation>
    </message>
    <message>
        <source>No padding removes this conflict and keeps the accesses aligned. Swizzle the column with the row, or give adjacent threads adjacent columns.</source>
        <translation>没有哪种填充既能消除该冲突又能保持访问对齐。请用行号对列做 swizzle，或让相邻线程访问相邻列。</translation>
    </message>
    <message>
        <source>No steady state was found</source>
        <translation>未找到稳态</translation>
    </message>
    <message>
        <source>No unit is near its peak throughput: there is too little parallel work to hide latency.</source>
        <translation>没有单元接近峰值吞吐量：并行工作太少，无法隐藏延迟。</translation>
    </message>
    <message>
        <source>Not Selected</source>
        <translation>Not Selected</translation>
    </message>
    <message>
        <source>Not worth trying</source>
        <translation>不值得尝试</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Occupancy is too low to hide latency</source>
        <translation>占用率太低，无法隐藏延迟</translation>
    </message>
    <message>
        <source>Occupancy is {occupancy_in_use}, so often no warp is eligible while the others stall. It is limited by {limiter}.</source>
        <translation>占用率为 {occupancy_in_use}，因此其他线程束停顿时常常没有就绪的线程束。限制因素是{limiter}。</translation>
    </message>
    <message>
        <source>On MI200, the counters count a packed instruction (v_pk_*) once, so packed FP32 and FP16 code is plotted at half of its FLOP/s.</source>
        <translation>在 MI200 上，计数器对一条 packed 指令 (v_pk_*) 只计一次，因此 packed FP32 和 FP16 代码只按其一半的 FLOP/s 绘制。</translation>
    </message>
    <message>
        <source>On the command line, use --block.</source>
        <translation>在命令行中请使用 --block。</translation>
    </message>
    <message>
        <source>On this GPU, MMA instructions with FP32 accumulation run at half the rate of those with FP16 accumulation.</source>
        <translation>在此 GPU 上，FP32 累加的 MMA 指令速率只有 FP16 累加的一半。</translation>
    </message>
    <message>
        <source>On this GPU, the Tensor Memory Accelerator (TMA) copies a whole tile with one instruction.</source>
        <translation>在此 GPU 上，Tensor Memory Accelerator（TMA）用一条指令即可拷贝整个分块。</translation>
    </message>
    <message>
        <source>On this chip, the bytes read from memory need the counters TCC_EA0_RDREQ_sum, TCC_EA0_RDREQ_32B_sum and TCC_EA0_RDREQ_128B_sum. Other counters give as little as half, so the bytes are not collected.</source>
        <translation>在此芯片上，从内存读取的字节数需要计数器 TCC_EA0_RDREQ_sum、TCC_EA0_RDREQ_32B_sum 和 TCC_EA0_RDREQ_128B_sum。其他计数器可能只给出一半，因此字节数视为未采集。</translation>
    </message>
    <message>
        <source>One pass of a request through L1 or shared memory. An n-way bank conflict takes n times as many wavefronts.</source>
        <translation>请求通过 L1 或共享内存的一次处理。n 路 bank 冲突需要 n 倍的 wavefront。</translation>
    </message>
    <message>
        <source>Only less MMA work helps: a narrower type, sparsity, or skipping tiles that are masked or padded.</source>
        <translation>只有减少 MMA 工作才有效：更窄的类型、稀疏性，或跳过被掩码或填充的分块。</translation>
    </message>
    <message>
        <source>Only one large block is resident per SM</source>
        <translation>每个 SM 上只驻留一个大线程块</translation>
    </message>
    <message>
        <source>Only one thread of the warp is active.</source>
        <translation>线程束中只有一个线程处于活动状态。</translation>
    </message>
    <message>
        <source>Only packed instructions (v_pk_*) reach the packed FP32 roof.</source>
        <translation>只有 packed 指令 (v_pk_*) 才能达到 packed FP32 上限。</translation>
    </message>
    <message>
        <source>Only the duration of this launch was stored with launch {0}.</source>
        <translation>此次启动只有耗时随启动 {0} 一起存储。</translation>
    </message>
    <message>
        <source>Only {run.graph_launches_pct} of the launches come from graphs. Extend the capture to the others, or fuse them.</source>
        <translation>只有 {run.graph_launches_pct} 的启动来自 graph。请将捕获扩展到其余启动，或将它们融合。</translation>
    </message>
    <message>
        <source>Other Wait</source>
        <translation>其他等待</translation>
    </message>
    <message>
        <source>Other kernels run beside it.</source>
        <translation>有其他 kernel 与它同时运行。</translation>
    </message>
    <message>
        <source>Other locations ({0})</source>
        <translation>其他位置（{0}）</translation>
    </message>
    <message>
        <source>Other stalls, which the hardware does not distinguish.</source>
        <translation>硬件不作区分的其他停顿。</translation>
    </message>
    <message>
        <source>Pad each row of the tile by the size of your widest access, or swizzle the column with the row, so that the threads of a warp access different banks.</source>
        <translation>按最宽访问的大小填充分块的每一行，或用行号对列做 swizzle，使线程束的各线程访问不同的 bank。</translation>
    </message>
    <message>
        <source>Pad the dimensions to multiples of 64, and batch small GEMMs into one call.</source>
        <translation>把各维度填充到 64 的倍数，并把小的 GEMM 合并为一次调用。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>外层</translation>
    </message>
    <message>
        <source>Part of the communication already overlaps. For the collectives on the critical path, send fewer bytes, split them into smaller buckets, or balance the work of the ranks.</source>
        <translation>部分通信已经重叠。对关键路径上的集合通信，请减少发送的字节数、拆分为更小的 bucket，或均衡各 rank 的工作。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Predicted bank conflicts</source>
        <translation>预测的 bank 冲突</translation>
    </message>
    <message>
        <source>Predicted from the kernel&apos;s work: {0}. Measured: {1}. Limiter: {2}.</source>
        <translation>根据 kernel 的工作量预测：{0}。实测：{1}。瓶颈：{2}。</translation>
    </message>
    <message>
        <source>Prefetch: issue the next iteration&apos;s loads before the current iteration&apos;s arithmetic. Mark the pointers __restrict__, so that loads can move past stores.</source>
        <translation>预取：在当前迭代的运算之前发出下一次迭代的加载。将指针标记为 __restrict__，使加载可以越过存储。</translation>
    </message>
    <message>
        <source>Privatize the histogram: the address depends on the data. Count in a copy in shared memory, and add it to the result once per block.</source>
        <translation>私有化直方图：地址取决于数据。在共享内存的副本中计数，每个线程块只向结果累加一次。</translation>
    </message>
    <message>
        <source>Problems per launch</source>
        <translation>每次启动的问题数</translation>
    </message>
    <message>
        <source>Profile the CPU: loading data, compiling, allocating and output are the usual causes. Overlap them with the kernels.</source>
        <translation>请分析 CPU：常见原因是加载数据、编译、分配内存和输出。让它们与 kernel 重叠执行。</translation>
    </message>
    <message>
        <source>Queued work waits for another stream</source>
        <translation>已排队的工作在等待另一个 stream</translation>
    </message>
    <message>
        <source>Queued, launch latency</source>
        <translation>已排队，启动延迟</translation>
    </message>
    <message>
        <source>Queued, waiting for another stream</source>
        <translation>已排队，等待另一个 stream</translation>
    </message>
    <message>
        <source>Range: {0}</source>
        <translation>范围：{0}</translation>
    </message>
    <message>
        <source>Ranges nested deeper than {0} levels were merged into the enclosing range: {1}.</source>
        <translation>嵌套超过 {0} 层的范围已并入外层范围：{1}。</translation>
    </message>
    <message>
        <source>Read Hit Rate</source>
        <translation>读命中率</translation>
    </message>
    <message>
        <source>Read and write contiguous 128-byte segments. DRAM transfers at least 64 bytes at a time, and a partial write of a sector causes a read.</source>
        <translation>请读写连续的 128 字节段。DRAM 每次至少传输 64 字节，部分写入扇区会引起一次读取。</translation>
    </message>
    <message>
        <source>Reciprocals, roots, exponentials, sines and some conversions run on the low-throughput XU pipe.</source>
        <translation>倒数、开方、指数、正弦和部分类型转换在低吞吐量的 XU 流水线上执行。</translation>
    </message>
    <message>
        <source>Reduce within each warp or block first, then issue one atomic for the group. For a histogram, keep a private copy in each block.</source>
        <translation>先在每个线程束或线程块内归约，再为整组执行一次原子操作。对于直方图，请在每个线程块中保留私有副本。</translation>
    </message>
    <message>
        <source>Reduce within each warp with shuffles, and pass only one value per warp through shared memory.</source>
        <translation>在每个线程束内用 shuffle 归约，每个线程束只通过共享内存传递一个值。</translation>
    </message>
    <message>
        <source>Redundant global memory accesses</source>
        <translation>冗余的全局内存访问</translation>
    </message>
    <message>
        <source>Register spill</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>Register spills to local memory</source>
        <translation>寄存器溢出到本地内存</translation>
    </message>
    <message>
        <source>Register spills to scratch memory</source>
        <translation>寄存器溢出到 scratch 内存</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Results per thread, as a factor</source>
        <translation>每个线程的结果数（倍数）</translation>
    </message>
    <message>
        <source>Scalar ALU (SALU)</source>
        <translation>标量 ALU（SALU）</translation>
    </message>
    <message>
        <source>Selected: {0}</source>
        <translation>已选择：{0}</translation>
    </message>
    <message>
        <source>Set the device value max_mclk.</source>
        <translation>请设置设备值 max_mclk。</translation>
    </message>
    <message>
        <source>Share of cycles stalled on tag RAM set conflicts.</source>
        <translation>因 tag RAM 组冲突而停顿的周期占比。</translation>
    </message>
    <message>
        <source>Share of the run</source>
        <translation>占运行的比例</translation>
    </message>
    <message>
        <source>Shared access width</source>
        <translation>共享访问宽度</translation>
    </message>
    <message>
        <source>Shared memory bank conflicts</source>
        <translation>共享内存 bank 冲突</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks, each 4 bytes wide. Accesses to n different words in one bank are serialized: an n-way bank conflict.</source>
        <translation>共享内存有 32 个 bank，每个宽 4 字节。对同一 bank 中 n 个不同字的访问会被串行化，即 n 路 bank 冲突。</translation>
    </message>
    <message>
        <source>Shifts the rows of a matrix in tensor memory.</source>
        <translation>移动张量内存中矩阵的各行。</translation>
    </message>
    <message>
        <source>Short Scoreboard</source>
        <translation>Short Scoreboard</translation>
    </message>
    <message>
        <source>Sleep Wait (s_sleep)</source>
        <translation>Sleep Wait（s_sleep）</translation>
    </message>
    <message>
        <source>Some variables are in local memory instead of registers.</source>
        <translation>部分变量位于本地内存而非寄存器中。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>时间跨度</translation>
    </message>
    <message>
        <source>Spare warps: they were eligible, but the scheduler selected another one. A large share means that higher occupancy would not help.</source>
        <translation>富余的线程束：它们已就绪，但调度器选择了另一个。占比大说明提高占用率没有帮助。</translation>
    </message>
    <message>
        <source>Split the work into more chunks of equal size, or let blocks fetch chunks from a work queue.</source>
        <translation>把工作拆成更多大小相等的部分，或让线程块从工作队列中领取。</translation>
    </message>
    <message>
        <source>Stage a tile in shared memory, and pad its rows to avoid bank conflicts. Swapping x and y would make other accesses strided instead.</source>
        <translation>把分块暂存到共享内存，并填充各行以避免 bank 冲突。交换 x 和 y 只会使其他访问变为跨步访问。</translation>
    </message>
    <message>
        <source>Stage data that several threads use in shared memory, and compute several adjacent results per thread to reuse loaded values.</source>
        <translation>把多个线程使用的数据暂存到共享内存，并让每个线程计算多个相邻结果以重用已加载的值。</translation>
    </message>
    <message>
        <source>Stalled at {0}</source>
        <translation>停顿于 {0}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start each collective asynchronously as soon as its input is ready, and compute independent work meanwhile. Or send fewer bytes, in a narrower type.</source>
        <translation>输入就绪后立即异步启动每个集合通信，同时计算无关的工作。或使用更窄的类型以减少发送的字节数。</translation>
    </message>
    <message>
        <source>Steady state: the whole run</source>
        <translation>稳态：整个运行</translation>
    </message>
    <message>
        <source>Steady state: {0}</source>
        <translation>稳态：{0}</translation>
    </message>
    <message>
        <source>Steps: {0}, median {1}</source>
        <translation>步数：{0}，中位数 {1}</translation>
    </message>
    <message>
        <source>Store the data in a 16-bit type</source>
        <translation>用 16 位类型存储数据</translation>
    </message>
    <message>
        <source>Store the large arrays in a 16-bit type, and convert to float after each load.</source>
        <translation>用 16 位类型存储大数组，并在每次加载后转换为 float。</translation>
    </message>
    <message>
        <source>Suppressed findings</source>
        <translation>已抑制的发现</translation>
    </message>
    <message>
        <source>Swap x and y: these addresses are contiguous along y, and few other accesses would become strided. Map threadIdx.x to the last index, and make the block at least 32 wide.</source>
        <translation>交换 x 和 y：这些地址沿 y 连续，且很少有其他访问会变为跨步访问。把 threadIdx.x 映射到最后一个索引，并使线程块宽度至少为 32。</translation>
    </message>
    <message>
        <source>Swizzle the block order so that blocks that share data run together, and use larger tiles. Where the GPU supports it, multicast tiles within a cluster, or mark the hot data as persisting in L2.</source>
        <translation>对 block 顺序做 swizzle，使共享数据的 block 同时运行，并使用更大的 tile。如果 GPU 支持，可在 cluster 内 multicast tile，或将热点数据标记为在 L2 中持久驻留。</translation>
    </message>
    <message>
        <source>TLB misses</source>
        <translation>TLB 未命中</translation>
    </message>
    <message>
        <source>TMA Loads</source>
        <translation>TMA 加载</translation>
    </message>
    <message>
        <source>TMA Stores</source>
        <translation>TMA 存储</translation>
    </message>
    <message>
        <source>TMA loads</source>
        <translation>TMA 加载</translation>
    </message>
    <message>
        <source>TMA stores</source>
        <translation>TMA 存储</translation>
    </message>
    <message>
        <source>Tail effect: the last wave of blocks does not fill the GPU</source>
        <translation>尾部效应：最后一个波次未填满 GPU</translation>
    </message>
    <message>
        <source>Takes over a block that has not started yet (cluster launch control).</source>
        <translation>接管一个尚未启动的线程块（cluster launch control）。</translation>
    </message>
    <message>
        <source>Tensor Core utilization is only {tensor_utilization}.</source>
        <translation>Tensor Core 利用率只有 {tensor_utilization}。</translation>
    </message>
    <message>
        <source>Tensor Core utilization is {tensor_utilization} of peak. The stalls in the tree overlap with that work.</source>
        <translation>Tensor Core 利用率为峰值的 {tensor_utilization}。树中的停顿与这些工作重叠。</translation>
    </message>
    <message>
        <source>Tensor Cores</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>Tensor FLOPs</source>
        <translation>Tensor FLOP 数</translation>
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
        <translation>这些工作很可能在 trace 开始前就已启动。请选择运行中较晚的部分，或记录更多步骤。</translation>
    </message>
    <message>
        <source>The DRAM latency, times the share of loads that miss both caches.</source>
        <translation>DRAM 延迟乘以两级缓存均未命中的加载比例。</translation>
    </message>
    <message>
        <source>The GPU has no divide instruction. Each division or modulo takes ten or more instructions, and together they are {division_share} of all instructions.</source>
        <translation>GPU 没有除法指令。每次除法或取模需要十条以上指令，合计占全部指令的 {division_share}。</translation>
    </message>
    <message>
        <source>The GPU has {run.kernel.sm_count} SMs.</source>
        <translation>该 GPU 有 {run.kernel.sm_count} 个 SM。</translation>
    </message>
    <message>
        <source>The GPU is idle for {run.unknown.time_ns} before work whose launch call is not in the trace. Gaps: {run.unknown.gaps}, of which the longest takes {run.unknown.longest_ns}.</source>
        <translation>GPU 在启动调用不在 trace 中的工作之前空闲了 {run.unknown.time_ns}。间隙：{run.unknown.gaps} 个，最长的为 {run.unknown.longest_ns}。</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock was not recorded, so peak rates are not collected. Set the device value max_sclk, in MHz.</source>
        <translation>未记录 GPU 时钟，因此未采集峰值速率。请设置设备值 max_sclk（MHz）。</translation>
    </message>
    <message>
        <source>The GPU&apos;s recorded description does not fit a {0} with {1} compute units, and was corrected: {2}. You can override these device values.</source>
        <translation>记录的 GPU 描述与具有 {1} 个计算单元的 {0} 不符，已更正：{2}。你可以覆盖这些设备值。</translation>
    </message>
    <message>
        <source>The L2 latency, times the share of loads that miss L1.</source>
        <translation>L2 延迟乘以未命中 L1 的加载比例。</translation>
    </message>
    <message>
        <source>The MMA fragment layout gives each thread scattered elements of the result. Stage the tile in shared memory, then store whole rows with 128-bit accesses. After a barrier, the tile can reuse the pipeline&apos;s buffers.</source>
        <translation>MMA 片段布局使每个线程持有结果中分散的元素。请把分块暂存到共享内存，再用 128 位访问整行存储。屏障之后，该分块可重用流水线的缓冲区。</translation>
    </message>
    <message>
        <source>The TA also counts as busy while the caches stall it.</source>
        <translation>TA 被缓存阻塞时也计为忙碌。</translation>
    </message>
    <message>
        <source>The TA is {address_utilization} busy. It processes a wave&apos;s addresses a few threads per cycle, regardless of the access width.</source>
        <translation>TA 的忙碌率为 {address_utilization}。无论访问宽度如何，它每周期只处理波前中少数几个线程的地址。</translation>
    </message>
    <message>
        <source>The Tensor Cores are idle during the epilogue</source>
        <translation>Tensor Core 在 epilogue 期间空闲</translation>
    </message>
    <message>
        <source>The Tensor Cores are the bottleneck</source>
        <translation>Tensor Core 是瓶颈</translation>
    </message>
    <message>
        <source>The Tensor Cores are unused</source>
        <translation>Tensor Core 未被使用</translation>
    </message>
    <message>
        <source>The Tensor Cores wait for data</source>
        <translation>Tensor Core 在等待数据</translation>
    </message>
    <message>
        <source>The Texture Addresser (TA) counter shows more busy cycles than elapsed cycles, so the verdict omits that unit.</source>
        <translation>Texture Addresser（TA）的计数器显示的忙碌周期多于经过的周期，因此结论不考虑该单元。</translation>
    </message>
    <message>
        <source>The Texture Addresser (TA) is the bottleneck: issue fewer memory instructions</source>
        <translation>Texture Addresser（TA）是瓶颈：请减少内存指令</translation>
    </message>
    <message>
        <source>The addresses are contiguous, but cross sector boundaries. Pad rows to a multiple of 32 bytes, or load an aligned tile into shared memory and apply the offset there.</source>
        <translation>地址连续，但跨越了扇区边界。请把各行填充到 32 字节的倍数，或把对齐的分块加载到共享内存后再偏移。</translation>
    </message>
    <message>
        <source>The arithmetic pipe that the next instruction needs is busy with other warps.</source>
        <translation>下一条指令所需的运算流水线正被其他线程束占用。</translation>
    </message>
    <message>
        <source>The best plan for each kernel</source>
        <translation>每个 kernel 的最佳方案</translation>
    </message>
    <message>
        <source>The block is smaller than a warp</source>
        <translation>线程块小于一个线程束</translation>
    </message>
    <message>
        <source>The block is {kernel.block_x} by {kernel.block_y} threads, so few of its rows share data. Make it closer to a square, 32 or 64 wide.</source>
        <translation>该 block 为 {kernel.block_x} × {kernel.block_y} 个线程，共享数据的行很少。请使其更接近正方形，宽度取 32 或 64。</translation>
    </message>
    <message>
        <source>The blocks are already small. Balance the work of their warps between barriers, and use fewer barriers, with a larger step or double buffering.</source>
        <translation>线程块已经很小。请均衡各线程束在屏障之间的工作，并通过更大的步长或双缓冲减少屏障。</translation>
    </message>
    <message>
        <source>The blocks of {run.kernel.name} do not fill a warp</source>
        <translation>{run.kernel.name} 的线程块填不满一个 warp</translation>
    </message>
    <message>
        <source>The call is too small for this GPU. Batch several into one.</source>
        <translation>该调用对此 GPU 来说太小。请将多个调用合并为一批。</translation>
    </message>
    <message>
        <source>The causes in this loop, excluding nested loops. The number is its average trip count.</source>
        <translation>此循环中的原因，不含嵌套循环。数字是其平均迭代次数。</translation>
    </message>
    <message>
        <source>The changed kernel could not be launched on this GPU.</source>
        <translation>修改后的 kernel 无法在此 GPU 上启动。</translation>
    </message>
    <message>
        <source>The compiler inserted wait states for a data hazard, mostly on the result of an MFMA instruction.</source>
        <translation>编译器为数据冒险插入了等待状态，多数是等待 MFMA 指令的结果。</translation>
    </message>
    <message>
        <source>The copies keep up, but each wgmma wait drains the Tensor Cores. Keep one wgmma group in flight, or let a second warpgroup issue during the wait.</source>
        <translation>拷贝跟得上，但每次 wgmma 等待都会排空 Tensor Core。请保持一个 wgmma 组在途，或让第二个 warpgroup 在等待期间发射。</translation>
    </message>
    <message>
        <source>The counters for its condition were not collected.</source>
        <translation>未采集其条件所需的计数器。</translation>
    </message>
    <message>
        <source>The counters ran for longer than this short dispatch, so figures for each cycle, such as utilization and occupancy, are not collected. Profile a larger problem size.</source>
        <translation>计数器的运行时间长于这个很短的 dispatch，因此利用率、占用率等按周期计算的数值视为未采集。请用更大的问题规模进行分析。</translation>
    </message>
    <message>
        <source>The cycle count is invalid, so no measured occupancy confirms it.</source>
        <translation>周期数无效，因此没有实测占用率可以证实。</translation>
    </message>
    <message>
        <source>The duration and the instruction count repeat those of the launch before, which ran another kernel. The counters are probably not this launch&apos;s own, so it is not analyzed. Profile it again.</source>
        <translation>耗时和指令数与上一次启动相同，而上一次运行的是另一个 kernel。这些计数器很可能不属于本次启动，因此不作分析。请重新采集。</translation>
    </message>
    <message>
        <source>The epilogue, after the last MMA instruction, takes {time.epilogue} of the time. {epilogue_overlap} Skip loading the old result where it is not needed.</source>
        <translation>最后一条 MMA 指令之后的 epilogue 占 {time.epilogue} 的时间。{epilogue_overlap} 不需要旧结果时请跳过加载。</translation>
    </message>
    <message>
        <source>The first {run.startup_ns} are start-up; select the steady state to leave them out.</source>
        <translation>最初的 {run.startup_ns} 是启动阶段；选择稳态即可将其排除。</translation>
    </message>
    <message>
        <source>The gain is small or zero unless the inputs can have reduced precision.</source>
        <translation>除非输入可以降低精度，否则收益很小或为零。</translation>
    </message>
    <message>
        <source>The grid fills {last_wave_fill} of the GPU&apos;s capacity for resident blocks.</source>
        <translation>网格只占 GPU 可驻留线程块容量的 {last_wave_fill}。</translation>
    </message>
    <message>
        <source>The grid makes {waves} waves.</source>
        <translation>该 grid 构成 {waves} 个 wave。</translation>
    </message>
    <message>
        <source>The grid of {run.kernel.name} is too small to fill the GPU</source>
        <translation>{run.kernel.name} 的网格太小，无法填满 GPU</translation>
    </message>
    <message>
        <source>The host could not launch more because it was blocked, mostly in {run.blocking_call}. That left the GPU idle for {run.host_blocked.time_ns}. Gaps: {run.host_blocked.gaps}, of {run.host_blocked.mean_ns} on average.</source>
        <translation>主机因阻塞（主要在 {run.blocking_call} 中）而无法继续启动，使 GPU 空闲 {run.host_blocked.time_ns}。间隙：{run.host_blocked.gaps} 个，平均 {run.host_blocked.mean_ns}。</translation>
    </message>
    <message>
        <source>The host is blocked in {run.blocking_call}</source>
        <translation>主机阻塞在 {run.blocking_call} 中</translation>
    </message>
    <message>
        <source>The host launched late</source>
        <translation>主机启动过晚</translation>
    </message>
    <message>
        <source>The host launched the next work late, which left the GPU idle for {run.host_work.time_ns}. Gaps: {run.host_work.gaps}, of which the longest takes {run.host_work.longest_ns}. {run_startup}</source>
        <translation>主机启动后续工作过晚，使 GPU 空闲 {run.host_work.time_ns}。间隙：{run.host_work.gaps} 个，最长的为 {run.host_work.longest_ns}。{run_startup}</translation>
    </message>
    <message>
        <source>The host launches more slowly than the GPU finishes, which leaves it idle for {run.launch_bound.time_ns}. Gaps: {run.launch_bound.gaps}, of {run.launch_bound.mean_ns} on average, while a launch runs for {run.mean_launch_ns}.</source>
        <translation>主机启动的速度慢于 GPU 完成的速度，使其空闲 {run.launch_bound.time_ns}。间隙：{run.launch_bound.gaps} 个，平均 {run.launch_bound.mean_ns}，而每次启动运行 {run.mean_launch_ns}。</translation>
    </message>
    <message>
        <source>The host was blocked</source>
        <translation>主机被阻塞</translation>
    </message>
    <message>
        <source>The hot code is short, so its calls and branches cause the stalls. Inline small functions, and replace short branches with selects.</source>
        <translation>热代码很短，因此停顿由其中的调用和分支引起。请内联小函数，并用选择指令代替短分支。</translation>
    </message>
    <message>
        <source>The hot loop has a single accumulator, which forms one dependency chain. Use several partial sums.</source>
        <translation>热循环只有一个累加器，形成一条依赖链。请使用多个部分和。</translation>
    </message>
    <message>
        <source>The instruction at which the warps were stalled when sampled.</source>
        <translation>采样时 warp 停顿所在的指令。</translation>
    </message>
    <message>
        <source>The instruction was ready, but the dispatcher delayed it, usually because of a register port conflict.</source>
        <translation>指令已就绪，但被分派器推迟，通常是由于寄存器端口冲突。</translation>
    </message>
    <message>
        <source>The kernel gets slower if it then spills registers or loses reuse.</source>
        <translation>如果因此发生寄存器溢出或失去重用，核函数会变慢。</translation>
    </message>
    <message>
        <source>The kernel mostly executes FMAs and reuses data like a matrix multiplication, but runs on the CUDA cores.</source>
        <translation>核函数主要执行 FMA，且像矩阵乘法一样重用数据，却运行在 CUDA Core 上。</translation>
    </message>
    <message>
        <source>The kernel requests each byte {reuse}, but the L1 hit rate is only {l1_hit_rate}.</source>
        <translation>核函数对每个字节请求 {reuse}，但 L1 命中率只有 {l1_hit_rate}。</translation>
    </message>
    <message>
        <source>The kernel requests {requested_bytes}, which is {reuse} its DRAM traffic.</source>
        <translation>核函数请求了 {requested_bytes}，是其 DRAM 流量的 {reuse}。</translation>
    </message>
    <message>
        <source>The kernel uses the maximum number of registers. Give each thread a smaller tile, or unroll less. The Code tab shows where register pressure peaks.</source>
        <translation>核函数已用满寄存器。请给每个线程更小的分块，或减少展开。“代码”选项卡显示寄存器压力最高的位置。</translation>
    </message>
    <message>
        <source>The limiter stays the same: {0}.</source>
        <translation>瓶颈不变：{0}。</translation>
    </message>
    <message>
        <source>The load from {code.uncoalesced.argument_name} is not coalesced</source>
        <translation>从 {code.uncoalesced.argument_name} 的加载未合并</translation>
    </message>
    <message>
        <source>The loads from {code.narrow_loads.argument_name} are coalesced, but only {code.narrow_loads.bits} bits wide.</source>
        <translation>从 {code.narrow_loads.argument_name} 的加载已合并，但宽度只有 {code.narrow_loads.bits} 位。</translation>
    </message>
    <message>
        <source>The local/global (LG) instruction queue is full: warps issue these memory instructions faster than L1 accepts them.</source>
        <translation>本地/全局（LG）指令队列已满：线程束发射这些内存指令的速度超过 L1 的接收速度。</translation>
    </message>
    <message>
        <source>The loop reloads the same address in every iteration, because a store might alias it. Hoist the load out of the loop, or mark the pointers __restrict__.</source>
        <translation>由于存储可能与其存在别名，循环每次迭代都重新加载同一地址。请把加载提到循环外，或将指针标记为 __restrict__。</translation>
    </message>
    <message>
        <source>The memory input/output (MIO) instruction queue is full. It feeds shared memory, the special function unit and the load/store unit.</source>
        <translation>内存输入/输出（MIO）指令队列已满。它服务于共享内存、特殊函数单元和加载/存储单元。</translation>
    </message>
    <message>
        <source>The next limiter needs as long: {0}.</source>
        <translation>下一个瓶颈耗时相同：{0}。</translation>
    </message>
    <message>
        <source>The next tile is already prefetched, but only one, and into registers. With cp.async, several can be in flight. {tma_advice}</source>
        <translation>下一个分块已被预取，但只有一个，且占用寄存器。使用 cp.async 可以有多个在途。{tma_advice}</translation>
    </message>
    <message>
        <source>The next work was already queued while the GPU was idle for {run.stream_wait.time_ns}, so faster launches would not help. Gaps: {run.stream_wait.gaps}, of which the longest takes {run.stream_wait.longest_ns}.</source>
        <translation>GPU 空闲的 {run.stream_wait.time_ns} 内，后续工作已在队列中，因此加快启动无济于事。间隙：{run.stream_wait.gaps} 个，最长的为 {run.stream_wait.longest_ns}。</translation>
    </message>
    <message>
        <source>The occupancy limits of this GPU were not collected.</source>
        <translation>未采集此 GPU 的 occupancy 限制。</translation>
    </message>
    <message>
        <source>The other GPUs wait {0} for GPU {1}</source>
        <translation>其他 GPU 为 GPU {1} 等待 {0}</translation>
    </message>
    <message>
        <source>The pattern predicted from the code does not match the measurement.</source>
        <translation>根据代码预测的模式与测量不符。</translation>
    </message>
    <message>
        <source>The rest: {0} {1}, {2} {3}. This verdict comes from stall shares alone; only counters show whether a unit is saturated.</source>
        <translation>其余：{0} {1}，{2} {3}。此结论仅来自停顿占比；只有计数器才能显示单元是否饱和。</translation>
    </message>
    <message>
        <source>The roofs are at the clocks of the selected launch. Tensor FLOPs come from the executed MMA instructions, and their roofs from the architecture.</source>
        <translation>屋顶线按所选启动的时钟计算。Tensor FLOP 数来自已执行的 MMA 指令，其屋顶线来自架构规格。</translation>
    </message>
    <message>
        <source>The roofs are the peaks that the profiler measured on this GPU, or the architecture&apos;s where it measured no plausible one. {packed_note}</source>
        <translation>各上限是分析器在此 GPU 上测得的峰值；没有合理实测值时则为该架构的峰值。{packed_note}</translation>
    </message>
    <message>
        <source>The runs are from different devices: {0} and {1}.</source>
        <translation>两次运行来自不同的设备：{0} 和 {1}。</translation>
    </message>
    <message>
        <source>The runs have {0} and {1} steps, so only their times per step are comparable.</source>
        <translation>两次运行分别有 {0} 步和 {1} 步，因此只有每步时间可比。</translation>
    </message>
    <message>
        <source>The runs may not do the same work: {0} has {1} launches before and {2} after. Per launch of it, the run takes {3} before and {4} after.</source>
        <translation>两次运行的工作量可能不同：{0} 之前启动 {1} 次，之后启动 {2} 次。按其每次启动计，运行之前耗时 {3}，之后耗时 {4}。</translation>
    </message>
    <message>
        <source>The share of cycles in which a scheduler had no eligible warp. The stall reasons below show what the warps waited for.</source>
        <translation>调度器没有就绪线程束的周期占比。下面的停顿原因显示线程束在等待什么。</translation>
    </message>
    <message>
        <source>The share of wave cycles spent stalled rather than executing. Other waves can hide this latency.</source>
        <translation>wave 周期中停顿而非执行的占比。其他 wave 可以隐藏这些延迟。</translation>
    </message>
    <message>
        <source>The store to {code.uncoalesced.argument_name} is not coalesced</source>
        <translation>对 {code.uncoalesced.argument_name} 的存储未合并</translation>
    </message>
    <message>
        <source>The stride between adjacent threads depends on {0}.</source>
        <translation>相邻线程之间的步长取决于 {0}。</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is known only at run time.</source>
        <translation>相邻线程之间的步长只有在运行时才知道。</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {0} bytes.</source>
        <translation>相邻线程之间的步长为 {0} 字节。</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {1} bytes × {0}.</source>
        <translation>相邻线程之间的步长为 {1} 字节 × {0}。</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {code.uncoalesced.stride_factor} bytes × {code.uncoalesced.stride_argument_name}.</source>
        <translation>相邻线程之间的步长为 {code.uncoalesced.stride_factor} 字节 × {code.uncoalesced.stride_argument_name}。</translation>
    </message>
    <message>
        <source>The stride between adjacent threads is {code.uncoalesced.stride} bytes.</source>
        <translation>相邻线程之间的步长为 {code.uncoalesced.stride} 字节。</translation>
    </message>
    <message>
        <source>The stride depends on a value that the report does not contain, which is assumed to be large.</source>
        <translation>步长取决于报告中没有的一个值，这里假定它很大。</translation>
    </message>
    <message>
        <source>The sum of the smaller causes. The Code tab lists each of them.</source>
        <translation>较小原因的总和。“代码”标签页列出了每一项。</translation>
    </message>
    <message>
        <source>The texture instruction queue is full. On GPUs with few FP64 units, FP64 instructions use it too.</source>
        <translation>纹理指令队列已满。在 FP64 单元较少的 GPU 上，FP64 指令也使用该队列。</translation>
    </message>
    <message>
        <source>The threads access several short, separate address ranges.</source>
        <translation>各线程访问若干较短且互不相连的地址范围。</translation>
    </message>
    <message>
        <source>The threads have no long loop to split. Batch several problems into one launch, or fuse this kernel with the previous or next one.</source>
        <translation>线程没有可拆分的长循环。请把多个问题合并为一次启动，或把此核函数与前一个或后一个融合。</translation>
    </message>
    <message>
        <source>The threads of a warp access scattered addresses.</source>
        <translation>线程束的各线程访问分散的地址。</translation>
    </message>
    <message>
        <source>The throughput of each memory level, as a share of its peak. The busiest level is the bottleneck.</source>
        <translation>各级内存的吞吐量占其峰值的比例。最忙的一级就是瓶颈。</translation>
    </message>
    <message>
        <source>The tiles arrive in time. Prefetch the next fragments from shared memory during the current MMA instructions, and hoist address arithmetic out of the loop.</source>
        <translation>分块能及时到达。请在当前 MMA 指令执行期间从共享内存预取下一批片段，并把地址运算提到循环外。</translation>
    </message>
    <message>
        <source>The time model does not explain a kernel from this factor between predicted and measured time</source>
        <translation>预测时间与实测时间相差达到此倍数时，视为时间模型无法解释该 kernel</translation>
    </message>
    <message>
        <source>The time model does not explain this kernel: it predicts {0}, and {1} was measured. Its gains are less certain.</source>
        <translation>时间模型无法解释此 kernel：预测为 {0}，实测为 {1}。其收益的不确定性更大。</translation>
    </message>
    <message>
        <source>The time model is too far from the measured time to estimate a gain.</source>
        <translation>时间模型与实测时间相差过大，无法估计收益。</translation>
    </message>
    <message>
        <source>The time model needs a CDNA GPU, its description, and the counters of the compute units and of memory.</source>
        <translation>时间模型需要 CDNA GPU、其描述以及计算单元和内存的计数器。</translation>
    </message>
    <message>
        <source>The time model needs the launch configuration, the instruction count, and the utilization of the compute units and of memory.</source>
        <translation>时间模型需要启动配置、指令数以及计算单元和内存的利用率。</translation>
    </message>
    <message>
        <source>The time model predicts {0} after this change. Next limiter: {1}.</source>
        <translation>时间模型预测此修改后为 {0}。下一个瓶颈：{1}。</translation>
    </message>
    <message>
        <source>The trace does not say</source>
        <translation>trace 未说明</translation>
    </message>
    <message>
        <source>The trace does not say why the GPU is idle</source>
        <translation>trace 未说明 GPU 为何空闲</translation>
    </message>
    <message>
        <source>The traces have {0} and {1} GPUs; those without a counterpart are not compared.</source>
        <translation>两个 trace 分别有 {0} 个和 {1} 个 GPU；没有对应项的不参与比较。</translation>
    </message>
    <message>
        <source>The utilization of each memory level, relative to its peak. The busiest one is the bottleneck.</source>
        <translation>各级内存相对于峰值的利用率。最忙的一级是瓶颈。</translation>
    </message>
    <message>
        <source>The values are already reduced, but too many groups issue atomics. Reduce over the whole block, and use a grid-stride loop with fewer blocks.</source>
        <translation>这些值已经归约，但执行原子操作的组仍然太多。请在整个线程块上归约，并用 grid-stride 循环减少线程块数。</translation>
    </message>
    <message>
        <source>The wave was ready, but the arbiter selected another wave.</source>
        <translation>该 wave 已就绪，但仲裁器选择了另一个 wave。</translation>
    </message>
    <message>
        <source>The waves are a model, which is less accurate if blocks differ in duration.</source>
        <translation>波次只是一个模型，线程块耗时不同时准确度会降低。</translation>
    </message>
    <message>
        <source>The work was already queued, but the GPU needs {run.launch_latency.mean_ns} to start each launch, which runs for {run.mean_launch_ns}. That adds up to {run.launch_latency.time_ns}.</source>
        <translation>工作已在队列中，但 GPU 开始每次启动需要 {run.launch_latency.mean_ns}，而每次启动运行 {run.mean_launch_ns}。合计 {run.launch_latency.time_ns}。</translation>
    </message>
    <message>
        <source>The workgroup manager (SPI) counted no wave for this dispatch, so its counters are not collected.</source>
        <translation>Workgroup manager (SPI) 在此 dispatch 中没有计到任何 wave，因此其计数器视为未采集。</translation>
    </message>
    <message>
        <source>The workload has no measured peaks, so the roofs are the architecture&apos;s, at its maximum clock. {packed_note}</source>
        <translation>此工作负载没有实测峰值，因此各上限是该架构在最高时钟频率下的峰值。{packed_note}</translation>
    </message>
    <message>
        <source>These are integer divisions. Take the indexes from a 2D or 3D grid, update them incrementally, or make the divisor a 32-bit compile-time constant.</source>
        <translation>这些是整数除法。请从二维或三维网格获取索引、增量更新索引，或使除数成为 32 位编译期常量。</translation>
    </message>
    <message>
        <source>These are the medians of {0} launches before and {1} after, with a noise band of ±{2}%. The rest compares the typical launch of each side</source>
        <translation>这是之前 {0} 次与之后 {1} 次启动的中位数，噪声带为 ±{2}%。其余部分比较两侧的典型启动</translation>
    </message>
    <message>
        <source>These loads are only {code.narrow_loads.bits} bits wide.</source>
        <translation>这些加载的宽度只有 {code.narrow_loads.bits} 位。</translation>
    </message>
    <message>
        <source>This GPU has few FP64 units, so FP64 instructions are queued and have a long latency.</source>
        <translation>此 GPU 的 FP64 单元很少，因此 FP64 指令需要排队，延迟很长。</translation>
    </message>
    <message>
        <source>This GPU waits for GPU {run.straggler.gpu}</source>
        <translation>此 GPU 在等待 GPU {run.straggler.gpu}</translation>
    </message>
    <message>
        <source>This is a coarse model: without counts for each instruction, it assumes typical dependencies.</source>
        <translation>这是粗略模型：缺少逐条指令的计数，因此假定典型的依赖关系。</translation>
    </message>
    <message>
        <source>This is a gather or scatter: the address depends on a loaded value. Sort the indexes or the data, so that adjacent threads access nearby addresses.</source>
        <translation>这是 gather 或 scatter：地址取决于加载的值。请对索引或数据排序，使相邻线程访问相近的地址。</translation>
    </message>
    <message>
        <source>This kernel does not have the problem that it solves.</source>
        <translation>此 kernel 没有该规则所解决的问题。</translation>
    </message>
    <message>
        <source>This kernel uses TMA or wgmma. Low occupancy, waiting producer warps and bypassing L1 are by design in such kernels.</source>
        <translation>此核函数使用 TMA 或 wgmma。在这类核函数中，低占用率、生产者线程束等待和绕过 L1 都是有意设计的。</translation>
    </message>
    <message>
        <source>This kernel uses tensor cores, whose operations the report does not count, so it has no point.</source>
        <translation>此 kernel 使用 Tensor Core，但报告未统计其运算，因此没有对应的点。</translation>
    </message>
    <message>
        <source>This remedy does not fit the kernel&apos;s code.</source>
        <translation>此方法不适合该 kernel 的代码。</translation>
    </message>
    <message>
        <source>This unit is saturated: the kernel gets faster only with less work on it.</source>
        <translation>该单元已饱和：只有减少它的工作量，内核才会更快。</translation>
    </message>
    <message>
        <source>Threads of a warp access different addresses in the same bank, and are serialized. {conflict_cost} Conflicts are {conflict_share} of the shared memory work.</source>
        <translation>线程束的各线程访问同一 bank 中的不同地址，因而被串行化。{conflict_cost} 冲突占共享内存工作量的 {conflict_share}。</translation>
    </message>
    <message>
        <source>Threads per block: {run.kernel.block_size}. The other lanes of each warp are unused. The kernel takes {run.kernel.share_pct} of the kernel time.</source>
        <translation>每个线程块的线程数：{run.kernel.block_size}。每个 warp 的其余 lane 未被使用。该 kernel 占 kernel 时间的 {run.kernel.share_pct}。</translation>
    </message>
    <message>
        <source>Tile the loops so that a block&apos;s working set fits L1. {l1_carveout_advice}</source>
        <translation>对循环分块，使线程块的工作集能放入 L1。{l1_carveout_advice}</translation>
    </message>
    <message>
        <source>Tiles are copied from global to shared memory through registers, so each warp stalls on its loads.</source>
        <translation>分块经寄存器从全局内存拷贝到共享内存，因此每个线程束都因其加载而停顿。</translation>
    </message>
    <message>
        <source>Time after</source>
        <translation>修改后的时间</translation>
    </message>
    <message>
        <source>Time lost to LDS bank conflicts</source>
        <translation>LDS bank 冲突损失的时间</translation>
    </message>
    <message>
        <source>Time model</source>
        <translation>时间模型</translation>
    </message>
    <message>
        <source>Time needed</source>
        <translation>所需时间</translation>
    </message>
    <message>
        <source>Too little instruction-level parallelism (ILP)</source>
        <translation>指令级并行（ILP）不足</translation>
    </message>
    <message>
        <source>Too little was collected for a time model.</source>
        <translation>采集的数据不足以建立时间模型。</translation>
    </message>
    <message>
        <source>Too little work per thread</source>
        <translation>每线程工作量太少</translation>
    </message>
    <message>
        <source>Top stall</source>
        <translation>主要停顿</translation>
    </message>
    <message>
        <source>Totals and idle causes</source>
        <translation>合计与空闲原因</translation>
    </message>
    <message>
        <source>Trace the runtime&apos;s API calls too: rocprofv3 --hip-runtime-trace, or nsys profile --trace=cuda.</source>
        <translation>请同时记录运行时的 API 调用：rocprofv3 --hip-runtime-trace 或 nsys profile --trace=cuda。</translation>
    </message>
    <message>
        <source>Tracks the pending results that a warp depends on. Long Scoreboard stalls wait for global, local or texture loads; Short Scoreboard stalls wait for operations inside the SM, such as shared memory loads.</source>
        <translation>跟踪线程束所依赖的未完成结果。Long Scoreboard 停顿等待全局、本地或纹理加载；Short Scoreboard 停顿等待 SM 内部的操作，如共享内存加载。</translation>
    </message>
    <message>
        <source>Triggers a performance monitor event.</source>
        <translation>触发一个性能监视器事件。</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Unroll factor</source>
        <translation>展开因子</translation>
    </message>
    <message>
        <source>Unroll loops so that local arrays have only constant indexes. Reduce register pressure, or relax the launch bounds or the register limit.</source>
        <translation>展开循环，使局部数组只使用常量索引。降低寄存器压力，或放宽 launch bounds 或寄存器上限。</translation>
    </message>
    <message>
        <source>Unroll the loop: process two elements per iteration, in separate variables, so that the compiler can interleave them.</source>
        <translation>展开循环：每次迭代用不同变量处理两个元素，使编译器可以交错执行。</translation>
    </message>
    <message>
        <source>Use 128-bit accesses, let adjacent threads access adjacent elements, and keep reused values in registers or LDS.</source>
        <translation>使用 128 位访问，让相邻线程访问相邻元素，并把重用的值保存在寄存器或 LDS 中。</translation>
    </message>
    <message>
        <source>Use 128-bit loads and stores, such as float4, and handle the remaining elements in a scalar loop.</source>
        <translation>使用 float4 等 128 位加载和存储，并用标量循环处理剩余元素。</translation>
    </message>
    <message>
        <source>Use a multiple of the warp size, such as 128 or 256 threads per block.</source>
        <translation>请使用 warp 大小的整数倍，例如每个线程块 128 或 256 个线程。</translation>
    </message>
    <message>
        <source>Use less shared memory per block, with smaller tiles or a smaller type.</source>
        <translation>用更小的分块或更小的类型，减少每个线程块的共享内存。</translation>
    </message>
    <message>
        <source>Use register tiling: compute several results per thread, so that each value from shared memory is reused from a register. Use wider loads, and interleave them with the arithmetic.</source>
        <translation>使用寄存器分块：每个线程计算多个结果，使来自共享内存的每个值都从寄存器中重用。使用更宽的加载，并与运算交错。</translation>
    </message>
    <message>
        <source>Use warp shuffles for the shared memory reduction</source>
        <translation>用线程束 shuffle 代替共享内存归约</translation>
    </message>
    <message>
        <source>VGPRs and AGPRs per thread</source>
        <translation>每线程的 VGPR 和 AGPR</translation>
    </message>
    <message>
        <source>VMEM Issue Stall</source>
        <translation>VMEM 发射停顿</translation>
    </message>
    <message>
        <source>Values that are not valid JSON, such as N/A or inf, were ignored: {0}.</source>
        <translation>已忽略不是有效 JSON 的值（如 N/A 或 inf）：{0}。</translation>
    </message>
    <message>
        <source>Vector ALU (VALU)</source>
        <translation>向量 ALU（VALU）</translation>
    </message>
    <message>
        <source>Vector memory (VMEM)</source>
        <translation>向量内存（VMEM）</translation>
    </message>
    <message>
        <source>Vectorize the global loads</source>
        <translation>向量化全局加载</translation>
    </message>
    <message>
        <source>Vectorize the shared memory accesses</source>
        <translation>向量化共享内存访问</translation>
    </message>
    <message>
        <source>Vectorize to {code.uncoalesced.wider_bits} bits: each thread accesses {code.uncoalesced.group} adjacent elements with one {code.uncoalesced.bits}-bit instruction each.</source>
        <translation>向量化为 {code.uncoalesced.wider_bits} 位：每个线程访问 {code.uncoalesced.group} 个相邻元素，每个元素各用一条 {code.uncoalesced.bits} 位指令。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wait</translation>
    </message>
    <message>
        <source>Waitcnt (s_waitcnt)</source>
        <translation>Waitcnt（s_waitcnt）</translation>
    </message>
    <message>
        <source>Waiting at a memory fence, such as __threadfence(), until earlier writes are visible.</source>
        <translation>在 __threadfence() 等内存栅栏处等待，直到之前的写入可见。</translation>
    </message>
    <message>
        <source>Waiting for a branch target to be computed.</source>
        <translation>等待分支目标计算完成。</translation>
    </message>
    <message>
        <source>Waiting for an on-chip result: the warp depends on a variable-latency operation inside the SM. {short_scoreboard_cause}</source>
        <translation>等待片上结果：线程束依赖于 SM 内部的可变延迟操作。{short_scoreboard_cause}</translation>
    </message>
    <message>
        <source>Waiting for arithmetic: a fixed-latency dependency of a few cycles on an earlier instruction. It is the top stall in well-optimized kernels, and at low occupancy.</source>
        <translation>等待运算：对之前指令的固定延迟依赖，为时几个周期。在充分优化的核函数中以及占用率低时，它是最主要的停顿。</translation>
    </message>
    <message>
        <source>Waiting for global memory: the warp depends on a global, local or texture load that has not completed.</source>
        <translation>等待全局内存：线程束依赖于尚未完成的全局、本地或纹理加载。</translation>
    </message>
    <message>
        <source>Waiting for instruction fetch, after an instruction cache miss or a branch.</source>
        <translation>在指令缓存未命中或分支之后等待取指。</translation>
    </message>
    <message>
        <source>Waiting for stores: the warp has exited, but keeps its slot until its stores and atomics have left the SM.</source>
        <translation>等待存储：线程束已退出，但在其存储和原子操作离开 SM 之前仍占用槽位。</translation>
    </message>
    <message>
        <source>Waiting for the Tensor Cores: a warpgroup waits for its asynchronous MMA instructions (wgmma).</source>
        <translation>等待 Tensor Core：warpgroup 在等待其异步 MMA 指令（wgmma）。</translation>
    </message>
    <message>
        <source>Waits counts the samples at the stalled instruction. Caused attributes the same samples to the instructions that it depends on; with several causes, the split is an estimate.</source>
        <translation>“等待”统计停顿指令上的采样。“造成”把同样的采样归因于它所依赖的指令；有多个原因时，按估计分摊。</translation>
    </message>
    <message>
        <source>Waits for copies take {time.copy_waits} of the time with {loop.stages} stages in flight, so the copies are bandwidth bound. Use larger tiles, or swizzle the block order so that blocks share tiles in L2. {multicast_advice}</source>
        <translation>已有 {loop.stages} 级在途，等待拷贝仍占 {time.copy_waits} 的时间，因此拷贝受带宽限制。请使用更大的分块，或重排（swizzle）线程块顺序，使其在 L2 中共享分块。{multicast_advice}</translation>
    </message>
    <message>
        <source>Waits for copies take {time.copy_waits} of the time, and shared memory has no room for another stage. Swizzle the block order so that blocks share tiles in L2. {multicast_advice}</source>
        <translation>等待拷贝占 {time.copy_waits} 的时间，而共享内存已容不下更多级。请重排（swizzle）线程块顺序，使其在 L2 中共享分块。{multicast_advice}</translation>
    </message>
    <message>
        <source>Warp divergence</source>
        <translation>线程束分化</translation>
    </message>
    <message>
        <source>Warps often stall on instruction fetch.</source>
        <translation>线程束经常因取指而停顿。</translation>
    </message>
    <message>
        <source>What loads, stores, cp.async and TMA ask for.</source>
        <translation>加载、存储、cp.async 和 TMA 请求的数据量。</translation>
    </message>
    <message>
        <source>When the threads of a warp access adjacent addresses, the hardware combines them into a few memory transactions instead of one per thread.</source>
        <translation>当线程束的各线程访问相邻地址时，硬件把它们合并为少数几次内存事务，而不是每线程一次。</translation>
    </message>
    <message>
        <source>When the threads of a warp branch differently, the warp executes each path in sequence, with the other threads inactive.</source>
        <translation>当线程束的各线程走不同分支时，线程束依次执行每条路径，其余线程处于非活动状态。</translation>
    </message>
    <message>
        <source>Where the accuracy allows, select FP16 accumulation, such as CUBLAS_COMPUTE_16F.</source>
        <translation>在精度允许时选择 FP16 累加，如 CUBLAS_COMPUTE_16F。</translation>
    </message>
    <message>
        <source>Wider accesses gain little while they are uncoalesced.</source>
        <translation>访问未合并时，加宽访问的收益很小。</translation>
    </message>
    <message>
        <source>With one block per SM, nothing overlaps it. Let two warpgroups alternate between tiles (ping-pong), or let two smaller blocks share the SM.</source>
        <translation>每个 SM 只有一个线程块时，没有工作与之重叠。请让两个 warpgroup 交替处理分块（ping-pong），或让两个较小的线程块共用 SM。</translation>
    </message>
    <message>
        <source>With so few samples, these differences may be sampling noise.</source>
        <translation>采样太少，这些差异可能只是采样噪声。</translation>
    </message>
    <message>
        <source>With warp divergence or predication, some threads are inactive during an instruction.</source>
        <translation>发生线程束分化或谓词执行时，部分线程在某条指令期间处于非活动状态。</translation>
    </message>
    <message>
        <source>Workgroup dispatch</source>
        <translation>Workgroup 分发</translation>
    </message>
    <message>
        <source>Workgroup limit (LDS)</source>
        <translation>工作组上限（LDS）</translation>
    </message>
    <message>
        <source>Workgroup limit (SGPRs)</source>
        <translation>工作组上限（SGPR）</translation>
    </message>
    <message>
        <source>Workgroup limit (VGPRs and AGPRs)</source>
        <translation>工作组上限（VGPR 和 AGPR）</translation>
    </message>
    <message>
        <source>Workgroup limit (wave slots)</source>
        <translation>工作组上限（wave 槽位）</translation>
    </message>
    <message>
        <source>Write Hit Rate</source>
        <translation>写命中率</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is ambiguous: the file does not show whether its decimal mark is a point or a comma. Set the decimal mark for text files.</source>
        <translation>“{0}”有歧义：无法从文件判断小数点是句点还是逗号。请设置文本文件的小数点符号。</translation>
    </message>
    <message>
        <source>a later version of Stallscope wrote it</source>
        <translation>它由更新版本的 Stallscope 写入</translation>
    </message>
    <message>
        <source>a launch is inconsistent, and cannot be stored</source>
        <translation>某次启动的数据不一致，无法存储</translation>
    </message>
    <message>
        <source>a member of {0}</source>
        <translation>{0} 的成员</translation>
    </message>
    <message>
        <source>a stored measurement is damaged</source>
        <translation>已存储的测量已损坏</translation>
    </message>
    <message>
        <source>a summary has no timeline, so no part can be selected</source>
        <translation>摘要没有时间线，因此无法选择其中一部分</translation>
    </message>
    <message>
        <source>about {0}% more time</source>
        <translation>耗时增加约 {0}%</translation>
    </message>
    <message>
        <source>barrier, dependency and other stalls</source>
        <translation>屏障、依赖和其他停顿</translation>
    </message>
    <message>
        <source>cp.async</source>
        <translation>cp.async</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>is not a measurement that this version of Stallscope reads</source>
        <translation>不是此版本 Stallscope 可读取的测量</translation>
    </message>
    <message>
        <source>issue and busy ALU pipes</source>
        <translation>发射和 ALU 流水线忙碌</translation>
    </message>
    <message>
        <source>it is a database of another program</source>
        <translation>这是其他程序的数据库</translation>
    </message>
    <message>
        <source>median step</source>
        <translation>每步时间的中位数</translation>
    </message>
    <message>
        <source>memory and LDS stalls</source>
        <translation>内存和 LDS 停顿</translation>
    </message>
    <message>
        <source>no gain estimate</source>
        <translation>无收益估计</translation>
    </message>
    <message>
        <source>no work on GPU {0} was launched in a range that matches &apos;{1}&apos;</source>
        <translation>GPU {0} 上没有在匹配“{1}”的范围内启动的工作</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>span of the trace</source>
        <translation>trace 的时间跨度</translation>
    </message>
    <message>
        <source>sum of the kernels</source>
        <translation>kernel 合计</translation>
    </message>
    <message>
        <source>the database is damaged</source>
        <translation>数据库已损坏</translation>
    </message>
    <message>
        <source>the file was deleted or moved</source>
        <translation>文件已被删除或移动</translation>
    </message>
    <message>
        <source>the history cannot be used, and is left as it is: {0}.</source>
        <translation>历史记录无法使用，已保持原样：{0}。</translation>
    </message>
    <message>
        <source>the history cannot be written: {0}.</source>
        <translation>无法写入历史记录：{0}。</translation>
    </message>
    <message>
        <source>the idle time that it counts</source>
        <translation>它所统计的空闲时间</translation>
    </message>
    <message>
        <source>the kernel&apos;s time, times the share of SMs without a block</source>
        <translation>kernel 的时间乘以没有线程块的 SM 的比例</translation>
    </message>
    <message>
        <source>the kernel&apos;s time, times the share of unused lanes</source>
        <translation>kernel 的时间乘以未使用 lane 的比例</translation>
    </message>
    <message>
        <source>the selected interval is empty; the run on GPU {0} lasts {1}</source>
        <translation>所选区间为空；GPU {0} 上的运行持续 {1}</translation>
    </message>
    <message>
        <source>the time in which copies run and no kernel does</source>
        <translation>只有拷贝而没有 kernel 运行的时间</translation>
    </message>
    <message>
        <source>the time in which only communication runs</source>
        <translation>只有通信在运行的时间</translation>
    </message>
    <message>
        <source>the time that collectives wait for that GPU</source>
        <translation>集合通信等待该 GPU 的时间</translation>
    </message>
    <message>
        <source>this id is already defined at line {0}</source>
        <translation>此 id 已在第 {0} 行定义</translation>
    </message>
    <message>
        <source>this is PTX, not machine code. Compile it to a cubin, and open that: nvcc -cubin -arch={0} {1} -o kernel.cubin</source>
        <translation>这是 PTX，不是机器码。请将其编译为 cubin 后打开：nvcc -cubin -arch={0} {1} -o kernel.cubin</translation>
    </message>
    <message>
        <source>this is a compiled program, an object file or a fatbin. To read its kernels, compile their source to a cubin, and open that: nvcc -cubin -lineinfo -arch=native kernel.cu -o kernel.cubin</source>
        <translation>这是已编译的程序、目标文件或 fatbin。要读取其中的 kernel，请将源码编译为 cubin 后打开：nvcc -cubin -lineinfo -arch=native kernel.cu -o kernel.cubin</translation>
    </message>
    <message>
        <source>this is a statistics table of rocprof, which has no timeline. Open the *_kernel_trace.csv that this writes: rocprofv3 --kernel-trace --output-format csv -- ./your_program</source>
        <translation>这是 rocprof 的统计表，没有时间线。请打开此命令生成的 *_kernel_trace.csv：rocprofv3 --kernel-trace --output-format csv -- ./your_program</translation>
    </message>
    <message>
        <source>this is nvprof output, which Stallscope does not read. Profile with Nsight Compute (Volta or later): ncu --set full --clock-control none -f -o report ./app</source>
        <translation>这是 nvprof 的输出，Stallscope 不读取。请使用 Nsight Compute（Volta 或更新）分析：ncu --set full --clock-control none -f -o report ./app</translation>
    </message>
    <message>
        <source>this is the column output of nsys stats. Export the trace, and open the .sqlite file that this writes: nsys export --type sqlite report.nsys-rep. For only the kernel totals: nsys stats --report cuda_gpu_kern_sum --format csv report.nsys-rep</source>
        <translation>这是 nsys stats 的分栏输出。请导出 trace 并打开生成的 .sqlite 文件：nsys export --type sqlite report.nsys-rep。若只需 kernel 合计：nsys stats --report cuda_gpu_kern_sum --format csv report.nsys-rep</translation>
    </message>
    <message>
        <source>this is the {0} report of nsys stats, which Stallscope does not read. Export the trace, and open the .sqlite file that this writes: nsys export --type sqlite report.nsys-rep</source>
        <translation>这是 nsys stats 的 {0} 报告，Stallscope 不读取它。请导出 trace 并打开生成的 .sqlite 文件：nsys export --type sqlite report.nsys-rep</translation>
    </message>
    <message>
        <source>uncertain: up to {0}% less time</source>
        <translation>不确定：耗时最多减少 {0}%</translation>
    </message>
    <message>
        <source>unknown time unit &apos;{0}&apos;; expected ns, us, ms or s</source>
        <translation>未知的时间单位“{0}”；应为 ns、us、ms 或 s</translation>
    </message>
    <message>
        <source>warps=waves;warp=wave;Warps=Waves;Warp=Wave;Waves of blocks=Rounds of workgroups;blocks=workgroups;block=workgroup;Blocks=Workgroups;Block=Workgroup;shared memory=LDS;Shared memory=LDS;Shared bytes=LDS bytes;an SM=a CU;SMs=CUs;SM=CU;tensor cores=matrix cores;Tensor Cores=Matrix Cores;Tensor Core=Matrix Core;CUDA cores=vector ALUs;warpgroups=groups of waves;local memory=scratch memory;Local memory=Scratch memory;last wave=last round;every wave=every round;one wave=one round;full wave=full round;Full waves=Full rounds;partial wave=partial round;{waves} waves={waves} rounds;The waves are a model=The rounds are a model</source>
        <translation>Tensor Core=Matrix Core;CUDA Core=向量 ALU;warpgroup=波前组;本地内存=scratch 内存;线程束=波前;线程块=工作组;共享内存=LDS;张量核心=矩阵核心;SM=CU;{waves} 个波次={waves} 个轮次;波次=轮次</translation>
    </message>
    <message>
        <source>workgroup {0}</source>
        <translation>工作组 {0}</translation>
    </message>
    <message>
        <source>{0} (unresolved)</source>
        <translation>{0}（未解决）</translation>
    </message>
    <message>
        <source>{0} LDS</source>
        <translation>{0} LDS</translation>
    </message>
    <message>
        <source>{0} VGPRs+AGPRs</source>
        <translation>{0} 个 VGPR+AGPR</translation>
    </message>
    <message>
        <source>{0} bytes of padding after every {1} bytes would remove the bank conflict.</source>
        <translation>每 {1} 字节之后填充 {0} 字节即可消除 bank 冲突。</translation>
    </message>
    <message>
        <source>{0} bytes of shared memory cannot be launched: this GPU allows 0 to {1} for each block.</source>
        <translation>无法以 {0} 字节 shared memory 启动：此 GPU 每个 block 允许 0 到 {1}。</translation>
    </message>
    <message>
        <source>{0} has {1} instructions and {2} of the samples.</source>
        <translation>{0} 有 {1} 条指令，占采样的 {2}。</translation>
    </message>
    <message>
        <source>{0} has {1} launches before and {2} after; the extra ones are in no pair.</source>
        <translation>{0} 之前启动 {1} 次，之后启动 {2} 次；多出的启动未配对。</translation>
    </message>
    <message>
        <source>{0} in the loop at {1}</source>
        <translation>{0}（在位于 {1} 的循环中）</translation>
    </message>
    <message>
        <source>{0} instead of {1}</source>
        <translation>{0}，而非 {1} 个</translation>
    </message>
    <message>
        <source>{0} is an RDNA chip. Its counters give occupancy, bandwidth, cache rates and the utilization of some units. Not supported: latencies, coalescing, matrix utilization, the roofline, L2 channels and the CDNA tables. For DRAM utilization, set the device value hbm_bw to the peak bandwidth in GB/s.</source>
        <translation>{0} 是 RDNA 芯片。其计数器可给出占用率、带宽、缓存命中率和部分单元的利用率。不支持：延迟、合并访问、矩阵利用率、Roofline、L2 通道和 CDNA 表格。如需 DRAM 利用率，请将设备值 hbm_bw 设为峰值带宽（GB/s）。</translation>
    </message>
    <message>
        <source>{0} is newer than the build. If it was edited, samples may map to the wrong lines.</source>
        <translation>{0} 比构建更新。如果它被修改过，采样可能对应到错误的行。</translation>
    </message>
    <message>
        <source>{0} of the samples fell in code that this kernel never calls, and are left out. The GPU was probably time-sliced with another process, such as the display, which can also lengthen the duration.</source>
        <translation>{0} 的采样落在此 kernel 从不调用的代码中，已被排除。GPU 很可能与另一个进程（如显示）分时共享，这也可能使耗时变长。</translation>
    </message>
    <message>
        <source>{0} of {1} rows</source>
        <translation>{1} 行中的 {0} 行</translation>
    </message>
    <message>
        <source>{0} registers cannot be launched: this GPU allows 1 to {1} for each thread.</source>
        <translation>无法以 {0} 个寄存器启动：此 GPU 每个线程允许 1 到 {1} 个。</translation>
    </message>
    <message>
        <source>{0} take {1} of wave time</source>
        <translation>{0}占 wave 时间的 {1}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
    <message>
        <source>{0} was edited since the build, so samples may map to the wrong lines.</source>
        <translation>{0} 在构建后被修改过，采样可能对应到错误的行。</translation>
    </message>
    <message>
        <source>{0} → about {1}</source>
        <translation>{0} → 约 {1}</translation>
    </message>
    <message>
        <source>{0} → about {1} ({2} to {3})</source>
        <translation>{0} → 约 {1}（{2} 至 {3}）</translation>
    </message>
    <message>
        <source>{0}, {1} bits per thread.</source>
        <translation>{0}，每线程 {1} 位。</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>{narrow_loads_fact} Too few bytes are in flight to hide memory latency.</source>
        <translation>{narrow_loads_fact} 在途字节太少，无法隐藏内存延迟。</translation>
    </message>
    <message>
        <source>{refetch_fact} The L2 miss rate is {l2_miss_rate}.</source>
        <translation>{refetch_fact} L2 未命中率为 {l2_miss_rate}。</translation>
    </message>
    <message>
        <source>{reuse_fact} The repeats hit the caches, but each still costs an instruction and its latency. {hot_loop_loads}</source>
        <translation>{reuse_fact} 重复访问会命中缓存，但每次仍需一条指令及其延迟。{hot_loop_loads}</translation>
    </message>
    <message>
        <source>{stall.lg_throttle} of the stalls are waits for a free entry in the L1 instruction queue.</source>
        <translation>{stall.lg_throttle} 的停顿是在等待 L1 指令队列的空闲条目。</translation>
    </message>
    <message>
        <source>{uncoalesced_addresses} {assumed_stride} {uncoalesced_cost} In total, {scattered_share} of the traffic is excess.</source>
        <translation>{uncoalesced_addresses} {assumed_stride} {uncoalesced_cost} 总计有 {scattered_share} 的流量是多余的。</translation>
    </message>
    <message>
        <source>{uncoalesced_title}. The code alone does not tell, so no finding rests on it. A profile measures it.</source>
        <translation>{uncoalesced_title}。仅凭代码无法判断，因此不据此给出发现。性能分析可以测得。</translation>
    </message>
</context>
<context>
    <name>stallscope::ActivityChart</name>
    <message>
        <source>Activity over time (measured)</source>
        <translation>活动随时间变化（实测）</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>时间 (%1)</translation>
    </message>
    <message>
        <source>Activity (% of peak)</source>
        <translation>活动（占峰值 %）</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>stallscope::AttachDialog</name>
    <message>
        <source>Attach to a Launch</source>
        <translation>附加到启动</translation>
    </message>
    <message>
        <source>Filter by kernel or launch number</source>
        <translation>按内核或启动编号筛选</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Open on its own</source>
        <translation>单独打开</translation>
    </message>
    <message>
        <source>%1 matches no open launch. Which one does it belong to?</source>
        <translation>%1 与已打开的启动均不匹配。它属于哪一个？</translation>
    </message>
    <message>
        <source>%1 matches several launches. Which one does it belong to?</source>
        <translation>%1 与多次启动匹配。它属于哪一个？</translation>
    </message>
</context>
<context>
    <name>stallscope::BottlenecksPage</name>
    <message>
        <source>Weighing all launches of this kernel. Until then, this is a typical launch.</source>
        <translation>正在对此内核的所有启动加权。在此之前显示的是一次典型启动。</translation>
    </message>
</context>
<context>
    <name>stallscope::BottlenecksView</name>
    <message>
        <source>Spread</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Not collected (%1)</source>
        <translation>未采集 (%1)</translation>
    </message>
    <message>
        <source>More findings (%1)</source>
        <translation>更多发现 (%1)</translation>
    </message>
    <message>
        <source>No stall tree</source>
        <translation>无停顿树</translation>
    </message>
    <message>
        <source>Key metrics</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>Not worth trying (%1)</source>
        <translation>不值得尝试（%1）</translation>
    </message>
    <message>
        <source>Suppressed (%1)</source>
        <translation>已抑制（%1）</translation>
    </message>
</context>
<context>
    <name>stallscope::ChartCard</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
</context>
<context>
    <name>stallscope::CodeView</name>
    <message>
        <source>The stall reason whose samples are shown</source>
        <translation>显示其样本的停顿原因</translation>
    </message>
    <message>
        <source>Threads of a block</source>
        <translation>线程块的线程数</translation>
    </message>
    <message>
        <source>Search the instructions</source>
        <translation>搜索指令</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Next hot instruction</source>
        <translation>下一条热点指令</translation>
    </message>
    <message>
        <source>Block, such as 32,8</source>
        <translation>线程块，如 32,8</translation>
    </message>
    <message>
        <source>The threads of a block along x, y and z, for the access patterns</source>
        <translation>线程块在 x、y、z 方向的线程数，用于访问模式</translation>
    </message>
    <message>
        <source>Text, offset or meaning. Enter or F3 finds the next.</source>
        <translation>文本、偏移或含义。按 Enter 或 F3 查找下一个。</translation>
    </message>
    <message>
        <source>F8 goes to the next hottest, and Shift+F8 back. Enter goes from a wait to its cause.</source>
        <translation>F8 转到下一条最热指令，Shift+F8 返回。Enter 从等待转到其原因。</translation>
    </message>
    <message>
        <source>Go to the instruction that decides how many registers the kernel needs</source>
        <translation>转到决定内核所需寄存器数的指令</translation>
    </message>
    <message>
        <source>All reasons</source>
        <translation>所有原因</translation>
    </message>
    <message>
        <source>Most live registers: %1</source>
        <translation>最多活跃寄存器：%1</translation>
    </message>
    <message>
        <source>No machine code</source>
        <translation>没有机器码</translation>
    </message>
    <message>
        <source>Enter up to three numbers, for 1 to 1,024 threads in all.</source>
        <translation>请输入最多三个数，线程总数为 1 至 1,024。</translation>
    </message>
</context>
<context>
    <name>stallscope::CommandBox</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>stallscope::Commands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Profiles (%1);;All files (*)</source>
        <translation>分析文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open Workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Workspaces (*%1)</source>
        <translation>工作区 (*%1)</translation>
    </message>
    <message>
        <source>Source Folder</source>
        <translation>源码文件夹</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>粘贴的文本 %1</translation>
    </message>
    <message>
        <source>No source line is selected.</source>
        <translation>未选择源码行。</translation>
    </message>
    <message>
        <source>%1 is not on this machine. Point to its folder with File &gt; Source Folder.</source>
        <translation>%1 不在本机上。请通过“文件 &gt; 源码文件夹”指定其文件夹。</translation>
    </message>
    <message>
        <source>Enter an editor command under File &gt; Preferences first.</source>
        <translation>请先在“文件 &gt; 首选项”中输入编辑器命令。</translation>
    </message>
    <message>
        <source>The editor %1 could not be started.</source>
        <translation>无法启动编辑器 %1。</translation>
    </message>
    <message>
        <source>%1 was not opened, since none of its reports exists. The first is %2.</source>
        <translation>未打开 %1，因为其中的报告都不存在。第一个是 %2。</translation>
    </message>
    <message>
        <source>The workspace was saved without the reports that are in no file: pasted text or the demo.</source>
        <translation>工作区已保存，但不含不在文件中的报告：粘贴的文本或演示。</translation>
    </message>
</context>
<context>
    <name>stallscope::ComparePage</name>
    <message>
        <source>What is compared</source>
        <translation>比较的对象</translation>
    </message>
    <message>
        <source>The selected launch against the baseline</source>
        <translation>所选启动对比基线</translation>
    </message>
    <message>
        <source>The series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>The run against the baseline&apos;s</source>
        <translation>此运行与基线的运行对比</translation>
    </message>
</context>
<context>
    <name>stallscope::CompareView</name>
    <message>
        <source>Set the selected launch as baseline</source>
        <translation>将所选启动设为基线</translation>
    </message>
    <message>
        <source>Open another report…</source>
        <translation>打开另一份报告…</translation>
    </message>
    <message>
        <source>Launches matched by kernel name</source>
        <translation>按内核名称匹配的启动</translation>
    </message>
    <message>
        <source>Findings resolved and new</source>
        <translation>已解决和新增的发现</translation>
    </message>
    <message>
        <source>Search metrics</source>
        <translation>搜索指标</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>所有表</translation>
    </message>
    <message>
        <source>Changed metrics</source>
        <translation>有变化的指标</translation>
    </message>
    <message>
        <source>Both launches need a duration and stall counters for this tree.</source>
        <translation>此树要求两次启动都有耗时和停顿计数器。</translation>
    </message>
    <message>
        <source>Select another launch or open another report. Or profile again into the same file: it is reloaded, and the baseline stays.</source>
        <translation>请选择另一次启动或打开另一份报告。也可重新分析并写入同一文件：文件会重新加载，基线保持不变。</translation>
    </message>
    <message>
        <source>This launch is the baseline</source>
        <translation>此次启动是基线</translation>
    </message>
    <message>
        <source>Set a launch as the baseline. Whichever launch you select then is compared with it.</source>
        <translation>将一次启动设为基线。之后选择的任何启动都会与它比较。</translation>
    </message>
    <message>
        <source>Did the change help?</source>
        <translation>修改有效吗？</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Resolved:</source>
        <translation>已解决：</translation>
    </message>
    <message>
        <source>New:</source>
        <translation>新增：</translation>
    </message>
    <message>
        <source>None was resolved, and none is new.</source>
        <translation>没有已解决的，也没有新增的。</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>之前：</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>之后：</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Choose a matched pair</source>
        <translation>选择匹配的一对</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>No metric matches.</source>
        <translation>没有匹配的指标。</translation>
    </message>
    <message>
        <source>Make a series</source>
        <translation>建立系列</translation>
    </message>
    <message>
        <source>A step for each open report, or for each kernel of the only one</source>
        <translation>每个打开的报告一步；只有一个报告时每个内核一步</translation>
    </message>
    <message>
        <source>Instruction diff</source>
        <translation>指令差异</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>比较的视图</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
</context>
<context>
    <name>stallscope::Desktop</name>
    <message>
        <source>Until it is repaired or removed, settings are not saved.</source>
        <translation>在修复或删除该文件之前，设置不会保存。</translation>
    </message>
</context>
<context>
    <name>stallscope::DetailsView</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>尝试：</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>When it will not help:</source>
        <translation>何时无效：</translation>
    </message>
    <message>
        <source>Estimated gain:</source>
        <translation>估计收益：</translation>
    </message>
    <message>
        <source>Has the same cause as: %1</source>
        <translation>与以下原因相同：%1</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>显示图表</translation>
    </message>
    <message>
        <source>Where:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>%1 of %2 samples (%3)</source>
        <translation>%1/%2 个采样 (%3)</translation>
    </message>
    <message>
        <source>Global sectors above the ideal</source>
        <translation>超出理想值的全局扇区</translation>
    </message>
    <message>
        <source>Shared wavefronts above the ideal</source>
        <translation>超出理想值的共享 wavefront</translation>
    </message>
    <message>
        <source>Stall mix of this line</source>
        <translation>此行的停顿构成</translation>
    </message>
    <message>
        <source>A sample lands on the instruction that waits. The cause may be on an earlier line.</source>
        <translation>采样落在等待的指令上。原因可能在更早的行。</translation>
    </message>
    <message>
        <source>This input holds none of the key figures. The Metrics tab lists what it has.</source>
        <translation>此输入不含任何关键指标。“指标”选项卡列出了它包含的内容。</translation>
    </message>
    <message>
        <source>Spread over the launches</source>
        <translation>各次启动间的分布</translation>
    </message>
    <message>
        <source>%1, median %2</source>
        <translation>%1，中位数 %2</translation>
    </message>
    <message>
        <source>The counters match these rules, but they would mislead for this kernel.</source>
        <translation>计数器符合这些规则，但对此内核会产生误导。</translation>
    </message>
    <message>
        <source>What this report lacks</source>
        <translation>此报告缺少的内容</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Formulas and raw counters</source>
        <translation>公式与原始计数器</translation>
    </message>
    <message>
        <source>all terms</source>
        <translation>所有术语</translation>
    </message>
    <message>
        <source>Glossary:</source>
        <translation>术语表：</translation>
    </message>
    <message>
        <source>In the code:</source>
        <translation>在代码中：</translation>
    </message>
    <message>
        <source>Sampled here:</source>
        <translation>在此采样：</translation>
    </message>
    <message>
        <source>Causes:</source>
        <translation>造成：</translation>
    </message>
    <message>
        <source>Key metrics</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>Not worth trying</source>
        <translation>不值得尝试</translation>
    </message>
    <message>
        <source>The time model predicts no gain from any of these changes alone.</source>
        <translation>时间模型预测，单独应用其中任何一项更改都没有收益。</translation>
    </message>
    <message>
        <source>Suppressed findings</source>
        <translation>已抑制的发现</translation>
    </message>
</context>
<context>
    <name>stallscope::DeviceDialog</name>
    <message>
        <source>Device Values</source>
        <translation>设备参数</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Dies (XCDs)</source>
        <translation>裸片 (XCD)</translation>
    </message>
    <message>
        <source>Shader engines</source>
        <translation>着色器引擎</translation>
    </message>
    <message>
        <source>L2 channels</source>
        <translation>L2 通道</translation>
    </message>
    <message>
        <source>Peak clock in MHz</source>
        <translation>峰值时钟 (MHz)</translation>
    </message>
    <message>
        <source>HBM bandwidth in GB/s</source>
        <translation>HBM 带宽 (GB/s)</translation>
    </message>
    <message>
        <source>Waves per compute unit</source>
        <translation>每计算单元波前</translation>
    </message>
    <message>
        <source>The gray values are in use. What you enter replaces them; sysinfo.csv stays as it is.</source>
        <translation>灰色的值为当前所用。您输入的值会取代它们；sysinfo.csv 保持不变。</translation>
    </message>
    <message>
        <source>Write a positive number without digit grouping, such as 1700 or 1638.4.</source>
        <translation>请输入不带千位分隔符的正数，例如 1700 或 1638.4。</translation>
    </message>
</context>
<context>
    <name>stallscope::Exports</name>
    <message>
        <source>This launch has no stall tree.</source>
        <translation>此次启动没有停顿树。</translation>
    </message>
    <message>
        <source>The export quotes no source from %1, which only the workspace names. To allow it, choose it with File &gt; Source Folder.</source>
        <translation>导出不会引用 %1 中的源代码，因为只有工作区指定了该文件夹。如需允许，请通过“文件 &gt; 源码文件夹”选择它。</translation>
    </message>
</context>
<context>
    <name>stallscope::FindingCard</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假设分析…</translation>
    </message>
    <message>
        <source>Try this change on the time model</source>
        <translation>在时间模型上尝试此更改</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
</context>
<context>
    <name>stallscope::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
</context>
<context>
    <name>stallscope::HeatMapChart</name>
    <message>
        <source>Each unit in each launch</source>
        <translation>每次启动中的各单元</translation>
    </message>
    <message>
        <source>% of the mean</source>
        <translation>占均值 %</translation>
    </message>
    <message>
        <source>No launch of this report has a value for each unit.</source>
        <translation>此报告中没有任何启动含各单元的值。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Click a row to select its launch.</source>
        <translation>点击一行可选择对应的启动。</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>%1 of the mean</source>
        <translation>均值的 %1</translation>
    </message>
</context>
<context>
    <name>stallscope::HistoryDialog</name>
    <message>
        <source>Stored measurements</source>
        <translation>已存储的测量</translation>
    </message>
    <message>
        <source>Add to Series</source>
        <translation>添加到系列</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Delete Unused</source>
        <translation>删除未使用的</translation>
    </message>
    <message>
        <source>Delete All…</source>
        <translation>全部删除…</translation>
    </message>
    <message>
        <source>Measurements: %1. They take %2 MiB in %3. Above %4 MiB, unused ones are deleted, least recently used first.</source>
        <translation>测量数：%1。它们在 %3 中占用 %2 MiB。超过 %4 MiB 时将删除未使用的测量，最久未用的优先。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Delete all stored measurements and series? Reports and workspaces are not changed.</source>
        <translation>删除所有已存储的测量和系列？报告和工作区不会改变。</translation>
    </message>
</context>
<context>
    <name>stallscope::ImbalanceView</name>
    <message>
        <source>Balance over the chip</source>
        <translation>芯片负载均衡</translation>
    </message>
    <message>
        <source>Kind of unit</source>
        <translation>单元类型</translation>
    </message>
    <message>
        <source>Spread of any metric</source>
        <translation>任意指标的分布</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>This launch has no metric with a minimum, an average and a maximum.</source>
        <translation>此次启动没有同时含最小值、平均值和最大值的指标。</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>可尝试的方法</translation>
    </message>
</context>
<context>
    <name>stallscope::InstructionDetails</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>%1, inlined at %2</source>
        <translation>%1，内联于 %2</translation>
    </message>
    <message>
        <source>Executions: %1</source>
        <translation>执行次数：%1</translation>
    </message>
    <message>
        <source>Active threads: %1</source>
        <translation>活动线程：%1</translation>
    </message>
    <message>
        <source>Live registers: %1</source>
        <translation>活跃寄存器：%1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1，位于 %2（%3）</translation>
    </message>
    <message>
        <source>Stallscope does not know this instruction.</source>
        <translation>Stallscope 不认识此指令。</translation>
    </message>
    <message>
        <source>Waits for:</source>
        <translation>等待：</translation>
    </message>
    <message>
        <source>Holds up:</source>
        <translation>阻塞：</translation>
    </message>
    <message>
        <source>Leads to:</source>
        <translation>跳转到：</translation>
    </message>
    <message>
        <source>Causes:</source>
        <translation>造成：</translation>
    </message>
    <message>
        <source>Sampled here:</source>
        <translation>在此采样：</translation>
    </message>
    <message>
        <source>Cycles per execution: %1</source>
        <translation>每次执行的周期数：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::InstructionModel</name>
    <message>
        <source>Caused</source>
        <translation>造成</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>多余部分</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Bytes from the start of the function</source>
        <translation>距函数开头的字节数</translation>
    </message>
    <message>
        <source>The share of the samples that is put down to this instruction</source>
        <translation>归因于此指令的样本占比</translation>
    </message>
    <message>
        <source>The share of the samples that was taken at this instruction</source>
        <translation>在此指令处采集的样本占比</translation>
    </message>
    <message>
        <source>Sectors or wavefronts, as a multiple of the ideal. The bar is their number above the ideal.</source>
        <translation>扇区或 wavefront 数相对理想值的倍数。条形表示超出理想值的数量。</translation>
    </message>
    <message>
        <source>Executions by warps or waves</source>
        <translation>线程束或波前的执行次数</translation>
    </message>
    <message>
        <source>Active threads of a warp, on average</source>
        <translation>线程束的平均活动线程数</translation>
    </message>
    <message>
        <source>Registers whose value is still needed</source>
        <translation>其值仍被需要的寄存器</translation>
    </message>
    <message>
        <source>How the threads address memory, and what one request costs</source>
        <translation>线程如何寻址内存，以及一个请求的开销</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>已执行</translation>
    </message>
</context>
<context>
    <name>stallscope::InstructionTable</name>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
</context>
<context>
    <name>stallscope::LanePicture</name>
    <message>
        <source>The threads of a warp</source>
        <translation>一个线程束的线程</translation>
    </message>
    <message>
        <source>32 banks; words asked of the busiest: %1</source>
        <translation>32 个存储体；最忙的一个被请求的字数：%1</translation>
    </message>
    <message>
        <source>Sectors of 32 bytes: %1. The bytes in use are filled.</source>
        <translation>32 字节的扇区：%1 个。用到的字节已填色。</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchEditors</name>
    <message>
        <source>Threads per block</source>
        <translation>每个 block 的线程数</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每个线程的寄存器数</translation>
    </message>
    <message>
        <source>Shared memory (KiB)</source>
        <translation>共享内存（KiB）</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchList</name>
    <message>
        <source>Filter kernels</source>
        <translation>筛选内核</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Order of the launches</source>
        <translation>启动的排序</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按耗时</translation>
    </message>
    <message>
        <source>As run</source>
        <translation>按运行顺序</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>What the launches are grouped by</source>
        <translation>启动的分组方式</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>No kernel, range, process or stream matches.</source>
        <translation>没有匹配的内核、范围、进程或流。</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchListModel</name>
    <message>
        <source>Launches: %1</source>
        <translation>启动：%1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>%1 of this report&apos;s time</source>
        <translation>占此报告时间的 %1</translation>
    </message>
</context>
<context>
    <name>stallscope::LaunchRows</name>
    <message>
        <source>No range</source>
        <translation>无范围</translation>
    </message>
    <message>
        <source>Process not collected</source>
        <translation>未采集进程</translation>
    </message>
    <message>
        <source>Stream not collected</source>
        <translation>未采集流</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>流 %1</translation>
    </message>
</context>
<context>
    <name>stallscope::LineModel</name>
    <message>
        <source>Caused</source>
        <translation>造成</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
</context>
<context>
    <name>stallscope::LinePane</name>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>At call site</source>
        <translation>计入调用处</translation>
    </message>
    <message>
        <source>Find the source…</source>
        <translation>查找源码…</translation>
    </message>
    <message>
        <source>Count the samples of inlined code towards the line that calls it</source>
        <translation>将内联代码的采样计入调用它的行</translation>
    </message>
</context>
<context>
    <name>stallscope::LoopList</name>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>From %1 to %2. Iterations each time that it is entered: %3</source>
        <translation>从 %1 到 %2。每次进入的迭代次数：%3</translation>
    </message>
    <message>
        <source>it never ran</source>
        <translation>从未运行</translation>
    </message>
</context>
<context>
    <name>stallscope::MemoryChart</name>
    <message>
        <source>%1 of peak</source>
        <translation>峰值的 %1</translation>
    </message>
    <message>
        <source>Data on its way through memory</source>
        <translation>数据在内存中的流向</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Orange starts at %1 of peak, and red at %2. For gray, no share of peak is known. A dash means not collected.</source>
        <translation>达到峰值的 %1 为橙色，达到 %2 为红色。灰色表示占峰值的比例未知。短横线表示未采集。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>stallscope::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open from Clip&amp;board</source>
        <translation>从剪贴板打开(&amp;B)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close &amp;All</source>
        <translation>全部关闭(&amp;A)</translation>
    </message>
    <message>
        <source>So&amp;urce Folder…</source>
        <translation>源码文件夹(&amp;U)…</translation>
    </message>
    <message>
        <source>AMD &amp;Device Values…</source>
        <translation>AMD 设备参数(&amp;D)…</translation>
    </message>
    <message>
        <source>Open &amp;Workspace…</source>
        <translation>打开工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Save Workspace…</source>
        <translation>保存工作区(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>As &amp;HTML…</source>
        <translation>导出为 HTML(&amp;H)…</translation>
    </message>
    <message>
        <source>As &amp;Markdown…</source>
        <translation>导出为 Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>复制为 Markdown(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tree as SVG…</source>
        <translation>将树导出为 SVG(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Launch</source>
        <translation>启动(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一个(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>上一个(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>Set as &amp;Baseline</source>
        <translation>设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear Baseline</source>
        <translation>清除基线(&amp;C)</translation>
    </message>
    <message>
        <source>Open Line in &amp;Editor</source>
        <translation>在编辑器中打开此行(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;About Stallscope</source>
        <translation>关于 Stallscope(&amp;A)</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>Whole &amp;Report as HTML…</source>
        <translation>整个报告导出为 HTML(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Add to Series</source>
        <translation>添加到系列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Series of All Reports</source>
        <translation>用所有报告建立系列(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;lear Series</source>
        <translation>清空系列(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Without Source Text</source>
        <translation>不含源代码文本(&amp;W)</translation>
    </message>
</context>
<context>
    <name>stallscope::MessageStrip</name>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Earlier errors: %1</source>
        <translation>较早的错误：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::MetricsPage</name>
    <message>
        <source>Computing the tables…</source>
        <translation>正在计算表…</translation>
    </message>
</context>
<context>
    <name>stallscope::MetricsView</name>
    <message>
        <source>Search metrics</source>
        <translation>搜索指标</translation>
    </message>
    <message>
        <source>Launches to aggregate</source>
        <translation>要聚合的启动</translation>
    </message>
    <message>
        <source>Selected launches</source>
        <translation>所选启动</translation>
    </message>
    <message>
        <source>Whole kernel</source>
        <translation>整个内核</translation>
    </message>
    <message>
        <source>Whole GPU</source>
        <translation>整个 GPU</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Average over several launches</source>
        <translation>多次启动的平均方式</translation>
    </message>
    <message>
        <source>Ratio of totals</source>
        <translation>总量之比</translation>
    </message>
    <message>
        <source>Mean of launches</source>
        <translation>各次启动的均值</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>As collected</source>
        <translation>按采集原样</translation>
    </message>
    <message>
        <source>Raw metrics</source>
        <translation>原始指标</translation>
    </message>
    <message>
        <source>Launches: %1</source>
        <translation>启动：%1</translation>
    </message>
    <message>
        <source>† marks rows that the normalization leaves alone</source>
        <translation>† 标记不受归一化影响的行</translation>
    </message>
    <message>
        <source>This input has no metrics.</source>
        <translation>此输入没有指标。</translation>
    </message>
    <message>
        <source>No metric matches.</source>
        <translation>没有匹配的指标。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>vs. baseline</source>
        <translation>对比基线</translation>
    </message>
</context>
<context>
    <name>stallscope::NoticeStrip</name>
    <message>
        <source>Notices</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 条</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>stallscope::OccupancyChart</name>
    <message>
        <source>Occupancy: what if</source>
        <translation>占用率：假设分析</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每个 block 的线程数</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每个线程的寄存器数</translation>
    </message>
    <message>
        <source>Shared bytes per block</source>
        <translation>每线程块共享字节</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Theoretical occupancy in the report: %1</source>
        <translation>报告中的理论占用率：%1</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Workgroups that fit on a CU</source>
        <translation>每 CU 可容纳工作组</translation>
    </message>
    <message>
        <source>Blocks that fit on an SM</source>
        <translation>每 SM 可容纳线程块</translation>
    </message>
    <message>
        <source>Limits occupancy</source>
        <translation>限制占用率</translation>
    </message>
    <message>
        <source>Has room</source>
        <translation>有余量</translation>
    </message>
</context>
<context>
    <name>stallscope::OverviewPage</name>
    <message>
        <source>What the overview is of</source>
        <translation>概览的对象</translation>
    </message>
    <message>
        <source>The run in %1, GPU %2</source>
        <translation>%1 中的运行，GPU %2</translation>
    </message>
    <message>
        <source>The launches in %1</source>
        <translation>%1 中的启动</translation>
    </message>
</context>
<context>
    <name>stallscope::OverviewView</name>
    <message>
        <source>Time by kernel, split by what it waits for</source>
        <translation>各内核耗时，按等待原因划分</translation>
    </message>
    <message>
        <source>Findings for the whole application</source>
        <translation>整个应用的发现</translation>
    </message>
    <message>
        <source>The selected kernel in each file</source>
        <translation>各文件中的所选内核</translation>
    </message>
    <message>
        <source>No launch of this report has a duration.</source>
        <translation>此报告中的启动都没有耗时数据。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Time of all launches (%1)</source>
        <translation>所有启动的耗时 (%1)</translation>
    </message>
    <message>
        <source>Click a kernel to select all its launches.</source>
        <translation>点击内核可选择其所有启动。</translation>
    </message>
    <message>
        <source>These are the longest %1 of %2.</source>
        <translation>这是 %2 个中耗时最长的 %1 个。</translation>
    </message>
    <message>
        <source>What to change first</source>
        <translation>优先修改什么</translation>
    </message>
    <message>
        <source>Ranked by a finding&apos;s gain times its kernel&apos;s share of the time.</source>
        <translation>按发现的收益乘以其内核的时间占比排序。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>not in this file</source>
        <translation>不在此文件中</translation>
    </message>
    <message>
        <source>What the kernels wait for was not collected.</source>
        <translation>内核的等待原因未采集。</translation>
    </message>
    <message>
        <source>No rule applies to what was collected.</source>
        <translation>没有规则适用于已采集的数据。</translation>
    </message>
    <message>
        <source>Time for each launch (%1)</source>
        <translation>每次启动的时间 (%1)</translation>
    </message>
</context>
<context>
    <name>stallscope::PairedTree</name>
    <message>
        <source>Time before and after</source>
        <translation>前后耗时</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间去向</translation>
    </message>
    <message>
        <source>Share before: %1. Share after: %2.</source>
        <translation>之前占比：%1。之后占比：%2。</translation>
    </message>
    <message>
        <source>Before (gray), after</source>
        <translation>之前（灰）、之后</translation>
    </message>
</context>
<context>
    <name>stallscope::PlotCard</name>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Hold Ctrl and turn the wheel to zoom. Drag to move.</source>
        <translation>按住 Ctrl 并滚动滚轮可缩放。拖动可平移。</translation>
    </message>
</context>
<context>
    <name>stallscope::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Decimal mark in text files</source>
        <translation>文本文件中的小数点</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>One folder on each line</source>
        <translation>每行一个文件夹</translation>
    </message>
    <message>
        <source>Source folders</source>
        <translation>源码文件夹</translation>
    </message>
    <message>
        <source>Editor command</source>
        <translation>编辑器命令</translation>
    </message>
    <message>
        <source>Stall reasons before “other”</source>
        <translation>“其他”之前的停顿原因数</translation>
    </message>
    <message>
        <source>Source lines before “other”</source>
        <translation>“其他”之前的源码行数</translation>
    </message>
    <message>
        <source>Reset all thresholds</source>
        <translation>重置所有阈值</translation>
    </message>
</context>
<context>
    <name>stallscope::ProfileDialog</name>
    <message>
        <source>Attach a Profile</source>
        <translation>关联剖析结果</translation>
    </message>
    <message>
        <source>Profiled kernels</source>
        <translation>已剖析的内核</translation>
    </message>
    <message>
        <source>Which of these is a profile of %1?</source>
        <translation>其中哪个是 %1 的剖析结果？</translation>
    </message>
</context>
<context>
    <name>stallscope::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
</context>
<context>
    <name>stallscope::RangeChart</name>
    <message>
        <source>Active (% of elapsed cycles)</source>
        <translation>活跃（占经过周期 %）</translation>
    </message>
    <message>
        <source>Load (% of elapsed cycles, or else of the busiest unit)</source>
        <translation>负载（占经过周期 %，否则占最忙单元 %）</translation>
    </message>
    <message>
        <source>Unit (count)</source>
        <translation>单元（数量）</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>所有单元</translation>
    </message>
    <message>
        <source>Average to maximum</source>
        <translation>平均值到最大值</translation>
    </message>
    <message>
        <source>Minimum %1, average %2, maximum %3</source>
        <translation>最小 %1，平均 %2，最大 %3</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Minimum to maximum</source>
        <translation>最小值到最大值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 空闲</translation>
    </message>
</context>
<context>
    <name>stallscope::ReportArea</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不均衡</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>%1 launches in %2; a typical one is launch %3</source>
        <translation>%1 次启动，共 %2；典型的是启动 %3</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>mean of %1 launches</source>
        <translation>%1 次启动的平均</translation>
    </message>
    <message>
        <source>%1 of an earlier step</source>
        <translation>%1（较早的步骤）</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
</context>
<context>
    <name>stallscope::ReportLoader</name>
    <message>
        <source>%1 was detached, since its report has changed.</source>
        <translation>%1 已分离，因为其报告已更改。</translation>
    </message>
</context>
<context>
    <name>stallscope::ResidencyChart</name>
    <message>
        <source>Waves on each CU over time (measured)</source>
        <translation>各 CU 上的 wave 随时间的变化（实测）</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>wave 数</translation>
    </message>
    <message>
        <source>Cycles since the first wave</source>
        <translation>自第一个 wave 起的周期数</translation>
    </message>
    <message>
        <source>CU</source>
        <translation>CU</translation>
    </message>
    <message>
        <source>A CU whose row fades early has run out of work while others go on.</source>
        <translation>某一行提早变淡，说明该 CU 已无工作，而其他 CU 仍在运行。</translation>
    </message>
</context>
<context>
    <name>stallscope::ResourceChart</name>
    <message>
        <source>Time that each resource needs</source>
        <translation>各资源所需时间</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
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
        <translation>统计字节的内存层级</translation>
    </message>
    <message>
        <source>Bytes at %1</source>
        <translation>%1 处的字节</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP per byte)</source>
        <translation>算术强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>Performance (GFLOP/s)</source>
        <translation>性能 (GFLOP/s)</translation>
    </message>
    <message>
        <source>The selected launch has no point here.</source>
        <translation>所选启动在此没有数据点。</translation>
    </message>
    <message>
        <source>Selected launch</source>
        <translation>所选启动</translation>
    </message>
    <message>
        <source>Launch %1 reaches %2 (%3) at %4 FLOP per byte.</source>
        <translation>启动 %1 在每字节 %4 FLOP 时达到 %2 (%3)。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Memory level</source>
        <translation>内存层级</translation>
    </message>
    <message>
        <source>Step %1 reaches %2 (%3) at %4 FLOP per byte.</source>
        <translation>第 %1 步在 %4 FLOP/字节时达到 %2（%3）。</translation>
    </message>
</context>
<context>
    <name>stallscope::RunActivityChart</name>
    <message>
        <source>Activity over time</source>
        <translation>随时间变化的活动</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>时间 (%1)</translation>
    </message>
    <message>
        <source>Time (%1). Drag to select a part.</source>
        <translation>时间 (%1)。拖动以选择一部分。</translation>
    </message>
</context>
<context>
    <name>stallscope::RunCompareView</name>
    <message>
        <source>The compared GPUs</source>
        <translation>参与比较的 GPU</translation>
    </message>
    <message>
        <source>The part of the run</source>
        <translation>运行的部分</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>稳态</translation>
    </message>
    <message>
        <source>Totals and idle causes</source>
        <translation>合计与空闲原因</translation>
    </message>
    <message>
        <source>What the kernels are grouped by</source>
        <translation>内核的分组方式</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化内容</translation>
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
        <translation>占比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>The time includes what is nested in it; “directly” does not.</source>
        <translation>“时间”包含嵌套在其中的部分；“直接”不包含。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
</context>
<context>
    <name>stallscope::RunPartSelector</name>
    <message>
        <source>The part of the run</source>
        <translation>运行的部分</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>稳态</translation>
    </message>
    <message>
        <source>Selected interval</source>
        <translation>所选区间</translation>
    </message>
</context>
<context>
    <name>stallscope::RunView</name>
    <message>
        <source>What the kernels are grouped by</source>
        <translation>内核的分组方式</translation>
    </message>
    <message>
        <source>Kernels of the run</source>
        <translation>本次运行的内核</translation>
    </message>
    <message>
        <source>Findings for the whole run</source>
        <translation>整次运行的发现</translation>
    </message>
    <message>
        <source>The profile of the marked kernel</source>
        <translation>所标记内核的剖析结果</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By range</source>
        <translation>按范围</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>尝试：</translation>
    </message>
    <message>
        <source>Little time is lost outside the kernels.</source>
        <translation>内核之外损失的时间很少。</translation>
    </message>
    <message>
        <source>A summary has no timeline. For idle time and copies, open the SQLite export.</source>
        <translation>摘要没有时间线。要查看空闲时间和复制，请打开 SQLite 导出文件。</translation>
    </message>
    <message>
        <source>Its kernels</source>
        <translation>其中的内核</translation>
    </message>
    <message>
        <source>Ranked by a finding&apos;s gain times its kernel&apos;s share of the run.</source>
        <translation>按发现的收益乘以其内核在运行中的占比排序。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>取消关联</translation>
    </message>
    <message>
        <source>Attach a profile by hand…</source>
        <translation>手动关联剖析结果…</translation>
    </message>
    <message>
        <source>has a profile.</source>
        <translation>已有剖析结果。</translation>
    </message>
    <message>
        <source>has no profile yet.</source>
        <translation>尚无剖析结果。</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步骤</translation>
    </message>
    <message>
        <source>Idle time by cause</source>
        <translation>按原因划分的空闲时间</translation>
    </message>
    <message>
        <source>The best plan for each kernel</source>
        <translation>每个 kernel 的最佳方案</translation>
    </message>
    <message>
        <source>is a communication kernel. It waits for other ranks, so a profiler that replays it would hang.</source>
        <translation>是通信 kernel。它会等待其他 rank，因此重放它的分析器会挂起。</translation>
    </message>
</context>
<context>
    <name>stallscope::SaveFile</name>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>%1 is an input, and inputs are never written to.</source>
        <translation>%1 是输入文件，输入文件绝不会被写入。</translation>
    </message>
</context>
<context>
    <name>stallscope::SeriesSteps</name>
    <message>
        <source>%1 has no launch of %2, so it is not a step.</source>
        <translation>%1 中没有 %2 的 launch，因此不作为步骤。</translation>
    </message>
    <message>
        <source>A step of the series was left out. %1</source>
        <translation>已略去系列中的一步。%1</translation>
    </message>
</context>
<context>
    <name>stallscope::SeriesView</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Views of the series</source>
        <translation>系列的视图</translation>
    </message>
    <message>
        <source>Time of each step, split by what it waits for</source>
        <translation>每一步的时间，按等待原因划分</translation>
    </message>
    <message>
        <source>Findings of each step</source>
        <translation>每一步的发现</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Loops and source</source>
        <translation>循环与源码</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Open step</source>
        <translation>打开步骤</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Add another launch, or profile into the same file again</source>
        <translation>再添加一次启动，或再次剖析到同一文件</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>No step has a duration.</source>
        <translation>没有哪一步有时长。</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>时间 (%1)</translation>
    </message>
    <message>
        <source>What the kernels wait for was not collected.</source>
        <translation>内核的等待原因未采集。</translation>
    </message>
    <message>
        <source>No step has a finding.</source>
        <translation>所有步骤都没有发现。</translation>
    </message>
</context>
<context>
    <name>stallscope::SourceHint</name>
    <message>
        <source>The report has line numbers, but not the text of this file.</source>
        <translation>报告有行号，但没有此文件的文本。</translation>
    </message>
    <message>
        <source>This is %1, outside your source folders. Exports leave its text out.</source>
        <translation>这是 %1，位于您的源文件夹之外。导出时不包含其文本。</translation>
    </message>
</context>
<context>
    <name>stallscope::SourceModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>+Sectors</source>
        <translation>+扇区</translation>
    </message>
    <message>
        <source>+Wavefronts</source>
        <translation>+Wavefront</translation>
    </message>
    <message>
        <source>Global sectors above the ideal</source>
        <translation>超出理想值的全局扇区</translation>
    </message>
    <message>
        <source>Shared wavefronts above the ideal</source>
        <translation>超出理想值的共享 wavefront</translation>
    </message>
</context>
<context>
    <name>stallscope::SourceView</name>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最热代码行</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>At call site</source>
        <translation>计入调用处</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Find the source…</source>
        <translation>查找源码…</translation>
    </message>
    <message>
        <source>Count the samples of inlined code towards the line that calls it</source>
        <translation>将内联代码的采样计入调用它的行</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Samples over all reasons: %1</source>
        <translation>所有原因的采样：%1</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>采样：%1</translation>
    </message>
    <message>
        <source>all reasons</source>
        <translation>所有原因</translation>
    </message>
    <message>
        <source>These are instructions. Compile with -lineinfo (AMD: -g) to see source lines.</source>
        <translation>这些是指令。使用 -lineinfo（AMD：-g）编译即可看到源代码行。</translation>
    </message>
    <message>
        <source>Samples caused</source>
        <translation>引起的采样</translation>
    </message>
    <message>
        <source>No source text: each line shows its hottest instruction.</source>
        <translation>没有源代码文本：每行显示其最热的指令。</translation>
    </message>
</context>
<context>
    <name>stallscope::StallTreeModel</name>
    <message>
        <source>of samples</source>
        <translation>占采样</translation>
    </message>
    <message>
        <source>Difference from the baseline: %1</source>
        <translation>与基线的差异：%1</translation>
    </message>
</context>
<context>
    <name>stallscope::StallTreeView</name>
    <message>
        <source>Search the tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Stall tree</source>
        <translation>停顿树</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>没有匹配的节点。</translation>
    </message>
    <message>
        <source>Why the kernel waits</source>
        <translation>内核为何等待</translation>
    </message>
</context>
<context>
    <name>stallscope::StateObject</name>
    <message>
        <source>%1 has no launch %2.</source>
        <translation>%1 中没有启动 %2。</translation>
    </message>
</context>
<context>
    <name>stallscope::StepAnnotationEditor</name>
    <message>
        <source>Name of the step</source>
        <translation>步骤名称</translation>
    </message>
    <message>
        <source>Note: what changed</source>
        <translation>备注：改了什么</translation>
    </message>
</context>
<context>
    <name>stallscope::StepCodeView</name>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Source lines that changed</source>
        <translation>改动的源码行</translation>
    </message>
</context>
<context>
    <name>stallscope::StepTablesView</name>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Search all tables</source>
        <translation>搜索所有表</translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation>仅显示变化</translation>
    </message>
    <message>
        <source>What counts are divided by</source>
        <translation>计数的除数</translation>
    </message>
    <message>
        <source>Metrics of each step</source>
        <translation>每一步的指标</translation>
    </message>
    <message>
        <source>No metric matches.</source>
        <translation>没有匹配的指标。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
</context>
<context>
    <name>stallscope::StoredFile</name>
    <message>
        <source>The file is damaged (%1). It is left as it is.</source>
        <translation>文件已损坏 (%1)。文件保持原样。</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>The file does not have the format “%1”. It is left as it is.</source>
        <translation>该文件的格式不是“%1”。文件保持原样。</translation>
    </message>
    <message>
        <source>A later version of Stallscope wrote this file. It is left as it is.</source>
        <translation>此文件由更高版本的 Stallscope 写入。文件保持原样。</translation>
    </message>
    <message>
        <source>The value has the wrong type. The file is left as it is.</source>
        <translation>值的类型错误。文件保持原样。</translation>
    </message>
</context>
<context>
    <name>stallscope::StoredStepReader</name>
    <message>
        <source>the file has changed, and the workspace has no copy of launch %1</source>
        <translation>文件已更改，而工作区中没有启动 %1 的副本</translation>
    </message>
</context>
<context>
    <name>stallscope::TabPage</name>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示</translation>
    </message>
    <message>
        <source>No launch is selected.</source>
        <translation>未选择启动。</translation>
    </message>
    <message>
        <source>Reading all launches…</source>
        <translation>正在读取所有启动…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
</context>
<context>
    <name>stallscope::UnitBarsChart</name>
    <message>
        <source>Each unit, as measured</source>
        <translation>各单元实测值</translation>
    </message>
    <message>
        <source>Busiest first</source>
        <translation>最忙优先</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>%1 of the mean</source>
        <translation>均值的 %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Standard deviation: %1. Highest at index %2. Lowest at index %3.</source>
        <translation>标准差：%1。最高值位于索引 %2。最低值位于索引 %3。</translation>
    </message>
</context>
<context>
    <name>stallscope::UserConfig</name>
    <message>
        <source>The last good tables and rules stay in use.</source>
        <translation>继续使用上一次有效的表和规则。</translation>
    </message>
</context>
<context>
    <name>stallscope::UtilizationView</name>
    <message>
        <source>Compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Memory units</source>
        <translation>内存单元</translation>
    </message>
    <message>
        <source>Use of the issue slots</source>
        <translation>发射槽的使用</translation>
    </message>
    <message>
        <source>The busiest</source>
        <translation>最忙</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Utilization (% of peak)</source>
        <translation>利用率（占峰值 %）</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>繁忙</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>极限</translation>
    </message>
    <message>
        <source>The utilization of these units was not collected.</source>
        <translation>这些单元的利用率未采集。</translation>
    </message>
    <message>
        <source>The issued instructions were not collected by class.</source>
        <translation>未按类别采集已发射的指令。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Share of the issue slots (%)</source>
        <translation>发射槽占比 (%)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>stallscope::VerdictView</name>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The busiest compute unit is at %1 of its peak, and the busiest memory unit at %2.</source>
        <translation>最忙的计算单元达峰值的 %1，最忙的内存单元达 %2。</translation>
    </message>
</context>
<context>
    <name>stallscope::WaveChart</name>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Blocks running</source>
        <translation>运行中的线程块</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Blocks in a full wave</source>
        <translation>完整波次的线程块</translation>
    </message>
    <message>
        <source>Full waves</source>
        <translation>完整波次</translation>
    </message>
    <message>
        <source>Blocks in the partial wave</source>
        <translation>未满波次的线程块</translation>
    </message>
    <message>
        <source>Smaller grid that fills every wave</source>
        <translation>可填满每个波次的较小网格</translation>
    </message>
    <message>
        <source>Larger grid that fills every wave</source>
        <translation>可填满每个波次的较大网格</translation>
    </message>
    <message>
        <source>How the grid fills the GPU (a model)</source>
        <translation>网格如何填充 GPU（模型）</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>%1 (the last %2 of %3)</source>
        <translation>%1（共 %3 个中的最后 %2 个）</translation>
    </message>
</context>
<context>
    <name>stallscope::WelcomeView</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Find out why a GPU kernel is slow, on which line, and what to change.</source>
        <translation>找出 GPU 内核为何慢、慢在哪一行，以及该改什么。</translation>
    </message>
    <message>
        <source>Open a report…</source>
        <translation>打开报告…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>Drop profiles here</source>
        <translation>将分析文件拖放到此处</translation>
    </message>
    <message>
        <source>Collect a profile</source>
        <translation>采集性能数据</translation>
    </message>
    <message>
        <source>NVIDIA: compile with line numbers, then profile.</source>
        <translation>NVIDIA：带行号编译，然后分析。</translation>
    </message>
    <message>
        <source>AMD: profile, then open the workload folder.</source>
        <translation>AMD：先分析，然后打开工作负载文件夹。</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>您打开过的内容会列在此处。</translation>
    </message>
    <message>
        <source>Nsight Compute reports and exports, rocprof-compute and rocprofv3 output, and traces of a run</source>
        <translation>Nsight Compute 的报告和导出文件、rocprof-compute 和 rocprofv3 的输出，以及一次运行的跟踪</translation>
    </message>
</context>
<context>
    <name>stallscope::WhatIfView</name>
    <message>
        <source>Tick the best plan</source>
        <translation>勾选最佳方案</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>No rule proposes a change for this kernel.</source>
        <translation>没有规则为此 kernel 提出更改。</translation>
    </message>
    <message>
        <source>Each change shows its outcome if it is applied alone.</source>
        <translation>每项更改显示的是单独应用时的结果。</translation>
    </message>
    <message>
        <source>No prediction for this launch</source>
        <translation>无法预测此次 launch</translation>
    </message>
    <message>
        <source>The best combination of up to three changes</source>
        <translation>最多三项更改的最佳组合</translation>
    </message>
    <message>
        <source>The time model finds no change that would gain.</source>
        <translation>时间模型未找到有收益的更改。</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>实测：%1</translation>
    </message>
    <message>
        <source>No duration was measured</source>
        <translation>未测量持续时间</translation>
    </message>
    <message>
        <source>Tick changes or edit the launch configuration to predict the time after them.</source>
        <translation>勾选更改或编辑 launch 配置，以预测更改后的时间。</translation>
    </message>
    <message>
        <source>Not applied: %1. %2</source>
        <translation>未应用：%1。%2</translation>
    </message>
    <message>
        <source>Invalid launch configuration</source>
        <translation>launch 配置无效</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Next limiter</source>
        <translation>下一个瓶颈</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
</context>
</TS>
