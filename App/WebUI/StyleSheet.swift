import CoreHTTP
import DesignTokens

/// The page's look. Every colour, gap, radius and text size comes from the tokens.
enum StyleSheet {
  static let rules: Markup = "\(tokens)\(layout)\(components)\(controls)"

  private static var tokens: Markup {
    let themes = Theme.allCases.map { theme -> Markup in
      ":root[data-theme=\(theme.rawValue)]{\(colors(of: theme))}"
    }
    let tones = Tone.allCases.map { tone -> Markup in
      ".tone-\(tone.rawValue){color:var(--text-\(tone.rawValue))}"
    }
    let textStyles = TextStyle.allCases.map { style -> Markup in
      ".text-\(name(of: style)){font-size:var(--\(name(of: style)))}"
    }
    return """
      :root{\(sizes)\(colors(of: .light))}
      @media(prefers-color-scheme:dark){:root{\(colors(of: .dark))}}
      @media(prefers-contrast:more){:root{\(colors(of: .highContrast))}}
      \(themes)
      \(tones)
      \(textStyles)
      """
  }

  /// Text follows the browser's text size. Gaps do not, so that large text keeps its room.
  private static var sizes: [Markup] {
    Spacing.allCases.map { "--\(name(of: $0)):\($0.rawValue)px;" }
      + Radius.allCases.map { "--round-\(name(of: $0)):\($0.rawValue)px;" }
      + TextStyle.allCases.map { "--\(name(of: $0)):calc(\($0.rawValue)rem/16);" }
  }

  private static func colors(of theme: Theme) -> Markup {
    let scheme = theme == .light ? "light" : "dark"
    let variables = theme.meanings.map { meaning -> Markup in
      "--\(meaning.name):\(meaning.shade.color.hex);"
    }
    return "color-scheme:\(scheme);\(variables)"
  }

  private static func name(of token: some RawRepresentable<Int>) -> String {
    String(describing: token)
  }

  private static let layout: Markup = """
    *{box-sizing:border-box;margin:0;min-width:0}
    html{scroll-padding-bottom:6rem}
    body{
      background:var(--surface-page);
      color:var(--text-primary);
      overflow-wrap:anywhere;
      font:var(--body)/1.35 system-ui,"Noto Sans","Noto Sans Arabic",sans-serif;
    }
    form{
      display:flex;
      flex-direction:column;
      max-width:27rem;
      min-height:100vh;
      margin:auto;
    }
    main{
      display:flex;
      flex:1;
      flex-direction:column;
      gap:var(--medium);
      padding:var(--large) var(--medium);
    }
    h1{font-size:var(--title);line-height:1.2;letter-spacing:-.01em}
    h2{
      padding:0 var(--tight) var(--small);
      font-size:var(--caption);
      color:var(--text-secondary);
    }
    .title{display:flex;align-items:center;gap:var(--tight)}
    .back{
      flex:none;
      display:grid;
      place-items:center;
      width:44px;
      margin-inline-start:calc(-1*var(--small));
      color:var(--text-accent);
    }
    [dir=rtl] .back{scale:-1 1}
    .tools{
      display:flex;
      flex-wrap:wrap;
      align-items:center;
      margin-block:calc(-1*var(--medium)) calc(-1*var(--small));
    }
    .tools:empty{display:none}
    .status{flex:1 1 auto;font-size:var(--caption)}
    .brand{
      display:flex;
      align-items:center;
      gap:var(--small);
      padding:var(--section) var(--medium);
      font-weight:700;
      font-size:var(--heading);
      background:var(--fill-brand);
      color:var(--on-brand);
      border-radius:0 0 var(--round-card) var(--round-card);
    }
    nav{
      position:sticky;
      bottom:0;
      display:flex;
      flex-wrap:wrap;
      background:var(--surface-card);
      border-top:1px solid var(--stroke-divider);
    }
    nav button{
      flex:1 1 auto;
      display:grid;
      justify-items:center;
      gap:var(--hairline);
      padding:var(--small) var(--tight);
      font-size:var(--caption);
      color:var(--text-secondary);
    }
    nav [aria-current=page]{color:var(--text-accent);font-weight:700}
    .sheet{
      justify-content:end;
      padding-top:var(--section);
      background:color-mix(in srgb,var(--stroke-control) 55%,black);
    }
    .sheet main{
      flex:none;
      background:var(--surface-page);
      border-radius:var(--round-card) var(--round-card) 0 0;
    }
    .icon{
      width:24px;
      height:24px;
      fill:none;
      stroke:currentColor;
      stroke-width:1.8;
      stroke-linecap:round;
      stroke-linejoin:round;
    }
    """

  private static let components: Markup = """
    .name,.detail,.figure,.reason,.problem{display:block}
    .detail,.reason,figcaption{
      font-size:var(--caption);
      font-weight:400;
      color:var(--text-secondary);
    }
    .notice,.list,.grid .row,figure,.meter{
      background:var(--surface-card);
      border-radius:var(--round-card);
    }
    .notice{
      padding:var(--medium);
      border-inline-start:var(--tight) solid;
      border-radius:var(--round-control);
    }
    .hero{
      display:grid;
      gap:var(--tight);
      padding:var(--large);
      text-align:start;
      border-radius:var(--round-card);
      background:var(--fill-brand);
      color:var(--on-brand);
    }
    .hero .detail{color:inherit}
    .figure{font-size:var(--figure);font-weight:700;letter-spacing:-.01em}
    .figure,.value{font-variant-numeric:tabular-nums}
    .row{
      display:flex;
      flex-wrap:wrap;
      align-items:center;
      gap:var(--tight) var(--medium);
      width:100%;
      padding:calc(var(--small) + var(--tight)) var(--medium);
      text-align:start;
    }
    .list>*+.row{border-top:1px solid var(--stroke-divider)}
    .list>p{margin:var(--small) var(--medium)}
    .symbol{
      display:grid;
      flex:none;
      place-items:center;
      width:40px;
      height:40px;
      border-radius:50%;
      background:var(--surface-tint);
      color:var(--text-accent);
    }
    .label{flex:1 1 6rem}
    .end{
      display:grid;
      justify-items:end;
      gap:var(--hairline);
      margin-inline-start:auto;
      text-align:end;
    }
    .value{font-weight:600}
    .badge{
      padding:0 var(--small);
      font-size:var(--caption);
      border:1px solid;
      border-radius:var(--round-card);
    }
    .grid{
      display:grid;
      grid-template-columns:repeat(auto-fit,minmax(min(6.5rem,100%),1fr));
      gap:var(--small);
    }
    .grid .row{
      flex-flow:column;
      padding-inline:var(--tight);
      text-align:center;
      font-size:var(--caption);
    }
    .grid .label{flex:none}
    figure,.meter{display:grid;gap:var(--small);padding:var(--medium)}
    .list>.meter{padding-block:calc(var(--small) + var(--tight))}
    polygon{fill:var(--surface-tint)}
    polyline{
      fill:none;
      stroke:var(--text-accent);
      stroke-width:4;
      stroke-linejoin:round;
    }
    progress{
      width:100%;
      height:var(--small);
      appearance:none;
      border:0;
      border-radius:var(--tight);
      overflow:hidden;
      background:var(--stroke-divider);
    }
    ::-webkit-progress-bar{background:var(--stroke-divider)}
    ::-webkit-progress-value{background:var(--fill-action)}
    ::-moz-progress-bar{background:var(--fill-action)}
    """

  private static let controls: Markup = """
    :where(button,input,select){
      min-width:44px;
      min-height:44px;
      padding:0;
      border:0;
      background:none;
      color:inherit;
      font:inherit;
    }
    button{min-width:44px;cursor:pointer}
    :focus-visible{outline:3px solid var(--text-accent);outline-offset:2px}
    .list :focus-visible,nav :focus-visible{
      outline-offset:-3px;
      border-radius:var(--round-control);
    }
    button.row:hover{background:var(--surface-tint);border-radius:var(--round-card)}
    .button{
      padding:calc(var(--small) + var(--tight)) var(--medium);
      font-weight:600;
      color:var(--text-accent);
      background:var(--surface-card);
      border:1px solid var(--stroke-divider);
      border-radius:var(--round-control);
    }
    .button.primary{background:var(--fill-action);color:var(--on-action);border:0}
    .button.destructive{color:var(--text-critical)}
    .button[aria-disabled]{
      background:none;
      color:var(--text-secondary);
      border:1px dashed var(--stroke-control);
      cursor:not-allowed;
    }
    .tools .button,.list .button{
      padding:0 var(--small);
      font-size:var(--caption);
      background:none;
      border:0;
    }
    .list .button{display:block;margin-inline:auto var(--small)}
    .field{display:grid;gap:var(--tight)}
    .field label{font-size:var(--caption);font-weight:600}
    .field input,select{
      width:100%;
      padding:var(--small) var(--medium);
      min-height:48px;
      background:var(--surface-card);
      border:1px solid var(--stroke-control);
      border-radius:var(--round-control);
    }
    select{appearance:none;grid-area:2/1}
    .field:has(select)::after{
      content:"";
      grid-area:2/1;
      place-self:center end;
      width:9px;
      height:9px;
      pointer-events:none;
      margin:-4px var(--medium) 0;
      rotate:45deg;
      border:solid var(--text-secondary);
      border-width:0 2px 2px 0;
    }
    .field [aria-invalid]{border:2px solid var(--text-critical)}
    .problem{color:var(--text-critical)}
    .search{display:flex;gap:var(--small)}
    .search .button{flex:none}
    """
}
