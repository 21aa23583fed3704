#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The `file:` URIs by which an editor names documents.
enum FileURI {
  /// Nil for a document that is not a file, such as one that has never been saved.
  static func path(of uri: String) -> String? {
    guard let url = URL(string: uri), url.isFileURL else { return nil }
    return url.path(percentEncoded: false)
  }

  static func uri(of path: String) -> String {
    URL(filePath: path, directoryHint: .notDirectory).absoluteString
  }
}
