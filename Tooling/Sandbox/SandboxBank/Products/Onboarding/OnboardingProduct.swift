struct OnboardingProduct: Product {
  let endpoints: [Endpoint] = OnboardingEndpoints.all
  let jobs: [Job] = [.referral]
}

extension Job {
  static let referral: Job = Job("referral") { store, id in try store.approveApplication(id) }
}
