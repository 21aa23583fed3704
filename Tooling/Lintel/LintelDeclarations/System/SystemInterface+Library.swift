// A property or a function with no type has one that is made of no type of the repository. Access levels, effects and
// bodies are left out, and a protocol's members are not its requirements: those are in `requirementLists`.
extension SystemInterface {
  static let standardLibrary: String = """
    typealias Void = ()
    typealias Codable = Decodable & Encodable
    typealias TimeInterval = Double
    enum Never: Error {}
    enum Optional<Wrapped> {
      case none, some(Wrapped)
      func map<T>(_ transform: (Wrapped) -> T) -> T?
      func flatMap<T>(_ transform: (Wrapped) -> T?) -> T?
      func take() -> Wrapped?
    }
    enum Result<Success, Failure> {
      case success(Success), failure(Failure)
      init(catching body: () -> Success)
      func get() -> Success
      func map<T>(_ transform: (Success) -> T) -> Result<T, Failure>
      func mapError<T>(_ transform: (Failure) -> T) -> Result<Success, T>
      func flatMap<T>(_ transform: (Success) -> Result<T, Failure>) -> Result<T, Failure>
    }
    class KeyPath<Root, Value> {}
    class WritableKeyPath<Root, Value> {}
    class ReferenceWritableKeyPath<Root, Value> {}
    struct AnyHashable: Hashable {}
    struct Bool: Hashable, Codable, LosslessStringConvertible {}
    struct Int: FixedWidthInteger, SignedInteger {}
    struct Int32: FixedWidthInteger, SignedInteger {}
    struct Int64: FixedWidthInteger, SignedInteger {}
    struct UInt: FixedWidthInteger, UnsignedInteger {}
    struct UInt8: FixedWidthInteger, UnsignedInteger {}
    struct UInt16: FixedWidthInteger, UnsignedInteger {}
    struct UInt32: FixedWidthInteger, UnsignedInteger {}
    struct UInt64: FixedWidthInteger, UnsignedInteger {}
    struct Double: BinaryFloatingPoint {}
    struct Float: BinaryFloatingPoint {}
    struct Character: Hashable, Comparable {}
    struct Hasher {}
    struct Duration: Hashable, Comparable, AdditiveArithmetic {}
    struct String: StringProtocol, RangeReplaceableCollection, Codable {}
    struct Substring: StringProtocol, RangeReplaceableCollection {}
    protocol StringProtocol: BidirectionalCollection, Hashable, Comparable, LosslessStringConvertible {
      typealias Element = Character
      func lowercased() -> String
      func uppercased() -> String
      func trimmingCharacters(in set: CharacterSet) -> String
      func replacingOccurrences(of target: String, with replacement: String) -> String
      func components(separatedBy separator: Any) -> [String]
      func hasPrefix(_ prefix: String) -> Bool
      func hasSuffix(_ suffix: String) -> Bool
      func contains(_ other: String) -> Bool
    }
    protocol Identifiable { associatedtype ID }
    protocol RawRepresentable { associatedtype RawValue; init?(rawValue: RawValue); var rawValue: RawValue }
    protocol CaseIterable { static var allCases: [Self] }
    protocol OptionSet: SetAlgebra, RawRepresentable { typealias Element = Self }
    protocol SetAlgebra: Equatable, ExpressibleByArrayLiteral {
      associatedtype Element
      func contains(_ member: Element) -> Bool
      func insert(_ member: Element) -> (inserted: Bool, memberAfterInsert: Element)
      func remove(_ member: Element) -> Element?
      func union(_ other: Self) -> Self
      func intersection(_ other: Self) -> Self
      func subtracting(_ other: Self) -> Self
      func formUnion(_ other: Self)
      func formIntersection(_ other: Self)
      func subtract(_ other: Self)
      func isDisjoint(with other: Self) -> Bool
      func isSubset(of other: Self) -> Bool
      func isSuperset(of other: Self) -> Bool
    }
    struct Task<Success, Failure> {
      init(name: String = "", priority: TaskPriority = .medium, operation: () -> Success)
      var value: Success
      var result: Result<Success, Failure>
      func cancel()
    }
    struct Mutex<Value> { init(_ value: Value); func withLock<T>(_ body: (Value) -> T) -> T }
    struct TaskLocal<Value> {
      var projectedValue: TaskLocal<Value>
      func withValue<T>(_ value: Value, operation: () -> T) -> T
    }
    struct CheckedContinuation<Value, Failure> { func resume(returning value: Value) }
    struct AsyncStream<Element>: AsyncSequence {
      struct Continuation { func yield(_ value: Any) }
      static func makeStream<T>(of type: T.Type, bufferingPolicy: Any = 0) -> (stream: AsyncStream<T>, continuation: Any)
    }
    struct AsyncThrowingStream<Element, Failure>: AsyncSequence {}
    protocol AsyncSequence { associatedtype Element }
    protocol IteratorProtocol { associatedtype Element; func next() -> Element? }
    func min<T>(_ values: T...) -> T
    func max<T>(_ values: T...) -> T
    func abs<T>(_ value: T) -> T
    func type<T>(of value: T) -> T.Type
    func zip<A, B>(_ first: some Sequence<A>, _ second: some Sequence<B>) -> AnySequence<(A, B)>
    func stride<T>(from start: T, to end: T, by step: Any) -> AnySequence<T>
    func sequence<T>(first: T, next: (T) -> T?) -> AnySequence<T>
    func repeatElement<T>(_ element: T, count: Int) -> AnySequence<T>
    func XCTAssertEqual<T>(_ first: T, _ second: T, _ message: String = "", file: Any = 0, line: Any = 0)
    func XCTUnwrap<T>(_ value: T?, _ message: String = "", file: Any = 0, line: Any = 0) -> T
    """

  static let collections: String = """
    protocol Sequence {
      associatedtype Element
      var lazy: AnySequence<Element>
      func map<T>(_ transform: (Element) -> T) -> [T]
      func compactMap<T>(_ transform: (Element) -> T?) -> [T]
      func flatMap<T>(_ transform: (Element) -> some Sequence<T>) -> [T]
      func filter(_ isIncluded: (Element) -> Bool) -> [Element]
      func forEach(_ body: (Element) -> Void)
      func reduce<T>(_ initial: T, _ next: (T, Element) -> T) -> T
      func reduce<T>(into initial: T, _ update: (T, Element) -> Void) -> T
      func first(where test: (Element) -> Bool) -> Element?
      func contains(_ element: Element) -> Bool
      func contains(where test: (Element) -> Bool) -> Bool
      func allSatisfy(_ test: (Element) -> Bool) -> Bool
      func count(where test: (Element) -> Bool) -> Int
      func sorted() -> [Element]
      func sorted(by order: (Element, Element) -> Bool) -> [Element]
      func min() -> Element?
      func max() -> Element?
      func min(by order: (Element, Element) -> Bool) -> Element?
      func max(by order: (Element, Element) -> Bool) -> Element?
      func reversed() -> AnySequence<Element>
      func shuffled(using generator: Any = 0) -> [Element]
      func enumerated() -> AnySequence<(offset: Int, element: Element)>
      func joined(separator: String) -> String
      func prefix(_ count: Int) -> Self
      func prefix(while test: (Element) -> Bool) -> Self
      func suffix(_ count: Int) -> Self
      func drop(while test: (Element) -> Bool) -> Self
      func dropFirst(_ count: Int = 1) -> Self
      func dropLast(_ count: Int = 1) -> Self
      func split(separator: Element, maxSplits: Int = 0, omittingEmptySubsequences: Bool = true) -> [Self]
      func split(maxSplits: Int = 0, omittingEmptySubsequences: Bool = true, whereSeparator: (Element) -> Bool) -> [Self]
      func starts(with prefix: some Sequence<Element>) -> Bool
    }
    protocol Collection: Sequence {
      associatedtype Index
      var first: Element?
      var count: Int
      var isEmpty: Bool
      var indices: Range<Int>
      var startIndex
      var endIndex
      subscript(position: Int) -> Element
      subscript(bounds: Range<Int>) -> Self
      func firstIndex(of element: Element) -> Int?
      func firstIndex(where test: (Element) -> Bool) -> Int?
      func randomElement(using generator: Any = 0) -> Element?
    }
    protocol BidirectionalCollection: Collection {
      var last: Element?
      func last(where test: (Element) -> Bool) -> Element?
      func lastIndex(of element: Element) -> Int?
      func lastIndex(where test: (Element) -> Bool) -> Int?
    }
    protocol RandomAccessCollection: BidirectionalCollection {}
    protocol MutableCollection: Collection { func sort(by order: (Element, Element) -> Bool); func sort() }
    protocol RangeReplaceableCollection: Collection {
      func append(_ element: Element)
      func append(contentsOf elements: some Sequence<Element>)
      func insert(_ element: Element, at index: Int)
      func insert(contentsOf elements: some Sequence<Element>, at index: Int)
      func remove(at index: Int) -> Element
      func removeFirst(_ count: Int = 1) -> Element
      func removeLast(_ count: Int = 1) -> Element
      func popLast() -> Element?
      func popFirst() -> Element?
      func removeAll(keepingCapacity: Bool = false)
      func removeAll(where test: (Element) -> Bool)
      func reserveCapacity(_ capacity: Int)
    }
    protocol _List: RandomAccessCollection, MutableCollection, RangeReplaceableCollection {}
    struct Array<Element>: _List, Hashable, Codable {
      init(_ elements: some Sequence<Element>)
      init(repeating element: Element, count: Int)
    }
    struct ArraySlice<Element>: _List, Hashable {}
    struct ContiguousArray<Element>: _List, Hashable {}
    struct AnySequence<Element>: RandomAccessCollection {}
    struct UnsafeBufferPointer<Element>: RandomAccessCollection {}
    struct UnsafeMutableBufferPointer<Element>: RandomAccessCollection, MutableCollection {}
    struct Range<Bound>: RandomAccessCollection { typealias Element = Bound; var lowerBound: Bound; var upperBound: Bound }
    struct ClosedRange<Bound>: RandomAccessCollection {
      typealias Element = Bound
      var lowerBound: Bound
      var upperBound: Bound
    }
    struct KeyValuePairs<Key, Value>: RandomAccessCollection { typealias Element = (key: Key, value: Value) }
    struct Set<Element>: Collection, SetAlgebra, Hashable, Codable {
      init(_ elements: some Sequence<Element>)
      func filter(_ isIncluded: (Element) -> Bool) -> Set<Element>
      func removeAll(keepingCapacity: Bool = false)
    }
    struct Dictionary<Key, Value>: Collection, Hashable, Codable {
      typealias Element = (key: Key, value: Value)
      init(uniqueKeysWithValues pairs: some Sequence<(Key, Value)>)
      init(_ pairs: some Sequence<(Key, Value)>, uniquingKeysWith combine: (Value, Value) -> Value)
      init<T>(grouping values: some Sequence<T>, by key: (T) -> Key)
      var keys: AnySequence<Key>
      var values: AnySequence<Value>
      subscript(key: Key) -> Value?
      subscript(key: Key, default value: Value) -> Value
      func filter(_ isIncluded: (Element) -> Bool) -> [Key: Value]
      func mapValues<T>(_ transform: (Value) -> T) -> [Key: T]
      func compactMapValues<T>(_ transform: (Value) -> T?) -> [Key: T]
      func removeValue(forKey key: Key) -> Value?
      func updateValue(_ value: Value, forKey key: Key) -> Value?
      func merging(_ other: Self, uniquingKeysWith combine: (Value, Value) -> Value) -> Self
      func removeAll(keepingCapacity: Bool = false)
    }
    """

  static let frameworks: String = """
    struct Date: Hashable, Comparable, Codable {}
    struct Data: _List, Hashable, Codable { typealias Element = UInt8 }
    struct URL: Hashable, Codable {}
    struct UUID: Hashable, Codable {}
    struct Decimal: SignedNumeric, Hashable, Comparable, Codable {}
    struct CGFloat: BinaryFloatingPoint {}
    struct URLRequest {}; struct URLComponents {}; struct URLQueryItem {}; struct Locale {}; struct Calendar {}
    struct TimeZone {}; struct DateComponents {}; struct IndexPath {}; struct Notification {}; struct CharacterSet {}
    struct CGPoint {}; struct CGSize {}; struct CGRect {}; struct CGAffineTransform {}; struct UIEdgeInsets {}
    struct NSRange {}; struct EdgeInsets {}; struct Font {}; struct GeometryProxy {}; struct Animation {}
    struct Color: View, ShapeStyle {}; struct Text: View {}; struct Image: View {}; struct Spacer: View {}
    struct Divider: View {}; struct EmptyView: View {}; struct AnyView: View {}
    class JSONDecoder { func decode<T>(_ type: T.Type, from data: Data) -> T }
    class JSONEncoder {}
    protocol Decoder { func container<Key>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> }
    protocol Encoder { func container<Key>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> }
    struct KeyedDecodingContainer<K>: KeyedDecodingContainerProtocol {
      func decode<T>(_ type: T.Type, forKey key: K) -> T
      func decodeIfPresent<T>(_ type: T.Type, forKey key: K) -> T?
      func contains(_ key: K) -> Bool
    }
    struct KeyedEncodingContainer<K>: KeyedEncodingContainerProtocol {
      func encode<T>(_ value: T, forKey key: K)
      func encodeIfPresent<T>(_ value: T?, forKey key: K)
    }
    protocol Publisher {
      associatedtype Output
      associatedtype Failure
      func map<T>(_ transform: (Output) -> T) -> some Publisher<T>
      func compactMap<T>(_ transform: (Output) -> T?) -> some Publisher<T>
      func filter(_ isIncluded: (Output) -> Bool) -> some Publisher<Output>
      func receive(on scheduler: Any) -> some Publisher<Output>
      func removeDuplicates() -> some Publisher<Output>
      func dropFirst(_ count: Int = 1) -> some Publisher<Output>
      func eraseToAnyPublisher() -> AnyPublisher<Output, Failure>
      func sink(receiveValue: (Output) -> Void) -> AnyCancellable
    }
    class AnyCancellable: Cancellable, Hashable { func store(in set: Any) }
    struct AnyPublisher<Output, Failure>: Publisher {}
    class PassthroughSubject<Output, Failure>: Subject { func send(_ value: Output) }
    class CurrentValueSubject<Output, Failure>: Subject { init(_ value: Output); var value: Output; func send(_ value: Output) }
    struct Published<Value> { var projectedValue: some Publisher<Value> }
    struct Binding<Value> {
      var wrappedValue: Value
      var projectedValue: Binding<Value>
      static func constant(_ value: Value) -> Binding<Value>
      subscript<T>(dynamicMember path: WritableKeyPath<Value, T>) -> Binding<T>
    }
    struct State<Value> { init(initialValue: Value); init(wrappedValue: Value); var projectedValue: Binding<Value> }
    struct StateObject<Value> { init(wrappedValue: Value); var projectedValue: Binding<Value> }
    struct ObservedObject<Value> { var projectedValue: Binding<Value> }
    struct EnvironmentObject<Value> { var projectedValue: Binding<Value> }
    struct Bindable<Value> { var projectedValue: Binding<Value> }
    struct Environment<Value> {
      init(_ path: KeyPath<EnvironmentValues, Value>)
      init(_ type: Value.Type)
      var wrappedValue: Value
    }
    struct ForEach<Data, ID, Content>: View {
      init<T>(_ data: some Sequence<T>, content: (T) -> Content)
      init<T>(_ data: some Sequence<T>, id: KeyPath<T, ID>, content: (T) -> Content)
    }
    protocol View { associatedtype Body }
    protocol ViewModifier { associatedtype Body; typealias Content = AnyView }
    protocol ButtonStyle { associatedtype Body; typealias Configuration = ButtonStyleConfiguration }
    protocol PrimitiveButtonStyle { associatedtype Body; typealias Configuration = PrimitiveButtonStyleConfiguration }
    protocol ToggleStyle { associatedtype Body; typealias Configuration = ToggleStyleConfiguration }
    protocol LabelStyle { associatedtype Body; typealias Configuration = LabelStyleConfiguration }
    protocol ProgressViewStyle { associatedtype Body; typealias Configuration = ProgressViewStyleConfiguration }
    protocol UIViewRepresentable: View { associatedtype Coordinator; typealias Context = UIViewRepresentableContext }
    protocol UIViewControllerRepresentable: View {
      associatedtype Coordinator
      typealias Context = UIViewControllerRepresentableContext
    }
    protocol NSViewRepresentable: View { associatedtype Coordinator; typealias Context = NSViewRepresentableContext }
    protocol TimelineProvider { associatedtype Entry; typealias Context = TimelineProviderContext }
    """
}
