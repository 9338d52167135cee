package signin

import (
	"cmp"
	"fmt"
	"slices"
)

// Identity is a person as the provider describes them. Only Subject is sure to be set, unique and
// stable; the provider may let people choose the rest but for Groups.
type Identity struct {
	Subject  string
	Name     string
	Username string
	// Email is empty when the provider marks the address unverified.
	Email string
	// Groups is sorted.
	Groups []string
}

type claims map[string]any

func (c claims) text(name string) string {
	text, _ := c[name].(string)
	return text
}

// complete reports whether userinfo has nothing to add.
func (c claims) complete(groupsClaim string) bool {
	return c.find(groupsClaim) != nil && c.text("name") != "" && c.text("email") != ""
}

// find returns the claim of that name, or else follows the dots into nested objects. Any of the
// names on the way may hold dots itself, as a URL does.
func (c claims) find(path string) any {
	if value, ok := c[path]; ok {
		return value
	}
	for i := len(path) - 1; i > 0; i-- {
		if inner, ok := c[path[:i]].(map[string]any); ok && path[i] == '.' {
			if value := claims(inner).find(path[i+1:]); value != nil {
				return value
			}
		}
	}
	return nil
}

// identify takes each fact from the first source that has it.
func identify(groupsClaim string, sources ...claims) (Identity, error) {
	var (
		id         Identity
		groups     any
		unverified bool
	)
	for _, c := range sources {
		id.Subject = cmp.Or(id.Subject, c.text("sub"))
		id.Name = cmp.Or(id.Name, c.text("name"))
		id.Username = cmp.Or(id.Username, c.text("preferred_username"))
		id.Email = cmp.Or(id.Email, c.text("email"))
		// Some providers send this as a string.
		unverified = unverified || c["email_verified"] == false || c["email_verified"] == "false"
		if groups == nil {
			groups = c.find(groupsClaim)
		}
	}
	if unverified {
		id.Email = ""
	}
	list, isList := groups.([]any)
	if !isList && groups != nil {
		list = []any{groups}
	}
	for _, item := range list {
		name, ok := item.(string)
		if !ok {
			return Identity{}, fmt.Errorf("the claim %q is neither a list of group names nor one name", groupsClaim)
		}
		if name != "" {
			id.Groups = append(id.Groups, name)
		}
	}
	slices.Sort(id.Groups)
	id.Groups = slices.Compact(id.Groups)
	return id, nil
}
