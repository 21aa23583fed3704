import DomainPayment

struct Confirmation {
  let receipt: Receipt

  var title: String { "Paid: " + receipt.reference }
}
