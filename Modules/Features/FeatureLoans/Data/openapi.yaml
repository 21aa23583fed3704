openapi: 3.1.0
info: {title: Loans, version: 0.1.0}

x-feeds:
  loans: {$ref: "#/components/schemas/Loan"}
  loan-offers: {$ref: "#/components/schemas/LoanOffer"}
  loan-applications: {$ref: "#/components/schemas/LoanDecision"}

paths:
  /v1/loans/{id}/repayments:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    post:
      operationId: repayLoan
      summary: Overpays. Step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from, amount]
              properties:
                from: {type: string}
                amount: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Receipt"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/loan-applications:
    post:
      operationId: applyForLoan
      summary: Decides. Without needsAcceptance it pays an approved loan out at once, with step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [account, amount, months, monthlyIncome]
              properties:
                account: {type: string}
                amount: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
                months: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Count"}
                monthlyIncome: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
                needsAcceptance: {type: boolean, description: Asks for an agreement to accept before anything is paid.}
      responses:
        "200": {$ref: "#/components/responses/LoanDecision"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/loan-agreements/{id}/acceptance:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    post:
      operationId: acceptLoanAgreement
      summary: Accepts an agreement, and pays the loan out. Step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      responses:
        "200": {$ref: "#/components/responses/LoanDecision"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}

components:
  responses:
    LoanDecision:
      description: Done.
      content: {application/json: {schema: {$ref: "#/components/schemas/LoanDecision"}}}
  schemas:
    Loan:
      type: object
      required: [id, name, account, principal, balance, annualRate, instalment, months, firstDue, paid]
      properties:
        id: {type: string}
        name: {type: string}
        account: {type: string}
        principal: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        balance: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        annualRate: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Rate"}
        instalment: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        months: {type: integer}
        firstDue: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day"}
        paid: {type: integer, description: How many instalments have fallen due.}
    LoanOffer:
      type: object
      required: [annualRate]
      properties:
        id: {type: string}
        annualRate: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Rate"}
    LoanDecision:
      type: object
      required: [amount, day, outcome]
      properties:
        id: {type: string}
        amount: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        day: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day"}
        outcome: {enum: [approved, referred, declined, offered, lapsed]}
        agreement: {$ref: "#/components/schemas/LoanAgreement", description: Only while the outcome is offered.}
    LoanAgreement:
      type: object
      required: [id, amount, months, annualRate, instalment, totalInterest, terms, lastDay]
      properties:
        id: {type: string}
        amount: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        months: {type: integer}
        annualRate: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Rate"}
        instalment: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        totalInterest: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        terms: {type: string, description: In the language of the application.}
        lastDay: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day", description: The last day on which it can be accepted.}
