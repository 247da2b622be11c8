dialects: []
unparsed: [.php]
comments: slashes_or_hash
manifests: {'composer\.json': composer}
