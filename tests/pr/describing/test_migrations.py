import pytest

SQL = """
    -- +goose Up
    CREATE TABLE IF NOT EXISTS public."orders" (
        id serial,
        total numeric(8, 2),
        PRIMARY KEY (id)
    );
    CREATE INDEX orders_total ON orders (total);
    -- DROP TABLE users;
    ALTER TABLE users ADD COLUMN age int, DROP COLUMN born;
    -- +goose Down
    DROP TABLE orders;
"""
REBUILD = """
    CREATE TABLE scratch (id int);
    DROP TABLE scratch;
    CREATE TABLE users_new (id int, age int);
    DROP TABLE users;
    ALTER TABLE users_new RENAME TO users;
"""
ENTITY_FRAMEWORK = """
    class Orders : Migration {
        protected override void Up(MigrationBuilder migrationBuilder) {
            migrationBuilder.CreateTable(
                name: "Orders",
                columns: table => new {
                    Total = table.Column<int>(nullable: false)
                });
            migrationBuilder.DropColumn(
                name: "Born",
                table: "Users");
        }
        protected override void Down(MigrationBuilder migrationBuilder) {
            migrationBuilder.DropTable(name: "Orders");
        }
    }
"""
FLUENT = """
    struct CreateOrders: AsyncMigration {
        func prepare(on database: Database) async throws {
            try await database.schema("orders")
                .field("total", .int)
                .create()
            try await database.schema("users")
                .field("age", .int)
                .update()
        }
        func revert(on database: Database) async throws {
            try await database.schema("orders").delete()
        }
    }
"""
RAILS = """
    class Orders < ActiveRecord::Migration[8.0]
      def up
        create_table :orders do |t|
          t.integer :total
          t.references :user
          t.timestamps
        end
        rename_column :users, :born, :age
      end

      def down
        drop_table :orders
      end
    end
"""
DJANGO = """
    class Migration(migrations.Migration):
        operations = [
            migrations.CreateModel(
                name="Order",
                fields=[
                    (
                        "id",
                        models.AutoField(),
                    ),
                    ("total", models.IntegerField()),
                ],
            ),
            migrations.RemoveField(model_name="user", name="born"),
        ]
"""
ALEMBIC = """
    def upgrade():
        op.add_column("users", sa.Column("age", sa.Integer))
        with op.batch_alter_table("orders") as batch_op:
            batch_op.add_column(sa.Column("total", sa.Integer))

    def downgrade():
        op.drop_column("users", "age")
"""
KNEX = """
    exports.up = function (knex) {
      return knex.schema.alterTable("users", function (table) {
        table.integer("age").defaultTo(0);
        table.text("bio").alter();
        table.renameColumn("mail", "email");
        table.dropColumn("born");
        table.index(["age"]);
      });
    };
    exports.down = (knex) => knex.schema.alterTable("users", (t) => t.dropColumn("age"));
"""
SEQUELIZE = """
    module.exports = {
      async up(queryInterface, Sequelize) {
        await queryInterface.createTable("orders", {
          total: Sequelize.INTEGER,
          userId: {
            type: Sequelize.INTEGER,
            references: { model: "users" },
          },
        });
        await queryInterface.addColumn("users", "age", Sequelize.INTEGER);
      },
      async down(queryInterface) {
        await queryInterface.dropTable("orders");
      },
    };
"""
LARAVEL = """
    <?php
    return new class extends Migration {
        public function up(): void
        {
            Schema::create('orders', function (Blueprint $table) {
                $table->id();
                $table->foreignId('user_id');
            });
            Schema::table('users', function (Blueprint $table) {
                $table->integer('age');
                $table->text('bio')->nullable()->change();
            });
        }

        public function down(): void
        {
            Schema::dropIfExists('orders');
        }
    };
"""
CHANGE_TABLE = """
    class Ages < ActiveRecord::Migration[8.0]
      def change
        change_table :users do |t|
          t.integer :age
          t.remove :born
        end
      end
    end
"""
ADD_AGE = "ALTER TABLE users ADD COLUMN age int;\n"
AGE_ADDED = "`users`: add the column `age`"


@pytest.mark.parametrize(
    ("project", "path", "text", "statements", "commands"),
    [
        (
            {},
            "migrations/002_orders.sql",
            SQL,
            [
                "New table `orders` (`id`, `total`)",
                "`users`: add the column `age`",
                "`users`: drop the column `born`",
            ],
            ["Apply `migrations/002_orders.sql` to a database"],
        ),
        (
            {"migrations/002_age.down.sql": "DROP TABLE users;\n"},
            "migrations/002_age.up.sql",
            REBUILD,
            ["Rebuild the table `users`"],
            ["Roll back with `migrations/002_age.down.sql`"],
        ),
        (
            {"bin/rails": ""},
            "db/migrate/20260101_orders.rb",
            RAILS,
            [
                "New table `orders` (`total`, `user_id`)",
                "`users`: rename the column `born` to `age`",
            ],
            ["`bin/rails db:migrate`", "`bin/rails db:migrate:down VERSION=20260101`"],
        ),
        (
            {"web/manage.py": "", "web/shop/migrations/0001_initial.py": ""},
            "web/shop/migrations/0002_order.py",
            DJANGO,
            ["New table `Order` (`id`, `total`)", "`user`: drop the column `born`"],
            ["`cd web && python manage.py migrate shop`", "migrate shop 0001_initial`"],
        ),
        (
            {},
            "Shop/Migrations/20260101_Orders.cs",
            ENTITY_FRAMEWORK,
            ["New table `Orders` (`Total`)", "`Users`: drop the column `Born`"],
            [],
        ),
        (
            {},
            "Shop/Migration/012_age.cs",
            'class Age { void Run() {\nAlter.Table("Users").AddColumn("Age").AsInt32();\n} }\n',
            ["`Users`: add the column `Age`"],
            [],
        ),
        (
            {},
            "Sources/App/Migrations/CreateOrders.swift",
            FLUENT,
            ["New table `orders` (`total`)", "`users`: add the column `age`"],
            [],
        ),
        (
            {"alembic.ini": ""},
            "alembic/versions/ab12_age.py",
            ALEMBIC,
            ["`users`: add the column `age`", "`orders`: add the column `total`"],
            ["`alembic upgrade head`", "`alembic downgrade -1`"],
        ),
        (
            {"api/package.json": "{}", "api/prisma/migrations/migration_lock.toml": ""},
            "api/prisma/migrations/2_age/migration.sql",
            'ALTER TABLE "user" ADD COLUMN "age" INTEGER;\n',
            ["`user`: add the column `age`"],
            ["`cd api && npx prisma migrate deploy`"],
        ),
        (
            {},
            "db/migrations.go",
            "package db\n\nvar steps = []string{`ALTER TABLE feeds ADD COLUMN lang text`}\n",
            ["`feeds`: add the column `lang`"],
            ["Apply `db/migrations.go` to a database"],
        ),
        (
            {"knexfile.js": ""},
            "db/knex_migrations/2026-01-01-age.js",
            KNEX,
            [
                AGE_ADDED,
                "`users`: alter the column `bio`",
                "`users`: rename the column `mail` to `email`",
                "`users`: drop the column `born`",
                "`users`: add an index",
            ],
            ["`npx knex migrate:latest`", "`npx knex migrate:rollback`"],
        ),
        (
            {".sequelizerc": ""},
            "migrations/20260101-orders.js",
            SEQUELIZE,
            ["New table `orders` (`total`, `userId`)", AGE_ADDED],
            ["`npx sequelize-cli db:migrate`", "db:migrate:undo --name 20260101-orders.js`"],
        ),
        (
            {"artisan": ""},
            "database/migrations/2026_01_01_orders.php",
            LARAVEL,
            ["New table `orders` (`id`, `user_id`)", AGE_ADDED, "`users`: alter the column `bio`"],
            ["`php artisan migrate`", "`php artisan migrate:rollback --step=1`"],
        ),
        (
            {},
            "db/migrate/20260101_ages.rb",
            CHANGE_TABLE,
            [AGE_ADDED, "`users`: drop the column `born`"],
            [],
        ),
        (
            {"drizzle.config.ts": ""},
            "drizzle/0001_age.sql",
            ADD_AGE,
            [AGE_ADDED],
            ["`npx drizzle-kit migrate`"],
        ),
        (
            {"diesel.toml": ""},
            "migrations/2026-01-01_age/up.sql",
            ADD_AGE,
            [AGE_ADDED],
            ["`diesel migration run`", "`diesel migration revert --number 1`"],
        ),
        (
            {"db/migration/U2__age.sql": ""},
            "db/migration/V2__age.sql",
            ADD_AGE,
            [AGE_ADDED],
            ["Roll back with `db/migration/U2__age.sql`"],
        ),
    ],
    ids=[
        *("sql", "rebuild", "rails", "django", "ef", "fluent migrator", "fluent"),
        *("alembic", "prisma", "in code", "knex"),
        *("sequelize", "laravel", "change_table", "drizzle", "diesel", "flyway"),
    ],
)
def test_a_migration_is_told_with_its_commands(change, project, path, text, statements, commands):
    described = change(project, {path: text})
    assert described.details.split("\n\n")[1:3] == [
        "**Database**",
        "\n".join(f"- {statement}" for statement in statements),
    ]
    assert [command for command in commands if command not in described.testing] == []


def test_of_an_edited_migration_only_the_new_statements_are_told(change):
    old = "CREATE TABLE a (id int);\n"
    path = "migrations/001_start.sql"
    details = change({path: old}, {path: f"{old}DROP TABLE b;\n"}).details
    assert details.split("\n\n")[2] == "- Drop the table `b`"
