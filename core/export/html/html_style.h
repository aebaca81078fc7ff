#pragma once

#include <string_view>

namespace stallscope {

inline constexpr std::string_view kHtmlStyle = R"(
:root { color-scheme: light dark; --text: #1c2127; --page: #fff; --muted: #59636e; --line: #8884; --soft: #8882;
  --blue: #0072b2; --green: #007a59; }
@media (prefers-color-scheme: dark) {
  :root { --text: #e4e7eb; --page: #16191d; --muted: #a3adb8; --blue: #56b4e9; --green: #3cc9a0; }
}

body { font: 15px/1.5 system-ui, sans-serif; max-width: 68em; margin: 2em auto; padding: 0 1em;
  color: var(--text); background: var(--page); }
h1, h3, p, li, summary, .label { overflow-wrap: anywhere; }
h1 { font-size: 1.5em; margin-top: 1.8em; }
h2 { font-size: 1.2em; margin-top: 1.6em; border-bottom: 1px solid var(--line); }
h3 { font-size: 1em; margin-bottom: 0; }
p { margin: .4em 0; }
a { color: var(--blue); }
footer { margin: 3em 0 1em; color: var(--muted); }
pre { background: var(--soft); padding: .6em .9em; border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; margin: .6em 0; }
th, td { padding: .15em .7em; text-align: left; vertical-align: top; }
td.l { max-width: 26em; overflow-wrap: break-word; }
.sides { display: flex; flex-wrap: wrap; gap: 0 2em; }
.sides > div { flex: 1 1 30em; min-width: 0; }
.sides th, .sides td { padding: .15em .4em; font-size: 13px; white-space: nowrap; }
th { border-bottom: 1px solid var(--line); }
tr:hover, .row:hover { outline: 1px solid var(--line); }
.r { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
td.c { font: 13px/1.7 ui-monospace, monospace; white-space: pre; }
.warning { border-left: 4px solid #e69f00; padding-left: .7em; }
.cards { display: flex; flex-wrap: wrap; gap: .7em; padding: 0; list-style: none; counter-reset: rank; }
.cards li { flex: 1 1 18em; border: 1px solid var(--line); border-radius: 8px; padding: .6em .9em; }
.cards div { display: flex; flex-direction: column; height: 100%; }
.cards b::before { counter-increment: rank; content: counter(rank) ". "; color: var(--blue); }
.cards p { color: var(--muted); }
.cards p:last-child { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1em; margin: auto 0 0; }
.cards em { color: var(--green); font-style: normal; font-weight: 600; }
summary { cursor: pointer; }
.fold > summary { font-weight: 600; margin: .5em 0; }
.row { display: grid; grid-template-columns: minmax(8em, 1fr) minmax(4em, 12em) minmax(5em, 15em); gap: 1em; align-items: center; }
.stacks .row { grid-template-columns: minmax(6em, 20em) minmax(6em, 1fr) minmax(5em, 11em); margin: .25em 0; }
.tree .label::before { content: ""; display: inline-block; width: 1.1em; text-indent: 0; color: var(--muted); }
.tree .label { text-indent: -1.1em; }
.tree summary .label::before { content: "▸"; }
.tree details[open] > summary .label::before { content: "▾"; }
.track { display: flex; height: .6em; margin: 2px 0; background: var(--soft); }
.stacks .track { height: 1.1em; background: none; }
.track div, .legend i { background: var(--hue, var(--blue)); }
.track:not(:last-child), .gray { --hue: #8b949e; }
.kind1, .hue3 { --hue: #cc79a7; }
.kind2 { color: var(--green); font-weight: 600; }
.kind3 .label { font-family: ui-monospace, monospace; }
.kind3, .hue1 { --hue: #e69f00; }
.hue0 { --hue: #2b8cc4; } .hue2 { --hue: #009e73; } .hue4 { --hue: #d55e00; } .hue5 { --hue: #8ecdf0; } .hue6 { --hue: #c9bd2a; }
figure { margin: .8em 0; }
figure > svg { width: 100%; font-size: 12px; }
svg text { fill: var(--text); }
svg circle, svg polygon { fill: var(--hue); }
svg .grid { stroke: var(--soft); }
svg .line, svg .guide { fill: none; stroke: var(--hue); stroke-width: 2; }
svg .guide { stroke-width: 1.3; }
.legend { color: var(--muted); font-size: .9em; }
.legend span { display: inline-block; margin-right: 1.2em; }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .4em; }
)";

}  // namespace stallscope
