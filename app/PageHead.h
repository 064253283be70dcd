#pragma once

#include <string_view>

namespace jsb {

/// How each of our HTML pages begins. Its policy lets the page load nothing, whatever ends up in it.
inline constexpr std::string_view kPageHead = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<style>
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --faint: #59636e; --line: #d8dde3; --code: #f1f3f5; --failed: #c62828; --passed: #1a7f37; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1318; --card: #181d24; --ink: #e3e8ee; --faint: #9aa5b1; --line: #313a45; --code: #10151b; --failed: #ff7b72; --passed: #56d364; }
}
* { box-sizing: border-box; }
body { max-width: 72rem; margin: 0 auto; padding: 1rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: .5rem 0 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .75rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1.1rem; }
h4 { margin: 1.25rem 0 .5rem; font-size: 1rem; }
p { margin: .25rem 0; }
.failed { color: var(--failed); }
.passed { color: var(--passed); }
.faint, .skipped, .todo, figcaption { color: var(--faint); }
article, .file { margin-bottom: .75rem; padding: .6rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
article { padding: 1rem; border-left: 4px solid var(--failed); }
pre { margin: .5rem 0; padding: .75rem; max-height: 32rem; overflow: auto; background: var(--code); border-radius: 6px; font: 13px/1.45 ui-monospace, monospace; }
pre.message { white-space: pre-wrap; }
summary { padding: .25rem 0; cursor: pointer; }
ul { margin: .5rem 0; padding: 0; list-style: none; }
figure { margin: 0; min-width: 0; }
figcaption { font-size: 13px; }
img { display: block; max-width: 100%; max-height: 75vh; }
.frame { position: relative; width: fit-content; overflow: hidden; outline: 1px solid var(--line); }
.film { display: flex; gap: .75rem; padding: 1px 1px .5rem; overflow-x: auto; }
.film figure { flex: none; width: min-content; }
.film img { height: 11rem; max-width: none; cursor: zoom-in; }
.film .large img { height: min(36rem, 75vh); cursor: zoom-out; }
.frame svg { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; stroke: #fff; stroke-width: 3; fill: #e11d4899; filter: drop-shadow(0 0 1px #000); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 1rem; }
.slider { width: fit-content; --split: 50%; }
.slider .actual { position: absolute; inset: 0; clip-path: inset(0 0 0 var(--split)); }
.slider .frame::after { content: ""; position: absolute; inset: 0 auto 0 var(--split); border-left: 2px solid #fff; filter: drop-shadow(0 0 1px #000); }
.slider input { width: 100%; margin: .5rem 0 0; }
</style>
<script>
addEventListener('input', ({ target }) => target.closest('.slider').style.setProperty('--split', `${target.value}%`));
addEventListener('click', ({ target }) => target.closest('.film figure')?.classList.toggle('large'));
</script>
)html";

}  // namespace jsb
