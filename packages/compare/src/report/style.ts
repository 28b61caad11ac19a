export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0f1217); --card: light-dark(#fff, #181c23); --line: light-dark(#dfe3e9, #2d333d);
  --text: light-dark(#1a1f28, #e6e9ee); --muted: light-dark(#5a6473, #9ba5b4); --on: light-dark(#fff, #0f1217);
  --focus: light-dark(#1d5fd1, #7fb0ff);
}
.c0 { --c: light-dark(#1d5fd1, #7fb0ff) } .c1 { --c: light-dark(#b4500a, #ffab66) }
.c2 { --c: light-dark(#7c3fc4, #c4a0ff) } .c3 { --c: light-dark(#0a7681, #5fd3dd) }
.c4 { --c: light-dark(#b82a77, #ff94c9) } .c5 { --c: light-dark(#5f7000, #c0d45a) }
.c6 { --c: light-dark(#7a5540, #d6b098) } .c7 { --c: light-dark(#4d5868, #b4bfce) }
.pass { --c: light-dark(#14682f, #72d992) } .fail { --c: light-dark(#b01f24, #ff9a94) }
.mixed { --c: light-dark(#805400, #f2c462) } .error { --c: var(--muted) }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif }
main { max-width: 1200px; margin: auto; padding: 28px 24px }
header button { flex: none }
header { display: flex; justify-content: space-between; align-items: start; gap: 16px }
h1 { margin: 0; font-size: 26px; line-height: 1.2; overflow-wrap: anywhere }
h2 { margin: 26px 0 8px; font-size: 16px }
h3 { margin: 0 0 6px; font-size: 13px; overflow-wrap: anywhere }
p { margin: 6px 0; overflow-wrap: anywhere }
footer { margin-top: 20px; font-size: 12px }
button, select, input { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line);
  border-radius: 6px; padding: 5px 10px }
button { cursor: pointer }
:focus-visible { outline: 2px solid var(--focus); outline-offset: 2px }
.muted { color: var(--muted) }
.headline { margin: 18px 0 12px; font-size: 19px; line-height: 1.35 }
.recommendations { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr)); gap: 12px 16px }
.recommendation { padding: 12px 16px }
.recommendation p { margin: 2px 0 }
.recommendation .muted { font-size: 13px }
.recommendation .model-name { font-size: 16px; font-weight: 600 }
.recommendation strong { margin-right: 4px; font-size: 24px }
.card { margin: 0; background: var(--card); border: 1px solid var(--line); border-radius: 10px }
.scroll { overflow-x: auto; container-type: inline-size }
.comparisons, .caveats { margin: 10px 0 0; padding-left: 20px; overflow-wrap: anywhere }
.caveats { margin-bottom: 14px; padding: 6px 12px; list-style: none; border-left: 3px solid light-dark(#c98a00, #f2c462) }
.baseline { margin-bottom: 8px; padding: 6px 16px }
.baseline ul { max-height: 240px; margin: 0 0 6px; overflow-y: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 8px 12px; text-align: right; white-space: nowrap }
th:first-child { text-align: left }
thead th { color: var(--muted); font-size: 12px; font-weight: 600 }
tbody th { font-weight: 500 }
tbody tr { border-top: 1px solid var(--line) }
.badge { display: inline-block; width: 20px; margin-right: 8px; border-radius: 10px; background: var(--c);
  color: var(--on); font-size: 12px; font-weight: 700; line-height: 20px; text-align: center; vertical-align: 1px }
.heat { display: inline-block; min-width: 44px; margin-right: -8px; padding: 1px 8px; border-radius: 5px;
  background: color-mix(in srgb, var(--c) calc(var(--heat) * 42%), transparent) }
.heat.error { color: var(--muted) }
.bar { width: 26%; min-width: 130px }
.track { position: relative; height: 8px; border-radius: 4px; background: var(--line) }
.track i { position: absolute; height: 8px; border-radius: 4px; background: var(--c); opacity: .5 }
.track b { position: absolute; top: -4px; width: 4px; height: 16px; margin-left: -2px; border-radius: 2px;
  background: var(--c) }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 16px;
  margin-top: 20px }
figure.card { padding: 12px 16px }
figcaption { margin-bottom: 4px; font-weight: 600 }
.legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 18px; margin-bottom: 0; font-size: 12px }
svg { display: block; width: 100% }
svg text { fill: var(--muted); font-size: 12px; text-anchor: middle; dominant-baseline: central }
svg .y { text-anchor: end }
.rule { stroke: var(--line) }
.mark line { stroke: var(--c); stroke-width: 3; stroke-linecap: round; opacity: .5 }
.mark circle { fill: var(--c); stroke: var(--card) }
.mark text { fill: var(--on); font-weight: 700 }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; margin-bottom: 10px }
table:has(#grid) :is(th, td) { text-align: left }
table:has(#grid) thead th { min-width: 110px; white-space: normal; vertical-align: bottom }
#grid th, #grid td { padding-block: 5px }
#grid th button { display: flex; padding: 0; border: 0; background: none; text-align: left; white-space: normal; min-width: 180px }
#grid th button::before { content: '▸' / ''; flex: 0 0 16px; color: var(--muted) }
#grid th button[aria-expanded=true]::before { content: '▾' / '' }
.chip { padding: 2px 8px; border-radius: 5px; color: var(--c); font-size: 12px; font-weight: 600;
  background: color-mix(in srgb, var(--c) 12%, transparent) }
#grid .case { cursor: pointer }
#grid .case:hover { background: var(--page) }
#grid .detail > td { padding: 0; background: var(--page); white-space: normal }
.chip + .chip { margin-left: 4px }
/* Stays within the visible width when a wider grid scrolls horizontally. */
.case-detail { position: sticky; left: 0; width: 100cqw; padding: 8px 12px 14px }
.turn { display: grid; grid-template-columns: 72px 1fr; margin: 3px 0 }
.expected { border-style: dashed; border-color: var(--muted) }
.panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(230px, 1fr)); gap: 10px; margin-top: 8px }
.panels section { min-width: 0; padding: 10px; font-size: 13px }
.answer + .answer { margin-top: 10px; padding-top: 10px; border-top: 1px solid var(--line) }
.call { margin-top: 6px; font: 12px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere }
.call div { padding-left: 24px; text-indent: -12px }
.message-text { white-space: pre-wrap; unicode-bidi: isolate }
@media (max-width: 600px) {
  main { padding: 18px 12px }
  h1 { font-size: 20px }
  .headline { font-size: 16px }
  th, td { padding-inline: 8px }
  .bar { display: none }
  svg text { font-size: 17px }
  .mark circle { r: 14px }
  #grid th button { min-width: 130px }
}
`;
