requests: ['^curl_(?:easy|multi)_perform$|^cpr\.(?:Get|Post|Put|Patch|Delete)\w*$|^(?:evhttp_make_request|soup_session_send\w*|WinHttpSendRequest)$|^QNetworkRequest$']
client_types: ['^(?:QNetworkAccessManager|httplib\.(?:SSL)?Client)$']
file_deletes: ['^(?:unlink(?:at)?|rmdir)$|(?:filesystem|fs)\.remove(?:_all)?$|^QFile\.remove$|\.removeRecursively$']
