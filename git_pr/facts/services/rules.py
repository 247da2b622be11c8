"""The patterns by which dealings with a service are known."""

from git_shared.tables import Pattern, Rules, Table


class ServiceRules(Rules):
    requests: Pattern
    verbs: Pattern
    http_library: Pattern
    likely: Pattern
    senders: Pattern
    method: Pattern
    routers: Pattern
    address_name: Pattern
    remote_address: Pattern
    own_host: Pattern
    own_path: Pattern
    url: Pattern
    api_url: Pattern
    api_host: Pattern
    no_service: Pattern
    client_name: Pattern
    typed_client: Pattern
    local_name: Pattern
    client_class: Pattern
    exchange: Pattern
    client_paths: Pattern
    wrapper_names: Pattern
    webhook_paths: Pattern
    message: Pattern
    passive_paths: Pattern


rules = Table(__file__, ServiceRules)
