import CoreBackend
import FeatureKit
import SharedKernel

/// From a stranger to a customer.
public struct OnboardingFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let home: any ValueStorage
    let entropy: any Entropy

    public init(backend: Backend, home: any ValueStorage, entropy: any Entropy) {
      self.backend = backend
      self.home = home
      self.entropy = entropy
    }
  }

  public let id: String = "onboarding"
  public let flag: Flag = Flag("onboarding", isOnByDefault: true)
  public let tab: Tab? = nil
  public let files: [String] = [BankApplicationRepository.fileName]
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    routes =
      OnboardingCoordinator {
        BankApplicationRepository(backend: dependencies.backend, home: dependencies.home, entropy: dependencies.entropy)
      }.routes
  }
}
