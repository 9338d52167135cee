--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: pg_trgm; Type: EXTENSION; Schema: -; Owner: -
--

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


--
-- Name: EXTENSION pg_trgm; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';


--
-- Name: refuse_audit_edit(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_audit_edit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the audit log is append-only';
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: audit_checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_checkpoints (
    seq bigint NOT NULL,
    hash text NOT NULL,
    signed text NOT NULL
);


--
-- Name: audit_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_events (
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    actor_id text NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    outcome text NOT NULL,
    team text NOT NULL,
    cluster text NOT NULL,
    kind text NOT NULL,
    namespace text NOT NULL,
    name text NOT NULL,
    change_id bigint NOT NULL,
    detail text NOT NULL,
    prev text NOT NULL,
    hash text NOT NULL
);


--
-- Name: audit_head; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_head (
    seq bigint NOT NULL,
    hash text NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    id bigint NOT NULL,
    cluster text NOT NULL,
    title text NOT NULL,
    state text NOT NULL,
    reason text NOT NULL,
    revision integer NOT NULL,
    plan integer NOT NULL,
    digest text NOT NULL,
    serial bigint NOT NULL,
    submitter jsonb NOT NULL,
    authors jsonb NOT NULL,
    parts jsonb NOT NULL,
    needs jsonb,
    audiences text[] NOT NULL,
    apply_at timestamp with time zone,
    break_glass text NOT NULL,
    review_owed boolean NOT NULL,
    idempotency_key bytea,
    request_hash bytea,
    run_at timestamp with time zone,
    lease uuid,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: credentials; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.credentials (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    type text NOT NULL,
    person_id text NOT NULL,
    name text NOT NULL,
    scope jsonb,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    CONSTRAINT credentials_type_check CHECK ((type = ANY (ARRAY['login'::text, 'personal'::text, 'machine'::text])))
);


--
-- Name: credentials_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.credentials ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.credentials_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: definitions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.definitions (
    id bigint NOT NULL,
    cluster text NOT NULL,
    kind text NOT NULL,
    namespace text NOT NULL,
    name text NOT NULL,
    audience text NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    health text NOT NULL,
    change_id bigint NOT NULL,
    fingerprint bytea,
    live_index bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    template text DEFAULT ''::text NOT NULL,
    template_version integer DEFAULT 0 NOT NULL
);


--
-- Name: definitions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.definitions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.definitions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deliveries (
    id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    message jsonb NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text DEFAULT ''::text NOT NULL,
    next_at timestamp with time zone DEFAULT now(),
    lease uuid,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: deliveries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: drifts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.drifts (
    definition_id bigint NOT NULL,
    serial bigint NOT NULL,
    version integer NOT NULL,
    live_index bigint NOT NULL,
    generation bigint NOT NULL,
    state text NOT NULL,
    digest text NOT NULL,
    summary text NOT NULL,
    diff bytea,
    detected_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    snoozed_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    heals boolean NOT NULL,
    heal_note text NOT NULL,
    heal_tries integer DEFAULT 0 NOT NULL,
    heal_after timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    heal_change bigint
);


--
-- Name: goose_db_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    id integer NOT NULL,
    purpose text NOT NULL,
    wrapped bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: keys_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: locks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.locks (
    object text NOT NULL,
    change_id bigint NOT NULL
);


--
-- Name: people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.people (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    username text NOT NULL,
    groups text[] NOT NULL,
    signed_in_at timestamp with time zone NOT NULL,
    handles text[] DEFAULT '{}'::text[] NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: policy_generation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.policy_generation (
    generation bigint NOT NULL
);


--
-- Name: shortage_marks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shortage_marks (
    cluster text NOT NULL,
    nomad_index bigint NOT NULL,
    at timestamp with time zone NOT NULL
);


--
-- Name: shortages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shortages (
    cluster text NOT NULL,
    namespace text NOT NULL,
    job text NOT NULL,
    pool text NOT NULL,
    detail text NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.steps (
    change_id bigint NOT NULL,
    plan integer NOT NULL,
    "position" integer NOT NULL,
    cluster text NOT NULL,
    kind text NOT NULL,
    namespace text NOT NULL,
    name text NOT NULL,
    action text NOT NULL,
    state text NOT NULL,
    forecast bytea NOT NULL,
    shown bytea,
    content bytea,
    progress bytea
);
ALTER TABLE ONLY public.steps ALTER COLUMN forecast SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.steps ALTER COLUMN shown SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.steps ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.steps ALTER COLUMN progress SET STORAGE EXTERNAL;


--
-- Name: subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subscriptions (
    id bigint NOT NULL,
    team text NOT NULL,
    channel text NOT NULL,
    events text[] NOT NULL,
    destination text NOT NULL,
    target bytea,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: subscriptions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.subscriptions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.subscriptions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: team_days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.team_days (
    team text NOT NULL,
    day date NOT NULL,
    deployments integer NOT NULL,
    failures integer NOT NULL,
    waits integer[] NOT NULL
);


--
-- Name: terminal_logins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.terminal_logins (
    hash bytea NOT NULL,
    code text NOT NULL,
    device text NOT NULL,
    login_id bigint,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: timeline; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.timeline (
    change_id bigint NOT NULL,
    id bigint NOT NULL,
    entry bytea NOT NULL
);


--
-- Name: timeline_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.timeline ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.timeline_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    change_id bigint NOT NULL,
    "position" integer NOT NULL,
    cluster text NOT NULL,
    budget text NOT NULL,
    object text NOT NULL
);


--
-- Name: usage_samples; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage_samples (
    cluster text NOT NULL,
    at timestamp with time zone NOT NULL,
    totals jsonb NOT NULL
);


--
-- Name: versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.versions (
    definition_id bigint NOT NULL,
    number integer NOT NULL,
    action text NOT NULL,
    change_id bigint NOT NULL,
    content bytea,
    created_at timestamp with time zone NOT NULL,
    healthy_at timestamp with time zone
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.versions ALTER COLUMN content SET STORAGE EXTERNAL;


--
-- Name: watches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.watches (
    cluster text NOT NULL,
    seen_at timestamp with time zone,
    problem text NOT NULL
);


--
-- Data for Name: audit_checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_checkpoints (seq, hash, signed) FROM stdin;
5	b83ee48a2b6761706420b6055744e65d7c35ecc026d999dcfc4e910bc3958de4	{"checkpoint":{"first":1,"seq":5,"hash":"b83ee48a2b6761706420b6055744e65d7c35ecc026d999dcfc4e910bc3958de4","at":"2027-01-02T10:33:02Z"},"signature":"NYAKrRC9je8JL9ty0GzaSN8oUuccR/iUD71IbdRUhaCnIcBiMz9B+zBh/Lb9X8BERJf8mi5jGAcNLnGnd2XCCQ=="}
62	4c3b278e419fe52c1ce113cfe5a68b39499e76e511e0c9d485c6d704d73a8404	{"checkpoint":{"first":1,"seq":62,"hash":"4c3b278e419fe52c1ce113cfe5a68b39499e76e511e0c9d485c6d704d73a8404","at":"2027-01-02T10:33:03Z"},"signature":"35NHWq1M+GJulns2xTV9QfQlGRZ2RI74PbbVtKiDvKDNYkHAbU1TU/EfzhKkLqAiPyqbE+nB48Qt07CFvhc5Ag=="}
\.


--
-- Data for Name: audit_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_events (seq, at, actor_id, actor, action, outcome, team, cluster, kind, namespace, name, change_id, detail, prev, hash) FROM stdin;
1	2027-01-02 10:33:02.840079+00	serai	Serai	server.start	ok						0	{"admin_approvals":0,"admin_groups":["serai-admins"],"approval_ttl":"168h0m0s","auditor_groups":["serai-auditors"],"clusters":["dev"]}		9850014a6d77cc153120b94d5dc62a3db0a19270fdb4707ee9bf6b566b8cf30d
2	2027-01-02 10:33:02.84635+00	serai	Serai	token.create	ok			token		demo	0		9850014a6d77cc153120b94d5dc62a3db0a19270fdb4707ee9bf6b566b8cf30d	591e956f6a6ce474b47b3b20d733e045d637e3cab9c0a38416ff956b80c0dd3b
3	2027-01-02 10:33:02.860293+00	serai	Serai	token.create	ok			token		demo-ci	0		591e956f6a6ce474b47b3b20d733e045d637e3cab9c0a38416ff956b80c0dd3b	0433d2c972f40662b80b6f4809eda7ca8af8ae14cf4a9ca506eed18efa03fc96
4	2027-01-02 10:33:02.862344+00	serai	Serai	token.create	ok			token		demo	0		0433d2c972f40662b80b6f4809eda7ca8af8ae14cf4a9ca506eed18efa03fc96	b1695cfc2fdf3a7083b7f16994e328847200e0ca2f110a93e9eff6d54c59a0e6
5	2027-01-02 10:33:02.864106+00	serai	Serai	token.create	ok			token		demo	0		b1695cfc2fdf3a7083b7f16994e328847200e0ca2f110a93e9eff6d54c59a0e6	b83ee48a2b6761706420b6055744e65d7c35ecc026d999dcfc4e910bc3958de4
6	2027-01-02 10:33:02.865761+00	serai	Serai	token.create	ok			token		demo	0		b83ee48a2b6761706420b6055744e65d7c35ecc026d999dcfc4e910bc3958de4	d6676c5d1c6c294a1ee0a9deb5bfbfd22d0e1bdb173a89669d28ab69c9c1e13e
7	2027-01-02 10:33:02.869921+00	serai	Serai	token.create	ok			token		demo	0		d6676c5d1c6c294a1ee0a9deb5bfbfd22d0e1bdb173a89669d28ab69c9c1e13e	e63ecdc3bd8ab37bbf61a2d58bf06b1b7022c6cc5fd149910f8ec53bddafc4cf
8	2027-01-02 10:33:02.8841+00	person:admin	admin	change.submit	ok	demo		team		demo	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","revision":1,"state":"approved"}	e63ecdc3bd8ab37bbf61a2d58bf06b1b7022c6cc5fd149910f8ec53bddafc4cf	c1be245c50bd62ff93748eb0c83509ed065c0c54d588ea7d6ec45f80740d2fda
9	2027-01-02 10:33:02.8841+00	person:admin	admin	change.submit	ok	other		team		other	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","revision":1,"state":"approved"}	c1be245c50bd62ff93748eb0c83509ed065c0c54d588ea7d6ec45f80740d2fda	5f5f58a12407ce357e2779b1e61f6132dc1447f2030aa6ba271af728b792f022
10	2027-01-02 10:33:02.8841+00	person:admin	admin	change.submit	ok		dev	namespace		gated-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","revision":1,"state":"approved"}	5f5f58a12407ce357e2779b1e61f6132dc1447f2030aa6ba271af728b792f022	35656a7fe5d1a0323d2987aef073d592d1b9f9604318b2d7c5ed8d2905b9c5a6
11	2027-01-02 10:33:02.8841+00	person:admin	admin	change.submit	ok		dev	namespace		other-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","revision":1,"state":"approved"}	35656a7fe5d1a0323d2987aef073d592d1b9f9604318b2d7c5ed8d2905b9c5a6	95f9f2c99f423b85648e9bb9f0486a705fcd7c9823f890d8c01238d58f0d83cf
12	2027-01-02 10:33:02.8841+00	person:admin	admin	change.submit	ok		dev	namespace		sandbox-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","revision":1,"state":"approved"}	95f9f2c99f423b85648e9bb9f0486a705fcd7c9823f890d8c01238d58f0d83cf	8b1155f9b9a25cf7afb9f202fc01e7c6cbc3e3dc7c7e31be390ee57da25fe8b3
13	2027-01-02 10:33:02.894964+00	serai	Serai	change.applying	ok	demo		team		demo	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","rules":null}	8b1155f9b9a25cf7afb9f202fc01e7c6cbc3e3dc7c7e31be390ee57da25fe8b3	b2e64531c9dfd51495c29d5eaa787f4287d67a63b6150cfaa07c289d9c5cb3a0
14	2027-01-02 10:33:02.894964+00	serai	Serai	change.applying	ok	other		team		other	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","rules":null}	b2e64531c9dfd51495c29d5eaa787f4287d67a63b6150cfaa07c289d9c5cb3a0	91fa6713cb259979fd28fda84dc2fe5a49821a0815259d9f137e5f5ed2a80644
15	2027-01-02 10:33:02.894964+00	serai	Serai	change.applying	ok		dev	namespace		gated-g22xif	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","rules":null}	91fa6713cb259979fd28fda84dc2fe5a49821a0815259d9f137e5f5ed2a80644	e094b05c090b44b3ee95829200147afc2800ae697ff89317a4aa76bf94f366ea
16	2027-01-02 10:33:02.894964+00	serai	Serai	change.applying	ok		dev	namespace		other-g22xif	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","rules":null}	e094b05c090b44b3ee95829200147afc2800ae697ff89317a4aa76bf94f366ea	b6ad6a74eae7da75b50cc9de3476b518fabb72ae2f72939f0f89aa76d63000db
17	2027-01-02 10:33:02.894964+00	serai	Serai	change.applying	ok		dev	namespace		sandbox-g22xif	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d","rules":null}	b6ad6a74eae7da75b50cc9de3476b518fabb72ae2f72939f0f89aa76d63000db	85e5ef0dba8a07fa603f7c358ada923c2280e9975e8cd60a1ffb1a5a2f6ede26
18	2027-01-02 10:33:02.901204+00	serai	Serai	step.create	ok	demo		team		demo	1	{"for":["admin"]}	85e5ef0dba8a07fa603f7c358ada923c2280e9975e8cd60a1ffb1a5a2f6ede26	3cf24b69ec423c8bb8d54e3ab979153591db3b64c67446387d57235fedcb5050
19	2027-01-02 10:33:02.901204+00	serai	Serai	step.create	ok	other		team		other	1	{"for":["admin"]}	3cf24b69ec423c8bb8d54e3ab979153591db3b64c67446387d57235fedcb5050	4258ba5e79d3cb3a1ba28942aa6c5beb11e9a4be0df8956dda0c4e344938ae7a
20	2027-01-02 10:33:02.911259+00	serai	Serai	step.create	ok		dev	namespace		gated-g22xif	1	{"for":["admin"]}	4258ba5e79d3cb3a1ba28942aa6c5beb11e9a4be0df8956dda0c4e344938ae7a	82b0381a468cad6a7461f49663048d71a7d5964ed8dcbb79fccd1f6e4bb95696
21	2027-01-02 10:33:02.911259+00	serai	Serai	step.create	ok		dev	namespace		other-g22xif	1	{"for":["admin"]}	82b0381a468cad6a7461f49663048d71a7d5964ed8dcbb79fccd1f6e4bb95696	1a655e5b2b0a4cf365cbb247d214f86badf4118a25d955b2c666d806da9140ef
22	2027-01-02 10:33:02.911259+00	serai	Serai	step.create	ok		dev	namespace		sandbox-g22xif	1	{"for":["admin"]}	1a655e5b2b0a4cf365cbb247d214f86badf4118a25d955b2c666d806da9140ef	873e7d125aaa1966e7be01a3ddbe04566bd53e24330719df4d6b78f6a85e9ec5
23	2027-01-02 10:33:02.911259+00	serai	Serai	change.watching	ok	demo		team		demo	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	873e7d125aaa1966e7be01a3ddbe04566bd53e24330719df4d6b78f6a85e9ec5	64eefb1927165d84231c0403d134fca3756afd6a94eca0a39af442c53c3a9f6d
24	2027-01-02 10:33:02.911259+00	serai	Serai	change.watching	ok	other		team		other	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	64eefb1927165d84231c0403d134fca3756afd6a94eca0a39af442c53c3a9f6d	be363d9382adcddfdd820147b71c057ee378a80e1308d53949a7044042a69203
25	2027-01-02 10:33:02.911259+00	serai	Serai	change.watching	ok		dev	namespace		gated-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	be363d9382adcddfdd820147b71c057ee378a80e1308d53949a7044042a69203	b0bdaa0e61566c3e47fdf98b4793ee60d65b1b1a38a732f50f899c6d99605c07
26	2027-01-02 10:33:02.911259+00	serai	Serai	change.watching	ok		dev	namespace		other-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	b0bdaa0e61566c3e47fdf98b4793ee60d65b1b1a38a732f50f899c6d99605c07	6cdbeb0e84add247b51ac3dc84a9131e668ee2f7165b8aaf6e325b32a1d98f11
27	2027-01-02 10:33:02.911259+00	serai	Serai	change.watching	ok		dev	namespace		sandbox-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	6cdbeb0e84add247b51ac3dc84a9131e668ee2f7165b8aaf6e325b32a1d98f11	0425cbdfb0a2dc89d0bc29efa9091a64294af1d327fbf028c078129055ecc0d2
28	2027-01-02 10:33:02.911259+00	serai	Serai	change.succeeded	ok	demo		team		demo	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	0425cbdfb0a2dc89d0bc29efa9091a64294af1d327fbf028c078129055ecc0d2	6f7b364970390ba6045b3ac6d4f9ca7c079aaa9508c74623a88b664f86828129
29	2027-01-02 10:33:02.911259+00	serai	Serai	change.succeeded	ok	other		team		other	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	6f7b364970390ba6045b3ac6d4f9ca7c079aaa9508c74623a88b664f86828129	a68ebc6455dd157ab0763f38b9be119d8ee55b187a6229396a5d43328e475d5e
30	2027-01-02 10:33:02.911259+00	serai	Serai	change.succeeded	ok		dev	namespace		gated-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	a68ebc6455dd157ab0763f38b9be119d8ee55b187a6229396a5d43328e475d5e	0e0e02835fedb0450d7ca4e5d3fd4b41ceb2482863dad77dade71f1a825c3a10
31	2027-01-02 10:33:02.911259+00	serai	Serai	change.succeeded	ok		dev	namespace		other-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	0e0e02835fedb0450d7ca4e5d3fd4b41ceb2482863dad77dade71f1a825c3a10	acabf58fd77cbcd2de2d3a776855e1f479a1720c5fd00b4c878cd6cd2a458f31
32	2027-01-02 10:33:02.911259+00	serai	Serai	change.succeeded	ok		dev	namespace		sandbox-g22xif	1	{"digest":"v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d"}	acabf58fd77cbcd2de2d3a776855e1f479a1720c5fd00b4c878cd6cd2a458f31	d9fad08c24760b38c38e17e6fbae9e114851a835c23bbd8ec120092921fb58aa
33	2027-01-02 10:33:02.924682+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-g22xif	chatty	2	{"digest":"v1:b2fe5e0cd971b7c4f0b57ccdd0866acfdca7d88f3cff1da5e9f0a3bad8e61217","revision":1,"state":"approved"}	d9fad08c24760b38c38e17e6fbae9e114851a835c23bbd8ec120092921fb58aa	6df0efdde0ac83df83830e78be261644e40a3a762bcded37d3f753026335a72c
34	2027-01-02 10:33:02.931155+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-g22xif	chatty	2	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:b2fe5e0cd971b7c4f0b57ccdd0866acfdca7d88f3cff1da5e9f0a3bad8e61217","rules":null}	6df0efdde0ac83df83830e78be261644e40a3a762bcded37d3f753026335a72c	ac68936ce42a3f41a1a5e83efbce55050288077252059308ab7207f908d3555d
35	2027-01-02 10:33:02.937739+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-g22xif	chatty	2	{"for":["demo-ci (token)","submitter"]}	ac68936ce42a3f41a1a5e83efbce55050288077252059308ab7207f908d3555d	7b2f572a297a4facd68678ec1b46ad8f0f4b1a42e485c5c56f2872ae5ceecca0
36	2027-01-02 10:33:02.937739+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-g22xif	chatty	2	{"digest":"v1:b2fe5e0cd971b7c4f0b57ccdd0866acfdca7d88f3cff1da5e9f0a3bad8e61217"}	7b2f572a297a4facd68678ec1b46ad8f0f4b1a42e485c5c56f2872ae5ceecca0	5ac73a24f98048e6fea1dc70f75965d8d913f413a24073d86e8cf5c94770327e
37	2027-01-02 10:33:02.940104+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-g22xif	chatty	2	{"digest":"v1:b2fe5e0cd971b7c4f0b57ccdd0866acfdca7d88f3cff1da5e9f0a3bad8e61217"}	5ac73a24f98048e6fea1dc70f75965d8d913f413a24073d86e8cf5c94770327e	3a3cb0cbe0a0a0ed7da5f80490157fdf0e36df481bdfb45dea83b9b98ef73c8c
38	2027-01-02 10:33:02.948858+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-g22xif	chatty	3	{"digest":"v1:6b85de1bb26787fe9cced54159cfcfc5a3b555dfc486d409d307a9d42675d57b","revision":1,"state":"approved"}	3a3cb0cbe0a0a0ed7da5f80490157fdf0e36df481bdfb45dea83b9b98ef73c8c	2c8569daa997526164a58eb82f0116c179bbc834a7d5c8f58f045d1480ccac11
39	2027-01-02 10:33:02.953075+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-g22xif	chatty	3	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:6b85de1bb26787fe9cced54159cfcfc5a3b555dfc486d409d307a9d42675d57b","rules":null}	2c8569daa997526164a58eb82f0116c179bbc834a7d5c8f58f045d1480ccac11	fc9220ef79cbe5eadce3f9455f9b193ce371a81dfb9356940f53a49288739e18
40	2027-01-02 10:33:02.95761+00	serai	Serai	step.update	ok	demo	dev	job	sandbox-g22xif	chatty	3	{"for":["demo-ci (token)","submitter"],"paths":["TaskGroups[main].Tasks[idle].Env.DB_PASSWORD","TaskGroups[main].Tasks[idle].Templates[secrets/app.env].EmbeddedTmpl"]}	fc9220ef79cbe5eadce3f9455f9b193ce371a81dfb9356940f53a49288739e18	f7b0be6aeb0d37fc058f31623d4dfd87e9abd408f52b30889dc246ed3401cc2d
41	2027-01-02 10:33:02.95761+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-g22xif	chatty	3	{"digest":"v1:6b85de1bb26787fe9cced54159cfcfc5a3b555dfc486d409d307a9d42675d57b"}	f7b0be6aeb0d37fc058f31623d4dfd87e9abd408f52b30889dc246ed3401cc2d	ea75c260464822d0dd8d232286263e4b11544cf317e2902196d96448f22d8835
42	2027-01-02 10:33:02.960334+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-g22xif	chatty	3	{"digest":"v1:6b85de1bb26787fe9cced54159cfcfc5a3b555dfc486d409d307a9d42675d57b"}	ea75c260464822d0dd8d232286263e4b11544cf317e2902196d96448f22d8835	118eb03ec1c1ddf9314de3e4718ae0830d0bf669050975978138a8c21d31f28d
43	2027-01-02 10:33:02.967522+00	token:2	demo-ci (token)	change.submit	ok	demo	dev		sandbox-g22xif		4	{"digest":"v1:04be2ae4a9076ae98e0084271c6765c55f286db5f84781cfd72a5a3e2b69b6e9","revision":1,"state":"approved"}	118eb03ec1c1ddf9314de3e4718ae0830d0bf669050975978138a8c21d31f28d	ebfd496b6b9b54c89a038d23834b8cdfc2ace3a68663390968060cb60dbdf647
44	2027-01-02 10:33:02.971143+00	serai	Serai	change.applying	ok	demo	dev		sandbox-g22xif		4	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:04be2ae4a9076ae98e0084271c6765c55f286db5f84781cfd72a5a3e2b69b6e9","rules":null}	ebfd496b6b9b54c89a038d23834b8cdfc2ace3a68663390968060cb60dbdf647	c7220d6ee571781d69f3ca56afae630a969d412cbfbfbcf5619065c6dabda82b
45	2027-01-02 10:33:02.973935+00	serai	Serai	step.create	ok	demo	dev	variable	sandbox-g22xif	settings	4	{"for":["demo-ci (token)","submitter"]}	c7220d6ee571781d69f3ca56afae630a969d412cbfbfbcf5619065c6dabda82b	0578f88d935528fe60734cb861be10749d3b7f83871b7f66c657849ac927e80a
46	2027-01-02 10:33:02.977802+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-g22xif	web	4	{"for":["demo-ci (token)","submitter"]}	0578f88d935528fe60734cb861be10749d3b7f83871b7f66c657849ac927e80a	9142a2117e8222d0cf2fdae26544a70867e42678925989b09732eda56c9a95d6
47	2027-01-02 10:33:02.977802+00	serai	Serai	change.watching	ok	demo	dev		sandbox-g22xif		4	{"digest":"v1:04be2ae4a9076ae98e0084271c6765c55f286db5f84781cfd72a5a3e2b69b6e9"}	9142a2117e8222d0cf2fdae26544a70867e42678925989b09732eda56c9a95d6	a081920425bef53c08aabaa80ab2b9d4f29b060874b5aaaf292f362821a11ec7
48	2027-01-02 10:33:02.979775+00	serai	Serai	change.succeeded	ok	demo	dev		sandbox-g22xif		4	{"digest":"v1:04be2ae4a9076ae98e0084271c6765c55f286db5f84781cfd72a5a3e2b69b6e9"}	a081920425bef53c08aabaa80ab2b9d4f29b060874b5aaaf292f362821a11ec7	585016879fb425a300f6cd58a9bfe1e0fb5c3eb64c6f2f8cfc9a24204a25700b
49	2027-01-02 10:33:02.985864+00	person:submitter	submitter	change.submit	ok	demo	dev	job	sandbox-g22xif	chatty	5	{"digest":"v1:0a2e2624be8dcfffc58ba8dc4d4f6012b5e393b80eff203da29d6e55dca61c2c","revision":1,"state":"approved"}	585016879fb425a300f6cd58a9bfe1e0fb5c3eb64c6f2f8cfc9a24204a25700b	639e0544fd6d0fb1c0972f9e5660632d634cd1fc32715906ec53ebb672309df0
50	2027-01-02 10:33:02.99029+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-g22xif	chatty	5	{"approvals":[],"authors":[{"id":"person:submitter","name":"submitter"}],"digest":"v1:0a2e2624be8dcfffc58ba8dc4d4f6012b5e393b80eff203da29d6e55dca61c2c","rules":null}	639e0544fd6d0fb1c0972f9e5660632d634cd1fc32715906ec53ebb672309df0	ab4bccd434978adf88c862f6cc42b262bd1a09a6cd18da791c674c3913a4bff6
51	2027-01-02 10:33:02.999371+00	serai	Serai	step.purge	ok	demo	dev	job	sandbox-g22xif	chatty	5	{"for":["submitter"]}	ab4bccd434978adf88c862f6cc42b262bd1a09a6cd18da791c674c3913a4bff6	41736d368169a1dba6ebaf9fc455b78b5bfb1bd545b5678e05e8561e8055b5d2
52	2027-01-02 10:33:02.999371+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-g22xif	chatty	5	{"digest":"v1:0a2e2624be8dcfffc58ba8dc4d4f6012b5e393b80eff203da29d6e55dca61c2c"}	41736d368169a1dba6ebaf9fc455b78b5bfb1bd545b5678e05e8561e8055b5d2	99cf302e7d0c64c4b6f777008dcbca81904bf476c2da74920942bcc78d1efef6
53	2027-01-02 10:33:02.999371+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-g22xif	chatty	5	{"digest":"v1:0a2e2624be8dcfffc58ba8dc4d4f6012b5e393b80eff203da29d6e55dca61c2c"}	99cf302e7d0c64c4b6f777008dcbca81904bf476c2da74920942bcc78d1efef6	641fdcfd5aac2a50d573e8c255c475e8e5aece1bc7d170a994008ac732efef1f
54	2027-01-02 10:33:03.006212+00	person:admin	admin	change.submit	ok			rule		large	6	{"digest":"v1:1132388bc92449db91d1617785c1856aab642f08309a856d2774708b2a45f2c4","revision":1,"state":"approved"}	641fdcfd5aac2a50d573e8c255c475e8e5aece1bc7d170a994008ac732efef1f	93b20b57aa47d1eac819ffcf29f64c90e01d54c590ea795e637b6d847f216d0c
55	2027-01-02 10:33:03.009296+00	serai	Serai	change.applying	ok			rule		large	6	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:1132388bc92449db91d1617785c1856aab642f08309a856d2774708b2a45f2c4","rules":null}	93b20b57aa47d1eac819ffcf29f64c90e01d54c590ea795e637b6d847f216d0c	883dac773380c7c408f7e6ebd1904dbec29e498705441df1030ceef6d16532da
56	2027-01-02 10:33:03.011178+00	serai	Serai	step.create	ok			rule		large	6	{"for":["admin"]}	883dac773380c7c408f7e6ebd1904dbec29e498705441df1030ceef6d16532da	2149e1d5db2477609ddcf5e7238a595af291be14104d654cb1242ec3a31a0c67
57	2027-01-02 10:33:03.011178+00	serai	Serai	change.watching	ok			rule		large	6	{"digest":"v1:1132388bc92449db91d1617785c1856aab642f08309a856d2774708b2a45f2c4"}	2149e1d5db2477609ddcf5e7238a595af291be14104d654cb1242ec3a31a0c67	181f944a9452bdf23ffc2cf875cfa403ff14d9436dc6034d823244550bddd35c
58	2027-01-02 10:33:03.011178+00	serai	Serai	change.succeeded	ok			rule		large	6	{"digest":"v1:1132388bc92449db91d1617785c1856aab642f08309a856d2774708b2a45f2c4"}	181f944a9452bdf23ffc2cf875cfa403ff14d9436dc6034d823244550bddd35c	0e3399427811a0a46d2a61a0170fa56120fc015bfcf0305d71eba62082c69724
59	2027-01-02 10:33:03.017471+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-g22xif	rejected	7	{"digest":"v1:571a373c32a0723940b0f5b2a37f122d22141a66d7d61868ac1efbdccec353ae","revision":1,"state":"review"}	0e3399427811a0a46d2a61a0170fa56120fc015bfcf0305d71eba62082c69724	c3588e987db5d19a6bdb395abcf977702980edf5137178895e9fd381231e9ab7
60	2027-01-02 10:33:03.020467+00	person:approver	approver	change.reject	ok	demo	dev	job	gated-g22xif	rejected	7	{"digest":"v1:571a373c32a0723940b0f5b2a37f122d22141a66d7d61868ac1efbdccec353ae","groups":["demo-approvers"],"state":"rejected"}	c3588e987db5d19a6bdb395abcf977702980edf5137178895e9fd381231e9ab7	4c291be4e4c884dd4962a25125558ff95ad1a2f879e594ca3949f81fa148cd57
61	2027-01-02 10:33:03.025474+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-g22xif	waiting	8	{"digest":"v1:0f227d9e9644f91cab7c3f7b106ce47b3b420b06f5a7c9dad15edd8bba37b511","revision":1,"state":"review"}	4c291be4e4c884dd4962a25125558ff95ad1a2f879e594ca3949f81fa148cd57	bcd805de1ab8dd253d080a1e31117fe5fa79df36b1c8be015306fd9c8b1d0eca
62	2027-01-02 10:33:03.710416+00	person:auditor	auditor	audit.export	ok						0	{"chain":true,"format":"jsonl"}	bcd805de1ab8dd253d080a1e31117fe5fa79df36b1c8be015306fd9c8b1d0eca	4c3b278e419fe52c1ce113cfe5a68b39499e76e511e0c9d485c6d704d73a8404
\.


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_head (seq, hash) FROM stdin;
62	4c3b278e419fe52c1ce113cfe5a68b39499e76e511e0c9d485c6d704d73a8404
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, cluster, title, state, reason, revision, plan, digest, serial, submitter, authors, parts, needs, audiences, apply_at, break_glass, review_owed, idempotency_key, request_hash, run_at, lease, created_at, updated_at) FROM stdin;
1	dev	Set up the demo's teams	succeeded		1	1	v1:fb5feae1c18a99ff8a14d60201c903659bbb44115c4b14b3acc08cf2ba8d048d	4	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "team", "name": "demo", "namespace": ""}, "team": "demo", "steps": 1, "headline": "Create team demo", "audiences": ["team:demo"]}, {"lead": {"kind": "team", "name": "other", "namespace": ""}, "team": "other", "steps": 1, "headline": "Create team other", "audiences": ["team:other"]}, {"lead": {"kind": "namespace", "name": "gated-g22xif", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace gated-g22xif", "audiences": ["namespace:dev/gated-g22xif"]}, {"lead": {"kind": "namespace", "name": "other-g22xif", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace other-g22xif", "audiences": ["namespace:dev/other-g22xif"]}, {"lead": {"kind": "namespace", "name": "sandbox-g22xif", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace sandbox-g22xif", "audiences": ["namespace:dev/sandbox-g22xif"]}]	\N	{namespace:dev/gated-g22xif,namespace:dev/other-g22xif,namespace:dev/sandbox-g22xif,team:demo,team:other}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:02.87943+00	2027-01-02 10:33:02.906351+00
2	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:b2fe5e0cd971b7c4f0b57ccdd0866acfdca7d88f3cff1da5e9f0a3bad8e61217	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-g22xif"}, "team": "demo", "steps": 1, "headline": "Create job chatty", "audiences": ["namespace:dev/sandbox-g22xif"]}]	\N	{namespace:dev/sandbox-g22xif}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:02.922668+00	2027-01-02 10:33:02.938801+00
3	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:6b85de1bb26787fe9cced54159cfcfc5a3b555dfc486d409d307a9d42675d57b	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-g22xif"}, "team": "demo", "steps": 1, "headline": "Update job chatty", "audiences": ["namespace:dev/sandbox-g22xif"]}]	\N	{namespace:dev/sandbox-g22xif}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:02.947861+00	2027-01-02 10:33:02.959623+00
4	dev		succeeded		1	1	v1:04be2ae4a9076ae98e0084271c6765c55f286db5f84781cfd72a5a3e2b69b6e9	5	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "variable", "name": "settings", "cluster": "dev", "namespace": "sandbox-g22xif"}, "team": "demo", "steps": 2, "headline": "Create variable settings", "audiences": ["namespace:dev/sandbox-g22xif"]}]	\N	{namespace:dev/sandbox-g22xif}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:02.966732+00	2027-01-02 10:33:02.978643+00
5	dev		succeeded		1	1	v1:0a2e2624be8dcfffc58ba8dc4d4f6012b5e393b80eff203da29d6e55dca61c2c	3	{"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}	[{"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-g22xif"}, "team": "demo", "steps": 1, "headline": "Purge job chatty", "audiences": ["namespace:dev/sandbox-g22xif"]}]	\N	{namespace:dev/sandbox-g22xif}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:02.98455+00	2027-01-02 10:33:02.998483+00
6	dev		succeeded		1	1	v1:1132388bc92449db91d1617785c1856aab642f08309a856d2774708b2a45f2c4	3	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "rule", "name": "large", "namespace": ""}, "steps": 1, "headline": "Create rule large", "audiences": ["members"]}]	\N	{members}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:03.005638+00	2027-01-02 10:33:03.010372+00
7	dev		rejected	rejected by approver	1	1	v1:571a373c32a0723940b0f5b2a37f122d22141a66d7d61868ac1efbdccec353ae	2	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "rejected", "cluster": "dev", "namespace": "gated-g22xif"}, "team": "demo", "steps": 1, "headline": "Create job rejected", "audiences": ["namespace:dev/gated-g22xif"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-g22xif", "audience": "namespace:dev/gated-g22xif"}]	{namespace:dev/gated-g22xif}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:03.016861+00	2027-01-02 10:33:03.020076+00
8	dev		review	needs 1 approval from approvers of team demo	1	1	v1:0f227d9e9644f91cab7c3f7b106ce47b3b420b06f5a7c9dad15edd8bba37b511	1	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "waiting", "cluster": "dev", "namespace": "gated-g22xif"}, "team": "demo", "steps": 1, "headline": "Create job waiting", "audiences": ["namespace:dev/gated-g22xif"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-g22xif", "audience": "namespace:dev/gated-g22xif"}]	{namespace:dev/gated-g22xif}	\N		f	\N	\N	\N	\N	2027-01-02 10:33:03.024875+00	2027-01-02 10:33:03.025081+00
\.


--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credentials (id, hash, type, person_id, name, scope, created_at, expires_at, last_used_at, revoked_at) FROM stdin;
4	\\x284dbfce3fc8dfc425306d0ad984281213fcae3902a1eff3560465470677bc73	personal	person:outsider	demo	\N	2027-01-02 10:33:02.863584+00	2037-01-02 10:33:02.863021+00	\N	\N
5	\\x72c72eba2339b84a2ff070edc9a0c7a26836ca83d58e328a74b87d0b578f7675	personal	person:admin	demo	\N	2027-01-02 10:33:02.865265+00	2037-01-02 10:33:02.865247+00	2027-01-02 10:33:02.886691+00	\N
2	\\x2a03ac4763a2402c98307426aa3ba6fed50498a41be3fda5368e9fadbdddff3b	machine	person:submitter	demo-ci	{"role": "submitter", "team": "demo", "cluster": "dev"}	2027-01-02 10:33:02.857576+00	2037-01-02 10:33:02.857547+00	2027-01-02 10:33:02.915047+00	\N
1	\\xf43a52ae322947815df7c1b7c8aa8375d2af2108c3ad80715c716a19f355e167	personal	person:submitter	demo	\N	2027-01-02 10:33:02.844756+00	2037-01-02 10:33:02.844321+00	2027-01-02 10:33:02.982172+00	\N
3	\\xed92e56d63f02c8205fe47df2ca1bea2ecc5ad6b6c80985d44dd8d12cfc7f20c	personal	person:approver	demo	\N	2027-01-02 10:33:02.861601+00	2037-01-02 10:33:02.86157+00	2027-01-02 10:33:03.018682+00	\N
6	\\xeaaa3f684d864f2705939164afc88e1dfda3994add32efa47ae9f6ed3d156b13	personal	person:auditor	demo	\N	2027-01-02 10:33:02.869338+00	2037-01-02 10:33:02.869165+00	2027-01-02 10:33:03.709775+00	\N
\.


--
-- Data for Name: definitions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.definitions (id, cluster, kind, namespace, name, audience, version, status, health, change_id, fingerprint, live_index, updated_at, template, template_version) FROM stdin;
1		team		demo	team:demo	1	active		1	\\x2cea21889932ccd7f6c8b5721d1972a7ad0f0bd71190fd844a478763bc739eff	0	2027-01-02 10:33:02.89712+00		0
2		team		other	team:other	1	active		1	\\x0856e3c162f25958ad8e7d80b1c29d64e129eeb342a4073860f9b3a455ba5fe5	0	2027-01-02 10:33:02.89712+00		0
3	dev	namespace		gated-g22xif	namespace:dev/gated-g22xif	1	active		1	\\x1585a5f982b385838fc90ce8749ea6247039fb615d6f70dd6edd1649b1ac4102	12	2027-01-02 10:33:02.905958+00		0
4	dev	namespace		other-g22xif	namespace:dev/other-g22xif	1	active		1	\\xec5969a65cd229ca397a97f7b79728bec14388e7e0dcf757ea184278e79a6b12	11	2027-01-02 10:33:02.905958+00		0
5	dev	namespace		sandbox-g22xif	namespace:dev/sandbox-g22xif	1	active		1	\\x881be23f7e88f555f7deedce54146d1e080b33fb3c7bf6c04bde343410ca28d0	13	2027-01-02 10:33:02.905958+00		0
8	dev	variable	sandbox-g22xif	settings	namespace:dev/sandbox-g22xif	1	active		4	\\x5af1510f50e6aeec7d5fe7a2c33f28894f00aef80eb2c6dbbcfb5a31ca251b51	18	2027-01-02 10:33:02.973024+00		0
9	dev	job	sandbox-g22xif	web	namespace:dev/sandbox-g22xif	1	active	succeeded	4	\\xeed9f4d7fd3f3fdd9bada87a981eb232bed08e36c1d08017512567c80f3cfd92	19	2027-01-02 10:33:02.976226+00		0
6	dev	job	sandbox-g22xif	chatty	namespace:dev/sandbox-g22xif	3	deleted		5	\N	0	2027-01-02 10:33:02.994413+00		0
11		rule		large	members	1	active		6	\\xe1f220332d34cc14e89b0922d37d79a11b1c94ba9815f701ab8de397d9a84950	0	2027-01-02 10:33:03.010128+00		0
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deliveries (id, subscription_id, message_id, message, state, attempts, error, next_at, lease, updated_at) FROM stdin;
\.


--
-- Data for Name: drifts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.drifts (definition_id, serial, version, live_index, generation, state, digest, summary, diff, detected_at, changed_at, snoozed_until, heals, heal_note, heal_tries, heal_after, heal_change) FROM stdin;
\.


--
-- Data for Name: goose_db_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.goose_db_version (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2027-01-02 10:33:02.763682
2	1	t	2027-01-02 10:33:02.767066
3	2	t	2027-01-02 10:33:02.789671
4	3	t	2027-01-02 10:33:02.792606
5	4	t	2027-01-02 10:33:02.796528
6	5	t	2027-01-02 10:33:02.797783
7	6	t	2027-01-02 10:33:02.798476
8	7	t	2027-01-02 10:33:02.802865
9	8	t	2027-01-02 10:33:02.805242
10	9	t	2027-01-02 10:33:02.809457
11	10	t	2027-01-02 10:33:02.811372
12	11	t	2027-01-02 10:33:02.812045
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, purpose, wrapped, created_at) FROM stdin;
1	data	\\x6a9a0e7920de3d6bbc16e40d23c788781b72475c35c7ee22ddf8bd0d37c7bda9bc4870d527f4cf1f71d9c0d8ee6775162e66c4d4f118bca4bd4c1a4e	2027-01-02 10:33:02.825567+00
2	digest	\\x73d879d8b006fb8fe6050c0015a7287e6158230774d9fb4a0bffd170fdca7047bd1c6d1fa3d0862253c49fe2c8e0a3011f59fbfbaf2ac355fa40060f	2027-01-02 10:33:02.825567+00
3	signing	\\xcbeec9a465676c1c2de8f0f8de43694e48dee598f8dda7d58233a0287d4edaff68fd8479c9994d1b708faa4b540cabf3450be1ebf16e3a14b69a0bb0	2027-01-02 10:33:02.825567+00
\.


--
-- Data for Name: locks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.locks (object, change_id) FROM stdin;
\.


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.people (id, name, email, username, groups, signed_in_at, handles, revoked_at) FROM stdin;
person:submitter	submitter	submitter@example.com	submitter	{demo-submitters}	2027-01-02 10:33:02.857576+00	{submitter,submitter@example.com}	\N
person:approver	approver	approver@example.com	approver	{demo-approvers}	2027-01-02 10:33:02.861601+00	{approver,approver@example.com}	\N
person:outsider	outsider	outsider@example.com	outsider	{other-submitters}	2027-01-02 10:33:02.863584+00	{outsider,outsider@example.com}	\N
person:admin	admin	admin@example.com	admin	{serai-admins}	2027-01-02 10:33:02.865265+00	{admin,admin@example.com}	\N
person:auditor	auditor	auditor@example.com	auditor	{serai-auditors}	2027-01-02 10:33:02.869338+00	{auditor,auditor@example.com}	\N
\.


--
-- Data for Name: policy_generation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_generation (generation) FROM stdin;
4
\.


--
-- Data for Name: shortage_marks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shortage_marks (cluster, nomad_index, at) FROM stdin;
\.


--
-- Data for Name: shortages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shortages (cluster, namespace, job, pool, detail, since) FROM stdin;
\.


--
-- Data for Name: steps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.steps (change_id, plan, "position", cluster, kind, namespace, name, action, state, forecast, shown, content, progress) FROM stdin;
1	1	3	dev	namespace		gated-g22xif	create	applied	\\x7365616c00000001e21412e61cdc71a201949947dc04fab1bb8f7b77bcc83d46773d003f3afbf811d68f2e46b54999f65dfdf701cdcb85575263222052ca515d0667671df67710edac3b59630f095331bd9012f2ed147ba8657895ab6fdb510aa7b05abe44b66ff51f30f2aafff4dfbc99e1d3a8e311af6ed372bce08b7e6d641180f951c985bfa52e85c0f38ecc6d0bf681c787c3602ea72ab18ff548b861a5bfe640ce19f891d85abfad6e41b490e8bff150de04f5ccc9244ffe9fbc2d47a843a9	\\x7365616c000000011a20b675c26d196d83298071822aa7ee2aac888328f05a80ca8aa220ad10f87ee0f0c261293c851786985c4cd222d22aeb0db84be0929e6ac954ce78af5384b966eee14cd8ed2f0f3ef55739af623694a0b835a65b6496f8353c9a9da211dd859e62381b30a10d8bc706297741f6abb3	\\x7365616c0000000152e8818a6f0e7a20dd679339751f2e6ef666285b233a2cb5bb444074024e4dfd1df6bf1012cc3bbe5f41af7b0194d3a3221b51effc30c1a6ce0cd3b6c38a04e92c27fe13032fd2e79169d740b9fb6463597086bdfcabc2c359cf37c9c30c4e1299b15565b6047f947f11d94ac5c4d1ccbf7f9664a2201e24e8f49b9cd76ac6e36ea50b05c815c7bf53240f0dcee833bfec43940615060cc9cc79f82bec1c8b3a77345e9e70d157332b9faed9930812a451e459fc852d79aab68ea641f906f4be52e3e43c5ff9ea9185c4cf60e8d0d23b144b0b86a7d38d035a0414e7a9efa71d22205b5f2d1dd82f089d74110be263ae94302d86f34072aa71d55b039d8cf2707d51c45513db3e5915609eb9632fb216e5bf9bb06a34baf1361ad35c397adbfaad8cdaae83deaa1fb8402a0765424cefc392705ed2dc7f69	\\x7365616c0000000144847696c44adad0aea9cb6238190fa182a8aa51b2ecfe51a89e9410ef47e8cfa5e955c10c69644d109c46262a47b7cb39f05c9a971f274bdf322b719aadf52dbbce90e2b9917b8d3e53c595ea93a3d9758f744d6bff3f16ad6802ab8f0a9606f79bf37e6dde8e39
1	1	1		team		demo	create	applied	\\x7365616c000000013ead237bc9b38fbb8c77d7a0c5c9ec79252124ea62f7968f373e29a86488be7fb385afb37404f3b4d2ef5893ec14c2897066de95fe385bc3e9845b8b452449dd3794fa3ae8add48ce8058bf6473344cfa4743dafa0928135e834b5e9911a03c292a77857f5e6ecfb4b67797b8764761ba21b5bda4bf2cc3e427584d92dd39e0b3272568d59f61ff16a79c016d6d7fb7ce98b872cd1468c43d9a555eeb153	\\x7365616c00000001a0b27a72a28c27c1fe710a30687dcb0846516f7a5c225cb5903131978ed318ba8234dab25768c0a9504511b9dd041dd1ee091afa066bd14778dbaf91ed64ab06440f70191df00c494b82ee4b75bc04b2089088118966bfcf34abc8e26b8a760ab6d2a6944d5a02b0919991c8d2a3ca58c6f660669c475e1b1b525b9436c14c03af8fdd012205a16945c3553d09909defede9b5f898052a6fa2ac924587951504fa46351807f8578a44d6f5ba32a08e69c8c982c49781c2bc9bc502d9636b2c7acaf2010ee5fbcce64f88178814cf556d4013df20c20634d49e2e4196d61b0e3114acf521956bd67bcee57a8eca24a980608c7329729c7a6308bbfb94c6888ad08a2f55313279182742788db071482617a75c302b2b5006200935dc58efe3fd5bea3d62b9669fef1a3930b625200ca5dc798860259fb2d012d3ad3c9a098ccbc571d5ac7e22c10001b02ad7da6e9a702a8547d0b05be663894227137712f9cc0e95a3567bdfa76fb2b773827edf0f264424dba4f7659d8de1165d08bc186a1a275bce509b1a7cccca274e7511c5abbd113fa2d50701729df036bcfc9b07a0489f3c60e738fe8def66cfa7d4410f4d720590a8417cf9f2bada71e442d4e16af22320e1152c93a6ad39e9c7f7f6c608d6795173bb7c45093b41db1b89befd9a25f55681ebe0144705f3fccf93f0dcfec6993f1c2ee622a6c7fc1c023b79c0d93afc671199dee1451790b0938cb8f21df3f659094268256230433b67994ea7068d1e277d939e71c057e077c339957da23cf441daa33676c1c31e265125b2d3cb00cafb1966f5f4a16e37f6400a46d3668fd110076e467ea2b588075300b4d5e49cf9980ddb6d17ef2a249f5e84de53afb7150a4dca3aa8a0c4bf72fbda3a071a21890d02a2f48fe4daf3e2650307685bb7f8c510bec5a86ef7ef76b6d5a4db51fa36c02c0add1aff3bbc03dfe5e351baadfda4deecedb28d409634f60e90d9466e4ad009c4accaadffddb43259d317de5a1e3e1803c2df833b296d6a3fb71ead017567bc78aa7d1b17d7438f4921d5fa56af5349aae5f6a8250af655a4623c067fca7306db115701d4bfc4ce0b709d0f546af3b1c6e81a6b610511be333fc9d2bb1cb0f1472fc90a04423e0152235f857d0c678b97609faaf34687c0eede451d90d835a159be6ac58ee373c5b536ea298356dfb11fcc41f4fcb1e4e9ed80e44f72e5d854a85838f4f28380d5dd95c05a05960aba7241c88fdb81ce1665eae3e6a4578e6eac6f9f44ea0f5b1788c5e02dbdf24635682da536d5bf9f923b9685d1e05c82908e650a588b2be8f0bccc61f60ff9d21d3a5210a71b051dc02c78cd542a805399abd1baaaea18be073d46d201ab1a42343ee2adb8dcb05545ec4a389e32dbe3686967a182ca83535ba8e4d69534b7b3d4778e8277433a2ca229085fedfb249f238fba5e49a2216e2b715b7470645ab19bf27fe362338e189badfffefd93132f77f40f0566054d50920d42cd3c71f66cfa65fc504471d8ffd5c72bbeee5c19c84a0d827ff278a26b4eacc4b4962f286f8c3d9264f2bfbad659388ee0905c869029fef793ee0a760d75975d3f33d72f834ca2537bbc26954126391a36c6eb2a95f239c997e520b3ceb78a37542cbadc8b6fe8860a174b88c068c1142fcd965138a3b8f04fed7c94ee155b949a8ee0e32b0fa1a9edbaf7c2e0379aeebb8b1b16b58d7ba6145b3aa7cc4a3e691a0ec3de9f14d9bb0f916d936b861099e6916d176cbaa74c06e680640ed1f61bde3e0fafe9dc2244b70a0ff4a6204e6cba3f83f26edaca311fff959ec9237c4b435c8d53851e8354075efbc6896dc5e86610686dde4ce7924518f9cff62ed877ade30b79e26b5f7ca7180c28dfc507e872897f60664d1e1c7f7009889442978fa8e48abdf04372897c904f7b0d59324a0761989d7d2e8b8055c6cbe9e655015e75c391535ef9e5e21d5af0a36ab27f9d437521275b16cb49b537a7f44cf180e0673037e72a2b47e6b52fe36a97961cd614920e2e99159d61838bfde90cda0bc929fdc3cec132c56ef6f8e41a9ac39036eed3d3cba74dc95f6e3b0ed56434f89bc33351b4f0551875dcf5f72bd009a9a5ea90d9ba80863de3fae4a151e3152fd641bf193d5f0531043049e00224d05b551cdf3d497595e29f76e94fca8de15cdb484ae6b9e86e8e64703d8f5c48034cd3b82f08a594008e60abdf0db2efee00adb4ab3bf38140932c283610eb618fce96fd1d077b336502d9881c7b71781c9bf0e5ccaec6ce66e2f78fc8d2d277a61976fb13f0235b27ade0ea3f2d9e2ac3a51727378a2423044c9e0b78535a2d3242cee7144be379900b33c0a53b04651df2447ceb82126f2f699810a254308ff871f4055e8001edfe3d74076d58c85e120581fa0a55df70ae7fb3ce8171f446e48cc754a04fc02000e11748ae537a92abded6204ddf66c64ed18a3a61141c05791c6b4198c7affdd78d0c705aa9b31c7abd0143fa6186fe15e056b4f47c9849c92ae78f2cf03866197e9da71434f0a937efdff4ed1d289a12ae58363dd0ba8b66c5e2e4a066a75e4fdd867568e82a06	\\x7365616c00000001134599fd118ae8c2353da0014c70ce94676bd31531a19110de7515f30185d846593c1e0c7efc61eac596350de789491a0199a7f453176107c021e7025317a75f0d89cf87196b2439d3c27b9f906b85c1c7c6cd7448d9a89516ac420161a4c24d4506e932b2e0cf5ebb0fe22ef437ada5ffadc53a03255722f7eb3fb77b5a5d70cef033fbf58f68b359196a40a58fc3ff966373df019ea564a6b220c394750e0317e80eebe33b12eec01e837ce84b7a3e473d4b82ba4352efe0c35b18aa9d4524ba25c20b468486d18c089fb75cda643024da7a58316cec6441bb545a2762572f1987e49a9830891b5f1930f70f29b90cce4aafc21b975102c024c5f3bc0950831e3933e78d75e145286918a4b5e9965434229517ce0cf51c5fc75a89bb5f5d43fa391942f07a1bad1c02ed34527e8a8a051dbe86c31ecc2d3ab879ab0a8f5436a16f27360b5822a6a92527018eef28eba93717a63d089bdf767771a391faa52e2c840b7e4b3f9bf42305a8ec43fd931b92b4c8fdb25c6da2d6c6fd78a440c4481e610cbabf5eac4a52cd80f9cf2833776f6dd18b4edf5b1d6a4329030f179684b771be82e948e2d5d5e59ab0340ac517d979092262676e3b149c6e24be0f18243cf5edd1296fdd56f4536585199a968828df8b56096687a6a9aba91ee8496498bd2787de33c4262240fa0c8144e39bea548d5ef8a861dcb154f57c8b98f2d60a0f0887662fb48a0e0d2e776c384e5d01f8c7766573d4355094a849c2c3e4302f5eba7d8e14e3b8143b00d817b3c0fc91e3c3134ccf64c659c82d8e616ebffd88a3bf91d1d8cc378a51e091d8e0184897944e78724634dedcaf7da40cc5b878eb6d43f52acb7deed3e45666482b9da2232ef0798dd7a6c7a340f165894a41c55e988bd5fd9f1feefc3e346e89802cf4bf9f73d7efb2a8d0bbc34c7221e27df51b296a5b778a497fe4abed858724175e04cb33a5a737d21151833ff30a09000df0a33d022ba3ac0e9ac31e1a52a5129307aa6b48649ffaecc239fbb7423ec659e8d3668b8b1e175e9308dd0b0c66dcb00e7dc9c8cac1be1c76df128b69208861f2656f32c3f1c0efcadb41b54dce24cb8e60269c80025e67f0e021661998c963c9080e34dcc5d2ba4c4b5c8c4eb014febf25bcf9b44cee9d3a4977bd9bea28700333a446c5d7aca39dfedb17d7a2b1848c6911fb3edbd75207fb6888fb98dccb485aee2138cec844bc5acf3e235e46fc295564fd1ccfb126bdfedccb945069abd13425a7304c18b9c76bef1af43cfaa62da4e6c2598d734e91405f3999482d17debfb9514b391bd06812c4f43b607b92bdedfb7247f657a8ad2dfa6c91d0eb74ccc6c8cbd3e27fb74bdcf53a52cccd537b7527eb83a8d070d65f7c6096011bf4bedf6bc0a0bc81b8eb813b092dd937107514080a19763704a684f1f72bf5dfc1b9aefef39e1ca22e22c76d1f0926077ad4c257a295639b9631edcf4565caf147e7303027cee90f62da91a9afe7aa49265224bce159602d0d2ad1925b90ce423ca35ce7d81848836c0ce3b8bf880a1e0d13885309602d9ac932319c3bd79e2f78059b63a8ed6822afb8d657d7854e4fb1075dbcbd5603	\\x7365616c000000016fdc2b2954f00ebe44177125f63a8b3a7d860a88193416c24d5f7d6806a20cfab284bf5c9d7bef6f4495b608b5a4ceb436ae568483779c9deddc978d2c9c6a6f090d86ad01da2a2e73af75d4e82af72ca00858e89efc26caddb393afe1e7a59dbe475ca98a51f0768270e6ba8e90c76b9a4781a441
3	1	1	dev	job	sandbox-g22xif	chatty	update	applied	\\x7365616c00000001bd0ee3ad73de60691703b8e39490dbc27c2e2eeda4078eaf2049d150256b1e25660e388b4227f10a989884f0727ad66a108746fe295421865689660bb1bf4d633cb39dc5a3fa635c9a0a2f13fcd6b68364a30d28e4a61ad72424ca21dafba657e6743737353abf127e45ed45707db361231733cbb508d37c557ec7fba603df5ecc221e9fb1f25f66e3219858ff95f5aec515f22347d993b50ea9d806fd086d3cb6bcb62610c6d87e1d57b28f4f77d019c5ab4636	\\x7365616c0000000103a9951521ad2af5eb1766161be910316ac69846fab67f91f28074515297a7cdc5f977c1cb12a4476cce8e216f1c83fb8d8ec6b1f2faeadd1f042d722c3a9eed2e6b93dbdf1ac794135249a88dc69eb2b1298d9e56da1cd0ba2abdfe91178107cbca644cf78b82c86f11ef8804517a4aea524e6d775ad52115b3085738b972baa36370de9feaeae81900d76824be9f5fcaf4c9a3fed074ae5f60b51c256924aa8351fb21dfb6330fc9da822102544a64e6c1d8ad611c91e0166ffacb3a580fd16a8d277cd75286a4a1cc230b5da56f1338fb128e6763d06a34fe90c2372853c4e69c44cfcab624773e4310d1f189c0f46ff9d958ddfdccc25b131899ee9c6e074e8ebcc9212de3e916e67e10ac289d11d72d68d8212bd7b7a0d40ca4156e7bc86b2a32168e2d78ab0ac036424f19da94d87fa025386f505b7894da9eef90b27a592a3d5a1d45f352e4d396eec283c3d8e9df4df3b8a42f91b47ad4feef400d4f7b7ebf72b5299ca56036e123f26cc6337369eb9310a1982479b5c497bb72e06b88b2bf548af3079a1a92794c8a5845e520aa5f86abbc699eefaa675f60cf3d0eed19835d3ac3b58ae09bc20f1fce661297874cede83eebc4c500943892200d76562c7f3a7cbbafa0d28d4de16afea9d7d21c76ee0a9f4f97720e3233e71542834e856e614b81a612e021ed7a5ea9427943	\\x7365616c000000013623983f559ac9ed386dc2b96aae36f404aca4918d84ea7fd423ff763dc219fa06e48cc611372d8e77f753e089d14930782cbc9be85222f2312a7f9a1c16090312fdcecca92032c2dd60de18839109d7490acc0616dcb2e008ffff1354761093c42d79ddfc4a819510642153eae1739f7ae2785ebfceeab0b3e6b026316ae9b3a0c8b91c4ed6cf3a9f3d40891dbfe36c346c61ac1ad2d0948872d33ccc524a723bc1fe9e63565d47ef5f07fdedd4958c627e115e33a665be2c2200f3332baf9e833853f2761bff3601c3435fa7dd0d2909afb58a9f4b1db44da79a44bbc3398381f5f0f5aab65a49052a9225eb455cef640ca2455a3ea941712b4cf88dcab730ee1c114517c56f3862ce24c8ebefa48355b9b789695c4a098e9db3c006886178df8eb6cb35da310cf3635790d6992d1a2c1866a11df25c6198b55a4b31078b58df2839bc0910eccdfe3701fa4378a8b91d002ff712730c76d640d3141e14ce1cae7def0fff0af0593a4e72cd1e0b5f0717be3ec1c758964d00f1d1886aa5fb76634291a9ad949fd84346c3fd7e22fc745cad85d335b16784202151f67b66e0548d281704aa91073fcc7e1e0bbf2ae1f3f4018b3f3e67a0a25f65c8c5883ecb877a6d044bb7ef990df6f363d598048b608759742f3d6d886a09603bfc806725d177ba34225d4dd82ac183ae17b28db8bafe0133fd3858529a728d97c45c291a8833d3bb8191d6a1f1bc18175bfe6d64f624be293eed64dd876597b207d6a3a7780326e203f31d5fa7de2caa3ea188591a164c9d90e6284c54a28eb59eb4f96534845f2c48e4123ce0a431dc92085f7d3ef0d9c38be8a7f75a02cb7c73d89f5f4b722fc767d9156ea36a562821edec0d917929707c1930e726a23a3b98b58c532082fe96ed572f14b383de21ac6073310815552921c781b01845022d9839beef5e5a713ba5cc601252554f19e2576dec5c8d7504aef1f60459b9bd277cf94c142ae55753631e4c24604055693fd10bdfd480cf256cc2db5ec12a763b4e7f583b952f30fe68daa05c9480cc67b99ab8ac39472374da4d2ae6c9b0b9659785926e4d89f1615e30eb69a4e1ee64c908484f81109237521d69095d5e26230937ea8016e9407817596c3f1e936212cfc8884577e6d34cd719c03865d5babc4d2ede1151a763f56d9f20c7ef7d0514563ae1e6cfa967aae973ee980c2382890512f0c1f07e52dcec45e50356555c2ed101c9b0aa0f0757ea09d3e812e4aecd6886e7b6afcae38ce1292cf0f95d30f9b742bc93068a17e0bd29dbfcad9ca4292f1276a6f385213d2ec1f19ab3e54e62a3c79804f58b4e653ea875ee304277da10b7c003b7b00107cac4d3a97919fd4e9ebc1b2bcf76168bd1ce9080e1c60e10e52319ce035c13b97b6b73a6f91366174a50b047dc9dde4ca45984975164ad26a42c41a4b5c7f79a1658a1f89896e5b86331b3b63f8a3bb62f69387afd66455d610a449d017cc512ce60cafb9ef44c710f4b9823d6ae1cb04afa481057e2d556212363eb8765dfbd4f96e6d19dec3e50456a286d8bd3555833051aa9707a7eece5b59cd9162e207b1b8ffd4def647cf6c3dccde1fd0e15f3031bfaee4223be3f1426125603019b2dc591ff6cac1e046a9b1f9128234e3e675b36a7e1dd37676295fb2aa8c1b9c60ec9c3a1a301fb13bc67085b9212ee473f5561fbee2ff19084cc1a597fca94681bc74dcb1a1553e04d56c26ea32f114bc3110c3dd9620c8dbf25d2c4ae92440fe6524df4a56e79213b267b1bc56961969e718046c16bbbb27797a1c99e21d82156ca2377cd09c273f6a530a3172aaebb724609dadf0622bd590a44a2907f5a48cee4293ba78da3b90c7eab693840c3c68eb27925ce6a48b74b15635e0b0a1c18836121f55973d4b3a4cf9d63d79b505f66841054f06e1390ccbee99920a326b4668489ab5c1bb77e4e2750d3228738a3e09a101fcf9a279528db80b35091d271bbcc5864a23e0f8cc9dd58800055da3e3d6db108308846e60586b08d314acd24605d557cad15eabd6887a69590dd6eead2731afee78723ff3fce4809d61ec1c44982c32d2ad47b4a196c14d3c2053a6f709408f46e12f1985d6a5e1f48b05d82b03c5fe3234eb60b15d46e259f8fa294984bf4e95f16b231d3ced44a57e82a04c3ed6b3195094f380042b751cc043db78ee716478c7c008db632b7c0390996e9bdb00ef7c0731138ef478a7b5a67c2392ae7ebc68aac6a241d68d0f07f959084f7399ce41af9e44f987e9815e1d6b6d98174cb80a7cd560f237912e06e6e922ba23f98150575855aa87aae58ff105a9c5566d41fa3b396edbd1918091729d8fb62fbc66a84484154d6520a83a26a3ff39bb268f4327aebfe27de613e4a704bba06e104a8868c5b602d9a0f24f640a237203daf33678467be22ef352b7819c2caa6f96cab986995d42b437dfc70b5932972e87c68ec56ce860454fa2e4275bc065176588c1508c56bfbbabccb8dc3cd4a208686e34893d54edd7f93fe6d44abe5fef0f52c6739521c4a0c75e650c9738ea247b80ea16fa59f52475c094fac9cb1bfcd47464da41c74382114934e1f02add6502ffc21d72b6bb23601ac6b463f15d6560dc5dd1acebb482444c70d64b9f5754d0fb24ed300f7c05b609f9930135937bbb2d35cdbdc7ea6b1cb0a3822770954f3dd67eb322282652cfb2976190888671ce2aae73dea8fe201f1776098a5bb568273c63a3360a337f8da3cf2f997cf2b1ced42f9c151e543d636f5042fe17e2a38246c2d9e0d3cd662a7f9c4772e50f1d8627528d39cbd6e4632eb6407cc3a9c7781033a165c3b9f5d95146c44dbe3aeb2221c09ce9e3df1059e805893da686e1029c9e947642b00ff898ad1d637734cb63a074b9265149a30653bba3bd46b8de7e9f9a0cbc985db2ba891f1b614bb4c07f49d316d74ed01f9f981453577bff8c10e107264aad80be71bbe6bb583e8d6fa83b40434703490eefe7ca65b7520844fb1b226545e2a4db51530849363c13acc0b9091542f3c53f321e98ababf362fc4cb25589aa571d8734ebeafd42de0596d4c298033c3d84ec1fa81277239887e3a62984a430659245e53e995bbb813eafc0ccec7df65b7a9e043319ca561c33a74e338fb37adeaae5a349852eacdaa384a7467e538fb3c8f8adc9b4dbab8b1966ccac3fce0a06a863e5b37cfa5d471f5e3c8c21b8d2e84057035700fa2545c8d82f1663748184258a5a08901a51c70fd0e559d6e5bc3a634f92c918faf7b3b0ff39a2df8fb94e38a35cb508ee7011716837d87e27006e54c51bd54f738a26450cc158c7d4deb08d612e353ff65df73e0ef20aab17807952f7dec229ca400bf083c188cdac8d0c8851b86f1dca24be5209fba262e4c73d14c83baa1a785aaf1fb5b13044545e251d1eb15108f610d5338fa95fc2c9a7823b853b34d83f9a00f0dffea837fe8b235af7e266a50b02454122e76d000619408ac1f142d061b3ab549d32a96b17c55ee4c3dba8c9278903f50c5ade44299c9d70542938d05e8de3cb4d100274492092639435dff59f8f56a4e6c709942142315b944fcabf2171a5ce93dcc20bf47e62662c51dbc6a1b8cf32586aa93f381f7ed15e039fb064066aca04f6b50182febade36abaddca52d11e7decc47fb77e32993b4ba863815d69fbb56ff815f5360d7c84b5717c4aa1a303dd84c068eed987f20c4c3faa21241ef090c3d48da639cb6a8119a153a1c7c553f93bfd349043eda704f5c80cab00fa6922ffba3dd373d55a78707d04a1b3eda6935fe4d96324899eabaa272a41d7ab3cfe05c595da9ea434669561270042b210fb7ce93e8f92f151175ce095b9514e45d5372a1841c0f0ca523b94fe7a35b65c008b46c0b34ab8707ddd18397cc3f33f12ffbb6471e53d33dfe950b085a588439dd513b0af0e97f49fb4761fd27728eb290bc9240eddfdc9edab0fbd2c968dba1665c78d748d1c445715777e637892e215985a98a3b514363c8139930d6935c53e8da3dd72ee5ff233817c506ffeb33d20fa9e917b0a725a3750771b5d2b8f3182b0bb25fcac5aaa326dca7a50492987475f61f66431698be9931b5475880b73ae7504423b85e85c81e6f438a5905286ef5b3af3bb1e9271d13ec82a26e823bbba72e9e0e8369b8f837f28b28cc2d05cb46c8b5a6a5a53160f101addd3780fc3c32ed6becd4ec59146b71b49d9a116fc8608dffb73a8cf2dcf6af3c269de1b39fcb24ec4acc10d5861d05469d2312f7723deb2aa8e6e19e4c899e373b12543bd201b6ef113a34f2253b690745e8164758168dfdc28f6948cc2f707f19a2f36d83850292b0aa752028dc753cb425e800564c66279d7fb2a38ef147b1b0db3c7ec015ea7639abac3ec674ce5395cc1d7b3e673678522bac67031a4170655e5fb22f14fbaee0aa0d3708daa1b58ca158cd7fbe9d1f177fb325f61e342b4b5a8a005bc493e0f46367bcce8edc7daf5eb1e396529b06eb9f335b091ac5560c15a843d4b80ccaa5fb79fe327f6e1f089473d53ed691aa9dff8ea0f444cf95685533fcc08132b840b42dce34053d4f35feec777d93ac802aae7c1fe0f9b251ed81d8c53d7e807ba8568f00306ce61f7a9aa551acafb9532af21c427ccc84e97e2b18d176a899f3aff094355895e92ee30fbeb3b5232c0c3de06e950becefc4d24ad0cda9e7138a52096ea0f56a4f07531175ab92bfc0ee378116a4a7fbc09b14d516b429eeb45aff052e6aef35e913defa8771675429b152bd7ca164dd162ef8a75d14450a6155be89ee09a1b0ab02711006c747718286ec5c83ab41bceda672342ef10b3e08f69771e9fc61f11c9b7d9c3f4b566842dba59634271367a16957a26e87cf3d4d110c3be70425e6f2deb9d745688767799ded3293348589dfce74969b97a7e7cfae3a3e1f5f32c82281ba31c78deb4dd7367954e5dbd7c37ef19b62f1d9651dba9a68310b9426736097deb5dbbe4aa6cefa97a88a77d7c0a8d92891321a4dc74c788d9e411b65c08e83a5217997f164253d0baeb2061e29c69cac82df702fb815efac9e97d0a9449381a7130a6a546e25a79de32337dd8d9502fbb58ec72c321b15fd3558f53df90976342a5fad49e9321b1bb84922fb28cc16ff090a17b9206a0842d88d39fae12e43fb419a688077b721d9874638d440757ec5f82bcd778f8ae1c4e7e25fd4e296b2ed3a33defeea3779991bcb3bad30f861cd17005a3f9d0f25fdf012d0f77c53cf85d64ae0d95a5828b45a2a745c0153d69325116ef54a3aae286af7846a0346f397a6192b2068146c3a8a58a6ebd15a642ac0e80e09a6ce26de7beca7c1dbed4117072c43fd7bdc529cd87d3b1bff3600a032b77c44464a65795b8f20030029ed8f42fa462289db8	\\x7365616c00000001eb35778eb5c1354b5fad590a360a612c7b5b6e7c06e868d5fd47e8eac2654fbf8cd58ef1c974e27c27aa89de9fd0e10c5aff0a9c3502a7d2622379c45dae3de151a2e4cc5a7a56c7523f338f895628886083de93989f8df7ad0b60c2cf24e47dfb5c64914f9c828f645639be75367d699f49812443aca95a97d337c0d4cf48ef4c9af07b47c8b5bd9eb45429812736640ecc94f1d9a85f038d69b71c957d55d469cd8be945b216b96ff15a0f7926c651216efe85c8b54ea282070c6bf797b980856b8c649df3c82e0e936158151f03938510e06ce7a42e5ef212c4d5700390aa1e6627e53af0344d85e194e5b8c2a4e46637f783a34eac2506850d4d135931c1243d4c0f7511069a827ee8f6035cb0796b65bf908e19e412a5211126715fc67e0d4585f65419be18e9066399c7eef02397c6ad3e4879d34ff1e4e087183a2e159d8f841783a37b83ce0019c98195ba4045
1	1	4	dev	namespace		other-g22xif	create	applied	\\x7365616c000000011b21d4020105aadb3901aa98059a2063ce3d17f8771419ca5d4c315183f1ba5f65da4e7bbf37f161ddee0e85678c9463615bd4887b2a98d1d6943b5dd05fdd398b041b51fe45e3ccc50136d31e80c01b1067755e9541e7a63383c5053665c3cb7e47ea36de4c4986cd628901125a76ee8111664479d9eb60154ce4fc46b9c26e5dc36a818115cba8f070da3f6c211a7cc772c380226b74990ec665d0db8ff698a5142cd8b6c23eebd44e9dbae5fdb42581e86dbed4259f4c2cab	\\x7365616c000000018ba099a3ffb245d9f29c6fdc8f1423d2e0d3622b139daa01a366e8aa09814f3c8a4312b8a4616f8badaa23b85cc07bf8a4ff4a193c44d16a0586a5cfbce9844d1fa791471b37d7f9e9549d489f1287a6be45778de81a26845f65d1a4f61801908824577560ee3d9dc2af7ea1467d336d	\\x7365616c000000014123e334879c8ed0e53475c61c4894e12c5d25a8b49d82f62693b2775cb732f68a5da08e0e0193829180f3a09944a7f1e1f47afb4d0acc9672bf59969429cf063d8de316f8e85ad02d33972ce4279d9f8f6b428aba210a6792a54384e73d0ad735f3c68d7ad56f05d3fffdda361da051a21b0d6394d0ec2ccfde5179ee70bc9fa54e993fa8bfd330491f09ae9cf0c12604b3be6d86d6a1aa8a67d3c504d476a4882248ca0b7b6ba8d79d4b88697165d611ab9b9b668a53ecf29e92817dff577b47e713b0ea7551575745919bb5a8c96c62f863fe1fa355ab0c3bac8585f6453cadcc9cd564cf0cb2f85780066d1e773110a7f29ba0001dc4f9aaf4cc6f568fed3530ba73f079acebf3ffc971c0d6a5ece2931ff6029bca7b38d517157a87ca2d57852191531ea61582092d07c32b02e4de2a1a84a0bee0f4	\\x7365616c00000001d7372a4485c68f98c5f11d83ba21600e7bc605f30d42cb9a72ea2d2024644156fac16dccf64ccfb9c8f800d8bc8ab9fed70fbd26736dbe49c738b6a26cbf1dbcbeaf1b397addde718690f62aef28a7491d9fc8f7e1c000043ba2dff4b418cbe88bb4602bc34146d2
1	1	5	dev	namespace		sandbox-g22xif	create	applied	\\x7365616c000000010334633d4cf0929bfae4efe7363e1385e61caf672e88f4cfe5b734d3d791584e088be4e70a9a7e372d62f47a5cf692e88d8b566982dd5bea2e8b181bd52cb2d44cd4691ed31836c29d36a4c89f2126a33b5f5dac866a76f1684b991c72ba84e442c0e2632fdb7fd3e685e31c9d4ad1e53e000d93ac85675b8e70e5dfbf0c28acfc431c2547c320aba29d648c099829515d48cc398da1191fe953cf7927c5441b2e7597b4f24eeaf6e4ea993fb3dd4eac9ac8d6db53ee20b8dbdcff4d41d54204	\\x7365616c000000014331fb1b8ce7e07fed3b78a1a687e51a09203e9551a11d9d402ba22c2f08377badc14185acb55e713608e7fd5800007de0b1ba31554f26a4339904d346fa369aef1b43218c607cbc3eb0e282bce5a1bdd56b1a0e8422c7442b1d7e0e3ccc4ab7b9fa2dacf5544d850874ffc6d68695a4ff20	\\x7365616c00000001deb0d3ff1915074eb5514477514254f12cf54ca450cea09e758ea56d07f2ffa7f83bee1dc684f08c8c64c6cf361487260312caa3206d12610ec9447d83409c7c767aa5ceebaeea8c562f02e667f3c7c984f97b7e0b0a9bca29eb36d9bf85543234fe08d94844b3277e229939d39f1b782b2b891f72c333f019c315a72eecf4f7e7def2f70756ba2674e77c302c1e6078c0896b39ffd769789c9f5c64bbf340c0e20a1bc4e6d30b573d59b9f43f628172909333dda944eb1d6b743f58a96b9274ff682c09c19e694c329978487f7220475de633cf65086a19671e4a1b17547074339c72531448f3280d7944d7c95307020b8276bfa9d0d65ef3f412bd0d1d8aaad6f8192df10113e7d75ea019319263fec51aa09f52bb33790c01519ceebb6e03e10d6bb86186f2c41ac8d4a372ea6d66326037b74c8558f357f38f5078ba	\\x7365616c000000017fc0df89788d4ea155428ddccab32a39c1bb90e39df7dba73c278b802240ad6dc307caf2bdae9537a8eacc89f2ab7f5f0332bd9696da5f764063b5c06568ad5da00da63037270ff6d6a0ea243f6b3e91cfb67b97717233eb53f658e6f67ea2bc6aaa6cfa8b041715
1	1	2		team		other	create	applied	\\x7365616c0000000141d207680743174dacc138489a22367529523edcb160386d3c0b92d38323453445316fe36c059177adc1d35b6d454791868e9fad5cf0ba4383439d8cf91e30625f69a6de72b398cd5a40ea7cfa2a5fc936cc48c938ae8e0e9e7e45c99540033d9fbaca27e33dba943f4c7c2262672ef3e06fe39a053bb1902fdac35bed6c1c5fcde3e970883f9c037b84118d877fd6a8fbce5b3b0542fb650e54832eb691a868a8	\\x7365616c000000016b41a623e48496b1cea4a6ecec853c111bbf5020d7fefd871d522ecac9b3429b4b5669fed34e4ad13baf0c0e027a64668f7214fadb659e569641c96dca6fac137dfdd2a32e23be7c4483331b96d667860039bd46c9128ad133d46609679aaedda5dd5c5aee2350885a0da9248af6e75b299778011e622fdb5c045a3dc86e844fcd6a3d810d506e5cd667073b76075965da2fe9905225eb3b5b2989feb9781ee05729cc2f82f692c9aa77fb6576fae6b3cd1f0613d061342589419c8f45cb9f7abc47ecf423726825c5566d4f76de9cfda7e5c14d8456c0f617ba6784506cbbdacb8adbd748efe338fe3aadfcb1521a660914c2b5f9404eae5aeb39b5196051e1e3dd4459bb762151a99e9fdde81f8bcbf9808d8a687ea2fb0d5c15153ac2c3dd7579303b2bb131ecd1f19a31ebbc4b5ebf584e21d5143edc06bc8f4f5b2688948cbe9aed66404846128e48f89e940ebcfa73ce15147f1fbd51f014791180777c060ab3e6fec3e6b173cbaf16dde2ae7f9f59c9308883975b5a2247170c497ff162e7ab25f15385194ab9c74fffb7f88b5981e463078efb3cf50256a9b8315a09d5ef6b07b9c2d8f36368798e68cb409a605f17da44b675556e046bba58bd35198553a7ef220e5bff66ad17a03ff06a79bbb1754397760ee9ed5e7a11c70679a1aa043eaedc9ad8029ac67cbaebe5e6664d3b99c4944e72575d94a90201c826ff021ed15cdca511347cddf30e00cf7b0f0f88dc9d0c990eccc4b2107c5c9878b07a7c427934a30af2a610a909b1ab774424dd7b8925fb268cb9a44b729695f7f649113679094f2c4b3afc52015e58e217d7fb82cd3a4839264550983fb12bef1d1a1e47b20143144b1b0c6dd2848b0939bb64ad0b9ce91ee3ee7f5e6b28e0052fa2bb48536a82812b4c98d16870beea44d8f84121ad1d66bbba38bd7c94ab93261d9e9681905e05c08c68cd0203a51a71b885bb4d5d58212ead627adf201c3fa3f372c9cf8bff85c691b7bc31dbb72eb1a419784cc4e647f64087149eda1eb0225e20079eb4560309ba5283f6d9f0fc5f87138be4867266f8fe0f3d3c877afde4103546d255133638492b5844698a5d38954fb5f13463a5ffbfb7cf56a33f387a8c893b25c839894fb26f1dc9dbadf67477	\\x7365616c00000001344af9a6dc11004452dd43bc897856377be7e6e51ccf8cd2f2fa0a7ab572aaf2d78dea238bc1511347d1c851f6d2ba60c81a220a0bbd9e3c5e8f07ddba7df6bd9cb8f549de6d14df8d291e84092d28e4d53aeb146d528dfd86a14f24f1b099deec7b0fc1cd5d943039eaf975a4343327ca1fe4fb81e48af9c65d005837ea761214cd37fe270b7da325eacb2f1c707aa8f4e5b513cf731dacca8af21128b1d77347b9e783b16a7c177c3bef7be3fa0e137484ba112dfe380a2aa573c1749746acd77b3fa79899c6c35ac69df00ae4fe92c41e8d6c3d40834ece4a527c923f259cc6d0ef1195f08b930452943a5d39d57cba68f88734f6be3d943a0a3c5623c284d0f4e924a3d0966381507919ed44fc400b1a85f50484ebbbd5f6e6bdae8ba3281938e60a46be734bb70a2ed6a34993ddba8b30a3de16ee459213ec9937b787e30b7a60cf87539a5a01debf153ef22a2a27226694bb55b6294208434c16e6576fd3bd7e88318125dd40da55022a45ba153ac39151c2f09c602f651c6a85c6275a0cb579fafc4b0287dd1fc60a6947d1458a3badc143a9efe884bae5b48c18ce8b544ea938107e1aedc29d874a652f0f60484cf7e97963cff864aaf0f66082af6f6aed62dafb2a3a22f37c6f98f5b2f1d0d0f3eeb7a3b35920a87197a3e2d7ba83d1548c0b99eaff98d06a57019a05409f5b070b7739187ff40c21a6cc485a507116195ab46c88cb762e53a3879bb3a0343135d7e5d30b2cd80950b36a7cee3766ffffe998622ba7de010f2d67d75fbaacea4eb16d971478b502ccce3124112acb840cc3bb245f31ee8a22b9e4749bfafbd49fbd5c4f37f1c36005f2ed5afe55599905f4f7de7d14e07d30333a9edd4e5346356235c685afda4db9fad020911d1f55218e413602001b954baa4791780a2025650c1ae25687798a12b23c94f46167f6d5eff6de1dc7493c152d666ba7bdbd6096957dd9e18888aad92c49690b27ccbf2603	\\x7365616c00000001fe06b3b3045f77cd07a94cedf0bd922d86e3b279e579fa94bb34051f0f8ae68185adb5a7c090977a8e4bc31bb4d12a9447856530617aa56f1afb908471bb94c90fa150f6084a867176d730eca066ddb1d77a4f4de7c9c7fbb3ba7fd59ca52a6160f6104543655abb449982d21c630b96d724723c88
4	1	1	dev	variable	sandbox-g22xif	settings	create	applied	\\x7365616c00000001bb4ca4b19e37ef558548a601309cfccf62d8fb9cb7b194156489c12692dddf9a66eccb948a551092e2359a4a010a75de2f69b2e94d01790b1683e5244b835426341d8dfc61d231ddac765eeacc633f27a0031e4d71d6a59aab9c1aaaa71fda2dde62775492e37b9b4c39a4744a5a7568d51050836c01d068eba378fd5744561729b22c23b67fefebff66439b7adb95ef23f5f0c5d6d81e44142caacf6df180f63d6a234c2d204bb597fc353ae8af8f7ea6181a1f78a0a622b4081984af6ac5f0ce6001d326	\\x7365616c0000000170033506f4d3ce69e038098f5963f93d72bce29ad83deddc5e4f7279fb0431348351aec3bde61b086e7481a6c3d42494ca78f1e2b1e3a5f683664edb006e5c49a98da02520f2459d0fba89fcd3d1798b50cd367998aa835f4cadf596d73fc6bd2dea09d9e92a5e8891b91d394d7a4983de97c9a45a31e9eefb6b06333d8ed0901d76f9b839c1209b7fd6113b6fc12b5ba84235a4c79fe768d721ca538581f22629b442ff55e237681cec4c1d9911fa6191af85efb7619c345f8429ecc9adf3ccc030fec1a4af87041dc5c3b99e2e2dc86b8553ee203b0fd37291eb219054cbba302c6c6f9ac8967208774c8420d69eabc2b16c3284d8028cc369adfe956c2bbaec9ef640800d508adb65209ad6b485af65e8598a74c043171b1c76177cd3eba9c088f443b590	\\x7365616c000000012964a88bc389c3460fe20c138fbd6edb5b1d8ce87becf0fc66be704c2cff914bd7f2f90347afee06ffa144430eeb3d44f737c65a66d35d34f96adb4d13bd8a18515ba739768014bd4be0c1572a269c85ef237c64dda215027842958b2cb367e55a43a52e086f5432c019fba19a322fd4902c88334fe00330a55c9679b63cf7096252694e49f31065f351d833c4c45de237e6139d47e5e7fcf50206034648a86df119d383c042dff10413ae497fdcd640bdce9c5b49b9180faca96106a523e507a87e8abe77686524f6c90d6d276108d02907fb95bcd28384b0ee2cc217a4b6dc302a89b67c019e1a39bb1e8148a347d731936af1348e8685b7bb60e9aef9e80ca66f5b2f656c466fd5464be9a4565103766206bd51b357ae8835a7d14df4e594e890e8918baa7b856f149f6a78c9f1ada906396e48873481b01a448e81fa8260e041532bea56c9ebbb68dd2a0acdc4676c4e3964f084ac57abf348af259e07ce602cabe888b50ec0d093d28235e99de7a8b7aaa08424dc2f51	\\x7365616c00000001bb50c360e449f7196853aa65aa9d5673f8d932f86035fede40faf5539dfd7663c5fe2b219d6b8f98fec8800711284f5911aa5c5cf20a60b46e2933deba6945ff74495b7a8b07ddda61d7b380f629bf345f2f985e9354ef4b157fd41416abbc4a3611454a92ff0b
7	1	1	dev	job	gated-g22xif	rejected	create	pending	\\x7365616c00000001f84ef721c51dbacfa6658e8a86a10a24a437c4f9f20e6c3f7b9e3aa4e69f7cf8c01b790966fff0454cfd65cfe2d8ffac1047c1b7b185445b49401c54ece02750b6e97063b5ba37cec80bb9bda5c10eaf1e17d2feb59f6933b7846489c648b5e142d82715353763ed69c3ab1919f0edc73c57cbbd95eab28960c1873b75147df128fe105c7a218e95deebc91b769e343f0ef97eacfe4c85112e71275cb79bfcfa1fb9c3d007fbcb714771	\\x7365616c000000016c3b2e30e4b3f881e8da4aca05b64e19873ee45dbe53b264cf4a9cf390a7588f4c6a7975128ef4c6e7fbbacdf47306c063fef03e44d900b95fef3fbe7bf0ede51d8109ac8c510859040b4094ddde3ba75ffb5ea457c9a0758e7d9ab7dc1d4bf186e235f38e0ecbf58dc1967997b6a278cf39f5bb2574eda09ac625f3b8d3397c5bc8bd51e5d4bd337c3a11c6a8daf0ce7ab5031f04be843e367315f046bb8b4adaeaef6762a7e121ad032db3cfbc2b7661a20b896de2248bf82758a65a066d447643bb78dc8c9cd540e60751820e24d81819bcddb4f91a43a0f03f9a2de34c173aecb9db8184f715166ca69484dc3acb81bbaf00ea02b6817ec485b18745f6e5ec74e23a56dc4590a3d36a5e693dc93cca3dcd5dc8746a6b738884f51295507e940566dd5775689d9f566926e0bd35345462de6430b4dbe8aba0d394761432f6778865eb16f97041a1243b9ae22613d3cf2775280c4e8920a97790e41a4d8e872404446ba255df8de1db87e69d9a8e78709d595f9ab0afcf919a96586ecc1532353dbc36772369005766e55cd69ee7d9ef10755b3cddf23e86ab3ede3d0a0b93b49f3ec42157945d2dd44ebb376a84e7e2c93a8bc897350065e500a50dc48a13461a157d84119cf0bce2bf222a23c39b15b1cefea673a84c6c51f074d48fd3b3c2d1380dd2755e155a8a1b4419094fbb84f04fe0ab074b2cad2e37f51ad703318ccec70346ee153e6cbcff331b2e7c58a6d286f4674221d41a0c3eaab859bb262e647630b5f287cd94bb016eb6ce44bcffc1d2eb9d20783d4625a7da75468b47306a706e7d96aa295edcc2fc3bf46d0a4913987b8c45601c5abc36ac3b87337a4e2c4a84cce23e6a65e1b6eff1814850992bef327f513df855ca19023ce51ebc3d715ea9e09addbd9eeabb7d1cb2d0df60889aae1c443df91a1130977fc571ba72a17d4ec5d7df0d6973c7e8fd80570c221fc553b647f027d2d4719c141686991494b722b0e914fa8d5c9cc0794e5b66b9756a319b1658f2d4ba97d221d1941638c3e1c88f9f31379849ddb492255ccc6156fa242c55110ed2af03f90631ab993cda5603bd9a6178696f12f08a1c1a01afecb7448296154e0a3af48738b2112f49399b5134c2364344f4d3aa0ba2c25fe4dc822cedb1539e8d38fd4fc1001a161c421b57a41dd15d53919aa0cad29552c5fd628f34b1b3b219d30a34c5ab714d4a638a3eb09d36204807fd448fa10860187123c07b0dd6b1ead985cb1c8b75e9fc53f672276d0d09d0f55a6e5b7e355146af0bf81ce3b8ed5d611088e553162f7025e431f1062e6ddc938f278995fde4b57c834e8747890744b69a69f590e89037692248355b48223dd5f325a151b0591bd6db8d371821050eba844f51d65e52c385b4bb34460bd6c5cf97cc935ae6b09d205ecbe9963a8fa3590e5b66c26e1cdb18e030ba7d2d8f73b7931d324b09d5729c6bbc173beb966c5508992e30373ba8dc52a8fc29402ea42068747b5a61e76c512592e715160a9b924782f67c49db200ee1f764f2229aeabd639e74895c8148e95cb0ba1aa7a6ab2b51ff602bf9d75f11932dd5e8c1c9f49924467f5dedb7ba4a102e0aeeaba677187af62326d0783bfa9d8b5fbe07dc89899ff9fc93f41da66e1f507b11e8ac813c968e387f48010bd2939efb77bed7f800022ceaeedb64e5694777d3819f6fb6585f82551aab730a29da87a53b26b8d94dc89ece099b201b8620c047eeff4b3c9f39f65fd67d3b63f76592e4d7052d7d9ea25b186a379e721c7c2f348b81ee7690d07ace7c6dfa3c96af3e254a298d4c4f4db2aa831eb44c21aa5b7ea424c71bdf4732398ad6439133d98d0993035ac76d3a1880ba6b4ccfe438d34010875f0fa65e0f387ef60fffb6b30586a560e24aa36a381d615461c260003dacb398f38edec9e82d065b750198dbb324db4c03c67b0ee42730afbfb35c6277bb4e0d6c545061751002993486b8e43b7f5abb67e37f60e33d2a2d33d891451075e57ef106c40249ba608e217b47cfe80f82b7b24e38d96ed2f1bd4b1439da2bc30940b488653515ffd3d0ff5aa43d0fcb5d7c4dc987cb81667081564dc80a4f8dea0f67211e0b6782665d66495db580d878d68fc2c8d6506345af3336acaf652a6a5ad35949651771b9f13543a54df773af28d215737917997c3e0a79776b37c64cd950d617915af9e119e0cc02986a372dcb6483fcb409f2a1954190bff8d12c6dc6284adc40068d257befe4b0147cac4a7c1f49722e4c04a2a7e80ac24655cc61f8bc2bcae134bc372f3ea44be76829da7e380a9f2ae6da178249fd364587f5c5b6accfcae42874e3777a291e1c32a8c91d7977d6bb3bfa9879a230142f0cb5787067285d7c4c8b2e6f3b01734d3ed28263ffc908ddfc0cdf0787	\\x7365616c000000017fbd2e8abbaac2b438083e4cd08e86b123d87d138e47e52fbcfaafcd832fa9ee2e28f2c16c1f726a9f52d0f22c453e63f45e4c2f1cff8860bfcce4107a64826f8fe74d0635925fe3eb1f4e65b478f74adb2e2c2dc3f2d3adfcb927d0868170b7484f18083954137730d34dbab81561ef7d187e83c38f669a9ee6568594d332f3c63e3f42fd12d72c33f9a1ec24c1f16c678ad8a5bc9e476a4c702085c97a8ef16e10f3f84cdfc216d8aa5dd5d3caeae55ee00e5e3abae2d1d87e9f1bf67e9e63e5034d0c5137ac5646c44ba4a8f8d81395206dd4f0dfc60b808225f59659d5009d9278b030de7c8532c5d93dd37e193f0f49a17b8a10f27cb9a24521798d819318cf81a8e0956eff5d17b6ba3fc71ecb5588ec808c107311477deb24cb70020f3b213814b179ce5d0575350a248e79582942b9294216b4dc17b5a195eb7fb18055a9eeb19771dc63f2e5d6cfea689f260ab5ae198a5aee7457b52a1c9e42d26dac517e58466d97ed586eb1068049284e3d4eb3cae20ab275af45a22692715a87d6a2e3a9fa0d9656cd38d8a2cbc50f78bd3691fa137246f2772e3bd84b2d776de229cc23716a87f3059126b0daab4cea515fad64ff20d9a41d0507f7c72fd8c34e1bc7be572e89396548a843007c06a42405a36959c5725bec1632e0d6ffa79565460eef75492174f9c1a83cf915781a33b1c185f1d6e8c965dbae60073370aae5e0dc6901c9870afd8d69f780fff4c2feaac718f93c78fea45edf538c5700bc4480e8e9e854c41cb3a74ee7111fed272026dd8b7983f171ce3be04ca9ea9c37a862a4ec4f73be90893a0d94d5e4e60861931010bf6e96d08e7528bfb0ec3fd723c73b879b162ec2927de1aa1fd735848e43f0bfba2c010dbd3da3bc0d87ef369eb355b3e501681f178455ff19ca6192cddbe24d8915c783b855c45eb9b0a9d7c8fe4d566348f6010d88990b523871bf53c7373af6f3490f4b83d713d815cbb11fef79cb0a58c87b759162cf8c4bff703a71009626cb5b57f8bfaebf52a3083bedc3a225c86343f621ffe548c3500c6ae5e7ed0ef918f48ee88bb87ce0791bf21cfe46bc3734ac9ee2a8c8431d51ef7df6eeb0c81db2198e528c1ee898c3a1cbaf45ee86650f821f5d96b9dd40416222cb837b698a6d20458776658d68f4c76c7f7a922b8344c67d1585faf716c2f0fe95c73ce140b8ae87c3fe33c694eb193f7fc2ffb5e9d2bd5e8034f520fd1124a47db77314416ee7ced4d94e1b6138ae49e48794da94001636101e466d9c0625de97854f6a8080d600ca6ecca46d285f9616299ddc97b437f668296f6e2ef7497e583b5dd3e11f98c4a4b40dc98da83ce0d32276c6b439c7a168bb5b3b	\N
4	1	2	dev	job	sandbox-g22xif	web	create	applied	\\x7365616c00000001f7185e17f57d2dbfcdfb2f28eabc0a36c1d003da0fa1dfa64e85c2d211c739344e2e30b053ca5e6c6b80305744569fd2a777ab24fcc3b348b804da830246fbf09ce219fb6f57e69dee05d8bda76c99edd2ec755018d441e1ac8b6e7588745e3871a180ea74ce9902ae54e7499f2cbf7ac5fd53cd3a8e356bca3bfe686ef37404a25d1af326e0e37cabd5ea6e37bf277319624ec8e00ead5b0409c16b6aae02b348f99fea700de3ad89	\\x7365616c000000010603e6c65085857549412007da4e68c228dcd40867db60f8e816cd96003bd4163c888f469d1966203e42e0a2af44201aca83a1b4b15340fa95cbbb867b34681b6f3840026c2d46fbcc2cce06108a43e914f63055445cd086ca7da769c3a50d53ef3632a777e4c39e8f18945608110cad5c890f3197db4838bcfaa14413cffe2a24055ec466c97b710c68de3f4981ef7c02cd779aae517d778a04883b682b7b492153a3200ed827b7378c07c738596a992adec1af94cb7493f689c2a47a78a894a33d268121d3c1ad07e7094d8512a113778ff9e345e719b7ecce0eea3f5d47fb4c14a71e9c13aea5e71df91f219c1c10c2e3951fb0a24a6c321622cf0cb90236cbb48ec220a507baf67bb0caffdfb8c1c962e98008f7dfebf716dde0683ab948e3d65cbc11ef6b5057c8aebcc17f44f1126c1bf8adc08102b88c320a3d7261a4566406cc61599399d8ccb5a40429af9620e0353250fd3e5728349644b27317c2988275e52a8980b3b5a7bd378d9bc8094abe109346fd5580f1caa5974d6b1360933749456cfc5aa7a72b62a926376e3122ed1b58584c55bab5a838ca34ed0d2693ca6cde105501e3270368f640f7662e636d07f29276ff0887c633a13ba076b094d7cfa94177f0638fa7eee0109c4bb55a4aa808bda53ed78ae22cb08a0f2a1d527b7064d515b15491a4a417d300989c63dca68e19f7a5b077e5013b7c83714e4e7e4d77595923acad209e1007d798f92eb2ba2b4cff61c62601f1d23d2486344f1a41f63e4f8e14742f4356f01c8f167f8bd591fb251d0b7931dc987f4c662ad3d1eef5a0ae7a4e0440e5c0746283c66e5e898ce84ab39b2549868a62b784ac7a71e886702645d6e45a528982e3f3a87d718c86caca47b7ea6cd0acbf55d43448eef767aecd7d1f46fba0b060e335a31bcd2cfbc4b71fab09fa190e5a5c82d1f5e0c2711ae2c2412de6c171cedbaead00547a8e5b8d41550969e0d34e3a151c65a21bc2a25aeacaf95ee08154e0a2818e5e781635ecbbda2e019e7aadbeaa4cd301adc42c5cef100398be92b34aabc3f05d69e59ffd968924f59af2d3104a7ac2342686581932454340a8cfa13f98d80d083d689089e9fb9288abbb50990374ed8ed232f4b4b08fe818bfb6ae035f83ea4f9fffa8d50375a5659624479ab8aca7bc00e7875bbc040a4cfb4e1db79e980ff8af4e3da522e7e9512bfe20e7f62bc3d54938052310edb2dba28a906c934f6af080e8081fffbcaa81769b117ba8398c3c3cf35d1147c053a66e8f939212b5e9917af94de8920b014adeb45376963c47654ad294419a5a4f4a9985e44b26521719a8016ceb5c6bd94c7f500d6693d76c32242ab3005b1d271c1166cfd7360fb537c0b561a68cf72d0941d08553f9ffe8b1bb748c6793a37de08ad05bec9570e860395810cd9d4b6617fec4175aff6cb90022d8f4ffcdd157b974120a971d35c85eb6741fa076514d105f2ac4ae3155e3416ae47b7d2f84b79748f5d96411eab81b5ce80f52882c36e402b5c1f03cd20064e1a3bf22960dc976d239eeace5288bfa6b00cb70388a4a3a0b1d5518b4eacbce9aa19b398473d3db7e5a663edfa70c0b86dd084a628ee59f5f94f4d18346b80d4b10e2ee7d4453566a6f66be53fe0c5b2b13342b6ac426dfdbda1bfe8ca5a37ad8672fc3dac75ba02068906b67a8ba8df7d2ad2158174ffcc69a8acbabf7f2e729ef6f07e2d367a5ffccbb6e4b7c2d5e3df792538eb1ce04113747313219c7d9af9f6c666f3a25026ad42d4f2c1163ec4f75cea06df6df5026a157c375d55fe2ab91b6b5219919fe592bf00e00fb6e87b0d90414ad8bff03c2a7fcd6f1160721b606e2d88eee7dcf72e55e77f54f15bc9baa3e1a6a3d76d78e511d39a4585418f7a103e454477244a8609f704fc3525cce76f3fa1f7324cefc4c30b216c92cc04b5e2bce122f7f3de8119b1614fe1e8718e685251614120676adb71ef841b3bec87520ac2dcc8db597cd35683cd2817ca325e62cb5f011bab2d476f7dc88b0de01be7e15b4ae7a8a55315b824431c1401fd6d4d3aca8eb69954e0957b3d56e46b6166e69805be774e0392f104e9f61ea4bf9604eefc77eb8bbbc1c6eeba3bff15de7bc95d1571b1b8e970a521bbebdd033bc0b6da18a7e2d822ededfda36bb0feca82eead38fec6f6021fcf7c3bb052cfd5729f8b2bc8a6693483190736beb7b0834d711ef718b8e95ba3cca4f2015ed82e33e62f5fb8a39d79ebf9736bc717742b7ef9ae957a0e6a7665210727bdb9e877fe3e88b56a530ef0ab7fe3c9f889ca0144a68965ce730b5f0db8c1f766125a28e210062f60aaff7251df11336df9c38995e7358082062db1202539ba9b90b0bcaef1ae4958c3662811f4bb0d4ae83ec3e4b659b9b3c4bf33da2a729c5162246c1008e71684af48b73c3ac22d7ae9007b93d76f014b533c480dd7d78c4fe581862c24862d6520c46	\\x7365616c00000001f14830c2e75293123bbb59e65aab40a5f66c4202d42199b5cc32694a6fe76151b7c2a7b726d5c952031e70100f51af5f5619580ffb9e628ae600441f71fe925f0a277d173be55b0ec17f2fb6aa4c66ae3d1ae6ad6f2795de8be78f7ce636a7a6468cc3924605b5d8653c9cd064f93b2d73b3b4170e8ca759b3ab6da476b067bfb475e337985868b7942017fa44f86c3dc8b4207f2b9e4947f6d890f80120783e68da37d783eb02cbb240406d71d1ba198d37042ea85c70cecc4e2d19b2e52a4dc8e1725fb0e953dd8c4893ec8f5a617c916ab474ea89ae943c15ac73beec3edec712d627be1eee8594dfb9e2e94b8fd78da037f5ed4f935ce02f3432503c78867b81cf824c8b485ee16f0a051ce8cad9cc25a3e49b858009d5f1ee5d06dfe158cc602c33cfae8e231bcf9cc517c357a78314e6191051bfbdc8afdbf1fa78483ab76db3d058ca31fc91fd8628134f9f31ed2327fcd0f0541df7b6ce43f74e97d13470cd5725b3d1382ffc4d5b60f97c21c33209be40711b85d9aa753d9ba57fb922c2ca910f71f9e21b31d5649b24d19224084dff61c1099d758ff8d3f23ca843abe318bbdc04a674f516f536451927e1d9cd7046fccc59ab3b5726c12d258542ce2b17b5edb27382cc83fd42040ab2e73a42c47598e466b6ceafb5be5c1efc031978ae4a3b04d06ff56ed2b37e05f2379b9e6db15c15cd0f161f9a01778a296d5770f02610a063a2243b367f1ee7e026cf64456fc4974d05db34eb2ce91e785eca3bbb6155e0613355ff816658b24fbe4e1c53444eccea0dc322e46fe8ee3571a3d8ffa163516051409b68755da4edbee9f94fa164cdc5344cafdc1ac4b0ec9ef27bbdc51c5bd64d135a1fc2c38143c9ec39e2b514b360799344447495fe7c056f7b3169819b1f3ced25d3b66b3afa2dcfc8f60c8d4f9d459fc51611b2b754ee30f9a83165632c9cb01f9adf2ec3325a58fb77876e5f3f5dc3107292b820e02c8ec2cd11b2ea35f034c736f0506ae498ab28233a5760e69f145fb3bd48f82f995ad0534acb89f401b35f50ba32b41048e80cadad675c85ec37d5c75a2da262b1cd481eb74951f2d7f025e839be99bc80f7c7c808281646c5a64dcd0e7f050366767d7d4ecfc10d95f9eeb90858d1323c2876d8572da395be89e45f5d2efc42fe022e1bf151a6f0709d25a0e451c04d458353d2cb74e6252b02faf0910ae841a9d41f64e5cfd6cca586394c4ed4e6caec238d8de8c5fb99cb7a93b3914f4c68454e8a5554776643a251fbfaca83dd5a5fae643930c25cff66deaf70d95e6e0554a6bbbe0421e510517c0b1f15b0e5280fa9c7ad00c7896216cd9ddb8436112099b32c70b65fee7fa4b9f54036d443949917ff7a1db27bbbdfb1d521d1e20e6ea84a1dd3d020771775f486b30b9edaacc3c55a3daff86ce5c18f410a0f1f397f44ded5e5435ac138c5c44f737653a3e9b8f187186dcfd99a88779ab2c8a2cdb959f1747dee1fd2047cb62397569b680a981065df77975b5b1ca1b278528952ec74e8769a97baa9d3326e95a3e5b060c2d55b6a	\\x7365616c00000001227f89b85d33ffc2d4d2352a335de14571840646b174558eec3161d43a7051871f69ecc15af17b6133666ddd58af2310f95d626136aae3d9188405ccdc6c1645975b15faf778dd0cd05ee34d3c53f07a7f446c7cd34df1f29d0271d8640713b6f5425f18ca2526ba5345423bfe0ba89bbc948e49cd26a9eada949417dd59b99d3b8fd86f4554a7110a0dd58d23bf077f6fae8a760eeaa05fbe2639fe8b66fa13037bbfacc3c12392c4fff348f39574919270c2ae946a51a110e2ba837899e309345f887b201d3b8c6609beb19570967594d8707a3e08ab52bce657af9b458d09c32e549321058217d70f02b9e6c38d4c702b7301a56b4b8e38305bc2861752835c5cbfe64123a97c0711536144242a5322f6f531d101c1b73f81d3d195ed67778612e3180e346251aac04dd8cbd59a28f8086d400bebc6ac4cf514bfb5ff3375afa2d919cb1e417026c4cd328a2b47ea73a14a8979b6f4e4705ef60d4860c313c0fb175dcc4123be0219992fccb8126add91980044d0b98dc64f0c28268abdf0a3b98c221b06eb535646eef83c397d
6	1	1		rule		large	create	applied	\\x7365616c000000019a0047230188673c14a007e6ae80300bed1c439059cbcc76a396ff927151f553dc55abfb19983172b91d74495f0ef2970c25b9294f6214eb6c2c84647ac204371b379f940e6502fe0cacccb30d4a3225dab0b835efa0e922f225f812b4df376c0a0618523d0d66b13f221a75aae93e5fc9ed5f6ccd535941baec85f2f3244d6aaee8738532c6	\\x7365616c000000016f5506729573dd66945f5e683679d0125efd91f00d8e276a19736683b8cb46efd77f122360d71f80811ec8d5ad5d066043629b94ac67959a50b009ce757e737b7861abfdb7f61b7c6f5e2b7d8e0f681e1d95ff2bb84bd504b6a95046464f318726e86cf8f250384d51262a368c0319b6b4f725d7e2798dddc92aed73a27808f058d51e985ec4ed2dfb729958fa8375143adb494cd42da7d8de80281a8c8958f2efe47c8094f1c19be7dd23b2eddaca0eb3c09efd80c619b5c8d7a1dd4b0b1ef3e5c5e93af9a4ea1e935c0a0830f3d23cfa69142f3ba67972b3552db022c882e1a723fc9e969b350ffe85c1fac9d32cf1dd93	\\x7365616c00000001226f96662df0a0cfbc728cdda99ec452a71e7a5a81daa24bc61e721c38f9ee129341838d984e718ace1fcbacfda7fe188ed672a3e0a0c7889bc77b42c9eca87213f6a1bdff464d1255de1c38c25f4129085f027c302be5e5fddf3b158e52e0e55e2e4ecbf4d1854435725c02f2f363a1e0540fe8ccc342a65d9d69420c90f55c53bca80cc4ce945cec124ff5174ff05e980f6b1ee49672e76ea7af16748d00191cb55af2fbf2b63bf339e1d8a8f36d7306d99c3f353b7665f4850f51c1b4f10146fe31eeae94908f4f5c5cda91b2c8e62c55062293674924f53a68868b21d24dd8a248f91ff876ee9d4b2d5e2fe760aea8a7ecdc6209c1cba2d42c24acfb5239e6f06c20b1f590ece6f24bedba06f3fbeb4c3439d490b4085d3fd2e0736a99724214134dbbd3a30d30e32736d711bce7531c911af671360633a33af29b5f7d849cfad573b660deadf939862447c99eb0195c7a8b7c3c7881bf23b2536cf84c60bc8a94fe6654592fa6e15f09da11eb6759b1a6b7809530	\\x7365616c000000016c409176722e80711c5450131a474b062df13fdff753e3523df08c39fe4d7da1b853b60c6d0134d0ef1f9fc623b8bf7fbc1b010a1afa45993142752eabbc4757bf1f7c6a69325c07f35c0fab71df3088b1a4d1ee22dcafa010a44bee25de3804e8928359949d9c131dbbaced6304f694fcf4b088d9
2	1	1	dev	job	sandbox-g22xif	chatty	create	applied	\\x7365616c0000000183ca668b5f08dc2db29b3217b7ab47227fa0757c54da14049960b08b6ef5630a567eb52d62f0d651e774b45b4b0c86c184bfd164e46445154375e0f4f90ce1116185d66ba873c88edec6e9942d7d911ab64ae4f434712a53d93bcf193a7beb24abaa07a535d0f90cf8da4229171048a12f821e1fecc6d594b2e12b4bad06ed8558b1268da0fce013c794b2573a777cc6b37a5cf81750fde0bbb481f54dce8425e3abc589fbadb2bd277a5b9751053399c1f2ddf34f	\\x7365616c000000013cd0269a7dd5358a7c50713bdbb05b5816e1d50102a1146ca2997531f1375233a316a84cd3e8b44f27ffb719774e16e260a0c4b1f08770d150ac820562926eee1f6f85f469f1ef1cd214159f20ba8b0ca5224869c29a0cdd62abae74ce4a7abf1569be90aefd776e10592102e7878bfc03f5ed7f03ccf351af491c3b4eec7b0242311e3cd6c0f749ab390a6dcc8df4732485b7034efc8b3268089fb894ce7a3d9570cac3f66f761eb2d182e60a57e0682a7fea7cd7b2a969fc3d8860751eb72892f3cee1845a3056dcd371012b768eff5a602ddf9c2148f7d9c834d51582ebe739492dc0841f5f566aa7b8405dc63d51022580d1a54777bf15ffb6f53bd15249ad07f916a2228f4498ff0615c6f736f573fcede5ae0e83c62b9033bf1acea545db226028f934c598271c24346ca685db6f96f8372f7ffc80b5e0a533a2cace5a75b19918db784971a8fa1e029fe37e1c406a4327fb9c39d54d9714cf5c08409c47ebc6bdb149fc1da610a6e0c9b9b10fa0fb08d01816cca906b6da3391117581e361d5176918048b520c528d834f3a006befa549b152e9e39f4048e5a9a25903263950c8885c5a5326532508c8778e400d31271ccd484779bdc5c1d5b7d891e53fd79d96a128c19a51223e34667c10a5570550dae5128abf6c905abb3546fd6d51cb28e7f92e381a6b0aa19b187110871b5c966aa50ca0b32c50cb26c5c9192b9c1016babd64821a83724cd87b36570a52f570f8f19348247e07b12e819da3a9f5221a9c00154f45cfeddfb58e30b975ad79fd0fe3f8e6e015b9c3a5c47086fad480c94cff746a32432a904b974841d864fc64ea13389c2b50ad30d2338a42852f0fac7e828ce09c0bed23fcfcd90a62a76d7808eea968f81e5c427e28ac474ff3ac8a93bfce22060dfe790b863ce97f14f114b7c9e0d1685f5cdef5a40481163419472a72ca4288038fc174469bac1d291f7d2232b58f58b9a734c01e90aee69072196d42403d1b5169250e009725a123c0d6ae687bc99f019f879ecda83367d49d70d7a56628f7cd1cad7bbd257a7f89bf65867fed16fbdd460c773cb2c6e2998e46884a576ee16441daa4730afaddad125a8529bf29d50fda6182202b7649aab62d616e29f2822a0da7c64947fff1899042d856fb12362641a48c12c01341669694cabe82cd29a4a361e874f8a11812a9caebb2879103f937907be97a9406c34399314af2233f7609713b77aa9c10d0451a8eda41ae6f0dccb19f4f39c520c5310aa1e33fd7b237125d66ebcdd4a7b8e51fdaeefe73873b59c8dcff33bc63087b335776c32729654edb4655057310fc3543d1f979454eea3e6d355875add43ee47ac41e7fda0e3bd6dd05ceb1fdb2f27002e01a05ee84f4911535d3df99b48e17af2846e0627dcf775da39e70ef30d7b925f09cbe6605886f5e414183311d7c5651b8f09eb306b63ea9ad28eb6d2b09ae7fd0a9ab41aaf06702af00109c9d090ede405e48df253d003266a18bf4357c4ebe958f62328d0c571bdfe994c18dc7dd88ef0ab95cc6697284ed1c1510fc0780c884b8c153183daeb1b075ec3fcbb258c1839f94728936e3a2a48371699bb9e7b1e5dc51479f42d95e819902b171e93a99ef02d90f4a60590c4aa4c854622dddce2581fe39e857faf218342f0eeb0c5b5729e9c1984d757c772547ac314552f655d49bf20f49be0295867bf1bf94cc53778af4ce2e429d003f89f7e90d9253df0dcc3b3b61199e08b398a3ec55e6e9d4e0cae09c7924cbbd5b12c97824e995f07f268001799803904dc1e5ede9ebf9a5b6336f78c10b4c760beb1cd9e6134673257b27a0d030b670123dea1f6dde4a1f98ca8cf48f91545d06551c34c7347e45fce20e50439a9b0ac06fa9a49cc3ce239927e3cb4bf3f47b9ea706309f55039ef452651ce34add0c9cafa94a7be50dda6906cfc7fb850351e578ba6cbed8e8b828510435fac8b43bc1f1b380f67a55e2250f1639643d56e04d193fc7e495e97ab5e489c71d9863032ed59743c1475a0393e83f453d55b7f6571dd35f5500435aa326d263355c207ff3288a243047aa84762a70a1dbc1b8a93a0031a0eb3f02539dc4c74615131e71c444f7db3a02833622daa7b19436dba00bc4d3d9b8bb911b869357e1b0ec274c616feb03953da06bcd4eb046b80bc3844e43f76e421ba62085f3be0b0b7ab10f635334023a6c1fc00737d11c9d24df4c3d928175275270277147bac071edf680685eed5bef6df0c6c84727b77ffa1c55b8890a8a29273a733686884afa8020af990e88e9a0dcf80528e0cc713cf8a2c04ce94154ed5ed383d630f560330014662deeb5dc7130413eb278f27fa48393be51bbdaab3c22e64649e50c83b09c29f2cf703c477c8edaef314af1717a1e24c4c6f423087a6c85ec99189ac2c7c533e244c105c10b1bcb43eeb227dcf6159e9476e967881f68bc53553e22da3bac72ab5993fadf5f0397010021067b6e0282b3d6d243697d8642f388eede4c7681e5c5df800f37a33327911ca1aba298c4b74e95df80d5ac419362eff0e0a480a5cf53b774562ef165d115bb456be3cad627d2317155763f02743a28fa3ff3060e51c65088416173284357ee80b14e57f817ce00404097d73f6085f31083d6d9161dca07fffe3cb80fe647457b40dcc3f54a878ca6796e27a01a4121d5271143f6946c1d00c1a501841c07897aca53994c6fa50ec33149b8252b7e4160251419b3708ffd78932a6c0ec2681412c3db723e502d827d521bb9513e77308f37a4a99f4af58d695f46eb075065119e93c8df9291ec696952b6f9cf00738fcece042c3ea6c62f288f4417b16a086c10c76bb9fef20dbfe79d5bf2b1480e0f1998a98d0d657c21c31099061afebefd1af0ed438c9441a3d754cefc37507539e41f3d94be53d5393faa7e1974142ef11c5125c1c295079a31767aaa6d918faeabb20a52a338c643ea46d3735fa1bc81e1aec330be0a2ac8f30b33a48d0c4860f537e175a930390fe2e3e564ee0b41b3944f6c5140d94498699be3cf0e4ad4f5c208d1bb89cc8519382b2c63d94f671b2c60fb2a40e860ff25b3beecf1a79335f781242806edb649e30e2810df8ec4d92fe377efbf8174b69dc4cbe59d95df766a0bd8a05bb1bdc2dfe442bfb54611d4d9fcab556073cde0548aafab3d50d05a972bf632ab15286d70a7f7b183fe6d7acba0ad508e55238a67483b74de93f2f260d54071808a2d3ed4a4a1438c09d3a9e37aa52f59772c533eeaed0ec1be3341561eaaaef83f05e63997530f3ce372493de0e14f283c2e4a573acde2bfe52a61e7127947b5d27e2ec895072d8151afed0a7a9838184dd8f36a736bd0fddde3b3c19ae37d5d58dc3850e9cd6a5e6874a122e9febe46188e7f201e447bd3567fbe503c34ca0311c54f602f55d689ea4c05603dbb49867931421bd76f10c08b92cdb53d7a66caf0eb8b6787ecc10c4d0af33993353721a6784738ce64764d4a5e27c271db00e8e39f0613891704e324a56a8ced8883bd6ced7c5e63615242e75598df082ececdc1d7607d8aed0f79975f8028c82a378c6b08bf547429d36f51dac1a63193c9de6c	\\x7365616c00000001055ec2fc5f6fc278c1e49080d76dd241cd9e9c8b77d2d1fbd23043d19852442a8500e82512a4ea7d19600e2cbbc45c9da17d912a6571917c4c277f541cf67b313b07febabf91b8fef4ad2cc2693b1d8cb084242e5de82a0264a7b424e0ce6013d858ef01bca93671b9af86a6d6586ea73c092a07cb1dc3e1ae77f2923d68a1cf8c2ca28f7496e473bdd18c55f440a9f94e29787de19a09a70fc5aaf6477c8d8aefc781386b9cf42e9c3c2be990615e20032a93565d5c728a7ad39c4b2c563246df14f210807f85c1e5bad467b46ca09e5167547bf6f25d37fae7e1e6c52153b7c9d338a6d5b71b06f09678b4e02c39f6061a4aa6dc2486d925b1ac9c053e16f6df2c07b4a53c8c4d74d5dc4e578b2359f3e2843d3e004f0cefd1ebd3e5ebe2da8bb8dbe1a4de176afa8d8f47fa014930149fc2aee0485c6c86c4d1207c3112d388c958e9adec80d814616980c81a5bf75010ce60192cd846444fa6f5948e63f161909d1308aad72bbf838c9bb624bd6443ef1fcb0c785a843feba5effc8e916c74030669afb4f8971226e065717a7940d131ff9593f840742caab9749f27ee8d4d8a0a96dc271406c665719ffe367dbdf9f5092ba80c9be03815758439989e27a3ee082ff00091570e9ed13216bba5805fc8744fbc9aad49efdeb539733ad3fbbc188dfaaf2f2818554a4d450155b8a55d74270e16c0a874f677dba38c1f54b218136068007f43c4d17c8e44cf6e8e1aaac5482a23222909aa1c44ebe946cffbb24d4849747f87d43367561faf51dd9d58fe51cd9c6773d5facb35eca331c0d4b05c6b94776c5d04253c2cdecf163f7769a58483e67599e7962705081e7eb2dacd5f1c3c291eaeaa85b0eabfa3e022e85614909b616e0915d055c0ffb379c47e14f9f0bf9a2efa536ba581455fd01cd6ea1f346c957b05c059cc4f7e4d44e31ace46cf4bba0a79aef8aa570b33bdcbc87f49955aee938b8b851f867edc1d0e53807835bc90b8e6ccba212febf6452121f93c65d290b25021cfec33edff44a5824248dcc884e33db4cbb31a557176df897bc54e67548aa4f584d45fb0b808f66afa534642177e9e8726b214d8a448c0194d79fd5568a9b6edd1a844b9d73c6cc8fe75d329dbc443f50a1669a868deab65a60f9aee435227d252479f046889d65602880a5d77c95d63958e3caea30bcbb263da6cc7da3712e69788f128d7b08310a1492fb50054497a737e05f93a5fbbb341a41dd86593f4ace4001d1dae8e0f3f296815885feaae6a194263ee16187a64512a4304c170d529ca3cb42948a85188a4de001c3c541b18e5a34b6aa813fd6226b8be83004e3978e90e27fa01380f156f2d3a0304f91c22b47a880c32bc2bacff84f9f70572d2343d6311ddb3537147f6abd3d48bcbe6865a3ed009491b9c5831b48532f77bd1c1280d93431fcee894f39d49479daf9684da875e49c91c218c13b5da66c4073a5157707c7a6b8bc8a176218730a8643191e40ec4927c932bc1e2e37d6a40dd1cd34e5333c94d0a2a	\\x7365616c00000001cefdbaf0c6cd53327eb5ab8a1f0936d8f966b97373bdc1cd1630ee1ffd6589ef4fcbe7c14f1092b11d2524de8c95a0de985e5ff8d735eee43d9466474fa8b394efdf12ed20588e807bbbba5a4babb92ea2bac26c13e145af20deca7bb8dcd34782f8bc2c2ee1c92c6e7695538975080cbcde7679d3c17c81c476d256419bbe716b7c08693f4a5e7677dfb972ae9233322ea5f4fc29537ecd165c176324b5ac59f524b61665fd25d5827a2d9dcad4376b53450f99527a1a203d73d3a42b9e72f64efe80405ded6006ba1a5a657da42e3b6fff23b77e9b74361012203dd8e3fb9230ff104bf2c0172b3b302f955be8b0817e713d26ec1725b7712bbfb9637613534b0d0231722ec041984952b7ee75dc02821917c831afae2fdea008628047debe068be6b45e74fdb2a71fdf17bd5077e92b363d5fe842d3a2551cf14a95c8c3bd8347d8d1801da97d725070da267bf6d4c66b8b6422e733bf6bfdd07213be635be9ab2db7ecb9104195cd769ee25d19e6b37f21871245ff970ee67da9521f865de2726b067ac4422b8a2bc950af6873
5	1	1	dev	job	sandbox-g22xif	chatty	delete	applied	\\x7365616c000000010e2da9f5fe49779932342946c65db8e21ad6c7426350d87b76b60e9dc4f8caef8dd5d226c7965949644114985c7fdabd141dd7ae47eded858f30ed10eecf13354d4ddcc4637233e363c1c78b3a43dcb5d63ee0d75eb110e14df8d7debd2fbe80d5c3dd6d05c37b3d494fab73eadf2ee5bbbffef3fdf80dd8f056b41ac1391cca7429d186a62aa69d887f8564ee2947770cffc46177ed59814cd7cc3d0307937e899c48b603e229dfa4eacd29b3b073decc279ee1ba4236ad499fc0	\\x7365616c000000019544e2b7e6467e22bc015e739642c77932b899c2e61367ee527b5fbb1da1486a853fe0e58a764adb8e3228666d51ba61ac99e6ca801338c9b26d35448df99eddfafd63b67714cc08923fc20849159ee25918acb1894edc4ee32125ce0796d0915d4a1aefb422d93065e65098fe16c66d0943f3660a43e1612ad3434fd75bf476891ba6e4d8aa705dfed2523a185b709ec11a05fd34de68289af2613403bac0024b2b7cf2a9ad6ca34329acc67ba018fd1b725482f8762d6d070e8ea4fea1e39f2c409aad581124c87ec1a9e22c8345894f7ae1ee9f6b39b4c8098b74b4103bc6c93716328257b97046ebe044d604d502aaf030e59a177e5b5b2433448f6596363119d11b1c2449024df19a0da2fdbd9c315f10f5b4164458f540ba775576c5aef1b02ff269aac07008023cb7cdd08083aa0064c784c4beb4d1fe2b604f6d493498bf2c8074cdf8558ea9d3cab0cb5fcf2ff9a9d39541f47005a98b3395d467d94ac45291bcf5f1c5df6cc925df0cb9abc3d270168938deca994b0e470c4a511a1df17f42037483def0554ed6f9bd585d187bdec755e3775e22d28244d5fd976f2b250225324dbccf0877a3a19eaad94fd627f8fecc3ca461349aac6a48b961bc2375d3303ac1c07fcc26116d88577bfb1ca46118053cd1869f6ace03fe11bde10f68a01323b3adedf92fd3bacdc5d62c367067263ceb4ca58445f8c261b5c7bfcdedc54dfe781879c617e40a3dafe10ddfde666c67e40707289a5ed95643fac803ea9f51623217d4ffd72bdd95573fc164af10a5471904cc3dd29c5fa7b9d5a6ab39596018bacfec79aaaa1ae5934360839213247177b60cc520a7569dd532c0c42ebeed7d94be09b0aca9a9eacbf1ab42665b937b3f76886d17bd9a8f91c6075903d5758302da31b997c7e07599651cfd623cbd09effb6cde21d6019955e49d91e7b1a6945d4a28a3ef191a89aaecd6ac507f9a3744931078e58e86b149aa223fcfe0d4083b62cb8d3a54fd196b679a9218a2dafa67083222f44fe77eac2a82efbc2e149fc057a3f1224b4bab3ccbfc5991c5dc93a36e01dd5068d78c46c67fbef12357a3aa4384c7c3ddddbbf85a3af247d4677f8dad1207721d4223f25acc5a96832415ff19b65fc1f29608de9e086981f808bab42e41729c6aa948ad964f114d9f467e1ef214eec43854063c032a0cac0a139d9d7a13f9fab40882f18ce89def9788023b7bdf77aa73a056aba0707387a83af0b88f76ffbc544f99e9cd19cfaf2d4e6ae4f3f8db3ba576d1e749ac7edb876c3697d39c12cd43d60387d628354d9815804d6c57e950ba136bd9964fbfe8d24ccc75b59e6206b84a2ca119fab6125c5823d4ffba155d890bdd5764952cbdfb29dab5d1e9f51b7dcebc1b9ecca85d9a41f790b1ae9c0681a6afb557b4ec5196b1af933c837cabe4d559163bb6d316ffb3ce4ba87895f805246504cca193c1fa702be75bacec828c85054b0a7cfe835e7abe7fa6029a328ecacbfbfdd0314aa6907c3ead31ab71138af4db3f661e0f7a36f7c064fdc913fca00f251aa091aa793d8578be47fd03a86ddcd6c4683970ab7a02fee5f709060a431b0632cbe1f2749ea77674baaf80e8004f6fb148cc2079f17a97789f4b772581a8db901e6ed1dd33f460dade9bf5aaebe02a9aa90e8f6af4b9317a678aaadf381d9ef20b65cd501ed5fb5741d1e11c66d1d95d3eea6c1781a6b9dec330d1a33c8ca7c017e196cc3047d7cd629a202f279934b96103b14e5c428317a0039476af1f423ff76b69eb31fc6f9199dfe6a9aef9665e37658e7e77d9e89676e36361ad0ab42095eefcb25561264b49bcae96599c1767a930001266b5861cc0da74dae676140f3717dca0046d15fb9ed27736dcd41c4890ab3d6277273f0efe64d9d74550c1f860699089e6dde9f90027c90219a66ae61e6f681834d19316356ee3505c414b1465fd6584dbabe93a3313f58ffef829f54b2445b4482c9b7077c44c0359d8e59e7cd287f36c862bd97f33d1558bf086d6c98709418a5dd151523204115eb8b876e0366c884e38487bc823c533f101c8e2f14643051f01fe77a1d1df9324209068d1cb6f4783c0d4dc29826eb84886cd8ea9aedd07454510fb2bd36b543c392a79ff2f02216610111c7e8bdde87995d8d0c0b501e542c10592365e589f326178beb458f7b1e7f1e076054cd75ca3523871324a9c3f56c6356e625f83773850b3dd6fbf12beaa184722d3e621d815f2fcd599a615aa8705f285b546b60f837f43eda33e308cc2c03ebf77693f4cacdbf57baeec93c8206975188f7304e0005372cb0c78edb5939aba5d1c9c585625838d72dbbf1588d4fd08fa8441c4e958fb7cc88642a8e1c8a88447cd335e692fb9f6b03c03ab5d3699d88ee13f67dd79f06009b9726fb776e1023b3d7b23144f8e559cd2804e3562b1060e5ad338f451b0ee91f343f589716e6f15232a5364a2b347f01c5030f061d3e2b92c46cf3ec6bcff9885cc682a1153766f8efd1fe9cef70a0100b8a78919828c4e4570fb44179576caec43d70be5ac285a791460906be055d4c9c484da14e13414d5fa372a95c4fc9f744cb951b64bafa5a6a6ecae616406b8bc93fb71eb65e681a9334cb2f570d416061abe88f9a99ddc873c325951de7d356e1fe074d0bab78e94a8355424b44c7f078554af320f3e1fedaf704956cb4ea6dc298b0b2bd25f7ab0459fe1cbba99c4669777ac4b0e9076c677d2037f77ddbba4bef19840dad3986834918d01aa8c8501825405bde70c57d60d2e94c0c78c100099711961a48555099a1cba3916dc1b7e7b1a5b8d59e0ed766ae6ebe8433fd867930f82ce56f31842907dfe4cd61336cfe6686d3bb56bd4da35294805bcefa99b6df175a8a759d5ef87b737cf1c811269c4074c9b49fb60b4b3120157e0339070fbca572980c7f6fd8679a7bc2dcc9c3775567e3274b7d89bbe706c2182c6b7546b87aace227ad75e6afe5090d53d8b715154a5c5f4183413cde641de9898693e394981fe21a588661bd3b860732cc3a87e6ad622ee98d44fa6f7f397102f3c9cb6732691738d084491d85e1cd45d0248ed37f4d4897d8a280e7716c68b1ff125e2849a67c7b6d967c019f4d159a3f16c1a76c9aab1661616fad9d494b28a5f9e4b515e22b49158981338a9c4ced314c61673b6a76c704a2ebb27e70fb60bb2d2e21eb3fa4ccb74f6fc88bf30efe58442fc28777c7df02262fc5198efeb717404988c8be19b818dcdedb67c085b78d8c116ebd48f3964a5f56e09b1b1999f387782a64fff7514e3d477390b76875435b62389f9bde65f4e7d369336028f76021e5dfe65023d5d20e85f40472ea98d0ff2db09d55f772302792b19cc6eb272f23a0824a3cb58c4f9f8b3d40678356aaebe06827e24f706b84971b1290d7e0efdd935de4d0cc241495525a149c9369070aaa65de294d9b79b3b8b7ec76bd35042ffdb33d4445b77d7299f6060be52f2a72a87253f34ff99508b6501b8e4cefe23272e10c6f4ef7fee8e487181400a8e611e55bb5f6d7e46fe3cf522f1ed8fd9de15dd42963dfce569391d94e2113986c5c1d48ce5b81213ef14fc621bb569f5a5d21968663b4c1f0fd3fb60ba522a1d78ba0f2cddde52bc6e6da56f04449400fc02893dfccda447d4c53c0d17d552ba8e10a3075963b6e9e96be8c9772a1e3b543cc58bec2c52e98cd45a9d10fbf655d31591fb35c28714aa14775d283cffbe598e2f4f9529d57d1dd48891eddfc464f502d1b56782879d7bc62ba980f8b641d77c71fff3e8f7426a3d8d51ab5d631021a1240a74755ab92e2cf90b3c6cd1c9e6d13a6c7dc7c03c22589acab6b34304a41ef436c553f1accb7697eb2c192b319741ddcd9b3e08eec27b8daa3102fe117bedec4b9bfb879eee38947ba1bfccba16c63516a0ccb1828762e3b5a342f4eb7e304137557f1ececfcef8e363202d9577df0af8f803a110f662bd04d00b4baa0b83e52bf15e8886d307003f849d337123cacd1a207cb72735f4eba1fd82718a1b6c0c654e744d5298f7b7945dcb13157ef80491d4a1292f3556be99dd9e589f7975fc7c9921ff6849e40f0c15c11feb086d8446eb31de9a7cbd77ed2b79443e0ef5ad5803a7d274434a0a7e8cd5393fcbc555a5c83b76bac8c9c42b9935a9abb658e330769c24984928b550ab9495d30f869b53f02bfd08930f0531269821b67f30148444921286b0481e53a61d0c74f157d5a8095959b22df87e115b8a29b6aa6374ea4175b08e41e72c32cf970b3715f057cbe9effcd55ad471f6056e7d975813c2491259d9a35f47a7418af592ef105c9940ee9aa56b249e226ef59e6b331995920a0f9fc892b1149a3a2962c5e1a6994ea6cffa961c4e028de6e82776fc81b4df17e9cd6703ea02655d308dc5ca9c8d5e43de5f359098435e92f01e8fd125ac597d172179565a7e5fa79d4d50b2742669e13ced53599503c275824b155514cccea1575671008b2e10a40f46d109e3d4a1445308410562b00c2bb6b9b2d56238bb8c75745f588271abc517e8f5aa6434e5d7b99e6dc8f668faf837597c8ed8877b7184bb406e96acd2b6a730482b8df7e247fec252c3598cb52abc6c27998a7496f832c1cb632107fb3c15fa035885fd83d5c5d60b305e70f5cea8286f97610191bfd5cb9f035ce0095de1889a34c60e6cb9e0ff5ce99592787a58baa2af451724dbacfbb0b7d2ce0fb835f002f909155b8bc0766963486b43e8ce3c352f5bbf421377c0ba0dacda5bcb1b2cf24995bdc643997f0c22befbe1c12fd61ef5674bb907c972b86f4a5f917eda7c8a802707d0fe3fd79a093118a0b346312354224a0534a07ae192ba4149331367a782209296f34fd9662783390d33de1f22009adcaf3a4be045f7b76de30f41c183c26c635dafb27f039b8efbd855348b7eac78da9ef4fc83ddf5d3c6ffa5ffac0b84afd2b6136b7679ac3c22b0619f9b37dedb2ea5dd61e2c6308763fdc19ab7bf7f1ec92b8ffd0c8e128f7623f628153236399f8ec5e3fb8d9f35e9c6564ceb47b1233afff2dabacddf1cda49d01e318078de0402c2589e1de9688ef25a7eaf15f7822727f44abbde317579a9a08c2782cf556d9b0ccd4cc78732e6b761297d0ec1733e88e990b989ad943eda0ab5599e88bf6c10b65f9e8eb5568fb7f4789686253a5856877a5f847e469855ca6fa874b41d7d7e78b539342d51306c44e787d0eec56e2e9352f5bb3a6fa25f03f65d8b6a864ab7be800782f20830bee27dd7dfcce6380381250beb073ee44572003b6b2a4e8948046ce6d07affb0dbe06e7016cfdb95e0a94f40fe8b2bf68fef76e5d77bf6169bb2f0ee6461a0ba4159cb04e2fc492e9843092b5295870c43fb4016b6b758ef95df3af74d86c15ced781667188818f6a06eb737b75503ab9f687ccace39c01a918c7398b9cd0081f9423d517d817cd67a59177ec42eb8fc4a4686f84567e554e76bfb8fac798449d359c8f5c4ea359a00dab7b5aa76147e41110325dcccfed4a0168fb9ca3aec0e4b80d8ebfe6a2833d5d4a817f931b2bbd7cb09d787b8e664aaae15c54322f3138918fee6cc2d1aa11a3e39593c2464906264713479376c54d2a440bbf70316d30899aceabaf2f73b87af58df9c88ee3a3e4e09d77478ee9fd3ecd10f045aeaeb73b1477c5be07af91998dddca29af18fcc192f521eeea62a8bbce628b8a0928f8c5018d3120d81fd1c07c76ea10411f0cb3ceef1b8166ec75b4e6f92b61ce9a4939ad14c833f4e4a6c8d92c87b5de0b73ca08253ed698c3263f8dd1212717ddc61a665a96e28489c0d3a65635f689294c9204b99190f4f7a0f4c3f88156bf2bce835ad55765df8d101814a6ed15e3b892403e1f72d31bd8aff188a472570bf3781a9fb9554facd4f5d031ddfcc507bbaecc61c98f880844e4e759330f96cdaafe748e10b185413366438179969336c6289f1ecacb23bca88d1b5fd11f46954688520986aadc878743af5816af7fec6e63295c9b9395d818b45c4afa892464aa895634c45fdb499786e15180dc6d1c8afe9eb308dd09b1a67f1c4320e4cd8020c6acca0769585148faf5016e3e9420d6ec2295f8817fa762926b2aea6bc837d92dd73777db6c75faa7e3bae579c6df7f7a940ac7a4edb6be71596ea04cf93a971424138ba6be89026dac022da56243d1bdd2aaacc54c826c395a1a055fb6df273d9dc210b690f5f6c3cb885893ff1347096d4d11a1fff6523abaee07176ba6d17a353037662b3600c073ddc2ad1985428c80b8b0e352a69eec82b68d8d7724abc5420dba1b3c193680e947682af39a9897b38c7fcdb6641c384980a059691abaee2f40b3e281606ec23029d242eb040857a30654d0d30e31cf860aa3e9d9111377168696af2a5e79c06b705245804f1112107a01dd3ca50a00ceb7d2e4719d2e4679a3d68e0bf7de35556699a3fc0cfd8f89ef91a885a54a1cdbca327aa1af6adc5ee90f06e21dba2d5d4b31aeac4fa3f44064e421769b8c1c1507a8371e0b65e186c9b0dc46dee0de846e6f7431c136bfb96373eab221acb490d70d259165ea718923769ed29ead4e94b2a46de13be007f57e8d79f3f93ff57e70e086a288e5ceb17f27f505fb47b3441a5707b2a6cf59ff615750351d95b8895a92ed4a88de52d0c56879a68503efcef5dd47c5dd794d19b516d21e8da6a95751a9015fd376f5410a20caf13064715d1cc67ac276b69dc5a1ac8897eeab6ba0e110e38a22a41b2e7bb394adae37774162b9dc37db6dec6e1d7daa190054eba8eeb5d09190e0e813f44a35e676d2f1263fae8bfa9b2fb2032e59874df0d6049bd88895cadc4bea1db582b99de02c51a72a35e1ca882edb01e235c88f3f5c156c29680dc54c8b3fbf685e366b66bdaa518a910dfccc717f04ae5fa2a9db95cb07dec44d8b4f9d099437b7ee5eed77f367224cd996d17392f55d35f2621075510db33d869519ba2b56569494154e92f3609279b032f29b7d73a558002d8132b31dc05b9b56f222f052ff4edfac025dbd91e8d98b2a01bb106f1a2d40632539861d46004e7cc73aaf5bc338e0f4f68694465925ddb636ed6df2dbf528e4df5e15a0a1fbf5299b747f4e3163101303cf9ac0c60278192653d12d6cc028f47a88417c8be4fbfde6fccda32b3193196174d86fa1e98872042834e9414b53c403b283be4e46ca747845fc23df67787a3ed3ac0cbc5011e780520c2c2419f7ec9240261f755cd346106fef95c032af2e98f51d163647952a328509f885383c91ba0425d408dce9de067ee08718e5b88569f548d7809a3c7cb2f645ce8f923b737073aaf4861dc0eac8740d6bb2f0f7ecc16a7868f2b18dbe89de83c2f697d5895145069e3eaf6f8e62dbda367fc29d7ad8a19e788aca3e7a3b198c001a538660934c7a43318a6efd2d76585fa7951f817b0a81c14261cccb13a13070936819fa2e5ab1cc47e81033ea60bd46dc79550c77e9777bc14fc4c9509497c37094f5af1da13e7cd57e3a96c83fbbb773d6f7020484b397b4d22a2bab364910d68833439c6f883b00998fdbb232ca234c0cda4a0962511cf17dc0c4e91908a7fd2195c94d5f83ede812bd82b0d444df02722b2fed52b4051291c69b1468743cd46637914ede5e6f6f9e3c1c1f3e9a685a4680d29157de2d307cec28c8b3ab6ffc5499308199da901a36fdec5398ad1e0e4b48fc5ca5c777a843da147548b6af4a80fce7f189b98de8cae6de8cff471c419c352285750f8dbac2ba7841cbc46fa1c3d580f7a77f01b73ad2b4dd0a49c95f124b679d13c15c4dd4281f8e2f694516a63b993f7b4888683f0ddb9d7042ad16ce4c4aa3fadaefed69331db376b4ecd4b989f0fdb3f35236c70940f801ebde526fc6860ac7fc1c7ba0a980a6f6b53f0c33a4ca0ac2e46c507f9e1d38d3b46e53312fff4f8abaaddb43c3024e33c6d67c35fde6cd1360e843cc11556a585cf6c8db742b04f76fa870983f7e0011f663e7ebd1db942da2caab339da364105e90e604d85679e5e242d96ff4baeee267dd1d4117addac18a13651336ffdb12e7874e57c68d6d67c68f58bdc2dd4f0028d5e042f4659a393c35c8679a77257285a2fe0f3c355ae4188529c90876aa7ea49b45d463478bc4ece2630b3b94a5897a8f075de704a60b8b38283e04a895cfd9a37a485988d3fe1d2ceda3b33589a69788861ec4e3b64c41fce5f03300bd7678d2c7016e7de503f2a57f6d45f9d2ab458f2785efa92cbee8648ab65bd1bf106a2492ac5fa5194e792ed4c3dbe7b7b0169dce00637405f18301ac77c83861331f4c1d3dd97913c4f15d0096fc9f2154f24c3454b12ed2526983c3067b16692b7e4dbd71d963dc3427e90a0f6a4d92762a069696fa62e6bc0dad41cb3cda97315567c8514ad1d6317c6393344f8f9e3083e7a05c25f6f6823d4db22c795d62240d371e2b245535a98e4cf2d5d7ac7aa71f768a1f4432bdc12fa7abbc664164aaedb5b901a186307e7241c1255ea4c43b853d4fc6804bf6f102ff9bcb6b7bc6c0d11e9f679b1d5f39abcd314422ef93ffc97e0bde58d6f1f8de35ef73f57d343462102a8704ae117632325b98d29a3f16d27acc5ebb94e8ccbf0db110885ab09b8e2bf0d802ad3d1c7bca2ff98057f16ef183a979b6ea60fcacc33691ed2bc85610fbea5983eb1a3e5cbdf44b8cfeb2845a481a0847abdb8ccbba7b1245e6433f745cc07a5de284b2e36b05d7782e50bd820eddea3c2078f3df2633a8888abdcd49c7d595a40588e4923bbc38e928b1745dea6500da35f4dbe75dbe316f80e4c68ad979b1eeba69486767caf41db0ce72b9c43678f632ee98b93a067a295ac877dee1f30c6516b1d435d2de201fb53154709f1775472a73d36ce338c73ca495688aa23dbb46acb7055b6817f404bf3c2259d509e2d2b6dd3fa71f6f014087a014e473da426fa683e47bad4a00386eddb5e02ec5b9cb6d984d6abb088634f621f67e9b43a5c38d117c083f5c64a40c42198ec6ce72555c5f25dcb888f7b9a09579321d574e9a0ed3b1f9cd5e80f1f258238880eda7de225c698a02e3a85e9061ab0e5a24ec703b5ec02fe966b89b9e6802bff2a147f4e9156c3d61ba22e6d3522fee65633e196e8afc030683411dc50929cf49638d3a2ca1ebe46f9f9327a624fed30bdfc1dde639ebd88c9be429af612ad7e4c9c7676be381e08a16970b4a53ca8debeac1d5584cfbe970a2daba6d4bdd9ca1cf8b9f410ae68e54490273fbdac5caa3a63aac7d713382ed8c09a5a581f00436385229b688a345cb7987745aca757d833479ebf45652b077ff1aa029cf5e4683dc1e28cbc8d16029045e7604903f5af899945d16f24f6ebfdcc1a3f67cc92c312d00710c3521855ffa0a68acad1cd9da9a1c2f9a630219ca7e6317b2d72e9c10ca95df18f76281ca17dd87acb27b5cc9153fac91fec347bcfc262e3c0c227b0c2a39294217135df9d35dd763be5e75562b4835e8450428963a7b95f01a5ab62b0a900ae14084c5c6ff74a280af56e34f57e167ac36c0fab08b45a96cd5e4066e90ef7828a83bf9a03b7cfd22f530aa77ee7164d0df7fefd9f13fb643d70fa2ea08ebacfd2da8599619f6b528c916f9096211ec9c6d607e152fd4ff8a4c0f95ae547b5eadd0a293f963feb47f5a675490d9257c27652d11dbb3b6275b757bdfaacc54e959f119a89860deb9615d2f6faec12efd3f06b245b2be24fc1ea6d1dd9b0bca81db46c192ff52c921a9d335e56e2f28e01c6e83830645d3a2ce73ee54ead1839bf0499833db881a506ebd5029edb8bfc869725e52e4a17f5e364e246cb3e3c31d2ca3fd6f0b1f906aaad163a4995f3a32ff7b87f46e2b66ffc0087e3791fb7005895bcb04c34436db41075000389c5dc95a966cf504632d45a27b7c1e8a9ef340dbf9deca51fbb61e760303b0ed2c0c637b5443939fb0ec53f37377e2acc6501fb4e2fbe1b8d19851c40d097f75674067c876e89c9dff68ae3850aa764a3eece0ecb3c80e88a454c0902e0995718209dcae966f7de5deb8e8e6e8a097100a09730d33cffcccb218b474f1b66aded98f501a894e84e40ba9133d798deec431670a264e5d2dd46cb329b295938c01c1d8d84a907866ace4008a90890f5142ddce6ef8eea46e94748f62f872b0d81195a44c501644cbc3be47507ba23f58ddcf1014d1eb391bb7511c1bb5ac24c10bd633aacda204d3d507348fa9d50cdd411b27f4bfd650878f0edbe3174991775af527bc62d9ce461334e22abc2bda6a169578c16c68eee1fe18a2f74fe2a81a2dde6f90a32be1318bcea7149c714477983e79bd7bab637efc990a601809c181aac5b5f8b0fe4e817e5181513a5685f4f08c0de594d10a78d5e7d9b28e2358fa366a2a48b646b002be511864c8d56c6843e981f0c7fe510a779cb76549b1c327d02862e5ada1a59cc84435e157970d19f4de10f00c05d59f4bb73653b6894702aace740d7e7049cb18d0ccea50a5b744f6bd328ad11edfa0e0dc95d22798eda5af24aa7fcbb04c03d7aefbc664fae4ea20eda00d4d53f384b680ea946ee5670670a98c7ff9b4736feda7d09e64389bc2c98308fffeb401ade227db10d9ab06e6286f532eca152d049f07e80b45dbc0626d87049d0d7c6de393182ef7de435e72b9c60600586a0705ba768d3b111522f3159905025514efcc2ceea286b98e03fe193604535fbe521d6c75a1cfceb0a49fd02d209cee54157b6033f4cddc933536925308b3b4f93fd05d4b404109ec647c2ebf90b1d0290f109af96c83b6fd6cc09a35a225e94789e4a480a606f4f8939ab88ac69c1f0916f3ddfec52c994f921134f2794cba39d706fe0b5823386b6c5f0cf46cd9a0d8506de02f81b3988b7b3097502efebfb48da694a0dfd25b67241c13835f1606584d46d1c20a1730914ffc5f7716dd96d8de09bf2eceb1d4f2d5a1d97cb09b8b062d57dcc020985ba33401e9f0dd8c0d47f1bc7e9b2162ba8816763078b658f04e140ed7dccd122df51b5c3eb8f1de407b7b72858a9ce51b17113a707ad2d29eb5e74ff71d018fc506d626600348352a812a0e942f5ec93fb5926a0cf83574de2eec50537697c68bbdf4e0ef0a5202ef50ed0ebce98d10de388e31dc0b035a6e685cb940aa9eab3a8cbd42733fd7a5a02c7684233f75a68abcc129e4268ef049fa2453f3a3def44a541d137d8563eb493b4a3e48417e41c33776fa3cdf154666f146911aaab2eb9e2eb49dc878bdf8015295d13c01fefe66eb39c2f9b68d14d0bc75c0116b55df4e2a771111d4d7abc5cf7f16e5d7eeeeff7e37fcb0cdc5038b565e76557931d996b90e880d12056436669396c9c6ae302e391dda3e3a3f4ab240d2b7d244b4d05d72b3c8c90249a50cf0968a189ad81231a77620b140bfa85c09de5a66d6275ba30a6c5821c2130ee36854a700ca083bba4e22f310ecdd9903dd1e0a3bcf49b4417943baa94451665d6af583bda14bd27cca26a21206e5c0f8834e985b3ec23d2c20bf3e48bcb844031ddc2719cbd2d7853c00c9e690197ab34641d33b4e7e5df32ede68eeee3ae6cc16149037af145b081b92a46f8f436bac6e640cff6a968eb0823f5b6470ab4ba570e38fab93b521d10be8aacbdfaa1304b8e064bdc332ea0e33ee04559394dba3c89cd2617ea9a910f712a3611720a099223ca8c44b85c3f4636173dd3efe745b2810fc82306935bac0dfaba7807124bad9a7962c000d15c895315ff7ad9c81c6dea6dbe0b9384b54c0a347b73ed5a90ad5636f2b188fc788a7fadbe62422bdf8a854371e733856125a1c3c54d87b9eecf72a93adf03de5057a1408da0b13ca4e5170e2760e60baf323bebc062ac6b065c3b564bd50073eec7016ce438c5ec5793084657a166effd407ab743392665ffd5ec87fc045937537cfaa15f5924f9304107ca7046fe7b21533059ea8ffb119a8ed24169b58001ce0b0f42a69cd692cc842bb450bb6438e58744f5673db3b6d204c0645b63c9ebdeb968d334a3321fa07194879ce5fee2b50ef7e13285a86fb455a8e066c3b61beb2556efb85949bf8cf44418efd5560b48bf4edb05b6fb5b703528fe9fce26de00dfaac648d66fcd2bd3ad0add0e0fb8a42ca461d676f2d6c95f10f0e038ccde9498a2bbf4dcd6c4aa461eabc433aa07e4a6a2d81499925f73d6735d2614d082521e09f07492297f56ff2c3c924e30bd372201257f0b9b4e05fada6ff9a6e94d8fccd1914027b671bdb57025a44f5a5224d77450a5cd39b449ebe7db511447ae08e8a8b59d02d0d1492cb8bca29c16211c39b84d615f59ec2f919a961c049633aac9222bfacff73294ee08c352144fb2278fda4c569c9cbe1f6eb97170b22256d5cd4a941b7ab1ad6680d90dae79857941da6fa3cc5bb5b3d75392c98f745ab59238f26c7c482a3d1c66b6fa372f85df7497667746a3d7d8049d3d09a352ed9f024dedc9684f9a507ed6b742a8618a2dc8f079bc7ef323eaf95b417738500eaeb64d6729d824c7ec6ac91fdd6d119ab04179ceab5b1c3af8b5b8783ec95812e357b5bfeeed38690aa9599b461cd74916e423fad76225fef1e686b7fc828875cb8a83f5cf8b22d8ae1fa0ad8fae78a1ee6f5cdac54e06c262e0048c68c22358bed97229c95ea352ddd22bbfb82133d8a111ecc764b00930c48aeef38100534c3cd3c1cae37e698de7c333b9b194ee4af80a8e09506d8a1730c660f4162c2545f8e659d743ac1a3ec6c9550e19311b80227b1cc28d2619553d452da03391d91a545490ac0094c473548bf34d1ced7bbd2a0a617fc2b4a7303f09a212be1b6b73b31cccfb90fa93510660b82a89967034af7cfe6d03f9e73048598942188e64c24a6d5ba121d4917c33b8b1df3ab2fddbb2822a2c97fd881b95b661e60ac3cfef723facb6c8bb6397f153d7ebd36e414337dce3aff0f345c43d2c8fbe910cc97db3d759a5a06391e1fc10a4a1820b507ae5bf7705d3f16fd929a30bcf7f99338bc32ff3d30009cff5bcc3a81c847f113e97df8233949d49894793669deb5e7200d1c91516f0df9a0535fdd8343dcc19eedf58c6ef4129eb648e74d0f0cde57cc678723c206b3d7e59d6a56b1068bc5449f596997ae486daf6b25844b4377728c1c2f51c335a020cefd138f0867161811132bcb63650057f0db4185f97fdf8fd9abb3b0aaf7d4f481600c575ef5de37ad477bb8d24d086040783e304bc0a2d2aa0bae7b201d57dc0df0ce4360c36ad5006aadb693fcc844fb29b0af8063412d4e3c492222192c03dfa510d00ccb5b3a2e9cb6d83f1531c15186cc6e2a37d3ae6a9198091824f04420930faa06b1d308e0ec068d9478baeb7c90dfefc5cf05a97c55dd301507c77a1544f68c021984eb6ad3f66d712dafec087ae82ec366b3a607660edcf8aee8f0da1dc6e4afb650bbd489edb05b5426a4897fb057f3509d78d4df103d3632e9c287749c5031310c24ff26326b8fe5d089d698395be9972a4cdc1ecafb1408e02c77276aa604bbde23b991fa1f89590d9f62238cfd7a7da8d91b58ae924f884c31e8ec00c660c6ca82050bc92f0425c12da7054674d86282e8aec095014da5af7071c8d61bbf642bf75e4ee993d7887f2581432f256d6d314419230a89413e6b06e533ed167cb05f8c926d1b17edf47e6ea571cfd4cdcd3a290910f8758cfadd7f2fd3f2296c958c18fbb703c4aef38fcda85d1aa7e596b771a8ad731dad9e90b78220eccf97a5a740141ca89d5312d220b92fefac09b004bfff2156e7eb4140ee31a14d7759b7e73f66c03b403e0af1cc33f507ef2128831e413578d15a4a3bf62ee2f03ee9137ce1c968293b7fee2506b28a1231aebfc084f6a92eaf4816ec1cd8b3b80f898262914b3b7340535751b4c9c3efaf0424314390f0c66ff1095ee68399b47b23d2cafee99c51b8b15ec7ee0a897e1aa7759590fbcaf3a19770a239c1e2fec1d1cb3b0811dbf15cc9d634bce73cf10d440e91bbadea22634292fdf910061a37173cf365f92c54ff3afdd6e3b885e7dcaef34cf618446fbcd6bd8e485c1cfda348e733c612e27ae80c4858d5812615508d1cfcda424a648a60300c2422e739b52e1e95cf2dd0d90773655246ff510cf9877f3b1e9374460e5d7a8df8820220c6d41750b8f1829d61c1e6c72a481ecbcee55c98d158b1a3c1de3199bb4c0d9f95afc2ec44e5bba532d0cb654f57922872ff647315e21a8d0b00645aea1dfdb857518b2c49e71f2d4d507ccea57f8c997d981b8d0d0b839a5b31da558af88707d33b6da5629708ff3d2163a2d36c86a9c13bfe7e7749a95fb1b548fa2f83e13e4f62181769e76220740d2486a92469db86c0818d11e469b9a7f4e33e89399037f6446faec64c6cb96b6b1b7c782b5c3fb6d610788a42189f7c448d2e8cb0babf4dea5a83f6b87b851ba3574a67272fe58e1e4dd55f0233bed4047e0055d606be9a3090eda0d148d024a75537be5329acb9a2bfcbe570f7170e12a7067ff64503800e62cca1f3f445681de5ad55e7d3241b2526525ab75c9ec6022e7c4ac900795c37294cd39cb8133a482dc5a50014883d620cae00b2778233120bed4262b88d18f2a2cafb2e17f25066d58dc75b6a069ea962014bdd88c56c406c809b5dd7770697ec8bce8f5065cd24cd3986524ba05daeb1bf07930065be923629655649738fc6a2e9911059010e44921992bb93d523decdf70ed804e3e5c2cc7664236d4f477a436ed0b0352c27c6301b8241f285793e7e80753ec91f495abab3c3d908ee7e37ef0d5dbc9e5aafc6435d13e0a8d4e988289a6b71adecab1b9d61e0beae7fc8bd33c1a4756700183d0af453d2e7b525dfd96b5c3c3cf582c81cb22bda79fa8ec3256edac57ba67cf2c024dfd6e4e804c915c4042e67a9b33ca242c1ba115c542f1812c0065fde30872a6a023b231efbd9ce4a2e7293667c524772e40fcca1cab49f768a878321ea629cc9d0ec8f8a5f172d22f0c3ca849eb317bfbf9a508be0510a99357671e8ce39246a28aa3658577266e93a64cc794ee58dbe2ddfe2a9959a5bd7829a2ac577c6ce10162fe2d275c5be8a8cbb76e93f322bda0c43384fadc9a2d8d6e4cb6e927171ca4dc74ff5442867b8a72f8647dbe6970930d91611ac6cefdb547fdb26db97e9d9d107a2efa5fa3384c992a8adb51506f482e654fcc05f7f85b088179a0bf7848c63308554c2170500a930ef921ab4f53876f04d3606ff7c1a76c3bd391e9669a85aa1ab0bcec4f1f65161f2437171071d2db9abfa4473fac9a8d89ef85acccc265da5df9fe012c7ed32c64c186975a295d6275e477f9c68b50cbbee88be4a889c1dc36b8385502b88122e68cc7c4a4c160734ae688e52f08f116062984df9be4307c0738e2a71568232dd3988b5c29da0f5166ea5772836fdfa68f675455b8fe494e1177f74f0b04e2f07563d5d308271d067a26bb6e575ba81d03f18e4c2c023f3ba16acb44bc8e36c3c9518e5f2e6713c4181ccdc6f39af4720175874838d17a56c4a273f9918a0c16b5d32fd16e9f27377463bb3a6c547e4a5eda6a229af2296e01ac76bbcfa6059c0898174afc20f3ecfbdb432016170517d6c603a860926d52d2328de9125c25be8a4a464f3d2064b82664b0c1ce05ff346c4f42396c6980fa25dd7bff2336da8e9596509eb408c231aa7b074da30363ddf3b8aef011d93bc53e429f9eb685a9b3c229b5fb0480521ceeb9fbf0b47e419a674bb8958b337e91ac474c716ce44dd3585d1234d9a3feb03cf301bc1df027b9ad11d89a1de577033e7152a83332047d0abb16e6d1a7becb84704a31be4eb9de90939db58271479647af92fc3392a66a9a1acc3bc80159b13a36631b49d28390ba7e60e019cd4d54874e2fad38d5b81e11fe59bb3b9402326daa83b58661da5e8e187c912fb8afea8f5b525a90a0489a6852462003015e087a635219bd2b640eada3ee391b3687aa1d36c82656ebea4c7dcfa65f06d5f9b236ffb08056f14f4b4a9b1f6e4acc20b451c9fcbeaecb3adb4275411a193985fb58d6f44866449b54fc35014d4b2a91a640f9673f03cf1ad07e12d1c1987eb8346b272e8e867aec06efeb5656f7b8fe090b29e09b3ebd2d18456627ad27248ff48000842e876fb20824932f07ef65d8118224536beddb54a39df7f002492bb44d9b0fe7358931f7ba48412d0ddc3775da7d967292ea5dca0bf5820db4f0e6fcf10b10d098924831465fbc004d816b2eb1362e7fdae7ac75ba4aff6022990ce0a84f0cd20e3e59660368e994a799a11d5e75a99c562faf6cb3c462e7953f4d7881839b4afb681f5134a732994831c3ae2b6fe4e5e30cb14ee641007caf6bce6f52203e592917ba3807485d202d43c83286cf35339c9ee55bc7b3579b1efcfa2bffb0460ae7d7439740dc1fad798e365f7285324b77eb7c8624f53ef7b1414894017d9d2e2b4db50835a41cf75bfedfe8ab21af7581a5847bfac01bcd05e826f331e11c3e605508e3b939122eab6ce2eb666ac93567830d5ed9e0abfc0a1cf3867c6c510042029a24b913d1694b6cde115a98730d6a7d3c431c6a399a00a0e7a2530e5e9e8095b69a5bb473a20c11a944fcac7a246c0f1f65dd96490aa3b801ebcf6b0036f98dca8d097df00e82584cec7e1c06f5f67f6bd2a1ce79bd8fb710c989c14321748c0146064ec807a143cc744b11c9989ca5fcc74721e14d8567a8f3f2fc8edb514fc619e3ba5e5c56010a111fd172e753932593a869ee57f775c35d58587d7b30667842ebba6a261f977ddc8a5a0ac42ba58487feb70ff212362db5f04677434afeb57e3e3335	\\x7365616c00000001aed39e65490009b404b3732712515d2e20d11afa3a788056b82e7d225cffa7dc3e29c352272ecbee24b92cd66a478c2bfca89e9b6873d93e8daf98d7a6ef77d6ba333cc5b53e83716fa460178fb98ccf9ed66e16835a50d340b2afab3667ad636eb78539a53bcbfc36e65b625f3cd16dfef2eac2083961ac99b4893070896bf241323e3930184870e112644c243a836846b47f12d057427d29bc2a971278bd829fdf7ec227f602beb8015d302fce083af45583059e94f974ed6e3e7838ff258abfdf770d08aaa643d2a1afd8b34da1c2bbf2baa3808093b35af1cb0ad268a499da95f0a12ebbdeec4b463d789699c6d90b5ef0fa309142c56a248e8a7d76b442aa1dc717fdad6760abcf6f58f2059139bd2f4a5a49d52a544ba136cd6dac327fbc77dccda04a91b9973f5cdc4e4c384a6aa7db98af4c183309749f22bf848f2252400feba433d35e70a84b7ceabfc8072b3d44d291e6e9d097804005f4d4f8b1ed6db5e7e42becc6e17750fc0697502d6a3ea866df79c52fd0ce6914af5af2b3cb088d676b9ee9ad8c79d84e79b98a3f3f1bb82d4f865c76b58ed98da2d5f6da7ee318bd9b85a033d2f2689287c0a9ff2477fbb6b1cb1abb4991ec50fadb93e891488e719b1627d37aeea9ffb18d1b61ed157b3a3a7b6642a6c8e4287b8d7579e9ca42b3b1ec085c4cd0c52cb5de17c5853faa712037c932d8e27d28e1ce517289045693e4aa76e5b9f268a810826be0b449c3844cb7e8d305aee8bb65169b5db9997014954a62128707d50412af6965cc35ac2260c7f9ceb23b5fa45d640de0ee59077aab90811664de21914f9ae5c6c8fc03bb350c22051ad0dc9561801fd16c565aa0dfe83477e073a8632a835612708f6e66a1cb4401b0293c45785d584b2382c886fb28274972bf02ba82832de9f8026d9ca1854f5d5e8a04c928e6635bbfb7d05ba897bdcd161647695ed805e0d2f95c31d9b6bb6d01e3a1c7fb949c3c529972778858306e3dae77ff3568b4990e389aff6b7c848f31f7814886d7898f2f621981bdcd79220152fc833a758674a8f7957b38fa18bee4987bc7d60a601bacb57106984d1ab66a8d3144294945411245d89ee80e0a0c407771c4077d31cc90b3a8d11b1440bc8f7c4004b5b90dcd42536adc44d5d140a0bb69bb3ca0e08621c384ce3bcc3f6d50d00c64f81ba6b8aa94bae8159f4b9ace0efb1603173f9b50e7b1ded7c33b4168476bea3d1407c71a77ee1f48fce571ddf8967a8990acc76bb26c785269c1069e371dc3d405f5cd2cd5a276d2d77f3de5867b2c4b8b93ffb93acf3145e75fbff7e9916ae6f31b5b62a9a6df893d6feb5b4f99ad7f07a8d26b4820b197066f90dce9ad964330c9f9880ceb56e1d8a19e2fc10eba8e328ef724a958db3670f4402a98b826e5d5a13edb639428279e0112a19755d99a44facdd48c7f326dab90dab0ef5122531752560476a14fd2c34b81f5cf2ea19adf5e42be493d8f9557b975e3d8ac197d569bd3bffea5734701f2858af2cbe6a2ae5b976f3ef5e1473f07c01a6ee53c4ef92c2c3185c349834680e3509af36f26836eaff3155b99e324186754dc65ef9842ba784e85317d6a1f93f3569ec89c707e62fcc222e5daee59747560715ff2508765ad2c15ae1eca1980c9a94062f770c0e1a6b63c360dcaf912581e2c0739ea0996e616b55255e87e6b743b2a979cbc96614bffe47187649ba9d289cc62bd14511cf9ad5f23f7cca2b3fdd801309477dd8f29667b0a9492177dafdbdc4213bceb89fa0cb3dec384682d83f6afdb91f0b44383dccc80d52823796ce53c3a07168e5e7e5baf136b6abf6a8ddbae3f389c84d4689452b6c5b8744efbe51716cc2f9af7bd2cda0221a6514548e9158ee97ee9a6641c78db7a67057b9a233f16050261e58c529fd845102f2c54ad0fb1ee86aabe7d662d6d02a3966cc068df6e9b709d2d29d1dd6e189b6aafd3474c84723b35e131334397b0f5f722a2b4f0932ec8640d5043ea783060338bf90850eeb1693c912f90bdaa6a9200d104fe0099bf7c02b93f698a1db259d3d90a7d67f635a8a6dff921ebe0bc52889076ed24ed3bfd5c44bb2bfc3bcef5e8409ae46f2f95677025b90031cdf7a7f4638cd459437f809279711e871ed05eadfc705d64ccb7d57d7fb82f9de0ef53eba2619a4299eeba473750fa316f9ed950da761c1da18e31f8f6756e08a9590dda73bb0da1d1f2d44ed4e3fde185e8175b2868f0461a40811004be3b5bc1582cbc9e8e7598eef1746632b6a9326957cada74c461c9129c0c87fa61e8f050aa523b8621d09bbefe7d8ad0e78ef88bd9414e413e778600cbba49575fa3611efbacb92ceab0dd1fea09b3c8ebff2750362d8dd506b8ca3910ed683da0c543f257fd15e8998ddcb43b01501bb4c6d8ece9ae0b615564ff2fd53bac20ecb8e6377fa841231e1bc70e2d4857719049c66339e4507df3f564b4396eba4cbb2d10add79b19a2a2bbe8fa710c069d22a83773c319830f5efd43a9589b2c85733322d1eed418032518a975b2f22082f560f4c2ed9a3bc31ac9602bb4a0dbe7ceeefc19a32e4d06a50b8d6cbbae544fd07b7c0cc55ada27821c5649a4bfb64c9f5e0c535a2a980b240103e5c19e73f0a7c55e63bc78ac176e1344eb632093600d1bb3f54c77a02ec9437e906606e7ce732ce84288eda0ba9be83ab0897db2e0b1e6b6d899b728764004b8f82dedb9cf6cb2d9bf905f7f6551846dce15df831e122f82740cab6007aeed5da6b4cc63da0d95b452b9067d9c5adca95c6647e089305b0f074e1866297042465ab442d7cbe20bab347b8b31270bcd61d67c5d1fa1e58fbc9cfbb20f6d4c5c18a6bde18c203ebb01d15ca8afbf6109ff7e0b385b5f8c2cb706db78fb84f6259f0b7db37601852193b411d4a689cd2732fa1a7ebf2ffb676a2d7ffa9368a88bdd9b8bb53b90c89e4d384f103a0efcac29ea26c377ab510cbd833004867c43369905538aae1d693c974ba6a233ae527cbbeff24eb49214a119ad914113ba8d4de09088dca1f7e9b232f6d15f062cbb3095b6c546fa1f9464c4f1ddf8c5b523a7a5fa310f42f329f3e7122cdc75de3672bb64f5ee5f4fda13c8ec2ca801d1be4b85ab15dcc44aeac206a474127383247fda1ff08776763532ed1fe502d6cd0550a43212786f034d3bf7e3d0f11a6d41ea2388d740ad56f88f6197ec252a70f07c70fb8410ec24d02a369feaa704da0dd664493216046af9aba6027bc990d32a34bc84b75c34251925bb2eee9d35840b5cb736c5ab06d335abcb10463de65d4e402e8d94c3dec983426ab4cdfd75fe7a0daf3368b97db1776003d8c26f31860514d6edf8457275a04dbaee5524a249a3b054492212afae3eb59ec33bf51bffcecea0d3a88853d679bf6803fbc1c573d8b0a290ee08b42a66430f8a16a8f568de72987b9e32a78ac89f7866fe8582ec92983e5e8ef80c0bf412f46d07db64687369fcc9a646eddbf1133b5868ebb770c4270e5c4e8aeb7bcc5d6fae9be0fbed499537249132bcc1296ef36c0be59a6fc31415ebc709997d7ec3f7d4adf745aaf5ad7d8345ba09596275d80ee81c35ec4224460ba5b98baf3016bd47e92f64bf1915bb79ffeedd4dc3d2c533d3c97a54fe52510a10820fb19dcbbb025fe6bb8dc20e2b2ebbee24f2a16fb6deb8a42d43ffb05354102aed465efe483b15eb51a16cbaff508df5d0bb926fe8ba12eda302c3391555f3c49da0f4c37506c5b8ce0d3890f95e3cf3ed82f435a4a688839dc6abe7f3955d819383828bcbe2f08e24e7fb2c5d8ffcd14d8501f7bba8def0ea7d455cb2b898c476a9d684b167e1850ac419659aa625b91ccc9e24f46ad793022317d8c5c41523d9312ec4aaeedf18075a3ef407b30f052dcc1105c3e430953f8b60fa0f12daf9b1641e1c220b335916b48643de4b6a678787f7dc78f655eed92120e81cfbc88fc6716eb36df80cfe65ecc151c9cbb05b302f4def969d192d62362d50ae043bcea717e97cb98abd3051735ad7d57deff762830c24d2f6010e711a0b1da94130e2b456d933357a219316a52ec070d64a18ee761aa493201719c197b20252e14fbe49a6c35cc55aa9ffe2a41bd83b9a7ce4877425baec64fdd9f9527b3700f59582de835e7dcae8d1026c72ea924a11fac0dd4daeecfefc32f5a20f844c37759cfcc5fa0515d8c60dc876732e7022e009fbca3946a9ba7c086300a564e04df79791cd9b3fc1890864b44144a20919363f7f1ea4ac05e5e8a1279a727b7d458a8b82abd15902c870cc10cfae6c55723d48287706b56683b41701a2ff6da56826bc80ed62f2e867d60687018a3eec261c979ba954021d7c0fc148f919dbbb8571412d5117aa5bf424b212cd73adf314a4f856aa81335f803b8d54eb3cf1c34001d507d2c3c63e2231d11f7612a41ce1f85c1cdbfcc0d0f9ad92bd70420b157a5c25c22077d60aab02dcc3b8ef1be5c66bf4a2c7184f84af8c986f0e216718ba0f4466acc51b233305e5b29a085bf1f999f5953ecbf67aea993916484969ca4b3f25afa82a3d3b1feee36757a2919f7b8f8f8c4ea72f4852677c84523bfabd9fb07a329276c201167045b3a5f3a247a5951a23e9b8ddd9e7208b2474a2a0cbccc0577d979cf8b3f4b081918f3b87f70bcf59b87aabda10724b3e5c9113bcec558cf7f87e894750f4b0dbd3a46ebed0e18d9fc36bf6fb3522b5d4962836a029d0ad755f5902e8daf6b164eab9e57581bae69aa96bd744b30ed89d57953aa0da798d6454bc224ea326771ce9f7ba2e3918b18849228d31b4f630030bcb9c5eb0f19fec07036f814adff806681a1ad8c875f7d8fdbf725b08cc6694f1cbab1c1b9a40825490e08f684a7bfd4ffd440f8143e9adcb967a7ad0b2c14a08b7792acbfdbfd12e2127e9617815d94c24989378bb67893c6a280b3f7643fb5efb3f301a9fd82e6106b2ff3f753387fc733ee05bff5703b1f7727253d09c01a9947c928a30956cccd75301effb6e12315364482ae74d781706ec41e75ba6d304160b19a079832b313d9355b89fa44f20b7979f4b25a269b08cec4acecbce8636b661f60536b472776460e74c603c44c5cf451bae3d489d473de2d73560c4404ef7a056ecc3bfd69295fa1b303d5261a5106b0901368cb10c45ad1217d62259f7b3b845fedf7cab8874cb5f80aedf5f502b1dc233d9777053b4b9171971181302551381030be7683c1acbe41ff87bc711dec987b255c2d9128419c08dc1924015900a8459b755054414742e61cc882ace68ec9991cbc84a0babbeea19f428c10f439d7b8d412f570a86993a6604471c79d513c21e7680e6ed109c791e74ef763ee15dbdb2d31ea9450ce71857a19e10e4f4358416867f481d1a15cb8e7b31cad174c1f76f6517a2b841fb1a3e63f892acd0371c4bf86778770af97b56ec534539c710568ca287357bf0d064b1726017ac771d624762d61632eaa8cf97d516ace26a58d550df70766a3ff19fa1630a84906a9bde098e1095d2b49577e9d5385620b1b15af9146d4b3a06b80553126de5307f00eede052b204954cf32261d88d2bbead244158106e78d0395d21966106c2097f7b56a8195d5abe2c922e65126194b53be5fb6859c754a1e381c714aeadbfbdc5b140f5c7859405094f23e2d74681096f03fd074c0909000215653094bef256652bf9aa249c2857d69738cdabaa7cc0dcdd7fef3c6b58dd00437fb63d4066958d8a568e2e71239f2548d0ab952f8647563535e4e979cc321bb934e5e67cdf9115643c33139fcffd571315835ef4b9c21d557daee08fb2ad75168efcbf4979e6b992db9425256be886b2a54495e0f4d0fed7b070cef0568ff1c22292c0d66fb14124c4e6ecb3f86f1645e3a3d2fd121b1f59e3a18a6aed8a8219b401effdbd8e4fed08b8410825b16d82b87b144f310ea76b070a43ea8303ce67814ccd8684426e37977ba9e92fd91317d40a0c980cfed32a57c2aa6f73f04f7bf1bc3681233ba299b293c0fd51c7026d196295b8f4b1d24b9a7d7cc65a8ac38fd8077f7c21d323533b8ef75a139e44789ceedb481490862c8ada43e9a1a67d0374dac0e9d2f37469b16a60c5b2769074f43065c7b409a6421dd53428e79c859022b79d1aea0b7ace6a1756c1bafe31b0ec0051d4b0d7d9534278d481733f04af3a6e0feccfdefa09852fe98f7d01e3384b2afdce6be7951edd00cd4ed6d1826e1f88d79a92b0e36021d9fca6e437add8843fc0861e2b32bd5d9d6a540d65c3bdf8dfea3b6fd8cd805838e5407bb6a6a9ca797d07a299e178f672e14f86976bbe0f3efe8579de6f184703576f560953f4bdc097050d8d1d0fe90a4e83dbf61cff2ea6b6b8f6a4a1bf296839066867b618f24d63cceac501d952dabacfd38f63c399a823b23ebbab7336f9bb68edfeef35fb62527f565cd638e8564c609336c0675a310c6e7ade5e9a3017668f7cc9cf9bc2ef79f5b3628ac71259cac69d4d19282bd7afa6a4300219be04c26dbdff297ad0625e1f4cb615d35f1cde20f4a7e20fe2b4167fd8ed963345f73e057da5faa7dbab0637c6e83087160be07e8aad241739e11463e9f458c87ea37acd08dcdbcb220d2b7b7f74f9e678afa962cf1a11af411fca56e596aa4c7bbebf5ebdc629ada647adcf0022951a555cba6e7db9a033925d816d5a52e7652b5deaaf85b82269009c3f852e8fdf68198d5e8272be6fea2283c9b02d1f3c570c454c7cf2b96b84f4650efa53c7e1ef907ac29203879f53643668088282cfb78ed656a06ceb109ba66e16cdd8d3883f3ba9e4bd231a958ca64c5abd8fa744b2582a543991fe572e3bf98f2ba43949e2990a03f156280beebf2b1e1c4ca3327053b09d5d81a080e5a10bbddb6c1f81c5b5e326a76e34757301e856634821646a854642218fd1785c8350e0fb5ecf4ba257fa7c2d1da4b19ec0a3cfa909527dc82db0fed07603a18d3dc56b596df336e08019f61e0e4cd776041449a20f811deea2a8d0dfe5b904332de2902add3b764f235207d81de276c073925ef4877373f529b7a5491096a4e383d9d29c84c4b77acd1d2b6be05faa28992f17a127cfeacaa84eea1dc6d65dfa854e8e65826110b31e2cd364671a38318ac49b6d793ef25e5553dcd6675ac67a2ab9be51e4fb73b946c97d496cb0dedf5b9fdd282cdcbdd3684d5f6da601012d0a25885a0332de7ad14b6dd5fcf34e38886e3cbdced1fe4fa36a04ade28b354a9c60bc803d6a823897c0b856a04e632182c2fc5e6c2f30c32f4f3d4e7ed11fc1f6060bc11b857c6f86f69efe7b5efce558f269e7337745244d2b9deb36896cdb85da5fad33ab1bf7ffc7d03d214b781dcaeaca9a2ac2614c8b06a34ec3fda59663d86edc047046514e127cdb7ae030f68bc7da1180baeecc6132336ff00b2990527a5ec16311d129fceb5d4c12e325b00ebdb45bdbf46154482c65e48b7f4ae2e1e324b8e0fd5fe0abbb9d441327c739c8182bbcc19534c6cea1c3bede93d428d6187067475bd2925d434d6b90bf91806b846a92366dfb0cea70bd21abb8cc0ad4a143dcd399eef8fc41690adcf297020816cdda4fd53165cb06ae7ae8d6222476c92d4c925f4750712189617f3de4236d5b0779c7f1e613f7a834b18996e932ce250e94d16fa11edad25935f258310dc638025fad521c04ea1c762ef36cd4098e917116d7204503681728bca97093156a6ec8c43aede39b56d91a5bb17ab29d4516c1b3185aca2acb150097dff3bdf172727f05ddae025e6da049b7453c913e443deffd4c14791ccf21e07dce5ecf0e0b5a050ac461e30c0d8d3f9a323015e812f3ce25edc99641509492a4de704fa0ef71904c42d463ace6e630ac0f85429a3fb2c411022be438865220f53e40d3783e4f8af6cf19184a8be978b657b95a5e6a461129eb3479d0d2e63e898b75c006104cc5dc1ccec61e50304acb05249a2d819d871a5bf7e45da3c5537ec5a7645c4b2dce209691c9b4c443465650e196b5ffec8ff042105a73066fe15e1ebed6c502598486415db020f95db24627b1025f93e098624f9a7640440a6240f53f0a67bad3093036ebc429f15978061258d6211c7762dbb2ccc724458db1453dd1de90c78f509f73db2376e8aa71ee494b9d5fd233c19fd49bc87067f631a6e33b9380a717e649b049545a9068c67f9a7f90bfeb6c31a7f8dd3794492d6844a9c0975befcc5e8f830c84f182a8f709eba06fe96f82088f4aac0f695003bd249ee2d865880421460ecb3d6bd6b8f50982b83b6aa50ef47b675614e856730de6f64e013b52a4ccd67a1dfc8f0387ef966234c3d9799146bb9695fd2d2e14f2f88afc35de7dbc414d2cd3d59520c6d3644ae45e6a0356b6638bf6066415e37ead396f39f9213f4e7fdb87fdc93d95a6e716feb5a83a6c9fe4e82d5cf1477e36867e06d9132a3b277b686328524872521dbc6daf1197d82322b917c55fd63653b2e2b5bb1e6ea234b31a545b7915345f9f98ffff1ae17145a54aaf1d859c42c025338e02dd043e51277f157fb9e76a0398b5d0d3985eed1779803ba1cc2b3cfafcbe0e16b0486cc80d77ccf869680ff82d8c5fd0435e26a180f11d451a580362dde43f6b4da3b4a11575d3b95013dd4b6f96656748b4108b12d2d50fcf17a12077cbf8a6fe7a937e15c99ac5c7b923503ce9042c31b5e79e998bcd54b874369b4681e789a6a46b755d3487ee0d4658b92026cc50f5c9d618685fb715b88bf2dde8a990a649199bdf9413fd4b9e597bc7f302ffdcedf6d26fe4aedd122caca18b998bbc221ae726d6aeb91378a6dd4ec127e05adfee95d1d43cec80cbd12e8937ff491e214271aebce84695ecf9fc8d11e1b576b7d026ac4d3464494a93a0135427d5757c41bf08407cf6bb24d1b18006a2466248d7e0eaf32fe3d10c10d46cfd73b44588ed7ff72d30acbf2599504cc827c0323a40c3124140ed090e907c3ac9da153a4da71b70677795c19e8d0770b8056fe825066ed3eef925a2cfec716486be8ff8ad62ad974e0d98c360754d1261a71a4e38606e9963e7598cb40f4da2acb76266854f8a47584e94ef78f3b0c44ada498f4203e451bcf8dd0f367c2870d109aaf058310645018114150ce50af9b29ce4b305a220742718f39b484ab27f4bd8f344634d07330e623e598423861d2756e63dc77b00e46f0ecce30790ca153306ade46742bca6b1c24d61aed04d3a73bb6e7e00e9aefafc113584e70cac01918b553f3c2cf0892a0cdf958830abb20f4a001bcc9a6751b090f4ed183ed25ccb21885a1fabb03673f471f9e2b873e89c670fa2ae110fb7e4fd5710ae6f1656c1da724182bf64286991f6b2d709eea2f633587ed2ab4b3994cf6e7acf0eb486ac0acc4987a7f727c07d711d81289deb8e2758de609446aa97ff904f28c8b221adcbe133918ada4e74ef6f862a066c5543263cf2bdd88ada3d53f13ca42b81e2b291834b956b23ee10efad99843a328a19519d05672caf36c36d4abd5ebc6857ea9dd6c1a00b889efcfd3ea1277599f37601bb860d94495d80f319f67cb0dcf9c5cbfa44098c06db8c240e58e1ff5e8a073673eb675bc21a0819ec924488da24af09054914b62c071829c0fae3384e81907da70adb4671e403d0c05eb0650aca2c94514f8b583349fe25fa850e9d1c58a7347a0c70b073673bb83be550272ab42bced192e091930ddc32eccb22fa29fe0c31fbb98c28638cb0ab21f173c229e51e87376f3396f25220e46101786d36bc235987d059d54f5eb6b9e6c20396b0f443ff6aa480f55e4ebb521dbd30de74fc68768f9e9f1e1baba2a2af43d57e99b194d4f38f4ac7beb04e09ad9da24272a2e2348b61c08a6207f66e24918c365f3f6f5bf3d870d240ff3c7a36d4acfbf5a8a8c84a166911ba31f71d7f4816215a399e3fe675034ba1ff2dbde3170e3381f423866cf63e43e5dab6b647797479c9997af6db3472eb66b18088236b017cfc2f8f3d4264938eb624edfaa7ff0d2218ba7021607b3bd2bbf3671b92c6f7584d265021a063a211395b28653d3d043e618884a05ef0abd748797ae477d69c229810655a8a5dbee6d6e0c7e40c4fb792e8022f459f2b61fa338f81387980818d6e25805a0466156faf3993f6f03f6de76cb61ec984ce08f93766b72b7b80108736feaec983704faf21fd0a8385afa26571f0dc4db03f00c98ca04f3cdaad1bcb2191b256427ad31cd4b77888fa8dad3d56221593bc7a2bbb09efaab144316bf18ec9341ac65ef88bcf90be042a5403ee0ba1e9863bfeb17e8ba54317cf6a90a539ca7653286432fda09de8c33358b782a76c8842f98647c194687ef45718937698ba826a77b1cc8f051bb5b9bde7485089e9c395475f4f0069a4d65a843ab4cfef98b9ea71b2cbef1810594f92e8e7c8ac2c8e3b5b7175ecbc6b92069a16022fb208d9aef164e1e396bd6a9caf7f4e89520db7d214ec84d9d70faab87c7fe7cf9ca08be3c0c93aaca7e0bdd2d4f283b97d28d7bdc9925dafd1908e78f0abaffdb52f44a62ff297f6b88321cb61edd2209c436d1cd1bc0e4341020cd1bac546e3cf66acd5855713b0da1e024a301c0ec16aa72f202d27a91befb1210e10388f90f6280c141e74d499af9a20754c10949a8ec748dbf207de7d9cb85d6b1912c4fd758639f19d775866e1d39955d9cf2a6da003f27af5ba665fd58c7baebca4d8177dd4336298f8a7a7e643f18cec50aa57f83bef09560fa7466926864b2c44c10e838b706eca88f969bb899d54399e83162d7be9e0b3fefe4c8d2cb7642bc530cc49e8f114e862ebc0c118edab5d3e8f8c0cebb07914683481e5dfc79b400e8bcdd1517c094ce46a385057846c5285d2c4e2fd2c497e404a297c46f398708ee7c94c969d1214e609b48924d54f13fbd37ea048bcc43a9eb7129933da7f9e633093984f0a528390ff5e4e6566780933f70b8fbec2093390b8c1aa404497c113846b775384dc00ce1e7585607c1b4fdbf85960492046041d33389c3add2a65e77e3bde9cba859e18b266eaa07fd424c741999781d24b1b053a98be92ce7e716ae4e38f04b638b9ad6bfab0f15b5a1e7339c0ce27e642a6b88351dcbeca89544a46eac87c68c4e428953d2e30d1efbf64ede7cb85949166f5d702d797f3d59a91d9d22a59518fa9e8d6dff5738462347a982bf28def28efc4ab222dac573e1d47e3f38e3727be61dfd08260e900b9a2cbc30543d4bd23aeacf249e65e52365943cb1b7d12c0bf39281c0b2e929f17cf066866e6670fa3320e02d07a26029b21f4174791cbd253dc0930183721c312c3023fef884f372f7a73df1e15d9c22010c7f605f4711dc30ed8385eead1c1aafe411be9c07e22516baa6e1933cced1f34f2ee180fa0cc515276ac2a00cee189e3ba118417c3fa3de81cb550abbeec40e6651a574f33377c61e521dd63d0a13b52129091137eaf77c62e72c57937492555660d2ace9441cf7fece34427057abf10e45e3afa8f8eb704fdc21f80f34aeb851329eef125c561fe671902c6e0c9d433122fb78610c9dae6bf3e1f9e9981365b8224bd469c99d6c21288a5da23182fa767c0db76cddd733a8eb95e1a29daa3d407dbcc51a64b33a671d4cf7a59e226e4f2bba1f7532f6c0b2c1379fefe3302dab1a7527da891ed7d7ec3f2400b33da61a1c1dbdd49dcd5a77cbc0961876ae36f9ff857ebd6d19331e26370ed52e5564cbb39e29697fe0b59970fd49789feed92f85d921df52f3d242e57d655ef8239ab521d1fdc8f1831393b3fa94476e5c279485416c2da79f543549b6cc6d00671d0579228d0fd42acccdd731a1564ebae2f80ac3b21b5d402abaf25c71d1ccd3641e2ff3c050d0266743b08e6fa17f0538621451c1f02885d92a04c0642c1129ccd15b9abeae8ae5be3de2f295c36288fb4f6de98df32b1fb1f24351bcd85252fcb28a9acb0cbea9a48e14c85e711a1e182c552e07998dbba716e0301f3f4175be2c2e1d45b3d13ba3b3df30e069ac6106ae7e77be94ccecca82fca0d4f9d23d4e94de56b51aa39380832bf1aefcb8060d81e5b476834866d79191515e2a9774f4b0c57ad13e02a4375588827b49705c2cf58a6cb0419cfe65d52d91251d0b8f52a174eb45251d2adf44a36194b43e72a1520d724e0f357c7818a4b8cb72b84862c2aa4ec4eca8debe809ef0ac31192592fb02bad72569a4ac623ac16eb912d8444086ff56acfaea4baadd7de0337edf62b8680f2fa35c083be1649910e35b5016b5a2a6a3290918f9cc01962f4299a65ccab3efd68bc6b6e4aa82266f885aa5ebdb126e4e81c49303a872012cbe959d1db1f2be1ae3954c90687c37c317d44a7052d8ed0c84111fdd9b33b0bc7eea515699e54b07a59c950c6a18a8a87cf768b726bf659f6e849809ecf01a4209c6c3be425a76af3f5bec122101e6245c593c96f2e40bb8aa7d15b5f76c64621c0b50e5997b4a7718b4e7f8c6fc3a35d95f7f5b46a027cd66c5833edf03888469d9de963c52e8f427e8de052e7bb354878712c289aa2f1c45df29468f7939f188bc7d02f973b5e53cf7f193e2c1b3e8aef4dc235acd8ea9ef1a01e4558706bf63e00a1446eacb8a6bdd31f18cfabcb769cd3ad83c0b5cb2a0c5869d327030e1863f2c610267575ff59d69abc76b75ad3ddd65ee801c40ab26dd191f5a56b68f22a501d8b78f54cc09f59d6c8f886fa13916b2a80d67cd73b10b05a020769be5b3d53bac7a58cb16e8a615a591ef6b180271b5dbff0f8074c623ed1361a17871a2808a44f830cdc9fb00afb9837379ea86e2c82397103819d60ba79c49cdebe6fa0fdbbc94e2e4899c75c886b1304d18068fb9954432698cdcdffae72ccef1d94834dda031cea56ec2d3ac384be24d3857cdbac925b86ed6c689c92ec0ed6e122da1e2fbdf6c1d4b0baa99a7eaeaad660ee142ae612a15a8334fd555a6ba82fc161880a7ab01adf3dccd115dda52e4eb3678ea77622d7e239978137ce861d8467d4e389ad7da49dfbd2a4c2bee99486952e445bfdb8af379575ff61e9ac2296b9fad52b6ef335da4c27c1ce68a310a4fd200b0bd5321caf6bef591429fa33416caa302c8cc9f3ee292fafe2536e4eb87f351f17b7e6f51db999a6ff6039174e47238e64b5422e74b23990875b1e99cd7085b3e284d6bc604db7c5e6cc3263ca11246af1748b1116947c4459c23e5991ffbc23b0068ba65d8084e0c1985a837f658301b49b06a94c91424178a383e1924db1173b1fcddb5f0995e2391020becf67de5a22c29c78a7f3784ef2f0c0434d5e08c22fb952e274ac6f34359f252b973233551547498daaaa37766444f441a08d88fa1cdc7b8ae709991819062fd2f24d60212eada3a03c318172c46853de640de0b0235214bb770ad2722f30fa65b48d447e8c3a47d0f5a5479eb5e3c62f08eb682e4475fc5d124efb9c8d20024a9e84e1a799824297d70a80c739158cc89e79a2f2c0a857441d67728639f9824ce9e2a52c03e289a5cf962a1f9d84afbe5a5a35a33288aa78fde371c101d64c31cf5a267911a665e22ebf6f312302c335e2dad2cc46ede85c49215837874487f9e8f6faee25bd36b4ec0c340c58b08a2d320be1bf4f59d117257e69681192a3ac469cf15aca11a3bffe0af020bb5338b9d7c8d6179b24cfb4a8b1bb56a365e11fe1d43b2210aca2643e5208379c15ff6b608b88da99cfd2e81bc4318b1b537881c1e7715b6c8df8af53ad47d564148c3c877693abf2cd60e805cd30e667e44aaa3cb0ad9bd9d1a93555bca94e0c10a918037582434fed8a1a81dbfd3e9f68b16a073731d48737064664cfdaeee648fe5725108d515e077d96065c43974a9a58714616ab5e240d53856d9b1f3527b402d3389df70d6ce8f9cfcbec4b1d77ca11eaeae7ea5ed6ba828dd3fb4fa14d410add18358c605ddda6f3b2d4f1370b1d6d6ae530868abb340ad2b3511a90f611eb4de6746a5fa5804303dc5a4d9f0e8171db05dc1cb6c069adbf3bbc0a918c75d1cd363310a27bda96a857c9ce856a351a639ebe66499a94ee22072bbe4b56dacccff9c65d93a52c18aa3e37775f66f49a36a03893a3eb707c2fadd910b005cd98cbdf9d641904410bd6195a2e26a0573a0bbdc05c363dd1b446cb42bbd4135cc9c07d20131988750ae3f3b4b523a794eea0f5965e91a3152673a729c77b4b79ada1fe3081c6f6503da5ec754857aea9f2b92400bfea1e3117fe0ba888949b7d76da7e1fe96f2fabb245e5ebf26d656895cc9060354b6e4f469faf6dff1ebccc4b917f2c593242f9f21a6c84bbcd130bf2ed68ae53fd5df0b2db58ea52547026342df5d86fd9b34c21bbb364856eae62b57593c2f8019aba9c0b926534810df107313a12c84b237edc06a3e5d3808dab4269af5ca0b4b130e7f9a271696530cd4bc0495fc33783270934a4c9ae76ee517f9e071935c46fe213a7d646a7316cf97f3f960f6c1d1eec8644089303b97ae8fb33a63b47cbddf3078339863647ae4117755c6356305bac13c5cd69e331cba89903664a770804fefae50d373a2bb0154a608c7e4bcbb1be042cf68c7522537e26b9eaac52bb48c44b03c19fb3d79c4670d17d944aaeb3830b5ef6e49b1cc3ade060b03c0f92e8e8d9ef3b689811de6eb0cadcf767cb6d7b67f49c7a862ab897a513ae7cb0aa145b4ca872d43859286bb0dc6f60006db738306e353a9fa0d5259aa399440d6002b659a642bd4de85c076a6d3eb7d761f0f126f518d80c5c1890993472d040ffc3cbe6962630887ec3316e5a5d4d085dcade78e559e097000e05da616589a4febb1eb7271d1f792dc681c9b804276f2c4c16fee6405be4a2b2502aa7d3f3c8e78c5e247b070fab847154188c48a2bd4af5a7e9393d28942f8c8ba4eeb3ec41fc25db02f23d5bc260f6ef856f463a0886e6367a6761e78263dfd9d36eebbbf1ac7593cce126d25d246509cd31ef3f1d9b4cdacc8eee4ebfdc12089898a9c06c180d1f54a680d8956098ad19e1923e491c2af80e396ad5cc3c8f3bfc097c3d4bf7c9dee93068883673d97c0e0f7ce0e0fa2c6d5f88a1a4b66ca9817b9f0ebcd72d0efe23489b1dde0d3a26e05c981f7e9f0ad0d38a1587a64de3e14a90194bb0d17d6790ac343f1859c4e41a5796030885f0951e36ed63548da23ab4c31cbaaa73216a04ea060697506de69ea18e1b9604e2bcb8fa683d69c7ebec131eb0fb6ed7841a949cf958e6da52248d05edc313a9df1b1b38cfef5b589c6234440e24975ae8f53784271c82f0bbe795e4dfc3bf27231db8cdac5118edbbe4d368ba7fb1eda4737da5329f272d18c318f738cd2d259dab7eefa14b810bb08b03d715894379622870c093f57627f7a341e8b0fabe287df35a75fbefb7bd89bc5ef47b8039fb78b9439821e147a44663ee56461badf2a40f4927c330d55a0a29f9179469bab6b2229d149f16759554d4c3fdd3cb43e07bab35447ae7d8b5d14e45928038279b2f0e213e23619d179c8d929863ccc5c435b8835e6ce00b10c4d8302106e46a18e4b5667437d694ba8e52b47f070acc7c4ada88bb021662ccf26ec4e148cf2865b3807a73cc360c20eeff2a1e98a8cb02610e1a625c501b23fc91eed639bda40bd65a470a0646f3e3258cda7253e4859aa25e621da41e1e9931f361eee480d6bc32e6f102c46985bdc42a588e54bfc4cb37a33e6e379cde70aaca32ac811937f4df297d1a1784aca207464f1f59f85336b5e66bd9cfa30d09ea3fd3a74d4bb014391c37a92be3c32a9b7cd50980ad5279b3c6215d8f3dbef1ac38ecd0be73ebf3ade15208d353cb16175d29d2f45f86861d06c9937c63465fb3c57f309197ee0e07da9ec86dd0d7c61907f6bb81e9de3f0b1550440efcab1ee5ccea2c3423932dd192a3d96666a5a05d4c0286494ef7291676d546b195fef22feb6ecd8eaec87d258732a27420c8855db5630378c5267303066a22a00d2cc4f062761dfea450e1cc71ab7c272f3434ed003666a480a8c3db85f74668899767a132f2e0836d55ff372608276397c636aafbbb2510e43e93deab028cf168edf9e7a22b2c05650e00e1a30c7a7dbb689387560ca8c33cbc4c367131b09e8aceb510a81283ff409882b24415c7fb47a0720c60f4f04c51b53716daabdcce5f622d2dada5a9a3c661828af44c771ad05abd8462dcb8f7c522894e8c5a3ce2e4a8cb8911fcbb0332eb8d70aa2c8174d02cd99a1326f38bc517b4df443b8781b202ace2b53880e5cac34f4236e23d1784f1fd16cd3271e820b6606d6943a41251de0bab624eae883bb2e2bceaee20d62bea4adb9672b4ba7473443deaa18611428fdad27adcc09a4dd0781ff46b5b5205a622b848c55e5d4fddfe126865fd617e855fdead27e671355071c66eb5a4610868337e73978bb2a14bb0e219ae38cd7a4c9bea7540e4aa2966b66b7b24f1f4f155d42b365971b4e35a3aec6f5392738f2e310e168168f7aed3e46159bc6463c0b59121329c2994b5b83821ed473c42c104263cdb04cd5583c911a2ed3b91c3a067d55acbc233307d0d515037d265002563e54c6b1f4b6a53439f35674ca1def83ccd1e433595dacfea8280f55b18dd95f3126	\\x7365616c00000001c420424465d00d83ebcd078e19e673732a343a8f25c9810ff6f57c0c3a6571753ca145304a0a04ee14f05dd154e95e0a5aa310e0ce96f47a76ee591cffefafcfa2f538b812e9a7203889d3eb19ea06bb2fc48848b0c4c1ff28fbdf7838d2565aad3783f51721d50a1e2abcd8bbc5e3c7fe0f2c8747f6be91b5ea15f4550ed9aab0cf98fcda2e41ffa565377d2fe8375e983798cefeff7a2c9be01753dbc1d9afb88b96f83b6dcaa319d17c6a203e8be139892114
8	1	1	dev	job	gated-g22xif	waiting	create	pending	\\x7365616c00000001892803120329f0fd09e60cde953533a9cd5d7d40af835a64932fc9f9d0482587237850edfac6ab836b2d25dd1d1b4b909d0650018083c098798f1a199e116ca20f65c1165af5d38b54fe5b997796f4f9de55c7dafed32deabd40ed162880bb1c94c288652cf1c6db940f1fb23832e649176455c347274f3fb4d1f6464128fe926c191dea139ad8e50a57bf1179999846321062a099060c78f4da5b6a6d9935246052ca1e2672befb8c	\\x7365616c00000001b776bcc2c9eea435a6ed29d066eb7ae2f7da72e2cf4c4bce4c90a136b6609b706370fee71c56f2f1bb7b526be0f95e7c420e40d322cb6fc3da17cdc27baa8690ac5931d5c1f2c89f0661564a7f8f5dca2019e308ccdecb7570d17d0b04e094c2088c3a1b64613a7bd350d64b525a43c3e3184ea2bfa79cdc280e68025c4d399d755ff0423cc5bd1733d4934da891a99682c118cfaff1d6cfd67e76d0014cf60f22f328cdc45581a22bd274c7ba79b6d73c9d4e8ac923263e93d265321ccde1890e988d81271e3ebb55aff725b16680b2415dbfda9f1859c8487eebff87cb84fbcc4c27906fe7b5dec8bc1120ea75c7cd627b90cbc38a771344a64d92257687556facf15d0d875808fa00e6ea072ee3ade2b73cd4a162f661643c9b565385f2edef27d24f856fc39cfc7171ae602bb78fea23c61f106b744489e621cf4c72d20429a1e20400fe70180c13ab1357715788e44d40d6f59f53d62d595f605295dff7700227f74bb40895a72c3d17c86ad25a326e9b19c1ff4e4c1a581be339fb3db019c0ac81a13a02940ad5bedce48e388e31b3f35f67fd9db6b609c183476c14206905f5961e23ee91f03f9f926c54e09bf5e26dfa16e02e8ca3913aee79048599f994b988f867b3e61ea778a23cc41b7a92b4cd06043f5c4bb65bc3f27dfbeb51bc88aa5338b99748f1fa0571a1ab54d61e7b2eb49f9b17631d0082d2930e5ed05498a3839a3c3bfafd67ce808fbd3dd2f98d83a8f97085e8fe51dec727a1db591ed9cb9389a142a64f0a9c71e514a2ca53c35c7f348070fb96eed2b2edbcfbf24dc1c367e809954976b7db4862ad3dbe08020ffe8ff2d6aca786d060a1c0ff73be7e15d76143ae998c0a0ce8f442fb73cc740d49f8011b6a4bc437053de1a8b254a19f68ad33a493c03c2009d94d2b071a4ed4e90dab56004b2c92a13c12100bb44d9d02a08759f0fbfe0e2646c09b6e397f9d71396ae87d950c65289d9a6d3303603ee6e995a5623ab429cc8feb11012b0d1a6cac14c7af86993a7a8f6a83fcd3ab2d5093cb756b63c0a97e5d49dffaffb056c20e1f453325d1070da32674de5bdbcb2eef15d8bf30d04d9ad64427ec47b030df141c30a47bd1473a24ccc29d6513eb5765b9b473827d4ef4730f6eca1cf7a4539c5368f514b8c63dd34dee3a3f217297ef218ded5ad9720fed70c8b5a979155b533fa9cd1e7d67c1896329635ee355f1b4136ec0e38723ce98f17cec27d5bc43b1bbf88b49b3e5af44273a5aa1444adfa9c1ac5fb96bd23a07fbaa8fdffa958cc8b843083bbff958a3b39df3b09e55e5713b6555e369a6bf02028ac4e6dc7598d3ce69e9b798a531015e6872c8133de57f8ca83a6ef959dea2c4619ad2f21772017b0b9f78490c14b392ea0a12c904a0e64fc6fecc2dd4771cbbb9aaa3d343001313fd863eb76ffd2eeb391f4d184c5e66202fa6e1ad1a24398e976521630dfcf42b540e1a705dc0f9b74640fcaac214f3fee9c2da46cbb2a4e65e2c7dd1b44ad5fa9c8f6a6564f6187975a1ca7e4ebbec169f606e95d90d655027a19a8506cbc27b33d80c06d0d1832f62654a9f4ad76c3ce677b6c69044a1660591a22f463509e888cfab6dd2eed660e17de0d7383d6e7f7776458b6f67f825d3d3ffa99c454d5b6e4c90dc427ef601359e8cdc9158edb92a32781ae47b4b30f2c24626f995b853f07175e45a4fb0650052d9423625fe69435edf7e74b3973839b879579f28c725db367bed0a6208877851064eb062d270b2f11734933bd826c83a2f1bebadced45c317d2e0c594d4a477a7bd79d1f706e5e7abb99dd8ee7b3d5c49a5e34e10f75221a3270135e41bebb4fc3046dd93b780e94813fda19bb689c9872e21fb98d789eda911e5827672c2b25fdce682bd4ec4a2d26f3d85d3a104037ba8a66428eee3bded4d19826794f23795fb8234190a2f110da4bfe5b5455103e0cba39164211a16704b7a301fff0293d047c192004b4b1f61e436efe5a0f9887d941958ef68cb2bf32c4e7a481c34e7f6addbc6544baaae9e047724c20b671c00b93102ac51e565452412a916fa5fe8435b068687697e7edbef9b55d0aded28af69662d11ab93736a2f86efe894dc9d132345748d58278b5390f5ae253171b7c5c6f9febd846b6ac4f983fdb11babac72d56d325954615f86622a92fe496d95988ea80ef9afd363b05b1eb6ea628e1687aa5771e1cf19701d8c83984e94837f63a94718f1a13fe62d9abc09df213b2c1544f129606ea21f6c3f2faa9821d9d698568bce934c8dd78a29aed2232d699c08a448be25748bcbf0a62780398542111b5be4b14a30842942162a0feb218f4a997df5c4124bb084094951719df3dbe8ecf2fccae5236ad753127975229a8fdb3a780074b22820ce4cfb51811b186	\\x7365616c0000000117abe2fbaddd6b677b84ff673e2caeb2dae887f34b1e5fe5b8647dca689e1046b42b4ed28cb9dac18c773d8ad848ea4a9b75a80418102e75f04a5c84c39b2b9d3dbe1b8f762417637d41a1aa1507d78e5e205458236c9f817c77e84fe027078f3e59640492cb42e16c31a4acd0d54ea9abc3188d63152f4c6b6dd8cd1611afdaefe1984dabe863bfce3fee154431f0cd01a5f3224ac78b977d1a5e86a0ebb0a39788e577935cefb040a93a0fd54d6b62b1fa00eb717d5282e0a0e15494176d7d1fed2b7b0754f30d6a1a64caf87701936b8d3a7c496c5c5b55da8e94ba2b15337111929604ba1dbc594a2fcb380d557a05fd9d78d9580dcce527c7095cee4c3653e51841a0cc75f145ba07cf436edce0dbac79f75c8b27bdef5691c144715734e986ca80d6c9d80e25199da5b6a75a829c0c61dd5fd313222a0654ec55f873a8ebc111e1152692aa522c1aa5e1d8ed427f530086c9dd004308735bb617e72575ede72a02cb8f249024be7a8718206ae7c8a7c1971f33275e72319c668a5277e1ce1f9f5d1e0ef91b51eb5179ba17b75ff75d516adacec87fab482cb194c44a279c517b3ab3187a03bbf56df9785b1ecbf567c9413040d9396a61f0fb7575a0e4218824c0524958621464a211719b458847d3eacd2a45e739dd265db56223acbdc57a8b771bd0a7892c3b99f31ac78fb31d8d5fd8eba1b36fc1c2574a59674e74ce8bbb92e35de544552f465cdcb0efdf54ccc1fc032aceb2b3a624f8ef7affaeb00faec75e527a93548d2814bf30e42af75e5d0e359909549b5bcee7579f386c24a25cea8b1c6190dde1145ab13f9efce04e93c6d6b20698e9f4b3cf30f545da1a0f71fce3037429ee29f2c3d8719adfef0b86e0a97a96744544c46132d8b165c2642cce728db5d3fd304c55df5421dd91347da0d1739f9dc6b898b82380145b1db5c224302f6113b6d91598b9c08a5743b388f21dbd82e428d4ccc96e02c3468eda28bda6da4a5a344579c443b9bcad07051ac181fbf26f726b3f3d31dc2f98048fc7fb0fc3af6cd66392aa72db4b9a4eab78f1fa8b50fcc675c948f6e405cb776f129f5d3de994a1f0b6298db290603f212f54f4bc596fffb687b0d822aa11eced39c144b46b5cca5ec86e363066ace44aec18df99d5aa6c806a8d01c2a8e00ff23b9af976f18ede56ebde78d5a2478152f69230899726f168364cab7cbde7fd64f47ddb481e279032ebcb33fd758adc310a342047d2078fff49fbf2905acafe51dab8e0a3725141b08d7fe085c4d35b663c5f6b6b47a9a290a88263407ea27085975061db0aac17787a267d873100e7bfe87c740d839fdaa832c7faeee0b89388e06d5288bee478	\N
\.


--
-- Data for Name: subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.subscriptions (id, team, channel, events, destination, target, created_by, created_at) FROM stdin;
\.


--
-- Data for Name: team_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.team_days (team, day, deployments, failures, waits) FROM stdin;
demo	2027-01-02	4	0	{}
\.


--
-- Data for Name: terminal_logins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.terminal_logins (hash, code, device, login_id, expires_at) FROM stdin;
\.


--
-- Data for Name: timeline; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.timeline (change_id, id, entry) FROM stdin;
1	1	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fabba6a154ff04365567fb54649838c203af7be77b2804dad05b50b1f47c248bcffe28f0b1e17467accb3fb638865624c939c93363a90c3c2c5165b8970b6a8df5e8d6d0533fb77c07dcd2ee1f2c9a38a430c23377c1c940aee2c13376ef434c28cfdd44e4555a2218cd30994a63196e112ed9665899c37e8bc93b95c8ecf0cf4fc6e5888228250cb4495df77b4698501271df641143d569a4bd27af65ef96c6df4e42af4fe1771065a80c21ea3f422dc02cd3ffbf156f1bcb6d7e66a3f1ca4a4db1277dbf12e81e2aa486d282f23ca67fc3b5899c251fb85a9826be31d99a15cd38ccf732bfca8766cb5413ab2dbb95f12245c30523ad66c5fbee7a1a14bca5e04baddfed5db4e21bf06d5ee1a6c3886e18
1	2	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa2513ac5185a1fc7d04ec060390373e125fde999949c26fa6a8c7ee89f5cac9811e41231dc26e5d377945da4e926a16ce6b8a276cd826bedb9617c8570873ac043f71eb10fe92fd07795aa39ff63d21fd6b78464ad5496f8f2de9eed9a66feb06e7459ad456a04cdf5a8166fc063baee38e4021edb00925612b2c6b80a8ef0e957a22b0eea776978e3bea4fea8dec088dd3ca8c34454eb072816989928be3a22ee96b7965237b5b9a635ee3c7bf764529083a7b525709c91d0f8313bc3b35737c0c1529b8dae4a61044f089f5e8d7e9d5f62e7a54c4fce03f2e87845ae12670405e4fef6fd711d0627db0293b06073aafdc7b281f3ca5ebc24c30178b2f2b95e6b27be7b79824df8932663d2b04ba66d45b
1	3	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa16b24d596b606ed2a09fbf6ba44590c26357e6b2510a05c68a726df89aed08fab6cb4571ff8f2161f0e32fd5ce9db7004283603ffb6a5f11bc7af6ab2353a5b7e0b70b79d2c649bed1f2b5296095e1bb9a4d6f3db136dea79eceafc1feefe2fb56b6fa36dbc56731963cf0f942ff3844eea9ee86b70fcb87695aedba6343830070bb0b899ee2ebf96eddc1752c6082843caf3d26417ca0c92e4daa4ea414dda0fbb1e501f5bb712c86327552214445d7a37255a0ca0ad65f59faa104889f5172ff9d3d6ce9ef86e7a8a20ad3a7a84f0f9da365a049b105335e5cf5a81c01c03d7ffaca8206de3c3a3fdf5b241a8a4ea99da9ed243444aebd43c148bd473005ff678c2705b2aa3d61d2ba3f00da77466ebe
1	4	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa0d65e16e0f795a5aa1de19f977852bf12d283b19768aa2f0c953f53b43720b05f1b74ff4befff404da4d7c6ca53a5e9f872d58dee787d4ddee948357527f9460ae8458d09437acdc63908c061d553fc26e221f673afed5b9804f8a21b918bc06e4189249c5f9e45823700ad495535ebe6964613a8a3510241ff99affdc92ba73fcebc144fe8a61555c65bf78587275a212f7532ea8b3ff29e1eff396fe28357393bd43253703c44219a156dd84d753cd8ed93e7b315d5772857b94dc36f723d068359ce020eefe22f743c2e03af5028ba48c0d06640d28413282cb45c5624544ebda009d030d3a84055f7cfe061538440100c77224d034db943df01999638306dc287c09fc61d95e9bfe82ce645ec9510a20
2	5	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f9bf8c75ce546a6594a6c4478387e0f0ce8aab6cab0fbe38dffb797dffe76bf2e18857a4d0e7952151603d3eae4462664aac920dbead9bf95642b769ac418ccc7cfb550d2c1a352a1a2a0a83e0750306709427760fa69a517aca475f3121e41a6887e4966f18147f9fb6b7873949f37fdc71e3a5087517e7dc239e6e24156d201b6634644452b90d6e7282b5dd4d2775909e2a9e4f780dafa4689e4b90c33808e9333e7aede18cf988494868054c6b38ea5936223515d50151a7ecc9a2c8c9a12cac5cbf33d631d15c7eb8c0250de465507c678f21e7b99495b0c891e53d00bb2acada0db3eeb40b11e298cbd4d70a92d98e25ba233caa4178954edb8a5feff8c31eedbd056390178d18ad50062e5b76b8d9ea2fd5cb5269c319318d938e9a8bccbed1bc9a0e5d0f269fb390b5ba2fa3a5aa5ea912a7149b36cad4aee8b833a02cd712b5d238ed58b76091de4babdf06f6d31d0cf17e1dece0caab5ed6261a0818daae4131f176b10f9298a3115e9e4f164fa7acddb68b3fb36d5412ea73d08
2	6	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fbeec488c94481d70c30b4d90b1be00fada369850e3569f5db0de98a63d6ee70284fd078b9b0538a7332585ca50916a04c111e15b39367a44c66b5d2b92860c81e59433f26299ace0b819dec353d13ce7f0ac4a77ad82719b1cb855993bb3664282a5e4f680b1f887d53eb4a8b9642925e2a5e24f869d66a0c349433352f82a7890cba265c1d3e6aa6c80f7f88cd625a52962fafaa919149a39611ecc94c281a18d6124a9eab56b80101ab0c88d57612015c752493315de3a3d77819132743c0c6faec6bd74eba8d6d59ba3312d1bc778cb513d8d5bdcadf474d5045bff3a60207c536f27953b1068044ffc5b718366556fcc23a8f3d6da7aab85bfed8793463949a3e760844466b17fc5e6a40f1e76f56d
2	7	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fcbd88dfd1785add1ad1d5f30ed7cf0f97f0e7c21db4428948e7560a2a4e030d0d1f694eed29ecc6fa9aad0c9c57295fc008e7dc0679c043927b4649ed76baa8e22abf07003f3283a16a62ba97758ab01111078c8173be7df87b7d736c43878f21095d3b3791bb26fda9b67c2024e1d51c1e0dc16425f22e2aff8107e9d915d9a23ab5e55d83f539183c2dfe108e4cd4aa4dabe8dbc4b7b340ac9e892f76dc89782e1bb4ff06f52a5e753d949e45eaf3855d4c83ce103b20d195a2ef4862e9a9f76085deb0cca533297627dee64c678aeb3ce91f757e21ecd9d7a0461c6fb18276c03b4f11d8a2fb57bae3f1aa9124c080d26d117c6332a2efd1baac4477644b34c7783434b7cd311a2cb975cd0fca80442
2	8	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0feace3ba5d8795fda5a3cfcd02ed6c21fa842d758055af5f6b785cdad9c356fbd1327c50b1319fe718dd3d9d6c2db7a4096fa9a8915a2e8502cf3aa0c8144dd1597cf80761826a8ec55e50da17afe55eb876a4f37ba231ee4be973b6e85b141e8c7ab8769077d1847fdd32a670b287cf56e7e5039c506165a78952016c4af8356fb4c72a41e631dcf43a96e9962b5c077f7305ada0b56961895cef7fe3f0ae36d6447e54510b3ea4ba12b4878a644cc0033da3c6740c1fbd92edf21974ae3cec55f2368c137f73a1d2b6801d90821b56ce74b334205dce5cd791d4bf11dcca620e6f23f19f7c082de8f6c91fbce60c037baff9ad66842b114646e3f78944009bfa8fae7be0b7711d972b6927fa13530ddc9eda830e431f8c8c3edae7bfe6a26d67c3056409036eebaa376397316345e11b0231f0adc140fa0e96191a537e8f13bea1b3fc23906addf18fa1d65387d
3	9	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747c7ec3c0d1b1e0d2013ecfa1d1a50de1857dd7f2c2377b04e6cb9e58e35d4b81ccb4442ca1fe2ab0eb902bdb7d91e05b86ca49866734b969781def3a625d9e30c67df1fbd8ea382715667273130813e3458eb3607252aa67c47a92a0b8adb246753b39a7ebbf73d70b9f6f3476d1c9eef4d90b09e83a2ae1eee19afb34cb865b4c7f10cee5937ceaae35a6895f12c8679a630bb8d8da2b57e99c9d871a4ee153c9168c3f3189ddc256392361fd195988152d3264e6eb71d502d82cf8e2d90d41529158e3ace36197cb13e1c3236731522b04744630f5d08324849b27fafe3c0be06921ea4e591f0492144831ba8085d8cec83fe026210df7f9f1ae585e611f9862eb2fda3889b71d1058e91c41ac3e8e10a51be5c35a37fdfa5caec82762c0ed159338b7f07785033eb99d2836a2350ed599be1c38bb43691d41283258a168f55835966f6666e8da5b414c13e835611fa81abac578dbabba25f75444e13ed089a0e890223b5565b5f8e439159ead19912e4653ed22df331bc069ce437a99cc4
3	10	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747a9b7eb3e9309fc0de640623c37bdbc50f8fdf15d761acb7a3a3c3583db5ad864778e30351bacc2c432ff7ea32d1e0fc100e6344a832d019e0fa852e396e0dd97c89b16d22313243a62544330f30f14356a0a7335c8d859c797e00a0351bb25e86fb45e36eddfc8e8c91aa61db81a2da59185fd9998918a7b393a4ed6a6b910d3aa6d92d4cc90cbea259be9705bc21874a419650f26347a0d3cd87759f79ccdee4317d2439ba4c8ce5d7f3d36d6b869ae500e91772c09b2e0d9b3bb929562f95eee679293209ce056ea8a2a71e6ccc720041953ae765c65f28f0a3921c55390ca116593864d61fbe678d25088fc11925608786fbe2c1dce48a74f552c4a83f4aa84eefea063bb39b9685a880dfb84af794a
3	11	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747e666532d440f434f0111a42d64b03a373030422d9f42757f6e0dc2090e02a515256151ad5742c32c0ba2fb3f208c3e0f90ac79c9d9e158dc7da87d27a8c1666cef639e2850a1b3ee9b4cb0028a9c3abd90b98545ba3f794d3c39cef3f4c2159f3c87c1edea59208deb5e2210cfca365d25720b106013a75c7746e694852e569d582ae05f6006d50933baa9423beda525ca2ff74ec6448022be45bb7fb36c3344747f99d2ec3f60da2be8336375c6590f18562127d779265a1d346f18d75e905330bf083431f167f9c96b1e064db340326e982345b06fc125e6155606e5c1488ecb6d21317a3d8e8ddb2c45d60b07eb4de58f275188eb18de6c4479fea595da64d0d64a255fce9c7505d0134429babbde
3	12	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77478652724181e85d0718565fbaef1edd6bb7ee69ae180bc5df55b24d1cfcde7b7909743204387f3a724f3cee436ffcb44995df539893c9e580b637fef0e52ae34df0e1787ed6cad3b931ff305da55320b53f1df64eef38f1672143d046f53f4971a5e082908b8078fbb8b10617b3a87547159f99076ed4bb64ac8f5b33083b30bfb2e1a77a083d14d0b9e0effc11cea0070d8fc9c797ae9cc3bea8984039094d0a69b65ca9920df58ab7ebeef91e3bda9c30a3a0785ed783036e2446aac2297f71fa42b388ceefe45faa2fc5e93904bec54dd84f9f11d8a79daf12d94d51e0d825e4543e258450c231bcbf9b8b270689941c6be41524eea89678e709190a7a8d9af1f474a5c2042469a178ab312100d00c25eb4d9e8d0f7a318c3f7a173c400e298eac8bfe05c7657d02c512fc2afec38a9fa74a06d9359f13136b93a4251e3cd6bea5f06b57ff202c487ad256ec64
4	13	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4dfa7b14328b2df9086356c84581079cde4097da49bd12803406be9e85a2ba2c03d8f7f22b588b81de17390495e302cb23ec4463453a44b0699bdd23fbcc228ad19cf74f8c7215370753675ba2afd4593f6eb2869a8925ba1e7e537f91b461f5e2710844c08160de39b43e6f66ea0305ea75695d6957a82116e15e22254b3f6b05dc40415e95e6b72aa8075579f821d5f48e9fd2f73c6fd2aa0383902cd461ff580cc4a934c26a77e77394a69f8da1d37d6127b849f02aae52cbeff379fdf16155dd95023681b63612a75dff5c9262fc719e283fd17e527700b0f0aca491400af7e884980efabeb376f21536f5c73f3c88b39f132c3398b22794a34c95529b65adf0a32ba08030d2db97f56efff0d17f314863ebebeef83d87ff33d18b45f82f7f322353e322eec8042da67844a6ef04cd8ad397d19c52233712efa30e6422367adfc13f1e6d77079309716d282af641c8adef76976c1d4c206e9a29e15d22d64ad93ff4d1a42f997105f08061e199d7cecc8691632501c90b41aa6dcde3665
4	14	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4243442b1133ae2e4282426d3477586f794f6595952b54faf212e876bf2aada467732f52a5ab900c29c33ed5d3e1b20aaf1c474f606e319808a8d443977e12de3325d3d9a20d0cc9c90b8957a3d72d35a3c79757dbafef185a5b11cbc8348fc183ec1bb023e610b80871ae5755c072610bbe9d0ac76655c0b020015d883600658ec96f75ceaf2f406608c055333ec932da9028ddeac680f7e7d395a68676b93027b3917eea7b5011bd8051434433e5fc344ed7c71b6283120f1b7e8e30f8903ed72fd32163038dcafc7c51ec8403b019cb34f159defb366bbd83d1b26fef3e9cef4bf2284cea09e6a76ab3171981a67d2d838328f065d28c40522f3a4812952515d0121a15173b5fa0dfcf37647225543
4	15	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4a79113a6f5f5ed324a8389fbe4b166079bb9b12baffa7257b516ddbd257407c06930b24344348558a54e59c00bd6b00a256be401ff4ae74805f6c3741a3024b62894f2267d890641bc9ba6e68a135073c4842f583dedeb3ca4e61f6f96c51840ddb6714fd9b77f31267a2bda0ddfdc4e89955e547083d90751fa217450316cfce8486ea153700095b4c3e59d18df2935044aa8eff9bf2be59e0a31dfb6649985c099f30ad49c30a42ed822aac24903e63f7e4463274d037b478881bb4947711c2345d942f1a7e0823a73975283dd10ff8812d95f560b8428102c66f48d3ee0d4eccd3db33fb3ce84b9dfe958656d124c273e173327c9024c461ea35e865dc05b5dd805f87e55c1d588703dca5d4f85f0ec
4	16	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c46a0d7e507af7994d03b4047a9376b4885311f3dde54a9be0cc5b3b87cf260b9cfc262382ae9fac571e9f5d4b4691530a4cdd29e340bcce278ccb527697e7dcd3b29fa8d96dd2a01ce2c8c8299820d24f861aec26d198a4b5d3add8273a2a4ef5e153a77ca9deec2704ef1022c30fddd5155924baa9fb831c8eceb02829ec2540742030f73a5f5d49ae6eacd11d778af47fc42bb9480826425008ce96ba24438ca224c21ef03018b79bfa1c99a4ef4d09b62d6efd51ce1e1afccba13f397a696c298d98125deb2cfc7ffc7f58fdd784578088eb441c73602704b72f1b463ed3f3ac86beea2dcb46646ba5e72e621c89fba9ae241dfc5a5d92987fb6b607115f791fed5d45a1314f5225c85a714607b0e8b355
5	17	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d87b5058a135f24e37ef006a9474fb5b88acfdcaed92e13d75220dd08057f2e35815cd5151074d2a7e3d1c772281de0f9e0c4ed473830585318c0e4837542256026cd3c0013a415bc8cdad57b087979120b51d20ccfcc97a09ff1ab12dce53e9b7a51a8545769d3956d60045b9950a6393bae54c3bc7b0d346ec8c70fcc57cf7bd716c26dc44cb256b2a2276d514f7a971ec0422670b354ec25b4b815a4db3f7e7ced617645cff95da3214bad701422469fe1624ec4ce1595076c27bbba7b2d1407c5df737d1616db8cf21197a98e9d10320a10fb56e55e009460deffe8271ee8dc2ee7dc3b3fcc15a5777441759209c3189f51db25868f9c03cd480585abb47134bc4f1420e3c2d1462f8682331a28694
5	18	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d84cb979aff6ceec3c2f4541cdf99d61a58d84b56f850e4be997e5d24eef3f473600f39ff3ebc9d3997a332c1bf4d5174152a89d8af7af8b79b07d9d01d33c5d194b423172295d239ee2498a5a3586204b5e4c6d6775a8c8da296e55a35e60ada3cd561dcd65ac3fdc89c7ea8444e3e4980fc021df0336047b241c77e87047b0ff66b9f4843fcb6df434af648bda0162dc99d52377b3b472b8e7402b1cb13e81c9d2aa9fe4269aeece1afcdcdc6442c65083da6da0a4b8f80d49ca1fc32294bb7017d32ad58de8a1968b1f7f910f9612000c92b6de9ee9c8da75eb2006231a649d5d0c3bc1707c5ffa7542d6a38d4ce935e1e20ad4ab6f583a901b4675cbb6a600998b801f9f2a252b298d553da055384236
5	19	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d88761ba7312fb45e60053025641fc9c1a95994917f4e3fcda76992fa6f74392046944088e086f6427199cc764f19f12b7c08e16039e6aaab93b35f2c607c38a82700fa350d0d59c63b3a6146a7368f10afc31659e24f0ea9be19ae9d2d229c3bce91a41a6b38e15e02c40354efef36ab23d2f33d01ff987540196ecfa7cdfa0ff6ed3a12b1401421802112450e5c5754ff36ac9372efa84a0197a330cccefffee52fd49fb63fb7c1845a6eb80730e85bf2003eed68ea9a195003a66e22b38e7b70e143a82e77134715e4e01b6e6047d34dc01b27c93d6190044e9b2d4a69bbcb6c1ba64667f36a8a33f896d6e1a289b300ae56b8f87d862bb6291c842bb9834702787c0afe2752d812eb87872b6d2ec5b
5	20	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d81ee09f800c9e5082dba0ce89d2f11d757b7029987e3ecbee79abe999807861908ead020e1037269e3a7d794f4f98fd03d89f87b343a1a51f63b2c79d162913860b6c79a2b627c93d7e65696e6c5311cc803a6305285191013ca9353226ac5b0aba539bf00ef3d2c2dc382a0645be76777a599491517d14d1c5c26ef20a176091aeddc10c0c7f5bd12270e53a1543b5ce502548bfe7a2159f23f01ac72681790d8fc4f5deb98b05bd20cfbd13a1e71700e0b9c25ca31cb03d3649062747baf4212dff60d4d90ad227974bd746901558b23dd4022e0c4cc7f907db16cf4313adfadda7924066159a891ec160413ed938d92b8c03bdc1aaa5bf5d10ed657146bb7b8767329326ee614e02314b7ce38e2d78a7dd
6	21	\\x7365616c000000015641b56218e4e819750015e1418cd29252460bca5aacacf4760d854f55a2ccd492cf9329e44cccf041fe62848b4edd6735d4aafed5dac957375bae4f30fc3dd4dc2600b56eaf2734360d2e731540d9de9f29e24856c099f13a7ab7a0c71fa6eeb29be152cf301ee55416b99cd0560e910791912de0392717ac92b8c9712e9f7b706d0561a69e66b748eb446112e60f5c01556edfa831134c2884406590660946ebe8450aeb0e31915bdfe7b45eaf324a899b37935d1ce78b74887bd8d3f82b7a79462704dade78961622c2cc5bc40838d13dc68bfc108da1b87a62db5058a3a628acffce6d06efd1588006cb71f5ece45347055a29087d6dc4a8aacfacf4a9997e40eaecfded640b0c911e6861fb82865f6fd631ef9e72c6dc53abab5f601b934eb7
6	22	\\x7365616c000000015641b56218e4e819750015e1418cd2925afb3c63975cec9198867de5d4ad264839fa1f194ecc24f876b9d51e68b73795333053773f5a31b4e11032d774fd226c933b5887f1ae859821db810b6a3cbb5f8f220948657d618e22f029d3d68b0ff7ba2ad8ca1fb04f8acf3d6d22a58b736389ce32fd8252b9ad1cadcbb99c94de67e0edcef2310005ca33bc1be8257bb1f59a086f9504576634621929fa4ea31db47e2a989d36d56242cdd1a31588cc2126dbdb67d16321b4a191e425a0abc86752fdc0f1df67556fa0faaa8469cbd94a2c7dec8e2274c521d88e6c4c70ae7a6470714161fb989d7ea0fe5267ba9ba78cca655ffc2203909499cc6578a6d37d309ad3df8aaae7b6d1799371a38bebde50ead7cadac346332c6d13d3caf6f6efd72625
6	23	\\x7365616c000000015641b56218e4e819750015e1418cd2928259ede2e944c078eeaff2e53ad8e2fefb2d582f8085c80a5c64eaf85345e451c232ff7c23a18d52bc0cf9e72e93ab7b4f9f4048f128bf95cf6076285384c6b1027ee8c3612927a33ff0ef753d7468170a635fe7972d1eb4623447da797a7f1df373c68123fd6cd1d1301d812073f304d4b0731837e1f3eeb2bbf75ca64c5720a3fa6fc0be4c14e569cf7cffb8056311a85331a701da76d587561cc80842abbff4d42a6ecf1791e0625ba73a6213d8057ad0bfa7879791095b7d6cf4cdb5125363170e046b34e918a6259373fffac8958d351c91fe9b88837531245c6246f0444cad970e54e9d157d61bb5a50561830220d208a33bd1ab809c9c74dfaff6a6d9570b34710f2a20e1c02c30c73fd5b69f06
6	24	\\x7365616c000000015641b56218e4e819750015e1418cd2925f5b0eacbfe516b00338f4e586e36f40a1e7f7c6961933455d830e7c502c8e22361385554f09f02f092f30e62f001292a258ec60e6de135222225d2ba43a82541136283927f7cc6c36308b7fc79196fb92cb9fc0f35a473a52566f4dc6db54681360f0b310664d0ebfcc58974c00398d39f479684c182fd2c01b446a46ec68ae6608ff005a27e0166ce796166f8cb1f3351cdbcf9ac8ed95780bf37ed2832d9ba242a5ad82ba392e20c846d74bfc7827168634fe3dc736ee4c07539f9777d27eae9fe7158466804bbdf10e2b2ac55daa0e9f8fa9eda23752b6bcba79a84722dff1f0915f604a886c216ecea5f2eb38df4222a49f2ce8e10a7605779702b4225fde369f84d458559a04c00ef61ff86d7decad
7	25	\\x7365616c000000014b1290833938649b892ca94307eaa2f02ddce546b4040553227aa9b0ec10e43334d663a50ca535535101574cdc6fee164a0b05c9bb5dbb0e5f1907db1cfb1f3c3a7698db2c7b2284a41731ff5a894bb67ee86ec2cf6aceac4f42728f979b8cd899c57314348864f103534add296d0bedb1520dfb57fd148e94c3b94273b41a47de09102130263f6a25636b121eb61ec0965b78bfb1dcf8f29bd45252a7df543d1b349b6e406fef23a4efc0985d80d997c406640db9bd4ef20467fa935e3898a134116ac082d3c657cb2f7e4a0c0e4c528d446a9f7932d2f8c081387dbcac36b52af38272257c4c1765f8444189c3b8af10ac7cb56be117ee38d7f696cfcec034828e5ee754487303cc87ef09bb5bf5149e9139c7867c3a2370684b55c35979a5db7cc846f9e0908f63893aef8568c0e0767c78b5a06372d1d1e488e568795974212eca17f6b480d07e684b1e5488cc09f2fdeb98f8e57f180065407b9eaf7f7b77d9b314b8fea4a79c17d286d3f05b19224c960adf82c12b53520c318f9e354c79965ffc2b75d3b9e5e6a0b4e4
7	26	\\x7365616c000000014b1290833938649b892ca94307eaa2f0c6478778279a85c9c8be3a5ee88882c0740ba6452ffda631dc8537668519ddbf5a0ea8a56c3a5f1f072a260f954843dfb3d53d28fee1d963f59a9388c45d683b9848ba342db0c14d1df6f3c018cc3c48c319d5d3945ce7041fb91e4cc166c6b514e19761a64c646e75a36d4a756d29032d1b9925183bc3c3936e6254630ba7ee9af1e0c384c3d5e3142bd4cbcefbbda80bd5ffad422dc175d0689ea4bc6c826dfd54e936d88f6334a40a3fcdd3836aee7892d54eeb8436428f5e9db005fd9324d0e2a9e04118e4241cd0bca00124f9cc622bb5e13641e96e12e47de61df22a4efe74cae52c1924dd58ea3dddded3ee7f6b44ec0e0a09a44a06783e16c7386e0580d7b6cee1bcff8d4b64ec7b78632320803d8681b8757c443243bcf6250453c164ef
8	27	\\x7365616c00000001b2cce1ee6c8ea8611b9ff58e879206da4075d8ba6a80d1845fd613711fdd3b51edfa1ccdaf0faa743212b1fef237f431b56bfcbda07cd5323befd822853b67ba4c00cde01d82d1c0017541c1dda70ba19c67c51717355f2cbb455fd4727ff2fcfffa1766ae50878fb0d66544b091108b861cae91b43760b57f84335f64cb588b0bea6f6b354e78f7debb77656f6acfb17daf77f1f436ea181bf1bc373812b52c08fb7ab214190b8d8626ba9486372a3d0282b4ac83a4084a272567a735afccca6497f859ed39188fc8b90ec4907711442bcc8ee0a60e020aa86f5f16c8e5dd6a940f1796a636caf2fc8200b98e51d405c0b6e1fcc6416aece74246dbe5b7234649ddf4f8a486cac5fb30ec531f9e3bec8ab0d523f49224d1e097162155720dbfc6c1de6affc3a31949fa875b164b48472174ef592d98d9c471eb72a6ab4d138605eada7536114052635bbcb3e8e514b4a8d2051e1ec9c1006c13a8572414c53ac09c519b5b6dab17e17c1b8350a32691794eb137b4e5e9b186c71ec3650e5c11dd5d3a06a999457b0e08b7b362
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (change_id, "position", cluster, budget, object) FROM stdin;
\.


--
-- Data for Name: usage_samples; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_samples (cluster, at, totals) FROM stdin;
dev	2027-01-02 10:30:00+00	{"pools": {"default": {"name": "default", "room": {"cpu_mhz": 64000, "memory_mib": 65536}, "used": {"cpu_mhz": 0, "memory_mib": 0}, "nodes": 1}}, "namespaces": {}}
\.


--
-- Data for Name: versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.versions (definition_id, number, action, change_id, content, created_at, healthy_at) FROM stdin;
1	1	create	1	\\x7365616c0000000166f48d217ada32bccbb414de95fb3cde89f87367150605dbb351193583306f168278c7c1fbdb625e5b5d6438e23c9216be6b01f67ef88d74d4e0bc067019d52b317ad17f0ea47342fe3023e1a48a2d4c97626c84ade8b70424783e83006ebc02f40da27e4ce194d945d1ddbdc785304a87e59bdc8e930546b384e75d54c922a9c3b6c799dc1cdd88b79d4624b65c9bb4db6143f1895fbf61b62401a529f950cde6ec05eb096692f6eee4f3e045cb93a1aa8c513e43f74cee7c1f00e4e8d7415e31afc0ecfd0553e0280c56c9d3a54d958b860f1f56413a0e76795b175ce9bbfc911d5a99835622d3c1771cebb0e9a49cd12a4920133f3dd7be6744ae7dbdfdfef32fb675c3e4a33a671640b85a850f0dcb22f329bdf8f105adc2b9d30ab3d37b3d5c78b4b40f3df9cd542d796d3ee1b7ebf2974c2ac15228f5400675407aafe834eb9b6a174a3dee772df487c47c5fd0f5660b386b6ef5bc2ec585a2477f6a9aff492ed4919017638ad0a242cbbb0711606649aa8cc74b8adacc396443d0398a804b24a43e17be94ee1d4c30b632aedaad81daf073f29a2ee17ada86fd64ffe4bdbd7f46a8712727108e391ea50feb25261194537ef9c8c570688c171928e0f2cf9599ec57d60b54d6da958647000f38321f51655acef38cc313b7fe62c32bba70b11da2d4f2a77131ffca89f9d07d9201d1bdd98be1214a726977e39513d60538e8bd1d936d778fbe79896ddca72180e6e7595426ce1005c394ad0c3c417408d24d15ad7329cb3bb74191b665dd490661aa27ca607da2f0fe3451c1be35d4023d8324388f47289560e322e7b73919822b6f66c83efdb3cc6afa8f57955c2e24739d6fc127cfbf85ed5873e7b4a7a47b9576eaa79f2847643c0851c011cc04a88bbbdda006582bffa17a33ee2908bfe40d40d51f02438bdd03fef6290e003ee5f81c1a873b2de9855c6d48e433dd1732dbf10f1db4d941ad528eed5ccffbb5ea17da765381148ca40b9de29d500d264bb5b8e498b3c8bc66896e5c59ba0b23326178b494514f0a9361fc011733222a44f0a01b48632437dcb0785a1df7a80a6b2f06da89e43334097c8c250e8fa52d190c4753ea32abc6ee2d7fbd885f78d141d5978825cbae0655730001d7b9cc2c2d60ee8e4c0a09112c685788f546e3916c84ca9f5b5af0e7ed6523e1594cc33fba26183da3db84f7f8f3c4b6f27dd18295418800062c5cfc218837ba26e63b88bfaac3b7dc55b7307a71f335e2ffecb8ce4a7384419e7020d140cad86b636a0439edb1015bdd227e299389fc92ea763886d4437b1f4cc03988ad2323621601c61cf4223d7d2b3b8a3b3394e87630501dcded8f447230e19c76fc41ad1b740f76606954c0e0ab25d8c102ec56092391de74c430ae564aeabb12a3cb6f7be1d95a7f58a87b312f330d28d31bfee9e845cc25749b7650123028a1c51fac9aa421aea89941fcb0ab8037b3e912281bb6602f286740364e3312cb59a56e83f40f1efa0cd1a28cab2e383061127c012a2e4d0eb2a41b17d40d5de413306a2b8e48ebfa32	2027-01-02 10:33:02.89712+00	\N
2	1	create	1	\\x7365616c00000001369528a16df19413be18e395e3d2eb58433ae1321e927c662c28ad241660accf3a1fa687f0b37fc4a432c2312d4710fa6ab3437091b311986f1a11f810f7014876c17ae80acf315c47b2fc61ad3e97f27857f6559418291c8535e72b0eb15685e998a6caf02469823543bc6f1d569e222431eedb6e4cd89869195a5071cf4a0f8a713e8ca7274cca098a38812bcf9ab37e60e89f194ee98ba27ea4adddaf6b74af77fa441a1fac33764600d039fb9e7202d719e6348cd531d90050307c6caf38a8292705881e8a715146f09bd40947a9645cc4212c3ff2dcdacffce3bdafba95cc109d4c3edefbcadde5c98f54e01bee24e6871886c37d3bf3921319411efb87483b55d0002784f624284f6845a7ca8bead4571bd1227466465d4588ed1ef92e3644f97d94047487b13caeaf5b27f1778b50f47e93b950b3dfd912697f07e3ba0d8f3e21359bbcca3fac3040e332f38214b191961d1d8c53d1586c167c39276927a50f4c4823dbb3a91aec56c9da289df79dc8a8edd8e99ef7302bdcbc2a3334b308456fc5e9f9403723e8182bc65bdce3cf746c4e890168769823273d16d6e0c5cad5f087a3a80ec8a7ba7ed3d0878831f298ebcb62ca2cdc27f07b5baa48ef1775d786c587adea6fab003d01467f5bd1b4e8c195703e07fcdbd29162d8411632826629c7341e1db99fc159493c8bdcf6efc7167e67ed4b87bc5aa0b2296ebcaa2a8fcd8a698c914efd396e37ce213f0b814a38184f07984bfed85a21a593ddfc435418292c22d539f745531f9dbaf13fdd603d038a123a517fe2cff437d5e7c458bf34d561855d51fc9d16fc3fedcc6594074165617db29d8d0066af25ae07da28e29d5017a6f58054cac3b37145b07b72bf4eecdaebb80c5c6bfa4b0be41af480223a8a7fa00f1d259ebb7dcc5ca64455a10e17bad694bf4c6222964d	2027-01-02 10:33:02.89712+00	\N
3	1	create	1	\\x7365616c00000001de0ea2f96ba222f97cbd0c1f59a1227ee887ce37cdffe66c0137dd4b31e17fa256e45717a16bc0839a742b2dd2acc995a4db8fe77649f730cd32eff7b5f03dc8f636db110e15d30d389f3254a8e916b2b6836996d92bd22d90cb1a6fa30989b0778e1c471c8c59f828f5c7f676817ffb652fda68673635367a5fb70114bf3622eb2b6fa87000f3106e88a4133eadb62cdb5fbd9eb0e6e05ccbb1dbc39819226ed94ccb9db9d31654e4cbdff554b7009cb9566c64f1ccddfecce4d505cac2a6cc1dd52b4d1c56f8acee6d0932e3d853d2aa98a63e6ae7a5c07d5a6df597c790930acf40e1009eeabd3e5986bff3582b7bb59488c4911699506eca8012ab957fdb4a07b87a5f3e3ee379cde9d00b664d7d1c9486	2027-01-02 10:33:02.905958+00	\N
4	1	create	1	\\x7365616c000000012f63e94d148469468d6d81ca30d1e8e52aab197f99e4b1438f330843e53968451846ebf2aadc5db447606922c7810c622eb677bd7fb68c94210f82dc1267556ada43ac28edcaa0bfd0ba95260a5e10a45473bf64e49fce8852f38ee4f7b5acdb584f75f0b1f71ae460e577015b4ae244947ce0e5f155296f443dd99727ad254dd3aca7c042aee997c9fefedd1a8e81e53e1c538c207d9db88e306fdb5e996adee8fc5f09cf48a78ef068c68d2e7a0e35550259db12c58c35f67126f72f8daad00eff7df03370d60c117aa6f2497eda84425b9a353cb0efc678839a2ba59474714ec9f91ef65063f3b94cb2e852e79ade8df635be4df46e4ef281201a10cba48cd59740ad05608a148feba31419cba26aaf3d8b	2027-01-02 10:33:02.905958+00	\N
5	1	create	1	\\x7365616c00000001bc60b57eb8de0938042a457f5734e5578e53b052774d25e67c17ca66c36fe38c58a47451ef6ae87724f085fef6875aabab923d9b934d3f5a09a9df1f339c00a311768a65f9d98db07d246f304af3a65c2bd3c47363bb34fd3d0064a61b8074eeba939c25d815ed9219c2e9ad2faec4313aa3d1578422e607853c33c3ccd4becee595ca9075b550e4b6d745a2b04a3d1d7971ec67823d7265eff43172b20e293699eacf72c3e2c3b24fe122a24a6a9ddbd6c905bd2e5d912ed881b3486f8bb2b0feceae20aa1f12b791ab51d7923b74f161d46fde1ac8c504e10ec57cc4ba87edc54d02e5b66cfc225ba8067782b59db881c1e770c5ad4d9b5277c7de390fc25d9d78643a09a974aa20269f1e6911f48dbd6b5fc6d34acc5a81	2027-01-02 10:33:02.905958+00	\N
6	1	create	2	\\x7365616c0000000138eecb82c38dc2df5404f944412fe79228d02b17dd5c2a3885c1c7afc980d5a157c45a4eb0039872b53bcc9105685553610a4464b43a5da14db22950e714813bbe46ad56bbae0abea954917a596b6dd71961017086535164c703e5c41c784d7fcffb4dcd5b3538b39d35a46440b38f725ca301fd4f87fd1ab08acd28b3ce1605105e2637efecf7d36afb9fe40f6277edcd8477c792b43606e794f4f1e613874f1684215487c307523096999b0af56618861e277e3088c301a5784e8421ac9a522665bdbbd711a44853b1f9d07adb0dad37aa9003f9b9830d1ffb7d8a2d78095de004b01fd6843bac7e612ea954ccd03a4bd26a2043cfac467c4d4c83fa0e91368688e61f9f740332cf7fcada6ad44e8a038eccefb6a0d52ef52344d562012376803bf5d4b0ec3b6dc330096cf93cc532561f1ea1b907dd92ec9226598dfbd6a4d5fa8aebd7903b3c46f7cc4e83494ccbe5ed4a8045aa5346d29076f94b6ae832b6cedbe84e9aa9cc7e7c662bb4ac9487cc3efbe83fe79f4ddcd9c5c7fbe2deded525b3710a336a696cc8bd73db799ec6945ccff9e9e830f71ec0e516615e34c607537d6322ebc4f569a422a8b4cd13924c1bd851ff132e8627664c7984707854f9b925a16611a25964c42753c26eefbd7a766f2d1e600d739235ff05d3065ee0bbb6aa11ab7f62f96c1354c38fde7efeb117dd1e139a512929ffde2e44e110b84aa141caa81e1e7718361697962fd723786dbcabadce092b2954bf1f9946c882227ecbbb3982e343b042eb1348fc93356b129db0c575695a2a42f57e4e0e0d4a1cc3d36ae5869402da168888eeec4d15c0df519395d199fcb35b94ac50c86c2e5623ca4a9ecac90c94204c2bbf27c94dd53e250971601d3f7174828d662ebfd4504dfffde4653a1fff9a0428e164466b796ff535eb0b3c6b2817f0a9e16122be4ece08e0ded144056afbf3dd143e7e958c502b86d21d1ce5ca31f5a612bfc184796273ab6622c1e97f6ddd120a9fac6db7bce5eb5a2b877f110b6c8f52f02a309120a5bcb3a5177352cd12391ea024080edcd5119750d36a31cea6c5d6535938779a996e0d8e9b3e54b3dfb5186e1301ed17b91b22da3e06549f158925d62feca21b584bb5fa2b11a43801643788ecce67fbfa73cfe341bdc0748d658b6a6d954e4aa651d6fbc28e7fa5c8db6ba0873a8cd034e7c906875be262e186cbea5533007ad9dc4d1c0f14f315454c9147ccdc9ba80f2993843101246d903912e036c51835a9a0903c91c4b5f4d92ab5647ad3b569fa2eaf4c15db04c081590b6ded84ed2b3ae48f2f7c4f8403863d061c8d73d3f13851be3202a168052b74881da73f9aca0772f455324ff849742b8fecbecbf8e2ea4abe513b38c8ac006947f9f6221ed131fab57ea0be1ea3a77e350e1cce503de55467142d2dd301f7e8feda5822accb1f590fee12681d5fb6cec1c2ab2d6fc837a87d6493b0627a95dc2280a5c427a9d10693237500cfa4d5587b787c10f7287668b3ff565119b1fc755e0c5e86240788ccc2ffa088ede7520aa96c69f7e1875f93246b5fe0aa2b2bb6abd2fe4af6e9ed1c91326a0777b32c18578970fabff9a2f1085952c44a1149b673b9ef4bc0eb2d1fc225ff540150331c957d5ede8b78b91cbd0c423b31c643fc9d2adf8f669e3a3cb30d23476c6ec135c4430d4eaa8238067802271f8e48aa70c80121488fb9307da0d5d84a07d1b309d1668231bf6fe94e5b8a886ba4e06fdba170806a153ace0af70ddb03a856653e03ee8a6daeba3d7c647f6854c50a3d1dd7cdd98eb0bab3ecfea3f52d29cc7fce22e9853f36cadafe22a13f44a9a8ff46219ca9d59648724229e6fff0860a91a7cc6615089fcf6dc904110b3947e8e848083a7450e498f7d7ee504b6553d7ae5d526327e13ee68b28bde83274b0b8d83de9dcb1525fde3a6b3655b688ccbbe891f2afc2370cef81af397f6d94074e634788865ff54aa7ed24aba8a763b62fea9aa1300b1e1440a856774c10e83c6b77b16cfbf33a321a34806a29547fc4a0c34e70a392bfe01fbeda12c17b328bfc67f251f18e3ca9e0cf3fe829762cae4a08331ac9eed45532308ff859bafe1ecfad1458c1754c14eeb89d2fae5ad811987356d322b61b3b49d9d9894f31c855b5c6adc2877fc2c4b6a68960fbbc72185034e134e8188706052106449b748ba2cab2f64e8601702116d82de526c456aa380b729dd02c40afddfa9cd845681eef73d9c70eab1a48c98a7ef6eea0010ad3f9fa0151c13d8479128b35b13f3420214790326ace396dba345e23beffbb947ab5093ba17ae0a7b7582499c13b0ae47a84f5a1c98b716925c4f10ac238ee468e71583cb326357b8cb54812f2d679735a218aeb00de2b9c87a23a4d5d3efeea8b23f5322157595d726cf81bb17068c2d2fbaa9cdeb4950f128b33a677b4561ba3a0e370ed328e73270ffa57aa902513082d1e37c327f3f4857595853944ea98dde8dd74a9a3138f9bc1174dae74c7214fd84bc59cfd76dc7741415bc58627b4169b4c36f8e4ab821dba428473bcb8283eec61c81798526fa6569434bb24a660b2c3f893aec3b71d3dafe5aeb98a281c5259af6a9090f2c9019f81e95ea00b2b1598d1383b111ec1ebbb19cc2e0c67fdb11861c1a846ebc2bc526de622f2f39db7b3bafbf9ecedb67241dbf4ba6351d106bdc2f5b1a219d73f9ae0bdf1204ac7fade0def111f2e0032649176f643c88538c36b8513aef59ea580f35a18acc348c1369395337345dbae31907dfbbc9c10143f09a9cfe84e1ceb384677c1272966370b4fb0dbc153e74d52246d3a2c0f29f689b42a0d3a29a52f36916b16fd99e5bcb4049c8cf9d18de86d8db7e9b57d68824b89c17a9894f71bb84ad39185c1045b908bd39cc9c7567686c7761da8fda50d884f09575e81eccf8810d82ca2e12a6b7dcfe2149852c35b052d786d2072aba820e2bab9b4fd67155b1d1315e4a58ca610d679043a731713746c08e56167a329e4623550138df955ae120dc3dd074a8e01a69c564c1ef97b78c7f2d252e8f9f762eadf9ebd6901c6c60659e12d9fc001994e81c3491be8bfc6093d0cfaf656eb9e4701d394aef86ade0a96d0798694e748cc00f702cfb11775d697205a291fe77bac4b4bbe94f7ae7093eb19c579a3974b761f00816a61e6057f6e0ee000c0fd6f2c1dc51fa4c3027732fa400040052435d52a38a8513dbbdb7044e48783f882c25c20a2e4c723d2ba6718d57aed78a424be69a4e6fc95d610347d71500292902e90557037118b53ed68dac43048705c039e5c2c3f378446e3c820133a21a3d47805b6aad1925280ebc5e105bda6b74f206cde3a9a1fb3e082435213051504a725976ac7cd80ae87d3d7591d99f0239d6b5c5a8daa0d374214dfa762596f55548817a9b978816a9766a7a82fd39f9f9afdaff450dfa97e4d1b054e5018cbd086ebf91c1ee9a6def10823146c60ce34ac3070702de9ae3637898af804b62839749ec8fa905640476359223da74a3eb12547d40d757c6611c95b328927bbee52624e4c9338a831d4449b196cdf1ceea8c95ce54b6e663567d6b81b3a9134931246d9b532004f5f062b4c332e191d9db65dbec72600f1e7a34b692d4704d8b5e430706472943071278add4de741a638be82f394cc9c8bbf1530c8eb0dc1fa60335ae67d9ceeb4c17468aa629f3ee780fc81d5be534e5f73760bd380362f3d1189d9ea6cbb264c8a840fcf66f4bf70d88a99e63542399a92bfdc8bcad8aea32a778c4035c93647c6a6e7b998a16e76b4f266689a05b24cd2fa192ad9d651f8495d95f4b4f4c0c18514fc1f2974d34342fc3c35571ed063c737195f3815a8180f5edd26801ce638fcd792116a1aabe52dd79597edd1286e528436b69a7307582aad05135aea551e1fa13e13e324018d278b587c082f799dcea7c43307566914066775aaad1c2996febec539ae045c076ca859c926ad6976d2c6120cefb20d3d8578f9e63986b4b8683de9d40d125bcfe64d0a52bc443923597cf351ef9bbc062d079a986f342a6f708fdd10efc85ecbfe8017ea6fd3483c6e4447cbbe95ac41f6a20a66f8b3b34bf7a3c8f9	2027-01-02 10:33:02.93452+00	2027-01-02 10:33:02.938278+00
6	2	update	3	\\x7365616c0000000138eecb82c38dc2df5404f944412fe792a483755f8f2f4dc18e50f90c1e51057303275ab6d606bd8d18214efcdf59104f4f59e739b27de26a98cb2361b9d5152d97b76712e64812a79f3abc62450dec5955ccf788f8ee5a9a5ee682cb3f2b1d7904cf8565efe7872cfff981776aab82bdc0c3c3e134ed9df12176d7940af099cdd06ccc54c066962235b43f20e77ece84f62febbe1925d8cf46422cb6a6672f32e2dc008e2f67bcee11e3c0a5804ad5bba4f4e2a4285ffc274a579cc1162a553fe266b640b30402cf5b820b2838da8263deb171cc0154668d6222c5022bf66ab5e5c68f5c06cf8fd43bb5b06125972795a29125b0fdbd88ed563dec00098cd6a00c4fb0e17619e00ec5a88c4c888e41838d20a5f06d60f6611e754c86bfa3d78ca8fca87bdfcabcab03ec9d97dac46ab8cdfddbf4d8d7ae6ad8122eb9e0bc813d09d817bdb31d3aa24248f94b7e2fdfae005eb2ed92ebcb3a6929623118f9edeb8442e6fe9a8d0cfd5390b3a8754cd85f7449b89cf9777327f4375350a7102a84d1504d9e9753826b997a46690beb1be45e3855ca1d37dd1c16471eac0ccae6f9cb448a486f237d71fb3764fc30facb4fdfd785b17ab23f6beb6dd092d36db808a2cb2945127f0b89768f4829138d86879505f9a8613d4c187470de236ade0cc079aa51d27f53f6fc5459cec6eaf7e6bf2ae17264fd856a6fb4375d8e2371eb993e7a467b85cff74c981c14f390c0f8b2e83ca05707f7c71f139446926345ebed4f1d2fefed357b50d7583854a4928c79e1527c97ce70be367ce403460bf47a3c471100f93edce7c2dde1e56a69d33e0c22f5a4ae934d26e85aa3c72d7ab143bfa6a6404d4488a87fb42c246dbec7391535a4e476239705dfbd229e389cda4077ff7a9de0e9775dff4bfed7eb47f5b4696178db7e6626c7332106b40489099dbac7cb074b5075f7e87fe7b2ce58a0fe15d4426ed3010217c241d13cf4189446fa0b206b808c3483fdbb9b8de18cb8ee6bb4c24651771b63a2ed44d90579e154ee30d33b52f98913a2eeca79feef89bf7f301dbd1b614e02f6cfec8d065f9383f4ede723b56598a2bbabd3dc384a2111a4ed25078737242f829f8154f3500ec76cfc4a0706c76e8ef731207c80c19dd6dbf5d90999056f63c797b9888f65cb5e638af63d428728559f35a83e54f043b43b974ae7d5524b96016e71b2489fc50796353c7312fb6c36649f0720ef4a7a63715028d8650611db8b51b6419c470d512dbf435379789a0bb6ab32fba3ffd1c2dce490c81875029bb15a20d0c7c13a770da2effbb719e4b9c36d5678474965b7e2addddca22be3bd4a3dfceff04d92c671603ddee5311ce8fe716f4f0b59a70bd9215b18ac25ef4c7fbccde3491449a1624b490f885c10533f70279ac448bffebc3ac225acdb90fcefdb60f0c3eb12e5ba055c07f1e10f48a92eb3e3d82187b3ec8b6d284d2ed52b7ead0af227237381297d90b511de092d2690e249909ca4fb27b08f1ba80b90b5181b82202d68f8572cb0e03f4a5601d7749c1da610da72560c6711a7a3346afa162dc27bab4051f31b92066c8c635148f6e4319871811186bf5070441c253a985b81ccbb67276e46c1fcc9da37a9fc9471f8d63fd566a3f5632222900413c9370becf753e2fe9c011edbd5642d63ede56627367043579f1b88db80f87e15e38c72ccec19bf249a8f495a441878bec288e33f85d11d57cd4a5cc1cb92ede18987f7798c35b197e2fbac7e6098839221659012150a3702bf540cd476522f7cb63370e520afb862264e2d9bdc316ce825949374fa999207ddb93d3cc22accc6f76773ba76d5534f2d0b8c81d2893ab8567f07ba2f53ce6dbba9418ac464f8944df39386d725d926a9f3db260a14db73f3e15174c514c380234a13eb87a3b3b3c4bbbd05cc6c632cc07ed3dfbc573e88ddeac379336296394555d8f42310ba01168f886a05db7a9ca8c9c043b7e6b4d37bfb2f49cc030c2aef1a25122800f616978722bf3cc764df58d22a32cf245b1ca265d25b18af37e1663ddf048d63b995fdfff871b8b24946742d6ddcf4101013039faf77971a3171f7672321df0a95d1508b9b12ee62790ee729a452db05e652f2033897506a9da2357aa1b93a772650935b5669fc7d832da10a7837ebc5faa356ac25bb46030eada19fd47de46b1ad3e11348181b601ff2e12345b4f4cd6e8fa4fdc1ae8b2011dd7eb167bbcbdea13312cf2bba544987b81224bcb904ecfef71f8c0c6006815adb0d5285ea805d6c34e21e8b6a6411a026fe03ecfa2aecfaf917fe8132c102083dcad5456c3563e8eb2144a3a10603c1a7cc036211743fd5944653888156e467c07a4d6eb6671d1ae68e38dc7479d6ea493b9f84d03ceb2c9484b2f1eda731b8ca9a03c3e2692d364340ce375076de6f7cab504bf5881e3c991c0f073aca698d4cf788d52cc7e16c64c1a9db5a22558eae97e6b75096a532f0cf97f31ac5de15ea1fbbfe78c9140c8d5f8b76059d4628a7d4498e1966c3feaac1257897608667990137dbdb6d29e734e92f573a1e6888868df31b4e66bb92517023c97c005747885c15a5520405247bd89945dc8b04a6de236306e1d75b727180776931dd15f64cd90a2da2549055c61fb7fd3abe133a97b4c6e5fe158a5f0cf87defc6aa38113651072a3ea4319f1a6d2db710881c8c6e0e2c2d227ce4ae311f715fbf3eb00abfe3ba15e00a06dfad5b6ece3bd0a63803693d1d3f747c1df14cf01b19aadf7df7db3f08df8ee1e17f01f6f897acf437fd7039d9f33bdc03cf8e8dc37e0f35730c414c96e1fcc737eb283adeffc62eec5e8441f9d9f04518bf87ff7b80fef9028d9fcffec42e36d8026ca330f4c6a07756fc95c72913cd1ad81792e7b5cb974486f6542f2e1f1c7ec68f60e781101c9244d30620b1189ec61f814ef83b4a02ac4db6b93575afb9c4fc7878942ab3078530ac6fef2b3ddea1a4fdac7fba7079c334daa0f28663fb827de67162dd95e821ca3da160139e52e116585c81c161c2360cb6843230a4a1f185f03321b0ace28859c1e8576f483901a43c63b298b7527d4bee3c253a7bf2e5b1bc4088c5c64495a662ce7556622472bd8b8e28a856f7c25c1ee65cfc569e46337a8c1c870c4b09a67136d80e2547bd9543a20128eb623a305fc9116a9b14b5c5bda0c10d55ab56672a72042fd52bf9188fd5fa9610424e414340d4cff14a9033bd94486567a2f1fbdccec80e34f80637d608dc87a2c7939ba72ef3786ee7b116c16ba6ce8af71478000e8005eb6745e401585302479a8e532972b7a901c7fdc794d78dd29fa1bb199d0e137310cfe86195d3df2294e5aab1a305ee2a737322a83415942be360d1ce704b47dd1336e19e26cac21d5da393822ba80e0b4ce9ea7225bd882bc8a9444da4a1397d243808513846ceed27c8562e774ea447ab321614098267840d01b1713e046be1152491647cc0ad4739827a596739e19c3754fe524baf3d6365a05690696d7fa16d0c3e969770618bed6854412053b6347c2e8de6f37b3610749d032586667286d274d1206ad048a12f4d119bdf1cf2e192e8832d5661a4d0e38a5733c7f2ded9e398b21b68f6a10cb59ecacb3f1ac904b43b0332eb350b80ff9354af15b2735c40ed5f45774717b953886789b79d73bc92dc2dc4cdf1d4c4f73b5c7cfc866ed1d45391fb190274f08f687fa4397af3212f9cb041903514a3f76c472e8691eb34b394ae4842c1be5e591626782d8a8bc0caed69bb473e6bd6a1bb27d616c3962361ac11b1489d57db16f4433d63c374d2e9f25ec979e1e47c18e8756802b13562efe0b40dce6284f1e4a8849316c2e3182e2fdcb91e19eb4232f6ab6e4b0dd8bf4b8e3d8a72a4bac516887811369681935e538d5d35d547c142629d3572fe7acef6f467567f1654f82246ccefaafe3f5e0cf3afc8d77e9c3c61821832d2c2d5a9b719caf8614869682913278337a360860875e1586ad4545a87a89683efb7c72ae30cf2e1c9b953ad76eff161a2b837f2367a8fde56a1b691078a69d4f28044933c2cc7fb9e708e823a49d94d8d700f4ded5961fddb16177d884cb5fbbf80af55ae	2027-01-02 10:33:02.955676+00	2027-01-02 10:33:02.959321+00
8	1	create	4	\\x7365616c00000001c9f37652d7ebed526fc570512ef2d68096f52280a2e8c19d3bfea82ccbccf906a41a4f6fb919048e2d6a87d4554da8b4f7dd3c8d30683b7b3e860f2a660debdf75a6e85c8b4c6e4176aaf7df4cbce1609390408f0286d6de8192ac4a1d9eea5f62d7e808dc4a69fea25b68419c27483e31983dbaed32a004b871162a8d8ffdbb7f90f2d6b7d923773420162ccc6f985d7a13de8168345725aa7cc08b1b0c1b9a0583a65814c9e46b2cf2c2eba60983cdd5a51b3b31d7aeec8c72a851bf9a6704479ca02009c2e247ecdd02c1c994af967d91d6dfd923bc1e10a34d535a33d9c365a811feaf2a26ae1da97356b39769aad80f1b1968dd3924b8cdf36cddc4e944ca96d3b158f70cc199fdc7e17cda65dc004888a5b624e2ebb2277b90fd8d57d3f1c5f4b4f772e2458e2f689e7b8f0193c486de2c88b641101c1d6f347dba5be2ba10bda8168f928be354bf347fac93f6094f6989	2027-01-02 10:33:02.973024+00	\N
6	3	purge	5	\\x7365616c0000000138eecb82c38dc2df5404f944412fe792494b01201d7265d8c241b5d5983c1e4ef005a76839758c91e68acf6dc771	2027-01-02 10:33:02.994413+00	\N
11	1	create	6	\\x7365616c0000000166c540b4dc5ab45ed6e7802c076846d2a362b77e4fcc1a81cba406aa74af1c5571835b67def2a5d424cad396ea7605eddba91bf395b972f642e1f823ca677448b453bfca2c7705a1e8e03cb343ce71ba9dc17416857321f5c00230fe75b15a2958c76109656ff59a1b5649f1ae02a2d4ab972d8a862ffc07d3f84730b57ffd26b75f1cac4453bbd47efa46751afd2de5b03afcc2d1ec90e6b9511672a1adc13044e0431b151ccf509e012eb1abdc040760126b1711b7db3bef1151ad7c8009fa11f247dd308b23d234b156349b796605b2743a5e98c5b6dfc7fa35361cfa1e2d83c629b954ac78ad69164d1a836e7c50de10b6e35c908e3810b6e17eb2f42ac27237244aaeac24f586c12fac4945b6cb0b828d56e8abd3e8577a1b62ebd03b8afb3b196ad50402b4c790919e9823e0a19177296d6e0c85db603621805d442384aed024ac127dd9f48b9c57b7971dea9681a7	2027-01-02 10:33:03.010128+00	\N
9	1	create	4	\\x7365616c00000001fa8bbca02b6d592bf395be0b6804c788ab4c50e8f5ab9ac77cda4f65926199d2d3a28d1b9f99f8c84f2e5383373d94091c0271634941b745b9908063eb791fe90f2a184ccd7b010f4f6e2d3c872a16e6bc07a9ae5177472e5b9cc35f5e801831b0d5b9fcb3fa7e44edae0dec7bc2f2581320c7afad2a4739b821b566bd3922e99789a202ff2104c332b18b183f3160fd65b79d5609554168b61d44a8848c2d0c9de57cb81ce66c96114c0a1e71fd4bb675647fc38278707a6e11c2aaaa0f3d23b89b43d1b5e8686fa17c9ef144e287d40d8609dd519020fdf6b1fbeb38ff4b3654df8281da80bf16fcd12aa2ddbfaab026905a4e1b0f7ae9736b2c48667011b1216ad12f3d03142554d0e3fcb3c48a2d6b102ef1116ad9b1ec7c193f805bb18cd3d4242fff249d0b6322bab32adf10dea30e65828080a93ba8151ed8540843bd611d77398dc6bf5651a90967ad2dfa0674ef7b6cc609e345ad6dafa020b03fec71676811a400ae346aa8fbea4817db783b7b366d17f4c3d44ec750132bb2f50d0b37e17101a9b59972bbf985cd4f4721ac56260603e9e730f16d762d41d1fd10193b54e881ea8b2c464b08aa8b68347a177b4857a5c266087c33f5a77cce0223cc31e79b09f38798810725a8833cce4620829f05ef4431025bf6b9e0ad79b77ac0f2e811f590cbbef55b0da1021663be964827de427a77a5c636fd93d6475ed7f9caab9356e066c8b7b34c274760abe2c1bed63ae0e7e0726e7ecf58a80c4c8cf63d82a73a467a696ab5f9a82d34fda2ab3ee8327cac38b174ccd7a9d5a9a8c60caec4f87bbcb3c7e21679ef90036528e931b052654dcec228adfcccbe475a585c8bf4788c1bce3c3c5d017137f4a1b1be3a212b140d172f4d6061c076f0ef414c7022ec89bd2a8dd12b568e924ce5f4b1199ae542e69265c2ea9bf51c5515754fcf40dd0667ad46f26cc155850c0d172d295de885d58f4439c41dc90bc35b0c325b456723efb4b6d0513c5bce7490c679441fcabedade7e78b4555b1c766950213731dbbe4d182bfd6ab2cedbc4e232d0610d5bd30556a614adb5b029ee5a65a402135d0bb8639e23e991a341ef67c370fa48eeddc6b59ab65254ebf60866c1a7bd71b25d5b5cd79cc5a2a4e4933cf0d022a669b658b27805ad15dd71cb406bf1a6dae7f917f7fcbe3a4ce4d22774c7ab591b6ba1b9ea4c0151d3d6b8b2d16bcece8e8655a47849985132d3f32dcbe356732bf77b8e68de9b566cda27a5456c6c0138db1b0406a8356458e4451d7046fc6ce22939f144cdc9df47d9274347a861e7df876257b2127e82df24e37959dc94069914f536cd5b88e1fdff28216b113186783005c94c4448de522802641e59a3f3b914469947a9afac4182d0a850564bbd98d19efa4aaa3e9700a790d0112f962bcba2efeb2f3079b1435ee90f8974873d052ea24d1a157b6be9d2d46c6b1ce27f0754d9a96887c1f78d5394236ecb25ba19613e7be1ff1cb89dc9a77e2a5613d3dc92a4fff8cd5c73ffa950f2d9d2c18e23675f057d8c070387c80c7bd782585ac3e45b8926bd676517ee47c89228ea84119b1043c6b01a5651aa18401b6be0b367777a3f45e3537dde6d79e7dc3d5246ec5fd85b83eb480573456d8ac150be9451d1fa75473f7db6ea20a11078e6cdd244aa83b57f5ed7d0296f97b75bc93d2251252858da12e685591d5efaea6d4134ea8dba2de7959663cc140114fb316bfd96c7c275cb9169f24423b329a221194a1c1b1cd69e822ac468e2e411b447331f8928b3e971b0f473b19a0c1b0b2208e6fc45bdd773c847eedcba131b47d84ec78e02363351f703162de4292334f8416c0d769226fd0ab6e3249824045678844049a2b3e162b92a0ce0b467f1e4a0e64ade171dfd8397aba0f8eeaa22a94a5692fc7db14b0271d92c4646e654ea2bf8f2fd3736beb3c85d934742fb892195a9e2f6db9a0396010c027f13f6ffaf8dab45362ed7775f0a87be43c36ff683aa0f96c65d543ae636d80a0478c3f5778fc5154f773e6b5832fbd3a4d7cedaeb33dbc1458627b7cd5e59ebcc57b75c609f5f148706436445838785cf7da98060649c7763521860e5f55907d5b46657b66749d25afdae4294ff544a3f5dc32f7146709d0c4966938cfdeedb83ab6c394797003bec2b8b723ac2719b47ef496dddb7fd0565d164fb66917875f94561baff474646d7def522df49b94d6fadf5aa937643c5f7997cb0de21644b6723122c44bbffc459e63be2041a1c53e95701ef529f7591ba7ebb0103ed1798fc0993a5844b83d902b9c692ea60f598f552c8b2c0f8fb208eaa1ebcc8e5505122db8ecb2c7d798f6f3467c562796ce337efbe78fb149c709a7d374b6732f337b34b0c0b80fdada5e20899d2de4836fac60a81b4cc5a5d828784f411bba3c174875f08d615443700b486c3aa7c51e9506d566ceda489482fd3e39593f98a9d4d643ceb9be21dabd9081286c54021e3aa5580f40b1051f43677034891e931c8279166bbaa40fe1ad858dc3bedc58366e3283ee77f3225d05f1b8e32406b3021abe8d86dd8708501f0834916ba194a9ec0411a031378636062670bd406eef7cc3ae3acba6916196c9237cbeb7a931ebc8dacbee3850ba358b2d3f1c9d5e37d646031f0c93f2838438a0e7a06471f2af0044b5fa95952952374d1e4d09b16f8e4f48b3f05e043ce6d56d4151c03239270bdcb9926422c97d98ae61dff7258509f63e625be8de2a5c3f77da9784d942acfdcc43383952c1ef9f1052031a65b566d8e65de7a17b9dfb6cf0353f41931cd389764f18e8bb8aa6b5e0aad558d1399abcc80b7a039be452bd8c89f03dcf58c4d1476412a00168261ed02ad903d2f499293b3a1086a14b80a4e507b57b96d87ee013972652555471ae67c43ad264465a52e256d0d27c91dfde6d148fd105923b871dd12fe48dcc26f31d54ca64350cc9c0c7629f48257b6f21fe329eaa78b756efbe02605911ac3a5b2142eb998a278299c5eb039b3d32448059c2e51744f567d7d7894bc3224aaab9e8ed433275ac9c9e78d3f3717d6c8e5bf47cbdb9bfa9a893a0f48653c4f980de001c8b4f9df6cfa9946ada4f8ce665b670cd97cb579ff55171c05eccfc0c89f54dad65a5ca023e2d241e57f4aa40e2a6d7701b8e18a549d923dd06a05a93efbcd91c1692ac75d93ede2129f5b73de3d751d2452940c700f66ba2e58d179906d470b058f911ce1f39ed128d48ed7e5e71350e99ac65ee9c0dc6e10559df0a2d5e6911008e45c7f23fc8b4054ac7a49465b352998896d8c0760db439d89143ec076ee3b07a5130c6babd810e47c890f8b62f1f74d91cdfe8df8366f0b7aded91259d1878ef4e07623755117252541bfc443feb667f21c399ccc6d8d4412ba80dad2f1a3b8dc09f9037edb2fdfbcf1f5ff08f5ab8de208baf2a7dd88b0dac7feaaea866558ee0119266c4cdafdb3b8abac240c2fdb3487f5a5ec61fdc0f2593c757a564b36f5b04e93158210bfa8b76eec0c05eba84905b7b4d0a10171e083a0d0b46efd999c4d4ba9a8ec8da6e873ca20abe153cb897db000da715bcea9e300f903719d4a8ee5f5f44256755f830127223522d94e267e923a56f3c3030f3f3bdcbe111f9d1e043d96ab82940969551ff8699f34ae7cae15e1f31580a4227ae3e5cc1b7e9d9aa11e0f0b83a34850024e39fbdde6c43dbee47a4962b62330	2027-01-02 10:33:02.976226+00	2027-01-02 10:33:02.978284+00
\.


--
-- Data for Name: watches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.watches (cluster, seen_at, problem) FROM stdin;
dev	2027-01-02 10:33:02.877163+00	
\.


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changes_id_seq', 8, true);


--
-- Name: credentials_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.credentials_id_seq', 6, true);


--
-- Name: definitions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.definitions_id_seq', 11, true);


--
-- Name: deliveries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deliveries_id_seq', 1, false);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.goose_db_version_id_seq', 12, true);


--
-- Name: keys_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.keys_id_seq', 3, true);


--
-- Name: subscriptions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.subscriptions_id_seq', 1, false);


--
-- Name: timeline_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.timeline_id_seq', 27, true);


--
-- Name: audit_checkpoints audit_checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_checkpoints
    ADD CONSTRAINT audit_checkpoints_pkey PRIMARY KEY (seq, hash);


--
-- Name: audit_events audit_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (seq);


--
-- Name: changes changes_idempotency_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_idempotency_key_key UNIQUE (idempotency_key);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: credentials credentials_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_hash_key UNIQUE (hash);


--
-- Name: credentials credentials_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);


--
-- Name: definitions definitions_cluster_kind_namespace_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.definitions
    ADD CONSTRAINT definitions_cluster_kind_namespace_name_key UNIQUE (cluster, kind, namespace, name);


--
-- Name: definitions definitions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.definitions
    ADD CONSTRAINT definitions_pkey PRIMARY KEY (id);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


--
-- Name: drifts drifts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drifts
    ADD CONSTRAINT drifts_pkey PRIMARY KEY (definition_id);


--
-- Name: goose_db_version goose_db_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);


--
-- Name: locks locks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.locks
    ADD CONSTRAINT locks_pkey PRIMARY KEY (object);


--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);


--
-- Name: shortage_marks shortage_marks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shortage_marks
    ADD CONSTRAINT shortage_marks_pkey PRIMARY KEY (cluster);


--
-- Name: shortages shortages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shortages
    ADD CONSTRAINT shortages_pkey PRIMARY KEY (cluster, namespace, job);


--
-- Name: steps steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (change_id, plan, "position");


--
-- Name: subscriptions subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);


--
-- Name: team_days team_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_days
    ADD CONSTRAINT team_days_pkey PRIMARY KEY (team, day);


--
-- Name: terminal_logins terminal_logins_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terminal_logins
    ADD CONSTRAINT terminal_logins_code_key UNIQUE (code);


--
-- Name: terminal_logins terminal_logins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terminal_logins
    ADD CONSTRAINT terminal_logins_pkey PRIMARY KEY (hash);


--
-- Name: timeline timeline_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (change_id, id);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (change_id, "position");


--
-- Name: usage_samples usage_samples_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_samples
    ADD CONSTRAINT usage_samples_pkey PRIMARY KEY (cluster, at);


--
-- Name: versions versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (definition_id, number);


--
-- Name: watches watches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_pkey PRIMARY KEY (cluster);


--
-- Name: audit_events_action_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_action_seq_team_idx ON public.audit_events USING btree (action, seq, team);


--
-- Name: audit_events_actor_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_id_seq_idx ON public.audit_events USING btree (actor_id, seq);


--
-- Name: audit_events_actor_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_seq_team_idx ON public.audit_events USING btree (actor, seq, team);


--
-- Name: audit_events_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_at_idx ON public.audit_events USING btree (at);


--
-- Name: audit_events_change_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_change_id_seq_idx ON public.audit_events USING btree (change_id, seq);


--
-- Name: audit_events_cluster_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_cluster_seq_idx ON public.audit_events USING btree (cluster, seq);


--
-- Name: audit_events_kind_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_kind_seq_idx ON public.audit_events USING btree (kind, seq);


--
-- Name: audit_events_name_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_name_seq_team_idx ON public.audit_events USING btree (name, seq, team);


--
-- Name: audit_events_namespace_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_namespace_seq_team_idx ON public.audit_events USING btree (namespace, seq, team);


--
-- Name: audit_events_outcome_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_outcome_seq_team_idx ON public.audit_events USING btree (outcome, seq, team) WHERE (outcome <> 'ok'::text);


--
-- Name: audit_events_team_outcome_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_outcome_seq_idx ON public.audit_events USING btree (team, outcome, seq) WHERE (outcome <> 'ok'::text);


--
-- Name: audit_events_team_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_seq_idx ON public.audit_events USING btree (team, seq);


--
-- Name: changes_audiences_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_audiences_idx ON public.changes USING gin (audiences);


--
-- Name: changes_authors_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_authors_idx ON public.changes USING gin (authors jsonb_path_ops);


--
-- Name: changes_expr_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_expr_idx ON public.changes USING btree (((submitter ->> 'id'::text))) WHERE (state = ANY (ARRAY['planning'::text, 'review'::text, 'approved'::text, 'applying'::text]));


--
-- Name: changes_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_id_idx ON public.changes USING btree (id) WHERE review_owed;


--
-- Name: changes_run_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_run_at_idx ON public.changes USING btree (run_at) WHERE (run_at IS NOT NULL);


--
-- Name: changes_state_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_state_id_idx ON public.changes USING btree (state, id);


--
-- Name: credentials_person_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX credentials_person_id_idx ON public.credentials USING btree (person_id);


--
-- Name: definitions_audience_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_audience_name_id_idx ON public.definitions USING btree (audience, name, id);


--
-- Name: definitions_fingerprint_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_fingerprint_idx ON public.definitions USING btree (fingerprint);


--
-- Name: definitions_kind_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_kind_name_id_idx ON public.definitions USING btree (kind, name, id);


--
-- Name: definitions_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_name_id_idx ON public.definitions USING btree (name, id);


--
-- Name: definitions_name_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_name_idx ON public.definitions USING gin (name public.gin_trgm_ops);


--
-- Name: definitions_template_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_template_name_id_idx ON public.definitions USING btree (template, name, id) WHERE (template <> ''::text);


--
-- Name: definitions_updated_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_updated_at_idx ON public.definitions USING btree (updated_at);


--
-- Name: deliveries_subscription_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_subscription_id_id_idx ON public.deliveries USING btree (subscription_id, id);


--
-- Name: deliveries_subscription_id_next_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_subscription_id_next_at_id_idx ON public.deliveries USING btree (subscription_id, next_at, id) WHERE (next_at IS NOT NULL);


--
-- Name: deliveries_updated_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_updated_at_idx ON public.deliveries USING btree (updated_at) WHERE (next_at IS NULL);


--
-- Name: drifts_definition_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drifts_definition_id_idx ON public.drifts USING btree (definition_id) WHERE (state <> ''::text);


--
-- Name: drifts_heal_after_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drifts_heal_after_idx ON public.drifts USING btree (heal_after) WHERE heals;


--
-- Name: locks_change_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX locks_change_id_idx ON public.locks USING btree (change_id);


--
-- Name: people_groups_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX people_groups_idx ON public.people USING gin (groups);


--
-- Name: people_handles_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX people_handles_idx ON public.people USING gin (handles);


--
-- Name: people_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX people_name_id_idx ON public.people USING btree (name, id);


--
-- Name: subscriptions_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX subscriptions_team_idx ON public.subscriptions USING btree (team);


--
-- Name: terminal_logins_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX terminal_logins_expires_at_idx ON public.terminal_logins USING btree (expires_at);


--
-- Name: audit_checkpoints append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_checkpoints FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_edit();


--
-- Name: audit_events append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_edit();


--
-- Name: credentials credentials_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);


--
-- Name: definitions definitions_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.definitions
    ADD CONSTRAINT definitions_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: deliveries deliveries_subscription_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;


--
-- Name: drifts drifts_definition_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drifts
    ADD CONSTRAINT drifts_definition_id_fkey FOREIGN KEY (definition_id) REFERENCES public.definitions(id);


--
-- Name: drifts drifts_heal_change_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drifts
    ADD CONSTRAINT drifts_heal_change_fkey FOREIGN KEY (heal_change) REFERENCES public.changes(id);


--
-- Name: locks locks_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.locks
    ADD CONSTRAINT locks_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: steps steps_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: terminal_logins terminal_logins_login_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terminal_logins
    ADD CONSTRAINT terminal_logins_login_id_fkey FOREIGN KEY (login_id) REFERENCES public.credentials(id) ON DELETE CASCADE;


--
-- Name: timeline timeline_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: turns turns_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: versions versions_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: versions versions_definition_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_definition_id_fkey FOREIGN KEY (definition_id) REFERENCES public.definitions(id);


--
-- PostgreSQL database dump complete
--


