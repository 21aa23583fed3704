struct SettingsProduct: Product {
  let endpoints: [Endpoint] = SettingsEndpoints.all
}
