struct SettingsProduct: Product {
  let endpoints: [Endpoint] =
    ProfileEndpoints.all + SettingsEndpoints.all + ExportEndpoints.all + ErasureEndpoints.all
  let jobs: [Job] = [.erasure]
}

extension Job {
  static let erasure: Job = Job("erasure") { store, _ in try store.eraseCustomer() }
}
