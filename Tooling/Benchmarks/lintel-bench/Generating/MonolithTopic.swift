/// The model, store, view model and view of one screen. Their members have the same names in every folder.
struct MonolithTopic {
  private static let actionCount: Int = 8

  /// The name of the model.
  let type: String
  /// A model of another folder, which this one holds.
  let related: String?
  let firstVerb: Int

  /// By file name.
  var files: [String: String] {
    [
      "\(type).swift": model, "\(type)Store.swift": store,
      "\(type)ViewModel.swift": viewModel, "\(type)View.swift": view,
    ]
  }

  private var verbs: [String] {
    (0..<Self.actionCount).map { Vocabulary.verbs[(firstVerb + $0) % Vocabulary.verbs.count] }
  }

  private var model: String {
    """
    import Foundation

    /// What the bank sends for one row of the list.
    struct \(type): Identifiable, Sendable {
      enum Status {
        case draft
        case active
        case archived
      }

      let id: Int
      var title: String
      var amount: Int
      var status: Status = .draft
      var tags: [String] = []
      var related: [\(related ?? type)] = []

      static let sample = \(type)(id: 1, title: "Rent", amount: 120_000)

      var isEnabled: Bool {
        switch status {
        case .draft, .active: true
        case .archived: false
        }
      }
    }

    extension \(type) {
      var subtitle: String {
        let names = related.map { $0.title }
        return (names + tags).joined(separator: ", ").tidied
      }

      func matches(_ query: String) -> Bool {
        query.isEmpty || title.lowercased().contains(query.lowercased())
      }
    }

    """
  }

  private var store: String {
    let requirements = verbs.map { "  func \($0)(id: Int, amount: Int) throws -> \(type)" }
    return """
      import Foundation

      protocol \(type)Storing {
        var items: [\(type)] { get }

      \(requirements.joined(separator: "\n"))
      }

      final class \(type)Store: \(type)Storing {
        private(set) var items: [\(type)] = [.sample]

      \(verbs.map(storeMethod).joined(separator: "\n"))
        private func index(of id: Int) throws -> Int {
          guard let index = items.firstIndex(where: { $0.id == id }) else {
            throw StoreError.missing(id)
          }
          return index
        }
      }

      """
  }

  private func storeMethod(_ verb: String) -> String {
    """
      /// Records the change, and returns the item as it is now.
      func \(verb)(id: Int, amount: Int) throws -> \(type) {
        let position = try index(of: id)
        var item = items[position]
        item.amount += amount
        item.status = item.amount > 0 ? .active : .archived
        if !item.tags.contains("\(verb)") {
          item.tags.append("\(verb)")
        }
        items[position] = item
        return item
      }

    """
  }

  private var viewModel: String {
    """
    import Foundation

    final class \(type)ViewModel {
      private let store: any \(type)Storing
      private(set) var state: LoadState<[\(type)]> = .idle
      var query: String = ""
      var onChange: ((\(type)) -> Void)?

      init(store: any \(type)Storing = \(type)Store()) {
        self.store = store
      }

    \(verbs.map(viewModelMethod).joined(separator: "\n"))
      private func reload() {
        let visible = store.items
          .filter { $0.isEnabled && $0.matches(query) }
          .sorted { first, second in first.title < second.title }
        state = .loaded(visible)
      }
    }

    """
  }

  private func viewModelMethod(_ verb: String) -> String {
    """
      func \(verb)Tapped(_ item: \(type)) {
        guard item.isEnabled else { return }
        do {
          let total = item.related.reduce(0) { sum, other in sum + other.amount }
          let changed = try store.\(verb)(id: item.id, amount: total)
          onChange?(changed)
          reload()
        } catch {
          state = .failed("Could not \(verb) \\(item.title).")
        }
      }

    """
  }

  private var view: String {
    let buttons = verbs.map { "      (\"\($0)\", { [model] item in model.\($0)Tapped(item) })," }
    return """
      import Foundation

      struct \(type)View {
        let model: \(type)ViewModel

        private var buttons: [(label: String, action: (\(type)) -> Void)] {
          [
      \(buttons.joined(separator: "\n"))
          ]
        }

        func render() -> [String] {
          for button in buttons {
            button.action(\(type).sample)
          }
          switch model.state {
          case .idle:
            return buttons.map(\\.label)
          case .loaded(let items):
            return items.map(row)
          case .failed(let message):
            return [message]
          }
        }

        private func row(for item: \(type)) -> String {
          let amount = item.amount.amountText(in: "EUR")
          return "\\(item.title) \\(item.subtitle) \\(amount)"
        }
      }

      """
  }
}
