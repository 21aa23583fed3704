/// A key that the customer has pressed.
enum Key: Equatable {
  case up, down, left, right, home, end, pageUp, pageDown, enter, escape, backspace, delete, clear, quit
  case character(Unicode.Scalar)
}
