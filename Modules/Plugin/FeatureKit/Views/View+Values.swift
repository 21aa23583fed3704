import DesignSystem
import DesignTokens
import DomainAccount
import DomainMoney
import SharedKernel

extension View {
  public var locale: LocaleID { host.locale }
  public var strings: Words { Words(locale: locale) }
  /// Words that several features need.
  public var common: KitStrings { KitStrings(locale: locale) }

  /// In full, for a review or a receipt.
  public func text(_ amount: Money) -> String { amount.formatted(locale) }
  public func text(_ day: Day) -> String { day.formatted(locale) }

  /// Hidden until the person reveals it.
  public func masked(_ amount: Money, showsPlus: Bool = false) -> String {
    masked(amount.formatted(locale, showsPlus: showsPlus))
  }
  public func masked(_ text: String) -> String { host.isRevealed ? text : "••••" }

  /// The reason to dim what needs the network, or nil while there is one.
  public var offline: String? { host.network == .unavailable ? common.needsNetwork : nil }

  public func go(_ id: String, to destination: Destination) -> Action {
    Action(id) { [host] in host.go(to: destination) }
  }

  /// A button to another screen. There is none if that screen's feature is off.
  @ScreenBuilder
  public func link(
    _ label: String, id: String, to destination: Destination, role: Button.Role = .secondary, needsNetwork: Bool = false
  ) -> [Element] {
    if host.canGo(to: destination) {
      Button(label, id: id, role: role, unavailableBecause: needsNetwork ? offline : nil) { [host] in
        host.go(to: destination)
      }
    }
  }

  /// A row that flips a setting.
  public func toggle(
    _ title: String, id: String, isOn: Bool, unavailableBecause reason: String? = nil,
    flip: @escaping @MainActor () async -> Void
  ) -> Row {
    Row(
      title, badge: Badge(isOn ? common.on : common.off, tone: isOn ? .positive : .secondary),
      action: Action(id, unavailableBecause: reason, perform: flip))
  }

  /// For a field that chooses one of these accounts.
  public func choice(of accounts: [Account]) -> Field.Kind {
    .choice(accounts.map { Field.Option("\($0.name) (\($0.currency.code))", id: $0.id) })
  }

  public func choice<Option: RawRepresentable<String>>(of options: [Option], label: (Option) -> String) -> Field.Kind {
    .choice(options.map { Field.Option(label($0), id: $0.rawValue) })
  }

  /// An account on a review or a receipt.
  public func row(_ label: String, _ account: Account) -> Row {
    Row(label, value: "\(account.name) ••\(account.lastDigits)")
  }
}

extension Sequence {
  /// Each item with its place, from 1, which its action's id ends in.
  public var numbered: [(number: Int, item: Element)] { zip(1..., self).map { ($0, $1) } }

  /// Neighbours with the same key, together.
  public func runs<Key: Equatable>(by key: (Element) -> Key) -> [(key: Key, items: [Element])] {
    reduce(into: []) { runs, item in
      if runs.last?.key == key(item) {
        runs[runs.count - 1].items.append(item)
      } else {
        runs.append((key(item), [item]))
      }
    }
  }
}
