# Patterns "over words" see a name or a line as lower-case words split by spaces.
paths: '\b(?:payments?|billing|invoices?|stripe|paypal|braintree|refunds?|payouts?)\b'
sure_paths: '\b(?:payments?|billing)\b'
terms:
  - '\b(?:stripe|paypal(?= \w)|braintree|adyen|razorpay|chargebee|payjp|payment ?intents?|checkout sessions?)\b'
  - '\b(?:charge|refund|capture|process|create) (?:card|customer|payment|charge|refund|invoice)\b'
hints: '\b(?:payments?|charge|refund|invoice|subscription|billing|checkout)\b'
refusals: '(?i)payment_?required|\b402\b'
checks: '\b(?:if|unless)\b.*\b(?:payment|invoice) (?:status|failed|succeeded|paid)\b'
functions: '\b(?:payments?|refund|invoice|payout)\b'
gates: '\b(?:webhooks?|checkout|subscriptions?)\b'
messages: '\b(?:payments?|billing|refunds?|invoices?|stripe|paypal)\b'
is_in_views: false # a page that only mentions it moves no money
# A line that names a guard in a string.
guards: '[mM]iddleware\(\[?["''](?:subscribed|billing)'
