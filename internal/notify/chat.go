package notify

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/store"
)

// inCode escapes what Slack reads as a link or a mention anywhere, and what would end a code span.
var inCode = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "'")

// chat sends to a Slack-compatible webhook. Slack shows the blocks, where users' text is plain text. Services that know
// no blocks show the text, where it is code, so that it can make no link, mention or markup.
func (s *Sender) chat(ctx context.Context, to store.Target, m api.MessageData) error {
	type object = map[string]any
	plain := func(text string) object { return object{"type": "plain_text", "text": text, "emoji": false} }
	link, summary := fmt.Sprintf("<%s|%s>", inCode.Replace(m.URL), m.Headline), oneLine(m.Summary)
	body, err := json.Marshal(object{
		"text": fmt.Sprintf("%s\n`%s`\n`%s`", link, inCode.Replace(summary), inCode.Replace(byline(m))),
		"blocks": []object{
			{"type": "section", "text": object{"type": "mrkdwn", "text": "*" + link + "*", "verbatim": true}},
			{"type": "section", "text": plain(summary)},
			{"type": "context", "elements": []object{plain(byline(m))}},
		},
		"unfurl_links": false,
	})
	if err != nil {
		return err
	}
	return s.post(ctx, to.Address, http.Header{}, body)
}
