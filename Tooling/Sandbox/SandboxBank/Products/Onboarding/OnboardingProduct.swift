struct OnboardingProduct: Product {
  let endpoints: [Endpoint] = OnboardingEndpoints.all
  let jobs: [Job] = [.referral]

  func handle(_ event: BankEvent, in store: CustomerStore) throws {
    guard case .erased(let username) = event else { return }
    for application in try store.all(Application.collection) where application.username == username {
      try store.removeMail(to: [application.email])
      try store.remove(application.id, from: Application.collection)
    }
    if try store.all(Newcomer.collection).first?.username == username {
      try store.remove(Newcomer.onlyID, from: Newcomer.collection)
    }
  }
}

extension Job {
  static let referral: Job = Job("referral") { store, id in try store.approveApplication(id) }
}
