/// The roles of text. The raw value of each is its size in points at the standard text size.
public typealias TextStyle = FontSize
