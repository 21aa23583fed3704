# The cards feature. It's written as people write them.
root = 'Sources'
Pod::Spec.new do |spec|
  spec.name = "Cards"
  spec.module_name = 'BankCards'
  spec.description = <<-DESC
    Don't end here: it's only text.
    end
  DESC
  spec.source = { :git => 'https://example.invalid/cards.git', tag: spec.version.to_s }
  spec.source_files = "#{root}/#{spec.name}/**/*.{h,m,swift}",
                      root + '/Flat'
  spec.exclude_files = %w[Sources/Cards/Old]
  spec.dependency 'Plots', '~> 1.0' unless ENV['SLIM']

  spec.subspec 'Wallet' do |wallet|
    wallet.ios.source_files = ['Wallet/*.swift']
    wallet.dependency 'Cards/Core'
    wallet.dependency 'Loans/Core'
  end

  if ENV['TESTS'] != '0'
    spec.test_spec 'Tests' do |tests|
      tests.source_files = 'Tests/**/*.swift'
    end
  end
end
