package resource

// userMaps are the blocks whose keys users choose. Nomad keeps an empty string in them.
var userMaps = map[string]bool{
	"Meta": true, "Env": true, "Items": true, "Parameters": true, "Context": true, "Secrets": true,
	"Segments": true, "ClaimMappings": true, "ListClaimMappings": true, "ExtraHeaders": true,
}

// Pruned returns a deep copy without null fields.
func (b Body) Pruned() Body { return b.pruned(false) }

// Compact is Pruned, and also drops the empty strings, lists and blocks that Nomad takes as absent.
// Entries of maps such as Meta and items of lists stay, as do false and 0.
func (b Body) Compact() Body { return b.pruned(true) }

func (b Body) pruned(compact bool) Body {
	if b == nil {
		return nil
	}
	return prune(map[string]any(b), compact).(map[string]any)
}

func prune(v any, compact bool) any {
	switch v := plain(v).(type) {
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			if item = prune(item, compact && !userMaps[key]); item != nil && (!compact || !empty(item)) {
				out[key] = item
			}
		}
		return out
	case []any:
		out := make([]any, len(v))
		for i, item := range v {
			out[i] = prune(item, compact)
		}
		return out
	default:
		return v
	}
}

// empty reports whether v is "", a list of nothing, or a block of nothing but nulls.
func empty(v any) bool {
	switch v := v.(type) {
	case string:
		return v == ""
	case []any:
		return len(v) == 0
	case map[string]any:
		for _, item := range v {
			if item != nil {
				return false
			}
		}
		return true
	}
	return false
}
