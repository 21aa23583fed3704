import DesignSystem
import FeatureInterface
import ScreenKit

/// A view for tests of the shared screens.
public struct SampleView: View {
  public typealias Words = CommonStrings

  public let host: any ScreenHost

  public init(host: any ScreenHost) {
    self.host = host
  }
}

private final class StatelessViewModel: ViewModel {
  func appear(in host: any ScreenHost) {}
}

extension Scene {
  /// A scene with no state, whose screen is whatever a test draws.
  public init(draw: @escaping @MainActor () -> Screen) {
    self.init(StatelessViewModel()) { (_: SampleView) in
      { _ in draw() }
    }
  }
}
