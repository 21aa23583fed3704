import LintelSupport

/// One source file of the generated app. Most files are short, and one in ten is long.
struct AppSource {
  enum Role: Int, CaseIterable {
    case model, store, controller, view

    var suffix: String { ["", "Store", "ViewController", "View"][rawValue] }
  }

  let topic: String
  let role: Role
  var previousTopic: String?
  var imports: [String]
  /// The models that its methods work on.
  private var models: [String]
  /// The types of other modules that it has a property of.
  private var heldTypes: [String] = []
  private let access: String
  private var choices: SeededChoices

  init(module: String, topic: String, role: Role, isPublic: Bool) {
    self.topic = topic
    self.role = role
    imports = [role == .view ? "SwiftUI" : "Foundation", "UIKit"]
    if module != "Shared" { imports.append("Shared") }
    models = [topic]
    access = isPublic ? "public " : ""
    choices = SeededChoices(seed: topic + role.suffix)
  }

  var typeName: String { topic + role.suffix }

  /// Imports a module, and has the methods work on one of its models.
  mutating func use(_ model: String, from module: String) {
    hold(model, from: module)
    models.append(model)
  }

  /// Imports a module, and declares a property of one of its types.
  mutating func hold(_ type: String, from module: String) {
    imports.append(module)
    heldTypes.append(type)
  }

  mutating func render() -> String {
    let isLong = choices.number(below: 10) == 0
    let count = isLong ? 20 + choices.number(below: 50) : 1 + choices.number(below: 9)
    let methods = (0..<count).map { _ in method() }
    return """
      //
      //  \(typeName).swift
      //  Copyright © 2024 Example Bank. All rights reserved.
      //

      \(Set(imports).sorted().map { "import " + $0 }.text)
      \(declaration)
      \(properties.text)
      \(methods.prefix(count / 2).text)}

      // MARK: - Actions

      extension \(typeName) {
      \(methods.dropFirst(count / 2).text)}

      """
  }

  private var properties: [String] {
    let previous = previousTopic.map { [$0 + role.suffix] } ?? []
    return (previous + heldTypes.unique()).map { "    \(access)var related\($0): [\($0)] = []" }
  }

  /// The type's opening, with the members that every type of its role has.
  private var declaration: String {
    switch role {
    case .model:
      """
      /// One record, as the server sends it.
      \(access)struct \(topic): Identifiable {
          \(access)enum Status: String, Codable, CaseIterable {
              case pending, active
              case closed = "CLOSED"
          }

          \(access)let id: UUID
          \(access)var title: String
          \(access)var status: Status = .pending

          \(access)init(id: UUID = UUID(), title: String) {
              self.id = id
              self.title = title
          }
      """
    case .store:
      """
      \(access)protocol \(typeName)Delegate: AnyObject {
          func store(_ store: \(typeName), didChange items: [\(topic)])
      }

      /// Keeps the records in memory, and tells its delegate of each change.
      \(access)final class \(typeName): ObservableObject {
          \(access)static let shared = \(typeName)()
          \(access)weak var delegate: (any \(typeName)Delegate)?
          @Published \(access)private(set) var items: [\(topic)] = [] {
              didSet { delegate?.store(self, didChange: items) }
          }
      """
    case .controller:
      """
      \(access)class \(typeName): UIViewController {
          @IBOutlet private var tableView: UITableView!
          private let store = \(topic)Store.shared

          override \(access)func viewDidLoad() {
              super.viewDidLoad()
              title = store.items.first?.title
              tableView.register(UITableViewCell.self, forCellReuseIdentifier: "cell")
          }
      """
    case .view:
      """
      \(access)struct \(typeName): View {
          @ObservedObject var store: \(topic)Store
          @State private var selection: \(topic)?

          \(access)var body: some View {
              List(store.items) { item in
                  Button(item.title) { selection = item }
                      .padding(.horizontal, 16)
              }
          }
      """
    }
  }

  private mutating func method() -> String {
    let method = SampleMethod(
      name: choices.pick(Vocabulary.phrases) + choices.pick(Vocabulary.nouns),
      access: access,
      model: choices.pick(models),
      noun: choices.pick(Vocabulary.nouns),
      key: choices.pick(Vocabulary.phrases))
    return method.text(choices.pick(SampleMethod.Job.allCases))
  }

  static func tests(of topic: String, in module: String) -> String {
    let tests = Vocabulary.verbs.prefix(12).map { verb in
      """
          func test\(verb.capitalizedFirst)() throws {
              let item = \(topic)(title: "\(verb)")
              XCTAssertEqual(item.status, .pending)
              XCTAssertTrue(\(topic)Store.shared.items.isEmpty, "Nothing is stored yet")
          }

      """
    }
    return """
      import XCTest
      @testable import \(module)

      final class \(topic)Tests: XCTestCase {
      \(tests.text)}

      """
  }
}
