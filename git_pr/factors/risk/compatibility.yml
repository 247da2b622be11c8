# Records that a caller fills in.
argument_types: '(?:Props|Params|Options|Args|Input)$'
loose_types: any unknown object Any
# Languages whose compiler holds a caller to the declared types.
typed_languages: go rust java
