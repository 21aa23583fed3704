extension GraphView {
  static let style: String = """
    :root {
      color-scheme: light dark;
      --page: #f6f7f9; --card: #fff; --text: #1b1f24; --soft: #59636e; --rule: #d8dde3;
      --red: #c4161c; --red-fill: #ffeceb; --blue: #0b5cc4; --blue-fill: #e3efff; --green: #17692f; --green-fill: #e2f6e6;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --page: #0f1318; --card: #191f27; --text: #e8ecf1; --soft: #9aa5b1; --rule: #323b46;
        --red: #ff8078; --red-fill: #3d1a1b; --blue: #7db5ff; --blue-fill: #142a47; --green: #6fd38a; --green-fill: #14301c;
      }
    }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    body {
      display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 380px; height: 100vh; margin: 0;
      background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif;
    }
    header {
      display: flex; flex-wrap: wrap; gap: 8px 20px; align-items: center; grid-column: 1 / -1; padding: 12px 20px;
      background: var(--card); border-bottom: 1px solid var(--rule);
    }
    header div { flex: 1; }
    h1, h2, h3, p { margin: 0; overflow-wrap: anywhere; }
    h1 { font-size: 18px; }
    p, small { color: var(--soft); }
    #search {
      width: 300px; max-width: 100%; padding: 7px 10px; border: 1px solid var(--rule); border-radius: 6px;
      background: var(--page); color: inherit; font: inherit;
    }
    main, aside { overflow: auto; }
    #board { position: relative; padding: 8px 20px 24px; }
    #lines { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; fill: none; }
    #lines path { stroke: var(--red); stroke-width: 1.3; opacity: .55; }
    #lines .needs { stroke: var(--blue); opacity: .3; }
    #lines .user { stroke: var(--green); opacity: .3; }
    #lines .waived { stroke-dasharray: 5 4; }
    #lines .chosen { stroke-width: 2.5; opacity: 1; }
    #lines .handle { stroke-width: 9; opacity: 0; pointer-events: stroke; cursor: pointer; }
    #lines circle { fill: var(--red); }
    section { display: grid; grid-template-columns: 104px 1fr; gap: 12px; padding: 16px 0; }
    section + section { border-top: 1px solid var(--rule); }
    section h2 { font-size: 13px; }
    section h2 small { display: block; font-weight: 400; }
    .chips { display: flex; flex-wrap: wrap; gap: 6px; align-content: start; }
    section.roomy .chips { gap: 26px 12px; }
    button {
      position: relative; max-width: 100%; padding: 3px 8px; border: 1px solid var(--rule); border-radius: 6px;
      background: var(--card); color: inherit; font: inherit; font-size: 12px; cursor: pointer; overflow-wrap: anywhere;
    }
    button:hover, button:focus-visible { border-color: var(--text); }
    button b { margin-left: 6px; }
    button.needs { border-color: var(--blue); background: var(--blue-fill); color: var(--blue); }
    button.user { border-color: var(--green); background: var(--green-fill); color: var(--green); }
    button.faulty { border-color: var(--red); background: var(--red-fill); color: var(--red); }
    button.chosen { outline: 2px solid var(--text); outline-offset: 1px; font-weight: 600; }
    button.faded { border-color: transparent; background: none; color: var(--soft); }
    button i { font-style: normal; }
    button i:not(:empty) { margin-left: 6px; font-weight: 600; }
    button.tinted, span.tinted { background: linear-gradient(var(--tint), var(--tint)), var(--card); color: var(--text); }
    #legend { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 14px 20px 0; }
    #legend:empty { display: none; }
    #legend span { padding: 3px 10px; border-radius: 6px; font-size: 12px; }
    select { padding: 5px; border: 1px solid var(--rule); border-radius: 6px; background: var(--page); color: inherit; font: inherit; }
    .row { display: flex; gap: 8px; justify-content: space-between; margin-bottom: 4px; }
    .row .edge { flex: none; }
    aside button + h2 { margin-top: 10px; }
    aside { padding: 16px 20px; background: var(--card); border-left: 1px solid var(--rule); }
    aside h2 { font-size: 17px; }
    aside h3 { margin: 18px 0 8px; font-size: 13px; }
    article { margin-bottom: 10px; padding-left: 10px; border-left: 3px solid var(--rule); font-size: 12px; }
    article.faulty { border-color: var(--red); }
    article small { display: block; font-size: 11px; overflow-wrap: anywhere; }
    article p { color: var(--text); }
    code { display: block; margin: 3px 0; padding: 3px 6px; border-radius: 4px; background: var(--page); overflow-wrap: anywhere; }
    @media (max-width: 800px) {
      body { grid-template: auto minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr); }
      section { grid-template-columns: 1fr; }
    }
    """
}
