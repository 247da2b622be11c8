packages:
  - '^(?:@?(?:aws-sdk|slack|sendgrid|octokit|google-cloud|azure|anthropic-ai|supabase|notionhq)/|(?:boto3|stripe|twilio|openai|anthropic|sendgrid|slack_sdk|googleapis|googleapiclient|google\.cloud|firebase-admin|braintree|mailgun|resend|octokit|yahoo-finance2|aws_sdk_\w+|apprise|plaid|discord(?:\.js)?|telegraf|tweepy|postmark|algoliasearch|cloudinary|@mailchimp)\b|github\.com/(?:aws/aws-sdk|stripe/|twilio/|slack-go/|google/go-github|sashabaranov/go-openai|openai/|minio/)|cloud\.google\.com/|google\.golang\.org/(?:api|genai)|com\.(?:amazonaws|stripe|twilio|sendgrid|google\.(?:cloud|firebase))\.|software\.amazon\.)'
  - '^(?:@(?:paypal|linear|hubspot|line|google|googlemaps|mistralai|ai-sdk|pinecone-database|gitbeaker|atproto|lemonsqueezy|paddle)/|(?:aws-sdk|github|gitlab|jira|telegram|firebase_admin|azure|minio|pusher|web-push|pywebpush|razorpay|mollie|geopy|spotipy|praw|cohere|groq|ollama|replicate|litellm|mailjet|node-mailjet|twitter-api-v2|node-telegram-bot-api|octocrab|rusoto_\w+|async_openai|teloxide)(?:$|[/:]|\.(?!com/))|github\.com/(?:Azure/azure-sdk|xanzy/go-gitlab|bwmarrin/discordgo|go-telegram|sendgrid/|mailgun/|anthropics/)|com\.(?:azure|slack|paypal|aliyun|openai)\.|org\.kohsuke\.github)'
# The last group that matches is the service.
callees:
  - '^(?:self\.|this\.)?((?i:aws|stripe|twilio|octokit|openai|plaid|sendgrid|braintree)|Slack|(?!Redis|Mysql|Mongo|Dalli)[A-Z]\w+(?=(?:::\w+)*::Client\.))(?:::|\.)'
  - '^(?:\w+\.|@)?_?((?i:github|gitlab|slack|discord|telegram|twitter|stripe|paypal|twilio|openai|anthropic|s3|ses|sqs|sns|google|youtube|spotify|jira|notion|mailgun|sendgrid|dropbox|shopify|hubspot|salesforce|zendesk))_?(?i:client|api|sdk)(?:\(\))?\.'
  - '^(?:self|this|\w)\._?(s3|ses|sqs|sns)\.'
clients: '(?i)client|api|bot|s3|bucket|sdk'
# The project's modules that wrap a service.
wrappers: '(?:^|[/.])(?:api|clients|integrations|external)[/.](?!errors?|models?|schemas?|utils?|serializers)[\w-]+$'
# The arguments of a client's constructor.
keyed: '(?i)[^,()]*api_?key\b'
# What an SDK does without its service.
local: '(?:Error|Exception)$'
