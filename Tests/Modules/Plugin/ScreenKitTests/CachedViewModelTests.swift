import DesignSystem
import DesignTokens
import Foundation
import Primitives
import Queries
import ScreenKit
import ServiceErrors
import TestKit
import Testing

/// A cache that a test fills by hand.
@MainActor
private final class Cache {
  var refreshProblem: ServiceError?
  private(set) var refreshes: [Refresh] = []
  private var cached: Cached<[String]>?
  private let changed: Signal = Signal()

  var query: LiveQuery<[String]> {
    LiveQuery(signals: [changed]) { urgency in
      self.refreshes.append(urgency)
      return self.refreshProblem
    } read: {
      self.cached
    }
  }

  func store(_ items: [String]?, age: TimeInterval = 0, isOutdated: Bool = false) {
    cached = items.map { Cached($0, fetchedAt: Date() - age, isOutdated: isOutdated) }
    changed.send()
  }
}

@MainActor
struct CachedViewModelTests {
  private let cache: Cache = Cache()
  private let host: ScreenProbe = ScreenProbe([])
  private let model: CachedViewModel<[String]>

  init() {
    model = CachedViewModel(cache.query)
  }

  private var screen: Screen {
    SampleView(host: host).maskedScreen("", model) { items, mask in
      for item in items { Text(mask(item)) }
    }
  }

  private func appear() async {
    model.appear(in: host)
    await host.work.settled()
  }

  @Test func itFollowsItsCacheThroughEveryState() async {
    cache.refreshProblem = .offline
    model.appear(in: host)
    #expect(screen.state == .loading)
    await host.work.settled()
    #expect(screen.state == .failed)
    cache.store([])
    #expect(screen.state == .empty)
    cache.store(["a"])
    #expect(model.value == ["a"])
  }

  @Test func aSignalThatBringsNothingLeavesAFailedScreenItsButton() async {
    cache.refreshProblem = .offline
    await appear()
    cache.store(nil)
    #expect(screen.state == .failed && screen.actions.map(\.id).contains("retry"))
  }

  @Test func aRefreshThatBringsNothingEndsTheWait() async {
    await appear()
    #expect(screen.state == .failed)
  }

  @Test func dataThatIsKnownToBeOutdatedIsMarkedHoweverYoung() async {
    cache.store(["a"], isOutdated: true)
    await appear()
    #expect(screen.status?.tone == .warning)
  }

  @Test func aFailedRefreshKeepsTheContent() async {
    cache.store(["a"])
    cache.refreshProblem = .bankUnavailable
    await appear()
    #expect(model.value == ["a"])
    #expect(model.refreshProblem == .bankUnavailable)
  }

  @Test func aCacheThatWasEmptiedIsFilledAgain() async {
    cache.store(["a"])
    await appear()
    cache.store(nil)
    await host.work.settled()
    #expect(cache.refreshes == [.ifStale, .ifStale])
  }

  @Test func aClosedModelStopsFollowing() async {
    cache.store(["a"])
    await appear()
    model.close()
    cache.store(["b"])
    #expect(model.value == ["a"])
  }

  @Test(arguments: [(TimeInterval.hours(23), Tone.secondary), (.hours(25), .warning)])
  func dataOlderThanADayIsMarked(age: TimeInterval, tone: Tone) async {
    cache.store(["a"], age: age)
    await appear()
    #expect(screen.status?.tone == tone)
  }

  @Test func aMaskedValueComesWithItsReveal() async {
    cache.store(["4711"])
    await appear()
    #expect(!screen.text.contains("4711"))
    #expect(screen.actions.map(\.id) == ["reveal", "refresh"])
    await screen.actions[0].perform()
    #expect(screen.text.contains("4711"))
    #expect(screen.actions.map(\.id) == ["hide", "refresh"])
  }
}
