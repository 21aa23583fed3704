/// The ways to print the result of `lintel check`.
package enum CheckFormat: String, CaseIterable, Sendable {
  case text, json, sarif, github, junit, xcode
}
