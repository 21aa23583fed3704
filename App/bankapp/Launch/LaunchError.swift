/// Why the app could not do what it was asked, with what to do about it. It ends the program with status 2.
struct LaunchError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
