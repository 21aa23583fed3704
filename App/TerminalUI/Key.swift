/// A key that the person has pressed.
enum Key: Equatable {
  case up, down, left, right, pageUp, pageDown, enter, escape, backspace, clear, quit
  case character(Unicode.Scalar)
}
