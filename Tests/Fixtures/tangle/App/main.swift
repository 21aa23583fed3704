import CoreNetworking
import FeatureAccounts
import FeatureCards
import FeaturePayments
import FeatureSupport

let client = Client()
print(AccountsFeature(client: client), CardsFeature(client: client))
print(PaymentsFeature(), SupportFeature())
