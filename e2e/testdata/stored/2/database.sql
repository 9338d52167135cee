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
6	88be39b53fe3031a198bcc313c229a983e059190137c6dc9f0f1222d92f9fc9a	{"checkpoint":{"first":1,"seq":6,"hash":"88be39b53fe3031a198bcc313c229a983e059190137c6dc9f0f1222d92f9fc9a","at":"2027-01-02T09:58:33Z"},"signature":"+LQHUeeoHjt+qxRYMhETnp7wHCoOG6nwmhtgRR2xkWMeIs5YW+/NMU5Y8TIKLkl1kf5Y0vF8rEBWnLuNnYYKCg=="}
62	d1557f3165f6d032bfb93251126cb110546f51b539246039b4cc9a539f7b7c70	{"checkpoint":{"first":1,"seq":62,"hash":"d1557f3165f6d032bfb93251126cb110546f51b539246039b4cc9a539f7b7c70","at":"2027-01-02T09:58:34Z"},"signature":"kEYzL1aVEh55v2y0AoBFoQ0LJrDIw7yoHB+2W5qL5Frm13OdcGviPZ6sd/7pKEpI/2lAqhQmAgelkl+RZ5PUDA=="}
\.


--
-- Data for Name: audit_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_events (seq, at, actor_id, actor, action, outcome, team, cluster, kind, namespace, name, change_id, detail, prev, hash) FROM stdin;
1	2027-01-02 09:58:33.448343+00	serai	Serai	server.start	ok						0	{"admin_approvals":0,"admin_groups":["serai-admins"],"approval_ttl":"168h0m0s","auditor_groups":["serai-auditors"],"clusters":["dev"]}		43a25717c046590f8283e16cfb9d94fef09966cea7b41d4c822ab09c4e0ba4c6
2	2027-01-02 09:58:33.453751+00	serai	Serai	token.create	ok			token		demo	0		43a25717c046590f8283e16cfb9d94fef09966cea7b41d4c822ab09c4e0ba4c6	5c743c93a91883a17c6ae9471e2482d6f420c694dcdaf5fef54b7fb67175ee0d
3	2027-01-02 09:58:33.455083+00	serai	Serai	token.create	ok			token		demo-ci	0		5c743c93a91883a17c6ae9471e2482d6f420c694dcdaf5fef54b7fb67175ee0d	2102fd5383c2abdb3b146826e66a2ec84049ad80854ccf29bc60b42a9f99df65
4	2027-01-02 09:58:33.456943+00	serai	Serai	token.create	ok			token		demo	0		2102fd5383c2abdb3b146826e66a2ec84049ad80854ccf29bc60b42a9f99df65	b756dc56e5b8d13d8cba7737a9adac55f5adf219b2380e2e672d8bdb6e52ab7d
5	2027-01-02 09:58:33.464042+00	serai	Serai	token.create	ok			token		demo	0		b756dc56e5b8d13d8cba7737a9adac55f5adf219b2380e2e672d8bdb6e52ab7d	6326f53575d5a85574d271808c2aeb1a6017acc193434d49144cd5c2bc83b43d
6	2027-01-02 09:58:33.465185+00	serai	Serai	token.create	ok			token		demo	0		6326f53575d5a85574d271808c2aeb1a6017acc193434d49144cd5c2bc83b43d	88be39b53fe3031a198bcc313c229a983e059190137c6dc9f0f1222d92f9fc9a
7	2027-01-02 09:58:33.480441+00	serai	Serai	token.create	ok			token		demo	0		88be39b53fe3031a198bcc313c229a983e059190137c6dc9f0f1222d92f9fc9a	d80f04f07bc4b4dd23f67596017474a84d4754a523936d437bb3ca79422b5a88
8	2027-01-02 09:58:33.495218+00	person:admin	admin	change.submit	ok	demo		team		demo	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","revision":1,"state":"approved"}	d80f04f07bc4b4dd23f67596017474a84d4754a523936d437bb3ca79422b5a88	916d7667529c735970aacc6e2daca29d66b9b8a482bede4689089f3a73246968
9	2027-01-02 09:58:33.495218+00	person:admin	admin	change.submit	ok	other		team		other	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","revision":1,"state":"approved"}	916d7667529c735970aacc6e2daca29d66b9b8a482bede4689089f3a73246968	3ded20e6b012647c1389221e5df9e468f5047bf2f020a441af3dab44923d6e06
10	2027-01-02 09:58:33.495218+00	person:admin	admin	change.submit	ok		dev	namespace		gated-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","revision":1,"state":"approved"}	3ded20e6b012647c1389221e5df9e468f5047bf2f020a441af3dab44923d6e06	90a36dfbf775122621580e108f8a4e0da51337f33e61deb186f578382dda3612
11	2027-01-02 09:58:33.495218+00	person:admin	admin	change.submit	ok		dev	namespace		other-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","revision":1,"state":"approved"}	90a36dfbf775122621580e108f8a4e0da51337f33e61deb186f578382dda3612	c2a084695368cb4b0fd2ba69e909d5c677432eb9d1b285258684d6d2d61a4fb4
12	2027-01-02 09:58:33.495218+00	person:admin	admin	change.submit	ok		dev	namespace		sandbox-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","revision":1,"state":"approved"}	c2a084695368cb4b0fd2ba69e909d5c677432eb9d1b285258684d6d2d61a4fb4	57d169bfd5c9a684cf27db1f6e57613016f860ab6092afd53860ae01101e08d7
13	2027-01-02 09:58:33.505985+00	serai	Serai	change.applying	ok	demo		team		demo	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","rules":null}	57d169bfd5c9a684cf27db1f6e57613016f860ab6092afd53860ae01101e08d7	76775e0c167bdf6192ca29b0aaae55aabaf548efdf503371fc00ea104d15835e
14	2027-01-02 09:58:33.505985+00	serai	Serai	change.applying	ok	other		team		other	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","rules":null}	76775e0c167bdf6192ca29b0aaae55aabaf548efdf503371fc00ea104d15835e	49ec0cda96094a2e0d4f6b7bf957bdf0cc67bb31b17b5bd6cdfc2ae1bef8834e
15	2027-01-02 09:58:33.505985+00	serai	Serai	change.applying	ok		dev	namespace		gated-vjan2c	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","rules":null}	49ec0cda96094a2e0d4f6b7bf957bdf0cc67bb31b17b5bd6cdfc2ae1bef8834e	9b67d5d89e2fc5bf571fec8c478e748113c81728164571e20a73494a5cd1e7c2
16	2027-01-02 09:58:33.505985+00	serai	Serai	change.applying	ok		dev	namespace		other-vjan2c	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","rules":null}	9b67d5d89e2fc5bf571fec8c478e748113c81728164571e20a73494a5cd1e7c2	900dfbf8a2acf9be56e6add88063caecb590d1a4fe2e90c17c1e9a2818760392
17	2027-01-02 09:58:33.505985+00	serai	Serai	change.applying	ok		dev	namespace		sandbox-vjan2c	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f","rules":null}	900dfbf8a2acf9be56e6add88063caecb590d1a4fe2e90c17c1e9a2818760392	2afae84da3bab3b0edfbfbf706cab9e418647822c09361c4f89d675aa4aa3083
18	2027-01-02 09:58:33.512282+00	serai	Serai	step.create	ok	demo		team		demo	1	{"for":["admin"]}	2afae84da3bab3b0edfbfbf706cab9e418647822c09361c4f89d675aa4aa3083	99fd5e9d15774adac804163699e6bcfe1a4cbe2c931d27c291258b9d953f5604
19	2027-01-02 09:58:33.512282+00	serai	Serai	step.create	ok	other		team		other	1	{"for":["admin"]}	99fd5e9d15774adac804163699e6bcfe1a4cbe2c931d27c291258b9d953f5604	098ef137d47cafd3f42320a482154ca4b0cc92836255092fd742e0b72c0a2bd1
20	2027-01-02 09:58:33.518842+00	serai	Serai	step.create	ok		dev	namespace		gated-vjan2c	1	{"for":["admin"]}	098ef137d47cafd3f42320a482154ca4b0cc92836255092fd742e0b72c0a2bd1	58570f415e5acd77d8c6cd1b4c749ac4d8401203058da60137a703fd84318489
21	2027-01-02 09:58:33.518842+00	serai	Serai	step.create	ok		dev	namespace		other-vjan2c	1	{"for":["admin"]}	58570f415e5acd77d8c6cd1b4c749ac4d8401203058da60137a703fd84318489	29c29b88651520cc0a10e6fb1400ce106f63c88912be4610e4d91b03bc5b9ce9
22	2027-01-02 09:58:33.518842+00	serai	Serai	step.create	ok		dev	namespace		sandbox-vjan2c	1	{"for":["admin"]}	29c29b88651520cc0a10e6fb1400ce106f63c88912be4610e4d91b03bc5b9ce9	634a2ac8cb4f019e5235fa94c83c41d2d3386b34e7f3e61088dc59186aad0f87
23	2027-01-02 09:58:33.518842+00	serai	Serai	change.watching	ok	demo		team		demo	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	634a2ac8cb4f019e5235fa94c83c41d2d3386b34e7f3e61088dc59186aad0f87	fa98e71a2c776e24f2b62d38acf7008bc2f7b776b5be2393413f2cf661f49e25
24	2027-01-02 09:58:33.518842+00	serai	Serai	change.watching	ok	other		team		other	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	fa98e71a2c776e24f2b62d38acf7008bc2f7b776b5be2393413f2cf661f49e25	b37dea447a4bcd7a369e1643b41571e379196900d4655153411058602fcab7fa
25	2027-01-02 09:58:33.518842+00	serai	Serai	change.watching	ok		dev	namespace		gated-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	b37dea447a4bcd7a369e1643b41571e379196900d4655153411058602fcab7fa	397c359458028d1bc7197c7efbed439baa1382fd0497847a90076e05d4ae42a5
26	2027-01-02 09:58:33.518842+00	serai	Serai	change.watching	ok		dev	namespace		other-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	397c359458028d1bc7197c7efbed439baa1382fd0497847a90076e05d4ae42a5	6aee28c4a66d8c2ab600ddb91f4c3910b4fae94ec7e4e9077d9941fec73a3c77
27	2027-01-02 09:58:33.518842+00	serai	Serai	change.watching	ok		dev	namespace		sandbox-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	6aee28c4a66d8c2ab600ddb91f4c3910b4fae94ec7e4e9077d9941fec73a3c77	59c66bf733d21f257a10d294046eaa871156a73354076b8b314abd1040886eac
28	2027-01-02 09:58:33.518842+00	serai	Serai	change.succeeded	ok	demo		team		demo	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	59c66bf733d21f257a10d294046eaa871156a73354076b8b314abd1040886eac	50f868f3ab93580183ac8141bfff587892afbeede7ce4e919bbcdd9a77322538
29	2027-01-02 09:58:33.518842+00	serai	Serai	change.succeeded	ok	other		team		other	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	50f868f3ab93580183ac8141bfff587892afbeede7ce4e919bbcdd9a77322538	1927b33fc60138a3f8a4f6f4f7701a76fee415517c69e785dab77c05361724ae
30	2027-01-02 09:58:33.518842+00	serai	Serai	change.succeeded	ok		dev	namespace		gated-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	1927b33fc60138a3f8a4f6f4f7701a76fee415517c69e785dab77c05361724ae	17e3b6b9fc50e16967710241464eef82eebcfb16d770a8f311bb11ee6f7dd3e5
31	2027-01-02 09:58:33.518842+00	serai	Serai	change.succeeded	ok		dev	namespace		other-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	17e3b6b9fc50e16967710241464eef82eebcfb16d770a8f311bb11ee6f7dd3e5	95e2141aefb82a0d11b5f44569295d707019e5a9804513d329663a182330d73d
32	2027-01-02 09:58:33.518842+00	serai	Serai	change.succeeded	ok		dev	namespace		sandbox-vjan2c	1	{"digest":"v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f"}	95e2141aefb82a0d11b5f44569295d707019e5a9804513d329663a182330d73d	1b4d48c884d5c5bf76d82ea112573b8be530cdd8058da7fa307b282c029c179a
33	2027-01-02 09:58:33.541074+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-vjan2c	chatty	2	{"digest":"v1:f6710de6cb23c3afa3395fe3c54e94566d359f8c2dfb14ff55380058d1f15149","revision":1,"state":"approved"}	1b4d48c884d5c5bf76d82ea112573b8be530cdd8058da7fa307b282c029c179a	883286294d8ab41517e2eff8111df9ffaa1a7265cf9a78b9206dcadd210ad72c
34	2027-01-02 09:58:33.547339+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-vjan2c	chatty	2	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:f6710de6cb23c3afa3395fe3c54e94566d359f8c2dfb14ff55380058d1f15149","rules":null}	883286294d8ab41517e2eff8111df9ffaa1a7265cf9a78b9206dcadd210ad72c	c53cf9a673c16f7631ca947ec49ec773b273cb1f33c0b88dabff08cf661c573e
35	2027-01-02 09:58:33.553429+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-vjan2c	chatty	2	{"for":["demo-ci (token)","submitter"]}	c53cf9a673c16f7631ca947ec49ec773b273cb1f33c0b88dabff08cf661c573e	6c0843db6a009dc9b968c5871a001f20185224fa940742b8fd3c2a69e8ffadfa
36	2027-01-02 09:58:33.553429+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-vjan2c	chatty	2	{"digest":"v1:f6710de6cb23c3afa3395fe3c54e94566d359f8c2dfb14ff55380058d1f15149"}	6c0843db6a009dc9b968c5871a001f20185224fa940742b8fd3c2a69e8ffadfa	81648a6a13af024d58728e322de4b48031c6d1e11fc951c412cc9cd7b2194baf
37	2027-01-02 09:58:33.557203+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-vjan2c	chatty	2	{"digest":"v1:f6710de6cb23c3afa3395fe3c54e94566d359f8c2dfb14ff55380058d1f15149"}	81648a6a13af024d58728e322de4b48031c6d1e11fc951c412cc9cd7b2194baf	f31915cb2226dd4fb2b99081294ded966f4a6900639ab293c81e9d8f3f4f15e3
38	2027-01-02 09:58:33.566363+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-vjan2c	chatty	3	{"digest":"v1:a8f5755c64c796c33078b3ab68329362236e92be84fa8a69f2424177095d4c59","revision":1,"state":"approved"}	f31915cb2226dd4fb2b99081294ded966f4a6900639ab293c81e9d8f3f4f15e3	5113ada4eeae99d0efd3f70142654b3081f89e02fc097b1c8ddde5e96a95e339
39	2027-01-02 09:58:33.571207+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-vjan2c	chatty	3	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:a8f5755c64c796c33078b3ab68329362236e92be84fa8a69f2424177095d4c59","rules":null}	5113ada4eeae99d0efd3f70142654b3081f89e02fc097b1c8ddde5e96a95e339	aec7be1f94902181bba7cfd23d4231829ca606a6ab432a10a856adba552f2fc0
40	2027-01-02 09:58:33.576298+00	serai	Serai	step.update	ok	demo	dev	job	sandbox-vjan2c	chatty	3	{"for":["demo-ci (token)","submitter"],"paths":["TaskGroups[main].Tasks[idle].Env.DB_PASSWORD","TaskGroups[main].Tasks[idle].Templates[secrets/app.env].EmbeddedTmpl"]}	aec7be1f94902181bba7cfd23d4231829ca606a6ab432a10a856adba552f2fc0	84103fa2031a201c81aea957da342743b9e0d432c561ee01c98f5ff1b91e3bd4
41	2027-01-02 09:58:33.576298+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-vjan2c	chatty	3	{"digest":"v1:a8f5755c64c796c33078b3ab68329362236e92be84fa8a69f2424177095d4c59"}	84103fa2031a201c81aea957da342743b9e0d432c561ee01c98f5ff1b91e3bd4	6059954b3c3b41f4af4a06600ea345ae095497ecd25e100775040408c683f7b0
42	2027-01-02 09:58:33.579119+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-vjan2c	chatty	3	{"digest":"v1:a8f5755c64c796c33078b3ab68329362236e92be84fa8a69f2424177095d4c59"}	6059954b3c3b41f4af4a06600ea345ae095497ecd25e100775040408c683f7b0	9283b5f8e225673537e07273a5884164e1a5ecfd2ce0e0240cc6ebce4419e245
43	2027-01-02 09:58:33.588489+00	token:2	demo-ci (token)	change.submit	ok	demo	dev		sandbox-vjan2c		4	{"digest":"v1:04564dde5263cfc9a5928f2635b6184b4eb139e60eab8ebf7759862ea4c0b9ee","revision":1,"state":"approved"}	9283b5f8e225673537e07273a5884164e1a5ecfd2ce0e0240cc6ebce4419e245	e01937675bf863e4181ddd732d5e3f126d65c3d410b41f5f59baa6b7cbb4853b
44	2027-01-02 09:58:33.592815+00	serai	Serai	change.applying	ok	demo	dev		sandbox-vjan2c		4	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:04564dde5263cfc9a5928f2635b6184b4eb139e60eab8ebf7759862ea4c0b9ee","rules":null}	e01937675bf863e4181ddd732d5e3f126d65c3d410b41f5f59baa6b7cbb4853b	bc725a7df1df2a0030739f70bb4ea210d6f1d0f57a21cc8906a7a75fba092be8
45	2027-01-02 09:58:33.598349+00	serai	Serai	step.create	ok	demo	dev	variable	sandbox-vjan2c	settings	4	{"for":["demo-ci (token)","submitter"]}	bc725a7df1df2a0030739f70bb4ea210d6f1d0f57a21cc8906a7a75fba092be8	3eddc2d3cd0713984fcca6e0a3053b1be81e3ade8e095766f52ccb437199f05f
46	2027-01-02 09:58:33.603644+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-vjan2c	web	4	{"for":["demo-ci (token)","submitter"]}	3eddc2d3cd0713984fcca6e0a3053b1be81e3ade8e095766f52ccb437199f05f	1c05a556df6790a39457c1d5e23fb6b04afe180f95d43674dbe3c87c928d54ec
47	2027-01-02 09:58:33.603644+00	serai	Serai	change.watching	ok	demo	dev		sandbox-vjan2c		4	{"digest":"v1:04564dde5263cfc9a5928f2635b6184b4eb139e60eab8ebf7759862ea4c0b9ee"}	1c05a556df6790a39457c1d5e23fb6b04afe180f95d43674dbe3c87c928d54ec	3a9d2039a7023209ebe101bb857f05cf496140f954f9f9783a3cb9be9e7a8d92
48	2027-01-02 09:58:33.60559+00	serai	Serai	change.succeeded	ok	demo	dev		sandbox-vjan2c		4	{"digest":"v1:04564dde5263cfc9a5928f2635b6184b4eb139e60eab8ebf7759862ea4c0b9ee"}	3a9d2039a7023209ebe101bb857f05cf496140f954f9f9783a3cb9be9e7a8d92	2ecc9308c270badd8c712cce2fd0ec8eddd40ce084c007b067f3c6a13d693030
49	2027-01-02 09:58:33.612212+00	person:submitter	submitter	change.submit	ok	demo	dev	job	sandbox-vjan2c	chatty	5	{"digest":"v1:bc440d467f64ec510bbc1165e0926ef83ea9a132616db5d9927fc9d961e72166","revision":1,"state":"approved"}	2ecc9308c270badd8c712cce2fd0ec8eddd40ce084c007b067f3c6a13d693030	e2f74f6be926db8d3bb34a74635c6a8b8be6bd299c385d27bcf2253339393590
50	2027-01-02 09:58:33.621108+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-vjan2c	chatty	5	{"approvals":[],"authors":[{"id":"person:submitter","name":"submitter"}],"digest":"v1:bc440d467f64ec510bbc1165e0926ef83ea9a132616db5d9927fc9d961e72166","rules":null}	e2f74f6be926db8d3bb34a74635c6a8b8be6bd299c385d27bcf2253339393590	dc31a99c8c4de7949a76ff634e965cdea467965666cf5dcf4a755c1ba0936040
51	2027-01-02 09:58:33.626741+00	serai	Serai	step.purge	ok	demo	dev	job	sandbox-vjan2c	chatty	5	{"for":["submitter"]}	dc31a99c8c4de7949a76ff634e965cdea467965666cf5dcf4a755c1ba0936040	db302b0f26f6d79670544674d3d7b5a8b395114696064d5261ca3ee4a904a316
52	2027-01-02 09:58:33.626741+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-vjan2c	chatty	5	{"digest":"v1:bc440d467f64ec510bbc1165e0926ef83ea9a132616db5d9927fc9d961e72166"}	db302b0f26f6d79670544674d3d7b5a8b395114696064d5261ca3ee4a904a316	d006b9352b7c9c1dd0ae132af198299d2af515e3e81e4caf266eec018e604e36
53	2027-01-02 09:58:33.626741+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-vjan2c	chatty	5	{"digest":"v1:bc440d467f64ec510bbc1165e0926ef83ea9a132616db5d9927fc9d961e72166"}	d006b9352b7c9c1dd0ae132af198299d2af515e3e81e4caf266eec018e604e36	dde3241a085b9e5a877c7f0404509e8751ab20b0971312c10dceef50d8b237bc
54	2027-01-02 09:58:33.635749+00	person:admin	admin	change.submit	ok			rule		large	6	{"digest":"v1:13ee92614ed29437bc8404e1d3a7ba8de3e541cafdca786773caa48ad52ac43e","revision":1,"state":"approved"}	dde3241a085b9e5a877c7f0404509e8751ab20b0971312c10dceef50d8b237bc	931b94fa3510a978f36b6c7a9f89c323db6a77589afd97a35c34f88d6f3d6cf2
55	2027-01-02 09:58:33.63965+00	serai	Serai	change.applying	ok			rule		large	6	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:13ee92614ed29437bc8404e1d3a7ba8de3e541cafdca786773caa48ad52ac43e","rules":null}	931b94fa3510a978f36b6c7a9f89c323db6a77589afd97a35c34f88d6f3d6cf2	c5027e6ab2c0535b2b30a2235edffcb0bdb69b0618db3b44c4a3b775eb40ec09
56	2027-01-02 09:58:33.642637+00	serai	Serai	step.create	ok			rule		large	6	{"for":["admin"]}	c5027e6ab2c0535b2b30a2235edffcb0bdb69b0618db3b44c4a3b775eb40ec09	2063b65aa9f195e0603a9e2208d86b84af3eef53d0f07778644c999cb991fdc0
57	2027-01-02 09:58:33.642637+00	serai	Serai	change.watching	ok			rule		large	6	{"digest":"v1:13ee92614ed29437bc8404e1d3a7ba8de3e541cafdca786773caa48ad52ac43e"}	2063b65aa9f195e0603a9e2208d86b84af3eef53d0f07778644c999cb991fdc0	c870ed2d7e45456d104a023c1ee8104060b1181f4fc0aceabc30a37ed984cf3a
58	2027-01-02 09:58:33.642637+00	serai	Serai	change.succeeded	ok			rule		large	6	{"digest":"v1:13ee92614ed29437bc8404e1d3a7ba8de3e541cafdca786773caa48ad52ac43e"}	c870ed2d7e45456d104a023c1ee8104060b1181f4fc0aceabc30a37ed984cf3a	266332eefa142039d8aed5eff318ce412bb82d29965a07da5cf38d4b76e25abe
59	2027-01-02 09:58:33.651093+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-vjan2c	rejected	7	{"digest":"v1:8f198e6477e7df23b793e458b29ee315a15ade33a36d337a5289fdfb842e71c9","revision":1,"state":"review"}	266332eefa142039d8aed5eff318ce412bb82d29965a07da5cf38d4b76e25abe	2ccc69a09619edfcb7632601409e21ce10dc4ae26dd19f06cfc86b41ee8a26a6
60	2027-01-02 09:58:33.654172+00	person:approver	approver	change.reject	ok	demo	dev	job	gated-vjan2c	rejected	7	{"digest":"v1:8f198e6477e7df23b793e458b29ee315a15ade33a36d337a5289fdfb842e71c9","groups":["demo-approvers"],"state":"rejected"}	2ccc69a09619edfcb7632601409e21ce10dc4ae26dd19f06cfc86b41ee8a26a6	a2896a73cd1a6febae4194b856b3ac03c8c09d07489de079744b6bfe7f9b3b2f
61	2027-01-02 09:58:33.661178+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-vjan2c	waiting	8	{"digest":"v1:60d1f8022dd889dca02e092d3d877c0b2d8868a13acaf44a50ccb982010374ce","revision":1,"state":"review"}	a2896a73cd1a6febae4194b856b3ac03c8c09d07489de079744b6bfe7f9b3b2f	61f3d3522a112a2d120539857a30d44d0c16d5fb7abef0df9f696825ad2ee076
62	2027-01-02 09:58:34.458572+00	person:auditor	auditor	audit.export	ok						0	{"chain":true,"format":"jsonl"}	61f3d3522a112a2d120539857a30d44d0c16d5fb7abef0df9f696825ad2ee076	d1557f3165f6d032bfb93251126cb110546f51b539246039b4cc9a539f7b7c70
\.


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_head (seq, hash) FROM stdin;
62	d1557f3165f6d032bfb93251126cb110546f51b539246039b4cc9a539f7b7c70
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, cluster, title, state, reason, revision, plan, digest, serial, submitter, authors, parts, needs, audiences, apply_at, break_glass, review_owed, idempotency_key, request_hash, run_at, lease, created_at, updated_at) FROM stdin;
1	dev	Set up the demo's teams	succeeded		1	1	v1:97a8a8b9187313b17b65607963e9d06cb70b0b80b8d8860c730a830edf194b8f	4	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "team", "name": "demo", "namespace": ""}, "team": "demo", "steps": 1, "headline": "Create team demo", "audiences": ["team:demo"]}, {"lead": {"kind": "team", "name": "other", "namespace": ""}, "team": "other", "steps": 1, "headline": "Create team other", "audiences": ["team:other"]}, {"lead": {"kind": "namespace", "name": "gated-vjan2c", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace gated-vjan2c", "audiences": ["namespace:dev/gated-vjan2c"]}, {"lead": {"kind": "namespace", "name": "other-vjan2c", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace other-vjan2c", "audiences": ["namespace:dev/other-vjan2c"]}, {"lead": {"kind": "namespace", "name": "sandbox-vjan2c", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace sandbox-vjan2c", "audiences": ["namespace:dev/sandbox-vjan2c"]}]	\N	{namespace:dev/gated-vjan2c,namespace:dev/other-vjan2c,namespace:dev/sandbox-vjan2c,team:demo,team:other}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.491163+00	2027-01-02 09:58:33.516833+00
2	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:f6710de6cb23c3afa3395fe3c54e94566d359f8c2dfb14ff55380058d1f15149	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-vjan2c"}, "team": "demo", "steps": 1, "headline": "Create job chatty", "audiences": ["namespace:dev/sandbox-vjan2c"]}]	\N	{namespace:dev/sandbox-vjan2c}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.538954+00	2027-01-02 09:58:33.555542+00
3	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:a8f5755c64c796c33078b3ab68329362236e92be84fa8a69f2424177095d4c59	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-vjan2c"}, "team": "demo", "steps": 1, "headline": "Update job chatty", "audiences": ["namespace:dev/sandbox-vjan2c"]}]	\N	{namespace:dev/sandbox-vjan2c}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.565065+00	2027-01-02 09:58:33.578269+00
4	dev		succeeded		1	1	v1:04564dde5263cfc9a5928f2635b6184b4eb139e60eab8ebf7759862ea4c0b9ee	5	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "variable", "name": "settings", "cluster": "dev", "namespace": "sandbox-vjan2c"}, "team": "demo", "steps": 2, "headline": "Create variable settings", "audiences": ["namespace:dev/sandbox-vjan2c"]}]	\N	{namespace:dev/sandbox-vjan2c}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.586857+00	2027-01-02 09:58:33.604676+00
5	dev		succeeded		1	1	v1:bc440d467f64ec510bbc1165e0926ef83ea9a132616db5d9927fc9d961e72166	3	{"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}	[{"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-vjan2c"}, "team": "demo", "steps": 1, "headline": "Purge job chatty", "audiences": ["namespace:dev/sandbox-vjan2c"]}]	\N	{namespace:dev/sandbox-vjan2c}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.610588+00	2027-01-02 09:58:33.625069+00
6	dev		succeeded		1	1	v1:13ee92614ed29437bc8404e1d3a7ba8de3e541cafdca786773caa48ad52ac43e	3	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "rule", "name": "large", "namespace": ""}, "steps": 1, "headline": "Create rule large", "audiences": ["members"]}]	\N	{members}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.634909+00	2027-01-02 09:58:33.640864+00
7	dev		rejected	rejected by approver	1	1	v1:8f198e6477e7df23b793e458b29ee315a15ade33a36d337a5289fdfb842e71c9	2	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "rejected", "cluster": "dev", "namespace": "gated-vjan2c"}, "team": "demo", "steps": 1, "headline": "Create job rejected", "audiences": ["namespace:dev/gated-vjan2c"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-vjan2c", "audience": "namespace:dev/gated-vjan2c"}]	{namespace:dev/gated-vjan2c}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.649915+00	2027-01-02 09:58:33.653868+00
8	dev		review	needs 1 approval from approvers of team demo	1	1	v1:60d1f8022dd889dca02e092d3d877c0b2d8868a13acaf44a50ccb982010374ce	1	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "waiting", "cluster": "dev", "namespace": "gated-vjan2c"}, "team": "demo", "steps": 1, "headline": "Create job waiting", "audiences": ["namespace:dev/gated-vjan2c"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-vjan2c", "audience": "namespace:dev/gated-vjan2c"}]	{namespace:dev/gated-vjan2c}	\N		f	\N	\N	\N	\N	2027-01-02 09:58:33.660279+00	2027-01-02 09:58:33.660591+00
\.


--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credentials (id, hash, type, person_id, name, scope, created_at, expires_at, last_used_at, revoked_at) FROM stdin;
4	\\x13460c56f2cd78c6080577d6675205cff6f83b6dacdf343800c27f054a1ed745	personal	person:outsider	demo	\N	2027-01-02 09:58:33.458125+00	2037-01-02 09:58:33.457561+00	\N	\N
5	\\x6de14d3dbaa9fb31bc1d9dd07585a67d30eb0e3760a3368ad5eeb17a77db8b4f	personal	person:admin	demo	\N	2027-01-02 09:58:33.46472+00	2037-01-02 09:58:33.464702+00	2027-01-02 09:58:33.497563+00	\N
2	\\x720e3262fa77b33b0ec0fa0218f512b30431cfa5a6e9f91b7cde2a57c67903b0	machine	person:submitter	demo-ci	{"role": "submitter", "team": "demo", "cluster": "dev"}	2027-01-02 09:58:33.454476+00	2037-01-02 09:58:33.454453+00	2027-01-02 09:58:33.528376+00	\N
1	\\xf4f3e84890129a206961d85e3ab477c327e7be64e1f2d7880c2ecedc862fc290	personal	person:submitter	demo	\N	2027-01-02 09:58:33.45232+00	2037-01-02 09:58:33.45222+00	2027-01-02 09:58:33.607549+00	\N
3	\\x79debeba1c0d1f2cc449a7e555f5a346e960e1c2748cb0cea8091d27992be470	personal	person:approver	demo	\N	2027-01-02 09:58:33.455724+00	2037-01-02 09:58:33.455706+00	2027-01-02 09:58:33.652365+00	\N
6	\\xc430b8649eaf6e6fdcbb0d6e2cff1da4de4b5b5bf595779d9c6570ab250878c6	personal	person:auditor	demo	\N	2027-01-02 09:58:33.4748+00	2037-01-02 09:58:33.474779+00	2027-01-02 09:58:34.458057+00	\N
\.


--
-- Data for Name: definitions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.definitions (id, cluster, kind, namespace, name, audience, version, status, health, change_id, fingerprint, live_index, updated_at, template, template_version) FROM stdin;
1		team		demo	team:demo	1	active		1	\\xa8d5d879654d8c8bc647111e6e7de8bb918a08d9e8814aaf35388d5bcd7ca711	0	2027-01-02 09:58:33.507454+00		0
2		team		other	team:other	1	active		1	\\xca1ee6ad5df6aa9b081a06078ca970ab09dd8d03c3b1e2e88a83f7b752c497d0	0	2027-01-02 09:58:33.507454+00		0
3	dev	namespace		gated-vjan2c	namespace:dev/gated-vjan2c	1	active		1	\\xf878882cb9f53aeab999f5ac28a296c5b2e6dc03ab736bede6e8a2ab5b8653dc	13	2027-01-02 09:58:33.516338+00		0
4	dev	namespace		other-vjan2c	namespace:dev/other-vjan2c	1	active		1	\\x3e65d4fbb61fea143dc434e77a75d4737d6762381417f9d87e7200e07ace492d	11	2027-01-02 09:58:33.516338+00		0
5	dev	namespace		sandbox-vjan2c	namespace:dev/sandbox-vjan2c	1	active		1	\\xeeb7ca034542d8bfbcd1e36f0be6fc825e4869ea38ba78ad0da462562b4086af	12	2027-01-02 09:58:33.516338+00		0
8	dev	variable	sandbox-vjan2c	settings	namespace:dev/sandbox-vjan2c	1	active		4	\\x3709618e432a2eb6869cad36b9dce46a1a5715aca9ed31d0d74ad3ef19a7ee7d	18	2027-01-02 09:58:33.594938+00		0
9	dev	job	sandbox-vjan2c	web	namespace:dev/sandbox-vjan2c	1	active	succeeded	4	\\x1e3f7ab8a5dc4ee5c3d76590c1b3afde6e7f42522bdcd7a32331b4d98ac41a18	19	2027-01-02 09:58:33.601502+00		0
6	dev	job	sandbox-vjan2c	chatty	namespace:dev/sandbox-vjan2c	3	deleted		5	\N	0	2027-01-02 09:58:33.624523+00		0
11		rule		large	members	1	active		6	\\xdad684e49e1168e85c5c806be2a8f39687afdbb51ea7df1653635588395b1b11	0	2027-01-02 09:58:33.640559+00		0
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
1	0	t	2027-01-02 09:58:33.367878
2	1	t	2027-01-02 09:58:33.371205
3	2	t	2027-01-02 09:58:33.39532
4	3	t	2027-01-02 09:58:33.398427
5	4	t	2027-01-02 09:58:33.402396
6	5	t	2027-01-02 09:58:33.40385
7	6	t	2027-01-02 09:58:33.404787
8	7	t	2027-01-02 09:58:33.409389
9	8	t	2027-01-02 09:58:33.411831
10	9	t	2027-01-02 09:58:33.416141
11	10	t	2027-01-02 09:58:33.418445
12	11	t	2027-01-02 09:58:33.419125
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, purpose, wrapped, created_at) FROM stdin;
1	data	\\x865f5cb54d0160b67b1e4a5a01162f460a94152e0b97b2950e5a3ff8401051f03b33dc3fd6cc079ed05a90d91d0e836584c1b41df9ae8f554e010065	2027-01-02 09:58:33.43249+00
2	digest	\\x9e6282c9b80f49fcf01b86a364ef15d0d541e9bd08ef042ddd701fd640e50e7836a7ac89b5c593557d1be17befbeb1aa846e25b436422fea1f61fcbb	2027-01-02 09:58:33.43249+00
3	signing	\\x9a4857d85308854f6c41567e46bc15b5b09f1f8e6d06fcc8b78c0eb56ff696e8c82dc90f164bd27550b78b5c647f07ebb323138f2f266262105d38f0	2027-01-02 09:58:33.43249+00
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
person:submitter	submitter	submitter@example.com	submitter	{demo-submitters}	2027-01-02 09:58:33.454476+00	{submitter,submitter@example.com}	\N
person:approver	approver	approver@example.com	approver	{demo-approvers}	2027-01-02 09:58:33.455724+00	{approver,approver@example.com}	\N
person:outsider	outsider	outsider@example.com	outsider	{other-submitters}	2027-01-02 09:58:33.458125+00	{outsider,outsider@example.com}	\N
person:admin	admin	admin@example.com	admin	{serai-admins}	2027-01-02 09:58:33.46472+00	{admin,admin@example.com}	\N
person:auditor	auditor	auditor@example.com	auditor	{serai-auditors}	2027-01-02 09:58:33.4748+00	{auditor,auditor@example.com}	\N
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
1	1	3	dev	namespace		gated-vjan2c	create	applied	\\x7365616c00000001e21412e61cdc71a201949947dc04fab1f30d016042e157b58664794fd58f22ed56fe2dbfc56978ecc74fcfeb79c5ff17be81a44c8aa74b6b756121768e2bc9ff99d84c6c1b437d248d94cd9a1b67b56782a261ea24e25a179d95ccbd866914c081200d13ed569079598e7c2e0122196afa70e219cdec29040c47007af1831f7cf7e61b319e4395fc8d59c9f80085d96458730f2e36795bf292e3279a04cf91260a4cd417dd3584f266904ca2111af3a159e0fab867f237a24dfe	\\x7365616c000000011a20b675c26d196d83298071822aa7eeccd7bff2a5d671204f6a4f0845f4f6673f408d2b6e200102cd1f70b9681fa4eb77f8bf7ef6636c34953f350118eadb87834fa51b145f96d28eb50f8e58c6f5547e576e32efb0c1e1acdec6cff2471c72d2e0fe3fbd301df353a6708770ca6bf1	\\x7365616c0000000152e8818a6f0e7a20dd679339751f2e6ed12cce591d01c21365bf0fcd17a49a3eb2fb0cedfdbfd15daa8f70664fde16ad493527461c07bfdb253dff8075ee8173bc66a1a53af1e55e31831a1dbf6e11f5003be5080c1bc50b2adb9be97b48b5a1d6c38475402d2be5f041554937e55b4b0d1a00ed79487f73a8b91a992b333d82ebd2d937a413796909077212057b843cc73199868d4f0cdc90f2f04eee19d18224de1c36477a946a500a59fa3daed15f55d0c9f1462afc337e8021b848fc604e9fb4701e246846b2e4104e6c56f465c8b7faed5e49b9cbe6f2e75f8d9588c1772f886ea2075a538b627f03bde205584b4ff9f8cbc8d817335694958f7ceddb54968a9f62ef2a6b1ad6184fbbb03997d95391b09636cb42a58d7a20c1a23f735d0d5c71f3af4c343a02b84593a01bd897e597dd8a8b3307c4	\\x7365616c0000000144847696c44adad0aea9cb6238190fa197a372b0cf0ea46f199fb2c5a3da15c9ffe27592a31b78fecdad134b9f3ae7202e0c2de995e6253318c88d365069e7ee8c6e4d2dabb6e81a29b2c53797fcc056306535486620156e79ef55eeabc18e1488839863542ade61
1	1	1		team		demo	create	applied	\\x7365616c000000013ead237bc9b38fbb8c77d7a0c5c9ec7981eba979fa3ff23e34c753f29b859c599b1b5fc3cb95efccfce2a46f085b06d45cef2da623709eb9c0938751827fd6596aca1cf25f727cfcbee03fdbbba01d7e045ddae55a0411de3c0e18ed486e3c8234ecd742ef2ac472e4aca3ef06e636b9eaf76bf18699d8c310708fa09b57ca65f2f2815559b879e4306ed0bb6529fce9148814c61ea94d964ffb0faed99b	\\x7365616c00000001a0b27a72a28c27c1fe710a30687dcb0887d91eac510a2766100dc800a2ca5de49ffa271f433fd69fe2b0d6824cefb5a899832282031b4b556aa2c17526208f4ab8445b81f0c71ba6385afc56338a6d076dc7e1f99b677fe22b13426506bf5c011aa76b595045f23dab0a255661854b1e7e75f4fe56da3e9709e161d26fcb87c1f9d7ab2dcbcfd57db2285df28c67cc2503ec40a5eedb0e0e9b31f7abe3ba7e8d74d4ff669b7b05e4fb83867ca313c1a566d62dd33006287f5af5cebc64fcfd16cd369813d3f5fe3b4f461379b8c56c9dc3b03fc9e6082f81d1095832289b8c044fcaaa7c531b66eabdb29b40527cdf4764bd4453baf833320244638ea54ccf59e665d56ba572596ee8f54def31e58f4977782fccc24de7637dedf545146e64e14bdf450b7944bcaf77f3ac2b5ff4eadba24b38b87c1d2dd2eb2085f279c0e428b49ace485e3db47d871c7904c4b906f3cfb5de383ed89f4adc82cee5c7eeac0218b88619a49350cfde1dee648c109c5e745ed5d8d2a785629fb72fe3d595ee1d233ec7a14e380df5c870c5d01a51b39bff703258d7411ad7c0ca2276d5a9d70ce620569f20e800df3b7672b3e050780fcd792dd5d38dd23b803f4f8e033bc57166f0604058b05eb778139b5449061624e9840a777786aa0359f77df7bdf28be11e2aa0e98973d8dfa4ac601bc97d8d573190ef2c30bc7b49811252422971ec01f641f2cdf0de69a94d9f595075f7dbe64c7b748b2eaca12053d1ff7d6785255412129bbd9fe0b04e8d4b3158c04f2b160a302925bd803e7184b4a00ea253ce2cc34f706459bb283fe02d339f12f6267a87608eecd63e4b9f8651b016eb0235fa227d14cc32453954f7cf16e30760791744e04e3ffb05a5bf3719aa9b1ffc541b0454f4faa4b988a8e6b409d12cb1a97cdcd256958601799bd9d2a822167787a0333b1bcabe69a82e77b53ec34e66528fe099b9a47dc5f43e8a5f98fa36705d9c9375611084a909bc8ea420675c3b673025f5ad5dfce26c9e9db5a892f4a5e0501a3912c5e8e865dacadd5a5d1feb40009c60c730b9ff7557d8fce0bec92d875420b33e571323250d19f7b743baf5269f7e63f68174111d630d09fbb09adc68119752c3ab5645fc792d04f70b70a6a4b070b1e1344f88ea74fba9a8aefaf10e11f6bc2c7a7de72d9b8f4575d7eddfd444dc1ea46f34fdcb4a84d8b755891f9464553948bcf5c4675ee600f29d1f8c47f45ab8874212fa9750c8f4aaad8e848eb3a56d14f19fe580c29d44f387febc81c42d11ac1314a81c3af7f0e076c0af9d551c260a7d08929ded33152d5e9f72f747cad7bf26e1cc4603ea4ea368c0a47cc52ab48d98a04f5818f1e78b3edfa1601151e75bc84d51353b2b8b5fada8cf26b290e4ddc99aec0d745103839e941afd0914571762b15bf5512fd463e88e9a7546a6ee6de2bded5c1f0d24dc92e9aebdaa9b15eafda1eb3d18985c1738e3137770eb60510504f2305e6a61d8bb4d4bef33308430a49a9ad356ec49208ab0b063570e2cd4ad0fbcfae981184273fd3121e7f81f71a2d32cdd130ea38627233b7cd0167d76b905b03d79c20ceb0a18f1093adad9faa1694a13b1ee4d5b88fa61454418fd1b1818862cb5174ff436064958656beecec3790573baee7e4d68683efc6b281a1c9b9d1938b473dfc836959d723b95d24855ddcad4a846d4826e781a71fd8f70b4ebd36d641476ede5a9f2712857a222248c27c71fe82045de167afff2536d1d1d18f6f2f0fc9c839c036803edf55113eaacd2ad6ec2085aa99d8d93de46ba73f0753f9e0c0f4c73393cf0e66ad55c0aed7db6f277f0052c7cb2f1bbfe0ca47cdf842eba82b3db0cf2ed6ea1e9b4e9c708edd91b201352cfd29b86bd636acf61f762bf6609a040c653e9ec72c31f497bcc9e370a05692244c374e6697fa406f7928e8ded50af44a4455f0e787f79dfa29f30d2cd62d482e0021e500fa1763b03592173797387e0a8ad980ff7260492b8b133320018d53d3ddc4a7fbd532dbaaaa3e774d4beb5b092b61b37a535b8dbcda3ebdad2d03fb1d501c8be050caeb13e0718cbe46baa97dd1ae7e198e76d8fafeb982a78ad8928dd0ac43489fd07137950f6fedb2529d451f4b89400725bfe67aa7cff7b484cb9c2aed2b52bb857b2d8cf0e7918427f42d16c14db529731159d50a8b398faa06762036eebd0f41d9151b915b5f90740da5effe28375547c8a2169f21cc97722211bc497fcaa378ca4a5a40626347fc510303bd2f7f207ff424380f86dabbfcc98c3c011fab3994397caa3ee4de9f23b1b35a53f650cb3a62b15f3b2bae13576457dc8c693956afb568218ec00f7c33e18c53a3dca1ec538d49ad78ba42ef1957d08b13235024b83c7e5350c6cf1b2ee83a91b3756c94bde33e59ac1320acc49ad393e883ee4c14f2e6f9d752a2bd01cc07cc7d698e6abe058b4fd465d59953e446c0d2f785d48642403b0bb82b3b6223b77fe87743bb00bb354a28e1c7b293811e1a4f56d1325ff19ce750d97ffa4ccdb6c82ece080790bfcdb2e27206e0c2f819e34e00fd8f0c07e3015bd01eccd16ae	\\x7365616c00000001134599fd118ae8c2353da0014c70ce94d534e63318fdde681f5c87e9020a69ec312e3aa5314fcac6136d12dceed0c0867adcc29961a02913f2da69d3987e0b90602be1537a5b6dba524283fb0c035350fb05e5fa4105a21821917caaa68b22fa10409e3496b13a7d7cba3bfb11bb39d6e197e6d184373945a650c9c135aa18218194b8be5c924d3bbbffbd87fc871b9f595d34b30fdc512be7155992af023314c176f96b3ba3bd270b51cb7338723cd88bbab551aed716762421d872bd3dab36f2fa6c2f133d20f6cde0d7448f07f8e688f335bce16269e0693556a95e38bddca5e72a1fea385b607298f238b2ec9dd075a0796334d66440ded180352a13da9af5b88644b01369bf78cca8675c755aed43e950fdd06cb8cfd78d76a37da52de816b9389280366212405954ef48b63e0e058ff5bc9fc6e57130e7c2c8aa17af42e320c27f906e245da9fe74788353f07415f69a517bdbc2745deba1ca6edf28406bd1074075a388c870877b3c9fa4f3bbfcd95e209a3ddbae1a31db03a0f213c42dd426d9a8f2d263d05c1c1fdfb0ecec93aca1b8c768f8bb8b896e34fe9c925eb1532d5e418565524f8dc53b3bda09bfbe95d2a9b9deec7697fb72de1b9552c94a2485e3ec7d49ba34056ee62523195b8b76174e442bd86a50cfe80bab54e5e63a8f6b68010f407a0ed00f1e872c7afb7d4e5afc9c4335bc56965eaff926b26cf59ed97c9ff915387e710bf80c530efcf37a1f0ee8ca195b5dd88dba4c5b756a9c020ae9d92d9a565700e906a6953e5c6df99e253cbc962de57ad8b9224336d07a835751f0133cea7e55820c43a8dbc5cbb638b85b88bd70e23e384c0298c1e9e55718a5fdc6e0b936b9ede4c54da4c11e2f168f41ed582f48f455ed779c5f120f2d45f19c46be673cece4570a0fdc2e39fc4b708292a41c2704936ebb2526034a3e7f743a9e344bbef9339c0e3d24f9d486a531b1c1230f34de3b4cf23f145b83416b2e573ee79b4d1dd7d26a6157bba3d8366efcc2c4bb9fbd6bf59650cfc959bcf7feb2f530486807b01bf68d9d623c62d280b160ced809040575cf22bc9a3bb9935d88e4753121fedcd5579cb295961f420cc7e8e1033b64223a68c49a048c04402059d52094d8e899a1bbe324474ea01963a1ca89320554c887fb9fd81696bf863640884e5554e87fc0a119e7806545908808c5a1e78a03251c582a01fa905703e0a243a0408320c186be904c22e910ddd910c450cd421d463b47fd04410342b1cec3e331ae193f07d888978874486fbf407ad7fc0e8e6fb7740390864ae6d5bcd6881bdaa0fa5612c051b0d5cefb175f6073be66a013a1ffbf0e67011de80179d7f4f011167ea65a4a2576bd18ce2c597807d5752654583d57e9a05341a888772225fdc3b722744f3b760ded2b9fdb7cfe2a212a98ab5a1389b59c9e6faf6407c88b692c34669dfe3d4265c78002f28de93b218ce43358216cf366484b67f35ef1263f53a0de685dcbebdbbf0175d60f005e0ed24f66f39a85faca83ecead2bc9a08c8a76700a8577f4bdeadff2de097112918010184081e68b09a352d2139b19a322ec7bad2a80fe5ef6fe87a7dd2114169	\\x7365616c000000016fdc2b2954f00ebe44177125f63a8b3a155432b1430ac85213ea2e5c2bdf681157b525f554058fe9f72320d10be304bf2313da85f96022935f6b00ac42888224f0c0961ea0ffe310f77023d40c6d01aa7938c88ebacf7fd44246ef164aefedf26a101c093b2b922edad49407fbdc97c9a1d9d156
1	1	4	dev	namespace		other-vjan2c	create	applied	\\x7365616c000000011b21d4020105aadb3901aa98059a206331c6e799915a332dbf20dcfaffcd26e1c7ae2e7666a9d95e35ac3308b7c8601333218f9887081abc4336d1a11e10cd680063b624ce62065ec827b2686cc5ccf825e878b24786c70fb28befa8818d7c47eb9e2d423784e3bc881f44359eba8b2bb4dfdb0d5db6a0f1ffdf48998d2e07ed0e64ec34bce2b188f4acfba0fba672c6471b8fbd0dc64d4d161fa7dcac9847dcc63a0180116744d781fc74c95c3dfe982921c8c507eaac86634f	\\x7365616c000000018ba099a3ffb245d9f29c6fdc8f1423d2f365e59f6f868ce1872456fafe51b65b7613a7bbc70033b51ad579ccdac0c90769d12b42649320de4727695a4f55ebb415f725fd7a301700f98480740a07b568f6a1f07c20c75e0f24888a048eb71b2314210412327ca1b9a51479726dbe0d72	\\x7365616c000000014123e334879c8ed0e53475c61c4894e14448a99f453268294e1df440a035b42c2c4be774d14d61ea1395529421e8e8dc733a2b6d58bc024114aa94112819ca5e383f6ce2101a0f028db16b5ca9fe511bb62bec6056561fcd8a67bdee0a7f84121e26507ef77669fc61c87633221a743fdbd190c77b4f2ab0962ffd7a25724db2572b59308035ff32cb4e0defe11e31e49752d93e608706f24bddb3bc25c5f0e7ff375cd067bbd3ce7d6895ba148306a90ed2871cc21acf9bd4f86676815b2ffc0eca04de0f6b8fdca9fcdc06b5cf574638fe2e5aeaf232e710320f03f290e6a0f398ecfa9506e7742fababf3c3ada5d02aac14fa3e0cbf7702209f9889e13bbf94715e683ab60fc4355205b7ca5dacb4271caafa756159724fc6520b009bc86a243ed7dcede934989e17ed10d2b1d1c21104416e141884f7	\\x7365616c00000001d7372a4485c68f98c5f11d83ba21600e0ca45c3f6c56ec55a0e5df7161500ff0d09b17c918d7e1299ca2e2fe80e8607c8de5b6c8793535cd072de48dcf6980df0c4e383223b0a530a8e3e7561adc31a0cab1bf54586e006aff823a8e671f4625938c24eecfdddd5a
1	1	5	dev	namespace		sandbox-vjan2c	create	applied	\\x7365616c000000010334633d4cf0929bfae4efe7363e1385cb4c63289b66a41eee16a41957c25b766761f0e4aa2b19d9a7cd8ca3b31e9cfe5b213a9d52d0a5c7797ab074345e68b3dd131e4fd0684753f636eea608ee22988203ae576dbcd040cafbd8033797b629223cc11d61f146ff1a4e88694987727dba784c53a3b959c6e397a56f97637acfbb2a84ec9b005ce694b481217a5e3d31d78661e049980aad4c6be3861bc60a0a31ef2e50f6b191c2c4c89b16be1a31ffecb99438925c524015e05552a34bfefb	\\x7365616c000000014331fb1b8ce7e07fed3b78a1a687e51a8f8e2000aee4e8ef6f49704d0f3c2b18197bfd408cdf8b200dc5af78953f574b5f126536b6086584bc757a3921cc39960c561f1405d91af24f7e22b55950776db1016e0f074e238fb536c0960c2bcf5cf241d7be860d50357c37aeca77c84384fb53	\\x7365616c00000001deb0d3ff1915074eb5514477514254f122e6fa4e6738eca7531731df47e05fa8d2d2fb6e9d0a2dd91cd66b87a061911c6a4dd8267cbc10a23c0f7ca44bd136e7b3fb17186b467074415312d1c88b680c80c4aa3a23843a3d99f5d8f28eab4f5d935d91df0ca67c3bf8bbf3695857114d494ac86fee2f0b60eaf8d06cf157280f544a2380cf4a4d5cfc1ff0b258cea8d5969368d34bcf4f624a70d71265cf85b913b21eab2f1e651faa67800eac1d6bb3e79a9ed95b95a39dae38d617d156751048f1dc11769c82143816dc856d1f9afc7ee978d3ebfe9a09a7d48ead69ead9ca6643bf75b745ec0b2d41cc84dd9ef1c47fd764e6e131e3a6476ae246f316c7efcfa26b5a1fca34f3c1a4c1e940fbf67268a3258e3e4709cf10b5fe2da3ba3ec84abea4259ed33c4b41cab7540054b21297e48fe33f03d11594f569d90161	\\x7365616c000000017fc0df89788d4ea155428ddccab32a3988268e22689ae664cb97bc1a5caacd78fb147638fef9d1554593ce883aafa6a49e91213f94d7a34d42e1e40b5d95ccc365e16b71b650b7c15f46d0f03663428334368dcc41458955dbda9efb36f378a2948ae90d4be9c418
1	1	2		team		other	create	applied	\\x7365616c0000000141d207680743174dacc138489a22367533d3eedafc28ed5c883f29742de748ba0ce082706d4f4b180d7159c82492ab24ad12444e467d2a8498344e40d879cd3cba5a57823780ade07eae6cf31f300117fd476052ab30450c43921a81b81b234f46564402d47a8a69d35769bb316beb26e24d0b5b87d10ca1f5c9730d28eb1ee443fccf2b7bc8bf2b7d5047c71d02b780d3fec64896082de7253a1d7b41607658c8	\\x7365616c000000016b41a623e48496b1cea4a6ecec853c1175973f717722816b8cdbe47d6f5c28866ab278465c8a8a16eb71411f5dadd8a6305f86a0b94c9e006d0b2d77ee15bf39dad5d81952257317f0bf31933cf0389af299338851f71ddb71379d8343eb77fe3ba525e6391cd85bfa8a27a86d16b0e4bfd8007e2383d8a80fcb89069df5ae3b2279da912536e70f4aa5ee77d8b7d2bcb1a9899b16611b8cabc76b74cc275d2d9640b22cd272d438eea5cdc16a5785d7966c44181e989c7eaeb73da4084f6573644513b0fdb8ed5215bac308c1b964b3edf90ab243723d6466139d5f38b9a26a9c47c9e2a9bf1eb76e3b926622be533efac226bb88a9381653f82f66ac9624acc9be420e29a484b2c4ede63b280017395f4d80808f67f660438206dd1b2d8593e8ab015ad5d7216a0fd41cd97de8fadc6b2ca1ecb2533170303838f51106c3fdfae883fa5e07709ecdff1a13a45d9c87b26a6bd3ec50613fc45f5eaeb7496474fa1d6fa448d1a0c248f6817d3f4d4f1ce9a4adc5a91e2033135a6a1befb9023d8de5652cba1e4fba11b9cafb3ad3c1fc6bfdc20fbd58c4d412ae541ed7729c6c4e65de805040f478dada7206601985c6f27b3ba2c529b07b6485a4c69366b9c518fcabbc04e1797915b232a899fcd1f1c326ccf54f9db94f7348808202bfb8b3656307b153c84c1ca9d0a97a9d3adaf6d67df58bc5ba534673865ce9a60a9acf84e840f78a4b071bd65af1f3950f2bbb78024ba256941f7ffcdab01c58d820d1d80aef0b2055748ac4581bb490d6df1b135326913c54eb9f22ae148c5e65c040d57259501c80a556c47e1c66417013a27ae8b41ec9e49385464cc24dee599fdb6dbafb7446e29a48cfbbb3f490a2ed97f8dbe7b2e26e28bde151e094ebfde56ca12d6d18a3834123268ecf158d97e52757ef55f99214e33d09105630cf78c1b17ca7055d6b226ab904a6a4594ea057d1d3ebc15bb98dcc8c7aab7c6b8e8646dd5b4297850f5ac9a661803ca0a685589756130612e59f2e199ceea251959e1bb24421050b7df7993254ea5f56a81588cc732538c0eb2af944083cd08d498da08a6471cb022e9c703d1adcb77e8b28577adf70cfa5f24908dffdea485e4c1150104dcd1bebde31688060d36e8751c47b8b16	\\x7365616c00000001344af9a6dc11004452dd43bc8978563766895e643f0282b7fdb7a9c0fa48dcf91f8fc33224814a092db64a8b5d0da7591c2ce81b09c6432ae0611eb8008e47d3caa4dc1983c7ac9a0cd0e34bf56c127be289e23d0cbedcb54bda303ce4f20f45e5c25026df5fb70fc3334d09ee7300d0b6d27213ffdb6f210f619970080f4433ef8905e9ecc6635af4a16ad8b405beb213536919c89d26007e602ffd4564765aedea46eedccc4836f7399585a41dc0ee86971ad7deeedc9287db34c1b14eef8a6eae4f1ec87e4d3383efff9b5031b37693a3fddfe436ae4d0438ca947925f53c232bbce251df27465ae9b6be87b22e68c34a0094f7bb64f7fc802db1d1e37cc5006de3bb7ab5a2e808302a7b5ae7a86de54b7c3776b364018ce723bd678d08d8eaf7e3a6e931644b39c9e546ad7226c25ca821c198e0eb3ad3596e73f8d57716e819206247339f87571a7e11d13f2a5a90596fe129cf81844b3d43db843a94e5a1706f4dae8252eb68ca840cb82c81815428457b752da38f1ad6a87dfce9d88ca17f43b7c531bd3520022783b6fcda82d2d9789255ea3f3d3f3609ce11ee76745fc69af0caf9ab266a35fad75c13bd1defed0b07b79d6a81ae59f8b0cf6cc347f6aeaec2d3a2ce665d2f68c9267d4b1d484140b304327e6c2e49ed60d156f7937edec62e746bd761e098c2e919fd2dbacddf91e9da6a7e57169184dda17443e8bc5f2dccda08c651f6503f19f98fb5ac59bfabee37c5699096c5cf381587fcdc0e29816b75c2fe1ead3d0b21e4cb56236ec3101f9cddc26f7291f228518a1e6ed9e85856201a36af5d06d31e5b31bfaed78e385d1b8629073722a1b91a92394fd9f643cd0f6910bb9d75184d3ddf642bb60792f7da0f55bb4cafc93fe834cb8ecb0b36f319e9bd58ef9073e7807911d3431e351a3de7d92315a79f5acae27d49ce3e4405e35e279ccbf8042bfb72a505d482419e558192d32f61416538b3b4f6f00fcd	\\x7365616c00000001fe06b3b3045f77cd07a94cedf0bd922d5b3d04c516fbae4a6b033c65887893ffb17b6506e89558dffa7398c22ed9ca15c727e946b448584358d1a3ccd3b2dbd62b3429f7378fee33ed63de9d6bbfbc8455bf3e85f54e0979eba3019272a9640edd43483e8f9760845bad9b856ebee170961f05aa
6	1	1		rule		large	create	applied	\\x7365616c000000019a0047230188673c14a007e6ae80300b135d5f5182c435a83ec7a6e19493b66325e61dda7f9318d5dcb2a86270b99c0b12a70e3f39183d74b9a4193b224aa2721bc62a1385335acff423d8df332d368ee7f025c249ff1792228ead180cca27fa99afe195876f98328decabdac5cd580759699f1f5d53285c1bd1910452173ecca5e5abe4ae7e	\\x7365616c000000016f5506729573dd66945f5e683679d01243c8c5e1810e1602dec492dee934cab433ce00e06c1974387b15f823dd8dd38f47257fd12a203accdacf81060d705e18357dcbf2ca70feceeb34392224cc80d9b5ad477856b03244b3baf106984aff4b82a6b37e67d05c81b2a60295e52e78b85c82278c7b22e7c63c080a1d90fdac11aa3dc5157637bbc57a613809f2f364752a2af1e330fce12f70eee1962896fd35a17d1a0984e3fa56a99397a312e0a7a5286d55082f1546c5d3832af6b05eb2d9612eed12da4faa766557650a4ca0745a9f8a82ea6c09d490695d5bc9c654d4d589b7c9c480bd38ffe18e4cc881257ab49705	\\x7365616c00000001226f96662df0a0cfbc728cdda99ec452e81e0ffe5dcc007bc39427ac1d5a0be112ed6030fd5668eedd2fb2b96a786d4090c9d37cbdfdd57b2b2835495a7cd775295a1fab2fcda2eca8e8ea55c445d15613fa8fdcfff7d6d61f508e5b4fa5b44048f90543f362c491a545f513281f3f6591b6958b591179178b53d22059efef43b195797c37b527c67816ab6ad568b869ac7a93b7c6e07c251c329f805688ba8ad6feff99b494a32970af6387ef2f6c770fbd713179227585b67cab47926d7e54c50833f189796e00303daee83820ebecd781120655a6cb7b5706376670760c27e478315ff77074ba328c57e3944d6481bf8b2cfa8efe3300cdbb943d49d98d01fb853c6f0f6eb2560cfe12b7c6f4b8872edc467d363f22528f93d30352f010a9daca25f24ada84074d863c984094d8fdb4bf0e5629ddfa723a8065d2e039fe9b8889cf45466dc8e4cbd21d5b10bc9ad54e19db440311c234a3c565b24eb2341ddecea5c11c5891c3d6d6399aa3c49e65e3229c1c5cd748	\\x7365616c000000016c409176722e80711c5450131a474b06dd2233b2fcbc3fe2b855c20e910cfdcd46316beb540f980bc11afa52afae1b0d9b6fc4da53e8e6561af87d99f7e2ecca76b474ca532f9e173531ada52df84cc9472f563f544adc13b4d3dcf41f971a582503706c306c8a77191b69e28bc99750ada02308df
3	1	1	dev	job	sandbox-vjan2c	chatty	update	applied	\\x7365616c00000001bd0ee3ad73de60691703b8e39490dbc2e5e15f89d90f3e9b847edbae9adf6ee845a25d6af936f5677b33a69c84655e4732b3e63c619e6fa7e2e70f845849237deb5c648d9911fb6d432bbb602bc022cf9f89ed753a241874a9b4c6a81fbaef29eff0670717415d59ef5fd3bb1535db39a156cadb36d0a6920a710827092b1a5e149af073921f29387aac2082cb3f314fbfd55c7c6a7cc4a280d8b881575d3bc4e96b13cfdcd02a28433cd33c448d6fb7fe968f6a	\\x7365616c0000000103a9951521ad2af5eb1766161be910313ea966d98cbd258528aba61109dc1b61aac8495771863ec0f6a2eaa0287db2c9592c293d71b418e41e1dadfa2a7971cd822c6854ce5285a1b5872b4c994e4d3786fb5abb7b271ad3931a3236911d5976fc5c626c4c6e6eab43ef227fda2189779d2aed4dc5b6ed2316d1ffd36ce9bcfbd1b4e6e584aa9e4eac44c1c2d91dacb3df37ab300bf145a6d709c4f1b0f0d5aa9dfe1087d8574fefea5e3a6c5401bddafc8d367a0b7ff4ba659db881bc6edcf8a4810668fd7bca75c5ca26e90398c912a13f744449748c5d64b66c3498a4920ccde557ec88d38e5c1c119d1ac6571448b22d956ec4d8cb660c9ca1c3fc427f5656c845764cef5f0f8ad738df715d5490457bd8f1a855577aae023f69f83a51cdf27e40447405d46d239d38199855568930554598ac0a142bbdabce5bdf111295a56ee7bfd870b954f36bc18060190c0e20177fb1132d3c649491b0ab9555d2735783cd92ecffaa4321a07ce742ed99cb89e6f39a7a628c007020bdfd0f7660b12a780275c46ad13bd24a3f911d7d1fe3d8e2f948760f67b8b51e01a7e39c983b0f2874623903392805466b3d9f6e3e23495ceec4f7c473bfa34fd137d9cca86512f697fe44e6aafb313dcf51ac1cd50282d441c477bcf8771cf2ad475c64dc3d3246870814cf7bbfa5d7fd1fa80648cad2	\\x7365616c000000013623983f559ac9ed386dc2b96aae36f468cbf2e5e7dace2ebd33e46f4c4c31a8dafb6b29caf449f7f1440e9c54375fbd87f5c5ed1405605f67e0f95f376f2e1368224ef8c4b38cf3d9c6f92fc41d53849768b9f4e97bc2ce062a4f2cc60b0a566501bc370e9180753c200e81ec1bb6a2750a63da4741559e408ef24c4046146a9d1cde99eeadf0c3d419b9f2b95a8def6d67022348be485b7fdd768f2d8e02b91531d88e3e96531bc06d540fe69325467229f13a37d97f4d04c14b918c18592a35918168a9432e3e9555560a9f5e2295c83fff9821715dde4a5b8606e89d23c12bc7db15d0cc972c9ca00fd297e5e393ca7112792931a4463b95f4244571c5612fe062a7fc3d7a0fe9703b9bc71e94747c98ec5a04c2f80b8337a929149724c683e5714ce76280277fa843ed6ad8c364899c0454da42c224d5ff0037cc496de042ad848f8e707f1067e0d254e1297ef183f0cc12aa74bb4568d29b51d84406f3fd57f23dd35999286437b55d58546daaae5e6f24e78a30496e20892482a7d5c7148fac981aff67914545c2d0ca14cafe61b5bc18ff329c0bdfe80d7548dedb48d60bec6b1aec195404bcf76c9131e67cbab55278ea5eae3e65b75bcbcc2a3f6751275026e31c63a7132952597d456d20af2ca683af6d7fcab92c9c634fb54799008ce84295284c2c61e182f301c2c7e9b85bbc467dcc09d02bfe94424999edb3218cea8c8de37d55c4922c41214b89cd8388c4f154a8c0a3a7044cf4825c6f9803111ef7fc45d55a3d89fd62133507d13d0373f9800726de87f88f2401be66940beb6629f3f52419b44f54fa2cae793f33c02642dcafadf2d8951fd09f479734070b4bc21caebf56d01a117f883c7ca387eec9a4911ffc2659da324f9ea3deb1e0a83774d4ad87ee7dd76880c1e6e0d20fdf1ebd7f6eb1d2a56bae9db787d1d2209a95b9a8a302870527785bce009427e131a54de74fbe0afb9de102d7359c70ffde74ad34e0d419b22682ce3ecdd0a3312f90ca91c4a7143e6a4c84d85843a3031959f0fcbae925edb0b2ad50b0f02e1b14bca12ad739565bd7c525f9170ce6597b70f4756156b44ad8022d5c2d484280420e3c2bab7a1c8125dca19f7a913cf5d124faf1a4bdd7f87f91cca40c86c56112e9304719f5b42f104178bfc550a224915da62e718dcd55ad5aab8a544a90c6bc303321d6d486a041fb2633f0ae5e94316d49c3ba86c1235f336c3b9272f960664e0dec4f45c48f78ddd9744494cd02766f7c83c7e9a83d478a93c258e57d6fe024034bec374f24e15c8ec907e8becc011afdb0206e251e6ab5fb5488a3f1dcbeb4f4078c29e64b5f799c789a18a8f2e7b77de122cefa0bf5c9972312519f64bc12b89a27041d114d0ae27e43cf3fe9d5b4beeb47a2387893a70fb6829019e53729cbe7a5a1de16b515e58d1be146a53915cb6113952da4adee28f8e72dfeb74f5402bd3b6c210d53a90888825e4e53a994e52906fed14351bf058b1b79d648f6e9be5aad075840d2c6a2cafcc555babf162f1f70eb1fbb598d7ed8c16eeeaf0a5b42773a0056ee3063e3c87805a0cafa012f3a2ab0a82ed61120f07a326bcaf6fb5e70a9faf0ea5a08e6a7550909d8ee3794937f1455d25cd24447a76e62eeedbb591daeb10e5da44d69eff8753b5050722e13f412665745e59a8008992065ce4b76cedc047f13bfbc04e64c669757bd13533b317bf7d0224e07317eee1f54b2d0be447456d7e0993e7c4d8ad701ff11b5ec9d08cbcedfc7ea09ac598c6ec88f9c45c5eab465f9c7a318f428e724a0dda814321689128e0055cd80697ec8fe27c7386258a1a9663ba10e9e24109bb05f0a019fac7c460f6ca51ea964fcb71a4b7e28ff5fb97d6b07abd458954b7fea90f255ed6871709eeb10be7d4a93df916c1489fd750238d9c11e046284e85a763fb7fb9718d140132503a3da47c0f5bb5a35079b2d31186ff55e81fe7c72e717f5065342630e1207f611ad2909e632d2ead69e158ab10241bd5f0db108cac13dc72204931bf2cdfceaf7d5811f62dd68db9a49f11cb5c04bda7c0ab5a07b023441385e8bc9fb2fc3221e5b27cf38044cc9ce1654ab076133f374233434dee4dd60f9c2f8e7fd3df614ec29356565b3970ae79ba337635a02c70e0b83716d8b16972a044242a7e5425e6d41dbed8f94d1500a96859fb1fe25e77e1c2129c3446d2c9b5dd82d7e6d650b2d711194d0158a3dc5234df5d905587b6b31cb92a1e1bb783a84d63f66ac64589f0af2167647f8ab6edd4d2dc371c9488efc3d31f6f783b7800fa76b69b7a5da496fa8c12a5f6706260f71422595582c82c5c764afc93e7d2171052a37e5b5b3fb283b47011ad2b215042083030feafbc4b30bb9490e233ba76d6bc4d21dfecb290107918b32176fac4612fd5b51ebe0208a4e308d06567b6ef3ad378ac7f2226fec3fada05e9e47a909e5de86ec17822b63bfeee6396837dbbf6fff559ee921a4daae69c099ff3936f277bd46f6a592d91751b7d22c2cc218cdd7c10bc22d4d07f1d5420f0e816c59be88292256520c01e1f1bcc771ed949051e0658f16a1adf9cced7ad0f03a0e2b3eeead1f22694c6bbcd3118c0f7fa7e99a62045373bcab213a052a0c48a0fdaad34282662383f4b3a05a12776dedd2b2673d2ab638664b96d531222bf06a91a00d54c310086cc3acdf988bed72762ff45c943222f92167b0f33f05a787779e3f4d67d512f31038013bd804e02090f4a41bfa36215ae3054ac7f48fc673355083752cd78e4fb82df4e09e3bcb108e1aca8dc58e95353a03ca13b3e9643606b6906e7295a874579db1ce6263c88f535ca5eefe7957d1e21def2ddc1aea589ccfff2b67471ee6837a3251040c4a20efcc12f579d5a9d8b9d2fb5050516e08c69a0ff9ce95b17771b124cca4c8b48fc980ed54e6bb4fb8d6deac85be986e381e48b33fe407f25205d7d07f258574aca894afb08bdd2b584befcfb3b08bd9df1d2cace47b4e72319a5c2fafc20485aba0335f01e13a4213d6e9df8b75f81ff332a93c8b781bf8d335e4fa4babb815110df92ba9cb566fed729a8bce56c45ccad9a34b31ec312404e0edc5064f957742574d12866300e251b3bd8699d3750251bff419e15ab7355d23101330ad0d86c122c2502d56d15fa5f368e76d676edbcb876dbf59df6fdf6d1b8a1756c56bdb1467c096e1c95b0e0d406ca95b618e3d0f6efa289dc49c790725855bd8b0cc71e53543c6b9c16f1b6932333ceb2eadcfafb21b77d92f74056bc5e26240df5f03b71c9aa99066038bcab82c0c676e1bb11d9c9f05051e75b10646b09b3f37835fe2b9bff2f33eddaa6cbff733033c03df1688754dc92fb0885d44cd117b6fdf3eb842cf98eb928781882d526fa6b4acf801e9a1a83e6ecd9afb8daf216f56a45bdd03c03e5d19ba79299c666a29e8a8545ef1df162086c54d6cdbcc3081f6490e912825bc1d96cbfacb2d5aecca47ef984a6d4fa7de35809ef5ae4703daf71d98a588a279c334724149a6551f71eb515b80090d31b180399742201b46f596c9183ce0af79125a83751dc20ba9a2c44081e0560ecff66c6ac66806613f47c7441dbd3b93a0b689a8053a771001f916d0cd044b84a52366e5031e3451d9b693886f058ceaf58e55c32b03810393e036aeb78a0fceed4e884760fe700cfe20a83ed471948e27eac8e0cee3f4ccb73d3d5044446ca25cc7cfa0d8c1cc94a5cb3c8545bdcab73309383a1be384c94a13cdf6058ae07fa563d68767be4652fe8fcc83e47ad09724c21d4d66e5ffda38911d5a1aa8d3d780a1c8927333c596cc2d702791554ed89e990df147cfbf9754c7449845090a9f111ae585f47a4617d2f87164d164ddbadf95c51100e37345c9a27c44e2fafa8f104eec7f9947310e393c8146f46a34d5dae2601f07f2618742742dc328bc87eeda4ef3917f602353de6a3aadce01a213ec61f8861dfebdd9d2c18b67fe25f574c392c61b4ca9677b9faa833d931ef3f05841def5ea2f02ed9ca54742bbe62f7873594b4e887a42296d8fde2cd6a422aa194b752ba8053b59ad0529eefe47cea67f5055b47cfb09c744cec30c388edea1987b7e8f8d118110075d42e9cd7b810da0cac2ed7eec6b2c3ca0e944d2c1a63057d8e901a147fe8278a8945134d9d335101801ec8c7809434d76be3d0ce98d0ec1128295699a3c94ebc6d099530a04651656f2d22021ceb6296e8ddf50953cc15c5fd589241fad12eb1273ee0713edce9252c7b84b6669a9228cef2ba7b1ba1142e5f1792cd56acb4ced2bf7a9b6681cd6bbf89c0f1907252b7f063d5449a1b812b82ad4c1ec95d5a5653abe756955019bf8056f9b59cf863d925f99cb6de51ceb3c3be4245b8cb8ed73f6698d64c9ea4f8ee734a17d2a49ac87628638613e7c6bca397a1f75ed239c217f00858d834145413b9c8c3a07e0774540a9648305ae88c2c929e85ea223bcf54f28b311a5885286755027ec0827248458e8cbc48ef302a8cfa3bb9239a3231cbef8cdc33ccb52c98c7fbbef15644b6e50ded27522fa0d779052a9bc8dc3533d41652b39dc63a2b8d10d84ef61c4cb2c91dec4ada7ce06bf5bc1d345f23e8af8a0c467c14a7109638778c629ff531d7b1bfe523ed0d88a5f149dab5d52eec5ae64549acef30dd0bf1f1db2582c6157147bbd66ac91350ee14ed5a65fa5801f4885e89dd6128bdfe7c61599a29cf5da12b6bf5bce9839ebc41b0a6b0bf567dea7fef4527c83463a497e6493c04e3eb6708aa3a652bdf633d8eb0efaa029e52fc92cc7f354c84c318fe7d68bfc8c58a702a6d72a8f72ec340ffbd8d3c3f8c2b4d5acad701913f2827a4962e835cd006f543ff42188019ce2aa255549974bf3541307db7c8e89d12e78f95709f26649f916b71c6e97bda7bb835026798fbd6892542dd1cf9fa3f1090b58d7dfd5c278013b5971496158c2e9f3af6f3c7cf388fa739c1c20b710d61175f999918590dbc6748236539ecc082a5504f51f0a2a8a24398cb345966d25e4d4a344c0b58548a1260b274784e5cdc10a6b66d52d741d2ae7c977d7eb1d0a70c4ed1a781c071b3e150eb03cf2856b37747651ea980cb23cdec0d8862e54497fce589a6dd9362fb04d13d446d90075cd7576409e91e72ae5ede91174fe15831a693a2905aee54b0cfbf7b9cc99603310a2ae1fd060060aed42d5c52410db7cd287bc6b1d7515586b084ea3a89b80d064156c62a15db1579c6d9dfd87cd03c0e20b6a96612e6cb1c05b419adbbae8e38522709b9755f44c141afcc9a54ef8cb36ee4a9334b28e4e1a56c9ff5c59504964aa973adbf9762c4bf0889c90697cf26bb486d3c6e32b30cc51f58cb40eabafe90caf656818c656b46f909a9915b7f59a9189	\\x7365616c00000001eb35778eb5c1354b5fad590a360a612cafff7253fbc358504ad5508b26c38d3eb37e31d84dbbbfc88e76735d3d6edce9dca7718ac9da54a3aa7764abd0097ec6a863f867246e378c5d8256255faedbe24393b3c8103d247f80c4ac798f7af2237a74f1fc297062a7716e2cfcfcf6a4d5eaa910e41848eabc65cfa64d0d58c0693e2b9ccb4245a4ef73711f06df0ca0051dae87e7681af3c4bfe7c5f529ea1219d377c5301ec28a40fd21011921f459bead01db6492fb9219cd8e08cd2a63d8774a0da9df5719ac7de876e26ca797a5f0ea4bb60a4e6bcc7eb60a80b4c0c0462c2b983e81020a936b7fb74f0cc2e1404c6d3318f69aec14c6b1e61b466da228db8aaaa8fe73415ea2654b11f5b6b5f3c89ef51f2f6cf7ecd3cf3a4c1b091427982b568d4d0a62f1e7c31fd23d8023f0b23534d4c7a05235869e68b55b8bc3537993a9695209b088c5b47e875ec2d64051c7
4	1	1	dev	variable	sandbox-vjan2c	settings	create	applied	\\x7365616c00000001bb4ca4b19e37ef558548a601309cfccfc47a86e50c4ae017544a6cf58b9cdda76e07b78ef841cfc040624b50ebc0d3b705edb1b016dc1ae056501d90f7ab3d2bfc4b7a80c9d684b41892b25d3aecfd8596d2c6d499c00aad08d3619a5e7b5da0c72d15f68e10229e0e44327237bc199134a27b642ef67c09ac205a8ec399368ab16fefc9499d67ac792024a3dcfe7605e412ce40e4d132b5259625cbb67307e55aec8683d8de6a1b64f9a771b92f6c4dd51a9f0b1c11fb22490f5c089c1e7a76997e1c8057	\\x7365616c0000000170033506f4d3ce69e038098f5963f93dbea81b6bc1d669d239175be537c9e66516206739695c8bddb8adb3857d2df65980537df85e08f72d071a912b4de49e655b53396e71942be409d5011e52d1b97da2db019887dd06427452eff9955d0092588e95d1d7d4e2ef5d8c9cfa3366b4d75ae402b5130832a3a4ad97c6d7b6e0e140b37596119d21935050324610b57e6f1989ae086f270e4342ac4d768330a0111b11e60251a41232bea83f7c1118e5fa1334d90644e4e62a3c04dce86fade806d5ae960a6d91d21d309959447b227efe0f91febd11e5c614b2d5023252cadaf993e08427370873487d79f929cb84ae1f326b084875685a239324348ce3cd14ca36aa37b169bbe82749be2f66b4602e7b30696e2cbf704843fd56a03f997f1d543d87a62b7ae9	\\x7365616c000000012964a88bc389c3460fe20c138fbd6edbc805f21bd1cfefb2d18e632b685440664e1a78afa3423dad5f4109ae517925111bcc428869889a745154c8c56e8410244c832bf3cc2ad5f8878a2075b29aeca7433a1e54cd892bb7cd52c3dd3c557ccda63c37fe1427a605608a674d390a53e0e707c86d455c3e6e3793670452e67ae26a1122b5a60b5dc562ac45e5eca296f6641a134de198bd81802db4faae74096c31dfae79414544ab850186439433fca9899123c9e5577123a2824e08ab79301cbdf01745ebc27638fd03ea9ad6f74e8ff4f8737dbb766ef5001ff8c3160f47906a2e758ca9fd1e395fc2a876559bc83a7df70582fe3e1bb99a8c7ffc6fa25a3b489d46946094c131b830ed48efaaecb0ab913040f7e788d6965977b6d9ed73560a5e389748f10417f9cb3b649591f33b320103b1249ac276c2d6a499cdde954d7f4f5775a0d0c949809b4d9b81d0d027afd4a476286c1be9ff39cf99aaa660196d3ade76947cdd73940d4648b867af99b6f64dc42167b5e938	\\x7365616c00000001bb50c360e449f7196853aa65aa9d5673779a9f723b63c9e75e5f0cc2f7b61504f144b751f61f4d9d3aa9b5bcfbc2ea34a035c44bebc06e9985e76f264aee767150bb80fee229c3058b33e99694b1c31097f6742a78bc74e8e92800c0e56690589788e3d3bb1fad38
2	1	1	dev	job	sandbox-vjan2c	chatty	create	applied	\\x7365616c0000000183ca668b5f08dc2db29b3217b7ab4722564eb53d4e31c5113c881656b5d629edf13e81e0e4db4b1be56155b3bdd8697ab7e30474370c0755d94fe229d4a508aabac40ef375f53878632d20984e82edce4963061df714cd1419aae8cefc300f0dd92c8846b63cc9bb6badb0ccffb427dd81c09ff9cf67f9451138c3590a1395b69087c30ca8fc36c61e3645e02ae3e88950d7fee55e138039848cf17d8f5021a9f35ed11dde991d55817cfd31f2c34055ec98b851e5	\\x7365616c000000013cd0269a7dd5358a7c50713bdbb05b5887220f50409781eb44d688a2d4e758c1350c9f8599e357e8da196a990f259d7b409f4d30ca08557db641a3997d91bb1f979e3089f6e286a24534eaaf2be52e2c9e0de771ef68d4e28094782f03880302b7413cbb63f579e5a7a979d1b6f763eff23db3a586e7f4f49a41247ae19ce2d937a5f12be0078e8b3e839540a32e2e723d6ee459c0a0ea265e11172d3a33dc121417bf684bb5df27755c7c0e6295836b5346b2b64b4e8b51d290d5bd60db69ffebb47354b559e908d4095c024bcf7a96f4dd3135bff327400baaff6faa71637dd3d6b5596268bd02f49e170430b928f9dd32f76c6f2a57fa967ea1faeac82045d1c1196414833f736619c0e0a4dedf7e0c622067e46616a74b43d9ad43a689418dc0e42bb182ed37297b98fd34d5e59cca553dbc4e3cf843a43452b7928b9e761cb1372327c67b91999aac98220869945b339967baffd523de45b638db4ecca0f5d9c007d79976d9ef471e8fe6e71a6d02475a61a5227afc36c5a61fb6414a83ad2637ccf7243e7386f992e197af89a04b902f894e29390c1800b0b0a72d339584d7091aadaf680c468ff35baf1bf51c6d17efb314c6889be63240cf126f73bc169f1294209bc36a9ca0d3c0610fabe5afb1cac6a2d1531778b28159a13b7c09548f733bcdbbc5728bc20f40baae7b16e464c341d744f036e1db5ab384e13069d64ef24310355012e94fe917d1ffc3acac40b44f73f4f801abb9110a6b4ce675f2efe9e2285c5ad8c11e2385dae3a61deb95d5ed9461b96da8180ae18e0ad670d9ba4cd2b5cbb582c7b5c56d77b6d1ecb3699fd1832b5a7d5a544b97580235e6cfff170345b9c47fd45b77f59efc9d46a77681a1dec573852ff474bb127e7029b9fc4a350245096d296e7b77bdad229f7a8460fc704af3c057b02f8c43ea2083a25528230cb49afea463e03c9d3884aea8bade114a03969d6087ec7210bb372ecfc32aa4937746dd096b5d2ec664a692d24bfde69abc8427c909c8425888f3efce90c66a6e05ba99ed5bf53fda5d0d04399cb679d3a7c46bb64c16f3d58d4c33396a8c03440f34768f5fed37367d6cef86c3ac07589bbdfa32a9af81f66b37f4d0c1c30a288248968028d1e8cdb700b2349e924ed8e66d88b8a924076cb692591e79bf7db776a674cfce5cfd1edd97e17a3f6b349c40395dbe09bc3e205da6e233e17c58c055f6586ea198f52f13f0ca9e9a6f8e3d20a7e8eaff9a3961bb7632e7bee77dbad318b82e19e58a6dbbdd849b91a6f918f6b4422d63c571a260ae4f6524d0ed4d465b9a11293da5f49d904c1f417046a924450fb07aa017aa6b1a9289a850e57be374cc5bb17eabf3cca0e46b6febfb79b35cabc4616c70d4b9d3f0722c8b9d5f7d51800d8650341fc836c47d6749e44c7e26c7d6acb845c0fde13450f7c33d3a8b3872ebb67ed24e8eb6274c96943c8bfc628753c70bdef947b7d44acbd2b682bfa5d446326491d9afef863bc59a1b2930601d2e95389b00f2afbb6f87fff64760d878785ca8efd81b5c292cc6d849deefb8a938cece4621676929ae3a73dc42c46a88c490a186bc572dc8ad2f0b2d47b6c6ed732f53eb06c95431b04d12e2a5afa8460a1322724b7842cfef43110147e544a5e536d204ac822f73e23a21e476e719f0c41bc8ded96df063bbdd178b2027550310e5ea227d6fb23317bffeaba7e5f50e49480dd543dbfdba8d58f65e92908ab3a7a132ba01873f93b6ea49b96de55a0145e11ac144991c8e237a3396111849b780cdf6eda9d19961a51bde776315acb07077ac86fe68f856042d144c5f9d41061f8214d0d2d2b3e85b62dfa9101447f069dba84b12b7bcce059a6bfb1ea7a884de5cb216447b5350c8aad6b6e685da6064ef2e6d11fbb92b71a00e53574600b960c408ce3d20db671243c7f3a371b7134cc74b1c24f09831720b61c315e201e85ba2a99d191884bef32017d84898a86aeca563ad213f2e6f2071c4726e877b7658acf148efee7ad319f130058bc143f05b618656370482a03251c975d18ae1902650ec1b3fdb9b44a03eaa20d0fb5426aff6f0811cf9c1b503293b1bc8234ba4bdbc71eeaa0fec8002b346c871c2de5c32008395582c8cda6ebb2918a6a6321f6c1b16edea720228a4e0346a9a8680200fd723b64933e9f30e9708d89384236ae22819f3d6b2201f2e1c3ce10cc1ba6830a325f66a227570745b30328f6df7c80bb0ddd99366a6b3fe321896b6e0419444f9445396bd5c209b223c9097281aff4c62b410d6a6caee01ad4e260bccb22e469de2a4683afe49a89a1a69120414f152ee21c1e271e68d39e8ebd63c9786d8922ee6c4abf583a72b7ac95ff23ad17cb122e096839bc6228a47d33270ad4fc56233c32ce7314f2a4790fec7e1ecbd03b9830771c78aa179527908c1205668690284066e54da4c2d4dd460ea56d7988ed1915ffda953c27e5b9091e1d2b35f329afe0bf567d8f04f8b8f732929c840404ffa501eb4b41a3b638aad5f206e3ed730b6d2d43d8fb12ab86decacd6cce3789f2c4b6f1f241421158b0f49ff6ea1586f2e843df365d66f0ef41f757c06e2457cfc7f17d280ed10e5ec8c8920e3c302f22f053521e07877186fe1651e6156fec61e61c479af475cacb5f3f1cb4d67102494599a423391c8ec6fd8e8aa4bb2b1a51fb597054b13b07e88f25d4c8d0c95f6ef48d57711365812af43ed73352cf8049d77e2714fcc6b12b9c8e1363797b14306c3573c9640f7c0b95f4749d00ed97681c358d81edfdba3adfb4d09c095baa7436de319a68c35e8d1af5711614de4a170070ccf02af1febbb2fc678168f2c52dc974de3a0913995cf9831f35e3ba8396d5dc11743af73cbc36c003dbf3083e985aff5a8e6a98eed5908b9e7446ea86427588b3b837f2932296a99216d44ef71512d457ce1617da1a3035c9a5e47701b1118ae5d46432ef345ad3411190f222434dc894587a3d33311cb609f53a71fdded210da09b6dd46342265c1934a456eb28dd9f609ed0d77cf0b7c53e7143a57dcd3ce229a6ef0ff2bdbb7f565c526ebf4c18c8723715f7653729cc4e1151445270380bb7916f97cc0c50c4e6ca50f53bffc2dc8a063555d1739fd91121b0720f2bbaf178731813b38785f01fb315ea2513c18594f7c18ba8ae99195c12741b790e7ff16fd37433bc0f849338ab6a18042a79694a6d129ac9bd199506b0744968af3f6ff6621a8f731d2f48863318b33775d771bb1bb5db2339d36632aab75f19f3ab6f74f1a984377ff2b606339ba3500b8439172ca259b1ea638c4e50c8cbbe9dd43017f0e59671602dfd4ff6cfe048ee0b223aba372b21c30431524fe54551f0e0b8848dbf1aae691e4be810e2f9323b4c86689155d7357ec9ab2667a52a1124aa3a28127b45dd53a4644f5db52a6cde8fbe6c2915a1e66078ecce75ccb03480c9f58accd7977f3126a833c5f950884816370e7f6283364758d9f3e3f7e56492bbff4673ed57aa78280e0394486fadd6f5e2e2460c4d18867bf52090ac3585ffd17df0e0545c82a7d68698f165a0f0e074708fa55e102519b75030d9ffa9fb	\\x7365616c00000001055ec2fc5f6fc278c1e49080d76dd24131af2814c2cb16bfeefd6e6450a81b2b5d812c9303a99576b08045ba2bcfd19a09516318d7d8a4b3070655f4b23fa21c2e05f503c7059ca8c2064aa38205d5d5b203a115842e324a62b98aefb4ff5bc7dfcb87f5a2106293f9f36a52f33ddd52db2bf5a1eef10c21b693f300178a392c11652e1f484c54a86c138722b17c4fe28b5ef415e10849e998559c100477b607f3d3a8078dd59c320afcd33b28bd3f27a951efcc44ee55b0411a05eeffca971131c13581d57ef4b3bd0899d62931e59052856341a0cd9ed380e6cafd8899cd62b66590c7952e17ff83840e641db69223f38a3e8be9e367a143699d31fea4997e7f62d308e5ade80a1f67588d17b858e2dd06eb1d621f253eda8b667dcd04d4481612dea38bdddd6498b11c54bfd79a29b935b9312a974cfddc1fb231bc31df961b4cfe9e3093e631f0e20f566d5acfe9f7c43f5fd743ac986b6a8caa95f397bfdc6959468c8d60335ff3ac1cd25f67ea2471db97392cb32385753aa7fc401a8c8d3e6d358b532baef6b93293768afe3a58f7350f6144b0b2f397176ff76cd6176afb0144bcd67283bf8aa9a70ab56cbae4a00672b65034cf41c0102d84594eb78fc17dfb107a76be5eaa7481f21024a3f562a9ea77fe101db319e9836010cbe11de45a5699afc09e6bd25cb4ec0aa61bb10dddb6a616a00036e9c67e45160e4fb1e8666c7abe7b45d6cd86738d82d0fd1a57b15a331e3a7eaf8e8d88824924be339d8f21b7c0e2e2d2522295cb4ed42738d37177c0b507926853c386e7ee57fc25efdd1a081bd68f7a6cc75674a3c903cdc55eb81119fca44d939263539e254b6ffd3bb553cec078ae4842b99790f4a5a69cf8db6da2d87482b0e0aae7f6c1b978e291bca56f9e920c003fa1a516554dacc327f8117033d9abb5dec332ea41a1aa68affe7adf08ff1393c4b254c967bc88440aa8a5a9dbbd1db30ed258925b62a60b3619d955a090cf5cd836619ba66c27352a416df2be422a3dfe163674d2657a9061c98a4656987009cc16be583aa7586ccbda70268bb4f9bdc4d7d6fed364c80846daec8589100de522606d9b404ccb0b292ab8e0ac462413a11da24e62871ab3ed0d897f6c022e5e65b2c21d0cc2368345c99b55aab6b22e387290951e68de78f59b3f1c2824571792d4680429baebb92f11b4a06c140a3f863ead9c3088f39e17067d66d078702bd8eeb23d3eed7eca67d216f47e7ee00d99920b87a41e3ef3355d0a7272fa25ab6c6ac4777b41cedabece0f115c7c067222ae26d66fba19eacd389fff5258f8407700baef325339f0b36614e34fa9ce0a02696189659c8ea71c3107d8eb4ca4542a6b101c42bfca14c139a1f75b900cd90ed1380ad1385a4ef4c0337b04063b287546b75a0ec509aae3cb8db26ce444ac700f70ae9252447cf0a4106082fe072c8f71376a8736803081676e812f78276541e2960e806412ab95f225dfdee1ec66d3f7c614e6e30659fa0a2c52f642b458f1754d7161	\\x7365616c00000001cefdbaf0c6cd53327eb5ab8a1f0936d8f857a4457b868fe36a43bf75f95d315d0179f8a2607eb6b9086bdabb5a67b1ffb5b0cb0ddda6bd5b575c4cd696fc4a37d271f31e5e35f4c0a1d610e20457d81c4059b77fc9aaa63b39e9941b5ac8eb7854218390af98f611cd03ca7f87893ab3f18ca5df8120d7cadf863e6ad476359e8cf1270f31ddbace87519230620dc27a3b2913518fba2376be436da10644604f63dce083383a6415e03583dfcfaf728082bf6e770c4fdac0ea567633ef34926ddce81e7e90fa8529f863ae32e6026fcbd38ee9ac3abb359d48cfd221b986f9501c764fd20fcb66ee0b4f0ef1e1490dacb32997905928211992d3ccea8e83c6201b87ded12053534b55e7ee0c1d902683c4dec2e8dce7a79bcf467256f811b8d9858260512cae11a991c5292e7f28d14a6448de9d987df747871415d6964a7942a37a8b4e9a82cfb15e5d92d032869d03278bcf2947eb4fefbd5aad949ecbf4bbb842fe1b5cdee76bf7fd2cfebe44f0746925e49db5ba2706041de5a10e7e6b0ba4ca0374419b3f68649806c175e99e
4	1	2	dev	job	sandbox-vjan2c	web	create	applied	\\x7365616c00000001f7185e17f57d2dbfcdfb2f28eabc0a360aa5bf1160f5d0126d5c7debcb58868f91f1dd586a915af968669d6629f6717569adcffb446a123c685cfeee65ce19a2f7ef9fdead0b0dfde3152c3531898ac3425603f0a3fd544a444ce93ce662fc459b6b0bcf3d2127949c7c224b12d948091e27006871dc531317adeb5dcb0d30b8b0badbbfd951d4d9e19c9820d541c3fb77ea199ca1a7398c3b91101c43f538a0ba6abcc0aa11e17a11	\\x7365616c000000010603e6c65085857549412007da4e68c2cbc609176875be394e831e9d3c8be6d35fd264ecad7ccd65bd2ea7b2f5af8f24f63fc5357f4ab52a01dbce31f8a88977fde9a83a4c0697cd8db94a1b2f0e4d6e27707457067d2362193bd42b4a35f63c8c119a117137ffaf76fc3f1765784dfd0e04955a7774ea0655590d91cc74078da68f519fdb483c9424c2f7249af5c42a6e00139015f661a5815ec51d3e24ecc17fd20a42d4cb917a3de3a8ee3c2a290f85cf62fe7d0708f140784ecae3422c45d746b32b1e23ac8b51815d52da81d90794652c383b4cd4f847ca4c553be65ee23aa33bbc4aed075a284a030077a44f0f4221f8c90b32e61d1c5adf5a6d319a10c9a2a28feeea11953242f204c1304641ed88e3fb775cf2b567e8bdff5c6122de8d5e1142be033802d0544e1027cd1570ee783823c6378676d8b4aafde13cc0fd5ce639161d0dd548b878d676a5d466fc4f0ab2c7c1da9fd9ac15b8065161cab03d10d10a5573d45d0013288d513b357ca5b3bc0656c1cb89c00f5bf0c318aac9cbd7af9e32424cac4169e9fc4669238fd2269a50a42d5e6120f68e196714bc51aba8f0ad909c3d42bf4c0cbd2d275d95c8bfdbb727623fcdf74ee230140fc8ee3089649eb2100633692a171ae8c0eb875b7916daa60955f707f097f4358c43b35785d502194f62a95f703fb199ddb94cac58d52ecc5d5b29bf2d8330dacd8c81b7e686e88937731f4c3f02b8880ca83dce4483eba84db6625b9ec04f4de6bf9033e85a6b1c1daf867a3333aefc4a75ffdb0ba397640caac4fac6f8a3a169453fdeb0a5f6a323f853a897215de8870bf8b288c60648c3f43f251bb846d3ec4e738a9474094ee37b508a926227ca72e310fd773492676630cc433cc5c59db3b089b2a37459683c08c4426f30c2b5b5433f5656b7684b10f9df67c925a0f2037e184f5044f19817e849ce48e1132d426c8f2eb2a3f299a50c290da655764288529da2aa26d82e49f24ba7d9c02d58ae877bfa395d13d43eb40015a5a314f9f69dff79fc993022706b11c2fae0ad7728a3529b59487919bac9a8b9bd2e959610d6eb1eba6bd36c7657a941fe4ae9a1ef2ddd93d1cbbf10ec8856cc4fe73ff351faf9d45e45e9a2c761357b1427dcc9bdd39f2fc687d2867b73b6a3bf9c76e84b3b2d5af444fafe4c182a6ec03b448b8b1699847d432aeb18d6fe1a74f581b04890d1b120ae10e364ae7266f1a54706473fcd6a18027dcc644a4eb28ac7e597cb1ff21ff0569513460e0756030cc553d23da2fe1bc221741798347fe0879dd3b50849d57e288fdd4744a760ba8221cc7f7796b619b0af7f0b40281cc634c8c0c999ef3ab6c91cef2f1466b626e3039b9453b336e39168a052f053ddea3b9b56758ce46a78fc0c554004ee02892ad4134ae5486f9b8af31a1022f49ff3ed05a32945c966fe9f792440ccef8a57f83e1ff06b531d0003a39fa853ecaf84aa908358dfb73267ebc9e76913fd9174baf9221c0cb30df00707b585f976fba908ebd53561b36c5f1bec717607e582ffe1b6364c0e08195eaf3350ff27b89e172240e60ae88f88b2aea106d6405b2f33575163f68ea62e4b014ebdf068003be308f480a5ef71a2ad05e0d06108e252a1242c42b23c7c3b1e5d1a8e955d7253ae5dfc61f895848788f1d3d648f71f97b780bc3c45eaca211cdb95add5e5b98974370d1cf4baf0c8810111212c6931b92fa12c7775a8d9157277568ca4858e5ab9a44df73f702e53c8589066b175d8818eb58bc4f91230b9ed7d248adbb6685e9201182a8076a1f71b645149b8038123a70ef60e9e4298bdfd78ea81cdd4d1758f12f717638d59b347581d074ecb2407f52d939a9554d1803d033ee6e0137b43bcf851f6287909edba48f99b106169109cf3111ea25f454a7fa12942d5edacd9af1ddb59f0feadcb65fb6bba2aeefb92ca85fd39c7ab866c0e919cd9a2ed6d0c4b65df577a548cd78985899cfa15127ccb681cdfd08b8cc5b20e80401c0c2f56c248c3e4332c5afca0c2953bb1d7a916599ed6b30745af08329066c0a863b869afbd162f76fb5388ca018b82020d4407a9f6b86829d03c82933f84bae28b9b846626f0e09758553f997a4d67bc0b99756746a34bf5eafcb69b900244cf88fdc8d52feaa19d0cb25b0b31656412ac21ddafd7ea3acedd5b22b9dca67ce14d7686a45cc9c599fc7ebd9f957e4624e405f66ae5daa83907cb3e03647476edef7c1a4de566021f4ebb05c85c65b8584a904543cfd925d79894f7721cc9a48984fb6d9e6833e0f9748af5ef78cf3a285f7551c43be72e4864d8459a0e722aa3897947339759fcee68e18222bcdcbf5dea9f4ed4ace997bac46eee51100b69611b2e42586e5f466a6037022889c37a130fb2a8c6c4a2ae78ac3d7d0bd0e26a62f380e0b54145495d4dc3b8fb08d761e71f9a281348364c469d04be334f3f5e1a416cad1e3d	\\x7365616c00000001f14830c2e75293123bbb59e65aab40a53d8ef5dfbf92c19a3712343b2e45d81cc4e8d8f6bdc898d1ec4fd44941f5d86da5637c2fc052bb156e5dc8b0bdf007fff43bed371dda4f9836022599d95b73d07c827336d66f02d3bccdb0b9b8e32ade3ca36f532565e410d39ba3ff391f83e964d2211efd6875d72eb510cf28613d80dd030c7fdcb8bd797f70365efaab5d67eb9d2bc04420d91f333216656c64bae5b1e9f5b50a65f8c527e5d2c5b9f817edfc1007c497433c0d89d6eb6a5ce7b5225847e773169e10e6eb5e2747e6d4c8902de0f5faba2e18b1178707bdc48beb907c49d35caa7588520b89fb9d96015050601ed82531a25ecef1e46cf001da1dda734ff4bc4e19d6fe2fade472e70320a7d61344e88264001a472417e59264a0617247ca6179e72671c2ca92277f8cfd0b7f326aba86335b89e69f5aceba41aedf3187d101deec22b82389ea6783c2c7d515f18ce27ba8d3c7d526548c67aa27dcfc963459b5e66600915f9d0ddf395f693041cd11c18252b17762c92144d310637c8fb98fab2367e7effffc8b7dacd6227a17d80b09a114cc984e3e582f15c6681548e9f4b42b0aa47b4e010a7e9bde0701be2052ea24176caf234cfc6e0c9a6ddf721c692a5bd7a53fb5c6c3b05feede0ff523b223eff5bc0aa2c859a8a0a74dd929f51c309a0214ae47d7cf4e1a6a149c84ff3219fc2f8197fe6ea7a5741114fb1b2a260f94764e04ae97d33b953be25c571e0fcd82bc528f1d5e760e54f9481d188ec54e4459be5deddfbd4cda281fb80d48c9d319b5c2c83f185efb585a6eb0c434f4461fd43d1f6a024dbed4f7f046cea4a0bc927481b87ebbeb37ab7e4a647c52b7be53c6a1286c0d1bd01a2b58bdcfac5064cbf4013ebe3380952fb4e53db35a57bc0b7ef972e17a5868b2e5641e4c7b5fe7e0b0e74a8a3487e036cdae10cd9b504891c86bc0b5b76fffe31d5f5987ac99b0e9ce8b0656b5353da1874e655816d0ffa6dfe2b60c0fe9577cb7a4132b5a89bd4adb656e0a4c48feef59d48f8bcf8d12006bf85e113688734d389dfc48692d1f24cc66e17086ea5e0a26b01000633a307aac42eba4ac7c093dff94f84cd3249f1178448e82426a1f6725aff7eac99387274a21fbd025dd51edd45836983902c7a40ddaeb657d093fedcb202d0b5314f40e9c1404e4e459bfcefb57c3a6ba6e2cc98b9a52efde2a103299aa22e993442da3add65b8726402648e93d7fc279034fc894325bc04a851847918e79a4f2ed4149fbe7166e5ddd104aecd65cc782fa6b6afc7102a6c02e746f31b982e7219c8ed98a9b3cca06d46e5f4723604d8a001b03a94c4cff0913ed28dc0310183c776e98dff9655588b9ff252f5a3ac2524ccb81d986870dbcf209103f8fa5e2ec017c4c1fbc7dcc940ff15cbf53a07a3768c72ba687dfb270bb51ff9c79149d019bdf07b44c232da2fd385bd3aa65eaad7e37683c99cd0bb97c071f7bd289a6414f572b10bc4500cb4ff33f6161082d07c5f413d5138a711a3dd1e991793161bd54d6e69a5d525fb44fdec75be92de8	\\x7365616c00000001227f89b85d33ffc2d4d2352a335de145f18c4bbe39200484e8efc66334602e7d26e089bf9db8f8929c2cab385669f48f9fd516eac49c96cdec8cc22317aa3bdcbb7071e3273210009e6a76449adc78dae37634b2f08c99fe07526525beaaec5ad49612e1e405ae3842b53d3c967542d04b7ee992fc39657c1941813ca38a517fa165d7756cdd10eec3b44a7dd356acf22254cd0d151d50ab33c3ddae2e8aec613f6d70962074b8ba17d34ed517c05add51b502e42bebf359d3678265c56b96a2bbecc508c0f248cfb67cd85c98b7457c3420eee0c0ae8e52ad921587b7bee234b0dd47ec8f44974efc560e5110e7d0f80573c4e855f2e77ef5c86ead95495b2a5ff3d0ad51d9fff9203ce4b55835d4a88400c09d51922df196a7a1d8294d2459b13e749945c7bd8bf8bfc831a2c864a7cdc60a25e7c3c98bb5f0903d18d4d659bed6e571945fcf85bf5f6ae5fa17d7626190e1c26f49f18f97edb0e7095a384c18440641fc04c037c72d824005fe728f0ab73c7faba2bc73b33b2f05edd96c8b3d09526ecacf27fbc30a017dd0ed35
5	1	1	dev	job	sandbox-vjan2c	chatty	delete	applied	\\x7365616c000000010e2da9f5fe49779932342946c65db8e2a083b7dc6c517f1dca31980662c2aef17e7b148e1eba580a1301690198f1fc8e46fdcacd2a485275bc974a39466698dd9acb9e82bbb271617aaa696d0d85e12cbd7c27d8496eb002793f61157014a64b694a2b1c7b737970f9f6214c4637abe01669cbfef90f35f215884db07bc4767b43eef73e0f87924c2c94f1ce9d7e144e85b050291ef4b7ac8c4da7c708a26902fbc21165a1bb35a9bc4cb9ff4909c10964c4420e79832e077bca0b	\\x7365616c000000019544e2b7e6467e22bc015e739642c77994478c845f7aa06aa4de9ceb2e1bf06fe8620d760bf8cb74d68f2e1891486e09507cb0c4eb2ee99ad83eb6fdf5c6ae3261321c1948e40a91d996f47f0dece9fab974eb94f441de228be7b6f710e3a9a3639084263fcc34f44617aaeb2cdc66dd988278c3c8278ed7c3c01776589319e4231c5a50f216565f184ed0dca09d6ea858291cad4aa00e64e954d13e334c555c7757295187ebe80aae3a6ac35c103fcd972e478f9ee914be71e3249e6752eccd28bd638d64160ac59b05e6807f9027d8a11ce1c383d46f15d5bfb89e90026ef52126c8761930794570e5e7d41641e74494c687a8cb3a5ffc5968666cd37cc5e2e94ce642047644120dfe316cc515504aa87d78a481e3366a548cf2b63fa4958766b53d10aee0b041c32a9f31e0e888a0bf8fb74515b2b16f9994e408ad3d55194eaefbf4e4136ac6308a35261ae07023ffc4763abac5257ee16d2e2fe5ad72fd2efc6bca62c80a308d223518112b817041c0433943588614bb7f8d258423aebbe322aa24096e34a8e96852f254dcbb8f7148af4e75439ad5a1e85f7ae9c53f9c7214fa163bfea3f07ca625a1353c2e843cb9e2cb3cbd2cc353d05e18054f31766dbc2cbccf1713b1928f29cd2a892a0c304cc5da1f9d2c3e38badd47b7d1499784c6e4fb6389bbca71b59c2a1bc4ed67c66b564be5e5da443bcaeafe51fa6015127dff6c887246935df26eeb9918ca243fb7c31e999f2502d8879f1e76c6aded4b17fb55f9086b7ebe31729bfedbbaf3d7d8e0fe60f0c4e24117ae372e1ed4d25d6fce3d2b075e56c9f27e656396278a79339219cd26358f35cccb6113d55f0793c92dc096964be6087190a5cbcdb95fd73ed58a2da64743a9776ce07770c62c6bb4b4218b4e0843baccb6134e98466b372fa09f74c696c57229a65b4ac80eac384058c168319e58e059db6ca1ef1d12a730cba7b332bd96ca35db7489c88f62ff188b7fdfca6eff524369035ae56d37bd3a30ff65635033fa564e7ad69ddd6ba2b1b20104322f7399f7716c84178dde39d00854ec0e4dc0562032fca3ee4cfe2a15afc612821c8d75b673d643ff489784b3b542de1ae2e8c6b6e1ba540a73466da6a3ae8ab11985106ddd9cafd4ff326f359bbc7aaa1798ca190cd9158fb400f2baa21bc2e6413a9fc7ca80164fe8909b72b853c2b5610b20422fd4ee1576c1a6dc298cfd827b910045e6eb991f4fa28862bda7bea252eecee1315f2a29619934fff99e57381132d9d57559c1661a3293535fb0c7ba93332cb04fc28b82450c026fc3a9b21c7851ed7e30ff59b9ab348b1164e164cc68b5b0136d97aa1b29f5e4502e84a84761b62a6688880648448322f6537239bb15e77d967d3fa0c436030cd19247c4461bf48e127385679d75a6373392fe5ae79134d56ccdb006a57fcc5b9b60b28f05b403d65fef6bf9285bc1d68a256a46cea2ed2822d776ac880f2bf0bb799f155f91842a1e393cecc3fc056ec9d626ff79c12efb950fec64f93827c64818019f5e9aadc96994db921d6376dcf1fba97963e2bea8ab13c17991c02ef2e278db77c5e3320eaad95451a9edb4a39befaac0674e8bfb225a2fd17cd46c356b84c01592120d463b02a26569812e1097c2980e79c76295e641a6e3bbb2fd11cf9bad02b62cc9bc6aaa78a75657dc70f7ddfbdf45075e300dc21b52c01c1c5b8d69c22791acc9fafb67befebe045f164f34a16da30524f96d0841017fcb2887733bb92e409016ce00a643785ee7e43256246f9b1c82f0d85102fd3b216747c67200e348a376cd059545b01cf161ef51c5586241023a1aef2664ef7834c91f0e5af00ca097586bbb2f93f45685c2b58217a2f4f9d415573752b2e4f8cb3e04d716246ec8504739b5a04e3fbc56391ac2f90956afc402093a42e011dbc081fdc7055b82b8cfb2198e0b15ce9ae73809434c9597433718caa2d949144b1ad06073adf201ff62a6d7f83af18f1efea56f7c305177991ebc9e5b11dfde605d833f9f7eca7fa241ba3c90be34b55751d2ffc3eb59b66195a06d843514849776153c913bd0a26f385dd9bd4c0047e165652f4611fca397354a2bc23f5d91d30ae7028aea3553250aeee2fadc6b2e41095bcb4212998aa152433c5603890f09e3269d8207ebfdac29d987d38eb34440107c1ceecb76e9f793faf43388a7a13c4d7be61da819aafa32f2b889a05d10b8b9425af08031f615d021903b01482dff9761f75c2ec38e79d0ad2b5b86614e2e654046ca3dc59d49595c418ed0e9c387b9743f9c845975aa4356155acb36ec191092a6ac3d977f49af918c2b92be5ff4d6ca5a4a0545817612abf6ef8fcca9759f47ce780f1d1983e0adb4cd87af77503b67963b8ffd65569e932e57ae20e3a1d05418c5efa79e057045158341d52ce8e61695216f36cfc18df6677489a06c4192d5f5ff970c557079018d43175be66ff2bfa71fe45a92ebb70961e4090357bd3f8592f24e26888c5c33a35462421396eafe53a9b39330b26781065a04ed853ad19a6b4867d5ac52031e996a278b0edd05cb961ae793809e099d9729bd34f03f9ca791a946e13c34eab8b5083e41212f8643dfad34d5f477f275af1e3857116630131d0cf989b45e6df0237e397b8554408b9d8a000b529efd164eca30d2dc8cf2d0b9930ffd76dfc562a242d70920e87a13ab46de2a5ac46ea0d8d3cb710c470af824934eb3e01d2f3d90b54fe8db500ca0ed9bcc1d987a3e501e4b18123736c4f683dbfbf10f3855a11a766dcc467634da0cb36ed4370cadc9aa5e03bfa4d31f5c8b8f21380bcd2b2142f5263a873ac0997a715a86c2627c4c126418f165af233bb2508fd240d2b1b5d770a100a96fa9cc2373118ccde859a163c3447e6c654798b5283e460cee40136dbcce65510997d57e392a89bdbf014ccf28f6b5197eff017d84b5c3616ac3639967331339f88a41e6e5e0a0bfbcda8d42b804def67048c9887b98b0d4a1ed7fe8c4f2b6a88434ea2aa1a0ae4cd785e791b22b698ffb1f2ecf349b6b636dca1a6ce3879fd7910642f3665969614f9dec4ca5d479a695ebbc48f7d8dd5dbcb4d7bf6fe49b0a13a293c655c30c4f1c0423f7c78b611fe259402cb8f4df16aedae7279c3ae4d51da4289cea523f98fea07872c5346cb548e7a8ab4c8598fc0f7e0cbc00e6deeccf52b90f00e9b1d4291b55533bbb11091410a23f1f721977b22c8ba57778c1117cd3ca9f73b8d4b6ef977d2ba39031dc97057ea9178f46c586f36ff37f5adc3b4f60449c061c557de9bc975d4e9855334faddef98e2190db50eb15ab86af5c74d70c8a8e1de5c8185e99b54eb815b37b9eef72115c5ed6383bd277b1d56084e39ca7aa2ff5f23c2de2f4492a4707f631989b88dc6c75d2237e3bb192224d4d9d21e74067ef003070c2b103e214adb62ba811fe03eee219846797f4178515f29c4b36299cbc3519d191a5960fca5dcc41e51133f42cf586e575f416e23f643ab51c4863cab9e5d61bfc5511bb2e7a16d869f8cd756c64d0111e89b272e38f6d3cba09c406fcf03d1c0719af8bc0ba8b659e90f69b709df70cf8346459cdd4cfffc40f92c9116254b773fe5ef32ef1fe93009daa9cb89833479b5543640601b94131bdf0ec6181ad6c0985b52230704a2ba927a9a5fe883a7e2f634d5d4bd72fba6943fc548e37fa7339ad62e516b4b01d78c16d248d8ca7291e0528de55d426150d9892f5d09bdd78802f4bcad5daaacd3c714e47d8c167eb4ccf1cf5e7e9498881738cdf5e54fa669f14b813ff7705f0dcf9c451eb96c7c914e89fe6680b1f264d7cbbb21d6c3b44b23433a7f61ae10c91c5e329208fc5f9d13f5a8aaf44b5d1c69f9d8ff5f65be9384254978b58445cd420da860640f552d8e89bf877c199ac68451c53e70c543943296788fe28d1553326f167f9b280f2adeac26174f974c07118785ff496082c3be55dc0cb7d94eeb114b0fca1ff87002301ce45baa8dfbc443660d9c1e2a730ba49c23186a02aafaf12ca4c7384ed978e3dbd901c3bfe0a526f1413e8ccfb8c12a0b71d68fae3edc9fe0c45dd2712a990adcb088886c94c86a88257bb1c3e4f75a1ae628fa276884f9451fdb5b93308ead52db5e76957de36386ffe44ca91afae080838ef13c61e625ff85861bad61d29624de524566e4efec5df8c05916deabe03b625b29ebef2b0ddf1c747c491870aabf0b5a0f681371f7e3e30bff0c4ea0493833d6ed4649b4d66fea61a28166cc3e8b48307c13709c46a5363c7d8c3a7044a33883169b220e5301dc3d1f2ebfe56d2df5f79abd87025214f63c55a0157e1e8af67482ae96cfe7a0106d0821bc6b5a95edff0c9c0d31c696b711d84117b9af724313bbd3e023a84a24f38a57fe9fad81f9784781d88f7a07fc2e897478bb29e8e7f57648880b96a327ef12f481ba5c5d2f8474d3113d372c404ce3ac8ded036d84d75068ab0a245ca6ab99419f8583f60babac376955633a3e2cd54df2ce5266a23e81ca6369514d1880788ecae9a567f22f1535f4748b1b60d9c8b31606e88169cf1635a863426e519f0c726134e0bc7dd14847cc67dadd32280413e26352d7089e27263c61abe868fec7ba782fbe4e5830e91e993a1f9c2ab941d50a69a9e5f9066e6809fd2fe6edbce776ea52df0040bf23ab89a0afafbc5dc4b62860a0331308eae48723362f01fb8751da62e1d69637587977deb72cdfdd5e94afb9474c6845dcb33d2d691d1836b9c7debc4753e68f984013be4501ae3fe7193635a69299c706dffda14b2a1b5b4c1116198d98309b7c549b02eda29cd73c10a38a770c4f2172ee2b8368dcd0fa8b8dbaf4e8d0091c14496200a936b36242f59d56e354a2b1ba03464ee2aa8ca0f788650ae63dc57580889b74247ff728c158cad3b0f7b8bb762507831bd9a6dec6561b7d93e17a09294051e2d4a55b36738c1509c20fe601fa9bfdc2e3d342a283f43fa31377e59cf314e7a61e9ab7cc6bce7f44f3a3a06142a902e6a688b0d2223ffce10e72fda70e4f01f4fa7545ca0c06ed43d3cef1f33a78a1d13b25293de093cb48c5140eabb607747080ea647221becfa0de2a867b4337593e94b28d6055a5872e97d5757402929be143cf7b21f0ebe1e1342cb7da271af0f5af92d2c915dcde2b92aa56ee2414e6ad0b55c72166d9ac696521a640223c02ef2261f4161d1311a19c140f54f72b29103ff4d0983351931bc5702f86a183594c4b28a2d2b405d6a1ad22d8efec7d940a174bbad0ca384d1dfbbc914fc0782e026302631393edcadf7d0c8f6f34a5587aec351a03cceb8a263ea3ea4573ccb45104e78f801ee0fc1921667d547817902e47f63f85a7bfd7291adfa9d6a8e1f66345f3322220744e344f80a563ed3cc0ff071c7d0e882e28032f2bc13e39d44b14cb793c662a85cfe8d90dcdfb7a5824be3dcafec17bf7b65ac7449d5eec3a85fd2343b1d92ce1393458a4716a520186b494c3b9bf0399a7713564e5e2b15b40316b6783be7500bd4258d72f60f307973d983b754f4c7e8e80eb67371acec5af7359c9899d48cea520494a1fdf74ffe589537ec16598da7abb9028c204b0a8956c9bba440182b1947608cd44b523e405ca868c35db65bd6b0858d19c680cbb018ef0971c29a789d01c7236b6ef22d1e37064e5ce531bd1df31904e7fe8ddf05bc604d4041c266c4fade472ac97504346cfed93f4c8872300498d0e2a1b86105366771b8e764416ef04290e602c435fa26f473b61c762ec695f5a039f87cc5aff9bc8df97b0c498e0c07f52abf0f95091f7543ef9b1e0218b52619dc3c936354fde64371904fd887f8ec4763cecdd8f58c6d26be874d42c7cba0d0c658dbe61011cc39e0de78ae7aa36d6fde9e69812eabcf9834330cbaa6bb03d074628481e42813749033ee2796a68071c7c0ea0f3f59363f3dccb2e4f1c105b9909f05d06725154e8a04526564c9c3e3a2f83449a99c9e81888aa3925e6dfa161b1d8c98bd59662085fe12203e276c6582a8c6dfb3710897d4c252d688b946cfec830aefa71888042d73d9d8b8fbecd71ee1f5ca2f61a0066916b7f9c5dcee060f35aaf58c6d9bdc4d9b622f220a2f55c26790aed7de4efa70b6234e3c1f8571271ee341ef7e11308d69ff21a80d6cde84ca3379f17f1ee15f3c56cfa27b09b685a0a7ae0f889357b66c0bfe954a8426b11c95ae916bad96325dd85c663256cb73d035ceca568d31545c49510ae53d31d8b7366998640c082d48a9e162fc9dfe54d5bd44490fd664940ac1dd96ff0af4f93977c94327d85824d089af48396cbada7db85b47d744675b3ec11e4d1430f427022675e7c2a703a87da21b64bad1f3862edd2cfba5d3fe16f5c3775e7f67a7ecd97e86c05e4a50a8182e5c5fe4ab92268f342f32bad52c176db402bd91f1c7b45647541b4b5d62a1a494cfa3569f6d75e84771fa70c283add8c54dcdc0c6d232ba103d4b882998f6a09574be51bc4756b2f12b8f4dc5ec07b33c72971f941e7b0b10f7c507f73aafe39f147864f96e30173ffec656edc2773f9008fd11c50e95e999cbc37026f808391e2ae7ccc200b10cdf60e334ec1bf70e6decc33a9aab9ce2d2fe35ea907f2cbdfd431c7627c3967de6823399f0952c31c440748df37c3bb7e5fd2f5392b71f2914d5407d2275201b6985157180ab641b13ef1d6617780be95ed3529ac6e4883ef4e79dda149f2d861179855bb42ffc929abd056ae7d0dc8a0d37e57f1af738658b62fb020288c6f803e957f43a035cf4b6b929b085684f744f258db518c6fd07b326f4aaf3da340825d69d8b8b9327a7d1f76d93612cac232f3329bf56002d4279e2cdc95d2d9902840fe4b12d07169f1cc5e3a5c4686ec11c57bf4563a39a264ed0cbce70615faae69b894f24e9c66bbb8524218a6f02248e3dde28e0b0b6774f6b4df88eec84637daaef4c19be0b0ff5852c5c3ad1c252f7a04c6daef3f5e1687f569ade8e7b82b33f5b30c1c33c3a287b01043e603f39b197fa951e5a03a107037341fd16ab1827938c8f2d330e2345605e62113d97402bb6edfdbbea90b4033638133ea6032cd44dae5a10dc345d33cc3fb52586d2fa66389f54ee30055397c2f45ba081bea4f2bd0fb484b4536112d32a0fb5e09871be906a46d17061b22e26d357456e8d2b513aff2d591ac70d439890adf7bf2aa64c77c58726d1189a25580990d5c28f9e90eb0826d7c4842439ea93462f913c0754ae77c0d5f97388ca2a90ce63da480e0469dc3d676d23bf36e4238871192bf98b1da9108817a665aa171c76e0cb14886b79f59df94078e569d66b6d2241212b3709106afa8631efd0c02fb93094bac2ec1f486678935fcfdbb8ded78eb9e2d37da2f17898100886814387edd68459202779648ad05fe9ca2bd144ecdda43d14c7a63887f6da1eaa79e6e4c88faca57201667d1c9e1e5efbfe414b2eed341a5377eda9155c7b4147b0c114a80ed4787b3451361e64d5fa818615a5908856cb4ce187aee32eea91a606a2d52ad919357342c42581fe72901c785cd299c14d9e49f773df1664f8511331f8cbfea9d879dec4bb3898375fb009a5cfb2bb5948054b72aac301de33bf47df22470f901f633fb1f678726d48a3c5636a2e57b1f125ac6651cd97827d0119967d8fcc58d988491f6898b9313748ffde68807eec6159c8c0f6ee421421433cb5659fdb66fb2a4600c6114952e13e0e8e5375d0f70c2149b44d268b68cfe9a754d5781e2b39630193afadb6e24715578ebd54eba8aeeaf5de514ebc4e308c5093c11ef31741dcbd3ac92398f9d67867e5015bd1e0b01f2477119b0e2979e6be48eeca741074eaef59e7b4e1826e41e0df9bff35b5606aaf693f459c322fc856e18d51cb8b45aa5c9bdb964a492a87362cde9a00ccec1ba61f532b0a2f7ce7578c1f51dbefebe040244f72646bc8b1ffa04bd12d2bec642c7a59d789d375de382611c5e2e5cacccb0d1350431f6b175a9e5054d63a5f99d3ddaadee347fe8f685f5ba768fe84b7e06cc0d952677cbede6ec5a4c61719fafff50b69ad4922cd4379569213febca936cedf3a0d58d558238948be40f6a801dbda4af480cbded2386ba6d61e23998f30f76c6fc8e0df1b13311a4ecf26d30b82de16dfbe4d3dec6216f1783e980c9c295e73df16ec6de1f809b46afd6affa4c4b8d92eeddba3d9a54c60722711b7ee5e822193b675271c601e4986838f6fc17976a9cf5af28e7fef4adb4361ad0222b0f8564b55ec3a259b9e00eacbb5b532281558c1a3d1d75af96024fd4e041b8c7004f21ef9d2654b48823189178d8e21a3cfeebe95579e9e19aa8c2601d64a25f408c23544a7e0926bb330579499445347900c08144458691570b2cdb767d2c998291e306deada837bc9031d6dac9009186c627c87e521adf80a25b54d8302abc3b4f4cc1c8889977bda45f6b6216b322ec7516a1020eb1400c4ca53e4c349e7ae29db0f9b72816419793754288ac2dc3b50e6d8adcaeecaac43607bf85d6df246807c305dc2598d922a77fd5f3fb7f29cac6306f425cb497570f86ce4d1b0978c451d3e995f556c43332150d687fd76450b172b957fcbf3995a8d69256c5a20ab16f7479032db4f8d8f9ae1ca75c610ee958ad4f4e1e21d70d93d8beefcbff6ce0f0c6074a0a849abc3329eadb07231ca279c6ae394d02baee214cc4a61ae5ff3a1800fa752bc0e111a11b3547443021d1e05553c8dd95e9875baf289d053a58ce8a520f7e1fdd2878b55cc188e7feab6840452e777e1c7c9ce31631baf6827891c50b3d7b4dadfc5642959032bd6834f488ca264651a4dbda79a6ec8c4c3b80407090cc12260d4c5ea298f5dd30be95e18d4d84356621ae795e8af63f80d0cc3b120d543d90af7c129119fa75c990e0ab3d25930dbbfa20429fd96dd5f06ea57087dfaa3362d9ec20c106c66b0e04689c098b608d5a0061b569b74799015389619919e440aaf39c2047c96842e38676f9dc456070186a9e63b1f4fc46c2933b7316ada18264e4efc1c62f8b4718d66d8ec5be7cd294e68c20c39bcfbbdddf5702019b7665348d25603280ee288aa1a055bdff491639b7605433a625c3e4947f9fdd80a595cc86938d35cbc43d195494e867627ee3feec65518c9f4c511d8b92658004d80c8ebac04c743f850f5074945a9d3a5728e30b33f8587358e24e20289438508ec7a60c873d7ee85cc95c9276f16dbaa35924d0c8cf3f092e4c550b458264bdfdbca01a71ef4537057bf5fdfb056ead58261329de7a4e6f1eb3f13491fdf115449e6b541e451084ad2951564b0e8bcf92c13eea73cfe08c2bdc0ea8abe0d688bbb0cea8dade713d5c3f56b049ad4bcb1c5056bb5d062f14a07baf2a3ede7d8f7ad2ed31f88da2d0a61bdf9eede762f6901788668c6b3cfb235c19d10b93400123df2a438e1db00dded0c1e399fae973df3f02d2dc658479734cd10988b57a7cb413f59bcee5b30e0a42be83ef7a18e085e6437801f6d5cf0a13bc29ed8f31f765feeba74375e7937f229b80c9aafe7894d600188e62329763c92cd5afc6dc37147770d6ddb6a518bc5aeaf67b65069f916ad9dd0354cc59f17ed6e0a42b294345b2ae73176885d9ff943058dffa6629678cc53a8d75de0273f1c18e7336a306fd5a8423374ca2f5e430b2c274341fb8a671d68ae17d47b5cbfe8654d5f3b574a3c79f7818e36dab71b0822e2ee6ef50af63c72c97c2a54d75fdf90e5b29eff0197b67213ec7a018a7670c17c47f628f6e167ca2e0275bc0dfb54a3248d88679c5a53e259ec395c92626e6da5f2fa24e0bdb9a66f27883ab0a617c27bd36044b6e6af804e872071779785ef5c3be6f7c7bec463f2296a3461f825130fc809b48e6f952e8fdc0205097274393f22793ef7cc36f6add9fa5217f0693c2b64ed5e3eb902ecced208c668daf58d998876350070bbbd9f315868787ae26942b9fe71c4fec338bb614bf539eb16a464028e40f5e71ffaf7afc9109fff438917c08c7747287e42cd99473a851d2ff3724166cfc7fea346cc7d1fcf5914614ca03feb994e9796d7ac766d8c25decf1fd72ce82c05ae5d80e2b5ee7af475dd5c7cf6fdb02ea8398b2414f65a5a4ddc340be9016bb21908e800ee7f69988e4849723d03c3edff5ddbcc902fa997eaad5311cc848ca059c7651af57f9409bcc92f022d5587a31df208b79e37c9c8eab8054e9468ef3223366c59de29c10f813bb1931f9747aedfa22b89b60fd6ad6456b33aa49374a61f51757610f611ef209b74324d917917302b0c91461d3479e18d68bd924a80e109957fa6c0834da509433eba4efdb6b96d3b20baeb016b5f0fbe56c5ae2a8954e94accf29cbd3e1e02654e8dd6d6461f19bcd56e076c74a19539973c8bdcb4a1052cc16b5eccffb246ed367b9ed4418541347330e74a69c60cf18607cb30e9657852441a1f992d0cd02855201a28815a2f3d12587b3c6a74bc295cd18e1679e9f9ded310576db06c356adf6778f03daf859d77daf47b03d3198a7f55999f18e0793a6a990561b1c503ecc21d05a3261b5868fcdfee287500b481ca8d21a331de2782ac8e29fc5b81cdce632aa5fb4ba976966a32a679eda23a376001f686ad8f213f0fb9df8ea02f66df4a61f8727ebd549f526fb0b7e424631cf632204e78515a948a835f274e72adf0e77fcc2759f5aa9e7acdadd6fd17e71471d2119396646cab90acd32b43beddbd5ccee9492ff420a8ff420de3c5cf68fecc2c16ed2426bdc44d4e05f95e35025150c900593dd808d617aa8a12b6d267c7de41e0d7d0265fc363a2af117e7bbd6c6fafad633a0acde0e43c528c8648112ad4bd3e4a1aa8748762cda00bd7575d08834f5be68cf414d1ee9a04200bc655eb9ee2717fc45942d1784e18a9a528a1491e9bb9aa3dcf474c0f8306ff81dbd84012daac9ab6f365e96067e22899d396bc4a110eaf16e352818a02f8d95e3d8fecff77cc585846fbd2e61193c3a9743d283d64917bdc3ad07a0285992ca1f682210d1eb570bf753cb796d48c11b0a41e52d5e6926b627fd5e0253c51e072d0d680605518895a6c33bd7129fbae983dec935ff3961caf95f473a72c182478c71d8c61c7c2d565e0e3ad9f142fbca7ea710a42cb9280a66c4da06ea10c3bb97466cf4bfdff468e5995d7d813a83211cd3a6655bcfeb4b1cf81b0dda142f7fdb389bbe46a8a7177c6a145b3af49cbe880fed3eaf750a0e8f323f913afc67337d397027beb97b3b95786dc23063320ff56176a5ce40de10940ccc7f09ad04678f8131d78e51fc43dc77d57ab9626f12d53879dcd470175159909b6d7a3a8171613bac1c4908284b6cb5a1e4f27a9947100e0e8425d46b9be9dc159d0b84fd60097d4df30ec1f855512f0185daaa4619d529badbb4838ba1edb6901bbbc13f20af680fadb62461fe25192818157a36ca642361c6ef1fa4ddf9f24f44e9922be7208ba41c2051ee9a39ab0b31b7af034f8e7d15c4abc1d4c8691e4742ea2ec19ce9a0a1f46cd5d8f7d9bfd5b4ea664af2389606ea8c0b19c8c1244a2af357cdd1d4d59f55b73fc6aaf3b2ae7c9367654fa0a09732d7c4f4d2773545f4010450bf0189b8eafea4f390d78ca2add7e90d5b7ae19a60371cd0ff10baf4220f7a46de3475ede503e4b53adb911e928faca66d4f2c9df2ef29ebcbc6404d5ed93d850928a5db7ddf583eba5fe5ecdd9d73ee1f681784065926b2c878243caedd7267c88125a040a6d72ec92815f30d37d3f12ced3af715267341d7f2cd2e6547c22199fcfb07e689a3aa22e580e1b2b7acdd8c926ee949e5177246931578cd8642f22e8042e0dbb8b2671ec97d47c22bc97056cd0aca32bc4fad04d557edfd9b74216d48acf8d55f69df45d5b1a46158e85e32223f83a7675f28cc5ee527bcf4ca80d14aeb0e2996e2b2b0d69bae221883cc385cf0f13b01b32872ea764642a1314894333d8ead000468f898f14909f4c6db25dc04f07943ae936df5ed4e85ee232200bc98ef88eab6d58cb139d76f3ceb446cdb54a91b4a16e09fff81f81b806848b4e2ec6222a2686a4403895f1ae7632cfcafcaf59879248b573373aca95d23393f7cd284f41ed0330bc1105db82074460924ca75cfda073841716f139db4f1de398dd7f4277836323964404bb01b1f1a2eb76e145fd62d284b969dc372f51f62fff8bfa44c43227c6b5e7cdb872d0867767a2cf6656c32a1a793577172ec5db56f65144f8317e5bf8a4294bea288c4924297770813d25e3888d17d5a38cc1d8f23a0f710e77200ae5949144dc2076554e49981d67cdd385137cea604ee3b62754b15b5447495ce4f6d73f8cdf01bf5cbc19c020ca52c04efaca1f138728bed61cb7f3c117446b6d4b4a0033c723cb0ab2eda32f6b72499825cbefda3293e29dfbe0ac6e4c39a8f811c7d3494e0c930b6a9986776bf5c90a3630530be77c1e72ad2f41b75ae7bee29455e80837c21df5c507c553e8fe6f85b193e8882db101a2bd2847594ccdd914e44d22429e585ca54283f54f27ee6f9290eceacdd13ddb87f6ccafbd578c1b234a659ca4f7489e73b77c74a443d60de25eb7b8ecb145ab74e1dcebd926a10bd90c9cb242b38589f529db942064b970fb5184222101aa54f930ba30a4f05338cb0f5ab48c638a5c9c9ace2b8da98bb7c846a275e6ac03b2d1aad9d7909b21b478934fe8a6fa510565ab298f6c8cbbc3023927dff875a1599563c841e0504cbb880449fe16de9008e317f6bf8e622fb91276fc365479c411ebd539351926d3d3cacee195c1fde83cd99db47c309cd193788107f29226d38c4b8851ced870d1b45542f6d7be6779ab11c5ad50fc1f4030fc3039369fe226132b3b0cced3ea7ba98a28f9186be68825a6f09b7af6bfe546ec6e8d013059a34109dd7af40e10e53ded5203da936991e9077988bd20739cd167501c74ab213621717beaf8d9676e2860cef2352a9976eecd2da588c6bb49aeddbd7961f35a7f118bfdeabd12d501ac18f7639aac8bfeb884ff4098df8fa67ac5877b3b5ea40e64eba1ef8559e5de5fd4b9c93afb4d2ce480f8db900386dad49bde6c7f69793aebc4f426f7c1a4315e7334932a22b6e1d4d28236d14745f76d021fc13b9d262a1039dac6a8639cf068729d1ce6eea4f675ec3bde5d0d826447779855059550d04157072fcf3c1fe8fea3fd5a3254504ddacc90a66dac4cb8e13daab8e532a9a0faacaaced5b098ef258dcf69b02b0ea18f565e1d108dc4d91a43a651da8ff7c8ce28bafda85f54bc38a77f92291d139f9dcffed814e17f5cc6552f67698dced5fcedb3b73f23b65497be839d73aaf6efcff3ec1edbd90a6ffea87e7cc163aaa4e5eced3d58db6f091c91b127a4fd34c49a43716202cf0a7d9acb59457caa02c7e8e48b1de6eeef1cadc082a46cefc56cb7c53ed37a5f8c2cc1641297f3df85baebf3be2a6081c3a2ec2b13a2373b9fc8557119938e72b605e6d68772a106842b8ba582d3cd2b1350cff3f43106dbd15064518f7946931403aae2b07e0830dcc2bfdf86b66cb1f9cf8568bfd9e7229499862b387eb9beda48dde69cc59b0eeaecaf60003f1d77dcde56dc0d9ea4263fbd45858928c453919f3b9fca4985dd9e08cfe7d0c49385398c7fe9dbef10064efd0951e0737a74dfbcd85f422f8d5868bed988f4db2429665a739071631844f0f792e3e0bf6a9b9b79179b400f112239508eccf82f521c8c2a6523eec6a1e14c7231a7291bb6b49341985a14ed2090d6ce099bf74ee5cb09bec1a823734865354dae85b617f01436b1f2939a236d50467caa072ae5b27a77cde844fd12d5248ac6991bebf5d4c68b64f83462a1db409d25085a355d2d952fd03c598420c9406ebc703f142c3cadf5b7f53d24642be762dd1a84f09549f75fcfcfd94a557c828eccfa3f294db176a66fdf27fd0d112c775a2276ced85996a6b21103d35471f2ece040b4cf5cb5736cb080419f2e2a82384c42eabbc0eabc66254ef10c9107d44a1be78a303b123b8853f28771d0a68cdb602ef45f9bf4ac778d66eea480b02cd6f26f22348e51c639ca399a6d2d3893e4f0e857d5a42c4444df6a7380cde9a3fcbfc6f881cc988c49056d0786ede464a630c5b282e86d030e9166d285befba997178318f179069146e24caca4f14ef116e38ed7defe053c5d5673ae34629a09694794b85575d747b352a2f3edbde0a2b6e308ffc315c1a699ec79208838cc5803962eea54213c3a12485b14674d2366b4b9d066eccb731a3a8b2bc15a74544af90e1c525ac439ea993c3287d1389e878a1001ea8394a6f2bccf7567dc9e9bbb2e059d4cc815ae81fda5ba01c370c3a64e4c134e4edf9c1379946a5a2b2097dbff20c2d9df354758b408d277d8e5e39772c6e3bbe463e457ad22d5aeb3b4b09ba15f37ea453fc2d87dad7aa795e3c79f202485e1c1bea1e74934f0d8d2c72ebc9914762bc4558cd87c1f41bc40d59d03fccd5a8cd3eecec8b6991801fa9956c67932653c59af66f86bdcdb2884fa935db3ced33f0ef6a975807346b44aa93e2c423e6e53eb26c887af8944a192f2f847a53111a24f19f7d26fda8a92b8703939ac4d2544be4413c569f8d2d590e20e57caf3fa0fdf1e19430fe3d13399a6a88f0d19ca04ffbb9c7cb2829b81f7b5ddfd4bbafec755b6dc08bda3f80b0f9d8b3a1ee9759be292cdf24e9b44137f19f3b8e04c13fd5759f613c6048fe961e6cc8438d96fb521232c71bf85b7ee0455d8dd13bb7a217fde699d7871b0dcaeb3126046588c7e7a604f5da921065601369d54745e608b1dbf5ecdbbc131a298e98fb39ee4a12fc48c1a17219d628e231092d35cfeacaf797bab5cbae9b176e9fd249ecd0e152c42170d14667afa7c67763fbec1cbd77f3531fec173c009d95d8d479a5ce3719fa2e10d2a0a58592f2a878169b533618d7df07e8984998d8ec0e6ea31234e553d9016a8fc373d5a3743788d3987979b339f526a25233a790bacbf7279ed3519816b75af77d6f55ce5d896ca2b122ec10677dd5e89a0460b70a58146f4547203c105e8ccc7b0451b2cb5512edff794c4fb7a86aa4bace4881cde8ed10d0bd7c28f99e61a1f96b483eb87ec12ae4711c6b233199ff5faaf9d18a4d06edf85ee35547938edd362b4d12196f6311dc41d68d4cf59098584d9f50e1d9ac61ec09743cc0cbb7d8c9f3a83f05fc529f92a1e95133947619022f4b6dbbd9c59f3f7b0958682e9b46965377336103fd0c0182d84b46d06cc34e4947d326a0c5d03ce95f1c073b0cba9cef57d4a9ac264273fd8a009491a6838852745236971258af1d7e6fd74bac44fba9c335fc5a79c8319f785898f6150246599d6af138a8ef6f3494979b2f1c70121873e958d86930282a1d8ae484d28130d7650c1619ca6afda456507f061ba992745a0010d24dc9f8359cd1fcdbae94826553d55556e4ac5326a87cd3a749b2f5a273c8f16e9937cba1149c0db6352d8b9510de383f71a01fa52b99343280f1927f5a443b3928629a577c2d1e94a2fb19f40b872a07ba8c0a812ddea8fe08f1fd5f0bc8a89e2450d842aea956ad9266ec2112aeffc1df4f3e2287d9b0a6ceaa6aa666d3b3603cfb057350175f7e15a819e4b32d0f2869826c8fe235ca3ea516eff13cb0a5af577639069b6b9899b1aafa9908b9165aafd7c01a231d31ff634bb821b51afd72056898a9faa941d71d975c260ecd14d3ed3e1c02962c5e1eff61259fdf7eb3e24095180ff46770606335e1c6f2053ad6aca9a6f4603956ac227a70c8a9bd1204ef0223790642b9cec75bdcdd511982b4618d172d9958857cc10eee8c91b1d1e6d408dcfcba6d95e85c03c06418aa1e567353d93a39c9844b2156f6854b287be0dbb1598eb4971559b49096bf47b3fc5416a6466a1362dc847e876d7034bd7ca6b71c9ffba83586ffde2c3dd09ceddd4e155384145e5674b092e3c07e9b64f102185311473cee92e8b0d78e3973ba577d00e8115b219013bce490f0680921405879694e7b894d14a41308bb6367994fd5d3ece5e2393fd2deef229c3b7db298377beb02641140a5ccd650602bf028f03b24bd74114f2fdd4bd8d310def408990b96fac3f7e3c812ec6dcaa82598c993e02f776873a40ed4f620cfd31db41a061cb6d6ede2c27503a6b62bf9ff820897ed94a9f49f3a3aa056996665d97502787eee474450598a7ee3168a183d246181b2cda9fe711d5b2fe2538f37610341e1976008d23ed9878491d528fda2810a21d1f16e4ea9a4259ed00b6b38981fe5f1bcfb19a8a99d34663c27f70050e4e9656588eac2e3e6e65616e3e4588d92556957ef5edab82e27ce885c7ffc6b99d250fa6f163ec3eb6267a432a7a57c20e9099c2af2117f4b0b97e7191a5891bac1967f8c18e46f11f1dddcd949b4e54cdbe4b428383ffae4844c3c733155c1e777716fefc688efebbbdbd8d509cc7a58c8af8bdcefdca4a75074765885afa337ea58cc4573c6cb5b75b6a36e65079a6ab283d8707860b6481fafe856e1f3343aa6befcd0a33b94dca39eaf0e08ced6784b4eec87f060a80687bd156b16fd02d59d3b5ebf5d9e1bb5c77800d53f403ac1625049875ebf10b9da5d3d45f27210b8782edb40ce6d4dbd28b0558dd331de860c708d7544a97bd1c224c5e4bfd63dd3a4c46155cdcfebc5260fb2dc0b7b0aef4c8dd600293eded85fc3469eac71fcee168d0ad6c4b1e558d79791fb7c4193ad74db879504a6103ae612ba9f7d555b6bb0266a452fe6aa89df94b3fbfcbd5b1f4dad12c98e5c06ee3f13d3daaeb	\\x7365616c00000001aed39e65490009b404b3732712515d2e29d8996d7584f8148300eaa047f6f6cc1a062cd84d059c9299764cd989ff6638b89f2801ea0f273edbc197a403d58bb0dcdba0d8e02e6ada356ac463e1bf70b9ac013dae8dd9b00c7eb00922a6fcd7d1aac051aa556162aeb7ba1894cbd3a5b2f50eb053384ca0e6c1a95bec4c778d3c9832f89d38f4b5e7e55fea8bc1d4fd8135a38a7b0be6829a33e468c630052f60e33a48c7d420241cfdafe1d7f2161a6b436ad3091a233f5b7c9db2f1de70350a37a4ab9bfc349e203ee17313843f492fa7d0972ec4d61eab3c6a20fc8f41cc5bad8abfb0af2d9a960539ba1122c257813ae1a97e76f93010c7da39c6473e3114dec7f9f128b440f2f5477bb6f11cd6ef203509a30e9b2dd7d21c6ab5d8bd7bc26cf6b498e17308fc3e7790c206b7b866c122d4c0c7df9cf244fdcc3e1b8bc6f73213a3a1f68e13e766bade8ee7e29858782c8f6282e16b2fe22fe8c7a23b1c8ea9692a8c47a393ad0dea5a7c50d5f1cd7809b84625d7ce1390be6648a49af650eb64dd82091a8c1cc141d043c0529eb15330143596c863134f5c6945d0a07da5f05a2580c666828359549a953dbac371b7bcf830790a5a2cc1a49cb8acf91d117251cc2892c1cec9812b29c96cbc05487dedbe8e5a1dda816546d3d9ee7bae7a60f1a8c4f8499c213fad895b9aa643dc1d9e43521aa26be0ba1d3f09f827cea0d5ba53e2d92e89b3a3cce95b5e6aa31833a8c68a9baafb96470b3a32d04b58ad16288ac67f69e105fff7fc94681c47132de69f9c900a2557dcb4e7e0bf0c11e645c6181acb2fb5b4789f56687737e5634ad53dc3db23454dc7c85cc322a06bfff1f7a1e08db3f9831b64e44f52d6e24b677c390121da1dcb19f77e7a005cff1212eb3fcf22b533144a7654e02ebe02335a3ad89188e718a5d6b6e30612349d35316ae00f0457306b6899e21aba796f72f0015be8e33ecb09e5990b2cf64a47e5d2ef21d3c48dbb2c77fb1f9647b4f5c23abb39892492773b29bd83b8155ac8fb0e8d4968a43e81c61885af61a7d98beadd0872dd3132cfc85632ad2e4b110b89c96da9e1dce54f3f04699830dae0b52e2f7ce4266848bff3fd31bcdd144431deefee4bf3641bbb024c0745da4bbfb4b6748c83a0c0cae4bbf5f7dea3cc70aca51492dfe07e29ad1a7e8925e4bd5811a43b6ea3f3bd54f4298a689687769f5fc5ba4faa6ed6a4731522d3af943944e00a2121bc58d4500274af3431c6faffea28f9cf7740963dae95082555765429c5255b8ad528d725af8602647f679959568a863af00e05073a648fa996e4a84687e4b90f95a8ab2ffe3e340310b09912000dfa2ce83702f30d8f8e0c522a6bea9eb03ac31ff09f0380f9bb8dfa42c7ed317cb007e668840cbb7db42cb414aafea5aa1fc5ec33f88f08265878329a02bc01ce2e000700f7d1118c91e1b2c1594aa6766582364dbbbb348eab643ec36f3c847ff010d61f8f27d412b5ed31141313867cb00a124c5d2fa73f5bfe42c4cd713756fc39daf0597218239592aef8890f3ccddd96cfd5fc6544943c389a168dcf4a394e04b1155e9e4d3ed3681824178b16cb6f00858ebe286afb867aa376e04f0ef326bfb433446a7ce49e5425615b1eb9a4452da7cc486ed0d30ac638c3811ccc1c169b660919f0e94a27cf5456e726296d7ef6261a5cdb242271bbd8bfddc484bc0fc36d15d09306f6a78238394f1ba985a25f7e2bbe68a89697b2dafdd0c6ddc1ad64db95c41f165cd91e7230b3c48d0793000d55d4982ae479638c13e3ddfe1b3c39680afe2433e60f269b2ebf96b8935560ed4d4feff680cd5766ed14e84318bd10a06e8abfa277610c65435b850b2a6daa1e80392a56e6eb349761152cfd5715f134e0b3e0372db9c5fb84f63a775619f4c515409e31a0e1993e566093bbe0486a07c2ca937ed9a8c30a7130898bfaf446400cdd40cc8b96e8ecf0c39591df8374e97a52841f3f0888a395d249febaca5b90fdb0535303534f1ed1cf63b87956d2648828e5fedc8afea20e25568c66637c879f4cb0246732e969adc404b1741e18dbcd372101eefb704fe95859873a7c80122f9bbb41f3ee97f66109d6d652633c4ff50880b037c51ee9a4d6d5cdce33a880c763db9fce510f4b09b0f2f72cc4f4a837f2eb7044ce92c830cc232a132a01b500ce1e95130feebfd36fe11f76c5c3dd02d0352e469d5e9b59723eb55a84d5145d862be01aae11894181dc393874cd69b2c0bb7c1b29a0ddd24eafd515fd3c8fdbd4d8663479eeda8f935d3a2e0e22e5c8a2d95f5d937c15a0f3089dfb30f61b9f7ccb07df70eca649e76a296fc60b6446920c726ecc35bb154f3c8ee8a3dfcfa40be42a0617a4dcc4580bc04a35654319402679003d4a8c5085d229019400da9eed6f284741db7f7ac2305c68385b73a2aba447b4ff3d855ad84bce07a79ef2772d70facb74369616e81d0060195441ebcdf6887b1c747fd2d0daadb7e9777b45298430d13c31b959dad51082434148230a7403d471f5e8dba5e9cd82eacd3684c52716636cb502e3a431b339d1f960dbd20d7a9e19ecddef1b0554ed0c45b10b7bbabdb9c8901e70754db997ccb8d503dfe18d05fd91519fa5b47ffa5c13e98eac62a072d361cbb60d00e2f101a888051701935d093c0acf376ef696d4269582e92ef54d5241de51aebe2505e00eaa2a6767b96c2045bed665d03fe2ccb0f43e3558cb933a551e63252506a52a2e3235474ee623ef76266450782e90a8fb753bccedc17ba4a412c3b86fc237bf901a57de0993f23de011ef2754100d3eb0fd3c33877d17fe55ef702ac40b9954f66557f779fb6ba35cd32b594013ef95f4e5071d7438bf9380345fc5f4974eb64a64ed1a5396eb605dad3a60af2139597a398118745a602622a11be3518b7888a50f830962ba729f42f7413b8f12a11052301f7041bbcc8c0622deae33ca935afce3998acd44ebe15890dc502b32daadab54eb3d9213ba5db89f0681b5e70d70a5049397efd4f3d5be39cf047d3d98e7be0668487da1507eabfc919cc5d792fb698c1c177678ecc3e1dfccaeb9c633e776ac8e3179dc7ef9c924a44e0aa68ed0c52753d34ea6fc52e1f655a7715907ce41cb9b81580111f893844d0237ccc68c4c526ecb67c1b62df9cd03c9ead6ede1718cde81e2f18d66d5a5caf033fffbaf6a992ba11c22edc27f57f71b972d506c92216f9268182adfde0f7129a19006d97bc51a5f6369446bfab8b18d5ee91b020bf53167ee31941c246ff9a3acfef92ed43e4220bb4c0daf363630d58bbb44ca9cfbff7fbb494b2411155c9d5b6de171584805c2af4cce0dcb97dcf6f06115c70cd50a3b3c9cf06a71c6399715576313405d6ca96eff872025dfc8f61e6acde0a6dc55a3c424c6e8375d15bbb454fc14773663a106162502c7b0e71b0ef8a0156b618d4437bbcfaf9530a0a48a1f795d3923781294c98b91323215f67fbf48a0b2208398b999be30ab054fa5b3d4d37985f4db9c4f996023e2073d8d887c50da814b2857b29f79cfec93ee3f2f64e8e060eceeaad0a55107baaed52803f243913b33299cfd32b8ddeac20332465eb72d1d2e88f066d10ee869bc64414b91636850356d2f044f14271bec1410dab216107b82a6eeaaa976a3ff883a31190da362d5c90827d94d2647883e74aa788af2c5816f9970fb1ac179ab3cabbe974680443a682e7d25d507e6284ef9e28834be6fbdee5dba7cefc0fae4acf066099abfa4125ebef657ae92f1c963dbcf5e042b659234792bfde3ed5a5ff62b2068ab7c0dd1588d9feba79c619bef16221508ab6f18e4c452d8039c40f85cd40ee247a99f1f887d5a2558d2522939dc5baaf1b663ff974954e46b17c9cc218ad9ec039ba4f975531e8fb924d503cbff7fffeb0418c5c7c76d32b852a8eb920b9bb65aae6b737ebd33e5b3cd0da65b495f8a711bf3b9f9d211876818856c99e25d81924f1e313b1c03451b5f174c673c63cb6804f748a87f6cfa15c97cd9a63750fdb81a15ee223748cf9920db3de541a97a835514e0946600cef26ba6106da981ed84344abcd319527fd648d97863d99ed409e3d89fad0b0723e0b0429638fa452d9a0d490928a448324a0ca12f7fdb5e03b4f943c0cf7ae1fe91ff4b38cc3b4b3a6b3839b1a860a49a154af22abfba2b56c0cbed11d8a4db31a56f449a9edd340c49070ffc37bffa8479eded5e7a68b4f169558539745ac935455f007691d4a5c0f9eb7e49d614167aec04c8d03f1b2abc419adc2ded89b7d529309b9ee3d2aa409467dc07152e19cadc46dfb23965e019cbe4c3084567951b71b89d46b8e3409e619b8f7980da39209b221a1f56ed27fc16dae3059e25f39afc3ab83f9f0cfb2b05376ee6f58fb1a06cae56c511fabc67fddb0361cd70890f842f8c2b67754f5b8fde1208573cf5a5f897ab47d5f5c786bb6bed77e0240ed106bf3faefc65989b68b30374961246905ded948932e12ad4108e65f2c1181da02ec82acf754f0ec3845841515f2f903c287686decc664d68cf90d43bc0c90d692258510505bd0564a6cf3b43715815df274fc1bb16832da3d5923760c89bb6e643d1fa92c78c99356f9926e50f791e394262dd0f97f81c4c71ee207de65e1488c63c911a6101f9a5e85d163ca434fdcf36f946ca359a75bdd3e2a224137ce5046340b7f58c6e742a354ec6c97f781578952ce106fba724926275294cb474a5f778f186f6f7d09f867bacb03d12b4857a8417b62b3eb02346475f9f09b32920a3e24fd2abb35f52750704b6470cacce6f923361389ef9fe69cd67e1f287804635173a6ce67885018ccde117138fa95ca177bee6b593dcb5909c641441a09addc9ea21b9dbc9905c4d2f1c4bc5b452f0945998118f4bce588a50500b91059834d825c4d587672c9977db55e1a40220e81853fef98ac91278da0d5a67c2e44d32cf8a7ff3954b47cc78ab99f20e94f0655c340685821700b21d0ffd5724ac783d6deff01d91f06e6d7737f894970d469b98987906242f3b5eb68b93ef78449b751bd22451b6c55df4d9281d3e045a9a93179fe3a5f161ea9cc2460da3e5a6f25ad9b0fd789ac0982197f14dff7f54577f3b8b6ec5c731ea8408770dbd8359ef9b3eaf40efaac9c66b85f8f04e9afdd6d6abd1f1c5af3a4c04a9a6f813cd52c2159ed35bb704bfa5f0f4eae3c6877fab1d0ccd19b6916efdb5ea19fc33535e9dc6495a357b7fac4e264e75a2c0e983ac59561b9a27dd303836f83b53e35b3374179498e6112fef7732fece68a332364f7d2970a6ad5b06940f976f616fd2a7f17c03e760772e865ea89ac53d5690655e87e7eecf2043123bb8e2cdc80a6418303867c3eb30922054a752a481290fbab9363f903c026a6ff499c2b2224af1a8f08080ed63a94421a890c4ea2322809acf4c73089033c87a84132cf2dfdb92f53ddf7b0bf8b1641910ec2a725efe56dd48e4fe3bbc7cd924b48355561bcf32ce91744b6984f041f99b86cf01d2bc00b9315ab0bae8140a1aa23a1bab4b4d458e7d941d094b0a0f9c50e20637d1e5bb0d69ec4b921f300b6029bb8ff6b77559cde1f311f6425b2d793ab03bfa979f105482fc5f8d3e9ce0a6d72c7a673a90cbe15f6b7cfdf1458437ab589fbe190fb6cddcdf86ea77225451b7f701c0f83c25ea308196d7c7641867d4502dbe849490806d655b8c6d956cfe32319bbae9b1ee51e12746c793ebc278dcf9922c2076e30eb4721fddffdd1542d4dc9dd44a5b1857553633f7efc71654f8736b5a2faeb60ee27ca448ace33d7abae98d01783783e6645f2bc17a249da5c98222968827692c671e92d96dbe213e4cce6771a98bd3a054420135b19bd7b71de62e73968cc3e00343c507b49aca324f25e4f2e7183e66ef87be1d279bd8fc4c14bc7ea74f9dff73555cc50426a40daf4ae3c9b162d78beae091b8df3c86c975fa0dc5602be09f4643dfda35b23971f6f23e1816037937cbc0735cafbfa057bef9d43ef2b3763e56ce94b63a3c9312987a3602594482f7053414d2d50b882436f7ec400f3e5b16a704b2c87fcbe1ba5450fe60ca9a46fc6e2c04c2c782c918310140fce151c31400317f7cc9a55098b0993ecc26a9d89a6dc59024c2ba149a81e53c2cf82dbf3c3ee52de90929c600e92b6a57cc1e2861f522b68d1d77444dd1fc7e5b56f07f0cfb4756ab2c86dbf2e9f8d7f827051309b189a13d9159244e8af1056e7066889815f7680179f90f4eed05e30a9efce348f4ba2ac3439eee218e0a44b8ad7fc10629f8f1781734b0b54adea840cb1cad28b59e195193f54e5ab50ef3504fc7f22c1e96fa4b617d35fc6afdfa10f00c0da6f0da41d21d8d061ed804886073cc6d9c313ff899b20ce4d0d3e789ed2b810983be227bacc040f81aabb0ebb0f58a758dd3be153afa82deab73ebaab1e3cceb844bdcfc074d377cc96d20406931a0d96ab2b5bc3a1e411af95f701597ed1ca5bea08f7f938b2455aa31c48fad91457c7f64464dba990fec5c8a0dad79c491a3f2bc5e1aeb87ab8ff9038ec3277483fe96c1c56a60716774e38d62df4993f51848e6ecd61a92886825f92bb83a4461e9f811c3903b16a179713cb5c11bfebe49bd16aba1a8191ff848de2ee21e1fd181525438eeff447353ab5f20057d24b3c4a65455f6fad77925b3a53652de2f36040ef662cc223ef3c1f655c722a91b9e217e1971530c92154d229e115fff1c5a41a7b34bb292420b0aa03c1279faddc255e983a094f272684bc8c942deb71ec96fde80a9253a63d791f63d04502800a1e2afd1e53d606e76609376fde90c395c42ad505ef87eef9233f8a8f5823cd5c8c1359078aa077421f49b005272cf90b5162a336b817a93775c3499b12e0a961bd7109268fb87b9d762b4bad3d98b30caeecc27711e31b0e1b9b4139c5a215032ad1f71a15490ca163c70fd53405fd6d2a1adb58c0238501722ba0539012c00e59cc86806edb987305c36e56788632d1e1f66dfde61f9de1b36be6306df51a7f2b679727709f05b3ab37b4d5b178070b2b37d914ba37c81a203b899a9983fe4a2785b96c7d3b769f8ba6e1e5766fdfe418903cbbb4e1459d4a705659218ce10cdd08543e46cb3d13c0aca1e6d38e889e4222f837c0f99ce06e1607cc27435e0f02a8397650a6ad8b47896becfb9c11184bf2b1bd897dba6ef8806d83591f5043d60804692bb203e638a76360aa2686370b503dd11be09aa92bbc7c3ab6626b207eb3d7376948503b99d9fabc54e74bb9d1b5c4b4bc158dd9a3726dfaa458ae37d44664ecdfb419c87c2a81e7183bebc8580c7bfbb077320e1cf397fb65b010efe9f643e840a5ccf1f848e997b7bc335d20593ac102ca12da9387050742680bef7bd85122a826510a98c049bbf6926941fa0c208bf79116b48470f42e0dc7f137c78339ce7124aa3b605894568bd7bfcd9c0ee4cc9c980d984f63b7dced41dddbcc3605a2ac28be082debbab6c4f26ba08e7e1a1d75c1364e195824935849b47c1bed1f7f9e67f5f5f7b34bbd018618da7f293c18d37c7665da3578ccbb02e23f858beddce4993c5f46559a50da50bc89d6a889b08c90ce8981ac4f46b45f15d52fdb81291d0677383194d4b02250cd556df3fe40f23ec5262021012cd9bc976b1b17016d04722af0044c99e64dda84c66141203eb337ea35a0cfe18a47513b00f07acb3f2cf32fdc6aa68589f3c90779db0f079314d2cba17d7a450657e9784e26d91639ecc806c6da4804864e4d317d138b048fb60944eac84177fe7e2bcd36c3a2e6b2957764c7ed992eb3fffab3caef4b59c064e3844e958132715ca727b021661875ad316ad94f5ce0fd3f3a8de82a3901f23bff56b24717ce8a6428cd143947053a5e0cbd81ce15503f617be54f97449f303151b991c49417d8cc97e90c6b14c8404e4e25301982228c7bf30af9c19d810629cd722002a8fd35aae1c599758f6761607b37f0b05fd01298d76cfc9c375bb7455ab5f97e15a9f49c426e84a9a5f2fd42190d5c3fd8cc65dc85693424e74477599a3371be01c6140a23650a06f2053badf4c2cbf91efbb17c2356d301a6928a2a52a0348accfac95b9cc40cc1f24a8199f134eb46efa3b4814c17c08405a7347a2a23c66f9d01cdad5de7922dc518cc85cd9207bc164abbb4c766fd58dec819e4cb725e2f3fa8b6e04d40276ff575bd5922a68ca2e22b3039056fe0217c400aca6718eb4e486d5ce2df8f3f0fcceb1420b141d4f2995173553e96b0204ffc02306e98ad2648b13418c8adef64331f4dda97a9ae16240ed09707b1425ae64e0910368b863adc927b42a759275befa7cdeb190248166248eb6c86d5df6e1f880253c8a07e2db7076f7692e39d713c5a3fcd31f415da31c984cbb7a306d6f297b91db2b056509ec4ffed42b670055dfd29a2f72c312baa7522a7c6d10c66f8d5063c559a63b5b94a747519cc224b1c68454df237819a8a6f32f22d07f7bae150d11a42db24fdc5896c99405aa39d51b3ec8059b7ed4dab8204e27ded421c1a20161cca737534392400f57c73218b071cd3c5930fd7886cbb9c3cae152c26c1ec04198717bfdb2d034740641bde74628fd565c3bac9587c2264f36bd52331ea008829142d39ea9f9cb6ace95eabbe3fbf9a84e6d4eac5358b79bab77df660388d780148cc961c9f3a67add373054d1b3a20b4985c0e351ee93d5aacb799cd93be8212e0c1d108ffce52489abd7eb8174e9813c1d1c9a4be5a0fbcad3f6b51466af24d3b54ab6b2fd6ecae9f3ba445ef5668c2304a270e99e680000ce7d25821a0cf1ca4667ce113e8f473f86c5978bb72c459ef567974aecce32b7e4f35a40bf34e0523ff6618d4934530f990eec835b5de4077ed71b396db43ad812d1c3d24cd77a416b6e211016567df3c908bdc937f2285079cf4eed2daec4c4b4d6dc9929f52c1bafce9cbea44310f44ddcaa8f1a27e2029ece17466ab987bcaa178990b835fce29813daf97ee1679a81af91b955770a152be027e19f145b04b35acc6ffb78fc276d5d21064cd7e38186a0e26b8ac00f85b95a03b6b4f3a2ffc897733e0028afe793e9cdfaa565ce9c547c9ca435e2bdceecc68139d0dee1b1cd12185193f37f7a422a45cdd7e57bfc3efc63b4dd9c55e8330bddd979f01ce9fa8fcbb11afda54bae9a1713ee0cf59d7852581b98e1f5b0eb8b0f84217b32c1a8e66ba7d585e2cd66ba2d15a2141ab6c3787bee2f99a5710966ec1fe163df8704350529c33fb7b24dc37e87e4e55c77b307b7d4182e55a5619e46e094fc325e2ba238b7b3f553ae65ea116cef80b69335e41678a5e1521a57bdd4aeb905b90d976afc7c40030aae73d473bf712a0cb0a25fffaa8ddb2aa172de27f8de11ed09d7350d385d556720a5877e2fd47d8f41a9a5a8b00515c6a119abb5aab1608d131f58297d3298611c046d7cc502a934a1dcbdcea5a150cfa9cf961ca7c76e3e8dcff9004aa6490b1ebab8b0e92c8621c622b3dffe465cc7bc398f8391d30ba8de73002c9942032fdcf40bdddd294cdc5c078d94030207ab132ef1ad96a510edb50df5f9ca33858cfa19f7048d7babfda130a322ef359deae769391f27abfab47250875060ceabfaad224f3fe635b69daa8fd828c4ebd25fab22cbcb9349ae48087359c1350ac67f6265ecd8cc0d0f6674c46a7bc5b1fe0d928b3ba09eb680189726483f983d40498767d287bf802942272c0aaf5eef55e2dc2ae599a03d7010dd92ae58de7cd3a5ee2d4698fba09a4682cf260974ecf65680194a3d74f2cdaea985dc12d07d1cc887c1f530bc788b5716a09899c889ccd2ef00ff47094999a2a838450b125f2523ffe85f365dac760fdaab142806e2237a96ea91c4d04110d68e591480d9ce61052cd8347977af05ba0cec051dabd2bc77bb17ab1a2230bdc664a0bddfa04a71df09e922502fe773091542757b9f2fad449be1d2136d3bb46ee62d74d6002915a97b3487de782760e601c2ba71d13a18cdc1589c62508430f6e0065302110bd6044c264609446538009b778a344fd22446d9b2f8e43b9cbc8a09f7fbbfc7cb0b924799dab8a89c6696827baa0d210c5226cf4f31376e58e00a6e16424e1c5e22a97ef7597d682bd5cd59b702a521baca2af0af7c0d84ae96971a929730e24d4c98f20b094264fe18d9681a32a53221b291d142fde9fddcd24e44c0e914f970ef8ddeddb0bec1fd606b7b735edd8318749ede47a2169ea508ed4f596a3fd72dfed2122be5923a2dbed064cc07cda67406262d4dcf16cc6f9d461cbf05dc26bc4c9ae5da37e5838b3b5b8f59b58d6d41ea9669cddb2e2c1120c8d9b1fc47585552b0bf641d7b6e2e55430790f5234687175d8d4af4252bb077dac2efb871dfa5a99bdf748c33ca03f11f5be954674e7f69557c8fdce0d1baed3af57e9924a0e6c32b2a06ee95139755168710004b44c1c243c180c5d5937e7432e57bfc99c42ad154b0855ba4d73a942455f25e2a15a671bd790e1cf0eada1c30f09c25efae2b97019fec694e413746fd8bafac6c2e736bdfc6833c3a25b02d5ab6f0ab69c91ab44cc947ab17d5da53e5ce8feb2855a4fc55e036df79500e7cf0df20057f25785facaac645346c386b717ca15ed0ca1620378bfe083ba41faed395e44b2d280c1b991d0d5ddab13b0e2fb0ae4c8b135bd074eb104f3d0a63846288058419adb9c397361c3f330b489d9cbce2db1ea739ebe61834e0d5998d874b961496ab5cc495cf9fbd6d1813d4744206acdf9801003255c306f1c168b8d87ae2f1b891047e6f0ebab7bbc291e4bfc225e323c5fe6b8cd426cc3893945cad3f104d2185e7602d1338a909d181ba29262e59786a3ac77540981cc4ca3fbbfe36ba5ae3f246cffa14ba71842f99e73f6d6746c417d433a3668b80710867d71941157c93b4c0838048f8b5f76275cd38e04b5b5b80099b679dd2723b17c53c53f0d2b452bf9dffacbb496822a7d84d1a11a3fe4122a34c710d763e4a79733d6683b398aba375ba75dcbcabead1c24287b4051408c1fb58f06d55e0c5fb3f8e46189a4fa8f747a0c3f2de0952a266d1b89c1196008b37c335b653b5e941108ed806a259c2e1219e7b718fd93be516c764d3e023099c62e3565ee925d4c41f4ec57213520b711cb07b5ddec76bc5463bccbbd3425f5664b7bfafa259d5efba970fdcf08bfdd5a99e79d60a8c9e1dfb55c2eebeb16c149d46237d25f1252d138ea489f34d69eeaa8b0396fea9fb2c65ad5dd950537d0f4682486bd9d880ef95659ba91c4d5b405d2e36c7796ce326f9776a3f7d7560d306a03914dc31fd79e101064b3727806e7f0e68093fc3c13cd62c3530f0495adfc52036592e920687a2e8f1d0bf382ee1a223c83b8990a734b661fc19e3622037811b2bc1a39cbd7a9c9bafbbc4f64a8d25962b19ac22f3e22b1aa94396a49e1484d0e2909f97c2d07962e8fd4fa03a2484cac6b47da8bc5ba021af3255d52d4fc44cded61158e9e0ded99ea2f820cbe6d3f99e3b7e0e9694dd7ec51929ba15a00e63eeb78cbf8bec78eb6353382619e15e336fbd3530b9e2aa0a43fd42d1af5978ddf53cba60227a4814dc5e73dbb921c8970247d01cee69abe00ef8ef021fb6f893f3340d1c64f3ccbd1ba66edfce888114f931ee9db2ed7f2470b411a55a6794b78a1b16656bd99b3f4914e62d76392a905dbce1a983c029eee88dad13aa6a252bd8dfe1e989b7e241bbf210e6a70a2e726e7415fee0769a573a9cc434519c403624cd944d6068ce015f6f2f9d3fa9233681e2b914298283bc3ee2555831be4d87ee0922456c76316e2d7825b376f2674f5ce4503ed6115eb0702631ed4b982a87772157b6d6c07bc371018a43e6ef656336fd92cc3999e80b9a7cc8da01f1e2ca93d88817c06ac27a7f72050057cadcad809c79071b6e2bbca91cbb075dbfa425aadff7fccf39f7b22bb20c5ab80a43cf116a98f7fc778e78f75cde5a70b5e0fe13f7063cdedc46cd66dd4b0bd8267f34a8a2fc54540b933ad3f876dfc585c6724178fb104569c27bfa206088e227e90fe371797192d956530429dccd0d512f52154650c0860b007e68ce154ecd016f2df45e0a19d4811fab939f739e89ccd7b4e5771aa7cfb36e96b8a4562ce23a1255a8d88fb0360cf8d43c14ec7ca7fc05f3c1986cc700a8d41d7fab8c82c21333af346d00d1da9fc056f99aa8d324e1ba4b5bfea981adcfc8b4769f4db6d0427f5c36cfe4135df5a9a2f0a452b8107ab481cad0f77b8bf86fdc09971dcd0ef84dc037cb697d762acc0e523ad11b360436b5d90b45f93e07fa477d090c26defd49b4ca5d11e24ba2fd71ad59ce8ef016f07d64cef572a1e36ef31852d1ce724d5da05b61ab378c85fef121645d1b8473cc48cd927ea46d6fa49969496281f23477bf16d9d4efa8e5d05b2baf3091fd4e3bde1c528d2d147c2fb05bc394054baffdf338bfb4e4c59f0469bf9a6a4a0b788dfcab2c98cd9e141d9fe7be1d67fe54c026022ee673ea94d63d560cdadf1c57ad78e31a9a16fdf777cbf545c2fb7a9c7e59a427159732540ff42f48e00e5e34f3dd578fd9941d0502e2b63e1969ca5015d041e871ac766484d4230f3e34af96389500f2b754f4b1c16b26bff9cefca510183ab7012a4da261030ebe90f4e12824610f0bf30665d344eccfc1082483706a822644961ced503c26e433ec054279bbdbea296083a48ffea9fc2ecff94519789ea046aab30a438374c5586344b76aca3cc0c5f4e07d2cfe8ff832c927e95cc8a0820639fe45d47be500638e8206e0f5b2e4d8434eefb89e78383d4c3554201c8d04c9b2ee84029c6b3acd83a12e65abcf6666d9ee14ab1a5935e8131118a33b27a2ac2a2dd7ef41dcee07ca561545509f1a682efd46daf5e4487d5fbaecaf416fb67127fa46cdc498352635a91d4c657228775353dfd908a6061a05fede28e304b8d41c3aaca69cc4cb850fd48522d11288d50ee0ce5f785e9d09953ed70f954e2eeb7b454531a79cb89a8e7ff9ad36bedaa10573907a53b6518304924589ab785735216e962f0a9a3017e4c7eefa47773ef04f813abb4101f3a5b7e7dbc2b11a9d29e1ea510556b94f1d549244fe4f2e31d491c1881d4196b187cbeb624b94ba5ff0e7bcc5fc71aaec24761f0f96d81fa8000cb7890c1e7502912189925804aa4f3b07b54c7117d8156b88a0781d7543b224aca4e1ceb0219a0abc36f7a2ef1a444b149bbbb7bf1cc503de94d1e00122497b6e5da7a725830a2239e3b100bb1f6bfe0ad611603f3bde93528d2f686dbc3be1592cb19a83b18bbec7f673e7f86d0c4d7b50713b445a67796a3caea88bfb277f33207c1adf8b1716786b114b36fe920a8879edb3d1d9ab4eaa07fbd3cb4ed0a0c5a0311c7064411575d632fc7dea7d2d069ba829f46b8fddbe12cc2a577924d011cbe8c2cec81d6c4f4b33245edb4bcee262c55f2c688f79953791869db59702c4199c5375138e0dd5f3a2488806982f58e55658433c2c4a563f24913b9ddd2487ce50e8774687c48fc9e8a159513c7d9dc3f5ea38e948115354e4826ba712f59ba03d5433b00d683c0c3400f9bc30aef9085a1b4ba6fdda3d30c16fd3eb7514c50241f55c8688a80922360b225fe043341e418e6433b58cb7f646523cec7282495736f20c9c713b32f5abde926e10f1e532bce982a0beda808351984cc00e79d32af7a307d651de38440e18f198ba5df3588a2c8bcb90bbf125805f4dfab8a51db9631e3992bd3df771ffbb135ea35297979284ea1c2e6489fad68fd989251b866f018364c36a57e704dfafa7ce9840e32193717809f1efa5212e454fc32ffd55fb0c867626344a39645fe8b3eb3f9830ddeb68b1c5be4605483093c7d2749b021e0b19f8234c63846b0e2e1e7f2b48d8c58721b75dcd469770f4fc4aafb1183ac3faabdb4b6cc6627cd7e52c5c8a97cc719249144bfafbc5fe4da14d33f4ace881c1f3426cc986d0260b07abcc8fad94ee26b638c0a73188391225ebb54d7dce591a174d8d55cb22c3a8a0e104e60add27530f245edea6645d3dce4c3fb2b381e61bf260e80bf6e767cfed6170121482c45281fa5e3f5d1399a197d0bc5a595cfbdf5eae875234e384809073bf8ac75493ab691b8121ef59362727eb73e570905e77ebd345a98a49d850ae79a3d69609fc3b3275ea56cb77fd0ec8692e5caa99b3c348ce4af624327cf20b61e92c8ba15bb82a89c543486c8ac86b655846d115b7a230f2f8dd40917d12d6af3efd5f5cbc28bc010fcf0750bef9cda0b01b9b639fec4c6d0c898f023dc66f8c306a35e76f44ae29692b28a37d281f358f9d909621be6a520428086fe73bc3e53ab06e65f262e8012268bdd77801ca54bd904a583cdcc41a20ed132fedb015ef35e7e89b7be96e54fc5febc1204481e929203e6b6cbd7e33e473ecbe74da6f99646d37e850e1c7720963175866299ebd344e82462a410158078b060459f43e9dc4e771f842c822dcc59f9507ead8a8f588639668c4135fee21559eac986a8d73aa12aed73eb360f69091efb8028283cab1cb8f39ad673d3ad566e72b8df83d0d9ce605eadae4bdf971a42c65ea26388a24a0dd201803f0ec21e6785d0019341f4b2aa8c48827edc253a68c34bd57d6a7e95e6df2804b60fafe6f5567dcae7752b8b97614fe768afe70c8c9ffbcffc99fe828b27a8958f8e44d574e420702f3b6bcccd54d86b5b0d249c92afc5831eef58d61dfd42f01b0b7b61211ddd6aa60a5a847e91f763cf7524d4e8c071446f530afc774735910e3ce0004f3bfd5b730b6b3c2044778f381ed46cd45d6fe1ef42ebd72dee9e3b78cfa6a978e92e52533a75fb6791ce96a36eac49b1d3165a3c1facc0430630bf52c7bc65bf7cd90cf04cd1342b9b6485d9b86333f87f60e968a20598f9e8988996baa69777d622d9ce94e005b98c06a4c46ce3705c6599924863fca0013d52f21ae4fe717dfa6d5ed44b01d671b4bd016e2d9b1704aa0f4b123b8797603de37675aeaf33904615382e2a1661d3f3a9582b0e769fe6fecc0181d80f31cd848ba181aaf49b40fa0cad5e4fb089af0b8902c3e30572f8820814006b64a9aa761bd49a76ff29d984a873582e5dd5a1a1dd23d4262758fb22c23ac0cc7061b7309bf178e5312d262e77998cf628a5f423d4166d51ebea66f9ef2a9585c142c9bc3b550c03ea95edf1e1bc160a5709fc471611f7dd183ea3f0f1f3faf685d672e91d8901c453107f6a9775f0ccf624950d45dff5448e19a27a87661f6d798978420f9389bb4a559ba56a656e6fab5a9d2f29d486610228ea3da6fcc0838e76699a44a05020d4d718a21b58e3ff7439ce274edb3c8de5e745e5ecb1f2825e74184af073c463bd7bc7695ece1d61290f4e9fc76d7728ec208806f5edbe21a919e3af0168cd4e2a5897a24379f1af64677238347a576b28d262c5f7cbaeea1969570389fbe5540013207f82eaff6a4d6d5601ad33f005a598264abfda13bbe9cda2daf03fc544c4c5eac1214f4527fa6140a43277f6c2589bdb78f66d4d9aa0ccb93e001ba4c876edad9484732b61a9a0f69e3dab2eb43e4eefdab56c6e905399f6e9b675f69b711c1e3edf2dc417d6d92b7fd3b957a04ccde6f4ceec940707865a0eb9ca6500c2140f691a3c096d7dd85c287eed937021913ca76e34421bfd9c33dcf7461fdb70c587a599fcd0c4aeaebb94c6b3665212c79d9deffcf5bc8a07ebc35d345344f56dc4a2cafb10ac4f248879f2b6ef8aae2010f8fcbe073d4502485e962c3592185c65acaed5c622160da9758c9c66df69ae5dfa7380cd518cea5c32a2c7f9a5bbc8ff07a0b785c0975b24cdbc4306fa760672ebc18156831096c40fd58f0df0ec242c6fe4b9d49f3a205c0fb557d29d55023d6b5b63128b5f8e789a30c1842a9db9c27f9dda91fdcbfa2114d3267430bf047611b9057a122f51de087af42f3e74a90a3ca001fad43f27151749ee75d443063ca41599cad37d36848db68346d8012b1103b8f1bb0362f8842f848484bc55bec6623a4e46abb95d0cadc814b9812b4edbb405240bcdb5cb144e4169d8120266943b51b5b400bc9e21320c469478b6f873b2e0e5ad87a395d2b0e2d914c3fa3891d616f9a5f71a08eb28f01407aca78fee7433b5c94f68dc27096ff0f442f1f4ae902ed3e7b9c6a3add872e81010fcd8834087bb3abddd70120d2122a71e6f25c2837c5f7c4e57c476ea2ce6142b1fe766894a2833d81c4fded5d8d9dff18598ffbf0836286968b3926ee6507b7ed4f49223cc70b1647e6595296c576a0639c08775747174c9ee72d1f3c31c1edc015237bbd4b775c10fe025c452c717ee8367e6b8065a0d9edfd2ce7855d6a13b49a59ff930c90991d990191d52b34e29619b0c815f5f8f3ce26d84d8cc7334bb21e1f3d25359f03cfb144bed6e0b47b604c65fb23c25d2ad12ad777a5cab39e867ee30b15fe3695436b939738b14b156da1d778ac8932ee8c760b0f809c90909b86dc80460f31ee72aa1931dbdff68af878644bc0c6b5d02533aa53da5efc708f8f460e8a80a8c57a98c5d864646112326c	\\x7365616c00000001c420424465d00d83ebcd078e19e6737383c3281d04b72bfc6ea8a98178d68b7c51dcc06272aad3bcc5cfceb92bfcfe5d01d548b4ddcbc0b31d6398a5acda87e6d75024dea4af5fa025f20c4fbe21b084076fee1428468aff727b30df806047f2bb41081c0d0d600b75579d73125b83315b99188887fcf344e86b8a2339d76fc7c43cd22599cd27e074072cd830d95e751690f3fd6244eaf06f10adbc64e8f1cb4ea473b1f0410ce06631f71e9a40ea08fc8d37da
7	1	1	dev	job	gated-vjan2c	rejected	create	pending	\\x7365616c00000001f84ef721c51dbacfa6658e8a86a10a2428c15ce7d44db4061d0ca7605877e48f79712d92158e15a7eb67ed808d6a3ba33314a887000d31d0c8da1e4c74480be6fd6c06de50d81901559c7048d412af84b6fadf762c74c25c179f95ede1c9b10be2c2b267d9de69f10caf2a6dd0184b39e86925d3d626670d1f63de0964522e50d7cb76e3047c9800c131e98a5d36cb42a315870d400aeec1869c5381af5cb420e5ea21b106cc16b3ec32	\\x7365616c000000016c3b2e30e4b3f881e8da4aca05b64e195138bc9e7b9717facbbe9f24f65cc83008c4b73c3e2f4da3634053e58c21d93fab3b1103d4063da209a949197182ed056a9ad033edcb90b52a03c2f005b070d483572a85bf1281a2bc7e78ed3bdf7086b0489589f208dc13b99f1613334e6d2d8ab0aa3cd0977921f9dc1f842f7835833d8cbe78456afa17f34b7aae87edabe13a71b6ad5fb18d3f082eb651ddbf6bebc91fdbcccfb4e52af88b36b988c7c42e44827a0e66310f237e8f3cfe551cd21c5a9b2f86ed102af54738da21c0161b7f7210c2929332f187abee9fc80237e858f92ead1754b7ffc32b2db5c9c920e063cbdb6c01691e65035fc08cc06e7742389a947ea7aa997b81ff7b2f31f0ba2db645f1103bf17e761d7e301dad5dffdd0d789cad819792fa7f58481d73baf1b99dfed8d07bd4f1e2bb3715eea131ad7bb7a5e2f0bb689444a6b2ad08e4a7d3fd6926986931f6b7a1edaf432da2fc171d24f4dfa715ac578836a5d5ef124227bc6d184c6350db3063ca663d3de4d260d89accc39f245f793f4bd7d3fe047b82d1a07a115cfe0916102aa3e4ede6f4411168d9de0dd2827ecce7670a09980a483809792c873d41debd18654dca3efa7e3ae3b2216323000accbc571aaba8eb6b9b3413a8d3411e33dbbd8d005de2ed382894aae5eb49a485c99e4e1282e0a4cb4c882889abfcebbaa973fde7dce7ab431a7b10031ba3bc61a155d7a31c4646f5b5e9744adfb6e2774068c24febd6667b8f82df8d4bda9947f972a515334c20cf23322cd98d7be84438ea15258efdb7f3975f43f8f1393d6e9e510909815f1ddf53efb71c80392a7e298d02c4aec2cc663ab224d71e2f9f6a774d65fe805c857ade8e793984743da58acb823601977ee9a8d5fca083d035e05e3515582ee14f314afd38004f7f45300a906989ea0864688fdd37997ce330601aada863270c0b4ad6c711becc5a91977d4cd6c962d1e809dd067e245718c29a7407babe822a95ae2e3ef596b507686ed0f611245b6ca1d4e95f12861e181ee766a234af3d37e3e3dce266ab88de5cfcae9518d7563588068caa91f103df86ea5b33f8de98cabadfb03796c7227c5e02fbdc9a6a1cd1d30910522aa132b29b50f64097b9a06d96a4b458117db459bc9a25a1301faf81b4bb394482f6b9ec14232b7e287b1126fbb493d087600ca8bad814c3e74faf44dd7851efebdcd6f05ae9541c89cdc0bfd8f0942b9a3058d754701c000cf630944f77124d95fb98d424b3a535c0c99e0675cf15d3f67aa3876ea3c1154073ca22d5bd4fb598b8df35cc84575fc3ceb625d80632d2c700597ef729d1c65d5aa6bda17a52054333a78514021fe871d93028000c00b439dbd4bec93f3fcb5099ae61e462465a0b90a70c0ce7a0b2583fe1ceeb8d5f05d53ee47ada6d3780aef81aa43d88af7526bb6ff4bf4baafd8fb221391a2fabf25f45721d82401c7f47e4490d2641eb86c3356ff749e5f67041fff4f22114e2ebdf2fbfdc721b53097c71586028a02fb691ad9c0c1aca53eaa298e60443259da2132e74ee5767ff33c2fbb6fd22b9c4308028e181f197c18863702e8b3cd248d2121097d82fc3e41f8528b2ddc5d504a94b41080b89d91e9dae515616e5b6cf8243e4283eef609cfafdf1f59d15bf44a94725a1f743a4d1ffef8cced78282c4d59867586313e227acee3c4fc4cac3eff96fafd1981f60444aa97407f1aad61f38bc9089aaf4a8e83bbdc78cb5b209bec75bf86d62246b78095b675787f39f67d1a79fa87e0c0ae39492810d222040f154d698e84eb964c72bc7ee150c0602cd4234668dcb091fcaba7057b199585c291ea512b15f00082778af7e3fd25c7ce03b161afdbd7e12691557c1d65d3b00df22ef34cf5ea1d9a295213b9fb2193c98ee6d7c8d424eded6ab37459cfd044552756cb24b0a3db0d34c471b030e507a4aeab7ddc2c9f02564554868bdc2547e6ab13106ffc691fadc0360e7fb5b86be04834d9a7398b345bb7491aa067bd1a2c1bc8a85a702e235197fcd90624c3915e64229a31c08e319c159b68e02345f8a7f049f99ecef19f7d8c7280516b0063ebaad2395ebed9090bad2bf0cb470eb09b080ab8ae6f529aa9b6a41e0fc216bb539508d4e7c6d01d2a3f251510219e5f2a3c5d42233d81e2dfe2180dccbdab7a50d79d8729dad18c1f6b6a002cac12d9edfdfa9b5905ccc3e999acc8127f632a17e23d35069837febf07bdcb6744152e516d3e15f4b02da908e0b89ab19539654bfea37ce3475a88b427312f2572f4fc73a3f4ba152eb3971f6aec644eab0f170450de63f4163fc2347bedb9d8f6ab02848e10791839facb7d8173aac364ebc23f878f39fbac568391f3f45cbdaafeb32817f0c7995b9c6ac6e99ca11b6c5a0fd071e	\\x7365616c000000017fbd2e8abbaac2b438083e4cd08e86b1484e70ad6309a00e5b439bfc47bda4d2545937fb20cdfa6eef6edda067bbfa324654b8cb24c0302d268dab9e894cad9f6e6e68265834856490a59281ca2c5c44fe570a76577712fd98d682f368ac8e2d57fdcd19c107ab1336ed912db59bd3241a796052e29dbf82727206566a963cc075d4fe25ec6a2c37437711211ee4fd9ed22300046700de3ade1e5043e2cb5d885a290ec62c8059b677727e50d66519b88cbeb31faf1cab5d66d08f4c9c1b863badeadc6c43d43866d948588ab5b3d35e03e4493d34db5f4a0e3de9d7904df608d889aa69531cef1d8ae91217ed86efa09b75aedcc040931129f8e4f2c7f5d15ae6e51311b1ca5c0e7a75617e7cf7e80a26ac86ef9182988742c187f9b8adbab88568e75a81232f3a312c389a6503d581a60270c767d8cd3c371d77fdda46b53a6aa2a04b5754e6c7bd3c937639d6636fa158fe95f69df50ed1f71479a01c0b86703eaa50c880346a8b7f48046b5ca762a3309ea57ef0354fb3b43d91afba5c9c3d732a2c4284d42304c6d03c27db311dec155e5095d46b331922456534f684dd329906edf942ba0aaf45ad52ab81b712663706e526de449d953f056b4934478c2cc36ef9378b7aa69d17d84d8cb2d47e68d4e1a843cb56d9b29da24b47ca2d714876a2aeab634a3ab23950b621212e58f40c8ce0d272da05aef30719756205300088b2cf45b767d6f270275634ef244963ea6148488cbce3090d17df3d6a0fbe4c76cc672e1bb2ecf874b421e0c33f6fe5d7033745eb90ee49177057a4b330d6b5d9179dcd13355a6d0926b3f2da0a687c6e720c8cbde6508efee0669285592877a44d56d599cf726a46813737a09d7af8d9381ec340965fab6229581d7dbca80909c2df64a4eec607db4566818264024cef4ef652f7a22861aeb031fc4e5f93dfedc90d19544a8fdc8bb79131e7e12d4fd34302f5cc9f5e377e6f2da5d78097f931c72178062b662ee8e0c8413d82cae0bbacafd5775411bb01568a0d17e7241f00642cdafd536c1c1904cb94d5dfd743562dcdcc28e36cc433ad07f0bcf0c209bcbcefe3eb7523b50d742f80cb34a136efe4fa2296e27192c64d8ade0037c9aaf7fa189a91d1a4da66c704366bbc49e6cab0ec12b968f761c238cb1c444de48f7ad47f8039696e8c9eeb6345990c8fe1155e36c77f92872af4ebc863cf3b81f9b5909f26cabfc102f14d0133cd78dc845a9df8e63f9fc900df8735834a9d7d1a7b55f5f9fcf961e09e56ed61e890eef2b32ec82e963d3e721cde96d690d8b75a0c4d97fbf0b1601c6eb21d2bb2c44e01cd946628091c788e215b52a7aa47569cd35b3e27d3d92d6c6200b3	\N
8	1	1	dev	job	gated-vjan2c	waiting	create	pending	\\x7365616c00000001892803120329f0fd09e60cde953533a9ecae9956ca82f279c5e4a158384e7cc74c0d8d41b824a48cc0128f0a2c9b7394e92c67edc14a8dcaaa2705773c53ba3341dc5aebfbcedc2cf61e8832bf84f55a31be01e20b9dd623d192fcd4c4a86beceb9b0d91f855a7162ef2618d9783e4b8268306529b9a6f4d38e79c0c30fd0015d2a2a599273eef9ca9cc44bf57e49493b73550e11906461a76e8b5f1275a55b9d9584e52b90024f999	\\x7365616c00000001b776bcc2c9eea435a6ed29d066eb7ae23001e2a8a29f81d12b5c25a4d64c99583caa2380d7c8817f267c1645d7f1ee069a50843cad2ce41e2a677cbc94929855c3d00caec2c595462b73f9b362b765ca6fb813dc3a89844778f299064f2b6195f4df53245f6254c6609e5897bed3e866dfdfe9cfc5317756cdb5a597a186665ef0c10f29dd7b150f23eba8b218909ae7fb75e8b2f9fc640792bae1be72c450111d30fda6963286ac99bcf1f47eae369fa6d9571995fbe30741fa7b34b195be14f80c5ff09ae077855fab98909e10ca2d4e7c2f62b7483503d670c1f160227a56ec4769bb6f12480da7bae8beccb3dfe0327c8c651ecefff1458c7b31bb31d12af9a1ac8ecf6c51caab69ef3d22259f714cf16581b42f33de13e8ffc85468a00269e944b30da8517da96efa47dbafcd5e25381972145cf0fb4e44cbffe86767f9ed34855fe67d0c66d5d757ce5d377fbd8574e117b3df9b109dd97cb9f1a479c22f42f0ee6d2b98b97802ac3bccdf2e7dbb94eed7ae7a4206a8ef91948fd146f25d42aa597a2122a26b36a77c6a14925f2757636aa99124db82e166f765b3363fd62a12aa21b29bab4521e882f738eb44941bc2988b126bdf1d709367d565bf19c616fcda282c32f7e05ea1d182317a3f2b5f1940ba6ba8edb4f71c8f10cc25d778c553b96a8b1249111e44bb029a83b8bac7b5f1ef39e4327333fdac41e7006cb4c2022de5cbf25732f251f2f10874020ef756e3df76db862318e38ea3779c0632624f0ff7d32e2c8eff9608db6cdfa3d4e745ccd175ed80be1728fe78fe8b69220d3405ae960b5e950046c232d3e953d214998f425c0c6c8cd92fcb5ed06945f9b7f64691706f91bc0b74d7eaff1554810129b1c7947d9869ab78ad2945ed8d6586d8fccfee0f7a2d39dd1635d9ccf7fcd9e370a1972f5b76ba9d9ed37bae42d18441fe81f31f5fdb419d82479724dfb1f3072adb930f2109696835231015cdb8d53583c039866fda2f03dd349209b3b87620dda1b075cd6798afbed452cfc98f04247c951f522eb02f9a0932fa3e97dd6455666bf60500f762fdfde94d8e6b06b8206d8a2a54f56abebfcbbc783475d243f60c9a1fb832dfcc861757be592eff4f25a27fcc8dd0971a95f0fbcfd0cfc94588174170457eaf0af647fa567f071288788e7b8b73b3636b06b89974b9e81d9f55f0cdd4b187fd5b15b027629a504ca74b66207d938cdb273afda84983280eb5085e169998ccc22aceb2610e4bf42ef0455a09cb7b218818e82eacff8e57cad23c1f10a37bb826a8925ad03ece0a27283d9cf6e37fc7255281fdcd80d561f737ba9781be97ff578cfa4dd36a04044d48d92f3f5bf5c1ed3ba7a4b4b49e52e7bb99dbd436be09db83274391969550fe00f548d3cbfde3151821eca7e1fb2445b878938074864fa29a366c397abceb7310f5c864de34c82c1ebd379f378c02a1961612947fcf4654ad88ff6297b10f521c2e77d5f4b7d7a6813b0c01189e52ec0b71157fafa825f548bf001f8bc5a1a8cd12220d9cc17d4bda938c22ddcd5ebf0402c0de47885feab82001a64775fbc708b43c597f82ab39b8d19f72fc51bb5b51e41efaa45e763a1c0fa16d405396c953608da0cbce4f3fdd56c77ff841298a2087328a239ec94d67414a415f2f036d836513220ecb4b9ac4022f7d381c3be97f25b445e514f56ee3d297a21866658531a3b974b6d59073ceae0159251e89cb1057ae0a5ad20aa9d85afe909897995a8adf78c43b7f404c67e29d272483c59323a74dea199621b1b21f5e159d8b4f9fe0a9b607b9a2da554ea90e2e8875941958986593908e11add3b2c734d4d206f1edbbc7d6e6e75d71e68ec6a2b549b1e3dbc2cd30df777cae03201c77b68acb3d2de608e85d2c288b4962fdc86676997207117ac9f700493db60e88ae0d30241c032e6cc62493c757a78e5bedfcd95176d8085e3f170464103f2b23144790796bbac8cf0483968361dd530c6252646cd4453ebaea4f4c757487d62ed1091b62322161bec8f1dcb23029dcf45062333d113f5f9b6cb59ce6f091550d42705c466d4c07021fc38bd21e25b1b8dd4c97291623f639d1c013121d2cc66ba59814d95474fa5268c109bf3b4fd10f0659a51c0fb21dbf7739060072ebe28908bfae978249966a56176031481b7ec10e3b48c87a66144f1d584825a19b43c3566881e5e87b19f22ac105b9b838a107f0a96742ad73492ccc15d2744e4773d9fcc1c579c33e652bf92b7830907ed2f9eb1cfcaf56f649efa611a13017f1cda335e8b0f415779a8728c68ac68719070957e2f30b92c650511303413290a16af042b0dcfa1c77524b5b1ad596c0f13d36463fb5650972652a331e2e5153dff817256e18dd8c70e487a3f2daab63b905c1c014	\\x7365616c0000000117abe2fbaddd6b677b84ff673e2caeb2897d8885ba97a78facfc88e2508c36923ba74c16bc4a362e50655bfedb9468c9499e6a174ac6905ee5c5233704bc1e563bbfe098e3cd5962e802c5047ea4e57ae51f9b8f852920dba1deb2f6abb76bf20d3038c31bd1820338aebc8ab739de5181038e9ca4dffaed685687af5c0015f56d0867c710aaef0ec11d5e927f7a98ccaa2c3268e97bccbb5d549bb94e9948ce3ddd9cfa67121f2734aada2dcac3f832d0e667b93edf392ed376b880dd0327f09207a7cef5a7104db07574083eda0c02cf87e8b246e7e5d4219b28028889960d1b1a48012514f633a1802c2282e9847c6e02f8f5ab5818b5839d827d68d711297c491c470ef44fc2a19332e87ea9b89862ecf8f03f935b7bd2c7a0e9db9a15e81170a529ca40e14e49be0254ab0c6483ba16323aa7ba45a5aaa664a2729ea48ccbb9ed037c40e98e04e8550d69c9da5f4f70551559bd2100af9b7086f370c234805014322fd18d4aaf29e030a66c2f737384b3157ac3cb11d39c6adfbffb8029c7f3ecd22bb8bc98894d3d4641749893432ad28590e5d710aa163e82af6be69cda66ed81379be00e0f886471f6057909119f783ced5e442ec22d1607ec783b1a6bd0d169b0bc586bc0e0c4a731bb74b26697db8aff729cdd7dc860957efe3cab05a54d51f948c4c60642d986ecef57bba9301ab90785a18abb2da8c8b8ec3c55bddc410e7e120b208fa888fd14f4fa144abb8e163ed899d51a9b4ac6129542b063ca64b69e5581fe2fa65c19fd07e109dc3c87ad581fcd489f2f905813f646be00b596cc8faa94fdda734eea925ccc4ad4a991145e0fd08b138428091b22acb33bcee44fd050f09a3b356f724b936697199ac431b77dbc2c54a619a0e5d6f9445cdc85460e16c396932c5e78407f85fbe1fa265e6496a927878d284d20b637e2f6d2746acc47880d85670ae75540aa34b53aaffe771e148ad199373fb3bf7597a901797c1b6ce568a9a12018cb6f4a4673bd90f31e2d65719c2791980d03f1287a39dc9acde905ee50762c64f0e80cea03f9e4ebafbe3b3ab9e1513d30c84eaa255e1fa31e0d8e00bb865bff7e8ec47f9bb587606c3e4adc3188c80deea9f9b089610cd875522389dd8ddd2035736b626bb6000467c2b09bd52fdf891a903a98c4131a6a655bb553a218bf1378d23bdbf6033c8667258d4280c5534eb62aebdeeeca0dcebcc10ec716373791abc1a7a0a45e11eea55caa32a13fadd2a2d78c2ebe4298732b6e3f1fe49e3cce73abcf936f7b8a003b044d8eb4d91c2a4f34acda43829e745af9e9bf58f460132d772f799fc96d4f73518036347f216196831beae247e06c4c85818dc0	\N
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
1	1	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa71274788bb2c6f06c362b2a9d56bacaae88425bf1a73f76f8604336452b6bc01d813841554ddb3e382975f925e1a1d68ce4b7f7124af60d18196938530ee9d14b62aa6a6915bd4d08205d1ae0eb0bc537669ecc5d3b2184bb077e268f5a8284673b9c6bf63a29cce6851f48b5993b14876232ee4d973115ea556364eb49cabf7995650478fda6fe2c145fc2e5e8e61ba04084f3ddd0fa7684c17a42609cfbf213584a8508d185014d7e5eba738792cd03557d44c023ee4b9a04a13f86d11ff17316b02a84da6a62a5edb688d7e22cc4cc841548e90639b7afc17ad2286bb34745b532dd2b21efbb23b32c7a94d8e970a71b6a0cfc888c75954b444ee2d8245312bdb43d1ab10c65ba8707efcdb6fd409bc67
1	2	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa2f2d65813a2d28d0d8bdad55a2b4d24f75b076f22e893be80382ac23078580f6f3376e29d6ba6a8093d845ed5b712bd904966abfe3f5d4cc4ad298355b49a83e2c58f6f98a5705e2f941db3f8e82f0b7adb3303332a62a007ce743132f9999f1499c2b33e16a784a0c450b7524eef3c34cce848aa662077aaaabaffedaf84245e916b1f9fd61d5fca52fcd84eab79e546de9a4bf2c10af396d7bd69aaf89b8ba6be1fbb4319e508b8b97b84609968fc1ac426ed7d0ebed2780cacea3177e5a355928262291b84bbe781db8c2adb8cb882cb0da34f021bf3db084e22f979ef66d24db8bec86e5ae2587967dfa048c57389210f75a69525c845f1bbcb9752b917ed9693ffdb7b1283c3e10a37586d334fe09
1	3	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa4092a881fe4b12c3e3c433c513489d2e089ca9c3d578d2c8709bce17c41bee3507f33b4a234627f2a85e6d31b14862b74f517acc0e9f85da59ff588a12a02a26a38c71e33298dd7fc1a44d562478d5c131bc8b7352222ad73e9e7f369f1980c2e0216532add58eb5d14ae6c72f60804f8884fe7b869981b2ddf71662f0a479f147e791f8b0bc86bf50f1f432d2b2bfaab7eb1191c428a84171dfb022cb07c6a46d6b70aa39838d3531aebfda70590dda2bc4504d549a68d132bf0718c8ae126c200b33d24af3ee343aadcf7fc8d953c654d0d7e60ba83c28abbaaaa04b661cee9be940050964c55994b28dc222043ea883a02b4b4c82e6dbb155fe286657b26a4d9a41f51452b08955c0266ca04d6a
1	4	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fafb7b2b4bce29a68eba597c88413cd6735a605c92f75a2ea8133ce544bd2a150bd86197606cfbd4b85fa561d82a6af52b02b83eb9390bcf1ce721e0446d9740c84fc0f390da1bc24298cbaffb8a16ffaafa868db5a426cf3378f2fe991e20f09dafc5e568796e222eb3f2c924f22f4307e6f4d11e3233f3048154c2836a807bc8a7c1348750a727548c64ac47ed49599d43076a2b02f17d6dfb22ad11694d8ef1670fef15f13f8a6e4996468c4998851b25ad65ba75c01385e5944d2a78b65104a2cc3a1c096227c0eb32be614f4c2724ee0efba3d931c0738be15b710471e83752cb4d6c981cfcef18aa732cfd3022f105c6f07e9d25a822ce16bb0c63621300a3b9c60ea4dc83340973656b701607371267
2	5	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fb61fdd2d68022fe534fce7e6c682e321ffb4f2da997fcafc4494529bf1e140d7871e1f3c99f751856805c8ec786253f854133b90129068662ff911f6687e80cd6c7008292e80957badacb2ed766b72217a1b1a15e8a99c9162977d30ce2e91e61048e0c1739d17c71e415fb532d63d75b64a682c0bffc10c95599ad6af736a0bd556a4c56427ddf5b5b58c5914a7edcf33bde475d11dbf49810ba7f801cbd2933aaba6343da632c9b3b870cda550bf5b4a2ad0e2fe2ad94cc8f5177f3faa482459207ca5a2213b8d746f163316839703c38164d3670454485c6d091b0b48b9918fe074a42091e6c18d8940d2f41c798ec610f323e26746be531ab67f58b1244e2e392d3c56bf18f369638eefa48e67fc55768131623a88c511a98500ce670c1ef67ec55b98b21d630a0e02533ae834badc12a61535e6ba036809980a6c25e829b36543afc6291f0c1c5f06abf8f0972dca4c37b6482dfc8f4aa2db7e977634ea539ba4108fbd4871c31e703e6f7ca397046521b536a2591cd236829a5a28fd
2	6	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fd7b67b4d2d767bc623799b4172b7fb3ca588be5a12d9d046816bf14080ea05657991182b7d7cb23ba130e9e09beee9b03edec5eb9e418bd16c3150f553178a628ba638a6accbcb1411a674dc9d2c7b7b1faa1fd89c8b02bd2e5664f84057e11acd437c1d808bf5a399cf7346906eb749935908b77798a8c1f18b393c4bf24623f6559c8dba013cb640989b9ef02cb3181bd9d457f64d9a2206a0ac555ec1165616137b9a136d7168a65ad36b2a4911414c387b08fed3ebbd7c6b04cb0ab6645a6f70201d050771b7d4979b4d4d91a69a885e286da1b64cd4137f4967d651d7c18017481f4564bca0b6b7e9bdf843a8d6a4a7f6812c84cd401cbbed9601a63a525c7ce912b1665ee93f2e364d4e7776fe
2	7	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fa640bfee0d4158e7cd08afd9496ddc16239650babc3daa0ee5552bd773182b70de20a23d9256bbfe7ef8afdee8f88c8b1e903880a6b025546314bdac9265bc99ad6c267c6327e8429315473b69e8866b8da32c0f67107b8aff46dd42dba4ac2fd3e7b217059e1602762c571608f5814d16f1bf949fd67b58ca1db99dd8b23f26f4fa6f297f2fa89d41d339355ac2b7474ae8ef5bb3bc1c1dc3bb75b065a7304aef9b9dd0ad6d70a25565138f85dc21aa14cc84367053fb67c936152ed026ca36ea9ea7f320173fc3d84ec78d8978afdc5b4717be7a95c249de7898c519dbd4333ba0f3feb01c29b1c66d487b15d1a4190efd5542c2c87fa2746599e272c4a23828d5a53c91741474d6304fe751a4eea3dc
2	8	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0feb170cfe02c4f2a8bbd699f751bf9df12976f0238cfcb803f794fdbb41bbfe6f837165b985601ca6e00a490092e89d291fe85dcf6c95b37d46fd89dfc6f5d445268d47b221f9aa4bcc8c57fd9d43c440978c0347c4ad7d1e0684219957fba2aac9108560b2e4a818a86ba5ecb2316e3c2daec7d74ddaec23208faebe813c72b5eca6213083b479cd6c8da8467b7edcabafb57d5585400df4eb1d585c0a8396c2306f86b278ea38a15ec87dc14ecc961986e570cb8c45b440bbbfea11fd589a5c72e52f22ab6527aaae8f4fcc82cc5e6f9a77f62a36a77f6aaee9dac54bc0fd27693ca17ba28470a4afbd850be9c36e8ba9fb8a5a237f9094a5c405d29f98e267ddbeeae7da9e3e6d991a822155f04432c18765263b771a62a242d99da69fb4c2a51ecf7442de31e9013dc62089e836a9dfd7a716970da415e11cf8d521cafa9d5b8c2e3e91e1919ab8aaa1be92b5
3	9	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747eac0f200a19661b6c8766f57012407953d7948f1565529d5b6d81f1376e0e11a655bc4f24d8aad48d09b267050a8291b31fa9ef097e4c7b769e94c911ae1961d2e2bdc4fb47899c98a9c38642b9faad05890c9fb1490828baa4ca504cb45190bf9321eaf24043048e5ca409691aed2db4ede492ec3e57d9a2bc89d39d74d37e48dd50524ee82da66a9bcbbe52b515a64bb9903a7d8a94d6a907bfe88f4a4afb6be2da600971dfe928d1a6e6bc067db9df1f03cce48e28a51fc4aaed16a464f674dab302bdb82a0405aa003dcb6e8b6141f4702d52e2da86c1a40f634f3e215cf372081ccdc77b59ffc38557cb68e1ba6ce7ab71dc9d7f31eac1913d5a93d3d5d8546d23895dd7b7a247ce053af98dad115a231b1bd1ac8e6bc25686ba07f03164808e55da8eba57c2e81c0e772fc7fb637c84cd930d903271494d90b3d0e8a86c8b1d77a46ea7ed961c9d36aa1dce735b081480636e2e5c68a418940f7dd4d68f5fe83b91194e55fd017325674ccb5c893c42040a49415e7c277aa9c147f
3	10	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747fb9459aae1fd6c7e2f89479a4046e021c422cc308bce900999b78a5a1f71ed86bc9ae2c0c5cd52413120378a7c63becea8aaee901d849eb924ec3c299098128227782664f685d713b3a77115302495a2b6167ff2ac5f48e279df03ca0e3700f7cf9dc643a51a1f12d82653557d389f174d12d36a16ce69d20e9deb80e8ec9790009427277976e41b06eb694fe4a954ac31b2ffd147fd03c2dd651f4158e3fa8fbc62ab2b459962f75cd172ece87506f89b6f0ad47af499f9ef82067312517fce7f47502d0938de448883adaf400be709a80b229bdb70a77d8b6d9638f885c61cf3ea23097ce2f2cc7a60744b43c9120a45a7bcee88e63d73abb98026f102235470b4f21e4743e3faaa939eecc234f04c90
3	11	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747cd302b377a8f15d8bc1218196aea1c95a831d1148f7c85da52b4eb6e861ee69035e05ab787996daa61f87aa2d9ab356f035d985f5b6b07d1d4f12ddbae411b33fca422b206400264a7a5c00f0a66bd5aa3568a59d5195aed40f2fb4201ed8a3db08a8d0721ab9a3081914388152e43fd39f1e67a97b234866feaa8310095dd75f0d22543ff518103107f03746ff782873fbc2deb56cb449df0af05277484d04e4f3a399030e3649c290fab2e440511f062c4ba73d853e34794a08f7e6caf5e6e4a1c261d6cdf2b52eacb4d442595fc65d9aea579b37415155497efe7b970a71796cd09b77e5027a446b5d3517106bcacac6716c0b0a3740cf201edba29c4f374d37ead45ec6c2db47dfa6ef5bba6cac212
3	12	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747283a27dd3cbe4087210d28f7539e0349b2955103da010340af777300a3c18ab760cdc32bcc242d6c7b270d43bdaab6797b89f9362235124d4a7d3f7e0baad209abaa4bba51840f35ba9fe07b82df23018021999a011fa45e6fe97c514437a6ce8d6e6197e04612615bd906d03d1fee98f891e59d9f195f6adc7843657cab51df20db901cd11fe900142f6a8fb5fdd769b1a75853d25d1ec27e6e833accdddff68ca2e854caea563c014b5d7232b5dc000a6c2ea3b9eac3ffe266aea3208fdfdb0295d3b86b965d1ee68cac0e624d4f52c457d5e0d54471d13824e4602b4f6225df3faf184144d8647d299f26443873251084d78b2d8bfc85017c81b5c706c749cb5b36ecfea1e32956e9039fd3bbbf377e6d491049e1308675dd964f7e290d5de5d716a2340dac995c4a43bc1d62870cb0173f7d4ca6f25ceefc0f236db8d254fbb20532d1d84a9094e81846cda5
4	13	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4daea3da0ef3a3cd5d32bdfa5549bef87c2fb1979b3b5fc2a580a84c75ccd236bb5d9f0c45befe9f6b704f59a2068afcc9d2c6b7955f25b0c08fb4428dc30f937aa36c7424b0e42643766abdc5829ad90b4f74675c0ced03feb455e4e54371eeb750773c56e3b1b8e0bc7c6d594fe56385e5631f982ed229f659f45c230e437d3b18a66ddbdba61c9734dfb7a63364b5e21fbb127b453a9a07b5e45000b185618a93804e91ba97c6d194e6ab332d9ac4d13b9c5c346a28a85bd9540940fcb25d5a991308f6a0cac04d56dba62373b6ff26d8e72f3c2743b8099136097a456ab4da8c8cfa8335e53c6ec7488b9d60ccce26773b3150e05ed4008273acbff500a49fb1e759065e9c7ae7ee86b2ff91ad03501c478e68a9f9ce82467641591556c27373a97585443bce07462dd596ad5d5bde2daf23a7abc6a00d51046df427503735445347b30fbf37cbed62c721a3559673d593ff5176d7fe9870bc12b9903a7bd12d8a24aec88b79196db701f4fc056fa18cd1018ab1f953afef64847a59ec8
4	14	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c41d1003785c43e7ef3633ae956f8d84183e98e5cab2ed6ee58a36d6df60fe167f4749a9f08cd20301a198b8ff67eb6c9208500141775ab32fc724be5cea5ac327e42c9bfc194de5643cc6a00884771f4a0b438449301840c30b3fe0f6a4051011011261fa8b82fe998d886b82514eca601162a411767a1c822addc8d086b03296f64f4e18afc3e0aacca14e84992623b7b80939db7ed15070c12b1289e3b2a9bbe65995892c5b9a3f6cf5c13bd50cc603a36b98e87d26f6410df010cef19a606c0b85cce29c8a0448067a3f2e7c6d904eae99da228c6e8534a8197e97c174a3826e1ab98266d187e486c5bbb77b39c448557e67507f80c6508dedf086aa83960b85eb53b51e7716cc2ce5fac8ea8fe4de0e
4	15	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c47303f7618f80e6f2b12c62997594c80a0e81d90d3c99326b1d07d30ae85fba9875d4d3c866762d7297b1d87da7c3544f80fa795840ce81966c94a5e0ac293bd2f67aa8ec2bf6d370f222d006ada223a24e93d1fbd3c52291f7f87317d3bfffc0b89ba07d8760dc9b2470c8c2ccfc0fb8996ccd05622f936eb3c220f8764bff4da6d47bdf7f1835ab297a1c16bb08a13c839117cb9de21d1b377044528eeeba48753da04544e468f20fc8732c056273df63ff21113cc03fabf2483b909e4b4870e04b3dbdb2dbe4d851d374bc5c2abf6265ac583ae439e24fe383f3b0fb50fa429595caced08a3d7b38477ec8a3dd278e011e0cf951a8adc97de7f54cf2f2194dc21bb0a03c91b0fb16c36127238b0f8f
4	16	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4c47066c6a13b9d947e56d1355c66e99139a6a49662824ce03d65b7c1e22d013cc1b204e314771ca0b49ff6a424c6aecd2fe1cf5da43889f3efcd1236309b77c7ac05121fcb80ff35b11099b10b565ffbccdca3c131515cd6b2804ee9e3b6cd82819b8326f477a1d823b59e8abdd0a851741467abf77e20497dd9b5b8ce390ed8c5fdeb48764c9c4620334725290b734b797b0f27a41019b3ffd5eb3580268ce59538757d213c3226cd03e7ed97c88ba7e752de77788514e52988a73dcb35f1a31886520e2a8f3f24c8cceb24adad79e15978e9c5d1c421d4032b207bce74c7a90ef4d652fc607c29dce3f48e628e646049906efe3a99df882574d426f685e9661a037f2a8cde133c912996bc57231395d553
5	17	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d850b1d2e28783d61d0371592372afc4750f29de05b57fa40cf7b3a4783a770b62b7c8f159425427b0e6e8fd5807204ee18c6db7d31556cfadc1691b887c856bc02138bece119e28eb9b971ae204c6f360d1904ba6db66c9a7a3ca08f38d61c0f19d9cf47c6d20e86a3341a8f749dca0ec4c89915ce2a4b867fabf4a5de54325945ce5c0a78909c2a2bceb5aff10e9f1eeef8d902fcaec7b9e873973598e1a078de4a2724e2a72acffe88d4ea9a979633353ac5bdd9e10d326f5d517115b690311b661effb71bc9b3948c8345e3da661f72c0ea93875953f328995f40c64c70a16adb790c449c6b30da6f6103209df91ac0fecf6959f292d55a82d1fb710f3ebfd4f1a5b0a2255f5daad2481500b65d0
5	18	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8d55d8c599181e340ccc4f1ae11e17da1cc4fd4d736f7b6b5cb7756fad2a4a95362a671137d8e6c1b8a6dc095e04bdbe8cb06ab88f1f1abcac0cf47e128a4dbe2986904e0612b02a12e17b9bf5053e2c3482376d97679fcb086bf784841eab7df001a15a1abe1364541957c1dc715ba08bde55af7edad8689d2f1621a114554af76de52f31b9fe40a084129812c109a221a96794d07895df6e91637b1af46553d1d96bff1bfa714449c2bdaa99e8837d6d2bb54b4626689e558f3c5769d36cdf3516488b70bef46b9c0f90eb361af8f65d56c345fbdc51b6a22068d2fcf0c59507d0da99fbfc2a1e3a5abab6e8c426391bdd2c89819743ef3a48320276bd45394aef639497686ced28b77e5734ce801c7ee
5	19	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8a783352ebb36c2871a76b1a32423763aed297f887b3f59ea1a27c1267f963dd3d075183c02d4bd79d1d68ea53101b2d58c38b9e7c17ff0f536a60695478b3b596a8b02585bf4a1b5408b7b520fa0202e57f67a1214e115184d86834c6702b5daca0bbcf783de766d672cfe3a4146f1c855f65f35f5428f5dfac0880fd3f6477c2bd1af0bba69bc3f5cea47288537c64075fceab6e7a76694dbca0134e1906e365eafcecbf44b432bacf072f3ee8e932804803f69f19ea3c2bdf170a8cff3e8911aaed18318d5f5325a6d4c75eba10162643eeb8ee663c7960cad100274090d3191ed96a054818ae98f5e1021fba79e237c7f7fb81273b9f15fa243e4d8fa76f24bb2e39a4df70f172d27f7acf381ba39c9
5	20	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8adbab3585de2db0f002bfbdb125cbd95ff352f4cf0a791188da1441175f1d7561745620657554b21f871333440f04e181d8113180a80e50b09b7a01910a2365ad21b514e10c6e8f7c340299c5e8534a2f726054e9d58ec32331f76e499bc470f2748fac25f0812370aa0234f6afd2d6e4972fb5e87a53cc8a92cb4fc1aa844bca73a01761acbc1c37391fd384e0b37c780abb21cc5aa3e6e4f429347ecb4b5cec51d6ee394f00eacee1bab5caf7459767e69546f7a266e58c0f7f41926d723f6cc257024ad8b13572ed5ee852f5a4cb17e9320c6832076805aa83c261ae48ffd64ab74b586c84eb195074d2606de59e64ab8a3d1f4165b8e7bee69169f8b2d706e2f40ad108ce18cf74562ba9a86d5257028
6	21	\\x7365616c000000015641b56218e4e819750015e1418cd29238830acd0efa89cbec1e23cc77e337b33439263c5cd965a5feccfafdecd3f7acde3fc309589bfdb4bef8259a705fcc4035d808f5c2f30bcb5c7d0439a1db8288212d2708787e53ab4a2fb594cab8e68db91b4757f0ddb88cd05a50e7e0bc5db273a208f64e2eb3dbfae999ede54297bebc213f0b1bbeb8350d8c0638dffc38fb6da8dd8f46a396659bc2ddf91da2a8c86566a1c24768e98c0cdd84bf3fbcc3bcea3bc1fa6b59b4e211cb1ca54c3c9fe782133ac6822eba779f854c8d425815ff4340d36bfed1c8328029fa9f46436676f4286a2bf26929259a00f934ddb736c01328c3b2f39e89c8d0fd4f71298d47140776b221bc78f7b9da796df95301776b6f1683df00f9499d710f7de0031a326cab
6	22	\\x7365616c000000015641b56218e4e819750015e1418cd2926adf10fd73ab6e6a53a9b92234205911fc1f3f17b4c946069d1798f64b0d929980ccd4afea06293c6cfce1329dd26a8d1c32efcb6dd1c2fb09fb4cd3f50fa7ed4b855385ddf2a7fe8697c719659567bef3cab0c6b977aa66bfccc59d307ffc9a268b8c8cb4d29c4e95422844fddf66c33fca255812071b3e38ff4b676af81f5cf714f57ccbd47fae7cb2bec8fc29204ba81cc8d0020bc0c5143f1675c4a8fc343f08bcfd6f9c11c8bab1c6437fa3739de03500bbe440035c22ba3734fa9219e344eb495c66704fde5ecf3fa40243d203164286aa93fa402b43ca067173757946a7d4e03b07ea8519319bdcbbbe793d984ab39490696b0ff51e071e6baf941d0204c00db3f0cfd7019e323f7a9eb79132d6
6	23	\\x7365616c000000015641b56218e4e819750015e1418cd292c5ef80e730efd60c7752c0329b6474a75f60718e2f94db446de250dd09321338c6a78e5ceffdc6c86d43526ae3e240a9f239b3f24b1f56b93814c53e43639992b22f066bff6da53e187a19ddebba56523a62bd6d17643a2c885bf4f8a6a16b7cf9ad1e9180f9d4cf52b44323c89f432384e62835583c4aa4e01ca4f191bedd6bdda99e16309b61ccc885ea6208e05aa98e5dfffa8811f6771ea08f06eb3ac252d8a3c6f5c5fb998baf09b33b5d1abad24c9375ef6825ff40a9b43bace080b3b3da987972a2ebbd5b2b80e21c256300cc2988660cd9e3e3e71c45b2f7e1136bb5be88e334e2ecf8cced489c77ea525965ca03d328774047784dbe27fc1beafd8bffe4a9edf961c87046e2c1a1e667c55949
6	24	\\x7365616c000000015641b56218e4e819750015e1418cd29237c44800eeceaaf69f5121c9ee808a7d3317ddd72362983ed745e26d02fa1630e2cfbe372da55d9f2eba8d8aa3d40d0e364bb4d36aac8a9ce5d3f7f66072eb23bb150ddcb552506be70d9bb0fbba770bf686d3b37378dad9726b70e5c2dfcad086f931a6e3a189039fad9c3604ff81ca19679ba9535ba8e490a165d45c04ca17d98831772f1f126934949ca4ffdecca3c91236c16b231d12c3328f97f56dd94ed1d998d28ed1e86a8d0f46d26b83a9969ec9a8e0e704ba52c690f76cdf7c71907f73099f60a05f8b0a0d2b5332fbd4b51e0b0fbba9d1eec6dbe9e1c6c0e532b72dba36e34696f6ae0bd5d9eeaeb7e3de5324a783f3d8b1d20f4fe7334f38e4737e6c2eb09982b0210346f6d9ab42ec4cf0fa
7	25	\\x7365616c000000014b1290833938649b892ca94307eaa2f0425beb7b95ad8a07a161e5fa112f208361e8f45463be07cb661df68ef998c6ab4443694fb0b81a996ef5a24472e44bec6a5b4304a8b417e25428e2fd9e85129a547892c1b88ce3153753b9014aec487ae2f39002c0463282e2eb4b6e29725a9e73722c83e7d088784de4a512c0a2d7bb40975096357f643cbadf764b36e98a7bf030efba4b83b2f22dc43525b45d37b01fa891ae1c270fcb666b82dc9e01b9b26268fb1b478abd5ecd668b9cf6769fe71a7324e10091357b5fd6b88f1ab0fdff414aeeeaeb43a1ca45e57d6b156dd9f3ec3680e43d3cc90d4c910fa8ec181fef29c12f027caf0401850c0fd6166447e764411bdfe8393158bf0487dfaaf89f50750b98ec137894655fdcf7367fed5531a81dba26f9c48f4b7ca583a342b70fb8b930a2da492b24cf359b040c666e897d6feb6ed0cecdba7af8401419e7fde4e266704ea530e52eeb53d5c4343055082888e5eb2d48a13ff491e93f8af8480ea0d34f6da0218dbbee9382207018069826468a89f82c717e2d715434cdb4
7	26	\\x7365616c000000014b1290833938649b892ca94307eaa2f0ca37ac8490f5238d87f01249755bea8af18e597a576cea39b3f51ad83eb4a102c19df749dd4402e81958cc6b940912dc7226c246fe6ec34e5198dc82933c39eab3f656f4a807fec79d889852e267a94212be5bc33781d50902db8d5037019fd4d1c3722c63a000db199ad9de1286656a52b0973a3fbbcd1df5bc1480366ac2d606a47d2f4a7e07c0e3562e22b7fdec2ed2ffa428789d118c3f47ec569d6fd0a53b5197d71412a0258d8b2bf7a7c0d487bd8648911635286c1ce79e1ee31693f7f67a3de8cbcdd153db248a60d898dad6f826a6712d67de49e2c6fe5e7a025370c6237d93db0472f94b01be28ec6aaadea6dce2e9a9c7b052f52d331316f7a6ab8a8149799f04d234ee593e2e2ec491f4a9b4ca589395ad45f682c55f5ca9225b5517
8	27	\\x7365616c00000001b2cce1ee6c8ea8611b9ff58e879206da1730592daa822f7376f9bf070124a8e2bd4145676b41fda4378e6f821d33cdf2ff7b1d7ea468f06840982c982a9a1e21aecb0e0e27048a4781315054c10476c231c4f2c6420d8087a76ec739dbae2ae813730d9d1ab9be9a5a4ebd6e61f81aceaff1292f4ed896db94d4fc48d6aad4db2e40f83c5ddb3d2ee5ef5e44dfde2ca68a9e060dec2c049d37ac18a326b0acdb11a04c7a331c5fe8e74d379f91c16729697d2804f23243d52891eba7c1879bedd8141b141f8bfed9694c13e5e15b1629d08a4dba202ed6f50dd531618f0603b6d092e195e89cc6fe54cf2fe681bafd2f6584e8f8492e3712b0a1f52c0fb9bb29ab8ec60497e2e78711755d9c6979711de29e4e82b6e4440313c406b12033388850fa80ea190639ab331c62d1a4b9b9d8101ce3db71991a46d5673227ba2581c341bf8f3d41dfc518c720be3e3da38423fe76cb2f1f2939fd27215942bcc4fc9d24580540c3e8cfde74393029a980d1265cd03ebdf10b2a162ab21feaa9dc37aaa29575369089d28d74da9fb747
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
dev	2027-01-02 09:45:00+00	{"pools": {"default": {"name": "default", "room": {"cpu_mhz": 64000, "memory_mib": 65536}, "used": {"cpu_mhz": 0, "memory_mib": 0}, "nodes": 1}}, "namespaces": {}}
\.


--
-- Data for Name: versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.versions (definition_id, number, action, change_id, content, created_at, healthy_at) FROM stdin;
1	1	create	1	\\x7365616c0000000166f48d217ada32bccbb414de95fb3cde458ce2f456490dc01bd037ce821b4989b5870323f853b505beecc0e0a913d61cddf0c866c3bb9b9c58421e24e8b8630e37e7471f65ede28bee8d9a1b7d30313ef1e323770ae9be007830199af252e5c36f7d2ad9537aa0d733b90cd1a1e9dcaba9bf8ffb92fea427ccd36960c320d29fa09bf0721004681a1de4a2a7c3bd3777efd43ad64225066845357793865f470bd69e45e39535cbaff1ffafaeb2d59e45a51ad42d47d7e10c04f268e76143006735189fe70a7703bd52c99b2168ec8744f2246dd835cff54f7ebb45304f0d97314326fc5e4010fce10c024b3a85c3ac3107c4b1a7b9ba49602620cc5e0a4ea3d2dee34b2a6602110aca27e0316ee92191276708046b71cced310e797888d5e0f0d274ade3b8a7e810c90a9d01291619bf8ca8b640a018851879040dc2431e125597168fee5a2ec6843709cb94777b1dbfa36434cafef5b074d28e48ca35422c77d5cbd8183134cfd5d09eba82894642eef04d8840d8142c185d6c90bbce2d473af933975d1a3b7913383d7ade2131baea4170d3e08f08ae5fba9c27a66ae7cd5a10c0c96ab3155c4784dc03ca72ac5b6ed1c5bfb659f0c522a18c6d3e8b045652b498ee3d08d27e934e5dcef64280b0c159f71f5457697f8fa63e398be51f29ae3b49a711565a3a5c9a479df6d1f27bb67fa156bb360ad5c5e972089fde45d6bdbf540c1e32e0f8e2a6d21817d06eb23cce26ccb0a23ad93532ec60428c76e703a63b7a9974bd9d7d73bc4f6fa7f0079c64adb9ba226d5a282731d23fc5c7301948d1c2b61c65f0eb5d2aa7f387c40e5338178926001b7c74d8c9b349e6b828be3bd26dcae501311f5e91179e0bdc0c644fa50c4bd66485578050c28be1aebe8be276658f95932d85bd4f955cfedccdff3e27e761f1186c8a33fcd8995f2f2304c6d30f11175e1bed8167ba87e0d3e9949ad47f664796ed3f94d42280678701b85286483792a0798b14e44f79b90aa4e0bfe670e8da7b3c159124990f391019fd1f625f15c2b57f01c6fce5f57f74a7664155cf1aa54740bd6ebe60967497694af58014f977c50c50c12156c6f7244a44a8b48e1826368660b57bf919bcb7ff25418c6236a947e5437e5dd392bbb6655c72f5551e90e2580ae29d910a46b0cd9b1fd22bb3e904ca531fb7aa5bd0d574a47abc6d535d22b82db7b1874162a6fba6151b2a6e3f1197ec88d849dda07a16c8236614f702ddc82cea99ad29a4ade068c5001ff0dd8d91ea63ecfe09ac1f067bdae62d6c3af4ff2594e08b2f5767fc61e560ea73b3b19d28fcef96492c77e37262eb96afb6401f03970894ba0d810eef11aedc845b6c853e93914ffb4f2b8ebf664b2503c5953c4a3f33e5a774f70d9f440a52fb29f17e21ce5af72bc887701fdc42ea23a080b38f223da99626734470839be79373a54a0112b3eaae2b4c1d5622b7404b99d9c692e70fc620a0640ddd8dc5715b218cfc59042bd04e94aff0870372609b9b7492103d1b51a6435eef1814f9faebd203fe473fb5a7518e433a0c	2027-01-02 09:58:33.507454+00	\N
2	1	create	1	\\x7365616c00000001369528a16df19413be18e395e3d2eb581890bde87a27d696aa6ea9a054b9df17903fdeb58954fbdad931486d632c63b9897e03ab67846d14d18dc13d8ddf2a37fe9d8c965a1830638cc9aea564e19017d864d78ab695dff9c823da8d3fee6d76004a015f578be07e43d6f78649adc6fdc5b5255d85f88161e55642f3957ae87c3c6317d5412dadb4ec54a74536d776018b006320adc68fa3ec0683ce4b969f7912e917f3c6926110f3411dec4cf96c39205ee5eca4813938fd3633eba27c5d7505f1b5ec0117a6da698254b5534460e78edf995a0154febce13f3084b1523deee2208b5e85da65c56fdcb4a5e3fc6198536ddebaf11702788c9b66504980c40d3abdf6145bfdc588e9ca6ffd8ceb708fe6ec22f37ae72da7f332979a11aac63d0001e3859d78d75fd724c015145753bdf860b1d1b3366b747eceeda0673d913f62aa57fdcf198d00143aeb7a38a8752356c09c94b812f6ef21a43e8f734652d212326c0d28501d80d4cadde4640bae47987a075a3a98701fe31715c5fbec540bfd383cbdc70af9d8e35022a930fc4c93778882bb13fdf105666eb41df239c375f4d61ba0480ebb21dfc6eb109cc58606dbd908ae08bf85d51a2c682056a75a3c255e9a98377a2b8e67d9cc1ed0546cf8c2a36ea519d0bb65c2147282cd4f1780b31df7d0dfb48fbef65186064808d4a772114400b9d40062f1fd303592495f67d8f2108e95d3a8b3de676e2a309892fb860852cc02b7486ebeb4a0601449362c3fe1faf2cdee9313ef0bd799e3f51056be7c34a05a54d6b207d9228ce9118ff3ae872316fe2d3ee244b7db3a64a79de0fc23aa8dd8710d7d794dd3a750957a619fab374b8a3a401ba65ce450737cf79a66a33c7ea056bd63288cf9c9ec938e7ba3f2fe59a757d525e588895fe5ea4fe83bddd45e60db87781f2ed083ed08	2027-01-02 09:58:33.507454+00	\N
3	1	create	1	\\x7365616c00000001ddb59fc8ee158f56ea05ab6d78bfa22be35cab139757c039965c55e7a2b18bd2300fbcf7d9c19f9ed40e31e894a66b491d1e265c2027b38a0b9d194753a325efef5b77e65c9bd42973805234ca38792ed120cf4d07af403f68f1d8c922e28455e6677b3c5bf557415e628f76b8e63d1df847f5ae02387fbe9aa96f1b87d122a86dbc3bc6d01c8cf11b45a7dfce143151ea1b4df8edc43e0e4e401050b4cded596a387b9e742e3844176d502dd73c53eb4146c6465d97fbdf3bef9b4794c8d2e1c09ec840b9f02fc4e18d232e7f0b76a7495cc7d36206efb213da686afb125b9fa258300b4b5873634f9d172ae00d442663709a978551ef6f7ae5ac54ca5037706ddf15d12f976ed5d4a62eba6292bda2eedcf6	2027-01-02 09:58:33.516338+00	\N
4	1	create	1	\\x7365616c00000001c069bed4689bb64b8f0c8436ad31bd087bd5b59aa553bf0c6181870ffa16c4e7283dd76f78ce72c4807b1ee32edbd7c6c0134d6739e6601f397d234df138e9d395b49a0b116dd83d0405ce43eea0dd276cbb8261f8b0a2c6c37bc46f356904ed9489ac10cf8975182b8639a80ef1518f944988bdcd0c781fb6c590237d68c808f7a05a11a46174ddcc65eed1990934725c0e06926439579039547a27b83648718dbb10a25a594b3a4f995b6263917eae288b23f73481013cae0b8824fc6cb5040ab00e0d3488da1405cd9d47a4d3d896cee087ee4d3c520979185979bdd715c436c69cbe99e19fc50544d788a9960e65f20226e9e07925563c9bd9f2339e88ad258afd40621ec045f3d69ec33fbed29b21c0b7	2027-01-02 09:58:33.516338+00	\N
5	1	create	1	\\x7365616c00000001166e2db148b0f49a11edde03699acbc71630391d5c370a6b258e6742cce36403beb4081190794d07f313161c8cf676f36b2b8dcd51da377c3c3786204f583cd0082b3a8e4e3c063efba6c72c7c23e034f3156b202fc4ccf6ecbbfb76aee5bdd43d9f4db5191cb2cf1309aa089acc5fcb024968c332480224391881d523f5e52bb2dc9b3b099af18e0f50a175c86bad055430265de26035ef407082b79d9ed2893e556ed5c20b8d37118d568cb6dc4fa953888ddb75d7d2e6ec20ae5a121e95643a1587e15e753eb829b4200b6785ae49e64ff332e0cc662924a0385406508034f718569bd7826e9c89bf06d51aa4cef0ed1caa92dfc58770f9b80d2dff75512d5c92d026ab8758e0a89ee68155a08bcb7832158d1d749b8cc5	2027-01-02 09:58:33.516338+00	\N
6	1	create	2	\\x7365616c0000000186f3369813de91cd711bf32f05ab9ca45405ae20f7e75c902d124239474b19884dd50defbbdee06d698021721c22074dc7aae70ac9ccefd64945aaef78ea4997a20f3a87d817c75f8d1bbd91e424d6238406766622a7669ee8e28ce9c42a75c0c04fd703308d90b5bfcc594d98e9c82dc6ab60d464c33cb99d891ced9ff2a53a857326cd0f8943e8eacff2b692fbc5a7f87af34c245e06e32c8f1298e275fd1aa59546b645e095ecfad417b684b9f9c1a60c73f21ec1c443ffb5678939189429a08967bb54e9f36158ec0e3ef079caa000fef0d5773e650ba8a617d692af9801fcd37be910e635abcf616a0a0da5c004e278cb9e339216860a649c2f0e2b935c20322cc9bb0d9f276e41f7a9c297ef9f4644fb2e5c8e5286ae500bcfc0f5a22d98b1981c736dd0e5a75825fd949a4a56e475aed1bf0e3c1527ff4c975cf565f042c5f3e16b6148bf06c5ec94fff5316037601e7fb92607008855500741117f0a3fd10d252eb55becaaa802519481967a268c2788268e9194f9d2d0ff3cfaf2a02a09683638c89ed170b824c976083b571188316d7f27d1b92e9c9a05c4ecaeba4817fbc44d899dccb029709679cc1b3a253e58cede6d6e171329f877cefaaab549bd000e6a6724284643b3cdf9751c9894bf2956c2c68609b942035b76c41e2cad7f156e7127096b0b7e815039423e7f2189c4b43792c8d7c307a0d0f04bddc1010e1a5dbd73fe45e2194df32a549d5172bc31ffa0c0544eb57963af454036b3e6981bae40187cc86a561042559d8163397a6670517920d85a4745222075d439a9be701479eef32686aba5266024ded82617924674efb203b812f8f93beb1c32e826a1645762c574f0c4154216a6cae7c95cb18216bec861059d5f921dab24ab55b1cdb1890d55328591f7cf89b0d7289ad71245de45ef7b29644a7e9725d7da6d784d06e1b00b793d0b8237afe7ba4f95353d866a5a44d41109c8655be396e58c31e5feb156e83b42a1cb32005408da7646ea5a28be9fb244e08ec6ba1698a96f8f12126a4bc273f3ab6c123451cc55302507d1a7bbfe733f49955c536547e2b638395f42420939692d4ccd4fc07876bd4ccfac7326da46a9e55c216d09ab51cd194b3a57f50b2a3da5d711ff2167a3e258b6229d301b4ecef5c519d83e79937b4b16331405c033f3a8a6d2b59017ba188e830ae8ec91d6cc50fc8bde11fa28356ff7247464ba29854bce7584420c6c4e232cb02961db54945df2b2330db2fb1686f5cb88c571e83818ecc876c937b5641ef8187b0db276ac377eff784154066220a20428c310ac4db12a74603a88d526a9607273412f025f054e55585e15bded32df65adaff948e57de8345e125cc589f13a43dcbddba8c8bf94ecde4e3e0dd000c0f15ca9edf1f45bedf619417d13cccb6d67522e93aca4db3d506eb2f180cf9e3082542adee3863ee267fc7a9ea4780ca5bfd590501b2caec2eb38e3544cc34625c364935e3c11ef5efbffab97ee449de936105bff8554157fe470a1a04f4dd4193aa7ab97992ecf92e26bbf04074f8f49902c1bcb8062265ad4fd0834c4edbcf32c695f2a643647227a2012520f5ae5d8a13223bdebbb856a86b08492c738634595308cc9c2b24bb9b16e3ccd87e384fc98dbdf3e073416ac3c0d669d59aac502f35e0dac797c299fad141f3c66256ef9fc5add4d8654c925a807f2e4ec2370d21e6d839b3f4ad1466b8cbc768e6005863e8afde7062cc42f5c416482108ce85a3b9c136f6dd3d2b1be4b5eaf1bc7424a49416970f7799dc27cb50da908558546299adf40a4ecec1e14a866398d2f72fba5997d77156d130e4fab6f9be804a12ec5e5a6cd0382161c1c09c68fef5c658c21474f1baad9d4685e8130304f27b4ba5afe128807b614837e96d3e58b1c84a7419979ea7f972973075535da08ab7845689b20b05f3a0bfc39a108fd6f777c248ef42a3772587c38760a6e2a08d1cf14a2b4aeddfdedbb6d5fa77bb020e6833ed4fb6361ac9a38eedd6466ab3bc9c9b6d5b20ad49c1324c9bb82c90a93b7fb1783a745b1afd56de41dffc2caec409151758b5627162f217bed65fed296583e6a2c4b7ed229a2e2c02ae134d31c16fff2ab405eaba6782d248f2a3c09d164fe27ae56da63728d0e6ae9a7b1065607aa749c178481fc2067699d158299f636cc7d88e5297607573fda84b674755cb250247b65931504e19a2b4ddee0d467a6caf35daf026e7c21d18dec3f482480d56be4c4fa97722f36148ddff78447901a28a117fb28d2f217d3ee469e96fd8a94695c82de84fc437ddff09368b5bbeabb559e65ec480bd10e89c92321b22e32b8bdb41192138774047a3404c24a5673c94923dc71fbbd9e4d9945202faf3648bb5a25200560104b43aa49e848db6819bf72b1a217fcd055135e78be55ca5f479b9b8571681bfad65310733d12b14a61f28af7b7417a67de7bcd7926db6870e20cc8621cca104cde6d877982556e4cd294b1ae45cfbab023625613216a9b67a8466789850baadb108b754cb0c309f136b91c2ac7a2ba71c82d8d2ccd00b783a821ed1ccd4f4e5957577f865192155eb4282402b479f28cf6994ba59787c950b8c504990a97b33b394c23a6602950950df8b5f942619f8817e7de4a1c99f0a4da048ecbef755857148364d4b58d8f91de94d772a8fc6d0053c9de95e7ec0b81c12c4411c22f7a25430a8614f865232018936b9bd472ab53b77cf978b9ee29f305cb9a2a17620c481ca06f99329a833c82a03936531df7ed7a0e88abdf13681fc6310664fc2dd1bdfdb0349a4a785691f29db36a8e72eb84a5dfe3a02b464586072e42b96d2510e0941b290ad6582f1ea71dc2d6c2ca98b9e6179aa52d125dcaf34c705a9de2a73b6fd3b8053b737b16d78a7a0d750617e5455b2adca92daaafbafc0029cc695db1a0136f3e3c7eb61e2cf3ecd059266ded5915cf890848758d13796887e3db04fa7c852ccfc20c586016dfe889ef93b5a08996fd845b53c925a57053a7287ee53a7030ba5311143ef023743ac23c02bfe435e8aa6d3649e3d3ad6df86e9a59c612e80c9e3cd5eafa9dd2585b91b6bd9a7f1de5028d34358890bcc7893b2ddf1218348f535647ce0fb665f6072b3d09d9b5c50893396668dd3a59692ab42dcadcd449d12de2e4c390364a9d26f085af59f13dae6773326afb9d6c8e71e21a529dec86a57bc6f177f9b2297a99e2e8990fd4911dee787332def5bb5e41d1037e0a9a1824b7eea4b7c33f7ccd318f246d2696b7e9e330e3357f232f94ad4a103b0db496ec6a7efae8e6669618cd937f64481d7eb9edb488456633d9be5ef58372b9b64a0b717b6350fcded7f9c45e74ced5878a70fa7e4646aab7ea916b34e7b90267545bd2f442947d74303df6eca78192cc33fbb9716c8c2bf969f4083284efb35b16de31cc35bbd5b323337391b5873964e83656988ae75a16e0c750a268ad358b45fe4c62ae137f0fbfc862d2d77dd8de448c2f78afa1211081e44b24f164f7695700769f207d554fcad29b985313d9b481a0749648bb012e3838c4748d756b6b3cd93a415423f524ea33a8367cc0d026357983ccce6cc396ddd5254e062005ec153d14d3c229cfca6b3d7425d9f9e8d057f0f79af0ff4e17204e0224f45e8d2e277a844d20f9dbed5addf59da9e7d6f355c13e76983fc625935c17b6c2d661b20b5d3b361e2f650dcbe7b8b798966626ebb5bf969c64b13244d6f52feed980b57a20137707b3a064addadc7af283c1213ee1db29e9c138c807db789b6a247aa013d0bf369304aadba47406a6d18c8fc683d6168276edcfe90bef8b0e4c4283acb326be3329fdb7411dba84ec5646ee730e06ffa95f770d34f2eab2f6011f748f4e736a3fa73ecae0a7283f905caa25bdb2ccadd4d6e94a0c8a45993b0e94babaf61e165f45a2e13fcdc3c4a4fb939d881f8a0550e34d7841010db1c9d30b9e214620a25c8a20ac52b86ddcb424da61379d14c12d7cbf2a25046f419d7c3cca328d56eaf60b21eff7d9337a0a75287ce857ad2c1236a5f9a48c647c4115dde651e926a39d617f144908565deebdb6e7907ba17028fca936f5d75908	2027-01-02 09:58:33.551154+00	2027-01-02 09:58:33.554202+00
6	2	update	3	\\x7365616c0000000186f3369813de91cd711bf32f05ab9ca4357312dae4096fdb9fb6d546dbcc6ff5f4abaefe8a7291a948039f100bc76ed9803e75484de02e369b41bcb319d406ad010044f68c15ff389b3fb3a29481fa2ef1cd67250ef91396dbee31ee580976ea39847a4f1fc5861b71614aeabda0cf4528ca00b02b00cd116f62dac7759cebf47b82c5d1c24a3a8b93b1bb43a373214188e9bd8da7e85985f3a59d5589111862416a5bf559a83221b2e7c1d36753f17696c64fce7c9d64798f69ebfdd5a9912f9a7e6f40413eaba620daf82d99f38b6f0e1f90167a4f51e60dc6a677ac06f04c7635966ee2fadcf7351e199d8fda975ae09e1417c3240311e20ac2e6fc15770c6c7f4ff8abbf57c44dfc5c5e0942c8289cf449e42a222355f0ecfd244bd0eb5dcc0a87e0ac0a65dca0c95b9cf93d1e3fe0b783fe3d56e1f4dfdb60659695c6792cb65b3ab507bf2aee8595117c9044b726d8a525320ea2931cc23b9592ae8e954510056d9c6d23b8aa621e626b48b1199704f39583416f4cd00f06057f6ad4cb66bf28eede9b5abe1f129faadce3813cbe3d10604958d6f5ad8861bf80766302e2dec31a4ce160a47450b4cfcc51923cc30349fe9064fcd0ed3ebeadad4545a85204b375375fbb92beb2bcd656e753fae4b915f96a8f52954ee22586671f160dc6b7b783cd75b9004e67325504237c1907476829c7b93936ccfe15e166bb7db2e3d7d76a6822598ba521ebb4feb25975a06dba359479135bf8d76a034d721df57f9eefb5c98effac0b1bfe7e8179b865a8408818e9960a27d5b524966855a5209f76582ed7bcd0cca94a71c68c84ab274e7b638c423f3860934515add7e74ce048063bb5f232ffc9d0a3e32627b7a593bee0f89f211a7e7f7e92b87e98c8c7d92131fb913a2cab72e912e6e75ff1e76ee578e0a33135d6afd0977ca4728710b7654d404f9073663eaeb5120764881ede9b732030f537284118fd5e88878dff46cb6ed4e7a712b1f752bafae787fd65cbabd10e820fc3a592c0420ed51f6cadf30b389c9ee19abcf65aeb7448efaed34cc9010d828e26c6e63c059b3f86f3b4225385c5a7c751c26fffa2c940b6324a231e7fc3d9f2836ed5dfe1709f9fe67126652caba26eaecbc2be2c709aa2547dc6b97169970fc8c3208c9e5f39b25b0488b9c5a77fcb8db45f47b0b4bfa7b105a1cf843bd59f68952ced37a576e19c36584dd94ef02c3a19f2b306769fb69b1131018eb555b9a62ed0852156819d69fe8135ee6baf5950b2a1eb9fef8db7084efaee05059a92e04d3ca585fb192c35a30efd65eb795de97332801eb3ef43c5b4abc73cdcf42daadb23b80b08a7f4a68c1b5ba3dd0220138358d31b3425e2ae909ac82cd3d4b294213183dcf0e5aeb73cebce86f65d98de1fc10795ecb74b882a45025233572e5a5a94389d67c7162957b2ec5bf0746354b51cd560f40370ecb6c0d21858e8d1db314cffb80681742c4f9ff0c29a8e4ae699fd4aefc3386dedafc97ce982b04319e1f58996ef4c6a61e5da3256a4ab6c515ac7fd49dec68defeb411577a67ecd93adbd5456da4c0fe630e74b4c80dc41ceff9cb82f2c6b3e8027fc8cef619d635af6c25917b995f24a917b7c33dbfac49cdc5bfbdadead161cbf769a1943c2d7c1ee302ee1d2d514ef39825f39d87e597ede119beef7986ec08a7aaf64a99db88251b0a320244602b9b0c237cd52d8c07158a32967cb16a296e4ca19115cd04f3965218b2e2d065dd61105bc959ddcd97d10a885503c88a51573b34eafb1cb60fd5357e5793ecd46b7dc9234c3176da4d5c277dae86ad7d157c5c93d918b4c951032b75ba71f6f94d6b13d3f4f4c3c1ffbee0abb467d0bc774f99d4d1af0afc4448b5aa9c5973d21e1cd1bcec80c46c9a0585c26bddc86ba97f66a03b9e8e5ec82d5421c33e596568f4ae19f8876ee95dec2796dd923b458ed3fe0ba42be9f04d6b66784ff4ee2839eb94eb88fa70fac6bbadd137e866a228ef14f13c23ddde25201fee9d35d587aac44589e94ee092dcdbabeafcd5641fb7f6c039b0fd327d7268bd851a55ee6cb09c6231257f5d1648c6ec93e659602f3e4d4ba19954da4cf3b81b081ad6e78db285022348622cbe706a275b686595c6cc106aea4bbba65ae0643996728d4f839658174d12c8b1639aa0897e829685a946b7456692e0dda991abf53edc03e777e04b7c2cf2da0b41b10c6d8679ae819400bca851541d304a89f90446971adf1cd04351c7907830d39208cb2d7d49ba0fbe4d3d5717f0e6f58217fc419b9a9f9f699169141b036599eb160554201a2bbff5533e288cf4e3524170dee85316c28e8db64caafc149155d9b35c10494a3b0c71bbca62aa2e5687ee9bc94a1eeeafa0c7ab64d0a9747391519f8e63db34de19559996f80f89769f5917abfe5312cb0d9ad929a9239ef495cefe9db1fae76a32190e433c6753ced3b80818867d9ffce59191a2df846f9315e7e786ab1e6f96620fb883ac132778eb14e57bce5585024ef375c477774059e7f7069d837059e935e9523015f762fab4e6cf9846c0dbd31b992c691805fc921746f606e8a4545a80b79c6e774fd016da02ef03b4fd169e0f5ad510c8c2671205a20c42b37c9fa2fbb8f853ebfd71051bb264eea97b0fe14e5d8096dff61729c0590b4098d74a8acfa3e7f9f58ee5c94730ef5babce2b3b5fe3ff5a66b0a8422151847d13e8587235f9faaa3981155c8191526028e18b92eb92ba5c1789ccea657c2d7e008f38f3bbf9c9bec7656cb2a65cedf3b4882df83d80b4c0089eedf9939315996647c0e956d23f0e3a0459e037073761f34b7dc29cce85cf1933bf4a4e64fbb7d9e6d3091a1ba2709e41d433500ae4df7f0866f73e6c428429eef496b6e0e4644f96ec325adb5b80254b5976bb0be54513d144c7c55c551371983bd3b18c0c60b847fc67f124e8509a6c2b2fa000f71ed917c0b0c8eab3b38603e71bdf07eca24e58d48cc66db5a3b6e0f783d9851fca4730c659041ddec253c035a351fcd64d1572278fe3257799f877e2fde5fe4b61e73ddd669dbe1b70e6252de72746dbb74586a23953cbede725b6e19f1ddcf6b3cbaf9d1534432e2b51151d80c8c5120048ff8838434a8d854948178d02b3a2a55cf22b25fd0bb3a9c1c9a108e9028b2607698ab367276454d02546e4c62ff627b2b58ad47d962eb4400190bed21ef4020f15220f0ca152f75d3ca636f6e4565f7a4d67fa36f97ed7416a41e90bdbcf6f4d4de73cb1976c13edd3b0edd06d7429b9d2675338598442bc8f1a5f17e1af866f97b20ef5a3be2534834e1e140f0d77d05f1c884ad5659b1fa982bdf63d58a04395333e9ef7b907e6538ea92f806825d78589c5ccb8506d9223711a658985d34969614f019b915a39329f6a2fa0989dbb5f7ce820c5f3036f8d4117da9c258b55082197633e2763252517c1bd37a1006e51420cd6abce21f5f29a6ef8c849e1fd8bf7c1cb97adc7b01ffccf489fc6bc3f9873dd609f2616f8ae977299a4438dc61a6ed6110fff76f526a71f5636e5fd641dbfb870e2e43235f7968d86e0968a36170e148f998c8c9b355871f7501789df6728d95240b8b74866de244c098f7e1f9eae951854d33984fe45db9748ac7e37e949dcb1869842462ab46e6fec6a1f7ce9d72b3f396df8235dec4f36044a1a4bb052dbf6075f420a71203fd22b095aacfa9a1d1efe4339a86a2ad23f769b5d70992d7f9ee986cf46be36125311278651925c5892d85011e4188d775b3ef136b494e2ebdd93041920283e48444df56b386db82ffd024d2838fd8f0006fb69c642dcece31a52447c501c068b0b2cc4d5c6c62672b9c0172c3441b92111e7e6ae3010b0992e5a2ddf1fbf143d7c998e72a51c4505e850a60031d3ee9536ab776679444d43e2ca830b0537768c0bd5fb788bd03894da4e6dedc56c65e2353ac8b309eb6c1c141bf8568555feb322205dc02e19acab5628284ae33feac2a9359a145fdc0bcd5c00311db880dc9b504d9c8513623a35293366fc650876ec543f6bc28b0afa8eeb71cdcec7536d3c60de532a1f788ad45afd52ad4b77c9dfacd2ac74ea463b30be8174d7c4f53	2027-01-02 09:58:33.574941+00	2027-01-02 09:58:33.578029+00
8	1	create	4	\\x7365616c000000018f320dbe24d9d9ef442d244cf00cfb98ee219dc703a840a3c445b0a23aaeca79b5af81a84b845d5a0d7d5b09be2d878d5aa083790e6858a0be528117986fcf36f82dfa054b781995b73abbd8002888b981a9c1ee08bce0593978dd42cc7f5faef4c46d8238a7eef19d97cd942a631b19cda33a4cc392f186ff2021bff0260271ee6166f69c658958a7775020ce97baa27cb931ad881075feeed580dd48a41d12481a1f7d97777b1f0eda6dbdd2f4795a7661069425114050ba756f00b9f3191b6166d359980d1fb3b4f70e8e4e47077dc32d31daac3d3a3494412f9672091489e2e9c739da74738c9cd1a1928f3965e6509328ad40c0048b1a4b0b07e968a5b536392fda8676b64cbe82e62cb97086d9fb77d108e96fb750abcd1a6bac7cdde170d7c8cf1a34b4cacac7e2a17da58c61ac4e97596530a8dc65a6368b99d46b373a131e36d897be9fe3b134d6a55668e320eb793f	2027-01-02 09:58:33.594938+00	\N
6	3	purge	5	\\x7365616c0000000186f3369813de91cd711bf32f05ab9ca4d271f35e589cc007acb8762b8b54d1a09c8a768f8f6d4c845511612b6496	2027-01-02 09:58:33.624523+00	\N
11	1	create	6	\\x7365616c0000000166c540b4dc5ab45ed6e7802c076846d2d121054ce581a35d93aaa474445e0ee601aef5ae67b268497b933947d5eb5fb423f4109bbdab2df7c702ab1b5e541683300a17a502dfbbccc8d97d8dcc521b68ea66c3e4384b3e9029f041e13dde8e12f64fdf92014a71d589db413283831f06662342f81f3eb432f0d8c0da510602d68139d6f0535eec4ab777da32d3c25649e9eae6381aa84717fc4500ec925fd0728291b740897e2c88535b35817c10500e5973234ad2f720cd9cf45886a418b4ac1f2ec98be5e4b98b78bca05cd2b410455c397914b4bdd92240c9b3b6e2f23345a9e347e2849723ed8718e1547c592ab9205c99e2958ea64cc9e4824ea9d61a81b69587103f7682dfff481ec5c53fd9b5045049cffe2f39d78522d2b21f183fd9dd81be8b8f870e84ec4d300ce52b281c56056ca013c31a92aa17b350a2590a70963a9e4e116af8f0f1ac71ef5ae81b17a1d7	2027-01-02 09:58:33.640559+00	\N
9	1	create	4	\\x7365616c00000001eb8e63b9e648ccd6bd1634c9d68030c686c045eb67e500ef05922473a932e1d7aa6c02ccbce8c0a25a3c8f65cc301592ff67fd0c3a29705072d15cdc58cb7f9d6b9eafc2480b2e2e92d6d2fd1d1a7535864e128cfa823ae0f6afab238e077ceca1274daed29e960b2aa28c36988f277fc2eec046f61bbd58df7a40b5a22925dd6dde1f4fe4695e0ab6a567698e08d2373983d3728612fb6fe9a4f4cb0ae908208d1a56b9ef1cecc2f6c902587739edd82ba75e86fe9a6bd7167dc2471c65ec5b22b7e20b512f54721c0b4aad8cae74cf2348712eaf1137bbed6541e340efaf88f662aa5ce059ddc0e1816976b0512f0eee92546f819057de8f2bd913d84f13827978758c3c30c8ec728f342d684d54c5f2c259b0a725a0330df6fd02ef84112c0b72a3d59e5357af39a6e76706d6c20e360c1fb5361dbe162bb0362570992eff01e12d74b524cb05112ef8cc937927d15adcc1a469481ec69fec5cbf7ceb223d0cb444ee8e99f6a3cacc71a6dca68f546a4d0f6d4b8fdcb7f9347ba2475faf58212980106131a3d88931589afbce74ff2308994e725a85c672daebf08875a6f6e821e212ffa565f1ef42062bfeee3bda1d5cbcfd54ed886e49c11598567171c6f6a8743364f84829dcdff60f95ff09a663c59eb1a2292666e4959d481750ee23106d6957db5116212e99952664a1c508241d901f3894af8a0c31c7feb2f1adbbd356fe1cc8baa139536921fc250948c9426abf72024110b2de5ad9aaa12beaf6bb65e11f2f240aa3db943145784986196239058d05b32e3fb3bff2341eccd472f6e1766a2de2b06c2886fed4f3a71b22288e7d37ee0eab667b633afdabeefb03da506f1f8ad65c14d3aac2d5dec728bbde9678992d191b2ffce0d91d743456946e7491e0b6f5359941a71631bd944a22e825ac8c5e2a8fe3af06bcfed7b06d8a519fb9d778a3ac628a49e64efbfdac974d8b74b6cc1447e509fd9a16ac1f6f5196d7948ddd2cdefc858effd6812ac1b7e79e9f02a03583d8a5d0938c2a0c25694a4beca9ef86685dd1b0b7d5cfc7423d96cc67b96c775039bac967261ba8fa68cfefd2f5669ac6fa33309c862fde2e31234a1fd3b61807b2529c0120bc7fdd083e1f1458fb4bf7a755eddfee155e5f46d28bb1591fb5914dd98a2533e4fb66ecadb01fcbd3f2368f28d07113a7a3a74558d6b1ce96876b69b7d414dbfefd8424f3cbafde3f74665752411ec437d1a593ba5c0769fa8360b1e0e8dc0df065e5aff15a852114fc1b04be077e3028c72577c83521ddeb24c0b9fd8d83aa285d2cd359df99fbd3063dd70eec2822c166f183fef85a2723a0fb8c62e3dbce8cc4db6783f785ad6ead024d7391db0f2e57c0f6ab0e30091f6ca5cd9ce5fc3378f4c877ccc8cd93cd21745d80b0b8f8324697d7283e852875debb1be002fb36d00233bd63a5c18c3cf6e98ebcbb80d3cb1ce6b91bbe371048c25040d829b72e1fd28f925117d9728f32473e9fb60241b9e7c5b979f391d44aa53b4f77e1800c1cb49af7b6d91957ef2fe398b639792cbba10770d5ed94943fb09a3bcbb0cac2dab9793df402def9e38b6b107f4961e15e0548da379fbc14439b7f9aa237911117dd70c8cacb82e871b94b026c30f92c604ff7848e15a7c2ef60cb053e9b07cee44b5116d1c66e2693b48876a668f4118a42fb39b786dee1d0de6f8e01a4b8ea935ceb28a1abeeb521417cdc2531ddef0c35b1f5bb9cb3ce771db4d9e15e4f9a53fa0fba2558524f0e28bf05c950679d69d7369fa45bfd21f104537e99a63b7a7904369d7dbe2554adf1c34db3eff9360d4c45425f8668b2968fd67403cf62ab950b4d2bf3629aae10179b77bf02de87acdf43c32414517668ba1303c11267e6fabdf4722a6a15d393f9db44c87b6e76ca5c1e808e78fcd268e71fc2eb85c903092754896c59639844960868c01ec5e5870cbad0e99ea5b61859deb4b9ac5667f8e702bc827b23201b72e73444cb8b54a9ca12ef40304d27acee44f27ca2de97391cbf3460f5bd404fd574d2c69f3278a3a2c16406b02901cfcd2f002b4a5dd8915432c34970605c58bd20589f02ae7ca97936a2b6a583b2baff30ff75ce4847ae03d68d2f0d252423f1679ec9468b42408a16203335c1ad05cbe90025342d9a92f1f27ceeee949ee632e0772af9fbd2461538870d6e967051495541f4246011a8d471e80959fd00b3fef44f6c8c13161fc5e74b409decb82af6d38d2a1515f363b76977ab4f8bfa5f2a7eb115605d7729984631c30b4823051ca3d3a00aa9cc46effe552c4f9cfcb37cf8d009e3c33cf0bb35ebd894520b34aa0b1478ce82377b5f9464a97f5ab2b876322fb41d5c770b19e32241f8dc0fbfccba3d9b5aa3b2d7d1d7e9f8fe527fc800dbb30d2778ea77e9e94111ee24975f36731055a9ca4e86d759e46a7782456f732b8ae1a9d7db069247187699edae094f3492fc628abade242e3b65545fa8c972e2c66480e69820afb191e14ab06d3125d5402fe9e76ed34fdece79a74ffa957c166b7a61ba0e0e1c37c7b3a32d4a83c0b39d752ebce158bb0a8d3fafd6c9af9df5fda7d6f2cb088f1102473c22f3a4b445a26a9790789406eda627a3924b870807c35db247bd514d80291e7d0fabc82f9b6a628e7649765af928f82f05d75b6c7b468a4b19037877520cc6539e4b8af277c94ab780caf0cde0c6995e90240075d68b030b9bd7385a9444f5637e8f5b84ae532128d5a60d694b56c37407d35a05d5e911a0c10ca22aae334b0448961814c4844ef542e96d18aa2e841dc221d07c0126f9c6a591a3e11caa960d55bb8988bfe272445301e58d24fd666828d1c6573d244a518919c7aff7ee1e1e526d97036b1f0cb499d72cdf357ded2e0e1764afe476a4a2505566852356c0c5deed5037595b2805b4ccab2d021e02240dd19b79b3e785b9c2f2bbc1a7d44371e56a91bc726e516832f7b71e0b9566fa026b2eff0552774c934944c150c72cb49563e360496c1ece3feb4a09969b76a0f79d58551bac72c8b6d67cb15864944aa2af000ff9a17f4e410c83927f7bf8cf648f1c8c2ba05c4e9b9bf1808504cc6c0d139ed9385768d4abb5cf970065e573a4421c5b5d491bff5f1b6495bb7674988cf28f77ad69659ecafcc010d8b27ce69bdb00ce2673bbc4f0d3f23ed6c68e0808261463fe7c92927f508e6027264cf656c23080cffd526894b525962979f3d23cb7096f8f01bd73859824b3c4b80af447aff5238c267189cbeb813766c53acec4b06e4f94d0cb4ca636280a2176145135982c54ae5ceaad730a40a2a6b05b9393db2eb874f13bbf2d067969e3e9b3f428512d8f9c13cc47150143a765ec2f0f0169e0cfd66a883296ef1a7fc4fbfdabd08fb219bb6c9be767a4426ece40857f1648f002b12174f33b657f489d657554ffb92bacfaf866699534ef0663eec6a6da1f4250ea226d0e68cec4c0af6a2ce64cfacf609c63f2f9eb228ba3bfbe3cdd898d0d0f275e8d660b885587c753a994c3be07779b545dd63d66b9b9b9835555a4eb41964eeb9bc8eb6402991368b576603ff08508790811e9bb7a54fb9034dc8380c853e4a975ae7c33eefdf37de1cf71b2bceee9e034e874d3cd1755104a05ce24980f12aeb3bf9e4c31e693893f6c4b924812d51c8ab001b62e6ef38ff67dc04c9a4fc23e42790fddab18ccd4617b23e9ed03c681bd6c8a52033c	2027-01-02 09:58:33.601502+00	2027-01-02 09:58:33.604336+00
\.


--
-- Data for Name: watches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.watches (cluster, seen_at, problem) FROM stdin;
dev	2027-01-02 09:58:34.457432+00	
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
-- Name: audit_events_outcome_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_outcome_seq_idx ON public.audit_events USING btree (outcome, seq) WHERE (outcome <> 'ok'::text);


--
-- Name: audit_events_team_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_seq_idx ON public.audit_events USING btree (team, seq);


--
-- Name: audit_events_team_seq_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_seq_idx1 ON public.audit_events USING btree (team, seq) WHERE (outcome <> 'ok'::text);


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


