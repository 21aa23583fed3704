import LintelFiles
import LintelSupport

/// Reads a storyboard or a xib.
package enum InterfaceFile {
  /// The location of each UIWebView. In a file for the Mac, `webView` is another class, so it has none.
  package static func uiWebViews(
    at path: String,
    in index: FileIndex
  ) throws -> [Location] {
    // The element and the class have these letters in common.
    guard let text = try index.buildText(of: path, ifItMentions: "ebView") else { return [] }
    let tags = try XMLTag.all(in: text, file: path)
    guard tags.first?.attributes.contains("MacOSX.Cocoa") != true else { return [] }
    let webViews = tags.filter {
      $0.name == "webView" || $0.attributes.contains("customClass=\"UIWebView\"")
    }
    return webViews.map(\.location)
  }
}
