import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension GraphView {
  /// One file that needs no network. Names reach the page as JSON, and the script sets them as text.
  func html() throws -> String {
    let title = Path.name(of: checkResult.inspection.repository.root).xml
    let analyzer = FileAnalyzer(try checkResult.inspection.symbolIndex())
    try analyzer.index.load(modules.map { CompilationUnit($0) })
    let json = try pageData(from: analyzer).inline
    let pieces = Array(json.utf8).split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    let data = pieces.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\\u003c")
    let scripts = [
      Self.modelScript, Self.colorScript, Self.boardScript,
      Self.linesScript, Self.panelScript, Self.startScript,
    ]
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>Modules of \(title)</title>
      <style>
      \(Self.style)
      </style>
      </head>
      <body>
      <header>
        <div><h1>\(title)</h1><p id="totals"></p></div>
        <input id="search" type="search" placeholder="Search by module, owner or group" aria-label="Search">
        <label>Colour by <select id="color">
          <option value="">violations</option><option value="share">rebuild share</option><option>owner</option>
        </select></label>
        <label><input id="faulty" type="checkbox"> Only violations</label>
      </header>
      <main><div id="legend"></div><div id="board"><svg id="lines" aria-hidden="true"></svg></div></main>
      <aside id="panel" aria-live="polite"></aside>
      <script id="data" type="application/json">\(data)</script>
      <script>
      \(scripts.text)
      </script>
      </body>
      </html>

      """
  }
}
