/// A problem with a form that may only come from an old copy of the bank's data, such as a lack of funds.
/// The form asks the bank for newer data, and checks once more, before it shows one.
public protocol CacheDependent {
  var mayComeFromOldData: Bool { get }
}
