# Records that a caller fills in.
argument_types: '(?:Props|Params|Options|Args|Input)$'
loose_types: any unknown object Any
