# One entry for each service. A library of any language is known by one of `modules`, or by a module
# below it, in any letter case; one that ends in `_` or `-` is a prefix. `hosts` include their subdomains.
# `words` are how names in code spell the service, and are given only where they can mean nothing else.
# `kind` is `service` unless it says `store`, which is the project's own, or `hosted_store`.

Redis: {kind: store, modules: redis ioredis @upstash/redis aioredis github.com/redis/go-redis github.com/go-redis/redis org.springframework.data.redis StackExchange.Redis Predis hiredis}
Memcached: {kind: store, modules: memcached pymemcache github.com/bradfitz/gomemcache Dalli}
PostgreSQL: {kind: store, modules: pg postgres psycopg psycopg2 asyncpg github.com/lib/pq github.com/jackc/pgx tokio_postgres org.postgresql Npgsql libpq-fe}
MySQL: {kind: store, modules: mysql mysql2 pymysql MySQLdb github.com/go-sql-driver/mysql com.mysql MySqlConnector}
SQLite: {kind: store, modules: "sqlite3 better-sqlite3 node:sqlite aiosqlite rusqlite github.com/mattn/go-sqlite3 Microsoft.Data.Sqlite GRDB"}
MongoDB: {kind: store, modules: mongodb mongoose pymongo motor go.mongodb.org/mongo-driver com.mongodb Mongo}
ClickHouse: {kind: store, modules: "@clickhouse/client clickhouse_connect clickhouse_driver github.com/ClickHouse/clickhouse-go"}
Elasticsearch: {kind: store, modules: "@elastic/elasticsearch elasticsearch github.com/elastic/go-elasticsearch co.elastic.clients Elastic.Clients"}
Kafka: {kind: store, modules: kafkajs kafka confluent_kafka aiokafka rdkafka github.com/segmentio/kafka-go github.com/IBM/sarama org.apache.kafka org.springframework.kafka Confluent.Kafka}
RabbitMQ: {kind: store, modules: amqplib pika aio_pika lapin github.com/rabbitmq/amqp091-go com.rabbitmq Bunny RabbitMQ.Client PhpAmqpLib}
BullMQ: {kind: store, modules: bullmq bull}
StatsD: {kind: store, modules: statsd hot-shots github.com/DataDog/datadog-go}
Cache: {kind: store, modules: django.core.cache}
DynamoDB: {kind: hosted_store, words: dynamodb, modules: "@aws-sdk/client-dynamodb @aws-sdk/lib-dynamodb aws_sdk_dynamodb github.com/aws/aws-sdk-go-v2/service/dynamodb Amazon.DynamoDBv2"}
S3: {kind: hosted_store, words: s3 minio, modules: "@aws-sdk/client-s3 minio aws_sdk_s3 github.com/aws/aws-sdk-go-v2/service/s3 github.com/minio/minio-go software.amazon.awssdk.services.s3 Amazon.S3"}

# Payments.
Stripe: {words: stripe, hosts: stripe.com, modules: stripe @stripe github.com/stripe com.stripe}
PayPal: {words: paypal, hosts: paypal.com, modules: "@paypal paypalrestsdk com.paypal paypal"}
Braintree: {words: braintree, modules: braintree com.braintreegateway}
Adyen: {words: adyen, modules: "adyen @adyen com.adyen"}
Razorpay: {words: razorpay, modules: razorpay com.razorpay}
Mollie: {words: mollie, modules: "mollie @mollie"}
Paddle: {hosts: paddle.com, modules: "@paddle"}
Lemon Squeezy: {words: lemonsqueezy, modules: "@lemonsqueezy"}
Chargebee: {words: chargebee, modules: chargebee com.chargebee}
RevenueCat: {words: revenuecat, modules: RevenueCat com.revenuecat react-native-purchases}
Plaid: {words: plaid, hosts: plaid.com, modules: plaid com.plaid github.com/plaid}
Shopify: {words: shopify, modules: "shopify @shopify/shopify-api ShopifyAPI"}

# Clouds.
AWS: {words: aws sqs sns, hosts: amazonaws.com, modules: aws aws-sdk @aws-sdk boto3 aioboto3 botocore aws_config aws_sdk_ rusoto_ github.com/aws software.amazon.awssdk com.amazonaws Amazon}
Fog: {modules: Fog}
Google Cloud: {words: gcs bigquery, modules: "@google-cloud google.cloud cloud.google.com/go com.google.cloud"}
Google APIs: {words: youtube googledrive gdrive gmail googleplay, hosts: googleapis.com, modules: "googleapis @googleapis @googlemaps googlemaps google-auth-library googleapiclient google.golang.org/api com.google.api.services Google.Apis"}
Azure: {words: azure, modules: "@azure azure github.com/Azure/azure-sdk-for-go com.azure Microsoft.Azure"}
Microsoft Graph: {words: onedrive msgraph, hosts: graph.microsoft.com, modules: "Microsoft.Graph msgraph @microsoft/microsoft-graph-client com.microsoft.graph"}
Firebase: {words: firebase fcm firestore, modules: firebase firebase-admin firebase_admin FirebaseAdmin FirebaseMessaging FirebaseFirestore FirebaseAuth firebase.google.com/go com.google.firebase Kreait}
iCloud: {words: cloudkit, modules: CloudKit}
Apple Push: {words: apns, hosts: push.apple.com, modules: apn apns2 github.com/sideshow/apns2}
Supabase: {words: supabase, modules: "@supabase supabase"}
Cloudflare: {words: cloudflare, hosts: api.cloudflare.com, modules: cloudflare github.com/cloudflare/cloudflare-go}
Fastly: {words: fastly, hosts: api.fastly.com, modules: fastly}
Alibaba Cloud: {words: aliyun, modules: com.aliyun aliyunsdkcore}
Dropbox: {words: dropbox, hosts: dropboxapi.com, modules: dropbox com.dropbox.core}
Cloudinary: {words: cloudinary, modules: cloudinary}
Algolia: {words: algolia, modules: algoliasearch algolia}

# Identity.
Auth0: {words: auth0, hosts: auth0.com, modules: "auth0 @auth0"}
Okta: {words: okta, modules: "okta @okta com.okta"}
Clerk: {modules: "@clerk"}
OAuth / OIDC: {modules: openid-client authlib requests_oauthlib oauth2 golang.org/x/oauth2 github.com/coreos/go-oidc github.com/zitadel/oidc openidconnect League.OAuth2.Client}
LDAP: {modules: ldap ldap3 ldapjs ldapts github.com/go-ldap javax.naming.ldap Net.LDAP Novell.Directory.Ldap}

# Code and work.
GitHub API: {words: github octokit, hosts: api.github.com, modules: octokit @octokit github.com/google/go-github github.com/shurcooL/githubv4 octocrab org.kohsuke.github}
GitLab: {words: gitlab, modules: "gitlab @gitbeaker github.com/xanzy/go-gitlab org.gitlab4j"}
Jira: {words: jira, hosts: atlassian.net, modules: jira atlassian}
Linear: {hosts: api.linear.app, modules: "@linear"}
Notion: {words: notion, hosts: api.notion.com, modules: "@notionhq notion_client"}
HubSpot: {words: hubspot, modules: "hubspot @hubspot"}
Salesforce: {words: salesforce, modules: jsforce simple_salesforce Restforce}
Zendesk: {words: zendesk, modules: zenpy ZendeskAPI}
Sentry: {words: sentry, hosts: sentry.io, modules: "@sentry sentry_sdk sentry github.com/getsentry/sentry-go io.sentry"}
PagerDuty: {words: pagerduty, hosts: pagerduty.com}
Opsgenie: {words: opsgenie, hosts: opsgenie.com}
PostHog: {words: posthog, modules: posthog posthog-js posthog-node com.posthog}

# Messages.
Slack: {words: slack, hosts: slack.com, modules: "@slack slack slack_sdk slack_bolt github.com/slack-go/slack com.slack"}
Discord: {words: discord, hosts: discord.com discordapp.com, modules: discord github.com/bwmarrin/discordgo serenity net.dv8tion}
Telegram: {words: telegram, hosts: api.telegram.org, modules: telegram telegraf aiogram node-telegram-bot-api teloxide github.com/go-telegram github.com/go-telegram-bot-api}
Mattermost: {words: mattermost}
LINE: {hosts: api.line.me, modules: "@line linebot"}
Twilio: {words: twilio, hosts: twilio.com, modules: twilio github.com/twilio com.twilio}
SendGrid: {words: sendgrid, hosts: sendgrid.com, modules: "@sendgrid sendgrid github.com/sendgrid com.sendgrid"}
Mailgun: {words: mailgun, hosts: mailgun.net, modules: mailgun github.com/mailgun/mailgun-go}
Mailchimp: {words: mailchimp, modules: "@mailchimp mailchimp_marketing"}
Mailjet: {words: mailjet, modules: mailjet node-mailjet}
Postmark: {modules: postmark}
Resend: {hosts: api.resend.com, modules: resend}
SMTP: {modules: github.com/wneessen/go-mail gopkg.in/gomail Net.SMTP nodemailer smtplib aiosmtplib net/smtp lettre jakarta.mail javax.mail MailKit PHPMailer}
Pusher: {modules: pusher pusher-js}
Pushover: {words: pushover, hosts: pushover.net}
Web Push: {words: webpush, modules: web-push pywebpush WebPush github.com/SherClockHolmes/webpush-go}
Apprise: {words: apprise, modules: apprise}
Twitter: {words: twitter, hosts: api.twitter.com api.x.com, modules: tweepy twitter-api-v2 twitter4j}
Bluesky: {modules: "@atproto atproto"}
Reddit: {words: reddit, modules: praw}
Last.fm: {words: lastfm, hosts: audioscrobbler.com, modules: pylast}
Spotify: {words: spotify, hosts: api.spotify.com, modules: spotipy SpotifyWebAPI}

# Language models.
OpenAI: {words: openai, hosts: api.openai.com, modules: openai @ai-sdk/openai github.com/openai github.com/sashabaranov/go-openai async_openai com.openai}
Anthropic: {words: anthropic, hosts: api.anthropic.com, modules: "@anthropic-ai anthropic @ai-sdk/anthropic github.com/anthropics com.anthropic"}
Gemini: {modules: "@google/genai @google/generative-ai google.genai google.generativeai google.golang.org/genai"}
Ollama: {words: ollama, modules: ollama}
Language model: {modules: "@ai-sdk @mistralai mistralai cohere groq litellm replicate"}
