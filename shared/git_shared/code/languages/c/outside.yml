requests: ['^curl_(?:easy_(?:init|perform)|multi_(?:perform|add_handle))$|^cpr\.(?:Get|Post|Put|Patch|Delete)\w*$|^(?:evhttp_make_request|soup_session_send\w*|WinHttpSendRequest)$|^QNetworkRequest$|(?i:net(?:work)?_?(?:access)?(?:manager|mgr))(?:\(\))?\.(?:get|post|put)$']
client_types: ['^(?:QNetworkAccessManager|httplib\.(?:SSL)?Client)$']
file_deletes: ['^(?:unlink(?:at)?|rmdir)$|(?:filesystem|fs)\.remove(?:_all)?$|^QFile\.remove$|\.removeRecursively$']
