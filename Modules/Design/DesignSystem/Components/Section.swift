/// Elements that belong together, under a heading.
public struct Section {
  public let heading: String?
  public let elements: [Element]

  public init(_ heading: String? = nil, @ScreenBuilder content: () -> [Element]) {
    self.heading = heading
    self.elements = content()
  }
}
