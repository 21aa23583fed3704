import Forms

// What the contract asks of a request, and its generated types do not enforce.

extension String {
  /// Itself, if its length is one that the contract allows for this field.
  @discardableResult
  func validated(as field: String, length: ClosedRange<Int>) throws -> String {
    guard length.contains(unicodeScalars.count) else {
      let bounds = "\(length.lowerBound) to \(length.upperBound)"
      throw Problem.malformed("'\(field)' must have \(bounds) characters.")
    }
    return self
  }

  func validatedAsEmail() throws -> String {
    do {
      return try FormInput(self).email(\.self)
    } catch {
      throw Problem.malformed("'email' is not an address.")
    }
  }
}

extension CaseIterable where Self: Equatable {
  /// A generated enum takes any value, as a client must. The bank takes only those that the contract lists.
  func requireListed(as field: String) throws {
    guard Self.allCases.contains(self) else { throw Problem.badField(field) }
  }
}
