export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2129; --faint: #5b6270; --paper: #fff; --panel: #f3f5f8; --line: #d9dde4;
  --accent: #0b66c3; --mark: #ffe9a8; --good: #17713c; --bad: #b3261e; --unsure: #7a5900; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e8ec; --faint: #a3aab8; --paper: #14161a; --panel: #1f232a; --line: #363c47;
    --accent: #6cb2ff; --mark: #5a4712; --good: #6fd696; --bad: #ff9288; --unsure: #f0c95c; }
}
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 46rem; background: var(--paper); color: var(--ink);
  font: 16px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.1rem; font-weight: 600; color: var(--faint); margin: 0; }
h2 { font-size: 1.15rem; margin: 2.4rem 0 .5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
.finding { font-size: 1.35rem; line-height: 1.35; font-weight: 600; margin: .7rem 0; }
.badge { display: inline-block; margin-right: .5rem; padding: 0 .6rem; border: 2px solid; border-radius: 1rem; font-size: .9rem; }
.good { color: var(--good); } .bad { color: var(--bad); } .unsure { color: var(--unsure); }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .9rem .3rem 0; border-bottom: 1px solid var(--line); text-align: left; white-space: nowrap; }
th, figcaption, dt { color: var(--faint); font-weight: 500; }
figure { margin: 1rem 0; } figcaption { font-size: .9rem; }
.confusion { display: inline-block; margin-right: 1rem; max-width: 100%; }
svg { display: block; }
.narrow { display: none; }
@media (max-width: 600px) { .narrow { display: block; } .wide { display: none; } }
.key { margin-right: 1rem; white-space: nowrap; }
.quotation, pre { background: var(--panel); border-radius: .5rem; padding: .6rem .9rem; }
dl { display: grid; grid-template-columns: auto 1fr; gap: .1rem .8rem; margin: .3rem 0 0; } dd { margin: 0; }
dt { white-space: nowrap; }
mark { background: var(--mark); color: inherit; border-radius: .2rem; padding: 0 .1rem; }
pre { font-size: .8rem; white-space: pre-wrap; }
.code pre { margin: .2rem 0 0; user-select: all; }
@media (max-width: 600px) {
  body { padding-top: .7rem; }
  h1 { font-size: .9rem; line-height: 1.4; }
  .finding { font-size: 1.05rem; margin: .4rem 0; }
  header { font-size: .875rem; line-height: 1.35; }
  header p, header figure { margin: .45rem 0; } header figcaption { font-size: .8rem; }
  header .quotation, header pre { padding: .4rem .6rem; }
}
`;
