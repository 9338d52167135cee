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
);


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
4	0aacdcb2bfd66d1e882599ba105d6fda05f63467c8363e46f8390928a7945608	{"checkpoint":{"first":1,"seq":4,"hash":"0aacdcb2bfd66d1e882599ba105d6fda05f63467c8363e46f8390928a7945608","at":"2027-01-02T07:05:18Z"},"signature":"q+jVi50HrBsqK9Ga2SjnF7OTxqbu1IIVFKu9Gx1GBjalfeH4SH54vuWLvhgd/8VtWzqDlCSz7103BRqF+IaSBg=="}
62	8a4cd362cffb8fa72aba22b0ed5cb7a925c0e04f1b40ae4a809e51556c924334	{"checkpoint":{"first":1,"seq":62,"hash":"8a4cd362cffb8fa72aba22b0ed5cb7a925c0e04f1b40ae4a809e51556c924334","at":"2027-01-02T07:05:25Z"},"signature":"rxx7ElKRFrknBoRsU9Qm+zTvHo+IddfUSmzEf9J6zCDZOO8piImAsagtwhQUMG+ZuKI+GBsri7N/inq4MVRnCg=="}
\.


--
-- Data for Name: audit_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_events (seq, at, actor_id, actor, action, outcome, team, cluster, kind, namespace, name, change_id, detail, prev, hash) FROM stdin;
1	2027-01-02 07:05:18.502583+00	serai	Serai	server.start	ok						0	{"admin_approvals":0,"admin_groups":["serai-admins"],"approval_ttl":"168h0m0s","auditor_groups":["serai-auditors"],"clusters":["dev"]}		951c2823cf9bdece7eebd96a68841bd82bff40a84811e8a6a7598e2282a79f5e
2	2027-01-02 07:05:18.558693+00	serai	Serai	token.create	ok			token		demo	0		951c2823cf9bdece7eebd96a68841bd82bff40a84811e8a6a7598e2282a79f5e	f8660d6fbfb199a2356bf4a5f6348e421cbb575f1ca574e28d27fc4fd2671941
3	2027-01-02 07:05:18.594459+00	serai	Serai	token.create	ok			token		demo-ci	0		f8660d6fbfb199a2356bf4a5f6348e421cbb575f1ca574e28d27fc4fd2671941	ba6d678aec5e4cc9a21890917c019f55e0e6a5348dd45fa9b74316400b0ec7cf
4	2027-01-02 07:05:18.602622+00	serai	Serai	token.create	ok			token		demo	0		ba6d678aec5e4cc9a21890917c019f55e0e6a5348dd45fa9b74316400b0ec7cf	0aacdcb2bfd66d1e882599ba105d6fda05f63467c8363e46f8390928a7945608
5	2027-01-02 07:05:18.676717+00	serai	Serai	token.create	ok			token		demo	0		0aacdcb2bfd66d1e882599ba105d6fda05f63467c8363e46f8390928a7945608	6112d4e26493de72a817a2575a11210c227f000996e572b2b3e594365393f1a6
6	2027-01-02 07:05:18.696278+00	serai	Serai	token.create	ok			token		demo	0		6112d4e26493de72a817a2575a11210c227f000996e572b2b3e594365393f1a6	431a7b57ff1bc52aa8d5d1069614601a2cd805a8ef224e26bf1e6d09fddea5ba
7	2027-01-02 07:05:18.705496+00	serai	Serai	token.create	ok			token		demo	0		431a7b57ff1bc52aa8d5d1069614601a2cd805a8ef224e26bf1e6d09fddea5ba	089ba141debd6ac8609edcc2545a85637fe5647493704a39f8910d906fb1627b
8	2027-01-02 07:05:18.862903+00	person:admin	admin	change.submit	ok	demo		team		demo	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","revision":1,"state":"approved"}	089ba141debd6ac8609edcc2545a85637fe5647493704a39f8910d906fb1627b	6c4eb69533ec2a345a34082ebd01a945509a7b37ff1fb8b1ced8391e4b96beb5
9	2027-01-02 07:05:18.862903+00	person:admin	admin	change.submit	ok	other		team		other	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","revision":1,"state":"approved"}	6c4eb69533ec2a345a34082ebd01a945509a7b37ff1fb8b1ced8391e4b96beb5	feaf5ee6cadd08d306b9ba920804b54ad8139ad765b2b78903fa8bb9c7739fdf
10	2027-01-02 07:05:18.862903+00	person:admin	admin	change.submit	ok		dev	namespace		gated-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","revision":1,"state":"approved"}	feaf5ee6cadd08d306b9ba920804b54ad8139ad765b2b78903fa8bb9c7739fdf	985883a17eb5d3da52223bd2a547bf774ab73db4e039c9c05ad5dbe3e58ff083
11	2027-01-02 07:05:18.862903+00	person:admin	admin	change.submit	ok		dev	namespace		other-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","revision":1,"state":"approved"}	985883a17eb5d3da52223bd2a547bf774ab73db4e039c9c05ad5dbe3e58ff083	be8964e698bed39ef315894d5918536bdefce75eff901df6c210f7601d36a799
12	2027-01-02 07:05:18.862903+00	person:admin	admin	change.submit	ok		dev	namespace		sandbox-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","revision":1,"state":"approved"}	be8964e698bed39ef315894d5918536bdefce75eff901df6c210f7601d36a799	45b3d42984778bcae2c0e275beb9963c7344cd64b349e9c55267473c71310898
13	2027-01-02 07:05:18.972217+00	serai	Serai	change.applying	ok	demo		team		demo	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","rules":null}	45b3d42984778bcae2c0e275beb9963c7344cd64b349e9c55267473c71310898	0902dd7fe6216db013aa973e9dba8e437ddebd5d0e32377db7601df3019b8aea
14	2027-01-02 07:05:18.972217+00	serai	Serai	change.applying	ok	other		team		other	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","rules":null}	0902dd7fe6216db013aa973e9dba8e437ddebd5d0e32377db7601df3019b8aea	0cf6d355c9a73ff868184fb3ca33f095643f1cedbd200e57490bf29371186cfe
15	2027-01-02 07:05:18.972217+00	serai	Serai	change.applying	ok		dev	namespace		gated-tfqvzu	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","rules":null}	0cf6d355c9a73ff868184fb3ca33f095643f1cedbd200e57490bf29371186cfe	f6076e683cd5ee42718794c6e08435c89883e53e9a925a437c494cd0059d04b8
16	2027-01-02 07:05:18.972217+00	serai	Serai	change.applying	ok		dev	namespace		other-tfqvzu	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","rules":null}	f6076e683cd5ee42718794c6e08435c89883e53e9a925a437c494cd0059d04b8	a00ca4b02720167ec702a6b8fc429f0b4798e9c8636bb6d2bacb9692b39813e0
17	2027-01-02 07:05:18.972217+00	serai	Serai	change.applying	ok		dev	namespace		sandbox-tfqvzu	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9","rules":null}	a00ca4b02720167ec702a6b8fc429f0b4798e9c8636bb6d2bacb9692b39813e0	982d7d9d9c63a144892a422d6c8ead440680137528dc245e1b1e8e7efe9a7a42
18	2027-01-02 07:05:19.00167+00	serai	Serai	step.create	ok	demo		team		demo	1	{"for":["admin"]}	982d7d9d9c63a144892a422d6c8ead440680137528dc245e1b1e8e7efe9a7a42	33799c8cf2e88e831377535d212c0596c421a535a49b0f1f71139a860b5de505
19	2027-01-02 07:05:19.00167+00	serai	Serai	step.create	ok	other		team		other	1	{"for":["admin"]}	33799c8cf2e88e831377535d212c0596c421a535a49b0f1f71139a860b5de505	cb0bc24d8724470b20e7c3de646c22af8ddbddecf38519151240204e3ffe541e
20	2027-01-02 07:05:19.074306+00	serai	Serai	step.create	ok		dev	namespace		gated-tfqvzu	1	{"for":["admin"]}	cb0bc24d8724470b20e7c3de646c22af8ddbddecf38519151240204e3ffe541e	a279f0b5d04ed9612d44c22470244162f39bc7f6aa0c1dc744c485fd4957ce2d
21	2027-01-02 07:05:19.074306+00	serai	Serai	step.create	ok		dev	namespace		other-tfqvzu	1	{"for":["admin"]}	a279f0b5d04ed9612d44c22470244162f39bc7f6aa0c1dc744c485fd4957ce2d	8a9b2f352c43d05542896cc06e1d212b83fe456f6abf12dd29a71827c923e67b
22	2027-01-02 07:05:19.074306+00	serai	Serai	step.create	ok		dev	namespace		sandbox-tfqvzu	1	{"for":["admin"]}	8a9b2f352c43d05542896cc06e1d212b83fe456f6abf12dd29a71827c923e67b	3b5337d16ff44a595bed6e766eb4090e823b36c4235d840d6e3e31d9983bb73c
23	2027-01-02 07:05:19.074306+00	serai	Serai	change.watching	ok	demo		team		demo	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	3b5337d16ff44a595bed6e766eb4090e823b36c4235d840d6e3e31d9983bb73c	5e4e70b31f25b2010d83707b325f20178a0533ab84fe0a75bf48abb3eaba550f
24	2027-01-02 07:05:19.074306+00	serai	Serai	change.watching	ok	other		team		other	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	5e4e70b31f25b2010d83707b325f20178a0533ab84fe0a75bf48abb3eaba550f	c0fab1960101a500a3f4d73456816becdbce18b670675192538c3d9bab34a2a8
25	2027-01-02 07:05:19.074306+00	serai	Serai	change.watching	ok		dev	namespace		gated-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	c0fab1960101a500a3f4d73456816becdbce18b670675192538c3d9bab34a2a8	aa816510a596d263b291c50c057d0a604033e91e9a4d66678e79b1c1ea02ef5f
58	2027-01-02 07:05:20.000518+00	serai	Serai	change.succeeded	ok			rule		large	6	{"digest":"v1:bb5dfca1d7c1aab83aaeb22779914b4e573221f2d490c8766efff9ceaa993cfa"}	1445271994908ea155ffc2ae6141eed584cf197b0ce9eec330b711f339226e61	ad2dbfe30035e7e83d0b3a3945893a2cfac2f18679d1ae8b5d31b48f7ab9da31
26	2027-01-02 07:05:19.074306+00	serai	Serai	change.watching	ok		dev	namespace		other-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	aa816510a596d263b291c50c057d0a604033e91e9a4d66678e79b1c1ea02ef5f	e9543c7969955dbe74b8c017f01c9832607377bba13ee132e4e74664defb3fd2
27	2027-01-02 07:05:19.074306+00	serai	Serai	change.watching	ok		dev	namespace		sandbox-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	e9543c7969955dbe74b8c017f01c9832607377bba13ee132e4e74664defb3fd2	030b3b2b83ae4fbb1d4dd5aeb21d86b2ef4285c14b22d111ec3eb38bfc610a53
28	2027-01-02 07:05:19.074306+00	serai	Serai	change.succeeded	ok	demo		team		demo	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	030b3b2b83ae4fbb1d4dd5aeb21d86b2ef4285c14b22d111ec3eb38bfc610a53	5384d092ab29260a703de141d9b6fa26a5db75bdc6131e7f33b4e521f5d1ce3a
29	2027-01-02 07:05:19.074306+00	serai	Serai	change.succeeded	ok	other		team		other	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	5384d092ab29260a703de141d9b6fa26a5db75bdc6131e7f33b4e521f5d1ce3a	316084567dc10c9a643581c813ed27e83e34e94bfee83b8660a074868af9de7c
30	2027-01-02 07:05:19.074306+00	serai	Serai	change.succeeded	ok		dev	namespace		gated-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	316084567dc10c9a643581c813ed27e83e34e94bfee83b8660a074868af9de7c	ce7c90b542b063f6d73debfa450e05b51e2c9bf299654c5f804a0893b077c693
31	2027-01-02 07:05:19.074306+00	serai	Serai	change.succeeded	ok		dev	namespace		other-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	ce7c90b542b063f6d73debfa450e05b51e2c9bf299654c5f804a0893b077c693	cb0fd31ee6123d3a122df441842d0ff6639bafb3a04e75fd377205144ea0fcfd
32	2027-01-02 07:05:19.074306+00	serai	Serai	change.succeeded	ok		dev	namespace		sandbox-tfqvzu	1	{"digest":"v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9"}	cb0fd31ee6123d3a122df441842d0ff6639bafb3a04e75fd377205144ea0fcfd	85253d34b59a6e1b4fa293166801162e0588b353ea93d70747fa56e304629a15
33	2027-01-02 07:05:19.22513+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-tfqvzu	chatty	2	{"digest":"v1:5f43888642408ff2ea29c715367bed0bb95e465b4765ef78b438b6ddee591f48","revision":1,"state":"approved"}	85253d34b59a6e1b4fa293166801162e0588b353ea93d70747fa56e304629a15	0c1ff54629ff88c6a6c8c87c7b57652d5d4b6e859d4aa43adab2be771b211578
39	2027-01-02 07:05:19.454474+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-tfqvzu	chatty	3	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:0a6842d97ab34cd656727a047778716d9d5753dd90c652ef6cfe1c39d8d0b261","rules":null}	f24341b27b4edfdd6721ebf6c71b8a5eca408f92ca3d529c2f8a7edb81dd3204	94dc9a814c9362fef460e8fc4925ab1d6709562938c968c985b89890224e0fe3
43	2027-01-02 07:05:19.640013+00	token:2	demo-ci (token)	change.submit	ok	demo	dev		sandbox-tfqvzu		4	{"digest":"v1:a973cf1f0d5bba8336b20d455d3cd213cd63995605e0d38b666c983dcb72e966","revision":1,"state":"approved"}	80a74b70d7bbbc1cc9b6b114fe53205af71c565fad33ddcae89336386c7ce143	c8ffce3c4cfe55f1579278e487741b9d94007c9b9b3fd899f733b3f32bd328c6
44	2027-01-02 07:05:19.686621+00	serai	Serai	change.applying	ok	demo	dev		sandbox-tfqvzu		4	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:a973cf1f0d5bba8336b20d455d3cd213cd63995605e0d38b666c983dcb72e966","rules":null}	c8ffce3c4cfe55f1579278e487741b9d94007c9b9b3fd899f733b3f32bd328c6	5e13bdd457d81f3ffe5a80488bc7afa2a5997bfa0d6b058ac4d961f3c286ef7f
45	2027-01-02 07:05:19.717177+00	serai	Serai	step.create	ok	demo	dev	variable	sandbox-tfqvzu	settings	4	{"for":["demo-ci (token)","submitter"]}	5e13bdd457d81f3ffe5a80488bc7afa2a5997bfa0d6b058ac4d961f3c286ef7f	9f214c9d573aa91fc7347ddddb11641f42b0592ccc250ca3916ae82ffa691520
46	2027-01-02 07:05:19.762154+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-tfqvzu	web	4	{"for":["demo-ci (token)","submitter"]}	9f214c9d573aa91fc7347ddddb11641f42b0592ccc250ca3916ae82ffa691520	cead067ebc13130e6ed5b2ff97ebb464e8ccf6f5dec85906f4dc51ee55b8b119
47	2027-01-02 07:05:19.762154+00	serai	Serai	change.watching	ok	demo	dev		sandbox-tfqvzu		4	{"digest":"v1:a973cf1f0d5bba8336b20d455d3cd213cd63995605e0d38b666c983dcb72e966"}	cead067ebc13130e6ed5b2ff97ebb464e8ccf6f5dec85906f4dc51ee55b8b119	46eaffd08684d93b781f75d790e7df9a59689a743aeb1112c9b95ccf340f2f8f
48	2027-01-02 07:05:19.778454+00	serai	Serai	change.succeeded	ok	demo	dev		sandbox-tfqvzu		4	{"digest":"v1:a973cf1f0d5bba8336b20d455d3cd213cd63995605e0d38b666c983dcb72e966"}	46eaffd08684d93b781f75d790e7df9a59689a743aeb1112c9b95ccf340f2f8f	4b2dd5776e752e4ecfa87db0ba4198141e9ab63a16d01ae0fedef541acb8c5d5
49	2027-01-02 07:05:19.825939+00	person:submitter	submitter	change.submit	ok	demo	dev	job	sandbox-tfqvzu	chatty	5	{"digest":"v1:9e2a043ea36061a6084e40b970ca98d3d979f34cd834f0644d86615fcfce238c","revision":1,"state":"approved"}	4b2dd5776e752e4ecfa87db0ba4198141e9ab63a16d01ae0fedef541acb8c5d5	a83d90ba32e725c73a07d01a5ebee48cbb6c41aab5f413a842ac4c39b2f71e6a
50	2027-01-02 07:05:19.877497+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-tfqvzu	chatty	5	{"approvals":[],"authors":[{"id":"person:submitter","name":"submitter"}],"digest":"v1:9e2a043ea36061a6084e40b970ca98d3d979f34cd834f0644d86615fcfce238c","rules":null}	a83d90ba32e725c73a07d01a5ebee48cbb6c41aab5f413a842ac4c39b2f71e6a	d588b38ae502e20b6a067a86e96185320edb94f1a20ffd26073513b861adeb21
51	2027-01-02 07:05:19.913125+00	serai	Serai	step.purge	ok	demo	dev	job	sandbox-tfqvzu	chatty	5	{"for":["submitter"]}	d588b38ae502e20b6a067a86e96185320edb94f1a20ffd26073513b861adeb21	cacacb9a6fc15452ce579bd1560399297a8e93d6b476357b4f012fb510c33bb1
52	2027-01-02 07:05:19.913125+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-tfqvzu	chatty	5	{"digest":"v1:9e2a043ea36061a6084e40b970ca98d3d979f34cd834f0644d86615fcfce238c"}	cacacb9a6fc15452ce579bd1560399297a8e93d6b476357b4f012fb510c33bb1	94c775bb9b8dfeb4978ef2ba45dc4f4e16a65719f86349e5ddc966ef3cd5bbfd
53	2027-01-02 07:05:19.913125+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-tfqvzu	chatty	5	{"digest":"v1:9e2a043ea36061a6084e40b970ca98d3d979f34cd834f0644d86615fcfce238c"}	94c775bb9b8dfeb4978ef2ba45dc4f4e16a65719f86349e5ddc966ef3cd5bbfd	aefa0243a6d7fa6b40ff6272bc4970bcbe2061abd190869aabf11b01195ce2e6
55	2027-01-02 07:05:19.992761+00	serai	Serai	change.applying	ok			rule		large	6	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:bb5dfca1d7c1aab83aaeb22779914b4e573221f2d490c8766efff9ceaa993cfa","rules":null}	44bf97270760084d64f24cd3c1d4c8b4391d7457e658f31e3d6eb56a96be6eb2	e7fd75fc4bbaaaced40d244070718ff29cb2396b4ec0c688f93a08d252be39e4
56	2027-01-02 07:05:20.000518+00	serai	Serai	step.create	ok			rule		large	6	{"for":["admin"]}	e7fd75fc4bbaaaced40d244070718ff29cb2396b4ec0c688f93a08d252be39e4	d1bff72462596e2b2a67e8edbdd431b9cd162711f8bcf21a6b502bc8f8842b7f
57	2027-01-02 07:05:20.000518+00	serai	Serai	change.watching	ok			rule		large	6	{"digest":"v1:bb5dfca1d7c1aab83aaeb22779914b4e573221f2d490c8766efff9ceaa993cfa"}	d1bff72462596e2b2a67e8edbdd431b9cd162711f8bcf21a6b502bc8f8842b7f	1445271994908ea155ffc2ae6141eed584cf197b0ce9eec330b711f339226e61
34	2027-01-02 07:05:19.266433+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-tfqvzu	chatty	2	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:5f43888642408ff2ea29c715367bed0bb95e465b4765ef78b438b6ddee591f48","rules":null}	0c1ff54629ff88c6a6c8c87c7b57652d5d4b6e859d4aa43adab2be771b211578	e9b80e8aeb18857d9001ba76ba8dd0d05f4d07f398349866b1df9ce8a1d60531
35	2027-01-02 07:05:19.320753+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-tfqvzu	chatty	2	{"for":["demo-ci (token)","submitter"]}	e9b80e8aeb18857d9001ba76ba8dd0d05f4d07f398349866b1df9ce8a1d60531	1d1b23c61291395ccb36099779f3f97187aa6e0f446eb5fd19ff1491e2565a3d
36	2027-01-02 07:05:19.320753+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-tfqvzu	chatty	2	{"digest":"v1:5f43888642408ff2ea29c715367bed0bb95e465b4765ef78b438b6ddee591f48"}	1d1b23c61291395ccb36099779f3f97187aa6e0f446eb5fd19ff1491e2565a3d	cba78c74e1466d6d59a4a05297a37f4642b8da88ccd7ac9386452a9253422c31
37	2027-01-02 07:05:19.344123+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-tfqvzu	chatty	2	{"digest":"v1:5f43888642408ff2ea29c715367bed0bb95e465b4765ef78b438b6ddee591f48"}	cba78c74e1466d6d59a4a05297a37f4642b8da88ccd7ac9386452a9253422c31	c588a0272c0afd958a3f18a36c343910883c35ece07856d7d792d290dbeb4f73
38	2027-01-02 07:05:19.419722+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-tfqvzu	chatty	3	{"digest":"v1:0a6842d97ab34cd656727a047778716d9d5753dd90c652ef6cfe1c39d8d0b261","revision":1,"state":"approved"}	c588a0272c0afd958a3f18a36c343910883c35ece07856d7d792d290dbeb4f73	f24341b27b4edfdd6721ebf6c71b8a5eca408f92ca3d529c2f8a7edb81dd3204
40	2027-01-02 07:05:19.496977+00	serai	Serai	step.update	ok	demo	dev	job	sandbox-tfqvzu	chatty	3	{"for":["demo-ci (token)","submitter"],"paths":["TaskGroups[main].Tasks[idle].Env.DB_PASSWORD","TaskGroups[main].Tasks[idle].Templates[secrets/app.env].EmbeddedTmpl"]}	94dc9a814c9362fef460e8fc4925ab1d6709562938c968c985b89890224e0fe3	34354183f714c915b809709cf7aab2017f27a9af5de0193269f8577f22cfc84b
41	2027-01-02 07:05:19.496977+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-tfqvzu	chatty	3	{"digest":"v1:0a6842d97ab34cd656727a047778716d9d5753dd90c652ef6cfe1c39d8d0b261"}	34354183f714c915b809709cf7aab2017f27a9af5de0193269f8577f22cfc84b	5f1706ad8b334a791d14c78311491478a87228a965f4f8a2cd8035c0d182eb02
42	2027-01-02 07:05:19.525021+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-tfqvzu	chatty	3	{"digest":"v1:0a6842d97ab34cd656727a047778716d9d5753dd90c652ef6cfe1c39d8d0b261"}	5f1706ad8b334a791d14c78311491478a87228a965f4f8a2cd8035c0d182eb02	80a74b70d7bbbc1cc9b6b114fe53205af71c565fad33ddcae89336386c7ce143
54	2027-01-02 07:05:19.969739+00	person:admin	admin	change.submit	ok			rule		large	6	{"digest":"v1:bb5dfca1d7c1aab83aaeb22779914b4e573221f2d490c8766efff9ceaa993cfa","revision":1,"state":"approved"}	aefa0243a6d7fa6b40ff6272bc4970bcbe2061abd190869aabf11b01195ce2e6	44bf97270760084d64f24cd3c1d4c8b4391d7457e658f31e3d6eb56a96be6eb2
59	2027-01-02 07:05:20.06519+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-tfqvzu	rejected	7	{"digest":"v1:24eb8de9fa296a9871c814e710d75ead8f95f3ad0737b15d896222259b96c691","revision":1,"state":"review"}	ad2dbfe30035e7e83d0b3a3945893a2cfac2f18679d1ae8b5d31b48f7ab9da31	4aad5b3d9dbcf1f5b1a0856f5acf6729f8dc0ea4fe1310ee126f653b5d027a17
60	2027-01-02 07:05:20.119494+00	person:approver	approver	change.reject	ok	demo	dev	job	gated-tfqvzu	rejected	7	{"digest":"v1:24eb8de9fa296a9871c814e710d75ead8f95f3ad0737b15d896222259b96c691","groups":["demo-approvers"],"state":"rejected"}	4aad5b3d9dbcf1f5b1a0856f5acf6729f8dc0ea4fe1310ee126f653b5d027a17	c0bf9657e7ce419f709d013e1c5f668f49e688148cfabb7a0050e834c4d2dd99
61	2027-01-02 07:05:20.174376+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-tfqvzu	waiting	8	{"digest":"v1:6c652f5740f53ca42e83c81a86fb16bfab3d90107c243a06dd9ce271039c68fb","revision":1,"state":"review"}	c0bf9657e7ce419f709d013e1c5f668f49e688148cfabb7a0050e834c4d2dd99	fed8a40506a93b7eabd84705fdf69b27e6bb3b152c8ed5ce67110ac259f8aeff
62	2027-01-02 07:05:25.129412+00	person:auditor	auditor	audit.export	ok						0	{"chain":true,"format":"jsonl"}	fed8a40506a93b7eabd84705fdf69b27e6bb3b152c8ed5ce67110ac259f8aeff	8a4cd362cffb8fa72aba22b0ed5cb7a925c0e04f1b40ae4a809e51556c924334
\.


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_head (seq, hash) FROM stdin;
62	8a4cd362cffb8fa72aba22b0ed5cb7a925c0e04f1b40ae4a809e51556c924334
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, cluster, title, state, reason, revision, plan, digest, serial, submitter, authors, parts, needs, audiences, apply_at, break_glass, review_owed, idempotency_key, request_hash, run_at, lease, created_at, updated_at) FROM stdin;
1	dev	Set up the demo's teams	succeeded		1	1	v1:713d47044b8c02edcb1bf2b434343d9c150913c5ad348696682fcc181ae469f9	4	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "team", "name": "demo", "namespace": ""}, "team": "demo", "steps": 1, "headline": "Create team demo", "audiences": ["team:demo"]}, {"lead": {"kind": "team", "name": "other", "namespace": ""}, "team": "other", "steps": 1, "headline": "Create team other", "audiences": ["team:other"]}, {"lead": {"kind": "namespace", "name": "gated-tfqvzu", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace gated-tfqvzu", "audiences": ["namespace:dev/gated-tfqvzu"]}, {"lead": {"kind": "namespace", "name": "other-tfqvzu", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace other-tfqvzu", "audiences": ["namespace:dev/other-tfqvzu"]}, {"lead": {"kind": "namespace", "name": "sandbox-tfqvzu", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace sandbox-tfqvzu", "audiences": ["namespace:dev/sandbox-tfqvzu"]}]	\N	{namespace:dev/gated-tfqvzu,namespace:dev/other-tfqvzu,namespace:dev/sandbox-tfqvzu,team:demo,team:other}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:18.840322+00	2027-01-02 07:05:19.052798+00
2	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:5f43888642408ff2ea29c715367bed0bb95e465b4765ef78b438b6ddee591f48	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-tfqvzu"}, "team": "demo", "steps": 1, "headline": "Create job chatty", "audiences": ["namespace:dev/sandbox-tfqvzu"]}]	\N	{namespace:dev/sandbox-tfqvzu}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:19.201487+00	2027-01-02 07:05:19.34193+00
3	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:0a6842d97ab34cd656727a047778716d9d5753dd90c652ef6cfe1c39d8d0b261	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-tfqvzu"}, "team": "demo", "steps": 1, "headline": "Update job chatty", "audiences": ["namespace:dev/sandbox-tfqvzu"]}]	\N	{namespace:dev/sandbox-tfqvzu}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:19.415515+00	2027-01-02 07:05:19.523517+00
4	dev		succeeded		1	1	v1:a973cf1f0d5bba8336b20d455d3cd213cd63995605e0d38b666c983dcb72e966	5	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "variable", "name": "settings", "cluster": "dev", "namespace": "sandbox-tfqvzu"}, "team": "demo", "steps": 2, "headline": "Create variable settings", "audiences": ["namespace:dev/sandbox-tfqvzu"]}]	\N	{namespace:dev/sandbox-tfqvzu}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:19.62817+00	2027-01-02 07:05:19.775133+00
5	dev		succeeded		1	1	v1:9e2a043ea36061a6084e40b970ca98d3d979f34cd834f0644d86615fcfce238c	3	{"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}	[{"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-tfqvzu"}, "team": "demo", "steps": 1, "headline": "Purge job chatty", "audiences": ["namespace:dev/sandbox-tfqvzu"]}]	\N	{namespace:dev/sandbox-tfqvzu}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:19.818948+00	2027-01-02 07:05:19.906764+00
6	dev		succeeded		1	1	v1:bb5dfca1d7c1aab83aaeb22779914b4e573221f2d490c8766efff9ceaa993cfa	3	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "rule", "name": "large", "namespace": ""}, "steps": 1, "headline": "Create rule large", "audiences": ["members"]}]	\N	{members}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:19.966963+00	2027-01-02 07:05:19.999532+00
7	dev		rejected	rejected by approver	1	1	v1:24eb8de9fa296a9871c814e710d75ead8f95f3ad0737b15d896222259b96c691	2	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "rejected", "cluster": "dev", "namespace": "gated-tfqvzu"}, "team": "demo", "steps": 1, "headline": "Create job rejected", "audiences": ["namespace:dev/gated-tfqvzu"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-tfqvzu", "audience": "namespace:dev/gated-tfqvzu"}]	{namespace:dev/gated-tfqvzu}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:20.053241+00	2027-01-02 07:05:20.118684+00
8	dev		review	needs 1 approval from approvers of team demo	1	1	v1:6c652f5740f53ca42e83c81a86fb16bfab3d90107c243a06dd9ce271039c68fb	1	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "waiting", "cluster": "dev", "namespace": "gated-tfqvzu"}, "team": "demo", "steps": 1, "headline": "Create job waiting", "audiences": ["namespace:dev/gated-tfqvzu"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-tfqvzu", "audience": "namespace:dev/gated-tfqvzu"}]	{namespace:dev/gated-tfqvzu}	\N		f	\N	\N	\N	\N	2027-01-02 07:05:20.171936+00	2027-01-02 07:05:20.17311+00
\.


--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credentials (id, hash, type, person_id, name, scope, created_at, expires_at, last_used_at, revoked_at) FROM stdin;
4	\\x0338a9b8677d9fb153f00c0bccdf1fa1d31da279d5ed79dd0f473007794d09c8	personal	person:outsider	demo	\N	2027-01-02 07:05:18.64739+00	2037-01-02 07:05:18.647267+00	\N	\N
5	\\xc43774c7a69dd00f09c99ff799f52a8f982dfc9880f79bf5050dbfe8bf3c4eeb	personal	person:admin	demo	\N	2027-01-02 07:05:18.680452+00	2037-01-02 07:05:18.680428+00	2027-01-02 07:05:18.907402+00	\N
2	\\x9efe02ed7dda43bd523ddb9b83c87fb720bb8653010e8e220484f3934d88e821	machine	person:submitter	demo-ci	{"role": "submitter", "team": "demo", "cluster": "dev"}	2027-01-02 07:05:18.584665+00	2037-01-02 07:05:18.58341+00	2027-01-02 07:05:19.116125+00	\N
1	\\xddded2652118c42bdd0880c4160a4f13ef683b9ed98ad28f3a39991b1440e1d7	personal	person:submitter	demo	\N	2027-01-02 07:05:18.525419+00	2037-01-02 07:05:18.524248+00	2027-01-02 07:05:19.799436+00	\N
3	\\x6d085cd27fc2fa35c048855d899ef4da1bbe9538a1434aff44f3a39ce040b8b9	personal	person:approver	demo	\N	2027-01-02 07:05:18.60026+00	2037-01-02 07:05:18.598467+00	2027-01-02 07:05:20.112829+00	\N
6	\\x3a595a30ddb54d48ebbfe494aa49f5d58bb861893b0a504fd53e08e284d5bebd	personal	person:auditor	demo	\N	2027-01-02 07:05:18.70202+00	2037-01-02 07:05:18.701971+00	2027-01-02 07:05:25.122792+00	\N
\.


--
-- Data for Name: definitions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.definitions (id, cluster, kind, namespace, name, audience, version, status, health, change_id, fingerprint, live_index, updated_at, template, template_version) FROM stdin;
1		team		demo	team:demo	1	active		1	\\x2e8cfcfc03cce975725bcf350b64768d6c3926b26478c5291a0de9c4734156f2	0	2027-01-02 07:05:18.989392+00		0
2		team		other	team:other	1	active		1	\\x006c8973edbc0c11b56ccb01035fdb5be7f8a7e4d8c34fdc224e2fbd27ad0bda	0	2027-01-02 07:05:18.989392+00		0
3	dev	namespace		gated-tfqvzu	namespace:dev/gated-tfqvzu	1	active		1	\\x57a6f72557b420c6f3337b95d760b043a5dc8a2565f33c0c5cf4868f40794ec4	11	2027-01-02 07:05:19.051032+00		0
4	dev	namespace		other-tfqvzu	namespace:dev/other-tfqvzu	1	active		1	\\x7dc7b67b2aa5653f34a269a559c249adf456667620d511caee9adbaf908fca55	12	2027-01-02 07:05:19.051032+00		0
5	dev	namespace		sandbox-tfqvzu	namespace:dev/sandbox-tfqvzu	1	active		1	\\x6a86dc2c7cf3dcea07848b841e4542d20fb4b0ab0e809eaddc496816eb63ab6d	13	2027-01-02 07:05:19.051032+00		0
8	dev	variable	sandbox-tfqvzu	settings	namespace:dev/sandbox-tfqvzu	1	active		4	\\x61d65909f5a53a2591fdb201e9c4ae0a77325fc7a0ea8ee68674237d829fa65f	19	2027-01-02 07:05:19.704496+00		0
9	dev	job	sandbox-tfqvzu	web	namespace:dev/sandbox-tfqvzu	1	active	succeeded	4	\\xfd6e34d9ee3651c69ebdc4f890ccdb7bf2cf894e023b3c7b10121a18bbef2cdb	20	2027-01-02 07:05:19.751109+00		0
6	dev	job	sandbox-tfqvzu	chatty	namespace:dev/sandbox-tfqvzu	3	deleted		5	\N	0	2027-01-02 07:05:19.905835+00		0
11		rule		large	members	1	active		6	\\x06595580b33acd2daf601a3ef2937f3595d2376308f88052f8fbaa5813c00813	0	2027-01-02 07:05:19.995268+00		0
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
1	0	t	2027-01-02 07:05:18.044504
2	1	t	2027-01-02 07:05:18.086866
3	2	t	2027-01-02 07:05:18.278358
4	3	t	2027-01-02 07:05:18.298289
5	4	t	2027-01-02 07:05:18.324333
6	5	t	2027-01-02 07:05:18.334966
7	6	t	2027-01-02 07:05:18.337816
8	7	t	2027-01-02 07:05:18.369018
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, purpose, wrapped, created_at) FROM stdin;
1	data	\\x5fb9c7dbc1eeee35adb254239636b7914f3b848e26e1d218797109bc37800ce363535875655ea72f47f18dad7a874075fc3e04ed54c80b4c410945ca	2027-01-02 07:05:18.414302+00
2	digest	\\x1c14c3dfd48f72686c191f1b122c723a86b9be484b300fe91477e2fa6ea7328ec0607a96285d5c27c824e7b16e76fd3589c890df5a5cfa2d23e2a2d4	2027-01-02 07:05:18.414302+00
3	signing	\\x7a9c80038b66c400ed59ccd4ff15f67754493884ac01dc2a8ece84376543cf2aafbe4835ddeb29ab89dbcd369fa5458eac3e6161cb6caed3e40edd97	2027-01-02 07:05:18.414302+00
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
person:submitter	submitter	submitter@example.com	submitter	{demo-submitters}	2027-01-02 07:05:18.584665+00	{submitter,submitter@example.com}	\N
person:approver	approver	approver@example.com	approver	{demo-approvers}	2027-01-02 07:05:18.60026+00	{approver,approver@example.com}	\N
person:outsider	outsider	outsider@example.com	outsider	{other-submitters}	2027-01-02 07:05:18.64739+00	{outsider,outsider@example.com}	\N
person:admin	admin	admin@example.com	admin	{serai-admins}	2027-01-02 07:05:18.680452+00	{admin,admin@example.com}	\N
person:auditor	auditor	auditor@example.com	auditor	{serai-auditors}	2027-01-02 07:05:18.70202+00	{auditor,auditor@example.com}	\N
\.


--
-- Data for Name: policy_generation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_generation (generation) FROM stdin;
4
\.


--
-- Data for Name: steps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.steps (change_id, plan, "position", cluster, kind, namespace, name, action, state, forecast, shown, content, progress) FROM stdin;
1	1	3	dev	namespace		gated-tfqvzu	create	applied	\\x7365616c00000001e21412e61cdc71a201949947dc04fab1b38cc749a419b62cb658f32857bdd798f0e11c8ca5baf9f0274b36f345d6e461062a6edc863220b89e2bf2b1397a8cd61f39dc3e9641b6fd9289dfa57331bc7ff8447939d97b12b269b0ca5ec2767a4c20931b014853d263ec12cab40c81a6f6628b70ab72f2c7d7683c6f803d9c18f9128bedd06af08924cbeec9d269fbe46f55a94959075d6df4abe684b6309aa838d94c51af7582a8a29c9031fd91bea21c1cfc67423b60d77ceafc	\\x7365616c000000011a20b675c26d196d83298071822aa7ee12bb990f7cf6e9f79a9eb7c95d61ec258716446c5b1dc048abba5fbcb97220779bb09e85d7cb497a5feabce96e2536decbac387d677b7370d0ebb4319926689d0428be456441cf684f8c0c01dfbf7d69821abac4e47727a6fbbacd7c04e8970e	\\x7365616c0000000152e8818a6f0e7a20dd679339751f2e6ef22113403b76c250fe89faf34a7c07f57206c03d2b5dc3bdccb061df64c636d84990204abd4ef707e65b4e0f8b8017b9f06ef64e296ab2c667f985e8f37465cfc963432a67952f0a6709eb9d1fd48a67f64b8b193811fd7d09ca9eeb1f828fdd12e7477662d57f0bed8d9a62a092513469f5d6bdab94b45469dd7b845945f7a9d27a38b14ff49b9b23915886dab1af8f4732c3434bcf7f0308a69fe596de8c2d4f3d613975565fbbb59200b5ebbd7c692be2c2a275094fcd52799690221c66444e8fc8a21c0ebd031f29aa0e76f8523b5d60ee4d51ad70b693f60398db71765e51d50d90f7c864bd2d565029338cf76fb6c5ddc3dedfe32384607db1bd7704849f36b2b46390a9d80d66f613e353ae62ca5df32900c0daea081d8630cec3c6ef1340e4879ede47e7fd279f74103eb7e1d12ee302818693762f5ff069f37d41c0d54914660e8b596f25d8d54d75dd1a31a862	\\x7365616c0000000144847696c44adad0aea9cb6238190fa17086bd08362e3eeac2211db5f656a26e6da8214ed95f2fb3c4f214ae42e17a5938d554065cd70166e7e6f9a6edee4e874814319864c780499c04335d513670d3fb5ddd8f4a95a6f4aafa5a646947d1fa877cb60d3e6c3dcd
1	1	4	dev	namespace		other-tfqvzu	create	applied	\\x7365616c000000011b21d4020105aadb3901aa98059a2063ab6e3094cdb97f13b2b61edb9144fab2fd8713c4ec4936347258f0f0e4554b685746cebac4025f7236cc9bfaa5b899477bf90d2ce8f9aa879c2731963d6a03220be4c3470bb68fc29185b77d6fab35b7c8944bf04fa9fdd2c3589c768631b9555f4406b9870ce37122d72b3c466287bf327910d64acce328d09f1a24a720dccc3af4b53d9ced5c97a414fd1bb9051aa45d74e70357a94c5f53acebf4dba22d7c02b9a4627d05ee87e436	\\x7365616c000000018ba099a3ffb245d9f29c6fdc8f1423d249015287e7216c1b16d16ffbc9019959eb75c7cf07c2c1b816a46322f097fb9cb22a4e62887adf26daf0646649f4f3a5209a5588b20205cf2cfc847011faf3a24aed09b40482a8309042c9bbacb567b8c2728f0de75e7a0ef546ec9d82b5e96e	\\x7365616c000000014123e334879c8ed0e53475c61c4894e14a47584cec111393fc961daac4f8bbe53c31b443ab3c68a500ca72a94a2110e1852f13f625399359260abc4e911ac8eee07818960582fb9ce4177d45c4facec7700de6883b3ed3e073bce1acefdfa6b24d4f9d4ae9253def070de1cd3bc869bdda884b1120c15a252d414f2118ba691a89e7f1c329491e802d6c73bfd3b07180212beb1841f583becfa714bf2daa1bf576fcbce1786d595d2e60e08d8f428ad19c32af0af2b9aaa938a0b60b9978c219785fd0ab229289479a73448dbb811d02e2fa77dbaf35586175473dd916bd6bb9d9d0afd6e5a52e8ffe4e004a712466f280d4eb7ce41ea034633f723aea8372505790f9bf2b87103bab0c49104117057001e10c6255b8066db7abf7133c839880e93ee102fb503befcaf23393dac6a215bc84da203f771cf37ea85c47a2184ebd69357cdde736cc89662807663a92b626684c7d8e300e6268552b05316b2faad40eec	\\x7365616c00000001d7372a4485c68f98c5f11d83ba21600e92232c32063986e3d66b8a4d2b2d32dee3c8505ed4cb81ea15613bf15fd71778594df63da0fca8fa12c6fc96de2976401610eaa4a9bb5d34dc3a4ea7465f29f41f9f3e3a049a97175cc3220b87b820577fb7c2cf82fec187
1	1	1		team		demo	create	applied	\\x7365616c000000013ead237bc9b38fbb8c77d7a0c5c9ec79c96cfdb8a797825af02a8159c63184db11cd11e8afa2e0bbd7187aca9f06ea8cefa7d1913ff0ece9980b23a6f35ed0335576df6b82fc63c5194413a2aa79a7bd9882e98492b67c23eae215efa524e7f7af469001895cf2d572b08ab59acf196363f46321be169757075392b8d3d05f28a9d4a6dc9977593077708597aab3d13caa9a81541d571ba322804e37c689	\\x7365616c00000001a0b27a72a28c27c1fe710a30687dcb08c6b865c3ff35e399f43655ec42e0476f1d269cb1764826bc0180df283de9c37274b7b6568090421b7ce80e751ea3b174c0b29e191f09bc25a9e7096f1148e4c9d78d15f3953a1aa3b5c260390346974a3261c63460c0b11998e3f0a3ec42c658a25dc6ac669b6d5123878c6a6b8c3156f4c545980ae6867308d7a33649d73bf498c933368294cdc2e1fa3fa7fa83a1582a13378fb4f70592394986a3dfc7b578d8c8d4fb6468bbc378455300746220941c5d07def6c9ecf6a958f0690819694d9de20fe401660ea5d78a6187824739aef070be16e1ebcb04596f0baf7a64c577a1f95ab6c73ca991d0b4d7f452d38836a909a38aba49a4aba14c0204f604e63f762a96c19d34bdb99df1b6011e2b074bfa07bb5141075269e1eafdc7f0cb2b929b78d9a6744782af43d5c65434bd9dfa0d0e5c5338f371948c3d134bcb83fbbac5c3432fe0b363576ec54d8efa4c4b415e645f4c89ab52c10afd0ea8391f46c0be79b992fb1ca7b2b6c9b96981daa7546a5f95c7d55f0b9a0d96f9c6bf9e907dd931d7d8c7a3cae6339638e366dafec01b4a002cd8b078e4f5fff01c89da4e25dd05d2d36a798c90ea03841e0e307a40def0152baa59ee20c88e846e204be8065f877cea27fe9353add3429c3736d436c965d11468dd3da5898c255c23a84b1290d0a4eb3c5d6598de9954fe163973844159b9bb2f85d859477840cb88bcd1653d9200c4b4eb74be3f37e7fa8404bea8ed6ccbf6697c1f2f96186b2b37a3fcef9c8612e155c33d1cf112fd13905c2f2d260ca73519dfa0190a8fba447622e9ad1bdeb11c53c0ea84e70733aa5447526f3c4861c3ef3ff0125e5d51ee3a675e13fced2054b42878d82a4883730863f84f979696307670befe2c3f9487ae02a609b285ae9504e8bdcd51a2828f98b8f7078498e30ce8fba855aab1cdd5150895edac0c86615e47b353f920db69105d4829ee8c82bbd507f122ababbe38a3fdb2a7f2594074949775e87fb33e74190e6cc6a6737555f481373808e450b65dbfa845b7a9dd4cc5069026260cf9e7520a8127ec4a6accbce3dacf29ff8ba06109f3b5cac58da94b8cfb2227c86d02ca99dfe5b000b3f5311d20099d0946c213df392accf1e10fc1cf17f995dec298ae4b438e12641f44f6defae05459699978289678bc5dac6288f45d76fb52a66d7568a69ac81b162bcba9c581463a24354cfeab63236042448c06f1ea47c2f1ab8e13315b5ad3811d02eb3ee0a2bdd73dbaec417b4f814e61c48563c73034eebb57f21196e295e20430ceef1d0af6e31f60ffd8a5312546f95dc01d4d49f9550fcd65cabdb37c4365d0dacf7a35880b6830c48923923e7188e0eb22073470cafe4ee531d478a1d06a6af3c3e31504de9e92e420f9480907b6914fe038575593f583c4ae7d44990881cdc4a04fbeace38398af501125dbc883bd18c0da2c88fa19fa294d6d2244304535c1c33be4248910dc2e38bd875c61e745783345a7d12f1cd6dd96164951afe02e4a0187cba9826462ceebb6b78c703a00fd51ee49f5f557076dc8eb10d723f086901ce6f76821157627863f5cd5c99fc72eb2d7f0616f3976ace38dc97b428d1a92399c688c0104d9733c37c3eacda3dfdae114c16f27f57f7b73ae391f30ea5f7a030e276e19148fcf21933137739874453a1723aad7591dabb5301a25f4e2982618dcacb8fc1d71d8067f91f4b9c332886ed5decf3d9d9ab787f86d3c48a6b4b3db27954991a96bcd620fd39e961849adb0dac722225296907a18d5b2f51385afc136d72a34d45f7a92c4bfb555b6413ad5a3983157777e2c322257edda849c9ef67345409cf4657e7b9553feb87820ddeee3b9813c9bc834d2024f88a4027f7fa33ed4026c3c7495cfb0ecd4bcc84b2f7655ba1922428f2d498963342faca4b092d5ea04d318ecc027fbdd9a6ccebff04e32d40c012facf9d69dbec957c843219868f39bb0239e62d9a32205d25eafd0b7334eeee548d3ae9471d805c062f1860c4c54853f1f3319e377ebb3e2b00701dc6c4ed6fe335ebe76f8b4e3dd048bfe7fa0d5a3a2a941636e0df7d4a918e05345024ceee68bab56b08bf34f5ae88719f8b8037b528ce393b41a23d3d4d889d0310b87508af2cef9c1581b8fac41ab2390631ca33fe3177ac57c14f5ae74aa22dcb92ba46ff8590024697baf73a04b7149d3dfac6fa6150c261849a350733b93ab39fe2b61c4e25f03599d77a767174b528ce996a54e58b37ba9f7a34184947d4180e3b93d144beb5908379cd500d0d3f4bdff4a95d39ad4751cbd9fd7a40c9b4b6f4144e93229063a9405a781b1b6188266d2780257ba854f0f9cf80a00bb7dc6a71534b507723e87e0ca133d476e2e492eda5527d74c60f1b319427a5156eb0c6d9f417e1d41d3c5f40c249475b325892c3237c3cf20729f93c740406d27ddee27005b2d5d1f77611cee3bfc04d52433b525fa2022ae3403fd9283e3910e681067f1d3df790bdf3a09f332b5b68e4f3d725ea23671355cb9c1afbc15b1e0480ff3a448ca9499f4aadc642edd4ab005021b52	\\x7365616c00000001134599fd118ae8c2353da0014c70ce943c6b0dcb8e33a02b1d1749ca75e5e7cbfe8c6db4b778e4ad7cee23cfa7afd3241bc7e33f4983b23aa69ab426543ed62bbfe694866e54f9ba1fa9da9a46323115cde74adddaa72163ff4baa71f478c06caef36141150df488f20984814e1fa1166fff1d9699b351f73c16beba57d7ff4bd74e23c9f78790e9af33b2122f24433af2a6f9fc23bdbab2fc10337edda6653bf1768119c2555670997166d33610e62cb34ac024c390565512ba44e588204c36386de6c5b3dbf57cc2acef917a2ec10fc6e4e9b5b1317edc425202d6b62902c8cfcb9f5213eb54a035cc74aceb091c37aa48f71d340decd7f356cfee7e95a56d48b8e488af8a2405e72ddd9948d082b8fbd97e15948623128ae9d45d3c38440aaa2e8eca4d6f6c76902a9c9d3c564475cdc0b87569922c87e23010a640ab6ec63b85f140603bd7f19453f5fdfc9655eca5cf222de605ac2f6570f3247b7be141fe7e048b11475d3ac95145896e1a06ca5ad8e9a5384ff3b1b8f7da63c5ee5580f32a47f2efa3376a8062b7624aac0f84d28904c45f2c599280e139590a3acc78adff78d4d244465c667ad92c1c84c06976684fd557ea5a4116477b95eb3dee70bf67fa0388ea12b40174a28b353d2d4e908b4555ba88875b430ad31cd4470463234142697836ef645a60a35ebc68cfd211f4ca2a3c079578bda8ab0eda62a1436c286d223474e83b8bd3a2c0f00695c482e9c0b9658fb698d658a23ee7d92e396b7d635249bbe3c862b749de9f3599e5ccb2f18932d3b2130161489201329ca98214ff95350bd0bf1dba772c68c4d003bfdaa450dab207b015f3233c4d2e88de37bbc7a43df0e17ed5e9790f905d25dad2bd04280d52d675eadc1e3e9b056d388286f7efdf59c56e4c083c8d2a2daae8408eb6dec0116452f545d97482d373978d35118c76819623d903ebe25ca06495e605fc1c34e41179a2d5b546512436d55358146900fa8b9e5c91c320c2bea5ee7368d6973e1bdf4943ef99e2fbb9f3c275e2ec74d4df9814f07c2d8ef8b1902b93334358e15773e95bea2db896703c72eb377c6e4bdeecefd0231a80d897f88ac1c8e69530a6f7bdda690015b7c6c3e57f06ce83693e4d44065b1bd0dbc0c4e99abd913543cfd71c7a04d4f7afe44ba1aa3c509ea753d0aab492ebbe666c58adfd2b68098060fd60cc73555a898764093a29732ec5855fdb5bad8e0e7103e7e1cce2acdbbb72372fbeb8e795bf8ce88087e3e247366523bcf693c3c0e2f59ab2a50434c495e07f1063a599814216aa65e956d32400d59cef2588320b1fb1f521ed8ea51b19b2d892b4eaf42738e89e454d409cc861fc971ad1c5382c8011ea5e64fa8ec4cabc5868493b8a7f100ff7fac6c19b2bedb3dbdd9ed1147c9810dcaca2794e771a6db57a901e64bbf0fa6a9730da48176759e92e6a68d2169e430bb4210207f212b68138f8a731bfbffd59cc3df2c6a5cfa58df9b431a18be34d5e695d4fa82de16fdd0d8ac48555af557a1d89c3cfa25eaefd26a0080d75fac53542b7433f0abdfffe4e415ea18e7dd8536d9169d32da6ecc57a772a4c10d9a5c0d36a25562ac1f987e789ba000d08992f374dd9948b8783fa4aae436148a54089159918adf02d2006dd5154ac5b2413a88a75296b53c5a9e72896f48b7e0bc81c84c069aea5008101b55f79e712b7f512fa498e18227a6af59594bb410bfe719dfc243dae7929985e598f29d784092b82f5d03feebabc6cea9a4c861c6295d5a43373eb61515f6299604aee4583975a9360d2d432072c14e43fd159d028738f7593ac32a9b4f42fdaa62f3da996adb0b571015c6f1e243307ca603049498aa04d8e46aed8027f6d064ef6b6fc411e5daa2af0312ff20cf7a0f7ec4bdf0869e49378f2836b36878b7da5a148bc5c05ee75683f8cf5961ec79590826d71edff075d3239b27fccf2410f1b566deea7c01e83d29dfeec59b3ca78e1cd2a5b12ac706c94ba14374c2168460279a2ec6b9df755f9d9dadc32bfbc913f028bb3f076750d52fb27fb7c1be3658e39d8d6c602c45725f54017f5e305f87a48d7044f970b392d41004cd84bc42fd99c783383fc76e3a2e86e6e8fc1b054ba75edeea0cd8664b2654a81ae50b11da4e1b6ba07adcffc29f457a8561e354d64cc6ee17613e4c58868c0f8cb21c4d695cd928779e6a40f54e21c653e0ffea3e717f83973f31b681d9b9f9bc698b1af05ed846e6c57f0c00c97cfc9d505381ad260beb0b112cc168b2dfbfd40f7449c6cde3cf1432481820342186f38b0ba99c1bc901a73fe7f8c3d8b3f3742470e574255763cba16f8ba29733aba770311b9a002c81e78bcefc4496f005337c3abc84913e498f8018ffb723e468cec218270a02d05084e547bcaadde689bbf0cc736a24b455a7d9ef4c22fcd98020695e958c689c74f1a04d4df3883f60d4a1a62aff578cacd6a08eea571827ee018076a4f0cd4d9c470bcca081cc7fda3e93a7c75b8d78c9366545384fdea0b7719753458feafd6dc19ae05fdaf4f3a4dd40bc6da087a9338bf49ccba5fdb5a752517d6f6caab3762703a87cf5eecd89af7a1f49f406f454b6db6d0bde578db7bddb39d36739064c1e36ea82598c3112369f8fd1f708c2676e3f10b4d0305df6023c8bd6c860281ecc674b927b65e995d46a67d52ee697fbafd1181f0d3c5cc7521c13b4fd53d7329b39d6061445e1cb3953791e03f509e43d695a0e1ade06636db2b78defe9fb055a8f145617d8ec9d98587024991962c96021fe562cb091b3070a035aa1b5cd584ee9ff118f7835f550aaf7cc02bab6423acefd0079f451a1330bc91b0d2b1594ab77fd79dfd374ca581e4a05b9b2ff4ca152bad4238b99663c06416f1884c2e09dc44ae3ce52f4331f0719ffde60ef465aeb13f3628498004f39e69b0598273e8e0e71d8e6122af9a57c81422b76e90ca06a0619caa2d0d73dfa0ef95567104b2bd370aa71ed726bf87abc7a11f9e96acd16c53f705f94cec1fd0a635f1aa92cd9d3cadaa616382494c5f98f4c1dd7c12331091bcfbc59b7d68591cb57566396a698ad0a70a4327a0560eceff64dbe3b3c10034cc4b3106b8303cd7403109f9096e2db0be83ad4e602d6f984cca5a273b204574664b99942c7eedebf8e7795597023cd4fd24ba6b6f20af9495a4c3627190a92ddb424ac4d81a04015df729095dcb96dcf34c31c3e29d713f3e4a60c5a1c9aa4fe74f898df95d6da793a6abd5e2bd57a2032a109ceda3ff7eb058c8f7d26294a2a30340110802e1fbef1050d4d20c610a38017de8d8a7a5b67f9dc11e00fece35d2fcfd2d717cf4453d1fcc499162fc0bdb4977f9bcd109844552e5	\\x7365616c000000016fdc2b2954f00ebe44177125f63a8b3abd0098c12f5108024387c540a7b1d0a16fe88e74e7c36248b4aac10a80966a7be66d238ae88de75efa849cc67f007ebc2b4bd0cc3274f4cdcbb8a00db2a3b5e370349695e39ad359d8f5fb4b254e21ba964ccbf2c10e98f05b8698a1f5f184622494b1af93
1	1	2		team		other	create	applied	\\x7365616c0000000141d207680743174dacc138489a223675a57420ea4f5f547dc29399d2d9e87b9051ab702b33acec12e3a23b0f0b09747627e9352d1161abeda4b23447e151e8ac4ad4b8aca10a9b439570fd78c8bfd1277c155d0a648e8cdbf66c212d23efad46020bf006156eb6a7bf14c6b41c13e9f4a67d593fcdb81db78bb2ca4197f01a46ee6647b6900d0aab1de22305e3b45b654c45637fea1de978db529b74761bbd475d	\\x7365616c000000016b41a623e48496b1cea4a6ecec853c118eceec7ca2dc23cc1f53697e665a303a12bbfd928020d09d2bff7953e1e4de311ec341eaf60d72a4036155ac0b1f389a7ebddda70b1489149e3d663b8b745e3750530d84ee1f47bfadc66b426b631d51135ed66a1cec6f4e7320a5d16740c6ea06c11c341f611aba416465be2009192419980bdf51684c4bc0bc22332f5594cc019720c4a3fe32e8eea922486cf590d76780e29d3b7efd3decd6247ef74d87d2f07237d951ee48b53d86beea111a7ad9317a21f0362eb074cf17aba144f54e28df9a67f66f8f391de606f970c2de520f02238ff912df5675ced745f3d959091ee29ec7b32ddf3cb7a32384bd74a8a672d5969a0306159f83bb183a206154e880d80962a3be8d43f94d18b9361bf8984aa615b9d2c663e1e8b4bc66c33695532a4b9a327c87be8630b5c443796127b4889e673078c46da8e6052856e6ed0d0c27b0e2ebac5779ee4079596dacf52420dad8af39d5f9bb6b5acfb63f11c415f168bfd9375991ae77e939ee08ea2af17d2eb81abcfd4943f13a281bd77e47fcf52441079a8d8bd0e442683da61421cfd2e4732b5e02c7f4cbd01ade03f327e8feff6bb507628ebad0fe4ac2fa8b7c35e8ceb12c65077218a21c69a08d73757f3a8e3556a48cd73b50386b8af1c9a99c067ae6500db2b8c9a47054dbdb8c286b9b09f7a15f3fd9a5299fcc331d2ba899f4543f5f23670fc1ba414e60ed0651a9e19ec4bd87b5faef7cf83ded901823ff0af5314d09d4d846915fd1e45ef7038c5af54f2215b2a4c8a0021eba9a9262f38b4ea9cf36259a30254c7e7db32ed7f50e5d114c992b8f1a1a1e5b1226e4dbde54f661dd14dce4e0f3c69e227616b84178e38c463d18d7930c3205d267f92dfc9308a2e04339c1bede0539ccdf65e156c39edfe8e9c1c68b6ce2e0299f48bea3838313e69ccb28fae22a02b409258f0a0e013435d91927e8f808241ed53757a2ccb6c82630d0f52385e05f14da3ae3aa1d86ddf57c78ae069a470646bb6a963b6621817fb1b355e28c91a665913a62aae0298401df03b9f48ff951e29f89d7adaf58a3865e934f89ea928c4d77f6ae4bc9a6fd7917b6f58a5a6fdd54c9470e1069b191b5089add1146ff46bab307e8cb4aa764	\\x7365616c00000001344af9a6dc11004452dd43bc89785637bb6fc108c11f5027fa6313e190c083b03eba3702b69da9b871b2cd5e8f0a5c77ba4c177a66cf6d4c3c615d29bc565a48b1a0af18826afcfee4c3300b78ab3fca74b2ce64a43af8c6601fe81e34c24580cca8b9afae678f60eb839bb9c9d556a064e534f6de3ea765f636d41f56cec993a0b94f0fc89a1ca309bf378e35f8867dbdcab9b1f3b80b1ec5b1d14d48e1d2c5f338c2e38f31e1dddfdeecc3589372d9ef9fbe89373d40d8fd376b7817b25b07c3cba7fc01480d4360ddfaca642c16ed576e09693d5bb44f32e6adc4f19f1dbabf60ff375c722e8c430dbca9dcaabb4aaede542064823f1778ea9ae6a36188293605bd5efb15fe9acfd5df21c938049eec8f397220fe924a333473ae5bdd7053a544447067d004180f3eb2ef1eb9ad02f301756b4f61db6f3e4e618e0dfaf722f507e4b0852d26ddc48585a69df9a952f59ca76ebdf857c2f409453143a2a9787140d23d86f1f01a03525c7804d6234c1b9011f3ac587002c56cd62b8c15234c0b7e3b0fd92cb45df62c535550de55b9fb67d251daaefe3a82bff02666a9ed44bdd3aa79bd3d356b5b4c3d2c37ed7ad2a375eb9768df91cf767f1873270c0eecb571aca0921c92f37c4ad20c2e5ce7a2582ad67966b44a04d7855981f542c43c8133a0aa164e20ecbf6bb7295c885f526342fc7ee84d72a3ac1e3073f9fc93190050cde61272f888f10cf645b78126d7f52cd7064e1f42d8529fbea559298af19212475eb5349737573bb513b2d5e46ade6c97b0967f0d9f55a89d70656e37188cf7f093dd3aff36ffae5b7727c0ba318f0f6607a7197d021ab6a95f5d30c57944094da9e62ad57b8e50917c407ce4bb5fecf1654449abbef975b0b1054c32501ecf30e20848a2c3c7fd7374e4e65837b6fbf36d292ac98802e211f49b5ae4ed8da825cd0ff8615c5441d53b34480ee1c56e9be9fc75aa8f4d3520a14155e86dc5c529f95627603f82d3fdb03f61ce1f5e8f7633041bab3f150d859f909690f8a37dba8f405212e08fd1262d0c3bed59c389d0c2316b1672b015117235c8fab4b32c55ed9a6fb2e5963d81b3405da35f2d3b69d86a748b5f02d2244f32f7658bd0a2e14564068ae116dc958e53932313bf31e673121458aa201a7768ae2517f750d0837929fedaf780dc80c6235c762a33a1352e29e8d46e0dc40dc5531ac13ff949622f7ff44a0ce912f5a93fad04467d94746ad9bbe96e956ae7f83d10ccf25ae5b23becab5cad9156be60da88d79e9e0c00b09ab8fd00edeab75d629ec1aa5d862e0310d4cefaedf9cd567314f3d7489ffd9f7a2fb803dacfb620b396f4d70689e8b7c5a4952059a3930c9bd0e967f96b47168ca1487f10e004a0d39574481685123341b2414da27a61067eb3d951d83801188eb936096c97a6d6952682184fd5d00605980390effe340ad5647c6fb6aa5835e06f79ac53c0bc67c068c0eeea77978543ecbfa5d927899e8cdec86c12e5ffeff33e2749703fa14023ee34ce44b82e10c3c3beaa89337a57a0eac3b95cff1db5a6e52c11b2aff26f61f28242de352c840a0e60dccee05f4181f7623bb038df9869f4ba1ff9f9066e1b6f16770efd2238af29d1fe01d48731b6144acf5b70d4d27e6e4f398fb879900697939ecad58e39d643fcfd82f0032f268da1a6cf69bc1539dad8fcfc36ecbd115dfec379fa96fbd8aebb7a	\\x7365616c00000001fe06b3b3045f77cd07a94cedf0bd922d612074f4bb9b970d13c0b1d35ce51f9750f7162d07b3d8c790f8ddc9cb9a87ff7eb8c649ba63e313ce130aacde9789e8a07549c514e460abfd1cd59f9838d7e7cf632b06c2de7956ae98345d1395d156d48d996a57ec5cdc793c636b6e6c2a56b4afe94fd5
3	1	1	dev	job	sandbox-tfqvzu	chatty	update	applied	\\x7365616c00000001bd0ee3ad73de60691703b8e39490dbc29005e9eaf56045ecf5c16f61683924a1116b90e2be7152d003df400d4c0b4f8e132a1cf67e04bed9d54a899416b4d9b7d8211475e399f2e42fc9ebcd72bbf08e2801e383bf33ab9407e11a9af7c30012a6fe338fe013a881d8a8a7994123d1c9372f084ec0b72fc042612d956bb16cee7cc73896814d5f09d05055722f741863c14de6c474bc0600693f8d5a68545a25e97997c89dcf284d10f8627469f2174ef2624b03	\\x7365616c0000000103a9951521ad2af5eb1766161be910318545b5c48469c1eea74d0d9cc3adb887dc996e650d1ff9b96210aa387c88c9f86be415d0dfa4e80f89ec21f8d433447d5fb917674c544f04028c79d9d33c76ff28890cac20681f54fadad5650638e55466dd5b9558800ee90d76f58323c5788783ef34133d4e3d1bc5bae78f9615f2f1e818ed43c36bb954fa47d64bd926d594fae8ca506aaec8a78b5586fcffca1421525b8d79d54cd81d334551ce14645f9a2de76aac5d7ea9032772c45156cf5c85573a9051ce76d4f337818757a55d7b79d1ef73c44252aeb6b7a773a034be1e72ab2e96acfc1ccc2b2b039961d1892d52c466a22d2c19f00baf8bf5262e842c47ef902a15eb54256cfb24266f7ae2001614d72fa4fbc75b95b70ae7aade01c5dca0024fa0dc27c3df1a9a42f92a3a21a428ad2dc5b5a7702d86b8e561df947cb50c7ce4f12e8862807e7607e5e097545a10dc15bde937045e0d883a0d5c2f8e75eaf9f748647e4e15818021ad772b44fad5994cbf01da1f5500652937b1ebe2686cd87b3337865c9c8594bbcd86b53273d7e753e2319b999ba4b1915922b2bb8561007e85dc256ef05202dbf99ec9f12567e59ae6449ebbebdca614efe36a41085747242b04bae2dd9756dc7532e2929e444ec773defc8581d83efd10be8558d7856290d0a25895ceca70354657bffd060b	\\x7365616c000000013623983f559ac9ed386dc2b96aae36f425e7e40500527f193b3e5416dd1f0e312e078ec452cad6b1710da178f61b1b9e6c63e0d58f8cc7352de4742852ed79b5fb1f8241d4b364f9761d9d084245a9252d2b40a755144e26de5d8bd6aa7e284a8dedad55d4e7aa4d0387776c7eabaff6136eed8cdc8152f1f9b67c8f5fd3acd1f932e954b8e9d958538ac81b393459ffb18d9c15bb14f628052d5e786021e3d24c61abfb225fe7ca631542b8b093dc9fff331f7127b8b7b3f6902757e10249b8fbf41f9cd9de6d4259a2d307a0ae5217ee43adff93ca796c51489278cff2f466c1947fca8e19f80324d9f1daa36983e5d139e39b0d96bfcb8b9f52681131cfd8527bb66850fa3b223b592d8355cecc4820949fb761d7901a0927340a92e049636cd330d9aec4a0ee251d627fcc56b39191ec47e688c97490dbbe14680bcaeedce67298a8aa603daf7def7a8739f47e9898f2fe0639ae391240e2fde73b91154ac0bddcfc72adcae26204418b027eb7a90fd0d3c1ec2dd38b84604414cca1a35ee1b74580eac034017dc4c31fbbcaf8e259e33d9a4c3930e77d676d7c098fe8ab6c15641385eb57e3d879469354755360556ef28e15404177a5f6b3e1fb82d94ebca3e4caf41c7df8b415a5835faecf1038d1ab186f802b342e19809bfd4eff660b985413ccf4e27a5dd62710967dff3aad1b92f6e04e9b47d8f7d14ecc98ca8e1323a35766e076c91c00fdf0526ffd3af339d9e8d66848a5e27b5d9bbce1162f58c8610a763ae8ecf84e84bc5262cb50bcb367fdd3fbb7d0e18015ff0cfff08ce8a67f82ba075429df5d42269636d2bb6842f37e710aa04fbc926bc052b90ffbc343b4f865e1e5afe6f4e1df79f136e533707d96204e66eb5e54dae94cf563d551132cc187d8ef9542b7604395a250c1c6b69fe86e2bf6c4bae7b0cf3b2fa558bd15dc09bf6fed6005957ad9bcd39bd696b44177fedde5570b478022476fad6d834cc98bf9c782c3a34e117757b017bb493358692fb2b89f6977586f07c36768484c2d05a8094bf343f4f4feee962d12257b319c63a31b40f0fa131ab7a767c5359ed76217ffd4808eb888b65712254932764359e3b4dc72856231b837112eece3017dcc0e3b56f10285099217343ebe2be9e3974cb85f53beb476e531b202cd70376b013be97406f5903f44c8982724a51502c08438c383f3b0ae7354415571e71b4d7e1996b89a623ce049225eaa00f7a8c0d515264841c902059ab042abc2492507b849c8193bc6fce98f94cd23db490256cdbb8080e4b9aa5e0415099ed19adb1cf357b830cd718460b4b1229e755c3faa43decafec0835ffd81ebafc67346bb041752047e122b0126dd7f77e610c26aa5724dc26c7c9c8a1d42a18159c58d53144896a2665131b2ab7afb3393c47116b8b66fa0f41599091d1420b53fda68f405aabecbe321a5bcc48c5f89c4d9984232a990a58e3ec52e81094071a11035555444c52edd03f580aab2a336ba1322a5c99e8f1e7d706d5949c88d7f64030b0edf0fae18dea0fb4ad125bed3d9b17f7a77da23b638332f66ae866a9c01a12d76eb0bf30016e0a83410ce39c5e56c2abe00be4dd05a526445aebeb9f8bbfb837242102ac829b77d818481de312eaedfd50babe47efe2f5677085b1ac610e5f9c129a2a882136d1d55742c32481035d2745ff6a1acf16a60def89dea1472a3a5c11cb4aa60a8fa6264dbba5cc081ed13402d434b8211f9fc69e005cba7e7331285ab7d85f526082046f31e31f052f487cb24836ecae49d4b80506a8e79cf8efce559b3df6e7d209da6c44e4319ec12850157cc9285559271fd17fe3aff75ae53438d657125421f6344601eaee25f16c948650ec3ef42240f2dd6807a1d9892be37c8bbafced691f79b92b0265a11b421a9cbd5de824038677482c7fa04a4a65c2d58273c08539878ccd1d3b2b2cdd7d658c36c7b5d9cd875c2d5e9f609594e5a4480827e133dab40084b2c1c086ae06a06edd46d7f20278a1ff7d921b5fd6d59d266d80e60b39a491892c152cfc76b4ee228a34ed6a3eadd7f347eb6e1ce40d8ef187db00ff1332a4f6c069398b85ba8ffd1613cc09031eea922e366b9296e9b6408097f488c8771bfde482a1f22ae4c6b98fc6e4bf52323ff20f49dcc745b771845bfa9249cf014ae360f937470fc15b0dde11d3f56b3587bc6f51756594ee892a8234cabd9ca261aae3d9174ff0929fbacd4f751e8096f2cecfa9226eeb4e11e377840e27bdd37d15a77c4c4e0097db9f5383ad28b5a30a96820f69aff9a1ec5132b3770eb7ff5e0a5901fae156c49db35ec273f6234cc3b617d96dba5b9cc0edfdbce85c9f0a2c06c672bf13f6f123fbbed43e2602029eac175a4f4ddef189df672a339511a8cf41d158b91bf18e2b1ec9e4a8aa9d07d23d05059d290590e4a797d82115516ca0ebb86c994f2e860c2a45551319fb88d16f1c0e25541f9f7d6b8b5ed4320e47fefe83520d28319fa32f77e4e7a51245c761a5cce81bf6fea0149e15f0867a4c0c1a25e80ef0170e3d33636c406cd682e119adc839869027fc7393bf1d3190c1ca2028779840136c8a577ce8cec7db00721b7782244b83244aa34e6df90054a2891ac495fefc9ee1939a4a0a8879fd3e02bc306119ede2955ddf1876ef4a7e656c26996ebbb99dd7ace6991e80def642501c1f57928498e29d3307a58b5bf125880ad4d5e859d5fcce45993c0c0a47b71547bc91c27b60fe0ae5db3bde21d5d6f729bddc232175d39d52b957e01cdedda8615c4cc2c40ddb3426512bda978031d33d60ef9064c422803572f84ad7c69ed7c2a12f1a8746db36d9ba38edc3a8d9aefa02abcc7265920d3c1e3be803928dec758bb60beb248011c50c10bb6e4796c7a54744027671e8364dafcbeed7f47d9af7363f84e1aee7d2815b40a6014e7db11e0b36098e7acb3e487d66a0535a99865089058baf08842e944e24abe27715a14a4efbe65d8ec0687f264d6cbd0c0959b332338410f3dc438b77fc3ad71a420b74fc130a76e1874b5de74a261f59a5035f05a12f2d03b412836d7d2cc49d19aeb2b318d0a6506d2195b2027b1c34c2f46a6e5c9eeac89c1119b76289c9a2358667e9eadaef879791fea18aab52367ef4928925a05a6a95eddd458463a1063624e637017f7d110099430c5d23308d69e8b8a23b7ef7970a3b32441a9191f5e161049b87ca4b98ed2f15483bfff60bf253caf476a0d7bd42c574515f1e41950f7d61a88e462745f08ed9829068c809c59e80a92bce766d84a6091117279b31ab89d564520d69ad7c63d104d89bf4284b68c3809e325307d5245a2a56678dc086a44034e9b127047e5bb9ff4812aa60d71de71070e05604b16fad9ed7a395bacd92cdbaab7e9e839c9fae5b0ee66e7a7d84acc09d4d52cadce479333bd2656dbb95ed7974dff6c429e8756fd3917ccc3ac6405126de13e746d96b304104cdba650e5a1143423239cee4bf3d8a75cc67a6f6f97ceb4ff0c504fbacfd81a28752ad16076b244be6807774d35dbc90dd7a562f186039bc56aab6dea7adfaa618db63f66e1d1ca86b41eee39c84d1e163a747f6ac74afbcdd02318418591da3a36a1f40ecf2dd4bb18cd499f8c4ea4b46111ef0eee7eaf9fcfda6b6deafdb2f3ef22cde0417e1bb3b5b60c35bbc32901c03d9abd3074d2dd9ceba7d234d529d2de466fdb25541c266e86421c104b8370f4666face6b9401ef79537545a630513775589c2c7394909d7ea8806988f9e2f1e4519c1f59a1ceda5cab2f481ae14136b497b25e115a6b5dd790655815f0115d7c68a0d64db31027cc6ddc7cb92cf80378702b49235744ef8d3ba6839c7c809243a08c00e20c258d41edb064dd34c94ea8747a6ddfbb0cf6c1effa308c0e8737ad57209c642a2905277d388efbdcbdb9745eb298978dc827975213c95847622c8be2bc1769ff2e2dd7182ddc124ef7f9be0bdc5dfbd84a058f17421620d74f060c12ea1bb8ef339d9ff1a20b1e9d1fe5264d5ad31fa7d9945743bb8e48d4f8bdc00ca917d208e6f71856398a0f23ea080f1ef8bfe3d7129962bfb3a46636c26644d56b12eb86c8bd4dd10b57433d8372705e43be5b0b7299160c6042752f0f68d157c24e23a66d4a87f123850effd2f8827b8d862694a712753fd17dd75a6dd63aa26b8d711c54176c0b00a1a957ab0bd6fd47809cca3313aadefc3598b1af6b225a8c94c138186ec73cc118f3eaa735e9bba503e69a891ce23268310d07908e9334d3019fe663328f2cab38644918cdcd510248dca45bc22ddc68a7bd3736dc4de781ccaeff28d174c331d758d1017d3c17040fd35536bfbf3517c25544686dade8d43ce2b8c4c756fb9a9aef375df1fa1fcdc0824bffaf5dd897b8f6180c862f88e98593f11798055ddbe58b554a055e449f8dcc8d0b4e21c466f4ee5652ae6fa713bed6c1b2bb497bcdcb0c849e670e298ffecaa98d099821e9494b0cf6a0f63486c69a40d6cba31b15d645964e84bb81899ce8d01bac5ecfeccbdff4753f2f0bbf82f8db73b01860d83e7ada529c953521d6ce4dd8f0550ede350bdfe6a5e317452273c3733dea9fdd2886e4763098e412932ca65e6c6c74782dfbc7d8cacf95bcfbd4ccb40b659164e319b1d2857ade0a8bfcf4871df6c0cd8b71f858e354779edaf7f3d99fcd7e20fad37cf4758e931d4b17c42514d9d05b23d20112ea5a00e95b27c58f43d8454927786ca414296301180d7752b4aa6c5a3d7b60eb90fa8e5ae09e8f6be8939b8c97f397c0a45a3efbc0623041e1f7afe08b95540ec147293edc3fe6fb4eabbe736b9dec5dad1de74224455e4a4807a3070fd94f4d1b2862a006a7583e98b672c9fe058f5a414cfe3c82f49d775c551d77879a731f3c50b94affb405779f385ef6493ee2f642b27f9f21095e4ba648232d347cf272133ede2022963139cb7fc86b6e3689801263c0b0fee8f0c9d6295d94013d770c34d24fe274ca103fb0e5d6cbb7c22ccfd272bb4f3ec05db094a4dc7d9767fcbe947f5811223f0051480248d6eae2b3570361f4a4dc450163e3dcc92704fed10ec3084b6819d9a1fbf3bc30cfa629492ace8f2d3fbee956a3ea623fba5f969b58d65fc6cfb4474d913b4b4bfd885dd4a9d12ce7b8ee6214005668231142a1a4b3ff6942d108780192e434962935b8406b24fb432d967c966ad0110c714002cd89e6c4a5bc57552b7b8d306c8878e147190b726eda686cee24077bfb177f5b58c1d98d2d6b32e5181339134e6e7af11c81a4dd68fc18643dd17d7d58dfad37ba59d8eed90b22498a5ae560e13114b56237eed375f3a77b8f7ce1b3308b35f3c9cef16791297dbd1566f67531043bf2efdc8258367dbe1a1f3520984ff7f11f5ab	\\x7365616c00000001eb35778eb5c1354b5fad590a360a612c88f26c5b93db7a2b0ce1c4864df772288088749e9adc97997187bf4395faa23adaef2192e724bf020919e6b8982d5f8b73f4c077501b22c2ba7e98e29d88d20c492268f8de1c4a1fe6b58b3adb3a72eff482d2ce3540b7a908e479a396a3338c3ad060cd4e86d606798f367fdc17726ae59201de87af654419ba2669c84091ebbe958b8e60e9e3f35ef7ff56fe71b4a06fb9a8623699e09bd20e604e2dd169438f752944c4ac86804ed8332c5ee1d601f0d236785395a29707c3de2253a631d35d88e02720d383c8b816cbf15ed97796cfd14c6ad2d4006c684d38c34060b2b6d9952a9724f024871df0f7312d3b7d134babd59ebfa5c7ea0338fdacc535b2d17ff8815a4441f59350307f86f233021f3670cd5e7f2871325142b8b24867f994cd15ca2a827cce79a6fcabd08aaf6f889e5d2ee01b9f20685b3b116381cf18cd55
6	1	1		rule		large	create	applied	\\x7365616c000000019a0047230188673c14a007e6ae80300b5d761e9298db614f8a05e22d6aa93cc724666ec88ac882b1c23794b49fc58627f62c12f8fe15ef07f67beb6263a56acaf11db1b7bafcc326345699ee7285567916ba9707f8be459cc23aeaee3a92455d0d5fec42905de52f758589e53d6837c5c99ac7b7ea1ac13857a2e7f00e661e9a1dbd7f54cc86	\\x7365616c000000016f5506729573dd66945f5e683679d0120a87752cb0fc56815f0939ea619cbde42c603f5fb07ade02b24e9ac9dddc55cf22fd8c1da0a31be254d56d5e8141b8b7b456d5abe0336b18b26690997eeed0fa14d9688672c804373a2929fbf4d6e8d569bd3b2bce252c086ef81687b0c055cdd174098cfb304c9379ea70f3e1a818f6bc08bf18d2fd3e4bc391f253cab6c274736ad4f1d984c2183a787c95216048df3301df6d0562bed2fee0e76b904242e1623fa126a6bab8315092b2b8b9d9151629b43b36d67b4a385e0a63b09d7b4f60a2b47b40272f20d85a777114954b32a2028b42a36cb82ce4e0d3c17c3e1384fdb13b99238ff99f	\\x7365616c00000001226f96662df0a0cfbc728cdda99ec452412bce52200c0a895b667ea5fcb7810db615e8a46390f1b744cb3381a17c72fb35eb0024ff64a53e2a4431756486e41e0f65ea2e70e4c976fc51c66beb2c7d7b6ca5a3dde6d6e8a0cdec43950472eebf69c89f6edc266f1d3efcec8e3410d2cd0a8d337c5b07505faa97cef8e376b08ca9b6c37e9720e004e364fcc3235384d1f0ca9a08d4f574fbf0c180ace4c87b02a4e287d226e974c94e661e5bb7492736ed9e662782c8fa6862f47caeb1c9a2fe238c882a28ff4eb771b499c5fbcfd174eb3894679faee82ed5c5768e7c65da1cf60ed6b9e4716cb958eb22c99cf6f4e6c0e9bdadd8b554c7238b182b198fbd14d2c8316bc16936de1d5a76c47a450941260cb81904bed9dad03f40e0f48c7ad58464f0466d446fa763cec759c749adbaa803dcc1d8e029be5d96042ee8c1804326df97750827f48ae1d463dbce26f98ab90a6b26154a02708ef4bf549592f6b3009aa9c06fae3342550fa7a13910cd4f6457319bf97a21171fb1388ce08d151c32ac3c4a1865a6ed297a473b7ac03887e8b156f1b3bcae09892bb39709b33f20a171b6cfeb68b4bd45b9c42b30b32f3f571425a09a1be678379899ba39ab97683d1253c414ace9002cb91c121afe80b1458226c32fd9a306fe0932d81d27b96165ce26af4c10caa2abc97e174392ed3c8807f0a033d9fa36eb27670f14adeba0281977dbfebc	\\x7365616c000000016c409176722e80711c5450131a474b0664b268dd88e78c3375518e0f609acf1a377ebfa07ffc90ebd170d9b9f9c97c26e1bbfb2d7ecde8f812ec864185748f6a48a47976b7466d261eca6ee76d049115b956f580729de74da84ce0ba4dce28c512fe95636cbbc628715090986719863f8de6d615db
1	1	5	dev	namespace		sandbox-tfqvzu	create	applied	\\x7365616c000000010334633d4cf0929bfae4efe7363e1385af4ed4de0b472ec1d892c0045d9c5b03d8978e5bfc2aa212ce296400b88e9ea6e8f501e52b585ca779b4e7be7ee6999fb5f7af179138f46a2d628f721c6ad1c32d09d375923d387aab5e6c1e95bab697e028cb3e0be722f48463b5d9d25c6fe112777462a663470890d759b4719932ec7b7349792e045a41c62fb102375bb66024b64500b6637ac84e6abfc60e8c690e1d2132501579d90e4a2e3c3f3ab49fcac05120d0507d0b7c15fa3dbc00dd7215	\\x7365616c000000014331fb1b8ce7e07fed3b78a1a687e51a8e9d623db48145c94fbd1ac6d61d29c6dc0a3b38fead2e66bf14de8dd4bc70d7f0c9831c00d46382a6558a5d1fcf6bbec28be44988d4e781ac22cab33803319e5d6c32253b9c2bd3859456e7e0fc84dbfeee9f097c6ec5af4deb5e0c3cf330d8ae6a	\\x7365616c00000001deb0d3ff1915074eb5514477514254f1200e69b9dbf51bafc791f22c0184c244c613edc40a7c7e2d0139ac599f1d8bb344fae240d86cc7e9565c9203bbabd69dac766bea89491a90cf748dc1cee2cf9b950fb339c96f660a97fb2f2f680d9a37e4f95c9dd34c28ebe4dc77594e6ce17aafc2085673ae3d5cec5033c9f354f904da6aa719cf4a782ac6ce5e1eb529ca938b82e4b651ea91c31f3bfd2ccab841a35b4a074d840c96c03bcfe1b15e15a31f945c24c524730132e1712941d86b48ab0009a2e5b9f22cd5a502a73e5e4a6a8bc5347132657f57ddcafdbffa0750ab7605c52eba7489c6e1c68f8698fd02da0c1d93e6ae5c93c9455031deeebac8d823ac30d7067bff159b2ccc4c654fa5f0b8d0c97bdfaf655ee2b40ddcefd86904d9094f23cf31e0bf23bddb6e29691e73108c483780831490709861faa8798fa4dda43359e2dd8567c419e49e85bc8b940237b9f3015d0c08a89e7e87ece1481d02bbb60426a8a1c8cbd9e3	\\x7365616c000000017fc0df89788d4ea155428ddccab32a39bbb96c3965fd04fad1d60d8c400a157d5c9b09f8ef907c2c654f2570067ec657cec21ca56d6bab2e2b73ef80df530ff64410a95aac3f091901476e543463b7f492ff4e2d6a84b3e61d8c7ddc15434ee10500e866cd798c11
2	1	1	dev	job	sandbox-tfqvzu	chatty	create	applied	\\x7365616c0000000183ca668b5f08dc2db29b3217b7ab4722a853665988e64baad11b99f77a4e33b90ae2f4e8dd383439877d500be1145d1a32c393e6d875a23b4a138f21f22f82962aae90d5f92942f10c50b7a3f1c9965b5ec619633a546dc83e63eb4b9db62019b3e93b3df43c8bf63e78163c03edacb978f5973ffac049f3dd453d5eb479295c945338eff6e6cbdd9795cc41470dd61be3dda92d219a53a7942f5efc1ddee6fd9dddd2af88151a1ebe49fc065767106ce6ed5d13a0	\\x7365616c000000013cd0269a7dd5358a7c50713bdbb05b588e0594df87e2b731edaf79af61cfdb8980d0b585a594a7ce94f22ebef8a0bf78156a8b40329e8096fa0e286b69159674aa060a67f94e5a5d01df457a999af7cb54f42eb400f023f4b9f6021b87ee622677f3251d5fe06eb503695dcf3272c7b08617974466bfef0f6b858137c0da4446fbcb6641a8322849348ea1993bb59ed90ea3b8f109101e282227241af4f9b0d40f28e0dc16b19d8fe9191b42ff88527cce7e27977a97efcf87523566e5023a2b4478ef129ae83e7acd0d8f008617c2f1a5c49b953be11cdc80ecdda018f0a68c2e1cb0caea4636e56ad430c1c8cddcbbfa32234e2b023b7fcb6bcf5a7244370b8d397bec6ba320cd6432874e661eeec39e08de58252d1fbb0d795801bebd79d1005df877cecd35cdee2e85b3b8b1a5a2d5dceb4140691cbfae6b2924181209822f48ca058119617a2c1be482eb6bc75b4124bef58f3e52ea2599f048c192277098496bd8ed428656464ed2fb7590de913ad7113dbe5c6a70e635b1d65672a81f0a23cacf2832e973e8d9156de8efe810533dae0f00861de641d5e87cd70476f0a2a927a07d99dc5fb4aae02e56a9b876ec2c9917060b06510a4b047d620bd5cfb82790812551ea5d9d7af3e95973fc916ab83e203bddbe65bd305311a5225000c1ff7162027e960d0de71e6dd2dfd64215d1360ee2eb6c152089761787e4985596ecb712fbbe63bee95981ffd5ac035718033887c159aa97210458782df6ab6b5099d0079838d8dfca664b7451a8f147790fc53fd219472182bd815351d62f516fc216badfe18a2d279f3715c6dce1e54b681420e64e233ebfb6c4e80437ba0009f656e830b6d44e3211fbacb117022aa96db8aa6ef7f2630e6839e89093bcb24895728ae016265d614ee1265227f30e44e1ec4210337b4afc6b95504c7a963bae35040d329edecad770e281a684be47843a818fc40b5b51e72d3fafc65295e19f21c8de09f89dcac30eadd5cc1dd9070f0a1d50d21152f3aeeaa424b12cd371bfab91cfdd28df6c4f170db6360478be355b5f92f78ce7bb9fb9ca0c8ffa3fa1a66d349b3d00f09ffb1cf99eac27764ae8f757d68a90b12b70e44a45cae944f113915ae83b3025ff38dfd82f57ace18fc33f7b874ab98ff10108162ef3ef8e05f1a5c48e6624b891f2f8264b01a6c074d18125e3e2a44220af9ab6934d505e73a5acb0d49729cc442145c2252914e5d1fa47021943c209ab46970d2e64d338f45107b268e5344f2bd0d36c45185f19c861a43d5e5f812c0753d99ab7718e8e5035b79a747372d0d2517ecf754c1d4240d546ec1297b885ebe89f5d321cd0a3c3883233257bd6b03f55dd3618abca931418388d98a0ec2abe4d08908e06a565bfa3a6a9fc1d7e5064856a27a876e2d28528ebcdd2a90d1cf9e88eda8a975c62f513e64565d446d9e7e2a3405c8d8c0fff1e9ebdb34161750e59c59123c528bd26ff85a87c898af36f67d03060cc72864a0f047bd05e43492cb2ef15293d3d334c63b63e7a6c5c5c6f760694c389c3107d007b9044a0aa4cf2575deb8f70c23b3cd5150fd4d3974021ff4f42058a4675d946a1230e5ed22daedbfe3e4f5fa538a1775ecc09c04d7702ac21fe7c4382d5b4bc466deeaa269a0113105c084dba3be48936a821ab8688cdc8c62adcb77b58f04e03b09eabdc810157232bf9dc6cac5867bc6b44416efd2f57d70bef9085016f2cfb3710665ccaa07d87db3b3693737d6e11715824ff6c57342c409f70bc794477f5eb0cf58237a922589309621066f66c326fbb93dc4f99786b950a58efe278fc052f6ec998cd89255385b77a625377eeb303ea041fc0dea41728b64c2b9774842d8c40478242e9e779da7e93c5db01d6b250a03cfd4565b05ef97d54a6a4284fa407f713c281cbdd4464c38f13c965ebbff5a860ff99c225acc17ca5ee33d39923b52694d0a37f5014d9c8942f8239e29e72265152cdbe8a72b499f716f6bc29571e009a8ddaf6a2d764df295039fb807406fce7532866a8649b651b382bc6b2d3955f289fa9d72bf7b3b056d82f3d03331eeb027a1d93cc7c23e71056778780307c905035c7109f2735b0b998f4ec69e7ba6412c8a36511d0b7c2c63dfca2894eb3e875e239304e0fa168f6be4411387e1cf8b762e0a4c5136ce3b4915ba607e8ea25bbbf90e4ef0dfbc1c6e45c85179dab2b9bbfeedab10bac7661cab814df4a72c41bd2a580a1391750725e01cf4c558834d8c749185023c6daafe693bcae6c4ffaa1c0938e1a6aea4b66d1db166e4908de38da1b9d4d0f4c3be5fbb19ec2f218fc9299a650dac5b29a0d33bbdb2b2dc8119ab644cf4c78f8a15b3dd2025cb6b51b4319ef71b5e89df30b92cfd73f3ab552a91088ed4f97dedbee6a9e2e4502cb31bf111a5f4085204a4465266bdae372b613bff952fcfcd120e4e9278adad5d2da958ac0c42062c49d8648c3229615037c9ca92a92628a14446ba1660dba4fb7536f58a6e6a9d0900a8b26e60ab70edbe41684289973f072f0bf8c3eb67aacb231ed3d88d34dcdeff023f96a3d33b84f5aa20e4f28ba2b9fa065457044f0ba66361847f1ba4d11839f9a6d93b51a98e0984e98a7ca7e46d9d4cb860894fc37497acc3b2417c2d005d8872437e928150880463c7cfd6ecba68b58dc2c8f484388e5ff74d57a4064f5962df429fee39387366c88e0ae882c5e2f6be91548cf16ac7d097c54771e21b3caa5970433745e6aa622eb1f3fd86df9afce8c89bf48d4d0bbaa24b0706aaf27be4e35221d1342a70854f6df522cd7b12b9cfdb6dc94aff5380e0dd74837c3578bce62ee84a03556bb112a37364bb3111ee786613e5cbe875ef4b16866b6398e732f23ecc560c7300890b963ec9dcc49c2dc11221aa67416a2779a77e46be6359e878c7d93771b1a0f411ce390e510003154e4c9a3dfbe5ae8efe0d54853794be20695567960744e1ae16ee12b7a2e03fbbdb53f8cf9857016ac8c00a151a33bf26f5d234a40a6a9422f5e323b12c1e72dc06f3f42336429f7ef8172acd7a9e4491618d07e19fc54c36f49aaaee25ebb442fbac356ab8b109d8666d2169d7c81fc6346216b1f672ddf2bb7b39d9569dc36b9e8b63b1da5c168562bd8cd714e4f81848201a4d64df39620530fb2c000d4c395028ba2245549afc073a567dcc2bd617f5847ef56162c423463a733de34c567ee9084c49ab59db297cd50a129ea1243f89f59ae2bb0aa02b1140fb6a786f0e769e969f260442650b365fd33de29c3faecc900b504f3e3fe9dbbeb61b64b8608297b5c456d01b530a96caaffd8c3c2bfb4da8629c80bbe2fdf92c86769dcd3519682baf12fb449226033d608bd326ca2ee759db2aa37893c88fc4dfccf1e1ffd50328d1094f18d541a6f2e5d8fbf1f0a3549dd1f6466bbf538253b2cdf6586970a5e6abebf934c882c2eba2d74f0af0ea19d07e7c4263cac46d8721aa58fc2f361ec5f5cb79ad60ccc404f55bc2dfc41a11b073404282bf424a09215041b3a7a65e67ba9dec60b12289e3cb788a92b0160514bf8159a842c455350a4789c829708fb04aa684782924d1cbcea22	\\x7365616c00000001055ec2fc5f6fc278c1e49080d76dd241fb22ec8361f3433120eb44fc7a7d14f5b046c6b71f6fb37d37668fa968c0c7dd84ddba80b6a3ddb21dbda15e38aa2e7dc3c10098db29a47b595b8e751b809d82d12ca1747c56fc1817555892a572494cd4d1696c83aa268620bf976791e37d60e57cd4558ca64ae606e257422beb506940edfc86121ecf6180a02d9ef0300218e3b60920e4a30043e4f276b246416ac75de9abf844a34f15d775f646558d047946e133368d9e98a7cfd8f09ad7266c63324e49a06b7554c4a746a1b38ce0817c94b473013e1a405d21c4758649bd94639163ece752bfb060541ea8ecf88922a05b5fa023cc2a5a6420efabf8910e8e15a73b53e30f3f028035681c7b29d9ee7cb5a35dfb71d9ebc1e70f4f9e7bc3c412e534453fe0b2a487e3179502fbbd4ebcabbfffd2de16f13fd9734458133e1a574b9068c3f8556319ce0e88ae47b02567d4f3c6f96fc711bea5765e123415ce978306146d0e735f3e92649e72fee4ff428574b56bd0483401c55e714ba4c4185673d8fdf8a065c28fde0fe1c8255b370bda1a86ab65b4efde9a5239eb8a0dedc74e5bbf94c62808ce4211204797119da9963b052123441407cbe57444d62cf6196a5faa8d6e383140cd3902fa9ac045a729821cd3c10785f13a9f7fd3533f593c729c8900c357ef7ea84a116ac1decdfa236aac706e9e209567b35a387ebe752fc26a20578b83c8df3b3978342beb9ab4eeeac56ff85f6dcc1fb71cc3cd32a78dbd2f42ce72c319495765690bf3e69052f969f812cf30c7e26855d6239b2989ed243e2181e04de4a98a535e37ea342fb7e0c15c404db41dae7f9e26d5abd13555717bbdd6bff438ec2603c79c0829afc19bb3802f3dcef16637557471ad80771c1e831f50d87879057c343c0838fe8b8d6e3aa0eeafeb85d35c18389f90b5475d7db281a68d96047ddef111cdb947035d3611a225c08669ed53155bc6157f51d4a2f34cceff64273b1e8ca0f8fd82383c3e82626ed48404f7c2c5ae9137ff2f4090150a0d305827b4764ab8147d6418d6cdc7973f2913435563dd86723560e18ffde210cc05fc91d2d3312ecfa69bd9e68b28203d8363be3331fb9ce13c028f22f940ff5651b05e3c5f0d2a54b2e9d216c703cc384f24156a2bce4307620c4656424c64f4f697952ac4bc402ae95e4da4c54e4287034dae0cb57d1277c60709c6432f51e4e037a43c39f96075f750038b9492b29c7b4132fc93ba5b5c065a39dcb8f80258569783ba3c8c0012eb9768aa7b72ae65342a12303274b569455afa139caec97be01addbfe97e99d0e6ebacbe6d52f872106b8870946ccad00f71f937517a8759a8895eff5d2fea70b7ba21c5666b396f23017a9393651ce6adc80a3b052a479b99f2b833d6f81d43848840180171300aac680a584a19303644e638027b1125f4968db066e9f5ebfdb73cdeedc4b964bd2b61997444ad7183d5cd515f12432a2ab91f28ea7949aff387228277cf35082da20f1577adc92bcaf2b3bba561b2eec4b089841f17d359a7c445fb7183ce92d6b46f15ca1149fec78fb23bb7fc868c191de7f38776ca3d31df28963f9efc35ae77dbb7943a27118d1bf908970fcc570ce51be60512e0ca4e17271248604874e0d92df76d714de663eb4170795d92bcfc6939f676682be0b56af80333c78e092e53591c717ad755b08b9b7d82b22f445cb17fbaf11ad85a9675e8b2c92a34cb5eb9547ce0992026d516d8438af5f11ca3450d44b1ba1449c27cba8a0f4c08a92f08c9d96fb858b2836bf5b66a05cbdcb1e2c54e20952821f227d4f37ec52a5fd0da5f96e3afd62854721a2e08f979871f87995678812080339c0c38d8f1080ddc4c4481267efd73d1416e1ba97181f06627146fa5575dcb60edfcbffd10b4b02125a8b1892a978597651ed36290af2fed58d9a4d8bb2fb492ec72c19668004e54233001ac46d81d83e674f58f14de3d9e58f40de438e7961d10527a0729d7dfeaafa9f9ccb607e94bf87209246c1f1e08ae72e4736aff5a582df088fdad25bba63f3ac74595fca3053cfa1b68e7a313375c5811b202d7941f558ac54781432af02c38ac80d44ca9cc7bebbecb21bb5a1c84e55cba450eac6e02a5ac1c64216ebd647507fa3dad704a3cd18dc2765aae743e17d9e44254a77f35209be0dc8051e1b819dc709186dec5d451d1d8372b572ea78f51a4adf3f13407039dfe4817a0253821fde8261023f567b26efc8ac46ee1b4b5eb672bd956a155b0b9215f6c3758afcdd7b1f94849eea27e544efe4409d19b2153e92796b2ee3971eb38ce2ca38e7f28d5e793fc166e7fff107286cb7e691a7b38706d3da8dec54f9bb74eecba253285de38a9cfb35da90796345a0aa5dd1e98864b2a6c0390d915229c4e2e4145d5b853b6f745dd131141f1352211179b5b86ae66b86d795f9f5d4d6c295c9216c58fc045701d919ce549be7ac75408760888a1138be03c102595e7e910d36fad55fe71727bdc9eb01312859e3a46de0daf904e2fc58b2b2fc0094635e03c5938d0c8bdefff2723fb0ab4eeb4b93048b009251ddfdf23e14ea563a250aa24b5f7295676de62695cd9d413572e520135d9ebf6920b256e655d6505156830e077be7045417409cfda1e4a5321d85bba5036d0e49e2d619d7acacedb800f525e92e6023aa8852b31cc5a7ec7b2095900af1addc297e80eec0a3f003ac63fac8a986779e8a2558634d14193b5cb7287bc9474577d2a26bbad736a0d8569bde4427026a8902f5b298c7cd20b86800fabee377b73bb13e2e26433d90dae211d21d769492a2959b621ae805b755c295fe40954eb087bc6e413a5a39e10df9195b9a8b00f9d2fb57b95b98a4da7f2bd199b0ffbd979f4101d771020e171d54165c94c1f346a312663268f13cb8081bf2d0c0ed15f37bfb5c70130fb9bf7cf196f629fe4e7faa6ecbaee82a995f63ea4a0271a30a5d08ecfd1ead20a4bdebbc8774d5e783ab4f109c3ab4d7105dbcd7f732897e5480e648e5536c392206da81cfc6bc11e3fd9dbc60fea2893e794ce2eae91574228a6ca490373659882f4a56432813afdf9a1c406abc96f08032b5903bdedbf40f1001f29e56333c50b4fed8c543f6fcb9a991ecc4fe9f93bff1d62ea35cb2bb7608fc82c27085ed25633fa656bc66f6bb24d25d1d6114b349292db6cdad7afe74995563cf472f10e901c598b34f987da2c92260f01744f90870dae080d81e46dca60cdd6c7b59040cec2c0a391bf68d9b1b62cd2f66ae09dfd381b954fe64bb49a0d554ee04d9b451871a8f68b117735116349e84ef4cac146239678ca4bc42b3ebfc709517ed53b9ca698b168f2124ddfad2be9b8f7231a19b6246a354f43131fe6a0f038c888f11957589aecb6bb68db926bd848dda74d94c00ba0498d46ef8a920f537e1b0cc60ef9fbe6896cbea1b10c54f2cc06fd7effb78f848cd2baee25b13ee5380a86f559c5b4ed68c2f92cb464a444e86dd3db244e68a81ac4021cf0a53742fe57549c54a6a1dc554ac96167147717293ca564ebfa039302099d684de79cd2c5b57dcb3e0fd4a80e6ccefbcaad33a3cdbb1b53b45152b1689cab2dfc855dde2c04c49c2fdd19680771c45bb41946de974415cd00303501b4439b91c0755e2719067a05467b500cd0d1cbf4b5b8af77ecc8895659d08c5bc37ab463b08c0114baf3a7dadc30a65e9dbebfb9d6108ce9328054511b6797ca184903b14c04b052b9dc66dc6529085191d877312cf6674599ca2dce27462fca2b7975c556f0f28e0bcd1b65b21badda0b801b125c00853985d60721f5d2a88771afc70d58cd39f05c141abb6dc3f99606e2947f0dbc0293e4b60f3fc6f4212571a50fe9d7ff46ed16ca4de958b6d93c959e63756d92d74a78e615789ad6174d24cbcd38e0646615c04bf185a182d74d6b94b6f18fa5efd38075fc2e4379f3d5f4876b551eb2727c41e4b8421129bb9673375af2c8b44bb98aa732b02fdfabd16943e185194bb74c6b64549e208b49ce7e8847d422b424d6220e37103684cdbede4887b743be4381b37178e68bc08fa6b410792d96df33ad4542bb91345f3a73585c14eedf5f740a63b78b801810daaad6809de818d48742ef03db5436cc1fad0a4a9337840938c61094ece3f32a5519e313d115da8bef340dd3c717abefebed3823a833de804b1ef07f35c27dad452be441376787ad536aa2a67ed0811d1140e0f378f67b95f9838d84ed5e0068f3a6ebaa0c1329c984abd70609a0986f6728bda46066eff56bf7fb59d1b419c55d84fc153542a00f70d22a4672984fa475434302c27be5faa3d9abac31d78516a7fc44e2e782db8539c7a518c89d518cb932888ce2bdaedc63473799d6091c4e73d4c8771487c62425a856c21a04b27f6a01062b42c47bcb538505eb47dffd3ee5fad23c7de7da5fff87c4ca083f0d8e331bbe3102c3010c79057b4c59ba59df49a949f5b8fb9aed41ea0f96d9310473796da64b2a7cc565de72ff038e438ec7d907849e35f56224246eaef32ceb5dede73863c684	\\x7365616c00000001cefdbaf0c6cd53327eb5ab8a1f0936d8a0d9958417ed5869cc9a8e5199e613262fddc8276d38dea57e3c4e343ab19ee0ff5a2597821002e377f03df2aa050c168c345d53063039f228ad1529f68fb7a4c856acbb634c02ff410ca57cdf52c5405127a3a3a0942523e685b17424fc2d470de7bb81a98e4eddfb74b4d3ee470ea1a7a9a5a790ac02e7f65b09aa9ea07c28b6d501e57aa642fce1766f11f1de2720fb589de3b556567df3d84742272d62fc747de70beae337eeda9bed20845bcfef7b778bc439be4c3f64d5404c73df2f2d14d83b00b99d07e20d002a8caff2d2a0ebfbb46a91ba52f0186bb47bac750d33408904117afb36952267c7637ecd1a080c84820722385766a27f87ed9639dce156f840f912171ad7107a02accb5587f4f079d9aa43abb9adae800aef13f9c3d56b17b2752db15db087c6cb092ca72e5cf614b0efe71a3671b7f3b561e317ad2e7b67e2d5cc78f1fe0438c752059e26bda2a5ffe902dc7438a8ce7932c3faf8226d366e3966063663d9b8f4410a42b1ed590e85ebab5d31c7d7a90906bed0
4	1	1	dev	variable	sandbox-tfqvzu	settings	create	applied	\\x7365616c00000001bb4ca4b19e37ef558548a601309cfccf611f67ccb7200702bc83a6f19e0cc530a6e877e3facdf21f0c6782543a832c7b217dffc9673812bfde6dbc2b1fe084ae904484f317c00cc4d58dd645733273aaf60ac58ab8a1c151f1f783990191970e3e881f8a23ae1a1734097777bf2b0ec3bb4acce8a072997fe5a7c73eb3b8c64718533d932f11025fcd5bcdef81aedc8c8c552d824ae176d87b44c3290b9f64e437130d733e341af590ea567dfff20723fa5e4fa9a136be17019bd0edc5c0b28c3636a984a1	\\x7365616c0000000170033506f4d3ce69e038098f5963f93d3b6343b2762e05cb3442abf50854a09b9f3fd5e230be34a0b365a40db11060f69b4ed862107896f1518678b26063ccbc510d855e989fa38c1bbe1ffec78f438da1aa6dc3e6293ea09a41dc6cd1c6214bad15b5b292f618c8ced435ab997084dbff5768ec47ba5996f152aaa2e21d684778310b5f01e9f6fba2c941357ad73abd461409ec36634c249e00bf17a0b4cb81f964cb199bdef20369d11e7543c79b23d681cc0e000e9e016886bf2b260ea00515baf7d360755747c1e78460990225193c20ca1d2cf83db9f94a6a30c5045d82988243f901f541631bc3f776267407f84e519d86efbda2cc01f0a803dde8a706dbc3af21ff3dd468c64cade0ca581e415531f5e665255d8cf58222a848edb60acdccc078b038	\\x7365616c000000012964a88bc389c3460fe20c138fbd6edbe635138f9c5645f8d0019fd882c0ed502211a421d0b2bceb72f7bec1f3029cd7557eca9e89f2a426197fb8755171b576905d53c94ce50a1b4eacc5e4da900de3f3b05c84f2c6caabacbfaf76e1b104aedd40dbdb309a52523f29cb317a203bc5c125cdc783e226cf2337c35777ba803e9d8766d63d7ae68a5da3c93f159123facf9a76c14deb53df0391224dd71b4e445e8e31df22fbfd67e388fe9703c18a0510b3593d906b3fb3d0e1eed6fd1dc97fa2fc027c9e3ec0b9b2c4e0a269bf86549fe66d8082511d0b883a06153cf0e821f378bf7633396a32e7eff8fcf29bd796eec2e758517c3cb2837a03fb8877feeab515d541e6160d9297c3eb9aefe98fc29d9e84a32bd7d79f697a154ee14dfa29194268c5134ff9d8086e4d5816709facbb652974afc803c93b9f6bcce3903792d52b0c2ba4fc9348288463bd97422bd69b4f9d798c8ef57d0d2c41e6e78b83342207e629edd22b280bb7f3c052f942ef84bd3ef2088dc053db2763c1c930222c4c3233c4d67bf9795385e0ade38d41b026251940aaaf1fa8af97d5a6d257c7e87ae52d0ddd58b8edcb02e1f261c0bddea12d28d0640fb6dec51f0c17b84c529d3f721f6894cf1eb85ed943aa6e66ba4faa975ec36dfb7f1193d0792e13d1ed6578136eb79ad810de5ea32d70e32ce14d9a4a666316daa16543760797815b08da6f80f9c24e7c148c	\\x7365616c00000001bb50c360e449f7196853aa65aa9d567309eea6aaa720828c69cfbb280bd5acc204dfd0489fd3e05fb538496fb04d6bb6023fc1e29e9517c8359e6a754b76a81102822daba2774e9f475a7eee5c90ad480b6d8e1d82b40ee51262df06de724c908a1f149f9095e8
4	1	2	dev	job	sandbox-tfqvzu	web	create	applied	\\x7365616c00000001f7185e17f57d2dbfcdfb2f28eabc0a36b5bd74f64b730835c84d6b9ab9198f09dea72797f6f1de1664b330ac4063bbc1e0aea04b3937a42f745209e040ee9d7e2a30fd89b2ba05ae77f40b53dfb85d9a5cb60c06ec2782d771381742c8a156b36ce59f065bf374137993a0da5f957bf9836a7d6b1a71878f4c68d065b271ba7e880ac9a0a9ddb2bfc496108f2c577cfc20ca0bb153b07d6ee74ba63089cc4c4b7833a95067f5371d68	\\x7365616c000000010603e6c65085857549412007da4e68c216f05eb72221613e712c60e6d970c7e5f75039eee68ad4d86ff3b74969e70564d978da31d6a5499799b7cf1b555edec8ae5a033107c808d8150d61ab805a4011e2217820d99576db27fbf0db86ce43a97d5f8673b300c8938ff5addd700b1e37cf6e8c74a57fd61400df55f2a94d1a04c4682f742463affb496d14fbe0a96ca4e343ed5a92268257726e2c2d0253763e9e0d06809a6941576479d402ae039d0b390f503e82628fcee5c5f7a541ddfdac5f7d2a28a1591801d67774e0be086b33ab0f9c60e505415c9018d60d73c5d10e09fe9620656485376ca414951c7741ace99a3ce6c04db2719593a7f4bf049f95ee1f32610422d0c6623021a8d5228cabd3e0febc3e1adb4b58b3d51d1e1ff2fefbbd2a7e1129357a67e60c077ca7b8a66cab40632c3acf620c4962a7840adb559ee4bf345805ef9edaa79a3deb48ea10aa65a224ac7f1da29af56196747c1a600061563adaf57c92b2d3cc067183b367f7291eb11602451309170df8816668b9f9fb8853abf2c320a1b2f272fb211ff5da23cbaf33415bae1794dd396c4b6214da7d4a5f944d7fb9156c895713ba9efbf739601d77301b21673d6d9736ececed788be9e7a95022a8437b077eaaf72d701e461eb8401294fbae029499fdd77ea457ce1df0704d8288ed6af5c409f75c59f805f5aa91f029743e721695fb9b61a9dd0c904175b65015325cb531f767c96a1b9cddd9dee1a04960631dde8804621595c0ef60a30d0c291053de21236c6e398fbf72c9e7bdfcfad072f9037b44cbcd1146857ac63fd62cdf4237f872c7724d93465008735c2b6de082de0a9f748b2902f774ea13c076b22981390a9983c43c910b423c0359f507874e05b9b189b5ab605cbdacb7a02385c087f2e5587b91042af2ee821a8f3877046cafce8175f77c1365f57570be534355edde203647c3e399d37800ab011cad276672b9fcede034db5933a9e78dd3345440394e512448390af1ad309696b3150bca839da3e496fa36c1cf9cd18664b9fc0fb95036d2ff6fabad833f2ad2d2505c00b67d2d72490be65f1f8ac133373c14388d59e029b9756313c1fc97fa29154cd56e557077605e4000655696a95a691d49a77c157eec34414a60ade25d2b39708aa27a89b2ef3dbc63111680d108b84e97d285dc3870a70b6a2bef41ead1d4ec63cac1f9661a57a80634fb2483ceca8e05e9a6a4ddc13d0d27f48026ab51a9e9678f67b3022c93c45f26b9a3b8aaa1a1a8beca33db93166d7e98a02cf78ee5c180b1b52b4d93e993e169f8b9466d35bdb8c147671e78f17f4b5620a5dc6dcf75541a730fb61cbf7e33c6c26bf354c4ca915a17a302dedbe2f3a2de39eb61f69870d007b6500a365e688edf304e0c197ae80d3651faefde98bc60063788276efdd7b44bbcb1f015cd8eee2ef3eebf905d376388ef686da5de971f373a57198839e3dfa41dc0dad1408edbc20062985f655824d129048321000e5b39397afd47e80543647ea53f7fd2b9646a23c408983d985e842e84060bff08c83b0429b5a7df330475bf6629490311d03ce417a070e6f143962ad22bac86475c17897d6802d197c75786ed17be891a76e4899fed5f6f47faafb014d826e2f2c0d4ca313df8970faf1e972e5daa4e0ae17fc3ce728f289d50d05439e74b80095e12bdfb73162d044585bf577a409895f47aff89482a4b73ac04d7f3d51a0b4f1c215497ee4f0d9de054310e768b23e2acb08a27f69b0f81335554dabee14d397d36dd3ba2cdf5b1e3b3a92a395f801d16d951eb3a033d60789df331d45fd10c47a5262881951aaa403208dac6691c5acf05af7dc498bc41dd3500ce67ef641889eadf9a0af76a9b5d6de02c53c46ad744656d641e073d41909821c3e32cef4402486070cc03753663f268b994f54f71bdce9fa2d0b3205303662aa96356b1325d922c069a152eac80bd4bc98b648f36d2a86121842ce306f1e55d1da01b72b4952c7a181c5394526651e45ca28783596a43f36f200e319586ec3a5e5a62b37a6efad3c15088011a2d8e407f1f30b04c52191d999904ccf368dbfad28294d69de4f9338322f29defd7bcd8b145362fe1343f03b59f7b379f2c813d3e7fd60b62c8accc19a3fb7e881209c1140e16f001e179154573ba76e36bf13c124e35be39ffcecc4a3d46d7f2afd28cfdc6153303a406a1453da8f7b38ae0765657db42d7a0e433415ca446f46e6dd19f4b6aabd5a0360ced1494bd18a2b9c116df0d96bce4ddf318fa8252650aa042bb3bff85c200c2c9cb3c1fc146f5fc43145834b5f76df41673fce32cf58ae62b0e78de01a9bbe25a1eb9539b680fdd56ff856c6f20a3ca28239f5513769ac94ce5117340d43cc44ea4bbf204d03282874835b46551e8353ab851a81717807c0546107e1a42b8d5542e2e52f4f431076218bd5535f94332eedbd24c5cb28b	\\x7365616c00000001f14830c2e75293123bbb59e65aab40a55c08f1d20c201de7457420dcb1e2a8f344e46b60cd1f1ce434529cc1aae451c9d79214056a77b7b2096976aad0c70a871ad569b07acc8824c8bfbbd6668097270a64b970d08fd513d9f471db00d36c0f2c81f44be59af063bb483d5401c921f3f9fc060304ddf0ea179b1ac641e5f9a4efce41a64912a054e188d08f7bb555afb91014bb9ce687d6bbfca9a81d2ff1db509f4fdcd41e2825bceafa3de7d43695f1471c7a97131d51fda0021c2eb9bf2122b63867ffab93a25191de84e3e8875d1c5cbf50d72046a991059282ab4017ae40c9857f4f99fa32e7ac441a2b78c394c0d78b70bc74d779091c6198b45b927bb859647e35993c1154f39fc4193eb675bdb38e379a384903a4acd3c19ef81e2bf54daa22b70938dab6b463dcc3cda0c025f13e90e27b5ba805ba0b14ac55cfc0d2951634dbb6f23c565421d273356bcefba59c4a34ff80af595159eb6621f629aa927992ab1af1f2a65c1cdb4e8223416cd6dc1e88b54741844b702e26e3170f72970dc52a27f0467f67fd4e3d7f71d537ead1fa848b524b33e8a0e9fe409741aeeb9a426760402df3ef5f625c5d7deae30ec6b4fc18de07941ba6499983bad6d17e7ae907d1b6f4d45eebc042c95f52d35dd6fa14f0322aa3c547ddcf6d973c3cf938db1c8143d77e18a863cae34a40b4bb02117d784a85afe51037f64c7e846dcdcdc49c6b4af026d1e203213b33befbe5f9bb22c065f66ed897218c7f684824f7bb03e87c5a0507ef79c4d2403629eddad82a6059b0487b30fdf7aca131d2022a09cc252c490afdb7a0ee4815b7827e7dc730d03e02dd594a160d23cdd9092580d7730c2c5807bf153695cc1c8412f405fd8fa1c1f1e942077da6aa322bf0a6fc005380030f1ac9bf9638a3f52523f1045355ea0c442d9a8d19191197cc88db504b6d0d015cb8fd698b96c7d7dbf578a0e95fc0ad028daf54711fda21c08789638f96f4dabe8a14c6c49292619de5e70392ba1abeb7c8f8c073b632d527ebf314dc81f276b45cbee48b5a049bb9cd74248e7d5365e7dd36fa1f8ddc490e25115dafc9d0892123bc835a856da6a5759a70ed23eebc3b7d99ae3f11e58b916ab3c4b497c651309b5baaba21a35321878e8045dc08bf05dc7694668134c6f378a84864d739b61074aadcf28de79b24f557690ef60e35a5e2035f4d68ecbacb145264c550418205d1463366df77c62b05bb6f3154e785470e8caa916f7c1ba2b888f9091d7996fd850ef81f74778ee6d6e4074570f69016c9bd5a4082b317b6e11c676e95e8d477bfa001e53b89475474b40093db403bd973a8b6fcc0fdc9597c0e93dad9b897ae35828499e7123586e22976299d31ace048d3a357d2676fcac29e215aff16e6c8741f6aa42082ccdedb81f28fa66f4270d512212a2496faad405ed5f7be48b95edb59cfde6cee9626e5cc7fe74a5648950b9f277d5365cf52017728b97af29a6882cf5f5f233eea5bcafaae60bea339cf373b672531570ceb26132e02b1fc265453398b8229240f15ba06d406269aef7c8c31349c494e67c61844f6ded318fb4983e89c918a71f4ecd2c333fa6411d3a95c26905761ee03c10ba15c6adee22fbbfe6502a08d6e94af89857835be03546b689f7f65aa855fe87493ac5da0fd058afca9b260d09ff4b4853f56bb69b7cf1b2f2baeae4736004aa643e9bf725b29ce17bcb8ff5e8ca5f42a684311a4aa98b51721a0566dd2a7e718ff97ad5222bc5b7c36a438eea3b75d01e49e05a1fbe3f2860de40b32b72d3a3cb5aa352ef6bd2dde40de7452a198271c7b022e2109456d82347c424aae976c76376418e195c60ffacc1c81408b16077fb89d0e74f2c0220ea93e2c29fb196761738c1c7642aafd14ed4f8f8af330ceff80aafd5a6b0279229c391bb9634046f21f22ddd385bf8e067192a87020872b250311196071e8bba0c5cf12eee6d1dd688637b44860c347d0ec942d5146a51d42eecff674e5a0abd7126f8bc0a5351dbd1a179038711982175d9193891672cc488ce28ae9bb628b4a2cc961feaaddddc3ee5b76204297216c2a1855c97749ff138b81c3c5ddebc7de1425e2704ef6f809a93aeec7862b5eb64b1a58a4b13a501545dc0be5fb1dbb89a77cad099374c88dc3cb177a128ffbb30da3020b30e470e47c6938d7b436ec28a41e7bc80d727d5f5b15dddf375f0c61ac3e67790b43d71429c9aca34b1847a4cb7396a516f5ddd6509cd42b2e104373d440c4180a27cfcbd3771dd6826266ed5bcce039facd96b6a8c5b5691bf6dabd5fae35d88c7cd61b7ab4e4d78a3ff9c915fb4dfa8d063f6462044201fa1178f716048c0c2fb2674aef9ac49ff1d02bce5ccd13e9801ba4274d706eda77cc3de606bf062857775fe1501c343ea0dc9db3443a3b54c1b93539726abda94091ce3b877285d9fb6bfd4df50297ed0c732cdf358f46e43950e73f1303156f9ca6308ae47ff5ce65289124de367bd06e8ce73b10b8a2a9b631474ccfc72bd37d3e69eac117f9b2da5c0295d044a728d6db934153134bea89d8cc325eefbcc7e63822df00b050abaf308a707dcb5a7f3c5a4fa3b12bafcb9e7800ee4b12fb937827e59f8402c2b625eae4c699d99fb10b4c0d937bade851f293dda31684bc7755550767b8fb413df00f2aa8651ff489310c723cd0ee0abafb077d90f1bbd55ab37e96bd5c77cbfc91d563780150178a240d5c97ce0557355296ca2f522335b23bb4484a3bcce7480ac4eb772b5e2db3bf5ab1b071736e38c3efaa3eccd254e3cb3f4771673e8cc28ef79d3e535467098c6f1ad79bbc003ab13676e531050f2c083fb227103909c93916dc162dee73eff6554bd372f67c6fe645f97d7663723de942a0ded2705ba3601a14c3f12d8357193ab3ce61bbeef098ceec7db0910f8a32e7d6786b2f354f02a4ddcc887dd6246e540eebad257434be60bd503a849b9a32566a0a87a4f0b82c102b8d5ce9c64c171bdbd27afda2d8de26fbe69390bc404f9c02673aa776aef0f35453f9220f78c0383074464cd2bbffc924a12a4a80c67fb67af39bb296bcf1482f1ec78f8ea174654d132d15afdedc3acff127e5b1019955766fee5377ccbaa747b093ec6e4a46f8a6d03cb3a7a4d1957b5b643edd13f741a239c74bacaa5d0975ff5fc0ba9033e0c601668fa38a866c521c089e9fe56fedf7ad58f7f0ad3a5580891f72fad8980b45016764f4b6910e7fc5f6f1126933b5bdf90546aded7acbf0bce3e848264b5ad54d44f134f63ee43308e405b18ec96bf5ec882a07cc1850a6eec73092c09e233bf105bd80181d87fdc36eb7bc6f6b0b952be880f8fbcb316e3533e102e1f3dfaa0567562501ebe9fb38a4326108ec30e70f5d27c5c9876a2dec27e2f5afaeba5ea774531388ceacba2c7a0290bc6e7794b592f9bbf1caea01bf73c88e75a8d0fea0d974b55f849ba1e0c361e75f425d48a0076f8e84be6f	\\x7365616c00000001227f89b85d33ffc2d4d2352a335de145636467bd71eedd9796c53ea864ef9c1dc990647ff179e23367f0cef37d8135e0fb34909f1e73869ed56f25f00dcb8908a1359cd7209090a7486806be97de64faaada4a50dcc79e80bd4f683d9a74bba5afdc8bb12d9c681cea5bd25f184b485b265ad444dd2b55ecd9fd878aea3761c0beb27371f0faff5cea287827416164ef5269a23b23415a13b5d5557fb00b9fb24e76a98bf083528cd3b1816a48ebcfda54245610024ae9762e03a91fce453b77eb83341c6df6dd22fb17820d35366153dbe695fc3940c767c24df748d5f7ab57c7e278017b2537dd99adc65254d1cc2a1425af780a6631db7a2ac62d1a5ff596cfa31e76addac151cba6a0954fce24fdd3be9d8da7ef20edf9269968d7752f31e21defb55463e72e785f3225e68b0910c50a2b6b5276c55ea35b3c4fc727046665fc0f9400faaa5c9c827e0d7ebf206ffe58b9ae4f73034688da81520b4d4d8ab4fd950dc62f90f6a5cf80450a4f789485a735b89e3fcea92ac193e053fb07d7bb236b7b6aac232ee4d2ef73362216
5	1	1	dev	job	sandbox-tfqvzu	chatty	delete	applied	\\x7365616c000000010e2da9f5fe49779932342946c65db8e202665c97dc892341fb64fdfcdc3d9e155e70ae9dc05c52303ee867dade044ffa6b2a252716686f5951c00e69a5fd64372f5219b8b6c02c3b0947fc0d144cc0820a06a86991c29d116ec6cdbfa7c7dae8971a5ef8a96c808fcc111e87a2888a92690f1296bdf63243c0a21c0ba81d85f1f92b0047b02fbb836389e013063d00cc3ce6838156de72b71256668e2abc78cf3447d91b19a7d1ae8ef796a8e4749f09a2d6500203d6235a73277c	\\x7365616c000000019544e2b7e6467e22bc015e739642c7794184c9205223401ae6f5e5b6480348ecb3734936f29ce3a6dde539fe7402dd8acece36f7b6092e1abed4fa3e63e8de9b3b30ea65a39d9274ae345975089ed8da0400c28b2135eb5a85f47be952cc57cf494a63168550f7a22f3e280680e1420b9a32893a228d5a2e9cb09b6a850254a44f0154d1083bf746ae350fd9835ce3fa1cfade9d91d77f36b78e08fa6a27785b9f8be47423195d39829345db0608a380f3e4759e5e17115d8d3f7322d8a52ae22d2e9edebf1bfd06332a1101708b07d0663d95b161b581f0efd77d1d40b15c938ed028f244a26cd5fea004973dcceb297d8fa5ae22d6730bd4a36ece52b721b9bb5f048c27ba81534e88172e843967289246f556ed9269e931a8c363d54e42e4a4b09e4d394b8e55cf7a304c29982a796ac70c6123711c77a75e9dd1d9f81390036fc892231f6f8370e64419495ce5e8e83d6444420823b36eca8c2292eb5c5ea5df82df257d438e713e9366c07a7b552035e6bf74ddfbd21f3a6cf032dbe47c1bb98a570eb49f52c35f44424173bf0084d6d13dcc87276136c4aef10e05864c9eeb2dc02cca5a9ff04494756f7fd7c0d273deab27bc23b1f6c62f903a677891c2b78cb1bd4566d339c6dd175411dbfbb7a8dcd77c59b7c185aee2593a48319a771ca8aedbeb4b12c4b91f7167cd51e17efdbbd664421b1491f5bcfd7183aecca248489a53b85a087ac29d7e8720ab21d2dcaa24f0e3ab9a965627d2777071f997dc57e055a8a187bd5fc4d93b90f78e452642551f1cdf13af621aa0cf489ddd7bb76189608de436774fa3a845ae89cb14b6258ffb388e14b3e21c3a167a4a9aec44161f3968092ae4c0db0263a994b70d5f72b1e886e2b845f86db250b533c642a29876e908a2ed77ce2ba617ebb56c4b3648a5a245b16caeb078ab376a985448d120929ed525637c304adf82e0530bb04f488042c1ab609b57a9630608114db04e9aaff38dfa0ce36fa8351fc3f0808cb6920da45140f589b2ffc2972e03857cdfd7f34fe194b4e875047a66a4bddcbb395d3e6e90341810ba610894b85a6b3cb8d2aa77f2193bdf2854fd2a4d068850c84a03957b998fcebdfe4f56476f71f2ba6960e34c7840b6d89bbd1099638670ae58c6f24d9885b619689986c754624a8989481e2741342a32965984513fbef5093e84b355e3a64f459b5037422c276ee14c8c822fd50dac7f647b6ed9bebdddc87179dabd01cf9baf49368f09702b0f1ee6bb01c61a40d8d73cd007437522023317437f359c7eb161d748ad8f317c3833ac607132f14b63f65d18778ade7badb88d48118112f8aa3259090bea0153b06d394158bc95feeaa431040138499f8adddd56f07d48431e5d2ea18c44f883cc99ead9f7ed0bdb243c2e3f40b86ba4e957db225debc508b0f191c3fd23ad8ff0e7c671a81ea27b4d61b20fd6ca03723ce04ecaca0ea7b3b6e15bddb727df2667360328fd31c5180b4f95e7f22f69efb9f0ad26d1ed3108adee2b4d57befc4bdf4f0a5248f9fd6e7f74f5e380074abb81ef898e44ad0d6211fb925528f477a978df6b0f2b0c22abd3e2f31faba1487479c189f6c988d552e8e2501efb36966c233010a3211bc24a4ed8d5a990642e552418fa842dd7c936216e9a7bf7e2e3d20477ca33605d7953b51a673de536104e29a833087c011356af6531df992482f51a9526cd641814b1e3270b1ae01dbadfc9882279011a658615145b089ce17d68cced46125628bf75bb38e5cb2d94961db9bbe5b1efc57c44838cf2e11f5aacc23b624ebcbfbd7b257e9a32d0a8d2f84537afc70525d64df3a0ddbd1bc7d66f4ad8aaa720a11e5630fbe0fddf164525dbdded5d0c522093fb9ff03c4264a135446094e65a4c9e363e69ef6d27a8f26fb5de23045312c9f5887f882d87c4def1a9efb7fe815307179a8ad6459a4d6bf744a7d7e5dac6368d6df59298e7291fc5c52937d7f25286487da0440e85544ab33a27d28ffd6228cee5ee8dfd601c9586a35cb0c668bab0b9f67f308f62ac17d7e55e5aa182ff2b25ec293777ee3134064c385c81fcc4e524f74b9d31c90a2dce339b40dbef9bd0051fd57af7d4d37c765d397e4cc82e3f7987eec696d0b4249ac1cadde0dd1455299798ff60e7f6d46acc50f7b14443b3aced8f375e74aa179450e7d8997e066ead73428941515ea8ff293b7f3ffc66c3d84d5d9529bbd11d2a00808c5760a58092a9241b11cf4a3c3de5c8b3a000e015454d17d523f9e55d6a0668302c9d51149bc3aa9c3f64aae09973013e06f3cbeddf7a4675e37849e355a3d60f04c2967d589762f62650ef4f2fa9229e7633776c0f8d3e699851a773face282a85767025929e3d5fa910942e26c2dbc9068187083d5625e442bfde0f01af43046bbae7edebed28ec735651b8a323ed22c5dbac360ae75139ed4f0722919ce1ff85a43466752bbf125539c2898e68180907b0b6082b6170a80fa4387f3e4c14aaab30cd664fb64f0bbb01a9b3a905fb807e7a3bacfacc42de7072eb9e57a91cffa170d8c747f414b44213eff8a0a0f2eed1fcdc73ea8f6dfd18559a58f5d243f9f3c4ad11cadd2b9a5db0b5d306c2a70b24028851d08f36b91fb480d63bb89119c806d0a664bd5e80c983d5d4f27b42c4efc4cdc438b0faadceaa0f93a660770b324f3b5b74ab58492e4be149e0689396aefbd3b818b929e47e706360308d2c051009ee1b7ba23e581a35db087e391fac05c2f73416a2a497434e49f45f92bc1e3e0dbfcec9e6ea20637129ae903af896ef15b5024a552f5514dac4532f173255a79fd4588b3e07dadfa528ddf34214200a4e16e7426c7e326f6eb9f129fff19d30884367cbedb694d0b379c6664cf884d70579eec48183232a14fc0dd6bfea20635ac93edb8b21b97801f506b380a55530acafc7209c70b79a3eff9909f5934306efef64c2ab78383da873660f34073ef6850e047468518bb3f2fc93531bfdee7ca96883524343b36b9a7146e489c5bf8dabe390d40ede1aeb8a9e7c8166f76fa1dadca5534212b13e2bac0b5d1ffb665a023e80b7a23b3af6fa24576a77a05b6009f7e2fdf31cad7f3c5b4d45c2706a77b10b9626441dab0ac1b8bd552c58702cffbb29273b1fbf15bf16e35233575e598c08bd9d82dbae0c8b189c13fe78fbc59d22f18e776cb8ab6e2df7c35b50a8e197c97f548ff1f3ee050ea8d5b389715e064dbce7e07ee67553d9c447bee329e208cf100544e284dd44a0a4dabb0586622ce2613bea8aa11f66306d70f1c66c98fbdd3ea144289d7e56b5841912b989149818904c2e7893ed4f96444c285a40d0c5b60a19b37dfe7b4a58f684bbbbba1a9d0be2587fe3b5301abce9620e9fcb146fa08578870827dff6cdf645b77161176575ffb909778c81c667a60cd0a3eb5f2b25345b4ed94060c413f5e54af718e6386f5059c36269b1f23452988cfdc4d0d0b915a8b94421a70ce669de3e995df914e06f5e766a7f380ed36007df588859b25e927712a2956fcfac9eea05f710010f9887cae7e03a6ed43cac741a1c99d186b6d20fc63372f6cc15e0786e29bcc7f57fee3e61cbb82f5ded1aa4dff9baca922c8a1e1956d9a3761953f68dce264d42ccdbc488a9b019d002fc13198a59abdd65f2be3a3f2cdf6052899691541d3e56bdeebfeee7aca211d816b16170a4a81a98f79085507892e2e51771ab0d0d8f588f17d1005ccac89fda14fa43186a1418b3483f74311197ea1e3152286c86bec57efa52c3b17d1cac7e5d0210378d45c2044d4db20528ee24f4a2e04a1f07da3ff7a7d0ad6d9d227711ed1054a0a46eee49d2ff4cfb1a1e8309dfa0a26aaaa6edf78bb559d132811fbafb8ef81e88cb75373887e446f5ffea53c9fac9296d6aa09fbec36d940ad2e207afa5a5fde6de630db8a0abe625a792e1539de4d83bed3cab95242a1e4b9fddc8393715983160f3068a7dc729e3b87977cdec925f0c302fda9a6c722c99dfed95ba48ba2f1220ddfc11e104e565fb8cc8a0697bc84280caf37b11b852f39ee212366b1055b4abcda81db59ac259596962ab23d2936e2d195142ea6a8c1fa7e39820ec4d380f529cba5222c65eb12d351b15a2e23f205e28b49aac5007c0ec04d0695e0fdc56ff7b82f1e4462d41b1bba65a6aaa91c2d5b9da5ec5432ff3e0a253c14f08c2cc140f96436ab09b528d9c9a4bc9828b9929dd813532c7b1a7b4bd28e49ce812860f8290cea36ef9db1cf8b20fb54b4ef4b194302912cc8efe775bb62ede48e300842e6e68cc4dcd76f5948f2228a6b0abf3a3e317de1a9b2262f68784cf4b2d7e41719e66b4fd0af227eb040834affd5b8a7d49e221c689870e78f21127e3808808336140d0de9443d4ab4da5fcc109eb38903707c201919cf3e6b00b1d4f7e3d704cbfc3ab5021250de041c88273ed889cbe2a95e6718f66aad25519a9177f8fce1b2807f573a9925440855d5beca86d2a34365c234f0f23d28921e7ae56a07346fa762cb6bd4da0fe08c7bb15af5fe36c5b2884e01fce2f94a2538b56cc8a546411e05bdc6f53027d0ec85a94ed25a1765c7bbe21312ffcc48e7668e5c8f747779f11db5df83c1347b90bf1a5eea8dc2a0f157bcf037268efea5b368b804a839c0a30b02e4ace4363d5694fd13c42d4cd943da5d9645c4a5597bcadd803f77278cc4af13e2cf55a48a2a6e56bb79c59bc2b08f87a60172583fa0ffff433f007c1adbfae580a420608d902d13e3754fa24654f6c4f073cd4e5b0d405e0c68d43260f816c39cea7a85e839090195bb6434caf12766cd4ed6e7281dc76708f2cbc69a3251dd2d3597bcff4deba0918fac5472ba0333f4e8d2087513e3f8849c5e278ccbfa797a26e2f8066fa8b324d039511e36c5f9eecd9752f932db12e5c08ea4743a2ef0e234e051c4151ccb137697e452fb92590b8aba09f93025e4dd99e65be37f351e4a0f88fc5c4996d15f2eb91422f96f65583e907fce02fa01b6514c7b9329f6eb833c15f959322ab0434b307c95d03d9f6691daf31a0e799018018324d546a59d67c85580a17b296d5f38d55cfe4f4dfcca26354fcf0dbaf3233ef042aaa281ff180cf73727199c389e5af279f099f377bfad5b97a40ba47c22bcaad79045326baff2b2748b08a2299ee94ad52731e68c282a3391d1bf993e6a2e2f408cfef586cadf6e10ced73278ede79ade8ae717eda380b635f36145974592f10595a3348ba01a6c02b38d7b34f296486fd2dc383ac061721b3791c0fd7a7a0f0b6ea7dd8a0c7b7055d3a26ebede1d668736c0085ef72334acfc7dd9a6d5b62ad6851aba9a86e7a783ab5ef1640dd981a712af3c57a9bc45c082987c9efe6a3fef9fecfeb89f9b8b77f3a8038f5e1fbfabb8bcdd6db72bbf73aece1e138f48a6c4f68008d5f234bf6a039c24569af941de2930a57c5a319c04938a2babb473199342ffa9d757ff8df14d393778bf7ffe088abf7863ca64585f7b853de3f536fa20a6f2cab0acecb181764bc285de303a6e03f2a01d007e6a8a86758e45c3aec4c3828ee18fabe400ae6bfd9bf7ec317b0add2345f365937133c742513069a574b8b1be47d4f0dbcb42a629334de52e4b6e10aee558aadfea7e545e7bb97cd4be602e5ddbbfd798a6237ac4bae724648026e27ad658661ccc34fe15e4972e1632906af3c9d0081e35abdd2209414427c5fb895e864a44bacba0274865e8f644301c78c4abe1642c398dab4a1986a76d56243d2274c6fc2800c5f810bb704363640c40afa2f8e0c441ed493ba9aea9e87c257a2abf0728a2d2085a8f7abf7db33b99fbf760b03816ae35e5b04723058e542815c3b3c37760404564229a7fbfc9d613c4a98095a0b86b8af534e29cff0a87076b0d9d4be9f7dcdd48b890122bb997b67835516453af86984c0c9487e892a73d21f7a19e23aaf0d1b869dd00f5da2f6e87998a00d3d8420872145bc8727e2e648bf2cb457180b77d6994eebaf0d3f96e20592326e63746305d61f375c60363b9c81931305e3cacf0b302d5c0f022bf8662d7d3a22cb0afc04c9417da960bbeff612e6e541d2fc83d9ade7baccf6970cb84a3a5b94d36277ff2ffd28020f8eada192add94de006c25f3e70aa88c026ed0d4627e63902ffe1ccce5b814ab0bb82228a1ecbab493d5b910bf162f27fcceaba412559ea8654c5eb0cabba8fd5185c2f344f283cbe5b503b24e615ef457bc94ff06dea16e555168f7eb7f6d2498fbc85fb0d539c5baebed8e5f63aaf8f24a211d543b4f032c24d549ff8c627c6a681d6adfc4f0649ce121b83175c2228f96d6e846d333f6b809292f760c9d95ff0a11421636230b59ff7e062591b2acb89d42062626ea34207bc50847d42c5b31a3796a5377db2ddabed64107c9e81f5290f87da6e0daee343a6b37f64cdcc8cb92683adca32efe85cb8c8989608c8f78667f3080e257dab3905f47f38a42157bce8a5f0a113c2f1c3c6aae3803ba7a38901f4fee0e308ee07dc64b4411011f8ec8de2fbad4e9a4497246337f6efa363429c7e459a920f79ca8afe6247d681df52b029c877d8334a1ae5566eb4cee95449d167942c3466baa006836caa5534401f10b3933eb48e170c8eaf5f78fd0dae74f71c1e51a388fbec1eeabf6a8e660935a7694c68bf2e674f6b2aae454264bbd75381c095388efd0a6569797a0c8306775fb2f59a36009bba4c70010c6767abac843fb1f4605cd088887d31266eeb67b69195c69a7efa7b476777487b203d9df699a4b25308542c2d830ea7933739c1024bf0fd9572f96704c9d4d8fbe9812026ba8dadef658583dc5d79644aa87f3c2f122fd9d8e6e042f4eb0dc819f94cc6e968f79b82da128b633e8939eb6021d7618d71895a04a57d6399ab531dac47614c2a24a8c9014d785ce7c56292cb4465de21680062a098f1889bffe96b7b4dfb722020cee5509a7db05d997c377c2c7c8be8fc1a7129e99162b6eab66c9671b7d18061067c1af395556b01b7100f29acbcf185d960765d7e9bf157440a4bae743bba5a0e2759536c239647524006ba5ff9b98f6e729e94644453a03caeafd11218ef7cac25922107b07a096033e53d10c1206166fdc9cdf6aaaaf429d30eb8a974c93d547d81291f47659b4740b56a0951ee12f08aab4d1bdeb95ec4f9cca05555688906cbc8229a59fe6723316a7c1bc72b4cf658f0acf4a499521be08a933666447b941b3a92df90e97e57d56723672e0970ea14bd3285ab204755694eda18d68cda33fa0ef26706b8868f6f1a8fc86b3fdc5c3cbaef298bb04b0d53c63d8e92f789930c29099fd6339e25c1e3e1fb9cb9fe3c1da7a691f8804a36406c06aba158621de3edc9e49f421598365e95d8894f76c51f098d622215de2bda65df2419e4fdc7d4338c95eaf767cbd3bf7c7d343c0aff5b7da4a4c6bac27919ce017652c83a3ffcba6f90d78612360ee8185988571fef93a71fa903be311792dee82f337375106192fad3c687fea73ac5d396b465d304f0e6b20c6bc02d54055688d851478b1f49bdf3c306d82e8de5fd3711c6985dec8da8d45ea0a46806555428dfac748ed5aaa534a4ba5aefb43c033b717433f72e2ae69d417b9bfe4d8d6ce6e94c528e0dadc822387d23b564face11ae357530117925f6f981d176d3e928bee2e2822c7c40bf61789411df949e7a9d59337af6c6f945a078019563f5d9b5247080a7628beae07473131dbcdb14e5a4b4363aaf9f622e33ab96864e0f626e58cd8d92ae4dfed2b42adda95ca7c1f6c8bc5079e2b80169ebd99d70a2b4ff524f7dd540ff71fdaeb4f4a5c12fadfd4416d6bf70c89e419eca71f00da95a4188e76c55c0332a9eb03c994ab7f395e99fa4ac3414c0e77768987c1eb4e778c8266e1827543d66594f7617b9b1c28b7954740e064137fbb3b4878aa5aa0f379f2ac0260e0e3f5fab8f15395245f88bf16659a7970e26703e8d084083b143c57e1c55e775603c9593fd71f22de1b3dc6362a8ab305658ea831d69e882ddab5bceb382b250a688441f9f57c73498216315fb592f0744a742af917b58c49d314a9d94b7d94b37344708149456bdd32f0e11338f916459dd0763fac3eb89e396086871840a64fc315c31112d8353e4a04a0e7ff03431f324bd445d8aa02b3d567c44ed9f417d163440a975a9b508b598d670722b0a0a9a33fda5753cf2eacf3727e63a41bdaf256c0ebd518a48e55930058e13653735dd92cc603b283035add0cfa03583b9bad8a1e15cf1f92d1766aab2936e823488d2b5dcdd8c5557426daea22203f1981f10a000faf8d534a459dd32b77e58d027b94f5b68709e88e47ec4d902bfb65a1f0cd04717083fb3ae678d23a8ede61e494c0b933dfc61ded8b24cf471744c3044225ea7abeea9c9399a7b36a3b0763193e99b7e1b15bb06904395167c40faf45bfaf782e9ad8e7dcd9db0b303e31e5e2ebe9ce4fbc0fbc37b5cfb0c1e90efe8b919da2c5d1dd4d6479d212117812090b3bf6d035c87fe1c07dfebf3b13a8a81d41fbbc5bf6c8b966fe930b7e26ccecc61ab51a4cf10c83f220cffd281c65e091de57e22101a4454fd8f8ab4edb9585fc4f283b3631d27c7bd7ea71641d548f20ee62e9f2d5bac284c8b85232b14c1ec0e57a27e966558c0539bbd5825edd1c54c9acbdb5649ed47709503782ac373d12e510994e62eb48a7e56c6f5a9e6b38384c3c842d8687a3537cb15c691b1972a9bc67b488ab9f00c20aa77e0db9d1207d26bb3587b96e7756b82f780dce6da6558c231a708a3b00b39ba701a6d37d562136a1a33d24482b9e6fd971d3d3240a06b787d9df160040ebd52d3100f613ad143042631a1cc5083bddca770438e7396c62810995fbcfd414d0002e905827c00cf24df8c9f7e83f9d682da10356217bb33fceb355b7bc3ac4aed77f7ab74d5cd8ce673674229812171efff421d591db553788fc9dc1eb56e50713131fb76a1fcbad2c419b5f313bfd29c83d133ff9dfc6128f3a7456e737b431ba34cfb2b37f08512ca2b0288896c27b3e61b587878091da89f1eb77b6a62f10aa5b7bff7e97e7e2de7e6bfce3f6ae0e7a108bb237c58288f89ca13d6f12e093045c1422a7807ca6c5441c37a3ebeeb5d2012452520f0c363155aa9742716a5e8b6d572bb05d255773e79fadeb9ccb90c4e8c860e4b7a199d46ebdf04aaf3c245bbda3e6e68fba2f1648cf4c6c948072f602a3d79016acf454597c881b9ea658e719d7da4a4d8fd6ba0c07d4dc1e3f7bf8a0eecf5bfb70d069fff763e591b117e8823c844c6746f6be423208c4e63a9715d546310d2851199c5f4da33683288f03c7d21d8c0bde5c7ca501e947afd26595747f44d476444132eacefb01617077b7b6b4cf5af1b40421cdcda738e21ed19c89f96a6905b57dfec129f8ecc35ec7f9b68828056e50c6c1ea51d1c9dd1bff4f2a2d7de0186bf5fcd2af456b045ddb3eec64bb27d428838c79f2daf522cdd3f24eb8797b887e2d6fe73522f4ccbfff2a00d90e84345f7ec090ad6605988360d51c59a081098b043537833f829ee177b4c27a156c5c1b9ff4675cc16b7f1a59c4d41721928bd04c626ec82eb585e3910c0d226093c4a37a03b4c5653a9176823a9f5896a370b0db67ad0e4b0e14bf9393fe2ba5ee77d3d5fcffd2707834463bd5c0528acc664baf389168e77dfdd600468097ab83787aca404f3981fe7ea8ce8490db62209841ac0546f2509e3bdc39076581364b23ecd5b43c68e01f18c112d0b3a177d755ae572fa8d9b31ac39474a33e8e4d9c318b37df7dddd31f756dac4e983c42d3696d47737fa51186a4be719e2d953494c103a6be29080e0ed3cf814092576e062b55510bc89704710dfbb04c8cebdefcd024ee6d02f983bf8c5530f73a2bc9735b5b2c36ba68a5337823155e3c5bd3c16bb282da99952ca69a21f04b1f64949387922c5e468cd6add9cc68bc8fac276fd0bc0f891b6c12ec14dcf33788691329bef3b4690947a69aebda63f4f20d379942774ddf6664b45ad254e669a46aa98108aea68476c5f63add58fc421228085717d7de74e21d598c770ba3a99a6cc8ce8e09a9bb1a7ee28cb9dfa8206714550eaf05ef7675d8578e11c87e7e6256747d0de0c673452bf987e6927877a0af46b22f389facfa8582369ac943932a36dc880d5f7d8bcc71c6ce2e7cba5797a2f9259f40fc0ee6799523e792fa394b13d26f09fdc1dc3e6b35c2c13da7fdf8099f3665f4c2e29bed7d24b31c5789fdff506fd2c19e7f5da4da4ec2c862fb0f916986ad17b2c4b6f97fdf964be8374e75f466834b0c8b960a857509d906abe160cd1cad5f1ee54153e8fe2b60914bcaaf66cd7597e047e55d596686623e6cef52c1dd63b3ee1db7822c37f3b55ecd9d4f6b26d5626659b22a0237867e4c16909568631f07dfe81a6bb288d491822bb69a30b959a6935e432ccd350437a8595afbc0f749a74f364e4b09422778adf73727592f9e1764a78ea7f7188146cc6c0d71900a2136200ae1ba9d5a62674e0cc3f2dac7f277fca425fc65b46bf98e40a3ed4645d2262fbcf03692cb04bded62b75e31046dac85301156b2aa9a4334a8a53bc38dad6b06d62173809d5fb978856296031377430de43f44a462ace6befd99639898c4c0b4d9593b706bb901384cf534461285756ab241ca9cf0ad42f1c379b075d11055c3a39f8e7c4cefae197da363646d592deca9b9c85f6653b61192822a48b177013342533ab21c666365c17b0007e20fc109b903fa1ddea9130ea731eb24a47046c40420f11d631c51197553317f3f0b620a3733775b5e2c79bc0eeba470fb618a2dffb0eeb9d094359bb415198eb88dde28d39c709ced170ebb26d4effed6c3cfa010ebb5b185f02d95f93ece9f304e61d2603eb467079f48faddb8669ac3b68dc829f9ff6ed1cac1b1e1efab22a1381a4d1aa19feb1929221ac653c1b6935a65d596ce5900ed75e42368e886574b6faf2b64f4051ab3d575efbe197715eaa7d77018ce2a4e552f8dfa9cd89c061c4c12830ab4a922f6774e3b74743893f8b6db4b1a16f9e2fadec7cc71ebd80596be211c2d0672d1439d6e073c51737f1ee9b81fc67f59d56bc5874bb891ec8f581a589daa3979e494430073a79facfd6c672da646674ffac1dfd33687f5cf7b430d20c317ede35f761d0608c4f750a05a2cf6abd01b475afe907e014e094d768390d46e9fc88762a68b53981b9fec293831d9d871f0d4be1badfcb1be12180ccf3b3451859b5be09cd37469cb39952b459ac7b1b63881ffe217b8609c6e5757e8fbe8dab21d659c672afaa459ae81a020a74deef26d8bc9d8e1d6355f2327fade564be23046ed296fa891ab14898679ce3999d55d6ba03cb9885bfb3f05db0e4a2a66cab6dfac68c80b38cd00c18c2805ef7e4e31546ca67645c982c8fe2ebe9bce95ef4a2ac9b1d34ff8af0562929518130bfcd07f70ea07b2e35b47cea9b5e6527083b06b5ba86a81a1101d2cb93df1dd8a0d84b4afeac2f639349698231d2b332a31a0c0db063612ceb20f24885908a8f5382845e1b63cf8404108e3a1247d4438036002ffc60921f442da58c37bd4832042346f6786a3c8712f159ed6f2295762121f71332bb750a690edc3b550c9f5aa1be2099eb693899b01cbe2584110a8484ede63e7b34a6492ea4107c505ff8cc4353edfc69d71ba41be5e8cd6ee80a77b14d82139f383405c0d0a9bc5f57d9b518ca73b3e0fb64206df1de55021aab5891a33be5e7e182b1124fb3f095e1047ed6cdb66d0a41ff3822ba005fa8d748d8a4e2d3322e0061018e2ea1eae3f4f21901e8a06a5d6d1728930a0bd01761b20feb5dfca1ca34a07515ab79f27ed13e8e4e0e4fbf7b5dbe18ddccdea4ddcf106548a1a826031894cf24d9d6d86323e1b90a89abfb10b1549a199c3a0936dc47654eb1da799910896de89a231da5eeba8652f570227e6e79ea0c459dca68edf1ab438713214d416f96e1af40288b122181c4041c1ce563ba5ccfb32be9dc4149d01076b98c5f625fb3ca5e43922e7552f87f0e7dc872b932cda1015adf6590600cdd59b5b4fb790697701badb2f1f0fb27a97c287dacf666fc8b3531bafedb1559beb0798eea4f4c2d497a6ca8b11abc563ce739fd3465163fd1c0a7130203bb3dc92144eacbdaf0384bf43e5f49849dfc5af87df49e5c17cba55894b4342c10320b72ca220f6ea4975406ed843919064c7e737cc3096c168d2ca7f1f051a51eff67b533383a34f1f7e318498d43b5af496007f8ca26ae23b7ee0ffb3b77f0c8fa50810380fb932914cbc17c3d370d9fde3cb1b97b49a9c8b6500ce091c55a97e76081659b1f1a1c3eb6293847b99bce606927e7539444970bdf1d05c09c259a928b8411d11d14299978e50e5e773bf386db11865bc39ae8790d11c29185aefae481ba65be7cd223929f9f5c6da02bf611d783110d366b4f11328a64060b9457285b51a91b28a9efae1b42b1c5b3c7794cc68093a3ae982671b2b4546e771eb95089d2e3cee22a507095d4d8de8959407adb0175b6aaacc157a67157e2eb74abf80e8ac96162906f0da8549d2bf9d9ba8a8c69d0784723543df5d88c94c6fe9346c37b87701246ff764b32ebc3caf37491cc93b5153638766d77313962001f6e9c88f85924cb91ada2d8618e7ac5945526a664511a5b070acf70cfea3b5cc636cd371dc761eb006e02f4acffeeacfa2510803e3df125729edc235d75678e1b43b7528e661003fe85deb706ea0fb078ead592f1d1f0239cf4c8b3dd26e0aa8276e119d8937dd873a5ca9ae3e6c3cb113bc055a0bac4ebe475ec707ea157b937e7613dca403c3871337b0616db1f0c6923cb08c703a02a1e81ee451585f3df9d8f32db7a4863ac85469ab1d29ebc31ab47a225fb68825f5d108a7eefe8a0d35f3964637d73e75d3544a6f4055edb871eeac24bb860e0784d1f21f93ce251d7353811f9864f65e058838669afffd1dc47f17e4a80fc914f91c9d3a408cb59c7b61691bf2df51c978b30e7cf023a53784fb49ed07bee293dfbd275bf4d67a96938c54320d33668a970a00d5f93eb84bec3b6a26169396655e8d0c6c9f99cfa688c73c18db72dcf42f762fc2e5b442175c1152593a2f89ea730807097083434d482b81316fbaf47021caf14e44f16a76c76179819c5bede21f11dc3b6254c9c4bedf2a578abb696f1f81b9374af83dc334eedf9ea789f7c082814ea0d9a1a2d9e134f180af5488d02045343290738539e6ef81e95a892dbfd1d1340af3a13f1207d1206b799a3dba428168654402f1b0be6fa0b69c98ab64abe866ab48d7bd6005079a86ea8a99043c835317b2d5fe91b3ce5db41a7328f0cf6616b2979c9079a61c670b51429dff43742007aa1087033e38ae497e0bf93b04f2276be61d1999380e011649b1db4f6198808d4a33489cd924af7b82be7747a9f4ad091ded3c23af0cbac7a60e2e4f30ee5175dcfccf5e633fa68bf831133c58acba76671664d4531bd821a95fe95996077955e58a8ead800380565dee558ffb8f2cdd32b3d6723c7eaa1384d2b2729a86e70dbab2bbf29e4ed2659b5aff034b71f5183880ce790971808d803bc7943bda9d7268fa8406aea312925fd183e1e2f2e37a03ff7769fb1f8b705576f6013f413a90dd35ff1da3cc711e49fa5b361b7748cb5f4873b7c3bb16d524ca8e15c713f764a365fe163934f9fa10f9cc696d9bc034987f022d3d781b2745cd5ce4f681554bc0080eff08b5d9ba44aa2f0fc8b8b8abe93bccaba5a0dc3a445c307f0a013787de99adc1971944ae1cc03c68278df4dfbe98608afa4a665703ccededc7fc5befac004bbdebff1c4048d12b93e5d38d240ba0305cd5f711378ca4ef735c9ddea50a6df614592b3edc81d7604aa22e2ee6ce2d8ff3d9af0dc7d371bf8e3fa678af1e01a24b90dec5b294de07f6578e64c452bfd34200417c7aac076dfcfc8577599d9f42f57775c9df2dd887e8636814895559a6ff4e9be31000293a9d494cf64c82c186bda4dea4667c973c931d01be807da3d4de2da0b4721d795af0ed4d0dfbf372962f2dcd131a8363a999efd9ceeb2f458380ea77c8f25161c8fd92acb12dd0c73d480431d84796770d8288bf20e06e25ee08fbff3970be292ea0b770f8ee948e51594d67a9ad827609386fdd616ea0db4d7ff1e24edbf6707fd5692da4dfad64af4ffdb2e5452aaf02d812be9f37fec015362ecae0693c52bda77fa5ccf3ec3cc4660a2da2e146ccf6fbdee97878e89013c0c815f58436c0f55f27571540296cd44ed73f7ef67425ad3f1ee48d1e4184bbf0f7aa59390001d414176be8462b0e51ad928b58d6271595ad15c5ec73a9a83d46383793123454afea716beff4ef81e219a38f41f231c6f910b4e7e1318594975d5e22c493a5c03e27c9aca691e135717dcc0e98a411e0db430e48a9e9929955d4952408c38c5c601efd5fb91a7349b46535412cb0e50f90520de332d09089044ede9d78019cd4713cb94c0e6b1c446ffa21ce72e49a7f179c289a2ec3b8c0c61621d3df4bd2589cc81000fdc33a081241e68085a0e8c49818a7f22bd03727c0941dba14c6dfb499f695d569bfa525cec6ccf5f5842dadc5f3bbea854a6a43b21a12b28cf9312c945e5d33c16625b522ce01220d02c0486153a44c6e872589a3e5596fbc57b2de599cb1c9efdcb85badf0a209d5b94788ea8426421705161fd185d022f8e69948ac66264d730f71d8d47f8f989002d1c7eef26d7ada755212faf7a943656c839adcf76955b5395b610c3945bc146c1f673155108dae579d3d1502ba4a25698e59f440d72c18cee7368a96bb00e759ef0fa37662442734e655a42708797f3c688a3d9ee2c7bb36c285584a7c2c032ee17f5fe61865b85d91a607d2f19f5e14fc7e848e22e6a225fd57fe8618cdfe58898b20a40474d084c1757f07262375fef8270e0ab17148b064fd4277cc4c2d1b4ff23d57caa1d3858e0a633a36ecbd16d18558a28f0a306f40706cfc86396ad46dcea408f21b45a69db3c3eebd3b3bf2eff777c9fc55481fb2be87014ebd07c777f7f771bb14a0355911a1e410e902992ba778032fe13e35104f8aed6baa1b3db1c77e5cc80e2bc74bdacf2ec666c5645fe116bae29e5f0410c0dc1cd5f0bc97cc14b1fa78b2be2d556ea1c4c302c519bbb2f6440297aad61f902c91c7f586bb624a63423d5968c8b8e39ff2619240e5af8d21e81aa06dcd9648d086b0b3429bd02d56120beb7b3a7a62afc6c1c0b8f83219456c6b7ff8bcd4c9d7ee5f0079755dad38d86ee6e89347b1fe4278165192d61fe033266458b75812d3c90062ca69e894ff74401b488668e3594ed54d74febed5d0e1c75975d7cd44a88d0ea6931d7ee20c4a721dcb2657eea93f38c4baa70475d126641f42d23695f1fb9489f3ebf34ad55028648c2de5b28d52db10a37e00bac371badf808cbfaca57f0206acea3c01bdea1762c881191ef50d086a37f79000ba66921e2fa7d42231ff3e6809f63af727398e498acae061fabe576565a43356f5e5c193a99be10d1958d51cd6aaec2e69125bb1254efd3dd3db83f99f7a178f688f80566925110f9bb9dc5079bc036f6f253cb0fda510ed137cd736fcb8065c864fbdb02bad21b89b80a94edaf99edce31b1b4f89d03a3d9142bbdc508c1142804fe7b991b077fee967e9e81602e50c7c14a2e54d881c6c8304f08667f4d4657b3580791fa957530c10914c8028bca92605b95e73b487117373ad1126420935d07946579729248d006a64b90e93f5f80a151303e8b2e655848c5d084f14bb546e5e0126c473f6b2fa58757eefdc617f1667b2f943456a89fcb72514fc3bccc9ffa83945caed6543df425289a251a9911c2d13d1156c3a4e9823f86175c923ba8095ee8238ebd3906b2c81a4abe6061772c6abd631faec9202c3a5d579c9e256647e9a1435569f62357dfb1421b2fa9eed3d3926addd179f1cdb6cb63ce06be7057fe0c43cfaadb7e81c60c5c85b6dc42ff1b779ffbcd777340de58541f493f851a082572e85c641508db5c0b6f764abf661acbc78800895f3343f26241f76d7d687466220054044cec8f7f7eecd051f8b61708a6b039368d63e6b4189cce2e9f34fe0e73c7e1e6ebc0a5649fe767701df0f0df050760dd2a45b7383fd8338b8fd2fc977552c22504c928c1190a6af8b111746d9d348ce0857a4e10630aea7ae5023bde06434f82003d5bee13ce606bce8b063278dcf0daa74a9c4e11a754519612418d755ae40ddd3293ef9f385c318bc7839e76e9d1ee51bef9d72192e77832c7c658dd67bb8215b566576c7fce2c63d16f824d5b0f21609b5e3884692e81a57435e866a51041d23c04bd1de639be3a8479844b1a5433816401e63f7c45bf303115b9d236a84c2a7714fc1ebd33e900d807bf05db6cdc0b4d1005a99132758571b9bc7e01e8f0526881852aef55846f2479873bd57767bf3df1d78056e693d1fa2efb7b6943f3c270e462deef5390b85d83043f50d72fb19225ea3de78177e1f15300222fced3b6b5d426ffd0403d4d8ce6becaec53cacd449fad9a2fd6ebe3d1e73e8c36e7d165cb50ceb76e70b18f17205fa2807ea20466a75f801cbeda5565c40371a00e307909348a44b8017f2a6c4c1b64abdb5e8fac9d7d21b3d5996d7f8d95fd19e52fa25065e0ceefebe28ebc972fa004918a96970f1931fcfb49150fc0383eecf419b6a7e2e4bd931b80ff06a171d939f03dce10dc5785d1868b5b0c14083edf992b19e0dd193c02f70475157c5079ce08b14ca8badce023c100b90f	\\x7365616c00000001aed39e65490009b404b3732712515d2ece78eb8dec42cccf476d11034e8fd10ac12ced7aa248f581e0a14770891fc30ca39b2888e698c7b394d9f0d3af88b5110cee17204975ae8b4f643a09c5f141e196472df2d8b2ae89fa68fa39e71c17536b2129bb2ad01d7d39e6c34a2305f719d68500f4404dd486143256884a17d91a24ad9e7c00c36acaa6483ddfea3823fd2969594ffce2a7435d798638de6b1d6ac24d1e561ce0c62db588aae82d6c7453f5a6eef83dd6c1cdd8e0202795211caf2c2e3552506011512b784bbe772a252216e0d54e3f66b48fd8ee569892ab62775037986a4e0e6ecb1efd48bd0482ade495ae28f599303183b672ca13efaabbaea3131b9805fc19ef6f82962487ccf07ae026f29990e798a0f155d400ac1f95583cd2bb20ca833e51dda704eb3663bcc06a0939848c918e9101bd40e01db8e0eb8d9e69201096e72b0cb388c511a0ae49acbd528357f977271a1529119ecbeeb2e2846f16a451d90e5622d9ad4f0a54efe4ef3a9a295be346fd6a91f61c64621e7bbe0e5dc834c6b951b03cf559fdb99827ae405632908fa6fadccf758fe54925af7c79a0494dc37c4fd0dc81175ef110a5c6c18bca3d4d1da882b9b6978a2d1983fc224aa131fc2b97ea2ed93999441de097f9698da85d754857b8f9e51ed4613c535fb339cd6c8c4080f710b02650229a3a5da9a4dd573943d072f2c6f66511acf3f400b7c05d9bfa8b38dfb4917fa903bd853fb74712e0ec9220cde29ae06d0c40c4c9545a7567818406635462139d784df39f0078248193f37186773461b3254ba3644af42468d0ef9c77a7df0c4572c2cb53cb728a9ad6c11bc109b0ebe250d845b1682a84ed3275f3a37dece2b78d86e0b41a38af76a75051e5903e4027e4e558b9e52dadbaa865e9bdad83d9fe3610e744fab8bec2494b3e672908b1f8d10465def016394c6a0d5c1cf61e6a81f140dba94b1b4a6369e6198da8c37853482c6dc38af7a94fb38fa7e9ff41629c83a22d640083bf693793d8de9b0ff92732641da3f2ddd1b5d484d0139e4c288d0e76aeb5b1f30c7f1e9fd083e1a798685b6ea51e3ccaa3f5e73da1d0126fdb77f2f46ced7a01a38b792e0d027bf4cde64bb45c82b40af363b17069038ffd8be91b1f22c3410385686eed6b79a8cf843c2e76ff0be03a70bf44218ec7caa1851b7798a659ed36dec9694b2c2e8960587bd05b83f895380853f86316f4e25a8f1001c2cf02574ce19ffa012755ce5ad3cb94bd62b3fdd68781ee93e0e0c64fa27ad4937c260f87c30e41245e65330781789dd71c29287aff2155fb0dbdc38526249c5f6b198e99523495b69c7986ce1a1b63ffe31d9f8f9df26ba15c5e97e9eca925b502528a795e2ca63c3f504ba0bfba204975c4d9528e0aac43453592a51d15797125cfc1d7eaa633e20dc191528a4c671d4fd724981772bbd1b207ac2bcd5381fbbc6e5e96ec028694c7935118451042062d1a9bd58c3045c3a0aed76f2d81a4a1b444cd7f9e868fab6901889bb665733ae6978cefd93efe52c9c00802d44c2a0c9efbc60846d60c6f87023f583bb0e852c44f09ac795612783352ca1bc6ca62ac675144fe80c01da0f537d6e2929b689ec11660a503a87af4fca1aa6f04a23cc96e9c7812480267ff23f30361d9a5f11979cd9a424e8aa8a7dbcf8f572d21bf08420729383e88b8133782a625f4b4b33c2ef711dcf19c04fbb5215f018e7ee3f6033b3947ed7f59bbc998e51a8f3ec4aaf34fcdadb6dbed40e4c3d434ef60aa53f6482bb1ddc3281150a615a36a05a8b0cd440c15237d4bd05e96397125e1b48269ab5d8accce568731d9c5c9cf7a7e7029b2538045d496a044dd0fb4ef0595bb441a3f33d1b410a11cfccac31bf7823319f93acf2784d11b35be438d522ae01ed8e6b3cf34f036db63d019e9071e64980dbade0936ea94e32e73d282083bc7072b0898e72b05211a3d7293f598fbc351104307803627cfe8cff6b7a20b823f2f38173d855d258fc464327be1d333ae05e3b0fd8221ca907086b7ac6d5e5ccacf2e2c45b2aea8e0b4480bc96e29e1eef423279bef690fcb4bd6207f83031b65f4f18b69f5c8e2e8f7ab09073440a41b153256c94dc2893f78d00d8e7cf8f2255d75d0986a94f6e33e37797716f71a6ad25be5b10332b5e80ee5eb3b4c2bdda8f8ffdef671950653d7ed0a93c7f7c1f4852ececc1ac3b6674648ce8f976979c6065b784ff7db1caf89fe7237a02e03a7706efb3a600a3edcfd0fdcc7092a0dc3a17c895120535a2a68091b1ac07b27aded184da7c38c6be9f22a04bc1b72db8dcf8fc1973579e6c9b7447feac5124df94c097921fb9fb61361b1e86df4c54938601465caf57e24a2f76ae479e7fab20316cc39c3bd789c66606934edc8203b87c3667008a11b512ddcaba5ea52909216dea37c6672ed6474ab6d5250d3c908ec29d68b77c911d97aa15c87712a6c54525a65ccf46cae0a857195b91e9fb6181d6faa883f0833bc5ef261e45d5edd1c90e41f7bac9b50658dd2ac34642fecfd2be1e495845f7a96d0cd69bcd55f3c87e7694d198c98ba01bcf9f3f3d7b70151df78becf7f3387f865f21ba2a721b1b17e0d527d1fc9361e90bd7b27ad3d2f544e37e6008fa09792c21e886b09deec44b0148da51196122cf22440e2107f9e3e7b9c9065891278455c644d7d60727ae49f099023d5c066abb25d817c316c9b3c000936e3e29570fcd2b31eb8ae09d11efeef68e289cea4f2f3d0ac9c4102e0a791da5478e8de472d737f44a5e2a77fd605af0211bbde8d8cc9fd97dfa5ba0e4237248ac61269a8a6fa1f1bc0904efc56119ee4bccd5a16c4d34f7acd30e10601b7c130079a6c50dbd3a258b3926b7463db62ca1a9113df452ef546458cb2c5e804463cc32a23537eb9c98a70723e29661f3739ca804562e98f9f7d6b452420a0feb3a66e2c64ef49238a60bd06f5bdd189b70a3093bc00c2b7221ad582a519c97cd27b7f74d341343d84c72ad0141c3dfe128b4cee3982d902757bd6a4bb0cf0d7c636ea2393228efdb292c594e8c9bf22418cdcb58b3b2cb4c3a8c8777f9110f9ac0b29933f06dc6dc8b2bc3a66264fd590d4c6c4eaa3f545523e5014c3aa1454f1cf1899e2467cfc0b5ee144157d9e2dce5457ef1b8694287cc09424342d21573cbd2d375605a3bacb64f7305360e71b919a87786d38c7cadce84045546677742acbca38b0c2261295e84226664e676180ffe0e5452a6d9a5800d456362f829d6b1ab4926839f847ab7244ee2f8edcb5c704799842b9e0be64b60a68b49911105d0df9fcf85e5b1d47c6a2f40b8ff0beeb1e2bd030787220f7b2b37b4fea7b091fbeb2e904b7122c0e5aa46bac09ba366a64ef89f8f540f60b9fd4066661f7e2332f1a260064cbdc4f0e3e528351ea811716f94937657538a8ed62a14c8b95125c101dbdd6566a5927adc62fc378aac41b7bcff3c3a7ae39e8362de99f557117eda4ab112723467dab16ea18b9a671ca3ed5fc9ff4708f4e0252ad329c4d5708486cc66e5f7ce0926ed19037c3a66883adaae74ef1b7d733ea76c7c94a8d8c14427933f71e59572def190374a4d2fc4cb756418083c94b21e378722f6e3737b3bf87d9c419da5ceb617431ab3ae1363c5379e97601a04a100192ddf1684bc1178956a7f579f603d49cd2facb3ffec11bb137b70a7df2f9c47655815f83aa1b0844c08b9b33e8dbba2f331b277ac6f72ab6deb60c128324f2ea2f9bbac027a8e0649fd5f44c43cef03ffc1430ec9b38fdaa49890aa45dfe357b9aad9a5e0f9859806bc549587f8acc84290a9ada87f132ed87d10e9e4691706d37d32cecbfdb5c32a26ee7e7a6ee1571869294c005e0ae9974d82d773279fda2df2e8fffa660ceaaa563ee05f6e3c090b3c4ed0a573cbac008d22c1fd078c821a3f2dff038c12ff8d2c34c23fc1ca337256b2da7cb9e928149e7096324f18a6beef6f36bf0f16b65855d50089b65c1eccdd7c7eecc512d3b51fbdd9b1d7e711b7df1bf053f29610e45c0c2137bc1f45c16566b704eaa1fca9a475aaabf3b7fc85d6c90a3aa3f5af231f4f59547bd426122484341b38c230d1951bf337dc3e6997a956aeef4bd2beae486c5371e595523c7ddc02699f2edaa6fbfc457e053accdcf752675ea07e9b51689d0a1fc00e09c3327dbf198dd13cb01c723be1a1f4ed2dd67ee2a7cfd9b2d44a0bed7badecb9403dd992ff86fc457a5d59db8838b3d34403210f764ef9de0803fe7a62c9b7723d365e65efc085bd940054312dcc4d775c6f200181dabb46a714b0bbf87e2f974fcfc1a822c0dc223c7b3ca8d7fd97d93b9d8268c754e53713032740f6168bc8fc3ce0a66eedfbc0fa2d83d48c9444c6ad659f5cd52cc24090f6a8598be6ca05241644326096a76afef898e9404876867aebf6542d3243504186ba2ed19c4db45ea7a8d2ffbc9d1aeb756b7fea450861ce19908c2d8ec5ee58bbabb6e1161176a0ab2ddc36ee9c2dec4abf2a7ac78ec42a315d2d0a09829720fd5fe09ce1588f9c55457683b3b2a168c25a9923ef39ec44c17554afbf26cd0e25f71291298c26323a76dd9f27b2490581305cef7bfe7a5b2216db46b52c8a447f109e36c5a0b9a6db307bd08e4747d35e64a216f4aaab5901d93df8987dd8b3145a8df616168368365ab9aa0dc673b7e6f038c641aae4b7e2aa4fc0b21dcc1a11f0ef38225906fa6faf921dbb7278d0cbdb3641a09fd441364d08cacdc890ee24007475c2837f784b092b7c143f9ab7c4fbc81c0746a30aa5085e6b93b49526ce017c7b92ffcecd6c8adffb27ea20b40da9ae4b383eab7b06235d25e2b3dda6bd00ad2ee36d3535996bd17e7674fb84e76709f50e1279ca22fa29c822713ff46bb10fda6870789d2ad399e62859c1ff4f8d4b1ff8c9756d88df5c599371b0198bbec48f94fa336083b67b5c0464e7cff762c6989f9c6fb60e4c350cabf8650d426a2ae75487b346d88f6b4deee6d073e1631026a75be30dd3daffa77aa3b4690cc954b8150ffad36a14e3327e9fb1de071e6bf94153a15858166092e0f82ccde8b2b4e36f57b9a8655fe3393487defd9f6ba3780970f33bd3eeefbf42ff09eb4f4e4c6c389b73bdf3f416dc33002f26e5a61d7c821bd311998e3ae6c90603b23ce963f181b9cf7435d0f848dfb6b960874b0eaf276ac9f2d2dfbff3c783b498112d3a5390c8c3ba6861a2d9779242ef1b9a7bdc588477dcd18802e8cbaf47c8a3712f54fabbfed638c13c29636a22efadf81877b88e3eca5f1525a63bb2658355a53eced5d8d47f8c6ea3b676a16d828a2627938043d5fd69b740e4efc84e24b4da59773eec025f1a62d2faa48c43ffa4e88f1e2c548766a17e905485777014f6de977be04215866e3757227c5c01a9969f4da51c4531dee3fb3c4af1bd8d19ee5c4aa7ae68c09cde1ab0f9ef271df7b3c99438e7f2cfa6a815bfffa10e35dc8a5997708234ccd7f82c3005d00a23d177581d1f87279cbb81212d39340ee0d73a95d4411ae24cf061a51a907ce51b09d86a80b11053b94105219c1f69301459d4d812536a14dd110edbb490466e2db7eabac9a42f0baed077027ea1a85b7f5891425dbaa2a0c6cae2b8740e9caba76a4a657439321e7e0897530020a0f41f5fa309e908aeb389aec011aca0b08ae0d9ece89607ee9ceccf67b84b847e5f6cb708a71b46c163be38c59b891892842b460f1819f918daffa84b0faa1b8cb83a94d9e54f1c01cc6700591e310514aa3b1deb2c315056f6fbd67465b17ea410ad8844bf7b89e272181a1f37255b2015ad8c16198e98e16769fe93a05e1e9e0dc3baf5f731ab483afbd5b15455baae627ee863dd8e00212019015e9280a30bd3927f950da8e76b7228cc74ac789fb0e9682f4993a9ff4cc9ea1e9580d791fe1f426105ad7855a225c8496b2770e3d3e79b82b0da3ad927f61357640146dc3916c0909e55dcb69572a46706a91d993443bea2c9da9014a5456c3589077595ce88f8de52b43eb260d98048912c2d6867dff09e221c569a00ec8e4905071ab0484c4859099dc4365e4a7827e6c4ba38cb601ed1c9d8eada41cafac058a1a9a45a993ffa656366799cbf9143a94e9df9d9fbf71e6f5efc4ceeb2fde4f92570f5bc7620deb8797d58f69b1243e6d2607b47cefbac1e2f29a8ec66d3fbbecf3dfe7cee57c0def6b155f9cdcacdb08ddf08c4f8bc8e5b396cec75b54e016d01deab5fff2ae17d0cb11b02b7a13ea465fb9ad69d392233fb9f201a5fb2e8afc3971c8f563d26ab88599ae3701bd12d67a729c6798649638cf27cec4f80ed8ea454446cc2f989db502ee3754cf34eef78101dfd64b4ac2d1451c6f077e50263644f34d6eb756f49192e0db1e2c788db7148f3e6cd487181484a4b651a498560e7464a4941305534f38e124658143e374f00bedc08b2b3d40c7b2bdc36a80f0e30ac5352068ee9ec28704cf1b89e62ded5c510f726d955da25724a59ba9e57aeaf7da037a2bb74a7f87367035a90a23fc6e49b86a7e231464da8cf0e063cec82b5f71b5bc19dc68f9e9b1bd59d062a29477ff6bea2a85c4d4c63b48e28da1ba73ea85f1de2fa2d5f4a02b2f57638fd0a2d3429fc27bbade19b20d5621c223d4a892d1118519c28bd5c6a1f786eabfb45605281c2224373dccab5637c96f69b87d9174a4065e6cad989a83d6b2fefea73bb3bf9143eb0e12165d3dda52a1a11ba9fbd7afe05e65b9065836f6aa4a1b33ff0835cceecee6d5160b1a0ffef06899cf70ad451a9e14a93283e7699297acef6a3f3aecb8c5e7981c5cd4506949882df62edbf787c1dfcb513999d234b66974edbc0d5b12539bdf1f46e1a5086ae041c3a356c14fc2f99c098664a4580b768aead28da3210e832bc8f3dd9739a7a840c3a7055d7611e6d970c0fc7a4de00ac9a3829060058302ee03d44b94ab1e347ea3d5b4add92d920946098e9d8a962c9e56bd9a98e7c3d4ff1b3fe92eed308087733430e8c4873e077e5884f9303b64d288673655f545517c39164a22bdf7184813fa948deb5dd6214c20346592d8e787c1b99b94ee9d5a7172831f8108aa963f66c1f529700d09847726a134d894fef28752218f93fff54060023707f7a117ff023273899d3a872f34c9b802f8963132252e064fdc463d6c6f79f68300e9d8f6c79b087a037f70a64542abe97d08c89cc52855942f522a671a67f9fc931db91de50e01321dec31a79399ef2a3f8559f5dd7599bc7ff52c7d182855ff5c5551f778e8a36dae3263940ce3c1ac112ab06bbbd0fe33f8e622af459fc3efa5b403a5e96518ed96f64aeb899c729d7d2438d9c33cf3f6177e3f29d6dd388aa96c96ef54e9738e0242f8447862223ad697d9236b97c206bf9509b209b4b78d22a8e91d62bd612f4ae8cb4d1912768b85e7436c11e39d776d9441ca7390bf4307510016d6e163257f5c381f80151c04824d58edd5b64d93a9ee05086c1f8eaba5ab70c5889eadad9060abe3fb7046c16bd720b14ab74ff90e64dbe1ffcbf555dcb5c2a05e72b026d9b0351688eb797d544a354dd65f1e6e980e25e930b9e777ac860bf16bf8a74e4d698b739b2bda2c3b8b5165e082645d4baf03e076a322c02f2ce4476c6f8006e16531e56e57631e426d907c59c053eb6914e9997baa78563a602b78f7978bacbb73c436882ac9eac0a80f4d95d0ff6782b2477dd25c1339e410bba1eeb42e85ae10a67d44eda72be2281fbb1fc16a40b1729d01f416c3f5f9d4345b694dc0bf22d6426b6835c3fc022f48451e1bb298ca693be8d5e3593609b8a6b418902b36ba3381837fbfadcbe2eeafa2ccb07c5b986573f21d5f7b10169dd3cd8999b01c77fa4a07e80c1f7138b956abbcbf4d7366b57347ec6dcb6585bb22fd849cab4fc643d8bc4d1f9747d9b349cb92c05cb408bc20d665d1fb5fcd625ebfa9101f0352be2015f940caf9d4c1c24bee197242adcbb4727a25977fc5babac4240ade727d7bec25b8294bb22458222c9e78d2068de00d3884153a8cebc3af128c97f0223bcec2e7dd43ab1d7eb7cf84505f1e62247350f395eae11b9c7d7f83aa251dead6e1695b4994f93441d129870cba22fc343b2cd2e89199e94832fd4e5b61e4250492f7b60107383ed99ae2c90c6ce479fe089af23ab38b03cab8121c0f35cc2c31fddfb205cf3afdb2050269aacd98bdb5a3896f67ac059bc1a0aac94c487ebb2ef2d7a8b71ce71de41b7f142fc3e316c2c7cdab5061fd12f2d4cf6bfb7dc5d2cd294ba8cc9fa47e747b158011cd4c7b6f6a523f8a27ab03b21efb21755e7d06225ba49fea399923c782bdf9275353ed22714dbcbdb20be1ffdce49348683bece185380457fad23a8163fe64ddd2a3745073fdcc2e4d7787a639b17ebdd79b3c8871b26c7d3c0046a77b504b58a688e47022c847344980981e655303065af78ac603be30ba37c1b16d30d4f07d9ed424d1736077b2a1c93ac820734e9aa8b2ff098be4e4dec92469e0ab5ea4474b27f5c4df8f0322dc4dadcd27069d2f9881f98f93069936800b847500bee051e4f3bbb86b627f79596bfaeee4a564d412daea9f4211806477c1175d423efb1554aa0a28ccfca5d628eeb2270c422f46237be7c5f2e8f644ad88c42ae14d2ad097cf3f7db501757759153cae6af67c18e6459923e2e9ba7e84ec95325fc2b15ebf547cd41d79b8ee8b93ca832c615b858ef93c3925a989320d43bf2422b36e42507e3fd73bc2e26d862e4577b96270789f712b1d7ffe515c0d5426dcdb089dbecd37faca86755059c8903ee5d958edbdad89594bf93fa45d493e170dba15bc5a6f0892a5fb22ccd7ca264de08f49114452dcc1312cc798b292abe1ef7eafefe74fa15fac4ab0f85520a0ac9d45ae42d21e88e3eb26421fa7593457b36c0bc24c531e3880bd6cd7d4d7967d9456b49ddbf94f882f176ff32fd4b3465d1cf6b834f4711dcfcdc9f2faa56bd5473b307888abbe956ab67e8ac6c23a850d3fe3fa51162f48342083fe2f2df29458452a243620edd3f4f046652369368574a478eeaa4537f9b9e2a8e1b6fcbc581c98fb4973ef31bd6bea52e94584a9733d4c50e3d1297d44fcd2169bc8cb4921160dc55f363d719cde5d140330afcb7ad7855cabc9f1c87d5a04c091909806a35b5420723245d4f5ee21c03ba077024168cb7ca94360148aba0f06914885fbfbb900a2b79717ad71075e8b4c3daca1881d63f8f4496f7f74073019797da6d4f7ebec1dbdf4fa7abe6236c651a2230a10e82dbf8c3f65fb9138e5b7fb6bf660af2d7c17b3b7965777592d9efec0e12eb3c2b1010434f4071d6115bf0d7cf0dff886edaddf64a4362a0d0fddfcbe9556a27892bc801cce6f3ebc8556e9ed82f0be020d4aef221ed73f823c1b62a7c5d11f9fd92b467d499ea7dfbc916e297fee7e147a5a9dfdfdb3de0de316627405d9e912c4a389d68c0842e7d23c31de049b47ebb22899331044fc4b454b04e5d6eec68ae6ead329af18b7ae52256798c3d6f92a3d06a181e173e93e55a5c59549784ef62e08c93f5774657bea8955d4912577df9c8e4b0c59bb876c1ff64489a61c267bc843ca8e2d238f0b72ef4e548dd8f472a68e26f693e1c9c1fdaecbc109c81201f608c40f5d255097ab3527b216b93b0c23cea0f1c0b454c04e172f8a8a797de8c97d3e75a31e192a839d2782f78882895a82d38ee36ea86bc2c57ac4625652c0af3dd7e9a0c9dd255a4db34e872104aa983dd833baaf1c70f00f457441b90bd6f1b4b4fd4a158493a570bd68e7d0c24f2da95d2861144d2bb465bdfe088f116f1af7627e6f5faa3437fceafe9d273f85e7272cf9b3307a64a0b6e407bdc8a87897bd5a67bbbb7f98f2a3b77c4b8c8983965a80d281624bfc34af5459aa54d072fdc97d9737fac188a2884f42f1fd8a13d31cb45fd89aa5030871119f9db24f3758a24655cc7f61183efc0ad05a390c5d0b98e71fa86704a7da329a90aa8943b0aa329eda10d8423ead71777f8612dd9e207b0ce8440c814ff402e38e99d11e5cffcbc688d43515797f26dec9a44372f84961dd087bda2d47c64a416a37e1750efc201537e0e354981771cd24ca0a78a793669e301fadca040a18df2cdef4eab3e5493dd81c3ac583c19e5934b38e224fce2e4937088ad79930d72b535d466490b2b553f8e195f2b4fa3f60ad1ad5a4df2927fd437c4ae7ab2e7402ff4749ded51c0f8e9111c42f57a6cf52c6fcb13ceff3f989e1bbf13a1d210e37d322e1b6d3b89cf240506dc68e9f3340cf982120c39cc668b6ba195ef9e983c4990c2739a9afa2d89dc949d73ec0a186a482eafeb014f5850fb776945797c15f70cdd031009e218a1ccfb82ca381a591968be4174a1833ad57ae862b67d4b596dd9079f1b7d256178d209fac40fed485964041dbb70ce9444f9c42a55a3c6f9963145c206472c97959626ee662a90518a0bce1e58647ef64c1599a1018ad35dd91631fc242bf5986ca48806c161174107d970954b6f44f7af9373becc619ce52fd4ded8cd916a29ed1586004c27e28349180a28fa5a891620e9a9ffc20a6c7eb4784b46d85e39d494eda323670d4128fd2a45925cf3772b8f54af3035ae82b797b14fc2a5dfe7a056728ce44baf10c450a58e48e58f1794978c039ebb85cb3c887a60eb7229dd7a03e9c1b873f69ad04923d92767937369336a82e210ef32b77e124958e83c76a88eb6b2d4b6d15af8da77d0a5a8ca324224378694d999789ab92251b8e5f4568f932bb5400bb1bed1901f13c2e6cfe818cc9f007aa8a570a92863202e1e73609f920e392fb4c6ad589b7d5ab52f9df6a8182e96c626c355720a0aed9bf5ecf5155f9c4cc61d4085bb1c924866e35fc0558ba097fa66187e816d8da423bc496a36fa20de61843b09a648f5e949ee734f8fa82e8933327225f9c91ae75cebd319dbeea88fe3c643cb22a1b3e3b80570eb85fedb27ffe00c88940fe16871b3e2528f7d8db4dce8fdd7af3576907be12b25e658900f2c23927aa4b4f076b3552c0805a1b822ed0424219e54a5d64a4635c623442e9fd21b4126c6e356e61e8003e01f9e76fca0942fc15db0737267ff1e5885049c67581bb2ad4f728b2401a5c900ddaa26b6a51e1292e550fed334add4e98d5cc2775648daf20aa6276d01bd0ad80ef7b66b927e6773cb6f019b4d994d183ce0348907e6211554ff7f1e152aec02aea4966653f8772dc42f05b5636578a1501617d0a13135999588a088b3ef5adbf2f5f16c2ea8c11d7e9db31fbe9858d735852e58b923963697b59a2a33cfc69cefea09f103c5413d0dae891a9bab39728ff4c9aff36447d36c5236e4f471c0f3bc84e478036f143791d0e32b6ff103c5505aeb65ef4ae6d81f051ef6f695dfc8214475ac497c95e614ca957aa04a2a1ae5b084da745dd454b76378f970d8d14df6eae51ffd483201bfc4b1e088bcdb7fafbc598edea3fad6fca409449a2cd8f31641cb6c6d90007cd0e12a2673d759744745c9e2b909a24276099576b178a7e022ea2a355a75a766818076e1c97cd31034accb81186d5be465306eef06ed2070839d726e18c166b29622e3ee2880d750c1d061da0c065b1b2c101d72485c936d45bb437f3381af5d1cdd3ce1a0074706fa3eaa8c193aed77c79eed5fec5269daeb7f274b7b5b1405c5fa2fb71fdbfffae858c2730dad15221698f2877646abc7e5310aa94e47580cae207f2b500ead7ac21491121354c143348ae2d0683d1c5c39dadbddbee55b5b553d420166dc624963265457e1ced5ee1cfacbc5696f82f8240f5bcf24d8f62c81e3c5f7bd017c7d3a863632f73d1e46a9ccc274061f7e06abdbd1038b713d596ff34a547f07a85507c89e87be892333c55931ea7c11dfdb401c03f2522533eaec7fe32d7bfb1df31343e74f707c30d14e26de23692c173bf2a81cc83185256ac0abd0c2c4a36a9e2d224a1b888edeeb7f42edf4c57e6469acfa7d787795753c6c5a2013aca1b5e687abdd3729705157a2237d58167680b377f5a231b1c2e61a64d06f6257fc7cba11d36ed4146d2c10ab0913e5d6e15f28c5b4d4211a2f36155c0a73265246249ebccb95398c9fbef8895daae37874e811c0234175c7cfcfad02c47c8247df752bd0c4c7d937b9feabfa376df88f0807ac258dbb6585b5876333885bcdcaef73057f76d87c0aff9e8fa7c9c29f23728799fe35d0c3a864b3f06ba905892302db34dc8717bbd7316badeb221a1fa772203f56953d9440f0cbb393bc1a1971c06f1b81386689eff1d149f0f00cab24999dd3c471be8fc759c320f516d9e10c0ea4b6fb5ccaed12ff6e7180b795b3b7864abd5ac1639ff1ee83f755308679ca70074fa601454fd204c00dee6b1ab62c9c68f46d6878c103ae2d97e4a049f866bc7195a69b8829edb73a8d6705a3c6426e8c9e8826b800b5b044bfa191ed95282798eb1852d7df5be8925e0990f8df3ffffc59ddc5c880b222b8205680198f9fa3d2f77430f7051114138299164f2764140d1baf2b9c2b054e5108bd10f9ab966389c44dfea9c884772e51324180ac7d364bc5c29c8a922ec1a3be974742e85276192b996efe6125535b2ca0bfdf08b414ce82dadefa3de6dfc33ba4847652f85dfebd25a7506cb40ff022ea91d0c57d6491c70a3ad57d04d629eace449ef0fbad76956984a24c63aee45884d1bcc405466c2c0cd60e0d7d42ef819333ef50da45faecdfb6056d8f442846b7450fde8f2f3502a2316e9316aff06d165bb700ca116c71f4152aa50f4e592df4d49a2bb4fe1eb25368a27cf802a8c106d50eec5442cf711efebd3e9afd53dacdbaccbfc7abe79fe9fece0db903b0bbdeb0fdb89782bec4fd9d7d422fef0fd524b24114950d49042d29aab053bbd7c1baf3b555e59d1da4491f2cfbd879606876316157e0e465218db5107044d3e7f66dd892fe047d840c76666179da7d6176ab173c77d84e2ccc6cb670bc021ef1be227d28ede558137fba77125e5258e96fcf42ab362be19c59a9ebd4b5fac415276a3e8852c73d9e28d25814eba8c1e0ac1b5ebe0f79a65c8bfd9043be366fd00d07c956f4938bbaf5b9ffe73d3cadab5757b02f80b8210674e3029fd7c9ac7def166a40ae71592305365256a728e032b64c7c6626e325062e7d20527d3d0965651253c9f4d04821b226d3c185e27432ee3a2525bdaa9cdd2de2aada994b9fcc19efb2cd4d3d40cd9fbca717300f1d034c103d681ed80c24f77193a7212e66b5ca9ce6262ae831163bd5ca7ef4de3f159599ff34da1f2e197e3456ca47287d74f9beedb82b006db4d16af9f36af2d424bd6c04a812f9e514d72a27e4b1dbef9a184b4c235356da5fc1a83c2f523a0d28e3da182ad38d4cd2b2c38af04825561628bc5a02c9b67248e21b7193bd75d8fc9244e872c5e04cb40a5ffc914d8303391ca661c5575ff3f7f98f3e7ebae17bed4a7c10aebaa60e7529ef71bc21f577c94274bf1b1742d95efba8667ebfd56704e80338c2cd01000c6b5b0df230e85c751ae33c0030c427dcadf056de0778c6445b8f2125ccf63d859ccbf0545ac39fcf4969b3e3297cba8fd730d8a6f02581dc91c308badfd13007e12788919f2e92ff058b00dd09a2a91f7d48ebf1881228ed688d0ddf1bcd5aac8bcf289528075fe9791a3c4269aa463b16890144d49fc486f000c53c9f7a2cc768e2053bd2e7610bf4393bbc790961c44fd157079e95290af08c81733add107982582b722eb368587c773c4b17a365a28c508fba93c04f6e7a6e9ca6ddd40a16e3ff02633e8d49b1a5210cc42a9fc54ceb6ab0631934958afd626daba05752ba69393e7064ca0ffe02b65c40902f4c90b490d6143ae1b0d7aa0a9d2fc0064c176f8dd4bb7d45751f3a2b75a425ec0f44b3872d7d94f45f50dc45971933714b6cb94fc2169605138244b38ee16b42e5a33f6f4e3635acc4aaadbcdb267a12337db3af56bd6f7fd438caa81ab17766c2aae6a33b961487bc190b43a0301d4290b71a8385210e25192ceeba7c5db6abfe4e9a2185ebed74c735c44eb16bf5e0143786004b6c1bb8999e58571ed8b1f3aea8061afd0a4347ed3c02672d98351ea4278ac757d67cf988a32dd049915b9c6e86616eb08a14cdc11bb5f57358aee148cd12f37d02dc954e480b1e373f5e03c6b3b583f9003929bd501ef59da4fcbf4d6be82309338e621a5fed2b22f7a0049d884da9b6e46f8cef2c72b968fe155cf12c02f059e94ee33f6660c6f2972956f866de321595e456ebd3260ebe543998f12a5b01f3ed47f5df7d63fb3b2ed5bb53370dfd3cccbfa261677f6ea6b2eaaf5f5b778c2cf6eaac6439528251916e015e7a5870f61fdc02e38aefcd76cf09013ff5bd97df550dcbd9be65821af580f483091a7384fbd2d052dda25a36fddcffa4f7c93d0cc3ad832b205da65f08fff429cff737e086b8daf0602e6e8a5abf2f7fbdb38ad69c5adcd6741820ecf65493a9f94f2127fadee0098a77321d8e3b3a549608f22d641f3b4af463fa823a2183b82d42f5b7d77fa9652f0856d05dc7e0115f74f7fcebcec56e6d921d9c767818220cbdc07b25b542337cadee3c9a80c052fef6d9a4b81258a50edee8a3996927c33b574aee937d5c5b014dafe42adce96d25e99364d6f7768104b9b8004addd31c255d715f0042024cc2f02135f7826690828a5bf8ea33ca3d43bb6c32727e3a205d69420df8e01a33fcbe4f7d4a9520369bdd0e9278013f4b969d8a4894754c8af0c4bc1e5649c66c8b442b0de06eba6a1bf5e76d00b62f7dc09fcf18b4517c04cd6dcd9966e6e123115f678c155fe268db27d3ab97e9a521f0228294f363c1a6f5f23ce3242ee74c0ba70bf4f70bc201005673a3cdde09c4fc70dc00f89b81a6129109dc45557d1a72c3b8197316648d4c093b76742a035e005e6e37daabadbaedd0aea0a8696021a4d336cfc54f626616246ac88b78258381c7d21ff427d50b6f955443b176323b600548fbae3386ffbe504f6ffd333fd6b39f0eb069b8f9c8e16429754c9d5b43413ea59bb61978701a6fc79776d3d68added66d590f1afd53d16fa31afb0b6e59a6d4a99ed8654760daec93660de7a58c7de1cc5e42e95d89c86e6fc89a0252f113d11e616874fa854d4b8d6e8e68efc817a32a3854b4ccfc2d63650b4a343d363940ddcb4034413112dd68658f69ce6919620050baa0b3d2b92500a269a600e641969bc864a869f36775f303dcf3975e545592b434e2519be687c665f7acace001a78fe50ac3ddc3e3aa193660543d3221210a22f2a2d8f2ba6169655c13f5fef78c47100d6ba6cb75e301aa5ceb667121b81992d89e27795972c833047112887311e2d9cc68b5a8a309fd49083abbd587097c7f63500d4558a9339387280604e4a3ceb3f7f8eff22c5e40fc14707be26fa2150b0cb7614596c9ac40fc82bf85c9ae9f90fd3397a0f0fd1fe670e4574681992650a38f04d7584b0e8e6d5f44c2cc91d0879aabf50e6b90157d123f8c8daec412446cd4cc34b53fdee4a4fbdc0cc5bb8aa806af5b7812ee4293729ec16d55a22185187734b09a2243f34ff130243a3668d9f29b237566d51256a85c363e21779074e2dc61bb2ecb27fd85366e21dc3be599dd2c504d6218e279aba94e4fa0479528a5145b72fabfb81b985774f16c5b2802af36b29bab6f487fe40c547f38b84b68ee758e70262a2c8f27a9734b0dff459e85e5697d9f3854f5de59d4069bc0229d09a5fced54017d5ceb59f8621ff44148d299cc609169a7faa7698db1ca0322ee4b0b6488c0ec38f4b6aab0c6442472864a215dc4b17a2ed5f2bbfa8f9e48181fe12d969db887ee2fbc5c07eb92d6b7f61fc5d3e3f1603f8a70542bc21bffa44760d5ecc230cf11482c3250bbba9c1841b94b6bf6fe72dc6c65755ba78ea9be816a26e169c04cca3793d886283063fb81b194abdd0de7811750b84aea9a3ea7ccb0139fb8e4dfc9a9184aaf5d07707458c791e904e243188ebeaa80b5c82f10f61d7643a25780b18f0ac7ebadd9c3d74e5212eb1588628f29a0657369ee164b875172cda1296e24dfea0ecec6898e5176e7cf4da2a3e3dd845a91973160d83ed303a6b368664160ae418c4643aa65785591660bcf36b70465a1f8af47ca9fd3e7bd76fb589e2daec5ead17ab8f2c901b11e0fbb9c69c7c8b7177d545917d7170551c25e9e43f386f7048cd7c64b1650d9652bd4d939970cc6750d721f8907d72bca4964c00023e61f227080eaf1d3a55e96c2730a4197b4e0fab67fbfca1ada8464d04b2ea38551c12abb30fc95a621daf20608b618dc30eebf8008e30993d998e8a160bb0e0cbb777357a236042eebf98f4071e37d4391b4a9249613bc31dfd5605d5976c883d8eebf98f572f9aa4a8e4a40ecd4b3e30dea0f60f1dd8bf83d1eec6912b68cb7d83a7916bbc50a240f9d63e9bb0fe26084550a5ab382edadd9b4a806ce2c7c6a4e5f47ce565d79cf8d9e250aa27db451071efbbe8a199c9c5b54c8b4e4715cfa6875829c869f023d2c30ffbffc35c6d4a754560fb9e30835646722020bcd59227bd5393f6b656b81d26a64b15f99595446	\\x7365616c00000001c420424465d00d83ebcd078e19e67373ab6934af5d6f12f4dc3a49ef95cc19767210be876ceac3ba19a2053c41aeead16e1beee8364c182309a209036f473dfb294efcb45280e580de3f96151fecdb3d9ed304a6563c9f6b00775dd5bf90a4ef90d981ba1cf8285710a6162b0d10aa81ab7c6e8594e8edc4ccfac02cff925accd0983dbc7eed0f3bab2b8c6235cfb71e112d1c60a94bb3ef3d2b122a351cd20757908d46767bfe7f3a1b01011b11cd1c0ee9af
7	1	1	dev	job	gated-tfqvzu	rejected	create	pending	\\x7365616c00000001f84ef721c51dbacfa6658e8a86a10a248c608edf251ad138e86d15a1ea08f120e3e244d7c4e60623f1ece71e271bd1032bb19c18499d7f8b7c7b5c6b2e0b0b83c67b6ebaa3a4d14e6e1ef4f20261e776d26dc47d957d1ca8b0ba746f9e308d2ea569a487cc5cd61ba93b0ed1afcd66ea13b10fdf44e4d7adea727ad521dfbaed0a133830a2f3b34e977792ab2968c0e6983415670c776a1b7f7be450f297117de2f080fddfadfb5b0183	\\x7365616c000000016c3b2e30e4b3f881e8da4aca05b64e195c339fa784639c71d370e3dc366f4743d71f6627fe36bf74f43cbbcb39f7503ba031406064f94792c2caf3dd4f561d25355a1d49723bde2c0e36d64b12381625f911f6efbc212d5568ff5cdcb184b670e80292122a73f20b43f82013c7a18489fb6dba1cc835752cc1bf48ddb0bd3f02b1ab01dfcfb98fd1693508425b985ff2b421c36f574b6b6dcfbdc99d04e36e2f20ce170077ffe43a669f359a4b6e9f6cb369ddd9a082e9bbacc597147bc88c271f73cd0d3c5afb184538f7f3c45a2402fe7d84afacd0de001d0bf2f3997d565e40b6d8ae03cf84c8c26b85ff7d97b395f2ee496eff33386a63675f9c471c4e69e50c6775d1c39fe3a00fbe1a15d43110526e525123e61fca27fc47f03f5d6cd4d31b0a18511c6b1ebfce34817f3cdff3cc218d861162915605f3523faa57bc3d18107bda9977b044f937d30d7abd3547ac4084bf6188da9a7743b2b10d4dbfe24a048e75b3d97344bde48247509200be75de44c295eaaabb3194977a9285fa67becaa3f8052b2259aa77377ca6f3841701cdd515e4fea91688d10352f1252b23b7e87122bf5e2922c95467b8f02bcbdfd2cb25917dcb21b57762f88bbbc83054f0c2c27a45375cece6305bf00ac978310ecde242e6ea6b821c76517f36f5fa3f2f578a4b5d1f8df2c27542b07c996fc270e3baac2e89a0238317158cc3e79a23a6e50f585024fc62aeb7fc692db65bc78c502c36f05a216aabf73c5450408b7cb02da15291e0c670532800aad82e8f99fb0aa261a05b68da9528c4280ae1f439103c41c1daf209b58df841bdbc68cab3fb1484297d2003cf766d82922405787bd838fd12822ab947f18f045d6af147d9f1d8837b4390b6e538d367fed1d490823bce93b469dda0e3f2a097493782cbd8f1017b4d8938fdac1138884079184eeeb336536ef293eb51cdc141fa368c0a50d8246caca5ef159cb42dceeaae53ea2bcb7e9169ce9fedff9c936ec5f893c625a3bbdb5a17fcf027c7b925b119aa2c4248233fe8fe054c90eca35e3a77ec9667fe551ec7dc6f00a29bbc8ebfe1929c59cb3fb9e1a22bc7c7295fa4f7c1f9e0d98276e93cbbbe155d91ffd53120cb7cdf99f38f80d18d1705c45e6f1b27792806bdbac0cb3bc625bbb1d53bbd07536097a850ce709e9b0dca104ac491eeda1dcf93f89e8341fcfafcdd98b5a459421ff8d3a2c7f56181d171117a87d18c083be5721a230eddaeb3f809282afa6e6557d0679d1c7de0facf8dba376a254d27bd02e83be08a1c2d72a967729ec8a5ea53e11ade46c8300c127c5f58d03bfe82247d51c19dd761d66765f8882ac545da6901da368e4d5059bd3c90cb882031ee6c3adc3948ce00ade0e30b3861c314b7502c8633baa1fff395a71531cfa9418f7f93897b7bd88f80792e760f12c7e7730f8b734535ed1002e66449305c2a79f38e312ef9a7ec2134d7672b6e90d7425bcaf1ffe2d2717901646159155e4ccc5b3e8b145adc89d7a8a1213f4878bc2f8d02d3304bf9fce1c294a2a416afc8ba23226e4260c9171e9a492a75e343d3be66ee3d2a1a0b4dd5c86711ddda1e435790189ff0a3b57bc91b62ea5560c80b29e01c346518adb1cf8ec444a7c58965e679102fea2121b1326d1ec29a3ee6fc78b0a2b57bfa77f48e404dbb040fa009a7dd09ae03d7eb5f60bf3bb3da146ae0b0f86a61ceefedbc3a5bd4819b02f61868caa4571d21319b0d05242433a668fcfe0220455d5715d7af29bdbf466b362968f63efd6012711d290e0db36265d99b63a8f452c43176cebb51e20a86bc105ba161093cbeaa93eabaf39f0afead2aa8f7f6a6d68ef0fd3bf3e2fe5a85da96ef562a023133db2adbe2df89f295c28c535129d7df3fc2ab2950817db28a23de88a0ea4acd29a9b0b21d46944e4fc1547d28a8f400e727aca6609afc625ac3904c72656660761802578283c8a1bc9f2207b46b9d382f14241a366178dc753c66b70556571a6441042b91c7d1cd3c3d94f7e67bbe80b744c3fcdfa1a5c994a095151bca9f09ec6bbe35a891ce199d42ec9a17b0cbdf7a2db0e6a0cc5e50a444244fbf5af8fa552ae701640a0ebe34e4fd088af5a4a18e8a9e9e5c3254858ea81f23f80c6f6b3e3c15b9a8809f6158b0c49fea5674c889b58f3ddf601f67429589575d0f11dac1e959e914df99b606592b5251fd953f8f00043664c0ee9b640312436e969cdb9914e8e0e720bc523784ea6a2fedfd565f8cc75f1ebcf022778071c5005d3ce64208a2fc8aa60437f341a0435e988846826af16275710bd8cca0eac5b280d236e36d163c925534dd4f524d1d125fed612f8ce7328a8a6a023469f65ecff60fc4f11df00c22b0c9bc9d5b8c9d3f6d5ea570e305de4c32e8c4011c69dad313d5f6	\\x7365616c000000017fbd2e8abbaac2b438083e4cd08e86b1552deb0d62ea9040c02c6c64b435756b37dc9f30ed42bbe1862422432a3638053cc0e18eed7408c285fe566bd4fc5a3c5844300920d20784a7fb6e391dcfdb6019507494c117f52c42c9f5cffd63d39498d3f95834b8cab6a5e91ffa3af25421efb28eeeef4f80713611b04be1aefad9e48064a174fb83d382fc6f02fb12fb9682a925c786e09fa7bd8a5a170980caad1c0b0190d7ca5f838d293edc9d8c72e97d68aa41f31242b47036e17c1d3af1b570f0ef95189600e26763761247388f43dcae5f1e7d0c90f6e65c44277c86926d229ed4abed32b5b55a58b1c076dbcf20990e86ea52ca4afd5d0f571ccc1eeea066d02efb42c815a2b34df9efd77c67c6f570ef8e3b932b08e2439685257ea5b6f10fb516ef464f225b4e99149d2c9c72880015ebfa6dd60dadc0e06a7c0b6a991d8c9c657035e94f1cc2e83480e219c8206b6c1e5997ccb68a50a0b68ec3576efdf26cc229335459f9eef9fce8177b49ac30b3feedac226b12b83878c7b34b77868f5bbb50781ef93795647b14c7f0985ee82147278b3137f5692f2c2fe2cb057204554c580312702fef2b59ed25bb74a3139ca6de08aaf4065ff25df16d5d18cd28acbf41c60b6978ea71006d11bbea813c21ffd3842a894a7bafcc196a668a4048e57e1e9ba58546bd498ed39e8620d6d43c302d6642341cb69f3123eb459cfcfd9f9ab1079887e7994fe2659f692055119746d8b4b157d370dc12fcd182b90b51d2008a87047ada82ffe0a71be456c35313a48e0f11bcb7b3332cadc9699082bb9b72e7662aaf3537c6e2605c836d2c6e532d14a4ca137f92102768334659b26650b818d9896392eccd54f01b518a62b47df3de6a1438fac959150477c782d5126badd8a7b52f45141f78da060f59b7e76d9c50ed9205af23ca6e6fc030f32347ffba98b33a8f9f02c589462b320b37de878f0f892383a8426c94ea86490cb19b942c3f2a9e3176c5dc01dfc94e77cf61e7032cd966717b94abdabcec0163a0cc760837f73609c3ce46f900c6f420c2bf537dd4f08974ca119a2cc2f207b21461b476e7a03446927c2f4f6336445669f1766a1f16637710a4d788cef0699147bef02c9bf87960e41db53c9abc5b0dc90c081c38d2bfa4dc788fd559ad28a0b673b6b72dfe19ddc45621fd83c50fae836f30efac06824b0112b0a888b27fb20e1e045c47ee7d54e8f75f8186113740220e361b304fa3300a7ce154e2d5ff3f2e4427aa2f9d25fac1a34bb5edb6adaee79447aa64d6b2bec2af9536a8a3f6053214e777552bc7763aa3061d90f946ad79bb520f4e2de28214843cda55420f1a706832e0efce6642fc7323ee182b9892d1c5a5fb66f1d677210bdfee9daf3d5adc79ba7592a9e048169f18ebbf973053a76ad4a853e58020928f117de24518483b4a67222451b8dd6952d9ed63f63a6df419d64d844b6fafe0bafad4d458cf12484ebd354bcefee66caf48dcd4877c01c6622026b73f1534a65a4b3eb1f59f5b53efc8cc94022ac4ad1a7aa7e532aadea890d3054753ba5d3656b2ab2e818b8593577a7a45389a58ea69a8f9a10c34cf6965bc1abd337f004d0008ea8c704c1e411e908d37842d479da41f69f53387e7e6f9261eee9460dc68cc4d087313e5bfeb95fc978c632b10d3cb09113aab8b87b16a524c6c5936d49a4fe276588ccc4b7b4c763f450f776d3c78a145964a67b4b39a4efcc10f51aabedc190e4dc6756da75ef955907701afe24db28c3037686cfd87c341801a6e401ffae99fa4cbbb96c58bd873167ec3add4085255affcfc6de2a0ff57ef271469d0cf5141d16aba2f87036e59949d2bfb6ce43505c2f915ce5abc1654477b9fe7e1057747ab46d79046d7061474fb1768a151da07c79bc8f8ad176bff46267afe1f7126d8a3516d0347881ed9df25e32d09f622c920d715bf43874d22cf4e508bb1fe64d39b6e8b7f9e0d6c22de1b1398722615e781b004cbb2b88ca60765dffe0e061d06fe58985d39a66b4da30aea16f9820f9760bf6c72dd1566368669e7f0c4fc1868f0c8450bb257a65fdaeb9109ec9fbb3158b938f6fc28c27ac0ca60d81da0b19d1ce603e04bfa597232b68b5f7047b85b430721a1a277c1799dc34b27ac5d79d2bed34a9b8302845c6aaeab5f2542f5a788dfe7587a732b8936f0a37dc9299e604ed0bb69c273b781a85013dd8cfdc8453ac91204885258af7fbc4c858af874ebb937edb2850becf47f03b86a5feac0159b763fb9b66369de9aa03bd6571dcc0d16d3edc402e4de4be1ede433c567d688375435f24d360a70f3aeb0ffa7e5375caa45b5bf72725406ec2d37c61aa697234ed12c10e72b08429d8a82989a6d63dacd9d9a66d29d7137dac9c3aab0f01f80c70902a6ef538143b7bbec564cd3137ecb721f999882d853a9739366cb28dddd8e12fa1a99cce53381c9d2798c9dfdf754947fccc542d64972ab1afaebaed87667ea1949bda469b70c3a8e05e451f37db06d5ee6387d2c8af9dedc9fd57c74404334bb2c80d79ef2f29c0132442721a4a0d93cec9ebd18bab9727cda59f1b3f9e5dd82050a9c141144195cd88106c949c4f6a66b16e2064e99898e15ee7a7a744356b9af49474960cd761deba0533be0fdf658ae06dea4f39ba1550f2715acf35df5db02590486939ddb9cb3adb72b46823fff4cfa1b951b9d5dc85bd81858a9de5192239926ecb694134afbe193881054f7b19826bfd151d04a43f8fbc5b8a02e8466948e32aec26247df60dbe962820569f255c2dbfe048c26de91aa99781a5e8a906791080a924913445de7121ed1d49f2215e36b9e2b51b42de171feb93bf8bc74c18b13ae206b2ced97433585406c0c2af3b9b0c019c8f48b02a6555b7b85c409ad884d31697e10e4ddbb3b1d27b7eabbaaadc3a2951b72870825e43361ba6194e0c01c4a1db897940f0894198c96f4195140e36b738b471e9f1b04592e6ac9a5d12aef6161819e0a637b8eede8f44c71ebe693a937a0a94642d17bdeabda6e8b35b217739177dc9aed3c72739281a1b73370604ab8c5f1ef56de9550505ce266f63602d25f0c7e73443b94c398ae5c396f090c7a53641a8c852741f6041c87864acb8bb215bc2c5f064738da26213c42913cb4767ea48f01469e18291137fad33e8d75be4775ede1a496b8b3d1e16f996a5e2b0cc0633ac90b8d2f2f29f17b953bb833637cfa50fe4c815b8f72ebee5d3afb5ffc41e090a6b2ea1a9cb81284b50c4e6492b091f6f1ddd023886077fb5ca078fa62c520	\N
8	1	1	dev	job	gated-tfqvzu	waiting	create	pending	\\x7365616c00000001892803120329f0fd09e60cde953533a9fe106df9afb3812b0289cd7afef2eb9ca145f90d6a9ac304af619c1c71f44c42115d204f0b4befd94c3715a39b708dce663b2ce2c7b82e679c7772b8d1814c8cadb4ab275ec94ecf8dd2712887b0b3a59631008d3e0da61cb5dbcf5b737b8a2700c9007074fd913118aad9bb149619792d2ba717b7b721b8e59971f927a9260ed25372b22a6d851731eb2293a7976cf1f9fe330e3d5161ebb3	\\x7365616c00000001b776bcc2c9eea435a6ed29d066eb7ae27959ff898f315ba824f014c56e3e3e092bc75342b455ebe595849419f3c47dd671d2b2f05743d5f82d16e68052306d40f42ff296dce3248f4077e2c4f05f5ea5517a9d34fcb1055af40b9dfba4be85bd46ddbcd2ef576d1f94c8bfd81dcc7ced05d08f68d2a6e9210f583db214c03b9ce51b77989927d7f926e2494161ce7cd8829fd454eed1872d16bcecf514c1a6b5cbbbbb9e32cdf4d033dc2ef4bbd15561f2d6471f8f5f005d5d558ee3b8e79b7bff348dcaf9edb7a9cb0d32ece169fe8a589f05eed9ab836e2ace461093c4eddfd7fac5416757d87bbe1e2041f8f84db77d55945be24cd52bcacb9470be8f62ae9682363a533c2459aff45ae90df538f453917d7f0c67c8c87b00c77fec714b483d1180d242b3a973e077d68317f7e6c3f8abba5d4e3973e9678ff63c559b246f04a7e9f706b6a4312248b2816b5e79733f05274af1521f4cc7bbd122c5f680613c06cc66935b6dd07261d6f515702bc5453ce42988eec675d09d49c5b02b5e7a3b111704e22c5dad5634d3ba3b1a607e07eb3f6f705fa2c887a4fe35ee242c656313a909edeb005bf1341dc862bb16f4c91b0a99bf956bc7a56f4a84872860427d4529065d3416c75c82fc1f874bad1dd780683a6c7ee9004c90af56cb09280b00e1e21cfcff38a76635cda733c90e35cb3c528997b58b29653606e74758ea7c6fa45704679af0e719b703d69950a6722006e4e95d09fc3a5fc77842b7f67921acc0d9af3a9f3cd374cc58a6f1f9eba42f81c9907834d80674a8141b443df2d4f9fab52f3df21573bfc0e265a9d2a71f4f5091d49b38087026643be5b2ea6b8fe4be525562deba97cc4d79fe111857f5ca9e1a31dae63a62e034154f7e0a565a5373de7c029014a020ef91b897b73f0f3b1efc2ce93a16fbcf94ab2e719d129c7959e0b6c542ca380302f857685eb78ac12c527ef43527b6eacf8785d7426bea863d8ad1b21c6fca15dd7c4302fad7debe227147c8ec2b0bd8adb99e0db939f957cf35b0daad8ad98fc6231f8bb2037153ecda9c25e85d8441c2c1a9fa251df3c19ce85b623460940f90629036627372299355e8734cabc63366e2229c32c08a79cdbe48059b659c9c30a4b41ea33e246ad9a14e916d4aac35aea4edc7db6743d2aaebb98eb9f6bcf80a30b30632c18476b4a74424dccb466ce4d4f6a413fcc4b76d993a865deb3dad5aa6b4e3ead0cbb120c9fc778107cbc0610bbe00f325e7da91d7adc06188a5bbe16a68dea8fd635239b2360b94ffc3a77bc71f3eef375f19abd51963742da6499e2096c21b5f1f1ad33128d450a3f577332a79f0647ea3129864c6d2da4069a5ecdd08208a2c049f59f38589a0bb2a3baa4a3627ca225913208916397d027021e67e113b79cddf2bfc8cfcc4e24dfb9070e0a84572594377707285f547fd0f420ccc2251caabfda0ac2cca8210c518558b57b7f8d2d46a8bd23d307310a2b34c26d831bacf80ffae57c0fc0cb730d679fc0480e7f3b22505b8412baf054e2ba2670e1e7d697b40c2b6a023878c1dd15b5e24426b116726fd0b27e15f54290baf5b16f403c651eacc42018816b443893db1ff9f1bcb6a00453854daa1035e83d38ac3f150433e9c1d7bb08ea552729bc3eb664db1f8f61abe24d15a56157ade5b9695674b1f35e98ca7db173e7268ab682691d1aea66eb00598fae06948302c53bf3e9d0aeb76a430fedf9ca939eac3ab66b247bcd6986a0a9738506717f549131a7d42c1752fc3d20a53745c0391c3a3a866c76694e18a4b7ba9eb63a49aa58feb9cabbf7261b8ed7c681f761dab6508c1e20bd334c446d841dffbf02e186fae9a4799cbc21bbca3bbeff333149e988e83fd7e78816676a09fb20f6a5a4d742df068229a3dee48a396618302153b6930f99ba014bb71939b03e8ed8a10070a2005ee689c61ac371eb749657cb06571a97afe4e3bde34dce20214663f212a6cd8068afa569227272f0413f43c55c35ece4df4199a8c13819ca586869904428ffc40678a997857a66e4323e73d7142c9e37365a1860c9f063b15cb65a42c99a1d4c97733e5abf9dd0fa5d63f922184443351fce06a7c47ea25366f8d0281562046511554544053da94bf7fffd879223733a9dd16fbd36534f00bb70f834d2ee5d4224d1546147e11ecd29a59860c8ee9941fa6872a6e40f801df6de86153a030794da629ac9cfbb923a299433b81ff2b9f4e26a03ddee76e2191481925ba57cb00784165fb97d37dc7f97f82ec7b291d1ab3e06fe1aefcf5082df78c24a0380415ba0f032d3b59582e3a98e30fcea5d3a74b5e5cc8f2abe0ab76af71c8f0249c6e11593e6de26ffea5f3679ac8d58b89b782f7b6038b4e8dcd48bd824db3b04ef6bce817664c	\\x7365616c0000000117abe2fbaddd6b677b84ff673e2caeb29e558534ccef5704fcc3fbc67500388e37c705857706920f128c417a1f7239d017295604454dc28a977dad4b4a67787ad1e25969e9c948304a4ce378179302791ddb7f5e35b369a4fedc0df3e98e99968e0876ea2fc212b8984e354ea69f5ee08671757c936cf899fcea0f32b58b8bb36e43fbb4f0aa242bc3b4bbb23d500c5ac371cbe5d46d5a0615c4f4df0b9d1ed60de1172481062ee7c2402c86b3321589b9e8da9c639058f9344b85041b801ec7293b9bd734d20eb0d210068ea456be062d1804188af7a7bd662b60e0816db59970238932de8fd7b45eb13b35a3755c04453ecb890b483ed86f27ca939f04d45c33da81b3a902c032046413fe4f6da8594dc54af8e19f4c9cc01f2d12f8686af5370a1c4a569ff46a8fd62e65d119a43e0c57462bb6e549456f133726df1e7a9e98a0b233446a362342cf7b682c0f86a5030fa4d622d0032df6359a974b2c3b05f307cd1ed9e46157b9de7e6352f28af4cac09fdb6e1e5db54e0b76cb34aa20ea041001441863fe8a7b6bc6d33bef55b470c326115f89f4c805d29cd9323e5ccab0262b5e702cdb566c07e60060a0b865fbb0d4d8661973934af19a046de4e32c899981092f83baa05f3ed7f49a71654555a54d80ba09d20a5cd09ca0008ffaa3b9da9f6b731c0ec1ba85e856bfee440c50be5e35270a9f386e35eaaf5c49cefdfbe75a30952502046593a19dec794e266291d98efc6d72b958565fbc79591c0b74ef4955a85639cb1a55dc98d269fe557915ec9999e484df35d1538a14dab19dc150e09a2f57086fca07fe84e3bfac61578caee196a10427b4dcd72be2c8871922d2e6ec5a5c0a93eec7bcb71ea0a44e7c06e6009d7c84848b650ec94b8acdd577c72587740e8e28bc942bf5ec61e970b14b6f6698a27c5facff23a5017dcbb8abcff6778ba601bc26995866bee6ac711078b0068d5ebb090e15d37631ad6da0723e80b0e82b1f3fd2be27b1284694af9f1704f7d71f93e80edd1c6598db26fc07e5ce2fc57e01ceedb2687fe85fc7cb930e2f57efbe717b4047bcf66e666b73771752a22277b3684eb73dd2334e70e4af9b903ff30488d523e8c6b9cbdc7f964034ccfc90d1943715ef3b7ed1a442e7d5a49b5de5789e459ea854aa582f4a24ee07199a530a2e6a098f93fd95a28ac6591e5e7768ddc36ae0ad28b595c9a480970ca4f3995f2cb07bd96ade10df5743f285f3a221452eb00f79ce94fc0b46ab57b126138c9612eaf674b71b1e1cdca38b2ae08456351912d284d398436b9f2a67c4655ef9fd2141eb2010381b28823b0a3e9a1d08c1073af62d0850cab9a212baa1cfa593c9a72bda99580fb7f9a7b46b5275168c1f90213e0abd77d2e88838592f90ff04edfd215a9a421a64456d794745a5041e44d4a8df31ba9b900f3a9b0e21e354ea36e6af5a21082c70e40efa4ae2439943c5a0ad6849f33f1f37e8f8de33b8a9a0e6416017dc7a6cc9a2bc89a3d6a5c1872deef0fd3f290c7ab009641e23aa941bc97179dedd1a56b3afbae7365569e066b94d19f31cad2c95cd48c1ab47f54852157ad302e09239ce0d8accc2e04ce5e99c0fe205a68d57bfd34e2ae5ebd3ca7348ea2f4c85637df1c4d5591867024037749bbc3b2be00d0bb0fc123060cac58e4b31d97238f87603c80d5bca90e1b469d3a47477128758f528c15321f9620c1351e7eb4fceee943d6cb7cb8aa4d030789843be968eb1d50e2d5b32130b50601d45cbeaff9f949ba59ac74890b910a6ccd85a025d64a7b4a945bc6d41cb78d3652d5d06df5ec911c4481949dbf1ba253585157de3e70c4536761fea8e27ab787a5f2aa04ad56d85d6a31a93d68565435fadf8dbd7ce11f8d5dab1aa844b67d72f125bff7403d4b07271443e02b4ac7018af3015f5b274d67224fadb18a762b8b2eaf71140163b0548d017092ea7c64c8af298401c1786f00699294c5897521468dbc737307818bd647a2dea9f7780038ac003f05e1566496a005c5106ce85e076538677270c2b259498954a2df6d2361d0b9b4f56c90e6b4ec7f9af4287fa7ad8e2ebbe7461ae0c5d8952a5ed245a433e31acc21ed8f0e0b5c021dd1ed21316669cc67a0470dd498258d658c4f74c5e2cd7928c0584c3ae1ff619b8f835cc1cbec6b74c80e014de355d8dd07dc860dd8ad6d64008a50374f8e659e090493c8a0b923358cb7b78a7319eef73d6979d5277826ee59a474feb2177ef2904a29ef4e7f9ea61ce8d39f7ad3b3125e22bc1c4ca98988c3b5099db9828cdf453a5b1d7d08de74d989949e39a3ac76595bba0b1e1c560ea71fb1cdc5a1f977dbf1a7883033721fd0018a07d61e2289513228f55e2a27e16d51336f792f084f813919e8beb9bf214062d0d4ff3e4eb5d2de344babfb3a72012dba1053f70f429abdd8e223a4d67b7bd8e9d928d0af0a5949725d80b5a64e520df57c790b06e030d0f27f354ddc3b0e5aecc6e3df8e8e1546ec608f26d0785704d5ca1b250ef34fa5a7bceaab109930ed10bbc12d951e7f212f0191bf98b3cbec2031d6ca0e147f248b497a3aef13e4b256c1ba47d3cbc8ffa47271c17906803db6401328ea05d9df9d7d59a29904f3e19d2bb4850af420c9c4d7c4352f07626cd1a6fe5e970f122874ca3773daaf67e43ed1b57c051adf01ff8a0fec398858d65649ed3f7af8c24ea42da99d8fdb23c8c047b1b3044311015010624e84464142dc930f2c900eac7b792739fbfbdcdddabcb9573534ab5710d8a5c05169e08c4589c1c8284637961fb19d73ced2f5ce2037c9c90dc3fd78685a3d908f0cd78c8c6990b8c6ca07c7fb9514c9e423818c693084c6f510fd4edb2f50c8bea37c12d7946f5352134d5eb78e2745c47e338bad48d2701e2275aa53bcb053d6db947d91f3effd8f4635b74c808b68588219b33f98506930686ae6d1a2e04254d6484b93f3374a868c925f38c78dd6c4aa064d50783bdd9cd73a5e1f365495118a15390b05dec75ea03ed07e8fceb239a493dc3e962d987910e8b2b881881e66df868a1167cae05ca1a9365f9d4dff0c991ff675c573b8a7d6b3cbc9cdce75a31d3b06632c84a5bcad82834eb6dacdccaef6b001a283385f3715ac8ddd66eb6d6f36aea9c4ddc65c40806f1367d0cbf948ef5a172dbb5b47ced11d2e72cb08a06bf16a148fcb4015b41e22225aed01a65a5756509aebe13b15d99f50695a183bdfb97f82edc410976a74e2cab1399bf44b077f104d625c4659986d2659c25f2b7a7e0c50d44c0c96f6975	\N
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
1	1	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fad246ff738ad0c942efe070e581d273697b2b804fe8a68ecf7d473f2228ae566762593f0ab969fd4ed6fd62c616eec45e509d1020f47056d154eda90085cbb60d6ece58113eeb6999ab10c946473980d7fc5e06e322ad7d294c15293ed409b4b9385f5fb15546faab7e9cce719361fbad23a0c3eaf22674eb776a708767c8d04bfd919f27a7af871039b3fb220266eb17fb00ff1451e229c90febd68d50e8c0781548454123c047f7ac876787beb8eb705d9186b61b4171edb5adb55d4ab36ee808a47b3453e38b712a9795f5a8019fcbd0e4ce4007d504db8d7f7d24f817e04dd748aeb0524c5bab3301340de4130c5180b188e83ad24296122c27e2fbf54eb2206d17cb95983baf1f4474ce5c31884f86e4
1	2	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa60975ded01f898119747c8e38f08d9c30b8eb2e6e81b07a86f36d3ec384cc81b5d1d3437be36ec41f6d466224e81f469afb74d0e0557ccbb688a15fac65b0a7a0298d3119df671c23eb20af2a7b0226f9daf7dec94b1be5415be2f3eb48098b4cf94e4c8adc334170e87b5492ba13bb0bb03149fe81024965722f90e99c6e3fb63c6f388c6e2135912665d5e4a60d0a5efd000d90b9f78329aaee4f3dfbe88f711cc39e269eeaa67b4b76103ecea4fac2445a1a37b8ff7b74c07da1c6e9999d857262961a14b2cd59918b12144087257f914056abfbd3d8ef405af1962c82ef2334b4a2dca67b6aa661c190bf93d0d72dd6b4e7e0a8dc2d8c67919081ff9fa13285dad3820eb2bcd4610562e9f44deae90
1	3	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa57019b7e92e55342a12985c5ccd11a42e5aab03252f9a287cdcffe6165abb5478f7124dde93dd0edafadebdd00360b8322b1d191498ae33a0721a49623926a2e95f8c5c758da27c8ba58b11542608c019c08597c1fe63acbd749929f0431e3be15b296abd425f8e68a03b02f9cf5ff49dca7eb209bab3ac8893a7acd0eff9f7a39fa0182554373fb88320f393ab513741d1ec6065239d72bb3b7a7d0b373f7b483379d2be45b0c34e5ecbf9d0b99049263c8b1a96de71a62e639dbf306b1e00b75bf99db0c52772fce67801579ea140171c27483cff175e764214a1aa543e3feee34ea4ff147f97f16fb1c18e13687b1fb0f13cca6e86864963bdb4c800dd1de0ffdfb3a14e1e692964bafa86167373b3a
1	4	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa59c79af8cbc0c9b6121015db75f52eb49f2309a4a3fea078f6d3d2f31a9382a62029bb1aec066d3aef8f4407d9305a3e98be6a7b9ad6bcd434f4162cddf780a2398157310c3e79e342dc966b5ab5b7dd67342d0fcabb98eb4330e68f307977c46b7de23624e5c0f86e2555928d802d957e29ed168d9b3ed31c9a29c0e63fd20ed16137d6034e914ab25e912b11cf782f5980156ce290827f38b1f382e0249db19e383e985ed8a2ed0d946048a489fca3a971b499c313afc1a16a7f0a9fe2099187f964b6189431b4bd0e44574b7fa21737806aa9791405151ca5b913d9b83606e822545f54390312133446309ec50bd0d60299b9de6af79520c47002360214352817d1125997cbc5d73babbcd360e0ed4a
2	5	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f4dd9814384a6a887fe6db1ea758cff4aba892908f158b955d2386034aa67863478669807f1c3d0037bd438ad5f69d364dbaaccccebb95560f0c531d8285e5c4cfa102b969e95546ec7ab29b8aa8fe9dc995124580882c32f1b37af2dca19d3c9d10cb71afb222c5b2c5c84e03fae64b3a4b6b8fefa424996e7c93aa71f98340bf413523cd153dcbb309d4273fd1f1eb0eb09a52b309006205f624083f5a4359c297fd36eea7dd73e7ea55b8a24bb3d353a4e202e180926c200fcb0632ce45dbdff9123a81a10df74b6bf83ef4b1082a129449a8d2b78048bb522fa8ebf51d64060ab78374c97ce532a36bc4a034ee7f37adcf8ab1c9ff49b59d21c50e850e98ca8212dbc9f58d27da76c69959b947099a77ceca53d30bac24c5d24149f44c13a597e0c1ec2363f08173191fa89e35eef17731156ae2ead91a286e39b12ef942cbbd2e3bc0cc14cbcfd1a152a673775de4b7e29e0d0e14b67009942cf6d929baf214612a0f4de6c4be6e16d53b34c406343a777025997e50630d5f17ba607fe
2	6	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f76272dd246e85801b9f7f280a39808cc08d057517f111c4a5a4d1c894803f54c8b3f53f3b1d463d7703cef50409ad0c8fb3e674c267ffff07c99e1bc486c378afd750ce9427f03b9bc2da36d48a450937bb7b6e2e00735270299283255dadf568aa5c604445b692718332b6b7ae1de7c380025443095411b4bb3fbcde5fdbf8613c2fe51026e2b47df718bfb44537e1d0693669a2edfc80513cb6fff686ab347a1f1b96347e5e9af0c77400abb91a2900793ff85cba231d1a5f7f400e4d6bea9c66a469e43d55358d35061a245db25e36b6cedf03f888e19faf23090b718144246de0b5b47215c04e8e63cf720ed95a70e70a594dcd329466c91b7004bcc7bd70df1d5a2396934bfe97fdc3aa330926eb2
2	7	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fc31092bd2691cfbce12fedcb1f65d4512aa2e9d2f0aba3767f0dae73ee4667e6bfa419d2884d64230a0e8cc63cd8072a0a9bd943f9fda60009e6b28b58ba95506a0062484bf872900d24760e56f09e60e9ad93da18ce0114a0b4ed7c678b3c46934ddb780c2d62df9d4cb294fbb311cd5a26976ea5749fc72129a08969b2d3a06c8aa20159f26208f3e61fe297b784599271a10bc1d8c4898a58824274f693cb47007842ac7979e7d8367f81c690e6b310221e0473afdaeaf3bffb88cecda42c6895d0550ab6934d64326948bc17ce6d5b692b126a631348bd51862b17c7b7a32ff1aece69dfa92cccb8e74091cc436f88dc2cc137d1bd927b4db6ed5aeb12e985a3220bd30c9dacca5f5c2d77dd2fdf
2	8	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f20795f28be9186311c10f18006a9df24a04abb5fc96bacbdea7eb386cf102736949a533837d11231e06a6c55cde9ff3123973186ac70a6d88c1cf394cb72ee7db7b123c7d010ab955f6f27769a4e3b2199e660b1def405658895a0c0aee1fa07e2b7d9cc2c1a440fcbf4810c7f89bacc6267d0449bc14fb8a5e9fa81943a2fb292e569f01e3b3bfaf575dacb402b4e2c671a981b16342ee3ef8696e5ff8393cf277f378ccceed28f105f6af9e70cf61665e0627bc62c8cdaa92a58cac2479ca591572f4e1bb823f7bd39e4329dc6d2e36a04500ba4a5ba0ea34971767b5e97f2e4712cddedbbf4ee29c4be65583e7021cae3c7b0585bb6251377bc455de5e5c3cd1cfb60806f4bb5abe21439680c36de820b285adaf7201039ba21f58173831ede5e7499c3a00da325c1e565ab4e3000e132842543be4b2aa5b1f610b689ef46cd8ebacfd20137857d84cc833687
3	9	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77474c980ced760d08f3c263a44e63c924c2acdabc5008a05e23f57f70bd5002b13e59908bf002ca6957d30937a7ed21f60b7936da0d8081ca9b2a639df50c68f8a426b9babe1cc82392b75d9f4bc52a518b7ada1c0bb7f85492110d903b83cb129ac35be504d85553863d8d231b1efd3524e11cf6a04810b8dfd43bb5f3e32df87ba8d8b65dd69db0abcc53c7e9e7479b75c1312723d16a333af395210079cb5d98855afcd985b2c5450b39697922042b0cf789930ca1e309013d5670424d4405ffc50e3b21be3e1fced18a4673eba33e4fc9967dd99a262eb08137a92e57829f574d2586536fc2a888364ceb852acbdfdf10b05f7e515de44ce06a3fe7aa46947509ca731ab610a5bb0447fab629ab7ee2de296b733f15619b02c4226d11d897b4612ce7bf2e5abf3f6c50b9901c7986e43ea5741381f71d52686a2485367ebe482bc3dc6c205cf5419b19645891cc5ecbaaf694188d6bd23871a6e524523ce8590c3b0aa50660dbe4d5b94c7ecfb81eed1b548bb1608016fb69c511cb4a4fd7
3	10	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747f2207324112f150b7174b76e74853a0037958c1caf8352ba4d6021e6f2d04b51889021f4b52174bd741b1b60db1890668e3d299ed8cd40862c72870bad50b94a7021785fc70a4773f224bf1762902fe1f0df00565a3c1c0ea1e12924095fa741be73e8207f73f7076ac9411f0c62152537bdce80689a3a07485a0be908edb48d6e1e618b44942d20e867ef6f17c2faac9ff899c5f3f999ec93633a8bc940c455f97d2c7891b90ce26dfe393da5c584ec73b0f77d19064039997bc2207d0797e3b7447a58523db836b7feebff1858c4aa2f1c5d9e9990620297e5b9de88e88e3af50391cf8f8c0d89bf4baf7304b4863d58cb1fb8a8f1816de956540226dc433d765241594c75fcfac3e256f122c6ab86a6
3	11	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747407e5c4b93629c06cb99112d45fdacd30a69e13fe105fabf8f197c926c09ede7f1ca688dc92f54c2b7afaeed7e8e2fe52f84e58d226f799e50ec29bdfd5ebe2ad13a21eab1520d03edbebf0f41e23491168967133c8b39d36de773c419e8c6e7ed2dcfc71e5d53258e6161f4b0e4b487d4dfbea26cc4e2ada67ba91a54e4bb306bf06bd01eeeb5e0a7c8cb8712c08fda2e5077dc2e0cee9f28da8c41be0fdde60b9e87ff23c9016b7c7eb05084a01978fd5678de186d17313d96cfa3e210b6544c6671795a959fcbc44eef2319897f054dd4b13d326260bfa44fcc70de5a9db8c8ee0c837b422ef51d863732c3f86706465293d976cd2198523f078800ec65727d4e675c122362896ec5d4f8abadfed97d
3	12	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77476784b2efc4f8cdbc2f04f12ced76a60e66bbfa8189f4485522a896b7d6f76a09ce84abc218646d7b6bc0c869b5a573105448d098448e26cbc0d523c7f64cc6ea08e2d9fc2233b317b4099489a19e5565a967674764ee20e4bd4905645f1332824ba76d91c9e9588eef327f6c0b6fb215a2b0b7dbf6717145b5b723209b449b3308577dda7b8ae21d470dd58f02ae2400d630865c066f5be7bf7739576c218de2f49005ef4573531c24dad68a058f44b89cb50eb191b77548ccf9eb2713ca469c6667e65dd883e3522d68279a07be036d81288e5f7d89b676b6f001f1df68d344a594f326ad526d7128294b41c939d495770ca1f53d5f78dd651a44405dfd268e35b94215e178ef2a3ad7e242d79577e29f883c076710e8295b38a8fcf1be3dba8efea5ef59e70715abc7221303e6234cc934b7427005bf109f060c3ce9b97526fb8f02062df19ad7bf6525e8ef4e
4	13	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4f6b7d970149920a9d3eb5e68c99d131379eef5ddee8f4a2bf552218a5be2fe2d2da95fcc1a0439a1763c61ce55474b8c0982b7da4988f58cb4a579d308fd5f6723deae3a01150014375c9f58f74faa117fef0ec0f0425d2c4c5e2ec7d49877454e72eb230f4f1c0c0ffe9a283a402399db92618bd8c8cca6a5a695994a0c59fb3e0ad8e21136741013a50b404c96ad53132017b640e4c9429bf4d3a13ea9f475ffd1d0de60c2a42e655b00183edfca74a71e25d181cbfcd3cf616fbbb7f7026c5d2b77c7cc87f759b522f6070296348c4da318a92d284dbe57b7766ed1287b99911ed301b4dd575a92b5bfa992099b72e3be7293841138d800e6c552ea9a0d818d382dd51892f152a85f78cbf1dd9ef6c9e57498a4b03ee31f2f760558e715b57573bd483bdb4c91cb2685492c6bdafec16faa10a1f58d87d4152ac5951b00726f1db093a9514dbe39edbec6d086523d133a75d165661dc85ec1c802a567a30b7f1a43196c66673aa3551c0489ef119e68b1977eb09f19613c264848efa4bd
4	14	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c49ea70ca72dc5309b7f77ab15c4484998394061abf43b1db6037ceff6a8e39cd88ccdaef096c0aa8fc717597f51ef2462f9c854d300abdfdca4dbb1ff41421b344cb898a79be4f514d6a84ab6d795b67f823578edfdd1a09539645d1cd939c17701bc21ccc22015365688a9471b1ea1936e7641b05a286da1e4927263326ca0d8836a17495738167ce4a6ccec9aba98095ad275443840421605bed5e5697988a00cb7636946a4abccd28305524596d0257c7e6315a05e6658280829ee45e4db658da8bc1bfa238e67cd482b27693fcc4c87173634d656e53f48a2944dd1f1f16ebb12e6c9ca177740923d4e111a1dfa7a813f9867b7bc6828d52e47d8e58632bfb3df5947519111ac3da7687378601fdb
4	15	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c45e90146366187e16231e05af7c5b6b53ca87c4c435f172f6ed13113e251ed3dbd3519445373d999d1f69bb9c5736fe6b2e7490dd89f8846292fdccaf0cf44ff1d3934b4821b5cdadd37251904bb03b3c4ca379040e949ef875d5496c1cd4a2e95f2f2e4e81f765eb720706ad85647f86d142ce5dc918416963b2d7855df1e81db27b942c80a5fee6adc6b26926f10849a8c09face8055b46d3a8f1f7dbfcff307d008623fe86a1ecc5acc899c347e483ddb1025ae99411aae00590bcb45a0ee609e67992e62e59ea12b271fcb3b2d0212c637da3a6e014d155be71428eba5aaf2198f9b2576ebaeafef7949b90c46514889cfe8ccf0a2fedc810dd2af5225305171032bb4ddd9a7da497a37fa46913726a
4	16	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c411d1b5298e2f547df80ff235682bb6ea18f53533347ebefdfa212f5887331235d66436adecca3974f152c195298f43073a65d634709b4d8bcb5bd3b16d9b486ff0c4624cef9ce78b39d14edb8fe7c1bcdc9d2d93029677c70c1fab246e74410d01184283197d2a8acf01448894b5812693ed5b9eb1903496b463f0639e0fe54d178e796d38bec88c0a8252e82a0400e9ec4cbcedaf5dfc6615ea0686bd9be0f7e51bb4977105b6bcecc2f311cb6e7f94c5695a013acf9b27c04afa0ebcea961309b61fa5f6a66f6fb188ce064373385932ef06289efa7ec94a7a4ce7f70736222d9eac8ca0412b21335a340460b1c93c2e6385ba62ce30cef861df2889ecaefd1ebe94646a8f6f3931ad40b6ebcd9c567615
5	17	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8c93e48d6e5a11c6bacc28492d4b2f51ec4c4f7760d183408a036378488d806a44de204dc6af7fa5faf9cf74edf6da2222743b3da70c6a6c6c08c28d694a24c004a81dc5aaca92372cce1447a8fa1e37ae312f1b6d92adcbfcd731d1cfd3f09df0d9f4a0f2dedb842617556726a494668568ad209af1544694e8812633946ffec62cd3d533cbf3cf29e18666f1310cef8ca04a64347975d8b5f9a3ba5493766f993969586874096dd382592a3090b5e67d17a209a6200cfc8eeb96044f9fc2931bcfe70b9430abbb3acae87c64d4085fca868449a606bdfb404742b4bb70ded9e2c8d9414b4a073e91e9f251fa63db1aa563c64e4d3d3ecc4f16eaf1f5ae9d0b65d078ebaa32d10412f47221df32b4791
5	18	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8d89433f09b846442113e42bfae211f0391f98ac357a321926804ebe623bb66e45717d8648f60453c1528e55fc27213a82688906686ab0f19d98da5a46330199db9590a6c794aa60a58ccdb832b235e74af8bc413c78772dc0d8ded6922c3bfb2b974f73378a87bd045ba6c668e8cd33216922001a45e7606d5ea43d6726a54b351f3aeff258de2e161005ec02150e642f636184838a16aca0f8ae31f9aef6fc26c094cb616541f54eb823e83fda1a90fdd06e9e082aa937ff9dc5ba7906e236255756bcb4548a087d5df03f7677097537e897489d62ea0aeca3765c6c7e8b649d25af24ea4fcdf952d9163fe588cc88d93ed0d9f45dcca6ecc94c4a352e24f2b336bff3eae6654c70c7dadf475f9cfae9b
5	19	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8c85065ac6ed204146f9bdd4841a4ef5d0805643badc029fcddd0c91fff31481b6f56d46a9cd57db96d913858121390aa20766817b34622667211c9d8a6aa0a00fabcf8d7c71b643e36dedf36128eb608f2947b057e737b21418455efdc41e2e5f5ff516e442e7cb361cd6451b5554b92aa02ae8d441261c939b5ab6928186ea812ed4508081e82957ce28597f822d5a7eb1642de72491061f0e124d0ddef8527d8f9555328f72650ad21010cb97f013df4a8f572fced59c2b762a293cfe23d83470b0aaafca0fa856022bd13c356a430295b72a3c969e2c5d578ed03f184a8e8d93ae707d4ae7173b1de5b378c3d0485032ed4cb02ec90ec9c733c42d9c7fd659b12dfd6734a79f76a98ccb686f868dffb
5	20	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8b269dad1f996709b8ea7673fe90fcc1af1872c3cf0d864a54c8d1db7260445eb11b89f89e56f39868e2f63938c82944af7656d4602b75d9b61616498806e42633baa225f6f53bbf6a6c60ff619848f2844a59839347fe1f12f72eabdd8520f3ec847ecc3f83ccda4859f75ace4ab7d2dd426daeba289b1e69b55a3be179f4f73d24373fc1ed5b760e6a4f3ed2845cf74f14fbbb3778520559efb7f1489636acb3d0f654e9a9f6005ca89be43a7d0d7656b019a4947a113c6d087a39c691a5e14b256e73921be53765b23c707885686eb0cad415fe62f358cbd9ae039a3736dec25656063c310b08755faabc50cd3edd10f5021031cd7c5f4c13f92daa9b826b3002cfa18af6d5b2e93934c623bd2129e433b
6	21	\\x7365616c000000015641b56218e4e819750015e1418cd2925de45c80b99678e4182aa901d510cb3080846f914161f1366e6482508325ae7e80a38be07a44b95354cd009719cbfb47f0da5eec674073aec48e973d36ccfcf3d7f0a45bf006358802ca2d2349fe6ef88614f421782d512a4451bca04e6a60687e1033dbd8e603436c8f8bcbd0b6ccaee2f99120b0f47d25a54765a31a454875c7366f08aeddad908450a576ea01a86d360363604a969441c010fe6318d8625107069c1243e58ec02cdd670f0b79020f8ebcb3cdcf15c703a4044e2476d8a6f6760878d9a6df8023b650cf77aaeab5f306f2b0a09614859ee0c9b969a3fc41c1d0e12f1e7a112d1838abbd47df89d3948b8c3dd9a29319613fd14be2776d7cbc6d32cb12852f655e46666cfe9e2e0ed68522
6	22	\\x7365616c000000015641b56218e4e819750015e1418cd29289ca45bb30bfb3cbf64eb5e882eddb3fa4a007bd24011f835a9f55454f412cdefb2884116eba2d6e3e30eb2161fa4c020d350c906804f670183a5c0fc1380c55489421a465327fe9e9a3d45ecfc8fb56387da5fe0e8f7c0a261acd4adec77907cfdeb1e20246e72531f78ba597a1553da2eadfb419b6ba0b6d0c2561fd8dd679d49462475a3815c13229d81f9c69a6e8bafd6aefc5996f76b0351c3b3c64247d8e0ea4e34df3c436e41566ec80951ef01f7a9483b78592a4316504c87893698adebe0953cafc1b48d131a5177bba4a598ae9c2d9b929e4b4fd55f2582302b8764628039e38dc990d32463846212c10461c8e531331a2ee5bdf58705d9f631f7a344c0161555122e2d592b769739563c823
6	23	\\x7365616c000000015641b56218e4e819750015e1418cd292e633eba928b1180bd0c11e46d9d69bc452c730ffe81ecc16323e5ff74f00d5485c9d020626d09c7af3d429a0ce4ee15ac1da086cf916af7e52d62e3de627f51cb4d7e634ce65d54b754e658d9b75c7779edd564f3e65b69b2403f10ce77755d0fe2deee0de6ec55a3e065d66783e0f80d9b388ca5c48b39c41ccaf5b3d6e96b771f2f094132ce4fe1764efaa8ff6f62728c170572a3c4c5db047edd7937e7501016b757443b3794598a4e71c2a2409a1ceb1a8e88d2bb5d5549e3ad382235e86fd76e13f415094421038539a4453af635a06ffc483a3db2239a78277031ab464a1d88f468047247a60f31b125e0593e0265e8df21cd0a4b91566b3592783f8454adec90a4e63308df7f2b591fc759b7597
6	24	\\x7365616c000000015641b56218e4e819750015e1418cd292d2fb845202aca9e6df02269462f85fb4e6c639e4c5b35e338994277cc7c843e14d87c6282581d65d93fc03d5b2d2fbcdba230a9363cdb400dc27e8a247ac38fe702cab31e10fb63d9e6753a9c4eb8c08c43b752dba25e4eec4ef695f10b081b622c264e9d42236570d80aa831ec75c325aa81aed169813e8903f4ba1807f0363cc53f1f281d792ddcac898c547699cb9efe4b7c15fcb3e85badaa739d6cf6a9fb11f0a885ed24b72170559dccac3faad3d0d8f3858b861457790bb4e0c192e0c33cd2e2c2d7d197ee7fd879086ee34a05c7b093254d431efe61f2f3cce6568105517278a21de9382a87a5e427667eaaf0fc290c730f18286c5e24ced43a508dffa55435b139b2a0047863e5e08e70e939bfd
7	25	\\x7365616c000000014b1290833938649b892ca94307eaa2f02c70459c6ca39fbb6071733ed5003b4aa213239880d5d3b80dbad3cd921e97636ccdfa5fa668f1f64570789875203ee586e56d681c911183a59198d7b6fc30bb6b4ce8006c03ed33647bcc5fa4694edad43e5a6e2de4eb88ffc0b8dd19df992787b56d5b8aff211c40fa8e87d841b2a9bd3477cdde20289c321c9afc30b2dc621fae5d99075db771656e57ecf8c6419176e50a232f72d29e61b0f06b364ac9ec4b661a88f6ff3705dc7010fed6e239d3c9401a2f9f8ca783eff98fb5089578e949bf35cba9cf633992ce63afa676a27f9f8335f716f5f37db22ea2d485ff30ec75c00772a5f7244a55bb0a250a45b5b0382042bb9e00ebd71e2e7c50f98d1ea601f745b24229c4bc3ed2a5f819e34de599e9fb75aa1bf94a7e3c6df612f453a18dd22f2ae0971c0b549b809d081f9df5b4d54777d743499d205563b1b10562f805b4a2af2e8c858a73df31bfdbde63a20314a830948d10b7b0b3bcc49078ad79776eef074e1574654e92ae63d3de05e5d83d68e6d23755239c8604d2fb
7	26	\\x7365616c000000014b1290833938649b892ca94307eaa2f0e7d9ec004705533e6b1acc37ff932cbab71247ff1decb508ef6af9002a767ff62459789fce05da9725b9118e3f3b6d58169e164fb2640460800f5a30b459eda082ed9dad76635af78f4f965612fb5782dfd567d4860c863b0f4163e40d077c4c48d71f091f3ce536db6943843f50b85f2294d38ec748ef81acd685991fd986a075b0a614e634237ee32c6f81a106a918a32818630495313645a73b902755c665ad13c56915f18a81ddf7eb12eb093f661640c30e84309aace8473a79812c350cd31723350c0bde78b858b1d8a0ddc9b11d293af8ecdad1ecc526d3255237ddcca921f138168fc6e2c7255c86a1159a9a7a7e5a282f189a7798083f9fe95a0d2323cd73a7f4e438e000ab3b68d0806fce309a4a76dc6b2ce9a179b01124ee1454af1b
8	27	\\x7365616c00000001b2cce1ee6c8ea8611b9ff58e879206da9bd0ba6c781e43da07deb141bc649dba2c0459a9ceeb72d9abc70c8154ec64b50d511d8bcd67fe4927333954380ffbbc0af64250f37b55a50c75cf9c248fbff18e446203423b4615497c6b5b7a222367eddfde29e4ae9fe283fe22242798beae8376158468675857e1e33833b401cc7e600f1b44d183acdd2d5f3746d745700ab0d0eef9b1244e3bfac70ac709ba81458112e0aa89534ebec525ecc3d5abc871a45051d894a6f1a9c688ef17835549eeed4c583c0c2054de26b01233ce28a55f0238b14bc9c76b054176dc4bab3e4145573fe16c93896525bc45b16bec03bbbaf0116792b969ce625e59534ffe7bfdce83eec00615f46f9826238187f3912a8dfe8459f680c8325aed662fbc50c6ea02a63ba7352ad34bb0712722ef8018abd264cb075dd544d0aebbbbdddfe1c17eba4c82f7ac828626ea357309d2871adbf6249c4ac330b4ed12ea03f70c9f1e9a0b2d0e2c69cfc049ec5da80bca16d49068f559d5f280d8ab0439442931370940f0b871c2d51e9d575ddcafbdd14f
\.


--
-- Data for Name: versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.versions (definition_id, number, action, change_id, content, created_at, healthy_at) FROM stdin;
1	1	create	1	\\x7365616c0000000166f48d217ada32bccbb414de95fb3cde7278c594fe64df162a4f20a2361bef2b3189596d7a83eee3805ee59a690fec93d5d18fe578eeea71162a1074c13fa513772e8b46f8ef40c2866350843e1a42b863625ff202eab3c6c6f9da72c81c699b1af9395f1e58de5880e8987f124e33dbf147b545a4653074e7ba30782048bba38381361241cbdc826f45a979bf11724e5c7fd195f44b9ad91a2d4f88aa943c29f5366c1989f4d8dc7b59a1ca11407cb64910f6bd8a068bbba20238d00b4f61d077c1b9edd3f50258fa022389d42e0661f67819a9c43a1a5b86f002349a3bfad297df4b5ff6a503bda5d609860370c5c56b459e5b2ecfe22dfbde4cdb554f23015e3f927c41c3c92e2e347345823d3f82ae278f37ea0d894dbc1ffb1a4a47b12e6e18c61e768485921b22875c51a257f13c934c17b241a514ec9bb4083208a03ed28472b2398f68d03332fedb454cb713034e3f26fcf0ed181f7cfdead9a843a652c73fe697b6a21f10b104dda8b34920f89b203a98bdae8820d58e507a9127ae88c023a5d97145c141530b148cfa11ff51e9a9f1b8a346ee652aae89afaa9ae13c9da3558c24a3442f9b6a0c315eb974ffe48401f79820c3e6a8d3f230e0113d92debd085224ea11b97fcf53532080af6398e0d3f695a8fb92e1c877815ebaba98753b5feebcc78801be953f3321e5f824637d30277d93b7b43a7dbd9f2222307bd5ff8cc4306cd2f9363d5fde64a81b777e00d9c7e7784614068b5d25130910e4becde5a87af4fb10e7676b98642ca6e9f253eed95bebde7601a078d427fbebda4e947545d93c3f48b1075f7cc3d47d2fdf9822be84746661fbac65ffdf4dd9e9c155673f962e22a611ed7f85c255e1573a248ddbefb948e465f396f29fb812026e920e2c99cf8fc2b00decf45a004825966b9600bd9be434f2e8cd322a92dea69f4580d21b355f559379f9e31ef8a8c3c9b2f9a193749da191c2b3db7e072ec6a8486daf6d7b3ab9a8c7b4e7949671020ee452194da019431c78cebd6d46a26ee5b454bdbafefade92bbb521ff8c9e096e3a8ea0fa110c268a93111af780bafcf685743ab2a0dfcc5d926319acb5a8e53ecd05a45e0e4fe9bb64616b281bb7b5322c74813bdf71e0f6499a64b29c0bf811c3b90292369b680b07a6585783602293a51a6544e6509988fdba6893c6f1e5325d2f54596404222e6bc21e79c0d2d932221452593d59f3aa2b81bcb00c407b466d31850edc63923bb41740fa2418d36e28422d0ee83c519a6f9a32d1d48ac17d945077f5034e57ee43aa672fc2eda8ad7984964f330213ec71430d32389d9f3ea202a72c8a8b09088069a44a30606b801b4308ab678e8605a7b0c0576163fc17655c76fc2ca36caa285ac9026717d80c09b3d6d6cc7a8b7c11d0572ffbcfcceb76138067044d9475562e5a4bf89c6ea19dd1d6a72b849fee879506c6259a215197f2ac6a3ef7f79a12669bfce4a0f55ee54f4e6a9526103dcfc22424ff86b150a0bdb70e95804fafcd9f973d25627a9a1ab4950bb59b0d6dac9b8ff6a35bf4a0f957de0a3c36abff1a76d05836741533935ca4db9cd6577203437f6eb343589a5f835a3249f5037481dafade16043f22ae7c5823ccf0b27beca8017c8cca0ccaaf69ba6301f59572e79d67b2d7c6b2a2ba5ca07ff6937cc027ab228099f03995de91e689b72ffe735a6efbf41253df48dc9ac64455780449381d2c86913e0e578112787cc8478e015c038ab9eaeb8541919e1f40726d52a7e8eb392eeabe8345e8a83bd4e4df32a9770714b7e4738a9d9e3de468b71f44b0dc57694663adad218a15dc1be16b4ebd5651bb8f75b04c6fde1bd0eccf280497f9664597a62fee55e32fb303419ae8b7053a39d8be122d97308f23660f5dd86c6e3601d256aa1eedbaf94e004b5704b7f783f92a97fac5d13ddd6e63ab66e2467f0a9b31a8e70b9cddf109e054e8710f782d1ebdc0c3c36cabd65b7f2a4d3823f2f7907c9917cf830a27a36a390fc6045a642b078941695600685597aaa639bd4023b53cce6a31f375b2a7b76709a616ee96eb68eadc40acc6a9a099b62b1fb660f59517	2027-01-02 07:05:18.989392+00	\N
2	1	create	1	\\x7365616c00000001369528a16df19413be18e395e3d2eb58493d3a60222178e862c0a2f20fae4c070696deaa0d8c6329bc6f6c7f6c25a5399ec8a7b1e37d5c0f71badf31a08dd12b7ffe6462ede66b6d1f50c0ee018124bb29677734c8250b22238545ccdac1909ef44085f27ab3242e644955d47e1768b9d05077339160d096a024454bfaf921756f91fa6acbc963981ee7c059ca0321a1aa8de68d625432352be8767b7bb76657ebf6de9784383b36555111022343d4c44d0684e97a5648835e9309ffd483534539acff533c630702f5624affb20deaea8a19d2a58cd04639ab134d5c827b34028713ccb1f07829c23a96be42c29e463eedbaeebd6b5033b97c16fa90478757079d0d52e00ccc1fb468f7c62adc5b6c75d832d28115b2c563aa71921a771e970deae9524c89055867c2772d934cf000a0a0416706347fce5b3b44560c116214ede4faa28767b27d5146aee4fbec3f9409db0eaeee94342495641614f7993c65dfbf2231e36a2d96ce92669d5c3aabf23eaf4b225f170e4440e226488a5b13d80d1e5641f7197b76f404068fd035aabab2d34eff67aa12f7421783c5bfba96b03a7c4e5c7a58ba2dc34823a268005fcfd1550f05c64c23efed986658ee3c926b43b3278d9bf061d4922ae8aff0e3da87729281306f8334aec6199351e3baeb135c00fa6b199383c41f18f70137a6681f9685233fd9218402a38839a7d398f5c781d14ed31a8d4234b40abeb7ebff6743fc7c46f5f04693e05e1683506122aadc449ca97e72b13695456c25fb5b8769f8e25d5a42a4828c9474641df20e73a022c74668339216ebca3d69e8466c86c32e3180d87621a80b63b4fa39eb5d09bda6581b35c421b689add805fb9d77a7d55a99ff872fb4903539fc0ef329e8ec42334e6fb2da8c1655d3efc1072ba5113f74769d4a3694f343983a6d8757bbe9fa71ed19e649cb2ec3819ddb80487f32c570778ca07522046f7ec9168c72dd2cbe21eb665c63154bee7eb286166a5667378e71ebab1443ca9992f2a339193fb47dd434217fe0f16e9ceaf7c59d4481cffc258ccf9224543acd7d579706bef883deafb3d9108f61574bc67253a963b60fcff2a8fecbb985e6b32d41939e8df0f587e7ad05d3ea6b7f7af42d14d47db5a7b2b5210ee95459d5d62f05de2bbadaa305189a378953756164f864eea5eb62ab291db14e1d1b88755a37091e66e279f7ec8ec3ad	2027-01-02 07:05:18.989392+00	\N
3	1	create	1	\\x7365616c000000017f7dd06bfc1b319bf3cd251a470a2e31b75dc7c4f93edc4b7cfb91d0a0d24b97adc898c77cd873e32ef09c61818e86d9133ff8ca93c366554c7fbe619624d9381e6e26e2d5ad55ab792906ee5c5596ea7bf685bcf3a2a61dd774bed335032b5af4e599bd40b4bace7630395b8392d742afdd341d2a78185eec414d2d4b5fd8da1b077337aec76a88ea89d2f06fa27442b89c4807400126b19bcd753aa8a76a52a80a7edb76d3c0588bc05ef313e8da7684d31b72eb784ffe84304182b9944502c19fbf6916b68c8a644ba8822a199498d7c9fadc77ef043822a6212166f824b42a1888ad7d8a826ad23081d6a3b8d2be11fbe8d3ab5c7758e2a0e40f8a3037f624a893b91d886c86a5207c4032239f1864799c86357261bfcd1191b8f04b	2027-01-02 07:05:19.051032+00	\N
4	1	create	1	\\x7365616c000000019a3d353310696016a354008cf6ae5eda489483b047fd72c4ee1428918a162a26076d06d1c08b2d775341f2eb80fba94fa79f5781243dcec98521f5dc28fc1600bed886da5db79901585a35c63aff12679abc232cde193d15212174bc25eb6fba22f527fe21fa1e27fdf4fa99dc86afa89c471877247808d9398f7221b9508631dd0c89a4d7a7722e736a42a00196277941d0de34f534dfc65392a498b4541e5ca7f2553ce126ad31c7c2c13051f8b32cf1835e4dfc35bd8d0228ef9cfbb9802991298d1ff33e4f1be5e050a0ecba81e17611616760900cb5f7e6de91bf69816dc715e4ef5007b8e6295190bcf27f74aa3befd6a699e93bb8c695c48f645983f0b33bf638e314cae3bbd46d4f196a80a6cd621c9a53c7a276a4df380098c3	2027-01-02 07:05:19.051032+00	\N
5	1	create	1	\\x7365616c00000001bcc3717b8ab3f58c9cc6ddf35a8c96813bd4a590531486172c8b36452acda9028b7ff7daa5ea4de85e99c00ad81e17dc241219e5684d3e9960523e8bff32052a12c3e1f77250912ec49e32bdf5a9f1ed73e52fbfbd519fd22dc24d85d42a4ee1c090f972b07caa4b54ed80b4d2bf058fa690a1644d98bb119810c8e73a9fccb4302ca037385445ed3e76e6cec7051522dc58fe1aeeb7af2e1d56954ebf4878db995da287438fb2f02131dd163305cb4893fd0421385ec099d50d73b2e806139c559772ee7791b67c8bca5d772f292a5448790007984b54b39280fb3ea7efd1f3daeffbdebcde1800d24407fb3fa99e434a6cf03d46d6bec852e29e40685a5cbc795613995c838c647759d1707351c29d653090b7f529e02a6bdf8cd87b4092e9e8da22de4dbe	2027-01-02 07:05:19.051032+00	\N
6	1	create	2	\\x7365616c0000000153491ea419a8f2e5e8efe676509a24b1920cca5be505525088f377cc4b13afaa080bf697588c26437329e77594e3cbc3af774eaf26598277ff3d007d7d32359df436a89b47ae16b8f2855d50c58259306f361c283db14522f6b36f73167f47eccdb25d490fde220afee25822acecf5b09833a294266bd2a703da49841d77545bd94b961d68ac5ea5c22ebb606577513e8dad15d79457c1d50c3d4aba83ec80a4764b5900f88e64ffd7b60182a3bac00151c73a11085ac601b8589d9d3c4795c4971af76a97a6d69cc47a3b4e725c2b679fba7dfae33cedbf92abe030c977170f0f3c32272d9c5dc6fcd4cdd4eea177de4b4450d7909a4bbd75bb7420b71f16c1998dd74da37f9fc5affe9e7dfeec9da3bf36225347aa0a67d4149c57191f5c4bf2d477d5ff8a84764e78777df3e5a4bdd6ebb0d0b7b23fccbce0fd1b3754104749afdfbd7355a45071dcd0344cfa7e7a460efbe23facfd365941a331d338df6ea40d6d7c132e2b29cb3e728712459ea64444c98c5c2e71af2e1e8241d1edb6b42c252259a93d88dd4fd9f8b3c8602d0882f4aed825202140ffa2be241d2f136f07f5f673f3e0e698a402890f9b74e6af16ecdb9ef11e6f366894cede6335c1f64c781ed34dad39cc9abf7f676d7381192e3b67305ae1b98f69c288e6e55353a8f4e1944782353b88076257cfefd8f88e1a1d37e4d50f6d2da9de21cbe855b5384b7143d9a5e16cb56c8bd6e29ceed1f9ee3bf9aa8b89ddee592c1b147281dfb7657a2babc9da17b283918396de5ca6236ede242ab04835f312657df09cf127d9510e0591d17829673abddf3a821df2639a240c404a9bd20dfd829c0867c58b9e59b7fee2cabe3da0a863afe54c039f48575ae9b859ae851ad7629df4a9bd1fe890e1d31d08c06486dbfce86c7364a69335c5127bc8f24b1bcecfca866539db6ac6b26196f1dbb37ccb1c5e60e041dc280828d660ad43752f00430a119ea085915e75d8970813c9cd0d5ac570b81a6b0a373a93ebbe58747a0efb59a627eca56e194f2f19800b05dafd0cce013a61a273d2d7342d9d45473488a267cbda768cc448b5e8da1596a64655c5910975fb2cde188c6e87ee0e01862d3cd9663a9ce6515f358f620d85f2295ef4f2cb9c0ece6081d4f776c72deb9cbb921e32c6ef8c96744bf828acdb86d2cf1fc3809d7b8b3178ad31d6e29ec169cb9665397657199e674937a51274456b6e0a377b982331b9ced0fd643128b8d263f2724c973724a68c285f5e9b170cc39f577ade20c5b21af112da82920dd41098609aa4cf82a1b9ab4e7c42dcc95adb03911f61152fd3e34c7f4ddf692bac697798949491a54718d112c5f70da3121d52e6e364fb38e183380b41cd6377a008f4784a38495cf057784705b720b85453a53a9dbc53e793bb151b2f994275721e8e1d95049caec371bb0f0b050197f48725981d239fe5ab72a49d0d328553434bc393e40f1eaa801d8d007778c3629568fa462e1d300f725809d8655c6db810ac5481c8de89859322a7c940a0d92de7011996729eb2e674e0731dfe6874088167335100058ec71417c21b8f0ccdc30f5af3cbfbd8e81952217ded78ad323443cf60f7fc7f3a4aa5a260ed91501449488670441259356a6e9c8dc52a0a3ccbd56e9fae8c3ff739af9f90ccab020b959ac90436dc53e3fbc1c06ca051f72ce8d7684d3da89aa51020999c8b41f8b4d3d9a1b1a5809ac366f41d6dc2e641eb01857da5fcbe9653bcefdbebd6a3f0d6aaad8295b9c821cf78f8e19121b886948dbe34b39aadb735f4baace7a506852671ab8e4492c7f8e39309d99dfd4316baf95b3f4746cec4d26f5104ff4a819616d9cf97eb245517ab5704951b99b2777ff994a157b25ba075aa10e67e4951adcf1a0d5058a31b963875b43f4754e7a77d9cf1fe6a7e109bac9b86e8fd8ec80ed04dc5e081b799f1f3844d0c0384d322620847a25d677674730f0a4afb283cdb355f001f69d24561dba9e0bfbd19cc57914b75618d3066c1b951f4e222a510c198ac7c3d556ffe06480d13da05cdc4fee63210d2d7df79112824cedef76fee62156c2a5741ce94f36b39d8a6441143e67689dc005e225caa581033a787ad3e48c886dd4c2c47f3b5c53208c5fc12e421cefefca863823c04ae8dd64f081592dd69a315206a6f7d07ed3ff985395a8214dd139d47978930c35450792a513ef314af630f1439434c4f9ba490dc1efa5d3c15a123a67f35edcfc8ebeee70a13f1be64f6db5f49bb8d10e06927e58d321f72af2dfc94cdf167b68699ec46e2e294a815cfe729fdfad283d5e7468a515fdd5d9df17b9b2da44c0ad920ec0d304db9bfa226ceae81d0ebe6153d93ebb9c99a7fad445341101dc5ee4ef9cb9cc39bbd048830d878eaf6d93b91610985977b6f4ffe7bd476f4c9ad580fd15c7e22aa70e336cec1d1717b5cd08e06ce9f0484fe9b98a0795056339f6a3f8c0dba1987edd42385a90931048daac2500e66ecbd29f7be1a1c56034fd2eadb7d46b55e5d826adc8244f0a0749965af8c24bdf43404bde978902b0ba5684967f118a364d537777224a5183ec3a8020b26efc4ea77190a0e611cd10b9df36ba14e1eee14d358966ecd8668a5c6130514199224ae8e48eca0f5b95e51deb0f492c34e362972d5e2c384bf1f541969bbb9231666ab3a9d963712581473940df672b1f2805dc877d9a4a3f67275d18ad76c99a219a81174766b642f938b09d6dcfd8ed4b3b8bcd46eb34b49afdd6e392d49b8c279e3eba1fd51ac31a1923e4b00362a02c75f1c2a606af3d3d974e107cd10b9d5b4d9ade07a456ee0222211d4e30d7e8f1b63d94378f179e30975aae37692f0220a48386f34cb48ea1fa8b82b2b25387a4db14b6fa1f293019f8138e041f3569212737126ab5af86aeee1b9f81b428a581c0bcf38652f1f7e9fe5ae8e727063079bdea2c25f7a344e39ba9a7384387047b69e732ca27b95ce7e24ad5cc16f6ae1ab0b3686569cee31b7395c551d21c5fed2927d60b8880b1ab73ec5535c5aa9c3e6c8a9f6dcdf006ced68784cca49b064ca8d0b0283259a9b8ef88b5700d1b83789ee8e32ec393b052a6f706aae9b08471f09884045073564109209c31a6450e7a22f191b13a874ca1d61a413f378860ed9b6fe4e9a36f3841a7ad2521e0acce62f48b996ee14208f9103d46959d0fb35ebd4a848c3423bfdbefe2c5139be7986eadaff615f75f72ddd5ca4599566181317dfe8b12446d9bf21a31343873e0b17a115d335b0ba8a12bf57025e764f7200b7e8a19873221ca264e9e2b4b3c0054ab2d14c586c89bb7a7a83e91767ecb0d9939c076a89f7702ffa5c8cb38d37f7ef4329936b5e159c4d703557945b14976ec0e339c5d5872f3dfe2609301ab1a7ba2dd7709c9b39a18c8144d157b7fa72748502c2c10fa6ee64bcf493e536b0fc93ec8ea2a1a9b23ddbae80dfc0c505c48fcc6595a4d74b64650579c9e5a7275ed63198fccfd8b8687fb3932571c6322b879f5a24f58679d7888a7c531bf4b071c10253aa44e71aa282cf6c93b0b9700fe199e011636dadec414d6fe180370dc4a9652de976c86b3b19ac3122455aa1a7f25a70e144774fe88194a84460715d959700672680c754418bf85ae8d9e77a6e069262c584be4af4dee1450baef480442b2bed345921b6787fe1fb3fe33a55c369d04a258a9ce5b2a084d59ebb2b486f52e78f1f94fba9f0d6bbe5b8b54d10748b2c4984e861e7a60e576b96cec399abe3a481ad96aecbc9e0c44d378ba0621a19698392b76179275a91710c8e7eae474945f58292df52fb60e33084fe0901a337104252f626b835d60e6aa0df95eff09d572060eecd35ce44ef3fd625eecd67bf4977c33255009486ff571bb97f7c32fd0cbc111fbd8c386751091355c3618a846e16b23a8eeb6d0fa3f986ed546487be08a9c944ecf987ef5496d83989d20e88f48d09bc235370598448a8db38911cf0721fdbf016a47cacd208d23ad1831c3467696ee5039b97800984dc47909f3a34e9146edd55f10432ad1b6cc84082ec3f51025efc2c5e140e2067d7049aabd4fe585d2af4c733ce8b126407955838a5dec9ccc6	2027-01-02 07:05:19.303558+00	2027-01-02 07:05:19.326165+00
6	2	update	3	\\x7365616c0000000153491ea419a8f2e5e8efe676509a24b1f6431c5b9f7d29b6a9e56a0474cda85c1b234a3b906eeb51b2c3ec0d57c364c0c2ba943299d26a43d4bf9a0e4736659298cfe74d11913e9e3dd125e6ae796d3fc3d9d00719b20a8727383f907dff1e237215d61dfe5c2e1c7c52e0a2799a6c071f3e2bb51e34c0563d8c46eb74a1ed07cd89b3fd92f38c64bef923c75a9948213a720dae373518b1a4decb694bbf2dca1b85cd8b339df2a6b8be6587fe47546f50f7befbcd557dedaad5192f0621013d88e244fb10d57ea9a2a05fd3d222338327284b4d397b4961f6750275b22f35e3a4ea75bdb37a1e07c121ae364aa1174854fecec9b87de665a13b2cf52c28e71a5215743d692b2f576130b8091d452f293c35a05e23e910531fc633a6bf8db4df2daadc3c1d26d0171c6b7eec9cb46d05d1df3541e964d4a8e4ab5d1f1f3ff8fce560fff62a4fd4a44d7600a3f4a29609df0c5778fed285cec12d3ef9b18a8d3b58d1f732b1629791e424364bb261d9a89a652589604bcee02f98defc3fdbe6a9ac60fc803982eda572c5dfc20a5ae9cfc856dce3063eb13d444866973f429b0a8c807bbaea07fc131d3a74af2f9509b2c3913fea2845aed7468bab265520f001ab9a85563551c03beb9f4e878830ff8ca31b7164c4fa7985e3967d616cfcc999cda513cb2e71c6644444402112609927d70635589cf22385c3ce103cffb458fe9f268957fbda99cce7405fe8467baa021c1beaec3702508bfca52d5815fd0608c5f315fce11264fbe59f5cab7dc40ff23397201ce189d3a1d23de3dd2a1f7930bbb83d1d9baa5fb94322d977e90ea6ec29b874751d4245e47d556eb1540dd0482bb57f5365e6538829d2a163b81ab7673786115936f6a4f0e2acee7ed3b6110b4c5b10f96ccded7cdf37e9f7490c98d8d9f51059113fd10f215117eb8598d13023943b185210fa8487536ec872f06d058b2cf2edeb3c0f7ad8a47c392bf36902e6d48a6c118e2466f3449648c9a3eefcbd2a7690bfd55e3f5ad582414242ce5933d1731ca1f6fca1739279266b4c5b601ba4240a1983280c86d795ac5693158d18f58f5441440534381d9ecd553ee4d5269ecb4539f63e558b22548f56c3a8f22a6805945f9559176a24cde77dfbe695756d4253cd02d84beb41824df5bc1f1398d9547ee5b805bc048ff0e0579f5754dd3b47a56acf3ec3c61ef506a280f43a64324ef1275fff612a9f370b2b1ed4ec734e6a4c82f27a81a8b8ed8945e99e10a2a311733e2097061bc6416b8718d627a95cd877050fb1653bdf7f4f8b9486cdf750bc0a8b11d3c6c3609793156768d8a268b8af251f0063b776aa7398dbb5ca192bbde38f78dab095aa9c1c8e8d87b436160d055f925b4b8cf59a0e598ad324ac5468b0d9f7fe707f470192fbbd88cbaacf2508294e96b4d14cb09fdde373118b3b32e925eda5377732a9d30da0a3101ae40413530b55274e488d0e59c6acff201b7648814af8454cfe62afe59c9d7c652e3eb695fbe7b501b802b5db7b0bb9c411eba24900fbf0458b1af5f74f3a193abeba6ee31b74fe9ee114a727167316e457015a26693ac3e0f3a4829734cf2db4775cf92eb2bc4a209271dbdc3da0cd0ef5b5e0deca3dc2fb02d6bd49cfc614f4ef6b92274dfe3572b513accf15d7a5e37f151d5917e2d60eb0d778a28724812ee0eba9f206ad671d715528432e008fb316a5f6edbf0a5db90bc99aefb61c15b783d540ca7bd930177ddc7e541c91d4b92762cb6a0b9e2ed31cd95303ff3f39b7e25b257c9e52840e7e96a45a7e97ea09d6392c3e7f7e16697568ba5996ab164b899f31840ede33b752eafb02ecdd8fa75b6d7a5a286cd1923b673b1789400df311adf48660e1efd5890d383f0c12dd5adbe4550171813e397708794c01344ff1901e019d7772e2094a457b1a015c944eaf5db32bccabc873c2cf6918696fab483c1fdb6dca3d4d034211782d19d6c31a4caaa6593572b80cbc478fb313b170416ae17df4cfb2dac8fb9538474c0ca213d3354855700442661ca537ca3df086801fd65da730ec5ff4169f5a7a23f0f8b75b79b9f0f8f0cec52f45a0210eb8c1da833010df04f08a6618997b6e357a935c3fda4f2e631046e456b98afba2d19ce1a8e9b4f73be6d76b8bc70f126938809ab2395e9ef693097f24f591558921276bd84d828f77de45fdacbc7701b732274ab48a485e49c47cdfbb025448ff6ef00b57a708cce9abc59c6fb2cf50c348c27ae5ced13c4ab89f58ba72c1afa6165735800d7fa4aac300920e2a842bfbd778c0644ea29db13d0827a6d8c267a571240be867c001fdc248fbadae9870e6edf21d98e7a38f47fc9560057b5edeebca86b0a72a5d3bccf161082fe421dbadf0c9bb279cea09e604f02fb06f1ddf59099e84529f0942bc7aea9cb24ae659893fd57ef22658f2aa7636ce7882b0544d2e5a557c3503fb65900305edba11dff89b5315a63b981748a9402244a12141dabd91104f48d809f8b4fbf942f71cc97f6bad0bad6564335ddb2c6d99e8932a43b95f63d3f65f3545ae3ca73fab437f1177be4e73507c88a62c70aab7375a115bcbc25ecfb98ed1c2fcec6eded8094ea62b2b2968a141d4d8a08ab0649a70be90f727d4135471b0b0adaba80e10d61f58edd1c0a842ded2a1ddea88d73fabd2aec43e87fe918f8838670143e355644e5219d16adb35ef0904cd04e468d1bc5fa33943710837dd92a78a9d17712da30253bda5580c44eb9b1739428bab8d223ea435a43854a9efd71330e3dd3f350c7505dddca4080c571af215bc157900e3fc32e2ce742fdd6e6b5e57d2f18bd2b059f9ed88da1a2645731ed78c8487b5f8332f8bb95f1c2ab3671e8c28d5579a95af182d036021c52f978a47e83f7b9af3957308023d60a4f1143553b386abac97d45dea011fc7d5bc92a8252abf006bf0eee9473bc96d4860efd0cc9af189c970b6764612aa54a72f4e98528a21c9f16e33939d8ce2a34291763acf28fcb9993047dc098b6af4ec92e75689d2396e625e637fdf7f64296eb70d938bb943fe0ed5b4107537199f5e814bac6d1f200c2dcba4990330b48b79161ad1c341368e2cd2d4c5488e179f6da19d4d6f233c0840285de30dc080dfad5de847617d787e1591009648ed5f7b36d69feb91b27dc36d8251bc0a053588226bb94173ee4b122466cf4e3d8a80dd4ffd993a619c1b71a6c144c67f699490b681cc41134c9bbc98d98572c2ba66d2d56d94a4b6d11404a19766b94b368d57ded9dbb9adb69e30360878f10a452e8e7d05011da7c986b0c05d3fc56d9b50979b8853a26eb0321801c205220e4f7a665790481f9702a4779526b6a67e4cfe338c02a0116b339c2ffd860e757f46aa5bb400f95071c93d4657f858857f91bf7c694e1b28543d5cb4ded2c49d7213b01f240690ef515406d0187cd4eeacd4ae114a6a088de4a63d9569c419c5f83048d4acbe56b821551f2c0cd87a9900400e6ae0e688dabd0e2cfdbc5bdb6e990e3d2de0d48c808b0ce369b5f617fae57caa628aba31363d5ad007f00d29ba87b492df308df6963f081b8626e997376bdaa2ce13e27cb4e850569cdd5336f8aa814579d8903ee3d1855bd1965eef5a7a23920e419a874ae4b69e0626455d6da7e3eec22215eb6c6b30996f98d2fa2d1de63553497f73a88779ca97948ba23ed3c205a4719801e3e93cd28115b00db56fec2cb9690e31436ea0366aec5694cb9f9556caf10ff2e2a61c3a0c931f9eadd2fb1b4621c02ee078b2805b52552f3064ad3665c954283344b0cbad3b6cf54bce184f754b67b2d7920e2f7a9d907abb461594f1e5806f85d324f35a7318ab3763ad4e882a2ffc6690f02d41f5408c7e31ac945b42eab2750d4ca64bbe6d6e4327db1da52ebc015e7c5707e3bc2deb5e83581bf342bb4865ace673b93aa58f9aeaaa26309724c3810bdf1c540eaeea2c24687938093154749eba5a4c2599e5ffb210cfeacfb2808dd59f15d45c9a1046f2a45325bc7b488de677fced4dda03b259ebeeb9370cda3dec913668e5a8e1d0a6fbbfa5a24e1a280b8cfb030ed082a893552ebe01c51ac93223ed254baba2cb1ea66776	2027-01-02 07:05:19.483059+00	2027-01-02 07:05:19.519721+00
8	1	create	4	\\x7365616c000000014b8800112d1142e5188f12bc910f71447408ae460a31af57905d8ddb20f495695895f2c40c5f4df3d80d3aeef2ebe4e560e8e332415f08a309d51ea743471ec987941224f5f08bbc3e1ae1383d5f519b59a9bf24645535a116320a9eb12ea5096aa31b6caa33852006ac7b5e433ceeec9d43c4c35afe5f9cf92e3f0bda0023250670a6f3b346afc8ba165d8fc52c8da61768d9844966e8e08d8986253967dc947e0de61a814fe1825409d0d0f90b27dd711a029fdcccd30058e136eaca741b6d491a56fbb00d3be19f3ff894929c2055f5a5ac8635f014a45a84b1e372915e63f8f13143b15cbfc8920059c76656f222f50c48be9a42bf11eeddb5a43caea41c1ceb4fe1f79507e64351d622caa40466f123cb5ba368f0cbdcbb7a72e03c959d8746689ce94e8891a94f6b4824a1531f49960da91f0369f24317a246bfe479320feff4d47276e4a5beeb9d8b0fe00965fd53b720e5bbb22dc3c3e2ae1fe114644f19bb0042ec70d186ffacbb36868f98799d57432dc8ec39bbede9e6d067b90033837ee181f4c710cb10a5369aa9e841e869	2027-01-02 07:05:19.704496+00	\N
9	1	create	4	\\x7365616c00000001b879e560b85d24fe31456072ff040aff42d4cb39874d476cf7ecbbe48ed3e8aee2de40da6c7c7ebe9c99ca9dc9f1e2f306f09916f779e3cee9796944202b33734033c5fb08e32e77a969aaa0868509063541cc34656812eda7134f621589da808666cf5d5c8222771b64d61707715ea5250342fa3b4ca81d2c4afa57516aab37dc41f046d984ee6908494e47b9605455f69d75b330058fddb392bca9e9ae25753d460c12bd15ff896ed7954fdf5fe23fe57039509442cac68188927efe130196c8ea9dc7ee6109d3b32449cd045a19d7f8b5c395ecbbe57b5b09720e4e34d7389ed5c18e2db89ec1d796347bb3accd1a2ea528b1436efee6507693bbdc278743ee05e4c67b1d27a7ded62cef13f77220a8b6e7e8c1a53739005b985e2014c680caacce74ba6469cbe22f499c4ae1bcd00f64ebefc109f6768ac7b12302a4806ed6fe7eafdfe724b20935bf380ce40276bfbf6dbeb55b12a60cd13b41224718a677a0acaa8d66dbd654e48a4d314dde5a615f508586ae200a56fafb5ec2c881975a60de9b6ff7e2f7349097913646f54a3cc6b47d0172ae49d24dafc85064a2a8e725ffcebe176590f6994ef29cf0a906b55f06e2f442109359c90ebb8f4f714389405d941b9a3ca373a615b055f8217adb30e40fd3515a4fa032f2ee4ba302bb15d4a45ebec597c78254237c5f9f3c517a7b7da59c7f58d3194246cf4043f43a0dcf9f40706970cd6593c5cb87100b680a3ea3b7d915b17f66ce7a20192ed80bbde13431727c3e2bc7fc1f7fceaba9e34a957d316a3d3e2d9880a5e41515a4e5c72f8c8d4424c3f69c7f1f510185aa78c43814f53ffedc08d650a1c439279193d5499bc855d01a8147454bb2a4b122834d90f545a23da445eb0598f3c6c06cb4d133765d9b7413a61aef11f39f0a0dfaad398eae52875c576964821a39c415355196a81b85801f815ef7152ea27f861402d1a78ce00b10589b3b818ecc9667837d4b45733e22e983557f5b93bf1d8ddcd3d3638c8ed6cb425ffa95c6de4a56d417583d3f43322a62f6341a849b5bf6aeedc8a2ed018f46592989fcffb6979abe2d7fa58a9aab044e0f4a9fd1dd73e625394e963d46ee8026da7de561b7821a259f936db5cfd30391a718ff00d77180bc257516f7abd6b2f9ee48577dc0b053b4e9979f0582f332f8bea3718e806a179aba8082c000edbdb640f35a991d4661e188c4be08122ac3907e96f0d70e996e7b754f639d96b8cbcbffb03d4c7d9ffe2ce25746278b493bd0604ea6575a842fbf9aa4bfc3d46b0552ab01d4166ed61864b0a7f9a1b2cc9eda5465cc5e0267baf2cc627bc48e6724c44693ef5b7fed1005aad2e313d44addbb09e51048de882d36ed1650ec8659e44523eb6e519e050288db32f337c899d7c05afa5b4039af89953827836363ecd7915ae68f5f42cbeef755bed119920c083b8919d525072573b4d27c945ed20048fa2ce8790bf5f75de0706033ad4ede92cdc85e7052390cb4d413e1aa14d8e5afd2992c279063d105b927d4596e7e4eb2a767203580333ae44eeea3a013399fdfdf52777a48b9ad602003dea10cf9a970be4d4641da6365ec2fae85c756194aefa5a6ecf34a3dca7817dae94d6541388959f71f8c04d76d1a93a367a554ddbbdc43102f20272f9f5a451711eb92c8ed172403b4a1b1ca99058f862a478186d0c1a3222c8c3a3f7180f4b637d843e771eb4e7b6d15b4afd094bb7f0058d36e890752ea2ea078f16b47ed6c24bcfa515892abaa2d7a5411dfb985dabb8fde70b6d712c27a4fbc79a96d2818c700c3b689910bb1a55a60c2000cf0a5a05c69ffcd7d6d627965dbe230ecbda6650386338611102ab050f0d903ea37032b7241d6396ba4500229c945f075ff01b58ae938b5754c7c56c79a5814267c583fac6d6eae57b95ea990f237212b29ace9299cb6d5ccc8f57fbed34ae10e5173905563a960339bcb43468f32826dcf64714ca3d7a2f0cddaa67ca0c76e26111dcc2a1018111ffe2ec6c719bb8424aeef590fe8bd003538250e1baa979236718163ba73178eddcb03e41b20cc67039f79ed50acd90d6382bdb56c863c7daaf3728b88f6e6a543a229144ce2a5905c3c69be0041fe64fb83766e8b17a945ea6e4934f7875ec1699b4d891b063294e4285df3bd0e7b9b20d7939a7aa4bc00aaa2e501572f7a31840adc3ad8b7a96f385806e1cb9b59e9dd0e7670c8a73b07e45a684ffff807c90d3aabedd6047c9e35c79e7ca275a183bd161aa808ea99d0c20d08ca7a5fffc2c4def16dc454c146170cf75641b1191213d24d53373b1072816e0e324fdb96b98f47e51cf8916494b812ba67cebf34597848f8033284fc2e9e4999b549327ca3ce6bb5a800992344fa37702b2e274487e2cfe8d918cea6a202d5dbe8f3afc3d39e8024c909efe365e3fe638bba53587de01378745646221581bdd193b32a09f61941ad03cafcbde31f9f303b3c13cd48a7aa1b563202e796722c397e24ba5d4169a363583688a9a07115c92888755483eae88a62d20e0777dca2ef88069cbab6ddbacde77063f370397be9aeb0ce1d27160f57c26df4e8285260d644ebdc8503b4c4949637fa5bee7adacf2e36eb755c7f10295276e67f774756f05bf73dd934a55803282fd387339c5f11c4769e94d99991bee39d711a3b87b6475a2cd8c12f24f99706b5edb54deaaeb829f76d6e486ed5f0ebc15cd9c06184cb6760b395befc77a85b6b721fe127e47877214bc1d9ae2c057365c69fc6871fdfd429f974b808924bb07c8c6dd3f219ee605c3a7d27f5a6e04b2a3b41abd848097b4fd0315eb2aec4bb66720c7af291ebd183aab35bd026be8c1dc88d7a2549fef4421c7bd11e562a660db7860cb2493ddc2f7ebd265eaa56f26075f14cd287b73ba7b3f206e7e1f978c84a2f3ecd16af083a38cd4db3efe9bd7bfa6c28796792435400388ac686a85d7080a934c395b8d9423d3f8a2bb8b95ba95ee5589677ba1bdd86b0efb7ea2d029bd433c9967a3d98a17efbf97a60463d7f639622ca5ddaa28b2367eb9bdcfe8188717526d4028fb01648906bd230468f858b0ec62898064ec90eade1eab116bf93bd540038f4e232088079178bdc0238f8a8fddda20a1d9a33f2441e4b3d1f702059a13c2aad5358bd6ea17fc10021681bff431c448b28ed2ada59eb95ef0fb1e9882bcb906bbc5a3673e971c449ed29ce144b8ec422ba42ac5e95044b8449103c246ac654f90b2ee013b1131529e35effe6b3c31794c896edfd83cefb0755b4f19acee3f58c0624b7ecc56982dbf36099586c4a1949081789e3c155d814e7bb041ba9be074b38afa14796a4fb10aff83a5ece956a3a02cfa0bd0fcceb4cc10e131fffbd54c1999e93e2e06adc7bb04f45d50a092ec5c33ec8554957210d3a399d24e3fc70f4b1f7f5c6b21a6f531307ebf70bdd43e22914e298b2381b90122d152793771a303f5997b6459979647a0da5568bad4eea3cf45b13f29d0bee8d331a82b00e4c467c0b1d9131f76e49a7cf96bac935d3a21b493ba999b58bbe5fffda67c7edae1b9ec0b4b4d18bea92093f0feaecfa0d52249fccd15bdc7c41499d0c0ffb95a8bb1f69fd0087724eba6c4990e18bc6790f059b3230399c3e6321c99496eb17e36e391f3863edaea710a810762c5fd23c02783c3659dfef93af4bf2511e15fbe3ca3cdc2cfc273655fd30e616fa77d3	2027-01-02 07:05:19.751109+00	2027-01-02 07:05:19.772845+00
6	3	purge	5	\\x7365616c0000000153491ea419a8f2e5e8efe676509a24b1c6a4da79a18cd963ed0ff990474af673f2501ef165eba6a396507d80b4f2	2027-01-02 07:05:19.905835+00	\N
11	1	create	6	\\x7365616c0000000166c540b4dc5ab45ed6e7802c076846d2ce8ed7b12c5dded7d8188e059fbbb2f05b03c93b1c7ebd4498f3aa97376e014c910c7b3fb6197bb1e7ce88b2435284af8fe8956e6fc0f5a877305d6d52c1119ca89bc037492bfd2a5da1960dd5428e58fc814be61af2cd1083230f32c5976956b6686c281ae4e7620726aa1d392d21faac0bdee0c46105a8ce2ede03f59928623f2136f111b1a95fcd212b1a5ff7e5a2f369e79c3ac478a989da822a1f12fb7fce4dfee6a9817e0d2b78bf9766ea02d2fbc5b9d0b5c2893281b6ecf8f4cfe36b80d5ec05f49e0c935c77837b869a865a2b022e685c51a367e86d1e8ea1ffd89d5aed25591160e33bda0548c3ba8ca879e233d13add3b9252581d1d8209b50504820bb229561d4b6f436a2e852eccbd6d6112989b653b6f6cab55042c39928a3aaefdfa74fdf46c793b74dd361ae66f621bbba07b2e5d5286516847ea286e24af51a6e8c6e28715a52186cc5fbbf592ea837cb22ec63cc8131cd4576df4af6c430e935db2750af4eb59f7f4b0cc2de947e9935da42bd493741c552484e2d9283e96cdfb09	2027-01-02 07:05:19.995268+00	\N
\.


--
-- Data for Name: watches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.watches (cluster, seen_at, problem) FROM stdin;
dev	2027-01-02 07:05:24.520923+00	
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

SELECT pg_catalog.setval('public.goose_db_version_id_seq', 8, true);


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
-- Name: audit_events_action_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_action_seq_idx ON public.audit_events USING btree (action, seq);


--
-- Name: audit_events_actor_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_id_seq_idx ON public.audit_events USING btree (actor_id, seq);


--
-- Name: audit_events_actor_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_seq_idx ON public.audit_events USING btree (actor, seq);


--
-- Name: audit_events_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_at_idx ON public.audit_events USING btree (at);


--
-- Name: audit_events_change_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_change_id_seq_idx ON public.audit_events USING btree (change_id, seq);


--
-- Name: audit_events_name_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_name_seq_idx ON public.audit_events USING btree (name, seq);


--
-- Name: audit_events_namespace_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_namespace_seq_idx ON public.audit_events USING btree (namespace, seq);


--
-- Name: audit_events_outcome_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_outcome_seq_idx ON public.audit_events USING btree (outcome, seq) WHERE (outcome <> 'ok'::text);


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
-- Name: definitions_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_name_id_idx ON public.definitions USING btree (name, id);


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


