import LintelSupport

/// A hundred lines of ordinary app code, with comments, strings, generics and closures.
enum SampleSource {
  /// - Parameter uses: At most two lines that use declarations of the imported modules.
  static func text(name: String, imports: [String], uses: [String]) -> String {
    let importLines = (["Foundation"] + imports).map { "import \($0)" }
    let header = ["// \(name).swift"] + importLines + uses
    let padding = String(repeating: "\n", count: 11 - header.count)
    return header.text + padding + body(name)
  }

  private static func body(_ name: String) -> String {
    #"""
    /// One line of a statement, as the bank sent it.
    public struct \#(name): Identifiable, Hashable, Sendable {
        public enum Status: String, CaseIterable {
            case pending, booked
            case reversed = "REVERSED"
        }

        public let id: UUID
        public let title: String
        public let amount: Decimal
        public var status: Status = .pending
        public var tags: [String: Set<Int>] = [:]

        public var summary: String {
            "\(title): \(amount.formatted()) (\(status.rawValue))"
        }
    }

    public protocol \#(name)Repository: Sendable {
        func items(after cursor: String?, limit: Int) async throws -> [\#(name)]
        func save(_ item: \#(name)) async throws
    }

    /// Loads one page, and keeps what matches the query.
    struct Load\#(name)UseCase {
        let repository: any \#(name)Repository

        func execute(query: String, cursor: String? = nil) async throws -> [\#(name)] {
            let items = try await repository.items(after: cursor, limit: 50)
            guard !query.isEmpty else { return items }
            return items.filter { matches($0, query: query) }
                .sorted { $0.title < $1.title }
        }

        private func matches(_ item: \#(name), query: String) -> Bool {
            // A search ignores case, since people type in lower case.
            item.title.lowercased().contains(query.lowercased()) || item.tags.keys.contains(query)
        }
    }

    @MainActor
    final class \#(name)ViewModel {
        enum State {
            case loading
            case content([\#(name)])
            case failed(message: String)
        }

        private(set) var state: State = .loading
        private weak var coordinator: (any ListCoordinating)?
        private let loadItems: Load\#(name)UseCase
        private var progress: Double = 0
        var query: String = "" {
            didSet { progress = 0 }
        }

        init(loadItems: Load\#(name)UseCase, coordinator: any ListCoordinating) {
            self.loadItems = loadItems
            self.coordinator = coordinator
        }

        func load() async {
            do {
                let items = try await loadItems.execute(query: query)
                progress = Double(items.count) / 50.0
                state = .content(items)
            } catch {
                /* The view offers a retry,
                   so the message is all that is kept. */
                state = .failed(message: "Could not load \"\(query)\": \(error.localizedDescription)")
            }
        }

        func group<Key: Hashable>(by key: (\#(name)) -> Key) -> [Key: [\#(name)]] {
            guard case .content(let items) = state else { return [:] }
            var groups: [Key: [\#(name)]] = [:]
            for item in items where item.status != .reversed {
                groups[key(item), default: []].append(item)
            }
            return groups
        }

        func select(_ item: \#(name)) {
            #if DEBUG
            assert(item.amount != 0, "A line moves money")
            #endif
            coordinator?.show(id: item.id, animated: true)
        }
    }

    """#
  }
}
