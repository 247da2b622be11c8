# What lies outside the code: datastores, services and tables.

# An import matches a module of this name, or one below it. A word that ends in `::` is a Ruby
# constant, which needs no import.
datastores:
  Redis: [redis, ioredis, "@upstash/redis", aioredis, github.com/redis/go-redis, github.com/go-redis/redis, redis.clients, org.springframework.data.redis, "Redis::"]
  Memcached: [memcached, pymemcache, github.com/bradfitz/gomemcache, "Dalli::"]
  PostgreSQL: [pg, postgres, psycopg, psycopg2, asyncpg, github.com/lib/pq, github.com/jackc/pgx, tokio_postgres, org.postgresql, "PG::"]
  MySQL: [mysql, mysql2, pymysql, MySQLdb, github.com/go-sql-driver/mysql, com.mysql, "Mysql2::"]
  SQLite: [sqlite3, better-sqlite3, "node:sqlite", aiosqlite, rusqlite, github.com/mattn/go-sqlite3, "SQLite3::"]
  MongoDB: [mongodb, mongoose, pymongo, motor, go.mongodb.org/mongo-driver, com.mongodb, "Mongo::"]
  ClickHouse: ["@clickhouse/client", clickhouse_connect, clickhouse_driver, github.com/ClickHouse/clickhouse-go]
  Elasticsearch: ["@elastic/elasticsearch", elasticsearch, github.com/elastic/go-elasticsearch, co.elastic.clients, "Elasticsearch::"]
  Kafka: [kafkajs, kafka, confluent_kafka, aiokafka, rdkafka, github.com/segmentio/kafka-go, github.com/IBM/sarama, org.apache.kafka, org.springframework.kafka, "Kafka::"]
  RabbitMQ: [amqplib, pika, aio_pika, lapin, github.com/rabbitmq/amqp091-go, com.rabbitmq, "Bunny::"]
  BullMQ: [bullmq, bull]
  DynamoDB: ["@aws-sdk/client-dynamodb", "@aws-sdk/lib-dynamodb", aws_sdk_dynamodb, github.com/aws/aws-sdk-go-v2/service/dynamodb]
  S3: ["@aws-sdk/client-s3", minio, aws_sdk_s3, github.com/aws/aws-sdk-go-v2/service/s3, github.com/minio/minio-go, software.amazon.awssdk.services.s3]
  Cache: [django.core.cache]

services:
  Stripe: [stripe, "@stripe", github.com/stripe/stripe-go, com.stripe, "Stripe::"]
  PayPal: ["@paypal", paypalrestsdk, com.paypal]
  Braintree: [braintree, com.braintreegateway, "Braintree::"]
  AWS: [aws-sdk, "@aws-sdk", boto3, botocore, aws_config, github.com/aws, software.amazon.awssdk, com.amazonaws, "Aws::"]
  Google Cloud: ["@google-cloud", google.cloud, cloud.google.com/go, com.google.cloud]
  Google APIs: [googleapis, googleapiclient, google.golang.org/api]
  Azure: ["@azure", azure, github.com/Azure/azure-sdk-for-go, com.azure]
  Firebase: [firebase, firebase-admin, firebase_admin, firebase.google.com/go, com.google.firebase]
  Supabase: ["@supabase", supabase]
  Auth0: [auth0, "@auth0"]
  Clerk: ["@clerk"]
  OAuth / OIDC: [openid-client, authlib, requests_oauthlib, oauth2, golang.org/x/oauth2, github.com/coreos/go-oidc, github.com/zitadel/oidc, "OAuth2::"]
  GitHub API: [octokit, "@octokit", github.com/google/go-github, github.com/shurcooL/githubv4, octocrab, org.kohsuke.github, "Octokit::"]
  Slack: ["@slack", slack_sdk, slack_bolt, github.com/slack-go/slack, com.slack.api, "Slack::"]
  Discord: [discord.js, discord, github.com/bwmarrin/discordgo]
  Twilio: [twilio, github.com/twilio/twilio-go, com.twilio, "Twilio::"]
  SendGrid: ["@sendgrid", sendgrid, github.com/sendgrid/sendgrid-go, com.sendgrid, "SendGrid::"]
  Resend: [resend]
  SMTP: [nodemailer, smtplib, net/smtp, lettre, jakarta.mail, javax.mail]
  StatsD: [statsd, hot-shots, github.com/DataDog/datadog-go, "Statsd::"]
  Sentry: ["@sentry", sentry_sdk, sentry, github.com/getsentry/sentry-go, io.sentry, "Sentry::"]
  OpenAI: [openai, github.com/openai/openai-go, github.com/sashabaranov/go-openai, async_openai, com.openai, "OpenAI::"]
  Anthropic: ["@anthropic-ai/sdk", anthropic, github.com/anthropics/anthropic-sdk-go, com.anthropic, "Anthropic::"]
  Algolia: [algoliasearch, "Algolia::"]

# A URL is taken for a service if it looks like an API's, or if its line makes a request.
api_url: '^(api|hooks|oauth\w*)[.-]|\.(api\.|googleapis\.com)|/(api|graphql|oauth2?)\b'
api_host: '^api\.[\w.-]+\.(com|net|org|io)$|\.googleapis\.com$'  # written without a scheme
request: '\b(fetch|axios|ky|got|urlopen|NewRequest\w*|(requests|httpx|curl|http|reqwest|HTTP|HTTParty|Faraday|client|session|restTemplate)(\.|::)\w+)\('
placeholder_hosts: '(^|\.)(localhost|local|test|invalid|example(\.\w+)?)$|^(docs?|developers?)\.'

# A string is SQL if it has a statement's shape; prose has the words, but not in capitals or in order.
sql: '\b(SELECT\b[\s\S]{1,2000}?\bFROM|INSERT INTO|DELETE FROM)\b|(?i:^\W*(with\s+\w+\s+as\s*\(|select\b[\s\S]{1,2000}?\bfrom\s+\S+(\s+\w+){0,2}\s+(where|join|left|inner|group by|order by|limit)\b|insert\s+into\s+\S+\s*(\(|values)|update\s+\S+\s+set\s+\S+\s*=|delete\s+from\s+\S+\s+where\b))'

system_tables: '^(pg_|sqlite_|information_schema)'

# Queries through an ORM, matched against a call's receiver.
orm_receivers:
  - '\bprisma(?:\.client)?\.(?!client$)([a-z]\w*)$'  # Prisma
  - '^(?:\w+\.)?([A-Z]\w*)\.objects\b'               # Django

# A class that stands for a table. It is tied to the table if the branch changes that table.
models:
  - '^\s*class (\w+) < (?:ApplicationRecord|ActiveRecord::Base)'
  - '^class (\w+)\((?:\w+\.)?Model\)'
  - '__tablename__\s*=\s*["''](\w+)'
  - '@(?:Table|Entity)\((?:name\s*=\s*)?["''](\w+)'
