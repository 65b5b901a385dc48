BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE bans (
	room VARCHAR(9) NOT NULL, 
	number INTEGER NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "bans" VALUES('739858654',1,'4425031d10809d2b5ed9a9f0715c3f3e','refused',1798887824862,1);
INSERT INTO "bans" VALUES('474292691',1,'30fa251f5a25acca5aebc5c42caf0f66ccf0681ce3beb72d45c2c9e3f00eaca1','muted',1798887837174,4);
INSERT INTO "bans" VALUES('474292691',2,'b99b5fe24627688d4511505220999f78c8a7502a50be802532e8635733d4c3fc','muted',1798887837174,4);
CREATE TABLE chat (
	room VARCHAR(9) NOT NULL, 
	audience VARCHAR(16) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	text TEXT, 
	reaction VARCHAR(32), kept_from TEXT, as_of BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, audience, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('739858654','table',2,1798887824785,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('739858654','table',3,1798887824800,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('731618926','spectators',2,1798887832403,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('102260241','spectators',1,1798887833213,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('102260241','spectators',2,1798887833280,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('474292691','table',2,1798887837109,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('474292691','table',3,1798887837119,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('474292691','table',4,1798887837128,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('474292691','table',6,1798887837146,5,'Left',10,'Good game, says 4',NULL,NULL,6);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('474292691','931ebec469bd5b015deec5c0f49e6953','{"number":1,"member":1,"at":1798887837808,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('92e7ea02e227816d3eb8b46eea2fdef4',739983,'lady-and-tiger','351762566',32);
CREATE TABLE damaged (
	room VARCHAR(9) NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE days (
	day INTEGER NOT NULL, 
	people INTEGER NOT NULL, 
	rooms INTEGER NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "days" VALUES(20820,10,3);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739983,'lady-and-tiger','9beb5c30ce4b7166cf1bdb683334eba981970323336703251fbeb0d00513e869');
CREATE TABLE deleted (
	code VARCHAR(9) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE devices (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	agent TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('edc8795a8cda95916b19ea73c540f7ff02f94fef08d4f5ab1eb7dbf433560d85','bcf49225d642b5e20cb504c6ec7b7ed8','python-httpx/0.29.0',1798887818567,1798887818567);
INSERT INTO "devices" VALUES('97cf733cce724751707457c992295a270bbd9a7c4a5a1704ad6ad834b787da0c','66fc19ced83288ccf7770e90b3b51e69','python-httpx/0.29.0',1798887818617,1798887818617);
INSERT INTO "devices" VALUES('c6cf58f869b0b2cbcf884e6797fef0b9cfa3a494cff7645ee65f214ebf19689f','81f86dc6f222f87cb2821409af38c3b7','python-httpx/0.29.0',1798887823589,1798887823589);
INSERT INTO "devices" VALUES('006c20d2f3047aa8ad1ead15e271ca0e0e37ee291dd5af18c3d63cb6c3907c7d','07e2a1a7903ef2a190225d3e0d500f87','python-httpx/0.29.0',1798887823618,1798887823618);
INSERT INTO "devices" VALUES('b6f4f47915e851f2a54fdf3f18aac5ac973e3801cd4c598e08d07475003ec8d8','198a48b3e7ada1a76f9e751bdf126158','python-httpx/0.29.0',1798887823636,1798887823636);
INSERT INTO "devices" VALUES('dc1e6dbb19f83cebd4e766df94210ae336ca54991e86ae0153057d43062208d3','58b0b6862fcd3d55aadf78069b9a6e2d','python-httpx/0.29.0',1798887823651,1798887823651);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','4425031d10809d2b5ed9a9f0715c3f3e','python-httpx/0.29.0',1798887824843,1798887824843);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','4b56ffa3a237fc222db287e388f4bac3','python-httpx/0.29.0',1798887824874,1798887824874);
INSERT INTO "devices" VALUES('5e0585a1870af8aaaea954daf95eda016ea7069de75738ceec1d9c2486d0342c','b8d82e7aa7f9962e9c2a2d97a0d270b6','python-httpx/0.29.0',1798887825034,1798887825034);
INSERT INTO "devices" VALUES('1d44c27034723bf8dee405ef6a7a38690469d8b79b7db7f9e5ddf713858ec3da','aa3d4aca3c9fc4bec3d002738fc081c6','python-httpx/0.29.0',1798887825067,1798887825067);
INSERT INTO "devices" VALUES('518c182dcf8bbdd57937eb5f740106b45ed0c2b4c77b74fdb8c12885ad013f23','9b097310cb5cc4088ba5182c754fcdd7','python-httpx/0.29.0',1798887832294,1798887832294);
INSERT INTO "devices" VALUES('adf4886529a1c96c7e4a5ef1aba2a02b902e56eaed7f6e8281f11415da609e79','725c2e714a803ff59b0916f0e1393833','python-httpx/0.29.0',1798887832322,1798887832322);
INSERT INTO "devices" VALUES('2bff5c3e703258572a5ebee6a5854fcd2e734dbcf1f0b449b134284bd5c234de','c714b0ab2c865ed1671745024e1f6eaf','python-httpx/0.29.0',1798887832338,1798887832338);
INSERT INTO "devices" VALUES('9712f82225b8c99d9fc177c32bad0814878dc04965af399cef6c37ef6326560f','8d3df50d6f3a1bc565be00e61653f9d4','python-httpx/0.29.0',1798887832368,1798887832368);
INSERT INTO "devices" VALUES('a22ae0218f5839c66f10a8ef9e87ee19a449ea9241d78fd71fb37d70feb06990','a606703435b261545d0d5f9c31b1248e','python-httpx/0.29.0',1798887832625,1798887832625);
INSERT INTO "devices" VALUES('b3afd6ef37bee005a4b301629524f7fd5c28fc38e8987005cfe602faa8a8eb7b','3e4c2bdf4b88734e2c86e716a2f861d9','python-httpx/0.29.0',1798887832645,1798887832645);
INSERT INTO "devices" VALUES('1b0ccfa9844d8c5de7edd918746655f8713c0cc3a836d29cbef78566412d5ebb','1ef50d350dcf428bca61aeb2482e98ad','python-httpx/0.29.0',1798887832660,1798887832660);
INSERT INTO "devices" VALUES('96f530b8c60678618d35ba1f016751c300be7c6638abaec14087d20b039ab086','576e67420276e73fa5b0c899f651f24d','python-httpx/0.29.0',1798887832693,1798887832693);
INSERT INTO "devices" VALUES('44c393b445ba9eaf3b8388ac687ef769ae133a6dbeaf8febedd90ca86a31a5b0','ef4c72fd2551cbaa6b73572990a1f112','python-httpx/0.29.0',1798887832718,1798887832718);
INSERT INTO "devices" VALUES('c83fdda3e331c7dc2e4a7c85662e1fed0def366da6e6e5e46d669fef2c8521f7','2154deb7c1a6da30c9bbdf7aa4b2ee6b','python-httpx/0.29.0',1798887832741,1798887832741);
INSERT INTO "devices" VALUES('527dda0e6e9c6e3dcb7511feea1618edd56770215ef00e6bb880d1cde9ce4085','95d43039fa24112af73944b8e8dc0153','python-httpx/0.29.0',1798887832770,1798887832770);
INSERT INTO "devices" VALUES('7cd83f0ece279e83e1a39f3d496dba07db44f8458e29f7ed341163e70b59beb5','5810d7cbf06b31f74af76590bd6c85b1','python-httpx/0.29.0',1798887832794,1798887832794);
INSERT INTO "devices" VALUES('6a7afbe4251d436bd4f73dcf264ad15649326e05272c4856f1aaa1a1349fe798','0c3f2bbb04c8eaaeac60aa54ee757c05','python-httpx/0.29.0',1798887832816,1798887832816);
INSERT INTO "devices" VALUES('0b5ae752ae99b57c62138ac99eb7f0815a0724e287f83bca823bc194b736646b','9dcf29280c64ff132f102d4b5225a99e','python-httpx/0.29.0',1798887832838,1798887832838);
INSERT INTO "devices" VALUES('8ee35eb36483a192e0946a326516a595be12b471267fc9ab91273d79daacbbd7','4df76556dd637d14b979ac2c2925c441','python-httpx/0.29.0',1798887833316,1798887833316);
INSERT INTO "devices" VALUES('4afaf283b63db0939f6be7b7e6463b2a23953b9fcc691781f1c77b8883133701','aac844fca4a6752588afb95b51ebcdad','python-httpx/0.29.0',1798887833336,1798887833336);
INSERT INTO "devices" VALUES('e562f826f8e1bafd0a9366efe6c4ea1a26b4b7b07ee10e366547e36d04729352','8410697951b408a67717356ce8db53ab','python-httpx/0.29.0',1798887833358,1798887833358);
INSERT INTO "devices" VALUES('98caf44a099649a9985b35e74b449176a28c4e3f970d708fea8abbdcf7e14ef1','8b9d1db941ee264816abdb91ff036a71','python-httpx/0.29.0',1798887833379,1798887833379);
INSERT INTO "devices" VALUES('044db9207e4895f5da76deed97ed7316309fa78e4794a7344eb092f6db121511','934c826358c460fddb0f39998a24f524','python-httpx/0.29.0',1798887833400,1798887833400);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','e89d067883662fb2b51b48b0f14a4018','python-httpx/0.29.0',1798887836814,1798887836814);
INSERT INTO "devices" VALUES('0f0bf2cde62dcce4f13c4c0d830d3a9df1aa8ee0e771e10e84d9d9e7cf191fa4','268e7e0fad92b0f5cfafd706e19bfa67','python-httpx/0.29.0',1798887836835,1798887836835);
INSERT INTO "devices" VALUES('b87841b4cf38bfced9eb30ec55c56f03a8affade35f3e16ca0e05736b7659d59','9d731e2ec63f32d325f006487b60dd18','python-httpx/0.29.0',1798887836851,1798887836851);
INSERT INTO "devices" VALUES('30fa251f5a25acca5aebc5c42caf0f66ccf0681ce3beb72d45c2c9e3f00eaca1','63c57ba982a119478984fbdd93a8bc51','python-httpx/0.29.0',1798887836867,1798887836867);
INSERT INTO "devices" VALUES('bc4704198a8fc8734205f2e1986c106d0b1e121e9f7ffb17240a5443d5c32e30','bacdb70de066eb7d0a78d88aec3f62a0','python-httpx/0.29.0',1798887836882,1798887836882);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','e89d067883662fb2b51b48b0f14a4018','python-httpx/0.29.0',1798887837247,1798887837247);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','931ebec469bd5b015deec5c0f49e6953','python-httpx/0.29.0',1798887837803,1798887837803);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','92e7ea02e227816d3eb8b46eea2fdef4','python-httpx/0.29.0',1798887837844,1798887837844);
INSERT INTO "devices" VALUES('f6be0dd532dc8399b553cdbc1fb4b9358af40cfe4d0881c727739896f86ad3a0','b9a6e8f7e8ddfafc69d9962998b5b83f','python-httpx/0.29.0',1798887839228,1798887839228);
INSERT INTO "devices" VALUES('057b53ac2c816e614df6ce44c35288f455e33bf6bae20a667bd14cd387105cd6','5b3e10428024769a9f8a45a396c9a2ff','python-httpx/0.29.0',1798887839265,1798887839265);
CREATE TABLE events (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match", seq), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('656242920',1,1,1798887822799,'clock_extended','{"by_ms":4077}');
INSERT INTO "events" VALUES('656242920',1,2,1798887822835,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('739858654',1,1,1798887823706,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,2,1798887823720,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,3,1798887823730,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,4,1798887823739,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,5,1798887823748,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cat","cat","cat","cheese","cheese","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('739858654',1,6,1798887823761,'move_made','{"turn":3,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,7,1798887823775,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,8,1798887823789,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,9,1798887823801,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,10,1798887823815,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cheese","cat","cat","cat","cat","cat","cheese","cheese","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('739858654',1,11,1798887823834,'move_made','{"turn":5,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,12,1798887823848,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,13,1798887823858,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,14,1798887823867,'move_made','{"turn":6,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,15,1798887823880,'move_made','{"turn":7,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,16,1798887823893,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,17,1798887823904,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,18,1798887823914,'move_made','{"turn":8,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,19,1798887823929,'move_made','{"turn":9,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,20,1798887823942,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,21,1798887823952,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 5","items":["cheese","cat","cheese","cat","cat","cat","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('739858654',1,22,1798887823967,'move_made','{"turn":11,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,23,1798887823980,'move_made','{"turn":12,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,24,1798887823989,'move_made','{"turn":12,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,25,1798887824005,'move_made','{"turn":13,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,26,1798887824023,'move_made','{"turn":14,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,27,1798887824032,'move_made','{"turn":14,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 7","items":["cat","cheese","cheese","cat","cat","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('739858654',1,28,1798887824044,'move_made','{"turn":15,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,29,1798887824055,'move_made','{"turn":16,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,30,1798887824064,'move_made','{"turn":16,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 8","items":["cheese","cheese","cat","cheese","cat","cheese","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('739858654',1,31,1798887824076,'move_made','{"turn":17,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,32,1798887824088,'move_made','{"turn":18,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,33,1798887824096,'move_made','{"turn":18,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,34,1798887824109,'move_made','{"turn":19,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,35,1798887824126,'move_made','{"turn":20,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,36,1798887824136,'move_made','{"turn":20,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,37,1798887824149,'move_made','{"turn":21,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,38,1798887824162,'move_made','{"turn":22,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,39,1798887824171,'move_made','{"turn":22,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 11","items":["cat","cat","cheese","cheese","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('739858654',1,40,1798887824186,'move_made','{"turn":23,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,41,1798887824199,'move_made','{"turn":24,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,42,1798887824212,'move_made','{"turn":24,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 12","items":["cat","cheese","cheese","cheese","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('739858654',1,43,1798887824228,'move_made','{"turn":25,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,44,1798887824241,'move_made','{"turn":26,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,45,1798887824252,'move_made','{"turn":26,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,46,1798887824265,'move_made','{"turn":27,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,47,1798887824280,'move_made','{"turn":28,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,48,1798887824290,'move_made','{"turn":28,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,49,1798887824306,'move_made','{"turn":29,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,50,1798887824321,'move_made','{"turn":30,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,51,1798887824333,'move_made','{"turn":30,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,52,1798887824348,'move_made','{"turn":31,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,53,1798887824363,'move_made','{"turn":32,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,54,1798887824375,'move_made','{"turn":32,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,55,1798887824389,'move_made','{"turn":33,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,56,1798887824404,'move_made','{"turn":34,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,57,1798887824413,'move_made','{"turn":34,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,58,1798887824427,'move_made','{"turn":35,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,59,1798887824447,'move_made','{"turn":36,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',1,60,1798887824466,'move_made','{"turn":36,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,1,1798887824520,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,2,1798887824541,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,3,1798887824554,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,4,1798887824566,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,5,1798887824578,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,6,1798887824590,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,7,1798887824602,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,8,1798887824616,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,9,1798887824639,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,10,1798887824658,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,11,1798887824672,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,12,1798887824686,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,13,1798887824700,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,14,1798887824715,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,15,1798887824732,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',2,16,1798887824747,'move_made','{"turn":16,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,1,1798887824930,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,2,1798887824939,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,3,1798887824952,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,4,1798887824961,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,5,1798887824970,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cheese","cheese","cat","cheese","cheese","cat","cheese","cheese","cat","cheese","cheese","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('739858654',3,6,1798887824983,'move_made','{"turn":3,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,7,1798887824995,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('739858654',3,8,1798887825010,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('336490313',1,1,1798887828125,'move_made','{"turn":1,"seat":0,"move":"place 1 blue","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('336490313',1,2,1798887828128,'move_made','{"turn":2,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('336490313',1,3,1798887832203,'clock_restarted','{}');
INSERT INTO "events" VALUES('336490313',1,4,1798887832255,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('336490313',1,5,1798887832263,'clock_resumed','{}');
INSERT INTO "events" VALUES('336490313',1,6,1798887832270,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('336490313',1,7,1798887832277,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('336490313',1,8,1798887832284,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('731618926',1,1,1798887832397,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,2,1798887832402,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,3,1798887832422,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cheese","cheese","cheese","cat","cheese","cheese","cheese","cat","cat","cheese","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('731618926',1,4,1798887832427,'move_made','{"turn":2,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,5,1798887832431,'move_made','{"turn":2,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,6,1798887832468,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('731618926',1,7,1798887832477,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,8,1798887832492,'bots_hurried','{}');
INSERT INTO "events" VALUES('731618926',1,9,1798887832492,'clock_resumed','{}');
INSERT INTO "events" VALUES('731618926',1,10,1798887832496,'move_made','{"turn":3,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,11,1798887832501,'move_made','{"turn":3,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,12,1798887832505,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,13,1798887832507,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,14,1798887832509,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,15,1798887832511,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,16,1798887832513,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,17,1798887832514,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,18,1798887832516,'move_made','{"turn":7,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,19,1798887832517,'move_made','{"turn":7,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,20,1798887832519,'move_made','{"turn":8,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,21,1798887832521,'move_made','{"turn":8,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,22,1798887832522,'move_made','{"turn":9,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,23,1798887832524,'move_made','{"turn":9,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,24,1798887832526,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,25,1798887832527,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,26,1798887832529,'move_made','{"turn":11,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,27,1798887832530,'move_made','{"turn":11,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,28,1798887832532,'move_made','{"turn":12,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,29,1798887832534,'move_made','{"turn":12,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,30,1798887832539,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,31,1798887832543,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,32,1798887832545,'move_made','{"turn":14,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,33,1798887832547,'move_made','{"turn":14,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,34,1798887832549,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,35,1798887832550,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,36,1798887832552,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,37,1798887832554,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cat","cheese","cheese","cat","cat","cat","cat","cheese","cheese","cheese","cheese","cat","cheese","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('731618926',1,38,1798887832556,'move_made','{"turn":17,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,39,1798887832557,'move_made','{"turn":17,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,40,1798887832559,'move_made','{"turn":18,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,41,1798887832560,'move_made','{"turn":18,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,42,1798887832562,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,43,1798887832564,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,44,1798887832565,'move_made','{"turn":20,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,45,1798887832567,'move_made','{"turn":20,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,46,1798887832569,'move_made','{"turn":21,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,47,1798887832570,'move_made','{"turn":21,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,48,1798887832572,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,49,1798887832576,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,50,1798887832581,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,51,1798887832583,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,52,1798887832584,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,53,1798887832586,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,54,1798887832588,'move_made','{"turn":25,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,55,1798887832589,'move_made','{"turn":25,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,56,1798887832591,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,57,1798887832592,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,58,1798887832594,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,59,1798887832595,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,60,1798887832597,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,61,1798887832598,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,62,1798887832600,'move_made','{"turn":29,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,63,1798887832601,'move_made','{"turn":29,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,64,1798887832603,'move_made','{"turn":30,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,65,1798887832604,'move_made','{"turn":30,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,66,1798887832606,'move_made','{"turn":31,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('731618926',1,67,1798887832607,'move_made','{"turn":31,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('587595826',1,1,1798887832680,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('587595826',1,2,1798887832687,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('298186141',1,1,1798887832930,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,2,1798887832942,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,3,1798887832951,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,4,1798887832960,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,5,1798887832979,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,6,1798887832988,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,7,1798887832997,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,8,1798887833005,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,9,1798887833018,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,10,1798887833027,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,11,1798887833036,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('298186141',1,12,1798887833044,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,1,1798887833063,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,2,1798887833075,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,3,1798887833095,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,4,1798887833107,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,5,1798887833114,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,6,1798887833122,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,7,1798887833134,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,8,1798887833142,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,9,1798887833154,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('553859741',1,10,1798887833162,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('102260241',1,1,1798887833230,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('102260241',1,2,1798887833239,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('102260241',1,3,1798887833249,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('102260241',1,4,1798887833298,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,1,1798887833494,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,2,1798887833504,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,3,1798887833513,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,4,1798887833522,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,5,1798887833537,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,6,1798887833549,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,7,1798887833561,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,8,1798887833570,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,9,1798887833582,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,10,1798887833592,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,11,1798887833601,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('329848919',1,12,1798887833610,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('846296919',1,1,1798887836660,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('846296919',1,2,1798887836684,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('846296919',1,3,1798887836708,'move_made','{"turn":3,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('846296919',1,4,1798887836723,'move_made','{"turn":4,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('833841719',1,1,1798887836759,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('833841719',1,2,1798887836791,'move_made','{"turn":2,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('833841719',1,3,1798887836808,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('474292691',1,1,1798887836911,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,2,1798887836919,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,3,1798887836929,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,4,1798887836946,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,5,1798887836955,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,6,1798887836968,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,7,1798887836977,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,8,1798887836990,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,9,1798887836998,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,10,1798887837006,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,11,1798887837019,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,12,1798887837028,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,13,1798887837036,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,14,1798887837044,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,15,1798887837059,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,16,1798887837068,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,17,1798887837076,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,18,1798887837087,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('474292691',1,19,1798887837096,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,1,1798887837885,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,2,1798887837888,'move_made','{"turn":2,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,3,1798887837901,'move_made','{"turn":3,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,4,1798887837904,'move_made','{"turn":4,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,5,1798887837916,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,6,1798887837922,'move_made','{"turn":6,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,7,1798887837976,'move_made','{"turn":7,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,8,1798887837979,'move_made','{"turn":8,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,9,1798887837992,'move_made','{"turn":9,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,10,1798887837996,'move_made','{"turn":10,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,11,1798887838009,'move_made','{"turn":11,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,12,1798887838012,'move_made','{"turn":12,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,13,1798887838023,'move_made','{"turn":13,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,14,1798887838029,'move_made','{"turn":14,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,15,1798887838073,'move_made','{"turn":15,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,16,1798887838079,'move_made','{"turn":16,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,17,1798887838125,'move_made','{"turn":17,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,18,1798887838128,'move_made','{"turn":18,"seat":1,"move":"reveal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,19,1798887838142,'move_made','{"turn":19,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,20,1798887838148,'move_made','{"turn":20,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,21,1798887838192,'move_made','{"turn":21,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,22,1798887838199,'move_made','{"turn":22,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,23,1798887838244,'move_made','{"turn":23,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,24,1798887838250,'move_made','{"turn":24,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,25,1798887838294,'move_made','{"turn":25,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('351762566',1,26,1798887838300,'move_made','{"turn":26,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('656242920','bcf49225d642b5e20cb504c6ec7b7ed8',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('656242920','66fc19ced83288ccf7770e90b3b51e69',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('739858654','81f86dc6f222f87cb2821409af38c3b7',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('739858654','07e2a1a7903ef2a190225d3e0d500f87',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('739858654','198a48b3e7ada1a76f9e751bdf126158',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('739858654','58b0b6862fcd3d55aadf78069b9a6e2d',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('739858654','4425031d10809d2b5ed9a9f0715c3f3e',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('739858654','4b56ffa3a237fc222db287e388f4bac3',3,'active','{"member":3,"state":"active","claimed_at":1798887824890,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('336490313','b8d82e7aa7f9962e9c2a2d97a0d270b6',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('336490313','aa3d4aca3c9fc4bec3d002738fc081c6',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('901437908','9b097310cb5cc4088ba5182c754fcdd7',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('901437908','725c2e714a803ff59b0916f0e1393833',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('731618926','c714b0ab2c865ed1671745024e1f6eaf',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('731618926','8d3df50d6f3a1bc565be00e61653f9d4',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('587595826','a606703435b261545d0d5f9c31b1248e',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('587595826','3e4c2bdf4b88734e2c86e716a2f861d9',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('587595826','1ef50d350dcf428bca61aeb2482e98ad',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','576e67420276e73fa5b0c899f651f24d',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','ef4c72fd2551cbaa6b73572990a1f112',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','2154deb7c1a6da30c9bbdf7aa4b2ee6b',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','95d43039fa24112af73944b8e8dc0153',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','5810d7cbf06b31f74af76590bd6c85b1',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','0c3f2bbb04c8eaaeac60aa54ee757c05',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('558349441','9dcf29280c64ff132f102d4b5225a99e',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('301243419','4df76556dd637d14b979ac2c2925c441',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('301243419','aac844fca4a6752588afb95b51ebcdad',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('301243419','8410697951b408a67717356ce8db53ab',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('301243419','8b9d1db941ee264816abdb91ff036a71',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('301243419','934c826358c460fddb0f39998a24f524',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('474292691','e89d067883662fb2b51b48b0f14a4018',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('474292691','268e7e0fad92b0f5cfafd706e19bfa67',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('474292691','9d731e2ec63f32d325f006487b60dd18',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('474292691','bacdb70de066eb7d0a78d88aec3f62a0',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('474292691','931ebec469bd5b015deec5c0f49e6953',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('351762566','92e7ea02e227816d3eb8b46eea2fdef4',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('120188299','b9a6e8f7e8ddfafc69d9962998b5b83f',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('120188299','5b3e10428024769a9f8a45a396c9a2ff',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('656242920',5,'{"code":"656242920","created_at":1798887818584,"invitation":"33131c30603820d6a2e127e0bcf9cc8b","next_member":4,"host":1,"acting_host":null,"lineups":{"656242920":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('739858654',18,'{"code":"739858654","created_at":1798887823593,"invitation":"c6b8563f45a03fc4585ffb7e3a81b8ad","next_member":5,"host":2,"acting_host":null,"lineups":{"739858654":[1,3,4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('336490313',5,'{"code":"336490313","created_at":1798887825042,"invitation":"994d62b59e5d0c3f222ee10e0aa9b317","next_member":4,"host":1,"acting_host":null,"lineups":{"336490313":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('901437908',2,'{"code":"901437908","created_at":1798887832298,"invitation":"3318d954b2ea68db5e6fe99bfc9602c8","next_member":3,"host":1,"acting_host":null,"lineups":{"901437908":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('731618926',6,'{"code":"731618926","created_at":1798887832341,"invitation":"5733df1ae67231fad99853fa5acd7949","next_member":5,"host":1,"acting_host":null,"lineups":{"731618926":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('587595826',5,'{"code":"587595826","created_at":1798887832628,"invitation":"d75d7f39de29a83c348b242c7b09fc6a","next_member":4,"host":1,"acting_host":null,"lineups":{"587595826":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('558349441',15,'{"code":"558349441","created_at":1798887832696,"invitation":"7e53542767ad09137acc63b36fb9c0dc","next_member":8,"host":1,"acting_host":null,"lineups":{"558349441":[],"102260241":[1,2,3]},"queue":[4,6,5,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798887833173,"deals":[{"at":1798887832897,"tables":[[4,6,2,5],[1,3,7]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('301243419',14,'{"code":"301243419","created_at":1798887833319,"invitation":"45e661c2a8e9137b24069244c3d08397","next_member":6,"host":1,"acting_host":null,"lineups":{"301243419":[5],"846296919":[3,1],"833841719":[4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798887833467,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798887836723,"round":2,"running":["833841719"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798887833467,"number":1,"is_final":false},"members":[2,1,4,3],"places":[2,2,2,1],"points":[33,33,33,100]},{"round":{"night":1798887833467,"number":2,"is_final":false},"members":[3,1],"places":[1,1],"points":[50,50]}],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798887833467,"tables":[[2,1,4,3]]},{"at":1798887836621,"tables":[[3,1],[4,2]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('474292691',14,'{"code":"474292691","created_at":1798887836817,"invitation":"91be6377c46a4b96ff868a77071aa89f","next_member":6,"host":1,"acting_host":null,"lineups":{"474292691":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":2,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('351762566',1,'{"code":"351762566","created_at":1798887837847,"invitation":"2584fb4a79babeb7aec708fab6a33920","next_member":3,"host":1,"acting_host":null,"lineups":{"351762566":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":{"day":739983,"ends_at":1798921800000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('120188299',3,'{"code":"120188299","created_at":1798887839239,"invitation":"212ed466c6390781808fca3892d38eea","next_member":3,"host":1,"acting_host":null,"lineups":{"120188299":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('474292691','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','91be6377c46a4b96ff868a77071aa89f',1798887837276);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','5f7383e23672d1e001de3d019e7f7ad505be27cf7db1cab28e8060c4a21cfbd2');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('5f7383e23672d1e001de3d019e7f7ad505be27cf7db1cab28e8060c4a21cfbd2','e89d067883662fb2b51b48b0f14a4018',NULL);
CREATE TABLE matches (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	party VARCHAR(9) NOT NULL, 
	setup TEXT NOT NULL, 
	players TEXT NOT NULL, 
	finished_at BIGINT, 
	summary TEXT, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('656242920',1,'656242920','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"9af01bd5840a57e85d0824f916f134062638b30beedfa9a4344b9cf0601ba1bd","draws":[{"label":"doubled colours","items":["blue","yellow","red","green"]},{"label":"action cards","items":["red","blue","yellow","yellow","green","blue"]},{"label":"goal cards","items":["red","yellow","blue","green"]},{"label":"first player","items":["0","1"]}],"started_at":1798887818672,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798887822835,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true}');
INSERT INTO "matches" VALUES('739858654',1,'739858654','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"1d1f7fe6e9d41d278860ee4c8c204dabee569d941edd28109346cdc24d6c1011","draws":[{"label":"mouse cards","items":["3","2","4","1"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["3","0","2","1"]}],"started_at":1798887823665,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798887824466,'{"game":"cheese-thief","result":{"winners":[0],"scores":[3,2,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[0,1],"count":3},{"kind":"trusting","seats":[1],"count":6},{"kind":"detective","seats":[0],"count":4},{"kind":"unlucky","seats":[0],"count":5}],"habits":[{"kind":"lies","seat":0,"times":5,"chances":8},{"kind":"believed","seat":0,"times":6,"chances":10},{"kind":"believes","seat":0,"times":5,"chances":10},{"kind":"lies","seat":1,"times":5,"chances":8},{"kind":"believed","seat":1,"times":5,"chances":9},{"kind":"believes","seat":1,"times":6,"chances":10},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":1,"chances":2},{"kind":"lies","seat":3,"times":2,"chances":2},{"kind":"believed","seat":3,"times":2,"chances":5},{"kind":"believes","seat":3,"times":1,"chances":2}],"places":[1,2,4,3],"points":[100,67,0,33],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('739858654',2,'739858654','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"c94694e5a5aacb0f729012ef086d56ea1a4acb454a663adca3ba1e4b6f33fa10","draws":[{"label":"doubled colours","items":["green","blue","red","yellow"]},{"label":"action cards","items":["yellow","red","blue","blue","green","green"]},{"label":"goal cards","items":["green","blue","red","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798887824501,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798887824747,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[2,-2],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":3},{"kind":"exposed","seats":[1],"count":3}],"habits":[{"kind":"bluffs","seat":0,"times":4,"chances":7},{"kind":"caught","seat":0,"times":1,"chances":4},{"kind":"goal","seat":0,"times":1,"chances":1},{"kind":"bluffs","seat":1,"times":5,"chances":7},{"kind":"caught","seat":1,"times":3,"chances":5},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,2],"points":[100,0],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('739858654',3,'739858654','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"91c2753ede5ac253afe63c5e2d7595a9efbebc1677bcae40d2234b0258563e6f","draws":[{"label":"mouse cards","items":["4","2","1","3"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cheese","cheese","cheese","cat","cat","cat","cheese","cheese","cheese"]},{"label":"first informer","items":["1","3","2","0"]}],"started_at":1798887824906,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('336490313',1,'336490313','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"92814b1411f3c8e6d77b1b4a08dcab2ee0914084992970a89c078bba2cba04f0","draws":[{"label":"doubled colours","items":["green","blue","yellow","red"]},{"label":"action cards","items":["blue","green","green","yellow","red","blue"]},{"label":"goal cards","items":["blue","green","red","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798887825118,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('731618926',1,'731618926','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"ce8a367782505a81db1f3cef2d42f113119589861407bd78719e42666f2634e9","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cheese","cat","cheese","cat","cheese","cheese","cheese","cheese","cheese","cat","cat","cat","cheese","cat"]},{"label":"first informer","items":["1","2","0"]}],"started_at":1798887832392,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798887832607,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,10,10],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('587595826',1,'587595826','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"2c4d64190bb921ebac3aa8ef5809fa6927de0ee9a6ad98e4e1e338b58ca5823f","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cheese","cat","cheese","cat","cat","cat","cheese","cheese","cat","cheese","cat","cat","cat","cheese","cat","cheese","cat","cheese"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798887832673,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('298186141',1,'558349441','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"80daf4031c730cff7a40ff633d44f17464d0aebfb62c20a784232488e8470ef4","draws":[{"label":"mouse cards","items":["2","3","4","1"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","3","0"]}],"started_at":1798887832910,"restored":false,"round":null}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null}]',1798887833044,'{"game":"cheese-thief","result":{"winners":[3],"scores":[0,0,0,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,2,1],"points":[33,33,33,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('553859741',1,'558349441','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"d7300338b7e032d16d87b51a134c7070d27d3e1d42919a3a5a0d33e24fda911e","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798887832910,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null}]',1798887833162,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('102260241',1,'558349441','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"81bde035539747f55b47ab26bacf7b543bf7f8e43e035f7b3d69e45acca10276","draws":[{"label":"mouse cards","items":["1","3","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798887833199,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('329848919',1,'301243419','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"264db995f437421a376df431d73ed1abda855381ee3822a9e624d6166a039e59","draws":[{"label":"mouse cards","items":["1","2","4","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["0","2","1","3"]}],"started_at":1798887833467,"restored":false,"round":{"night":1798887833467,"number":1,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798887833610,'{"game":"cheese-thief","result":{"winners":[3],"scores":[0,0,0,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,2,1],"points":[33,33,33,100],"round":{"night":1798887833467,"number":1,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('833841719',1,'301243419','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"2cdc6c8e7fa9f4c42c0c315117d6887313143967165bea2e4fcb9fdcef3ede79","draws":[{"label":"doubled colours","items":["yellow","green","red","blue"]},{"label":"action cards","items":["yellow","green","red","green","yellow","blue"]},{"label":"goal cards","items":["red","blue","green","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798887836621,"restored":false,"round":{"night":1798887833467,"number":2,"is_final":false}}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('846296919',1,'301243419','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"5d2c302543bfd103fd41c7875d063fc15bf1e7ba40703581e72cd04b95c747e2","draws":[{"label":"doubled colours","items":["yellow","green","red","blue"]},{"label":"action cards","items":["green","yellow","yellow","red","blue","green"]},{"label":"goal cards","items":["green","blue","yellow","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798887836621,"restored":false,"round":{"night":1798887833467,"number":2,"is_final":false}}','[{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798887836723,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798887833467,"number":2,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('474292691',1,'474292691','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"b4de1127ebb60f9eab0ae9c0a252e81fc1a67a2b159afe50c7e595229cdb4ee1","draws":[{"label":"mouse cards","items":["4","1","2","3","5"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["4","0","1","2","3"]}],"started_at":1798887836896,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798887837096,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,2,0,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[3,4,1,5,2],"points":[50,25,100,0,75],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('351762566',1,'351762566','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"9beb5c30ce4b7166cf1bdb683334eba981970323336703251fbeb0d00513e869","draws":[{"label":"doubled colours","items":["yellow","red","green","blue"]},{"label":"action cards","items":["blue","red","red","yellow","green","yellow"]},{"label":"goal cards","items":["blue","red","green","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798887837847,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798887838300,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[1,3],"resigned":null},"awards":[{"kind":"weaver","seats":[0],"count":7},{"kind":"sly","seats":[0],"count":2},{"kind":"exposed","seats":[0],"count":6}],"habits":[{"kind":"bluffs","seat":0,"times":8,"chances":13},{"kind":"caught","seat":0,"times":6,"chances":8},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":2,"chances":12},{"kind":"caught","seat":1,"times":1,"chances":2},{"kind":"goal","seat":1,"times":1,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
CREATE TABLE members (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	next_member INTEGER NOT NULL, 
	gone VARCHAR(8), 
	PRIMARY KEY (room, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('656242920',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887840787,4,NULL);
INSERT INTO "members" VALUES('656242920',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887840798,4,NULL);
INSERT INTO "members" VALUES('656242920',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887818648,4,NULL);
INSERT INTO "members" VALUES('739858654',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887840841,5,NULL);
INSERT INTO "members" VALUES('739858654',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887840847,5,NULL);
INSERT INTO "members" VALUES('739858654',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887840851,5,NULL);
INSERT INTO "members" VALUES('739858654',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798887840855,5,NULL);
INSERT INTO "members" VALUES('336490313',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887832254,4,NULL);
INSERT INTO "members" VALUES('336490313',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798887825081,3,'removed');
INSERT INTO "members" VALUES('336490313',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887825107,4,NULL);
INSERT INTO "members" VALUES('901437908',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887840909,3,NULL);
INSERT INTO "members" VALUES('901437908',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887832333,3,NULL);
INSERT INTO "members" VALUES('731618926',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887832391,5,NULL);
INSERT INTO "members" VALUES('731618926',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887832401,5,NULL);
INSERT INTO "members" VALUES('731618926',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887832380,4,NULL);
INSERT INTO "members" VALUES('731618926',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887832386,5,NULL);
INSERT INTO "members" VALUES('587595826',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887832671,4,NULL);
INSERT INTO "members" VALUES('587595826',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887840956,4,NULL);
INSERT INTO "members" VALUES('587595826',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798887832668,4,'left');
INSERT INTO "members" VALUES('558349441',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887832859,8,NULL);
INSERT INTO "members" VALUES('558349441',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887832876,8,NULL);
INSERT INTO "members" VALUES('558349441',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887832880,8,NULL);
INSERT INTO "members" VALUES('558349441',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798887832883,8,NULL);
INSERT INTO "members" VALUES('558349441',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798887832886,8,NULL);
INSERT INTO "members" VALUES('558349441',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798887832889,8,NULL);
INSERT INTO "members" VALUES('558349441',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798887832847,8,NULL);
INSERT INTO "members" VALUES('301243419',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887833418,6,NULL);
INSERT INTO "members" VALUES('301243419',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887833430,6,NULL);
INSERT INTO "members" VALUES('301243419',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887833436,6,NULL);
INSERT INTO "members" VALUES('301243419',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798887833460,6,NULL);
INSERT INTO "members" VALUES('301243419',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798887833408,6,NULL);
INSERT INTO "members" VALUES('474292691',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887836895,6,NULL);
INSERT INTO "members" VALUES('474292691',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887836916,6,NULL);
INSERT INTO "members" VALUES('474292691',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798887836925,6,'removed');
INSERT INTO "members" VALUES('474292691',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798887836943,6,'erased');
INSERT INTO "members" VALUES('474292691',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,10]]}',1798887836891,6,'left');
INSERT INTO "members" VALUES('351762566',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887837860,3,NULL);
INSERT INTO "members" VALUES('351762566',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887837848,3,NULL);
INSERT INTO "members" VALUES('120188299',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887839259,2,NULL);
INSERT INTO "members" VALUES('120188299',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887839274,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798887832160,'16dfd8e25fdae04fef524329b3eb9a52ba1b7d5a1b516cb51959e0f065710111dc88ca66820cfea940723328c17abdeae9ab99eb515a2ef9c2e3092623fa198a959534e415916316e738b9abc5a6bf8d54f1bf5d08f87d0c70d6e454f1c74c769c847d684fd67d5cf0ff2eea63c6de3bbe1b9d44a3a1f8d8e4dcbf1c84aa2222b50701870d59049fefc14ba3b7ac430ae494740ca03b53412dc6c1bfeb5b29767c27a24cffb1ba0da0dbd7273670e7c9f4d6f386ddf1c7d6eacaad33eb48cc815923291e63d7050c55bdbed759bfec3dabb63bc43ca307278e0d8deff221684b254498f7ebe1bbc71c02d7154459eabc5280494107f94d0cbabdc8f96e22a5a87c3ce5eecb9d339a194ce8ff210e7631566a2cef7a7355212273e2370b26c088d060fe856498029c0be37f5685cf07ef17c1a6ba1f85307f3f74b5a815ac4e1214bac4bf25887124ed5d4d491a74c445fe7853586c348b2a6f3d1818014129efdc32b9720c9df078f332721d9f840df59fbcd1ccf5c7adfddc056b07115a1fd20ef51d7507165db68c39cc6d3d0b2e9b924a94795a6066d0f7b0ee89be189e19d06df0853a482996030543fb0e58657508f7d720e01ecfde869a4419f7f9153b331738c03a5e009d115d010d601982656fc475e04de6a40ee24b9bb6b248defda7024ca04ee8c1cc0a89ae915f75a963912880c80215c1414d7a25d0be225cdf27cf07058c16355a8ae0a91480bc09ae052b7ff191c1f98c668a543d618fa0a932fa3bbb5e00c3834c2e63d65f42ee8c98387853339095b4b6a226b9aea979dee7dae56d7cdccc47e4d46904b8180b3030fcbfe821f524e26e317a1d56173478f7a5f4d03a47fbfcb61f13ffb5e6576544b7b245a01f001607aef62f25ec8a8df83b169a6e79aba50a671df54190cbe8cefd08a231d674c0884795706b1effe6962f60eefaa3294ea8dbedf4740b08a4c258e452d81ca54473bfb0451298fb2828c07384a6ee3d74ce80e14df00672d79cb16f9ff3d28fac4be0396dc0a9f87bac41ee1b1771c70d8f15392f5841843cb16df49c5eadbe22d6b9eb9ee3da879c29006aee17f4a9fcbfe4461d49a5f5aab311af9daca7d863cd5d247b480833a7c74acd3953fe701db9f726e303e9a2058da1bacaa00d482f268b3d399f97bdaaada162eb29cceddab7bce5cb4c95bf45599d082f8b3f046bd3e1135369df3338359f0edeb4d8cc160b3b403c6ed6c029e952074acf448ce396ae4f100b500156dbbe2bd7efe3ca34142251ca041cfde4edb3d6ad617f18101edec38bc6b3d209e3d50a4dc9d6fe5090ff078ad53dfb20bbadcf255bfeafde24b1b325678ac0a71aab1e3da9595afdf237f929009f77b5d32215a717d42f1e7d701d158b2253d0af295e7b34801c388e2f7924372bc88f121926687774774ed4e0b8655fb58c8def7402f1f9bdb98a2d6b8c24d25463aa07e0d8ece65419bba2abd45f0bb06d91ce7a3e10b91d249a2a739e5f03614fb08fa63de4552814b6f7d6921e235c4e8117ffc19a64095e99f5561a89563b736d148bc8af34beb486eee724220c2d47df3c6fe0d49efd58b215e2ae360f5cc4150c406f312550c78789f70c680046f6fb597d50398ffdebab8a51f9ac300f812346eff933c05b564c2a48835938e6ba51cdcc1bb7d6099e9ad6f05e56f0387e55a779a187afb3257ebc14508527687b93fbde7fe0f764b9f1abda7d709aea4046ca1a0f64358d97e826a37a66f2d289ff197c19a2df98ca60c6cd8a6a340b95995ceda0554a8eb4cd26e3ea541514dca879581328bcd407fa644dcc9c511c70f09354491bbf418d54ce3942cbf9752529ad2f560a353495cf76742bdc38fff3f36460a4ed16a1eb741a716147d787009547852bf5180168d4f30eda87c6e4bf1d2362b43980ecbaf626981af68ecdc925c1bdc5af58974022ed03789029344b432573a329f2d46d920f59487c40536a1df5dc7b3bd74c5c0d21fa2a71379cf4822ebf8c0dedd3c83545e896f4bdc5db08fba09473be6edc2d9a49e16ec6d55d7c29a77b905f4c56d8c9a42fc6c5764cc3a010d3c3321a949f5f914e0c5a41a1d32395b24cca3b05ee198aeb5ead46304c715389e4ed3aa16d809b4414bcc22debc9fe7e66f1f22b426defcdd881dfd3d490ae829957a0421b1c401e05a5c89e53aebe58183511061a0561c8652dd861208dfbe429c43475f7f5ac23f1b626a90bf8cbfaaf5a6e67ae09b448071702df5196434aec6494c81277ecc84910b01d9b8dee526113597040fc8cf14286eea654ae721cd257ecd2ba815e8e6744eaaed5dffebde3a5fcc8579a93e1cf42460e0dd519049c8be3df3ed1f618e2c415673b6bda90747cf02beab289f0b056861cabd533f7348481e8bd4f63413f5a9c6f521283752e1988ad1f4f8194f87f52fec639f2978cb3b85662008495dd5e4994bd70b70b7ef8c4b7b51cfa9b4e6a94f6e590c778f3df19e58a62a296bde80fba207e469aef146a8feba6f1328dbd855af999205973a4494a18dfc3f8ce24addd362d13194299fe61b4436566429456ab281d9aa72dac3f57c0c1a5d0fa2b0862fe0e8eb43ad98628fc9e7eb6bf07a574ca8c3a366ac768dcb23e994473151b24621dd408f8bcb041f53e988c8ab033f709648e501e5adf59fef7cb78da1bffc559f12422a08899d9871c2c1ea7235559ad0056b88a49a5156c2b5534ff4f07cc2a231a76f0b4e3246ccc6e19ebcbf9d78a842c141a188bb4d099a813707cba91a1dc950fe287ccfc0b094ad73fd45ac95d40109bc4da18f890ef4c97c63ba207218fd2aa7836c21c0fcd6dc1be7d895d0624d7bdf94e4441ceb279671031b8e532416fb892141e8ccc781633c67fc83d62598069537572709b6b3ed3b7456f7546ee7fecab5e9eb89621e46aa0ae76623c8e4939f78e8d767a8ee342730cae20d4922678ec817b083f540d27425a773448295849f2ef12b73f1109aa40657fa6d3e984dca2279bc5b7e333cbf28f709010c3450bdaeecd3cf955bc805977e2cda5afff8d73a8ba796f38eefb38f49a4ae07c5d927e246553f53d879b446918fa86060fc5aae698ee19ddd7be3374e69ac1eb095f544cf6bce1fda0b58a2d37b87f14e037fb7396af6b055c14f207481a92c81f0c4a6499c546d2f4c710f6b0add9b19294a7164ed09a87b887f33133970ca56181911839599cf38a6bf3ccb090b21a7489a1dcb2e17e681346b66bdd0b52ff884c96bbaba0ef527630a6d99937b52598447a0db7c3cbeff3be11dd596afa0c8c0bd9b8787423323de5a3c780ad64f9add603cdb15430495379967ac23d83797d9fa89836f5debb4cd33fac129e96eb284b5004fc0567c66a6bfa58dbb81978d17fd2d0d151f7392ab7b50d73286a252135bf0d1b4dfaef5a99cac7cbba76525120530a3d2601ca917a7810b98bb007ee4569e3b9c3a56d9b92d4ae7edd1997c077b85461874fb646a2095c0bdb2070bb914f6db45bf030d095b4bda229e402eb9f879616e962961c4bd46b64fa906477f2f793bdcd999e41e4eb05b3a0852a4249b48f329033a3846a260e22985d4466c44ac242cd04f93e6fcc32fdfe281e6a579424e644b2837b6d4f08eabd8b56b9830e0166331c686dbbce3d11846105d37d24cf1219d69d3797446ded9485559f2a52731b270f69ff7ae1acebc1104a317659804808ad8d61bf3d3db3c8419d582dd0db2b1ec229a0935f81e0c0031fcd9012b6aeb3c1e4a85cee7f5c6e02789a7b1b7e4787354bbb3becc4570f7071ed40f9d776f7cb5adf3eda23b8a4017b75b70e74da50129962c6e1784714e6710e73a3208c95c7460aae48460d2a58895739b4b66a781644947a4202fa7053cbf50df5b518097b171ffe749018d0c52f3e048d82058373dd4fca1fe858d582b05d93e68cc73032f49c08aab5a55056a1b1a49003966eb1ba4e30752c163578be54eee1a95bddaced49a4a265e7eb635afcfa02c678f0c6dd95a9069da4eb72a695522d81a69b2ccc5ef9e9fbece7ce6d27e404715593dde7045d7fb612e3244f990f38c68e4c92250b4170cdd99b16195ced6e9ec4c6b9c9ff809a6b29e65a4dd267c4c71c7fcdaaf6da6cbc335e481aedc74fa4f96d1c1a674b2a5c8e0a22f3f5893f9fac5a45a89d1f8ffa061af103769f45a13c5024e6e64cb516cd4456bae955dee048fbae4f3189bd3ba68f8f39739fb3925c0b4bd53b7032f88d580ee35043b9a0872978ce8660de0120987ebff75951567c1d29d61484cb423988fe0c79a7173815205431fadafd8268572e986a2fb21a8677d1509f3bb2d248a4dffee98ac360eed86b9cd5464fae6eddad4e808ea031e76f7eea54a9135455f7af2bb3e8a39d1ab3f1aceb664add4ed307a2d51ef762557b7851ef2a62f8296ee807ab66d696ddfd72798804ec756c5cf98c26cd8828b032694bb733bd8af60bfd2670521033b76e937690370307254cb00b3e3430fdd2b3d5898ebec2ab66eb333e45dbe61bee072cff33bbe23b5d8b3eb09e447a9d55b0e8abbd305ba987d512bf7842a7408c096b82a932581f2ce5545e11053c95aadd5bb30269d6c513d92710dc7e8624ff9b91a8930468703ee2f2b7c95371ed6ec57fd711310f4bdd69d443ad1f397835ea9387e1cfd72b1740707f4fc55cb3261298bee045ae3f4cb6cf74de33a05e70a4dd1b740ab2adaef6ba6b6082c3414c5eef64713ae711dd986cbf79d0f5e985b77a35350ec4ebbe911bb8074f6519c323fe4989dbc906e4e0043af9c37b4f85c9f22a41ac558ee29a90a34b0bc1b830bb43447bc445d8953974d77ccdd514e3f3bc5cc72f93f9d36de985eddb57b2c1ccb427cc1415fdad40fb9e01ef84640ff5f7b7c2eaa7ca69f195bc3d55a58e5b8db46e1b8b84034d5cb4a50f634469707d4beb3530925a69bc16ff8fe9de2c78543c83ed2c2cd3b02f69e88b87a73302e38601b387b004edbe5943445040a90d51e0f948a7b30f1be305c3daa234f81489399218e63078096d687d317c4e9301bd291f368fe96b7be5f9e0a712cadc8845c5ef45629acec51fb8e53810c6354ed4710f9a1082a8f56b90da70011a123d1bde176efea0dd259301dbc945354530b9fc33cb8c504572a82ab7b3d39318ae2c180789d4acd7c7033b0dbde16da00d897bad3b268cec23822d49da5a0779831228830a8950662063de73a3b00281408d7c105c9fa2fcc62db2509c3cc2ff1e278ee4d78dbd7f45397ea4dd38f160f96c2a64f5a8634e90163c7dcff4cf64697bde28baf146f4dcc5ce8ed90a1f3ceed774255458423a2c41d1f9985ec228dac2b63ac3b50a6359e2c4a01d4fa8695554982a73ffa7648f92453c40d6e47f624dc11594051538f2fd05a78c4fa94ef9d72d51132d3041955017ef4583b9128d2dbf617b9849d1ac1edab426624d39ffecda62094252b71b494ad11ead61a9dbc222ec77047885d9d4a54de124b0085e7ce3f3d71199662feac7f07a5020dc64b4da870cc4c3bb5c05cc0d5299915cbca8b5208bada439fb08e549be6ccf014477760b5a82c79fb76645a63228755b517294afec7a63a517292f70fedf4aa3ff8af261d762b7c836e05555cba0b56b5ec7ec1478f4d7367d0cbdcc060d29765bdf1a1edad2fed9875657e6532716f66bca0eec106153d0af8eff59a7e6bcd8534b6f49c7d280a14167443a00990a715616871e10de3bceccfea5189748ed580715b2c99f85c62961289e12e7d39cdd56e8dee33f39aa040ee73c7f960d13a2392be7b8ec4988af602a4c95d2a9fc375a005cac62096ef001733ad50df21c9db3d3c29142e1c61c2d5bfe9f0900e8711d43e9e0b562f60234b11ab211d4d19e4fae0ad351c1620b0984102658984f37a813763c58221ef44691f970f4e60731f066fa7f43144dd61489543bc1c142bdcd197a1eeaa8dad379a32fcfa1942fd4d88b79cb416c1b043fc244738946883037b9aa23bf5a5443effe42463a5a3a405acfe6ea0ec4e681d1125e51ddc3f8571aaff0d42bf301e827cc4b99b1cd65248cb7f4c21a93b3a95f2f68836f877d2946857342fd9b3f895791fa2ab246d1ad9bc6d2aaf924e99870116d1cd0a3185af0012445a389385201ce8a6ed1e9c3bfc6e005787c6a991d90e09c461f3953b733ce28d6932dcbcebf303d1733558057f228238d9fec07f0d43457d4fe0fff94bd8c461fc550dedde8bfca0b776b8b9621c9004f6cbe3d43f151b1fe8d9e929d2366862c199b3d5d6bc9a6f108b38c6f256f365b64241d1925df1101efe8e771e902eb226a748f8c9af7824bf217156bc954f1f8452824ded48c2af75120d8e05a5239804094928f0b776c5f580f15b62edf07c98601c18b1efdd41e559d5f93b01c66ed24fa5b51b6446cd84c836f4bd39ddd14027a273df8843a1accc171e0167534ed388055449881530a3fe77f8c92cb3d8daafc98a2d6423f53daefb9cd4744bd5ca4903e770830f78b45865c4108df77f14212c00b8afdbc2b758cdee9707286f737438a25b88c6d2189fdbdd783b580cad411a8dee9746ceb2206a729780a02a91b307e6f0263e3441a21941ab2247773fbb78485465f679f3869e83915e4ba0daf4d1c9dfcee1194999b6dda0531168b1e02f7394e7aca4db81bad9b324808f37dcb4a37f90fd8436d7339bfb921d1ea0fbd34d4ff082bfafa893feb1f493590b2e20b9d9e01ae42718485cc2e4eadd38a92be8f944ad946cd34b27b4e4945555279aab30f27d7597f904dbd4e6dea292a7298ac13f323fe32ca7bca4289a6fbf44dd76cb210b21b2b6dfa8d6f6b182b7194d848678fb62e1b2fc5d77b929f6e35c38c1d74247a95d95df2312971df933737230d593f729ac1aa64e488b95725834f222eb09e9a0971f3d99fe65bf36c37148b0f70a615c28bd46afb9b603ad94fc3c7545dcc9dbe694597812d9cfd004fc605566a70fc1d5f42505d00412d76c1c447ac3ca49b1a4c699d1a66bf2c091583dea9b663e72d82b40bffdab04b482bfa1de987bfdfb602aa9c38e01b1eff3057f598a0d2620a49907a69f4e578073016cce6277e5cea2573a497d3c062a15b8835e2313e9669adf1283b682905a3ee115b2b085aa5faa11127b81f1887ba099a492edfd606cabb91c84ad8b339f5d7681d836b53daeb96d29b461ea81fc4b06b5c1f5feae6f983c6de1937a4d2841328207a64a07880f40ddbe8705d3e68d438226f197950cf7abe3d294899f1a5b595dd4af705317e04220d56177f404aa431caf4923d55a4f2a599110c4335683183e23e004d5088524dcad8324f2c655a9093134a48334d6719a7eaf4d626e7ee464751cc8d2839e02d49d511996abb43eb8d3b676146828594dd192bd6a0113723184d253d1e9d093a83a0643db4cec3b22952ee0878bd826670dcdd8a60ee38f872ad143019f63cb53e6db13170110de6074baeb4aebbbe6c632575db2f44b0797abe36b016ceb9a9568f23aa41c81e2934d06e33874dd976c83b02f8a9de7148af7cd194fdb6909502065755443373794fc405b0a3d9983b02a764b7db1907516ab7746de2569c56145a9a08adb4b4dc4dc4bca04382628363be569d779b0053eee3c127dee6e45903e0766f1a6db0f4ac8abaf3cd3ab0942782629cd1dc6b29e9a3d49b217d2f0df39ef8c21f41a0a2952191ffa61e79f6177fdaa1cc8e45fd51ef3c50f9d052e4df343ad7a5014f1f50e28b1bc6b3240ee6a39f45d97f1b6f55d8964ae5db194160304a3c9d9813e0e64eae36833b87afb717414ca245419ae5e0dfa7001ba76fe173dfd7a48f2590356cff1c4e6932276f69246a4afc2dc822280f207c4843b5c57741e66e0e4255209cff9d4e6abbf2b50e974348be692ec0782f8969ec92ea035e09dd40bcbef0b2df28756361316f7df803ef4b2e08812183c0f9ec11e5118a5875e92120b2fc0c85c6d9fc2e7d5fe366185f57e7c091ff3c623b209721117b296c5e13dab69b02e7dfc4b160c8c368ea0ece7e3242f47afd93a13a128d65935133da4b75d94ba0078ba5f5d3974b430e197beb5a72df804ea865318e72379140b6deb10be35e7651cf55a3538e2cfcd8c8cebd06731634ff88524d1c3553822a839720dc14134c6f44090819a0122bcc9eacdfd656f5414ff7c61be23099bde3f261f33f754bccba53a045f5d8d929b474a18c0935329d74834333531da1caf5448c7e001b876d4006b423f30ee47f5a67fb0a4f014b520daf74a28b48a36434eb36f684da4eb23ba7c1a7c5e9c58bd25f822b5f69aaf97d7872dbeb169743d9dc4bb9a3a8bbb4646e6c06be627745ccdf3ec41dbd839ba733ce4e8539d0a6d9cb783838a7c76566f0e305e394cffe7d3487ac0d289320e4317f9465146cf495e09e86aa12373ee983343984361ae86ee4a08bb4703f4ea9d6fa7e731e8e3a25edf785af19b641ef21fcb0b0f9ad6bf4d7eb2a1f8d11a9be88e7ae6e95f2cb5938bbd4336d3fe1ff5509b47d3b6eb1b8b1f92cd0fb12d92e152fb47ddaef3856a1919586dfde89dd47d3e88478e9ca42055ff4513ba83e853d8606ae3eb77cff8b74cef450bf60ca132076f8b62d34b106414b2e17133651732db18aa9c32404dcfe6e7d50b1aaee7ebc7afd4e6dc55b491828adb47368611c0cd03d7502c0a21d1bef2b4aafa1a9bc27f6699caa876866e11bebd5961f61c59891daeb1ee04186517025f79cafb5a601ed7c260ff4cf317f66e177623362caccfdf0e9eea18ede514f0bab2a9a15608e80460f79b3543433b815eec971ec71d29e1b6af1d017f93f585a3ac9d68fb655c9297609c0020987e98d0d95c33192422360d672ac5ac0784d0b65524c3ab1138f3a211c64ff4ff24474359171da0e825fc17920b87f0786cbb4f39069217ed1cbd739f72266b1b9015ead3c33de8b073095c57f433f4a58d54aa6ce6860a8e1e492556c087b54543750ab3601b8186c909d1d4d2db11bbec0f1825a22e58e10106520a3474a2356566aa4346f0a8295dbd91161d712598249e5c74d6dddb4766ac360a79f43f3882bd1b89d2b000ad8c6fe9768656fd0cc0770ec25fa3068d4fc19dfed351ca5e5d989b5484177cce81b2c2dbf9016536c0dec99ccb926d98110193e9e2126834cca5537631f6a043236bee67b98c62e68de6ed86067acfbd108de72367d2e7baca053a98fd144be6057e1bd0f0898a96ce8ad87c657584a01b30e95623828df795ea276e845104a4ebe7ca1dfcf3d4077ca89ce5c9eca19c55a86a6abec6756defd3c4ae7de7ee49341644624a774c3eb0cd5395bc617076960825ef5c637fbacdda2731cb659b6280cd725a75f7cf155a3583d1c8cde11715f392e299305012f2dd53041f10af33eaf070d3b77a6cb298be041070f32b43d793c663a169e01961d679dc8c2f14364c8e19f6bbdf63d730eb88a1ba17ffc55729f0a9f8688ff3e430426f490b83d4941701eedee559786cb4060032f9fc22b0e76eb262fbff4ea92d88d78cc202a97443105e2886d8ee963b3e0316366b7e68f9dacf2bfe9587d5556a9764b8d16f48b6ef7c90e3b489e90bb3295f1e63c31d8f46b1634ccbaea26316a81f0215d3acfb82ffad27260b9cbbaabec107b053019bd46641db01d62f66ae4583a237f05b9b0eae1759ea73a68fb23eeb8837fc1668ab90ee744936a976a4905c120d1abfe0188b8530ded4566c36e1fc213bbb24388199162eefc2e715ade406d083d53c6af915e963f27407567544fe485a1db2c819c44f080a0d858db2585020922c27d2634e38d378fdf136ba90c87cacf901fbf99dfe931452c62f1aed2dc7b0cc7d509e0652a70cd0d63094e8198a39ae7f4d95845eeeeccb1b9a1c069e555ade5289a69604c3ccaa2ba004a32ff3ede402dc7da99e885b97791bb52611f3a011369dff4bf365f835b737d4263aba9f96515ff82e6741d0173d940e17c3ce290e7263671cf016c4e7513821009621ed5f4a12ba413446afe97b331ab74ea4ac027a57881495576f204e2b0ce9b621a4fdba0b39909d534cf55c055538ea29993757a61344103c3869ac7f4d1ef02d92c863fbc1f9e49869045f3d8ca1e11a37b8a945e0319151a10bad9178ca9f3005913ced39a5d51ea13e6eea84ff853822dcf97f5055bf8dc8b7eb409ea236a6c93f0a6ca9d68108ac29bdf289315f918e1f3bc59a71a25b0d3ca8fcbb7406997bc5a1ed58f27abbbbfff86016aa0114a5c705319c8596d8cb698e6fd003674af22971d3ddb3a2e185d31d65ef29ffaca150c791bfae3ce1a088d8e73d9d44982de052e7318a290a27b89f195a769c2edb6392da54db0caf10373444618c5a5bf2749cccfd664cb95013354d0b38fb7b368ed5a48be4f09677d222dd7bf88b4bc6a09fcbf7d32f0df53a420f3b2d9ac25c4eda3fa5fb87e24a914629f19df2bf3cdf825f39708455ec3a24b802f036fb2a16af1a8750357d53e2ea3dd2c135689ca57072410283b617f0209fe4aff3b438359ce8108686fc71af9d3d074fb7473534bbf558a682eff77b17d9ad6c0cc57f486b690c3d14b69ecc05d56acb9cd93008df56e3fcab41705ff479b393a640f98ba763d23aca4355534a1c590fe766a1d529651068121d2e230246be00c2cce5d4ef35a76685734c9d367066a16945918444b401ffefb7b56e8e94fe68a1f2158b25684baeb9acd67f99e36fc0ea2033e445735e90c7fdc99b078789f656309e37b08491cf99eb2b7f8e0a7d0e703dac13c0b16752a60b3b6576926a39486503b2beb61a8d8670ad06bd7b2a3e4567201d59184772ab315461997d1cc06e0931b12d18840bc0a5d849b0ea7635394e686ea320d9f5c7f42da33fbdb720f426bd273a60d19826e1949ea7ab8bc097fc55402e80a4e59137b588ba55b439aba5cdbb5eb86bd34168cce0f694bc2449fddcc4c14ed98e056a7610e8df0f74865f5010354eeaba3728fbe3e7766f26b8c70bc3e97117c220d3e3de27b2853f53be41983ccb7eb07614f3441aa9c87d0c8134386a33c6df161fafea8c6e2df7946f5ff3a7faef6f5d5c694f691519da17e639664f66c57b03ada5c26cb5439e9e63aaa9b6589b6ac7cb0c46b522c0de0445487fbcb92f2f3257ae9659d0ea9847961613d4dbe56baa35e7200ffd0c0654ac52d3f3be1865493137d221746fd12243a6b1f2b7629f3f56da2929eb3a13a909327090aff5a2d67a8f642e441ac708e2d0af9a18116b3a6a0045a158b3f80fba98b45ea6f768f3561e33273fc96aa5ad6ef0682ef928da3712e8c4b3bcb919755f1ca1dfd7b2a3abf6ce50aefc87d31bf92e8a2d9c08c3d6de7a399073bd0a9513e3e2eac093c90c2554b91efb066264eecadcf4a11cbc165d3f3a72d91d035dd36fd9018f8148ee0b8fd06408cbc735849a5fabb2e4b8135f2c46087a0ba95baf29769cabfd4def8676a060481b7213d3c6d62ad4c57919443d26381abfa92e15f6cad8a5b6bf30750920d358f3abd80d9154748d4d34ddc0d1d7002fac7d482ca53e8620f111d820fdc9481371ebc794f81178e3b2cb89463368fbd9cff34159269660662eefbde445544c6fe0958c9e8e35da87a138631932f21e9b05261fd9ee56089ef5cc84a8ee847fd8c6c7296dd16561d662437bbd2059d2ff67499105321bfbcc4c43cefd0fbf9ba46efe72c95c761ec0202d25205a42de42371057b4e63fdd2ef6c2444e2db23ef3e69a0b45402cba5bcf2c9e002ba0cbbee60ccdb4e38323a2929d7233c22d5713c97b136db020d8e5ec96cdad2da723bf4c79ad56211dfbadb6d62fa35931b7d36f72667d70c03ae5b21c1bb5ea42f7d0dc0b8f0cf4bf2e98da7af1add69c5f9d58ad1da86801f35f44998dec76d00bdced2a8c6b4ac222e3c164e69f687ce472ed38a3aa8733a63f4d3a569ff57bf55c6c2d1ac9588fd6277d1093c890c5ae6aaf9d3c8a4ed984f0386d797055db4319f5dd1905875805d8e8c541a7efd69836231ef390b904a72b8f876485f90350cd8f9fef8ab6905986e52b0d5cacacdcb64db561f0c9014cca056d78e2837d7b595e7697ac49440add33daa3dacf45fb53cafa955111967b07211a0eabd94eb83c4ee6892b656678a1873f0cba95670afeb4d153e46f6f861a5de4a24978943aa6589061d2f28673937d2c83944a7513ae059fe76d4d3c8ba757e8585e8ec3580a68bc63b00e0e4ca6ebf7fe465289537583c11d43673d82e6b5950fab2f35dc65b93fa98e851a32f8a17aeae3790176a58c6d9fd8d0b7b4d9f135919ac5fda48b4d798297955aa7de219a3ca1422db5e82f9f293c64d9589451cab5e6b1d7a9919b7bfa282ae69bd932980961234e411ac6de565ce277d413062540ff6f83bf5051fa74d915dc9bd0fe004b8f8036cdfddfb02190a62e025eb4c7e9bb7644ff0d305cb72e4492e3fddc305a1085b2f81b6f5859ce08762eb96b7d57a9f47bed2b141f04fa5372643dbed1add7fce740061ae3b288c40f405760da58c920ea5902a67390961c762407f137e214fe2f912afac9630b8ad764ef23765fd458ac6f3e8873bada9e26b0180f210eba39ddb2df9569cf7ac99b9545caa68f28a49096217a1f18fb10bb0f071046c399f65041ebbe79e223634db7eaa160437c0ba30d538101a1664640dc92d55320e48ffb9fb3dea706bf3d9494996d7218844881681625797021988c3a9d25b54f68a2d18a7d103c7d4188c69ee87ec6831b7ad98ef07d87f1e49c2c9aff02c38752bf8ee14bd42d8a101a00350bae8dcfbb6dbb09ed5f6b1be57ddaec3e0f67e2f31efca22192797b5cfa597d8c010bba12621aaa834c169433309bdd31517f571ca3f16a8de98d92ae4cc9140768d0c3f05be3862dc97c46128858d1a18ebcfc1b30392e3d6ee6c576eaf2166a09f785e5167ca0f266caed600c7640c752e067e7e8df97e3b9bfc07f9bccd43491d05e4733d4917d82a2f5675ec51fd49fb24a883ed559c5847010a81b19ae9de09e037bb18e2ce5c63220dac44e69b1f0bd89bd415c973c546ff81947ea1b837f9a79668af0c0db85fa69783936f75180916cec008ad561a93216e01ae08bac05db7f2b90c8531bf7d2b188ac72f52813e0d1e6d54eeb872056ac5fd71ac724c1eea035c9203dc4359a5935671f34779be749652c8ba442955e35e614449500a7d304d3a6d090ebe6731b8afb7e4fdbb49096041dd42ed16c2e59e2e8d2eb224137caaa34ff9447c95a5040bb5d9a98263b9807b3c193d354fada51ed8830d27d6f6164c36da8b3ce63b170ca4568986564b1617e8455230867f5e016d4ea31ebafcd088a247b1ae56f8af7f2ac0890bb0d313a9e1e81e7a3d62f15aacb4303d71896f491b2b537d9de8560d1b51e176b03dcf1b0189908b9174f7adaf73af4aaaf0d263109c6bb9d4b760ba7dd47c6533390c4dab4c2740b2ab4919d8dab6c9bfc8c171e42d9a1e93bd9319619c6e7c58da5123324dd7993877faefc493de80e427c79b8a88024abac0c812cbaef82beebde7de03b89a9f45f6e1ff3f47aed638ff3dfcacee6ed6b38b030a83647758448267ef43acee1a29719dddef9af186d0c6676c5b8a5af89bb8eb908096cf6bcc035b034f241c273158ad75486c91683c120da8c63fad0585a556c1cff9261e7aaf9187857ce389824d8a42d36e52408e5222bdce7bcf9304752eb235d3ecee45f7566b45c04c7a45efa3377576e78b85062b841476728bddb236c5dcfd5ac285cf61b3df3636d036c0a583b50361e3866963f95fe3e41706787a93e4a8b3bfd45d3b776de94d7add3b8299ef62be7a9d6d0a6718c5a8be269c5cf9d18a904f3adaebc8e778585bddfcd34f25378abfb641176d3cf2dbf1e2049716f21ce5d899e03c7662cfed98960695b51ca2a7a76360fbc52e899f66909e20a041bf2eea5f280a0315c75fd5399259144131798171a99041b4d7e83de6244223588abd7d1b58a7d874587b7c2035433fdc50c8bc07c5201132217f2c0ec7b5bc633f942e7d9e0870c280550ea5b52592790f6aea0c64a8b1a313308e3535eb3ee42bbb5365ba9ebbf90c4cb6861b0026dee103df2772542c107f4e023a4c11af9cfd4d5abc41a8c83a74f2b7ee7938bb9d684edf6c066f59ed3385d2114f6173c8421d8c6a5b00b3e13c17de95e1426152506c4519f57b4fb434e9d87526d3c832a21888388c555df006763a3048c448b46ed8e1c453c665518405c214476988dd102c549166c34b0e4a8e5022f0ae10a31b2141ea3fbc84bf9a0da28437c9e81eafc2d4e67825a31d4fc69cab59b8344e6a32b9e19f123c6eeb1a7690cdd4cf1768ffb7c40a18d5ddbc92c52a67032586e2251141f235a79378cda498d82a9e5cdb55307c4da3bc576766246f9aa21d94f2d9a76bc706075250ce8ff660cb6e61eff20415c7c74f774933b5264f49a0379687df2b13fb550ac01e128631941bf0bdb561fe9c0dca63b5c6e3e1052bee9945de38dcdd8c2a5aed0d08db4e3f17724eb1c517c58a4cced8408d09997159334c83fb61a0e974f1e1ee620f11015b3f594b760ca0472564f4d72e335e3812dc4887f688f4549866df6e7c7a080b0f0013186398df5720886cf176f6424c14dfb3636d608c00128196eeb211780765656595ad4795820ac99381c36e3e388074f88695604f3a05c987fe797294ae44435f0165296b7300d6eb43aaa4892fa9e304e68cee04f4c86dc6b6e3ef86a36ca283ea4d6176ac7b13d932ba614a54c3e9b50c27196deb501bb38e50020d53006b67a212b2f4d9e9a990ea22f583ff9d7d5e13bb8c8db340a71d0286d99370bd4ad8a036d05927dec937d2de0ba3815c7b4ece510d139ecf0869743c7b0d038fbd4ef08d70d23131f8ba39f2e61d7b2357179a84fd7d18183938927310aad8772911d85dfa759c0691a8ee4c11c2291fc2974c8ab346b509e83376ab0e6e305d9f56d74266d90e119ae3434209d7625ce072df57e721a35c62ac047fcd0770960aca92479cbc3dc7c9958e816adb147149731b14e813899c15e085b63e61df4dff2feb44a2be0a7c10d5123e184aa89fd6e34acae57cda1b3f6080b8368e08ca519b9a29a1241f62c8e314b8cba29e9aac081d60c19dab437a163f32622952408cd55f2edf1a7d65ea9520cf2a8e107a97b0a6ff70b80f0f6ceef68f0e30dc3a9b554fba7bbbc0ce107a0404cd23c9ec71a4aec6e44c345b340e618aa2cacd904b17f5aba0e7fe0a77d3c0d7148e747f78b7650e38c2137c19ca51938bf6d650aac24f06f34e154d9aae7ad5dc34c1d2c0bd463ec9755801eae2fd20bfae13f6a7dc87f59cd50c81cb58e6fca2cd336fafc00141e30081b774a7b412f3134a1c204c26652ca86afd75b57fbaff16309629f7088796a092dc7600979c7ae8b9cfc4935ec3a7711d59a5e88480583f5296cba5a519a5a4dae12721ed7898d6dfbb5b38f3f7d834e30196491c95c74cc3ecfe777b4d91e2f4c53c37482aacc5aae72bd3dd19bf52a96df6771c76c58c2627f2cd00b1bd0dc71f7f1356d84d48760062ba477037e410964162c16c93d12c8f458f4dd09060ff070b43012efe3c8d4f6229e379041fd5c6d27dfc897b1ce965fa30f0b4f9fd3af7f3a051cbee1f4bba2ecc2c2a396bf5f9fa0c85dd1bc6630e38666853a387e9870814fa272dec2c77b63e1489056bfafa9bbb76f7e04a3c9ce3c0644ab70addcaabafe425ece3403af6e841b7bcedf4f90101fc0d988d78b895fc9deb73ecd9ca1297d35b95da88c81ca4b6ab94dd7a244d69749e8f8d42157fcb5665bf8a5442120ece794ea9f0f9fc9117e1e73cfed9c1c0ce000499c068e64d5bc15a1e59a592ea327f4a6d1ed1cd8fea4fef2481bb0ceb928ff233aa389ea49034db06d24bc0420ee34415cd76e43a26f29294d822235a221c8e4ef175fc7bef9001c29e4170cf8ca45e1534084d0d77b231fd26db527cd06cd1f5aa63e85861886991a94a08f22ce9dce0f93cd0adbeb0dfcf9bc91eb4637756b7db40e27c5a4fb783be605b32ab84ce65dde5bab503b6dceed5602b016bc7e590f9ac855034b2890e20b5b5e03a9f7b970b88eddac370987931783fd19e24d7376b6c32e294e83687f3adecd561b5fa649dccf92087e0237515dc6ca482728c3076f2c58ef6a569dc39123d2a130089960704c40c82a84095d96bbbe67609fcef1232344ba30ec042bc2480e17167b15017871adb81527892526e93eb9df60fe435c9730394e6c6f2c1defc35f528528a2cb2d8b7de8c3402eca42c0a80f7edd81d885e4893a8e00936d389afe5d189d5fc551a954a5929c26811a0931a7f0af60584401e0ffadc6fde80deefab67d24b4995f079d44b150c1cd507e650547e2c684fc7f6ecb463d25c760f366bc5a2502f7087c87bf5aed52c410add96ce4c06f2e6a5af9fd07844cacde2cf86556b091cdf5c139e5abb8ca1b66ad08aae92714031fbefcde6caa4c9632b681dded08507f51e0c83b6995c2383c4ca37acfcd6a8932bc19f910ef07ae90ea4be8bd728a94ff6dcdd15eaffc5a78ce296ff39dc038289aba81f54adbdc74398c071ee4e69f40c413a881d047bd372750ee9ebb1a3aad9c3d05871b3049ad777e2288ba5d42222456ea9a018e8f62e9760596f7c7e191493cecc3d317914c2e170625c5c6fe36f9d02be80c80ec8237d746f4ff2cfc496c7095802c92eb869c556531ebdb5869616b5ab762a26f62a114aea2e4a4972ebc87277f0e883efc5051cc50e108997d08b0e79e29ec0f07d49853c92784ea1356bbab50dc6d3db4a86e6522552b106e1372bbcb1f36f6c0dc94373b3bc1cbe70c00e976194326150baab59b3599d2ae4dae2ef3631de8fbbedac972b61c19b51462140ae6337d8b022b7b2f68eb563880974b21d767871267d23d56627a116b9c3ff5e6ad39fbfc4797b1f6d4faf86a63e8b70514db05e01603ab87c77a69ee43d60d3a2f46fc94f27fabe57a6e22badbf800c31200443905deb716d0f37b47c7d7b70dbff537f5f45098ad8b97ad0ad5fdd5398573d637480718d3c1b1b6f89b9a9ccfe014439a3377be7e797d65bf21cc163e7c255b031b51f2ba7c2088e45f5c862c69536ed3c031d5bd9d13c5c7cc5927a1757a79de170e4d6813dc980646ef7c6de5818027c6b46d1c674a43d0c2f6398186f08053aa790d759633d80a57ec95d1f9d71a8aee048106ee100a6b582b792a7be659be6d9797e45d2d59108eb83eb7bf33c076455de3831c7d7a7310c7f83197d822d02bf97dd5587b6d6ff1c94e99ae39eb8cb96b34cc1b5485d68ee01f369ae6a969f1ee7114d34bd7440c86b9a46486384b1e1bbcf3aa043387d64452461f1cb109efb3739c5be9300a51a021a9178acf5cfef26ffa1b12d8912a0901ac8819649b073fec6d09d68593bf5e5c3c04b8161f2ef9709888887d69e7ae360688bb19a8a0588db2c65f9829ec8f74f797a742d13767d90cb29def757ee273072e93baa0b5a6b8fc160f00aacc0b4430813ae0f8d28ea4f5ccfe7c1a866e1d2b2db60d36d515793e629b3dfc753730c4059cfb7b4fe7fae3f31510b960c22402a4a12e8357ae2c84a9d4c9a4ad349d8eab5871470c7d4ed6b1f06b385e00ec33b7065a5948c794f8ca43ea8826046378d32daafa9dd4d61f6c580d4ee0900282c0ebd6aeb2db76c701168abdbc369dcaa6834ea3cd3d2c1ab287a6f7538f4dad6b92a57d30abe1c0bfe316823bbfa3d4163548e4ef94bd554239033887f74d3158fab0595d0b36f0026a70b0da9a2c2ef315d1c0286841935ed57ed6216f651ce64123b9f8f5388f6e42f01fcf83e1bd7cbcb070a3e81d59bfe2e9867f1e85076095d4f28b67f22375107316c95552365538f63e151391b6f3e42dbfa0f24e7d9fbf9bb5915fc25db8846994bc2a83319ea8c63198bccb5bea49c84f2f316ff94aa98cbb7a1849f0648d76280446242220547ef9e713130d156f3b36c9a771b8d529f363cacf81ecbe8f0b2b3cb049e9fc4bdac4865ac7661f1d781b1b9e572d7c7cde0808a57b50362df90553845bef1accd39f1229bdaee95ffaef6370e2ac21b472783521ee81853c6fda0008eb350cd6c2d6b78bfb8f32968860c51b397e6987f6d3c8ba7f9602693c67231077d22a6421b11b9f8815cbbcc367e610db40d25a090b466fe9115c844d29c9f742e358c20173f27e7648107ee4655cc035157a194b06e79a92357729bf8578678aee03bb6841f6986a45fc5ebb027aec0763ef28a3dfbeed972f975a2b7acad085c3b1118fedd626b52bb901f9e1530251b504033e1c49b0e6e67b7551e34f52f0da4900aa6333f96b162dffc916633fa29bc95b68bf8cfb5efdf19c0a080bafeb3beb66ea5a57dfd0de8633d0dff33b2776746e636b807aa5c8499c62b65287c86da2bf940d924eb3a25d1db18859397921a2f64a0f274f368e57aaba2d8ef32a456a8cfa45c42208a8ab89ef746204f1121e8608d430cc6a5f38823ec9c9567d1da80b99b0ecfa7780e4cdd583dce769c9e87b836cd5436f5fee140646947544287b7f5fbaebeb77c740e651207160da973f090735141a975ff87b5995ee27bf6717a341e176cb717dc0d19140b116b94d2bf5c59c50e8651512c5f0dbade421af26ea1878ad0019e19e99c5b4bbe059213c1b5889d8ebc4f454aa45c8ff2e2e74d53c5c18bb6f305ec1cda95e6b514da43bc1b88f617d0c80a5de64d4458933aefeb20761e1c199bd1a5f2e0475faaf2dc81377eba6ce30172613bc56901610df4f3a4879c4a88f7664b86c5b094915ffdf8851e9937807ad6ab39c1631ee0a2e7fb5a98d90dc5ddac30aafb1d86f19fef2d52bff1e1cc9f12e300edb397a5eac267fa219b991dc8069625687d01feb3f57b3af1ca8641352ee9ecd24169319a2982bfabf11e370aebe8ea6dc5b4e5e3abddc47ba192d627e320b57dfedf0649c2b1e6b357790fca1714fc702590164105c98102d2df3459822d2c2751da106a7623ea44ab6a1c70a48a70f735ac0156f5f72c1015fde01455b10a696e0ca4edde81d0a3f32df7847459f7ec3351f4c9a97911f8465ae46db4246c439b9ff33528c4fa3c53eddbe2130986e11713da34216a5af6ad34ec78056dc67bad49abff900e918f093afecdf0377b35702ae6e98d9242db13bfc839c380fb536c832e57168ccc59c5e9ef7a0c32d8b2337b0bd167a8f0d0731f71211ed3a0d5422d2870ca8f7c16e321b52c35f3090b3bec3149c90a5e0376b08f2c24ac288acc810eb624b2517719246a68dfc5566a0627c3886f3ec50349fbfeffc7dcf4d95d9f31cba441bd7a5e2efdb9110a66fd4c1bbc72a049058b32e136022d17f352292900197b12685fd857c17950a389b06b4d897dd7874231e9ac9231d0cf34cf2539406567137a90cb7a88da70daf35af2d71c07ce3d20f5ea769d63c5b7633d4825a46784526919960e3a2c3f27552d2ac00d715a675e1b9d7cd5c96725d2d8e4f274dc3adca6b86a3b8890ca45b1ca95fe9bb61ff8c5b514d31520c84ef9727af357aecdb16abb9f61f3211380886e62d9f8834cfd5accbe1d83ad71417a70ca781194eec56a6cba1f4c9652f4779cf80ee4219c379abcdbe12a8665f56826ef75bb94f118324f49b24ebdda55c04e10782f0fa366a3256c4ece46821ff2323ff4c706d4639bf1fe7ecb6c986c58c474612716246f67ecada57cd7befd15fada300d893cd0ccb677acf06ef949fc44ed66e3e3554587bb2a67831de9f95c3e85f966224fe463b53e852ee0f424077ef97741e0b1dc20818882bcb8296f291ff8ccb0c96daf52e6595cbecb5fa4374d382026c008dc843d4910fc3a12205d82702b5d89a9a5979cc85d29e79d984306b97f4836de2d73a1bb8604d63519ba354116a0dfa53fd202e324160dcd3e16badb4e07da1d7c3601027652d016dae44adfcacccccc86600739273a44defd7a5bf4c39b793eabd89acbf600628934258faa68079b27d501f0e3da51c40f46b42931a6a2d1c85f9ec5a2800e17d650086b1ae344add5272c8e0f24c66a7651c9268fc81e05adbf2c0c68a149f7a4601d678fa6804041fdb85c001b0b20128cf59577cda777d8ad3246686acfaf78dad4fc87cfe5a5efae1deb4648afe7102d37fd86402c383cee8f99e7cb1fa651e72922ddf41607b0d958ccbcb2dde9628811ce43772a9f7cc111993f30653f228fbab0caf8f62495a65dc25815ed8cf1c784d5c2693880c4cd719ffa964027541f93f349891e5548a4bb1d4b2f6033e0b74b6ae339d5c11d16d9653526d33276fab38bcf2e8f695a9bb201fc4d20301ea941e07755662a5e4fc7177c0be57b44e226d4e823c72e0d144605a78e51aad83cb4eed574bcf70df0ebbc7f02634639944cb4902b7567a7e7f5ac78628c4935cba58902978142692559a65c9a65fa3d623a4b12507b1766f9456116ad275338b9706161e45c0a976cc29d9be0eb598fb2052edabac51720c23887e7ff9a53c85830d696799e9664f644f94104e25fcf0be67d11f94b581809ff459c7e1935ba2a9ea0448b64566d0cf8634c4dd7e9c9fab17e345ed7416ef9f269706c317edc155c345b40d92db54edef157096cea7225ec66cb2b7f15312a3e11447477ba42213c1e234ce39e23d9d175f5cc2c04a4462dada4acc01cab97ba96367ad76e45ccfebbe9447226b2aa987be4cb57e3ab8c497339b619ad675b5a6b14f83327d3fdebe6a10e129f575abfd3331dcad12cbfbc9114585eb6df58a772cb914c9c8458efade259c412f1a665ee5e28cca07e9cbbbff3688dc1dbb0ffaf0b8197d799b0837aede35af59be35f58139bdf5b95c4ecba5ea75dfdf0083f79f76fa8f63fe93af5e7efac16d4f522ce34a7b31a1b0ca7c2dcecd1bfd5b8b0180298af02e1afc39bf894cd481b663a483082ceaa1ad52693ce43b015da1dffd0b5ac987574600c4925dc426a522b0110890c851ab2cb49464b0c30fb74724d42bbe7f44e2a6a992c44369a38fb697418ed4ae7086d199959b94a42569db5044d67fcfb0aa1466fbf4fd3e71f5c8337f6a77806a51e631f3608c9e4fcbbcb3dddd6c8725d1297a435737b7913bde51e08ade4ab4e4a6936b5dec41fb2bb8fa927c5607cf0155d7e17ef622d7289b0a00fd021470324329fe4357185b91e04a2e1c5a57fc24e4da177afc889d7e5e707e49d4fc26c2226b141f8905f42c8266c027f3ad3933fd3c5b08aae18eaddc93082123db3f6bafadf8bcf436b6386f2ffbed615ceb1e5ee4ebc330b8bf6771a95c4a509c37c58f68662593af4f1d33dc037d3f1a26e458321d2c37229cf166b1eca59bdaa56b0dcaaabfc3a91ece7e225bfd3f324182e4aaace93bb49449c3b0cbd241421196eaff97de7b7466515ca2e0ab9eda99b601adb5b80ee9e384ee3591162f929fe2fb2f1c0af6c283c5ed4903b26d097d592027b22012cf71f8e861c8e540da2157ccb429be1e17ddaf33d5ba9d064c0e7cd0e7cd401d2bbd92a20bf043a2c5aed20b5b3695cd0ebc91f18cd29042023912e169b46d9679813437998e21810cf0103a654b1b456a4ac83e55d307c7b698f6ac40375183a751b6ba508129f66f8b0aa9380a0b9fbb7a7071a1ec9cd2987fff2e7d1ec03cc51f33adad74e30cb610cbaf75e7072dee7ce808690cfbb2679d1ca45729fff0ef0b45e00a9e88bd84a7e57c73e1f16fbdff1f9d96257e80e601afecf57663c3eccfe0fb6c88f63b68b59b95d33c219ed1406970b8f43ec6c6d51263506c49bf3876d0486891332c0b44d7cfa13a5c2fd04ebf97af9664db5a1a846c95903873ba560c7b88bb77509256974f622fa4b28b95148b12304d9c38c284dc0b41f358e38cb198725c0b35d55bc056fc130ce3657f77da99d3b8f4aad3798edf100dc6b31f61461a6fe06aa41f8f04bf641d6e61a3d81bfe564fec11fad0de4098aa10472df7bcdb91968ce388ca1c4f66099159ab552bda2801af115fb718fcc7df7a9bfbbaa60ae59d47eed3e7a544ec885cd78c26ab9bc87bcf4c6f7ab16d3717db7791ae644732dd9cb0f369ea6a3564650df967f35bed9fe38fca85fbaed2e06ee4a2f8f4ee7c0558f310638ea3f1998e9ece33bf2292f09baa4f0111e9a9eafc3db0cc775f275a9104ca97d5df2d9dd4b7fb62cfb364d73d890cccffee8f93ead47a80af0a818948cb22fd16207976f91d350db040eb9ca96d8f09a5bb79b865c164b36584b13d016d4a12287b036bfe252fd01efa21212ba66f8dc0f6e6e7660901c45092f5d0dc3d6e1026bf0eb25c312c3882c90fa3ccde82e9e519e382d4ddd94865af3c8df3fb95d639083f461927185599751a5304914006d73a02a6514d2290b7d48020b50a93aa14b7d5a05b92761ae032c84599166737232c518c1186d5ba7b5b3c4b21e5fd892a259f375b0523bf24e15809ab76dd4d87e639e1dd90513ec4ec18eadb4b9cba3e50a2930f767504be23ecb29afaee5af6de01104b2dcc455aca3bdaf5057d813eaeab99883919e50d35062a68bef94ce0f4c2241fd01d1f2d6ce7f242b35f540710a6fa940c5bf5e4fa0d56d9e1775a7ad5d5a304caa15782c411b0223e1d904f974ee070ec4fadbdfe8650a7b0c4d71d592fcdaacc8c0bed3fe5c6214257cd9697b9c5d250c0dffbff067924673ea187c19c1410e87be556db94bdef79928373bc1257f9040b72769551a466c9e9d6413c9accf0e1d2b3da4eda545075f3eff32d88cb36cea54a69e739208c0f2946d425ec0e98716bdf1dad9a9a4a6692ed46e57dbde4ff28b3fbefcf615318ff77f9cc8b75b55dfbe75e904f0cfe452035f95bee1329c6ffeafb865a077b859c138efd00f9d963dc59030ffabe6a609599eb7e0b19bd31628f1eead3c5f08853d1903db7f48e3aced18019e4b58a8a372624b3c31c75add6dea612f13fd38aa03137d2ac6ef8949311fd516ae255d731babdc5538e9e3414f5cbe0e7de20bb95740a9628c0f9c48dfad71d99f5babbb93fe2c50abcf1ca103fe3816f6141da2c0882ab30b63744e915a266ab6814128041fe00fd61ef57ffc58fb19806ec5a97da1092c295e4113f59f88d89d5ce4879750432386671c');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798887822749,1798887818359);
INSERT INTO "outages" VALUES('',1798887832130,1798887828119);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('bcf49225d642b5e20cb504c6ec7b7ed8');
INSERT INTO "people" VALUES('66fc19ced83288ccf7770e90b3b51e69');
INSERT INTO "people" VALUES('81f86dc6f222f87cb2821409af38c3b7');
INSERT INTO "people" VALUES('07e2a1a7903ef2a190225d3e0d500f87');
INSERT INTO "people" VALUES('198a48b3e7ada1a76f9e751bdf126158');
INSERT INTO "people" VALUES('58b0b6862fcd3d55aadf78069b9a6e2d');
INSERT INTO "people" VALUES('4425031d10809d2b5ed9a9f0715c3f3e');
INSERT INTO "people" VALUES('4b56ffa3a237fc222db287e388f4bac3');
INSERT INTO "people" VALUES('b8d82e7aa7f9962e9c2a2d97a0d270b6');
INSERT INTO "people" VALUES('aa3d4aca3c9fc4bec3d002738fc081c6');
INSERT INTO "people" VALUES('9b097310cb5cc4088ba5182c754fcdd7');
INSERT INTO "people" VALUES('725c2e714a803ff59b0916f0e1393833');
INSERT INTO "people" VALUES('c714b0ab2c865ed1671745024e1f6eaf');
INSERT INTO "people" VALUES('8d3df50d6f3a1bc565be00e61653f9d4');
INSERT INTO "people" VALUES('a606703435b261545d0d5f9c31b1248e');
INSERT INTO "people" VALUES('3e4c2bdf4b88734e2c86e716a2f861d9');
INSERT INTO "people" VALUES('1ef50d350dcf428bca61aeb2482e98ad');
INSERT INTO "people" VALUES('576e67420276e73fa5b0c899f651f24d');
INSERT INTO "people" VALUES('ef4c72fd2551cbaa6b73572990a1f112');
INSERT INTO "people" VALUES('2154deb7c1a6da30c9bbdf7aa4b2ee6b');
INSERT INTO "people" VALUES('95d43039fa24112af73944b8e8dc0153');
INSERT INTO "people" VALUES('5810d7cbf06b31f74af76590bd6c85b1');
INSERT INTO "people" VALUES('0c3f2bbb04c8eaaeac60aa54ee757c05');
INSERT INTO "people" VALUES('9dcf29280c64ff132f102d4b5225a99e');
INSERT INTO "people" VALUES('4df76556dd637d14b979ac2c2925c441');
INSERT INTO "people" VALUES('aac844fca4a6752588afb95b51ebcdad');
INSERT INTO "people" VALUES('8410697951b408a67717356ce8db53ab');
INSERT INTO "people" VALUES('8b9d1db941ee264816abdb91ff036a71');
INSERT INTO "people" VALUES('934c826358c460fddb0f39998a24f524');
INSERT INTO "people" VALUES('e89d067883662fb2b51b48b0f14a4018');
INSERT INTO "people" VALUES('268e7e0fad92b0f5cfafd706e19bfa67');
INSERT INTO "people" VALUES('9d731e2ec63f32d325f006487b60dd18');
INSERT INTO "people" VALUES('63c57ba982a119478984fbdd93a8bc51');
INSERT INTO "people" VALUES('bacdb70de066eb7d0a78d88aec3f62a0');
INSERT INTO "people" VALUES('931ebec469bd5b015deec5c0f49e6953');
INSERT INTO "people" VALUES('92e7ea02e227816d3eb8b46eea2fdef4');
INSERT INTO "people" VALUES('b9a6e8f7e8ddfafc69d9962998b5b83f');
INSERT INTO "people" VALUES('5b3e10428024769a9f8a45a396c9a2ff');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('656242920','29f7de8153dcc3f425cd6a02b67e0d6d7f73cc38473669c94d92cb0172f3d4e1','6bd721d0b1155e5e','',1798887822834);
INSERT INTO "presence" VALUES('656242920','2caab4d79ba1b62c92a6a6e8dd45c3e241b4340143bbc8aba09519893325864c','6bd721d0b1155e5e','',1798887823576);
INSERT INTO "presence" VALUES('739858654','b8065279772a7bdc6db6b065f19b9d1f6faa51ab30ef0a5f99c6eaea1caaeb9c','6bd721d0b1155e5e','',1798887823609);
INSERT INTO "presence" VALUES('739858654','d83948a09ae1465386c95aa6341739ad2b6665189e0e7cfeeeaf620d2cfef530','6bd721d0b1155e5e','',1798887823629);
INSERT INTO "presence" VALUES('739858654','5062ae003e2284225975f9f18cab300fcba0c4ab092c4cbd57d1483a5fcf4eee','6bd721d0b1155e5e','',1798887823644);
INSERT INTO "presence" VALUES('739858654','6e5e0e42d4ac7db3bdfb66c91f510fbb97ffb522830362358babb95c3091cb46','6bd721d0b1155e5e','',1798887823659);
INSERT INTO "presence" VALUES('739858654','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','6bd721d0b1155e5e','',1798887824899);
INSERT INTO "presence" VALUES('739858654','79f43e2042b5eb7330a93d514982c4b6f6956a0839065a16fde3be4e60ab76dd','6bd721d0b1155e5e','',1798887824902);
INSERT INTO "presence" VALUES('336490313','33d4d2d3f0129b4c801e11d956e3f04ef8e2e1d3894bec49cefec19e4dea7863','6bd721d0b1155e5e','',1798887825057);
INSERT INTO "presence" VALUES('336490313','1d0678085104a52ad74111bf047ccba439004f0064dc075a79b23543ac1eb370','6bd721d0b1155e5e','',1798887825081);
INSERT INTO "presence" VALUES('336490313','33d4d2d3f0129b4c801e11d956e3f04ef8e2e1d3894bec49cefec19e4dea7863','3a40ace049a1aedf','',1798887840882);
INSERT INTO "presence" VALUES('901437908','feb07d006a0d704f9d5f4df8b320d3b6c119134503bc92c17fa96e43296e8753','3a40ace049a1aedf','',1798887840909);
INSERT INTO "presence" VALUES('901437908','a9b41fbf30373c9cc2910799a6170704c092d0d041def376f83b93b03617fefa','3a40ace049a1aedf','',1798887840914);
INSERT INTO "presence" VALUES('731618926','9c5b1a7ed391a283d28b17b8c13a0220ceb4d1c3ba5e33306122073428b250ff','3a40ace049a1aedf','',1798887840923);
INSERT INTO "presence" VALUES('731618926','9bdb3c129fc24ca4442c08646488d144792ba556aa3c14c07c9741cdae93c676','3a40ace049a1aedf','',1798887840928);
INSERT INTO "presence" VALUES('587595826','f5b33a53ea40109488fd298afca21d0213731878d86660b21e5392718ffa4fc0','3a40ace049a1aedf','',1798887840947);
INSERT INTO "presence" VALUES('587595826','807462477264e00034f67e827219ec15f8bcabda57df0d1dbda9b855064bae82','3a40ace049a1aedf','',1798887840956);
INSERT INTO "presence" VALUES('587595826','13793eab33ecc753fadace2d98775ac3d8d6ed6545fd62147c9c4659675afe40','3a40ace049a1aedf','',1798887832668);
INSERT INTO "presence" VALUES('558349441','419f9c1ae34b35eff42d475e41b569c4369a77038b984d47eec45f54f175f3e2','3a40ace049a1aedf','',1798887840975);
INSERT INTO "presence" VALUES('558349441','27327100abb449d149c6dbb24f8e5463568e5b700a483bd13f0ffbb2ead1d644','3a40ace049a1aedf','',1798887840979);
INSERT INTO "presence" VALUES('558349441','44c393b445ba9eaf3b8388ac687ef769ae133a6dbeaf8febedd90ca86a31a5b0','3a40ace049a1aedf','',1798887832732);
INSERT INTO "presence" VALUES('558349441','5e54f16ebff5c6d5e4ecce8624bcda5a868e2bfead487df0449542e407510753','3a40ace049a1aedf','',1798887840984);
INSERT INTO "presence" VALUES('558349441','c83fdda3e331c7dc2e4a7c85662e1fed0def366da6e6e5e46d669fef2c8521f7','3a40ace049a1aedf','',1798887832762);
INSERT INTO "presence" VALUES('558349441','7979cf249e81115ef6cf1e6859ae4f9f59e3e11e75669c1e50f5938cd9ff9721','3a40ace049a1aedf','',1798887840987);
INSERT INTO "presence" VALUES('558349441','527dda0e6e9c6e3dcb7511feea1618edd56770215ef00e6bb880d1cde9ce4085','3a40ace049a1aedf','',1798887832784);
INSERT INTO "presence" VALUES('558349441','9fe88c1d26965e3a89125cd50f94877b38e43613630107d9cfad20faea81eedf','3a40ace049a1aedf','',1798887840992);
INSERT INTO "presence" VALUES('558349441','7cd83f0ece279e83e1a39f3d496dba07db44f8458e29f7ed341163e70b59beb5','3a40ace049a1aedf','',1798887832808);
INSERT INTO "presence" VALUES('558349441','a351f87923d79a5b99cfb2b7a7f05386f52f1972746b51cef52231f5d83b7d72','3a40ace049a1aedf','',1798887840997);
INSERT INTO "presence" VALUES('558349441','6a7afbe4251d436bd4f73dcf264ad15649326e05272c4856f1aaa1a1349fe798','3a40ace049a1aedf','',1798887832830);
INSERT INTO "presence" VALUES('558349441','c4fbd46f5f2d2f03f020a068b852f69660b59f72886b469ccb60e55608805224','3a40ace049a1aedf','',1798887841001);
INSERT INTO "presence" VALUES('558349441','0b5ae752ae99b57c62138ac99eb7f0815a0724e287f83bca823bc194b736646b','3a40ace049a1aedf','',1798887832852);
INSERT INTO "presence" VALUES('301243419','88b2cbc7a2a427806071aca5233d37ac55f2e507455157b8fdcc1920812333ea','3a40ace049a1aedf','',1798887836647);
INSERT INTO "presence" VALUES('301243419','3160d1161e21d397cc9174ff0f323519a98b82ddc82a108712f9b67d6909576c','3a40ace049a1aedf','',1798887836675);
INSERT INTO "presence" VALUES('301243419','4afaf283b63db0939f6be7b7e6463b2a23953b9fcc691781f1c77b8883133701','3a40ace049a1aedf','',1798887833350);
INSERT INTO "presence" VALUES('301243419','65e2dd3d300f6d45c8a0664bb04c8e820cd551f19c01667e9d15ad2e3220ea1f','3a40ace049a1aedf','',1798887836680);
INSERT INTO "presence" VALUES('301243419','e562f826f8e1bafd0a9366efe6c4ea1a26b4b7b07ee10e366547e36d04729352','3a40ace049a1aedf','',1798887833371);
INSERT INTO "presence" VALUES('301243419','e6caca60a0ee3c2d0e360b24a8e85cb80bba14dd3e26c930d3b1d3e09266a4bf','3a40ace049a1aedf','',1798887836690);
INSERT INTO "presence" VALUES('301243419','98caf44a099649a9985b35e74b449176a28c4e3f970d708fea8abbdcf7e14ef1','3a40ace049a1aedf','',1798887833392);
INSERT INTO "presence" VALUES('301243419','25398ca5ad0d448a60060234e8d9fca538e7ecd1e5ead7b0befd0fa5b44da673','3a40ace049a1aedf','',1798887836695);
INSERT INTO "presence" VALUES('301243419','044db9207e4895f5da76deed97ed7316309fa78e4794a7344eb092f6db121511','3a40ace049a1aedf','',1798887833413);
INSERT INTO "presence" VALUES('474292691','442b5ecf9046051310e25dcfe737cb158fd8cf304620f1e8ff1773559c2fae6d','3a40ace049a1aedf','',1798887836829);
INSERT INTO "presence" VALUES('474292691','a5d48ba3afe056cedff63f8c18acb01e8cf3da1ea02677a424aada23a7d4413b','3a40ace049a1aedf','',1798887836843);
INSERT INTO "presence" VALUES('474292691','f53b8f24e231e0b41b32f2130d525ebcead4e2fbd84f8b0cf97e738d3b6bc9b0','3a40ace049a1aedf','',1798887836860);
INSERT INTO "presence" VALUES('474292691','b99b5fe24627688d4511505220999f78c8a7502a50be802532e8635733d4c3fc','3a40ace049a1aedf','',1798887836876);
INSERT INTO "presence" VALUES('474292691','d70195195c85d420edd4f000530ba57bba268183eb09cc7de459f336cddace1a','3a40ace049a1aedf','',1798887836891);
INSERT INTO "presence" VALUES('351762566','d4e0949ced6bbe3f1651e72dcf705d0bd5dfdb0b56b66118d315597a413bccba','3a40ace049a1aedf','',1798887837860);
INSERT INTO "presence" VALUES('351762566','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','3a40ace049a1aedf','',1798887837871);
INSERT INTO "presence" VALUES('120188299','dc47f221fab411e2d4f6b305c4199ab05c6c542a518d9117e7fbfffffa0ca625','3a40ace049a1aedf','',1798887839259);
INSERT INTO "presence" VALUES('120188299','2065a1416aab567b20babacd5fc79956f4c99b4c0e36e14785b26d0e6ca7a6ee','3a40ace049a1aedf','',1798887839274);
INSERT INTO "presence" VALUES('656242920','2caab4d79ba1b62c92a6a6e8dd45c3e241b4340143bbc8aba09519893325864c','3a40ace049a1aedf','',1798887840787);
INSERT INTO "presence" VALUES('656242920','29f7de8153dcc3f425cd6a02b67e0d6d7f73cc38473669c94d92cb0172f3d4e1','3a40ace049a1aedf','',1798887840798);
INSERT INTO "presence" VALUES('739858654','b8065279772a7bdc6db6b065f19b9d1f6faa51ab30ef0a5f99c6eaea1caaeb9c','3a40ace049a1aedf','',1798887840841);
INSERT INTO "presence" VALUES('739858654','d83948a09ae1465386c95aa6341739ad2b6665189e0e7cfeeeaf620d2cfef530','3a40ace049a1aedf','',1798887840847);
INSERT INTO "presence" VALUES('739858654','79f43e2042b5eb7330a93d514982c4b6f6956a0839065a16fde3be4e60ab76dd','3a40ace049a1aedf','',1798887840851);
INSERT INTO "presence" VALUES('739858654','6e5e0e42d4ac7db3bdfb66c91f510fbb97ffb522830362358babb95c3091cb46','3a40ace049a1aedf','',1798887840855);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('2dd2c6f9a2777594',1798887818360);
INSERT INTO "processes" VALUES('6bd721d0b1155e5e',1798887825159);
INSERT INTO "processes" VALUES('3a40ace049a1aedf',1798887841012);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('edc8795a8cda95916b19ea73c540f7ff02f94fef08d4f5ab1eb7dbf433560d85','recovery',1798887818567);
INSERT INTO "prompts" VALUES('97cf733cce724751707457c992295a270bbd9a7c4a5a1704ad6ad834b787da0c','recovery',1798887818617);
INSERT INTO "prompts" VALUES('c6cf58f869b0b2cbcf884e6797fef0b9cfa3a494cff7645ee65f214ebf19689f','recovery',1798887823589);
INSERT INTO "prompts" VALUES('006c20d2f3047aa8ad1ead15e271ca0e0e37ee291dd5af18c3d63cb6c3907c7d','recovery',1798887823618);
INSERT INTO "prompts" VALUES('b6f4f47915e851f2a54fdf3f18aac5ac973e3801cd4c598e08d07475003ec8d8','recovery',1798887823636);
INSERT INTO "prompts" VALUES('dc1e6dbb19f83cebd4e766df94210ae336ca54991e86ae0153057d43062208d3','recovery',1798887823651);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798887824843);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798887824874);
INSERT INTO "prompts" VALUES('5e0585a1870af8aaaea954daf95eda016ea7069de75738ceec1d9c2486d0342c','recovery',1798887825034);
INSERT INTO "prompts" VALUES('1d44c27034723bf8dee405ef6a7a38690469d8b79b7db7f9e5ddf713858ec3da','recovery',1798887825067);
INSERT INTO "prompts" VALUES('518c182dcf8bbdd57937eb5f740106b45ed0c2b4c77b74fdb8c12885ad013f23','recovery',1798887832294);
INSERT INTO "prompts" VALUES('adf4886529a1c96c7e4a5ef1aba2a02b902e56eaed7f6e8281f11415da609e79','recovery',1798887832322);
INSERT INTO "prompts" VALUES('2bff5c3e703258572a5ebee6a5854fcd2e734dbcf1f0b449b134284bd5c234de','recovery',1798887832338);
INSERT INTO "prompts" VALUES('9712f82225b8c99d9fc177c32bad0814878dc04965af399cef6c37ef6326560f','recovery',1798887832368);
INSERT INTO "prompts" VALUES('a22ae0218f5839c66f10a8ef9e87ee19a449ea9241d78fd71fb37d70feb06990','recovery',1798887832625);
INSERT INTO "prompts" VALUES('b3afd6ef37bee005a4b301629524f7fd5c28fc38e8987005cfe602faa8a8eb7b','recovery',1798887832645);
INSERT INTO "prompts" VALUES('1b0ccfa9844d8c5de7edd918746655f8713c0cc3a836d29cbef78566412d5ebb','recovery',1798887832660);
INSERT INTO "prompts" VALUES('96f530b8c60678618d35ba1f016751c300be7c6638abaec14087d20b039ab086','recovery',1798887832693);
INSERT INTO "prompts" VALUES('44c393b445ba9eaf3b8388ac687ef769ae133a6dbeaf8febedd90ca86a31a5b0','recovery',1798887832718);
INSERT INTO "prompts" VALUES('c83fdda3e331c7dc2e4a7c85662e1fed0def366da6e6e5e46d669fef2c8521f7','recovery',1798887832741);
INSERT INTO "prompts" VALUES('527dda0e6e9c6e3dcb7511feea1618edd56770215ef00e6bb880d1cde9ce4085','recovery',1798887832770);
INSERT INTO "prompts" VALUES('7cd83f0ece279e83e1a39f3d496dba07db44f8458e29f7ed341163e70b59beb5','recovery',1798887832794);
INSERT INTO "prompts" VALUES('6a7afbe4251d436bd4f73dcf264ad15649326e05272c4856f1aaa1a1349fe798','recovery',1798887832816);
INSERT INTO "prompts" VALUES('0b5ae752ae99b57c62138ac99eb7f0815a0724e287f83bca823bc194b736646b','recovery',1798887832838);
INSERT INTO "prompts" VALUES('8ee35eb36483a192e0946a326516a595be12b471267fc9ab91273d79daacbbd7','recovery',1798887833316);
INSERT INTO "prompts" VALUES('4afaf283b63db0939f6be7b7e6463b2a23953b9fcc691781f1c77b8883133701','recovery',1798887833336);
INSERT INTO "prompts" VALUES('e562f826f8e1bafd0a9366efe6c4ea1a26b4b7b07ee10e366547e36d04729352','recovery',1798887833358);
INSERT INTO "prompts" VALUES('98caf44a099649a9985b35e74b449176a28c4e3f970d708fea8abbdcf7e14ef1','recovery',1798887833379);
INSERT INTO "prompts" VALUES('044db9207e4895f5da76deed97ed7316309fa78e4794a7344eb092f6db121511','recovery',1798887833400);
INSERT INTO "prompts" VALUES('0f0bf2cde62dcce4f13c4c0d830d3a9df1aa8ee0e771e10e84d9d9e7cf191fa4','recovery',1798887836835);
INSERT INTO "prompts" VALUES('b87841b4cf38bfced9eb30ec55c56f03a8affade35f3e16ca0e05736b7659d59','recovery',1798887836851);
INSERT INTO "prompts" VALUES('30fa251f5a25acca5aebc5c42caf0f66ccf0681ce3beb72d45c2c9e3f00eaca1','recovery',1798887836867);
INSERT INTO "prompts" VALUES('bc4704198a8fc8734205f2e1986c106d0b1e121e9f7ffb17240a5443d5c32e30','recovery',1798887836882);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798887837247);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798887837803);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798887837844);
INSERT INTO "prompts" VALUES('f6be0dd532dc8399b553cdbc1fb4b9358af40cfe4d0881c727739896f86ad3a0','recovery',1798887839228);
INSERT INTO "prompts" VALUES('057b53ac2c816e614df6ce44c35288f455e33bf6bae20a667bd14cd387105cd6','recovery',1798887839265);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798887840825);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgvEVJiAa86WkgVFX8
mLkpP44HoBmsTTD7Q+7CrKTatzihRANCAARTlP3PTdm6SWN4uLezGG0gw41zWnRE
2Qwxf9wMZ/IHTHWdqFyIjTeg8PIhm5T/8fbM+qtfDDReZk7Zgz2s24rb
-----END PRIVATE KEY-----
');
CREATE TABLE pushes (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	endpoint TEXT NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	about BIGINT NOT NULL, 
	due_at BIGINT, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (room, member, endpoint, kind), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "pushes" VALUES('656242920',1,'http://127.0.0.1:36847/phone/0','end',1,NULL,1);
CREATE TABLE reviews (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE rooms (
	code VARCHAR(9) NOT NULL, 
	version INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, party VARCHAR(9), number INTEGER DEFAULT '0' NOT NULL, length INTEGER DEFAULT '0' NOT NULL, lobby TEXT DEFAULT '' NOT NULL, waits_for TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('656242920',7,2,1798887818585,1798887823578,NULL,NULL,'656242920',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"08f5cb022feb018c993d36b33891e4bd1dab1d7e29e770f17e25461765e6f0cf","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798887822835,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('739858654',102,3,1798887823594,1798887825010,NULL,NULL,'739858654',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"91c2753ede5ac253afe63c5e2d7595a9efbebc1677bcae40d2234b0258563e6f","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[2,-2],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('336490313',13,1,1798887825043,1798887832284,NULL,NULL,'336490313',0,8,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"92814b1411f3c8e6d77b1b4a08dcab2ee0914084992970a89c078bba2cba04f0","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('901437908',2,1,1798887832298,1798887832327,NULL,NULL,'901437908',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"57c054cda4368e063afa1d323d7150b441b02af2fe5bea46c427efd6e4f18b9d","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('731618926',72,2,1798887832341,1798887832619,NULL,NULL,'731618926',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"3de6e1e05069c9dea857cef9fe2655c93e7e21fe53a5744defc7b45fceef389c","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[2],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('587595826',6,1,1798887832628,1798887832687,NULL,NULL,'587595826',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"2c4d64190bb921ebac3aa8ef5809fa6927de0ee9a6ad98e4e1e338b58ca5823f","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('558349441',13,1,1798887832696,1798887833193,1899989200000,NULL,'558349441',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"3a54b4be7fbe5c08884644d4c31c188466ad42c6112172bcba86b19cea078a81","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('298186141',15,1,1798887832897,1798887833173,NULL,NULL,'558349441',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"80daf4031c730cff7a40ff633d44f17464d0aebfb62c20a784232488e8470ef4","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('553859741',13,1,1798887832897,1798887833173,NULL,NULL,'558349441',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"d7300338b7e032d16d87b51a134c7070d27d3e1d42919a3a5a0d33e24fda911e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('102260241',7,1,1798887833180,1798887833298,NULL,NULL,'558349441',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"81bde035539747f55b47ab26bacf7b543bf7f8e43e035f7b3d69e45acca10276","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('301243419',14,1,1798887833320,1798887836802,1899989200000,NULL,'301243419',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"7f9987fbe88e7bc5f3f2d9ea5303eeb2e19b637148a896d34e84c45232815e4d","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('329848919',14,1,1798887833467,1798887836621,NULL,NULL,'301243419',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"264db995f437421a376df431d73ed1abda855381ee3822a9e624d6166a039e59","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('833841719',4,1,1798887836621,1798887836808,NULL,NULL,'301243419',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"2cdc6c8e7fa9f4c42c0c315117d6887313143967165bea2e4fcb9fdcef3ede79","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('846296919',5,1,1798887836621,1798887836723,NULL,NULL,'301243419',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"5d2c302543bfd103fd41c7875d063fc15bf1e7ba40703581e72cd04b95c747e2","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('474292691',32,2,1798887836818,1798887837808,NULL,NULL,'474292691',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"db92aac7a9e528a7b9c65d5e61a91b0b45b3686a645e7fe9ac0ef1cf50bb0c3d","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,2,0,1],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 1 ');
INSERT INTO "rooms" VALUES('351762566',27,1,1798887837848,1798887838300,NULL,NULL,'351762566',0,26,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"9beb5c30ce4b7166cf1bdb683334eba981970323336703251fbeb0d00513e869","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('120188299',3,1,1798887839240,1798887840447,NULL,NULL,'120188299',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"fb90d0e275b3e028e031b39a7bcff09c81b2a7bd7a2194961eed4a7872cd1ab0","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
CREATE TABLE slips (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	turn INTEGER NOT NULL, 
	member INTEGER NOT NULL, 
	value VARCHAR(32) NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (room, "match", kind, turn, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "slips" VALUES('102260241',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('102260241',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('102260241',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('102260241',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('329848919',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('656242920',3,0);
INSERT INTO "stirs" VALUES('739858654',5,0);
INSERT INTO "stirs" VALUES('336490313',3,0);
INSERT INTO "stirs" VALUES('731618926',4,0);
INSERT INTO "stirs" VALUES('901437908',2,0);
INSERT INTO "stirs" VALUES('558349441',3,0);
INSERT INTO "stirs" VALUES('587595826',2,0);
INSERT INTO "stirs" VALUES('102260241',2,4);
INSERT INTO "stirs" VALUES('301243419',3,0);
INSERT INTO "stirs" VALUES('329848919',0,1);
INSERT INTO "stirs" VALUES('474292691',8,0);
INSERT INTO "stirs" VALUES('351762566',1,0);
INSERT INTO "stirs" VALUES('120188299',1,0);
CREATE TABLE subscriptions (
	"key" VARCHAR(64) NOT NULL, 
	room VARCHAR(9) NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	site TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY ("key", room, endpoint)
);
INSERT INTO "subscriptions" VALUES('2caab4d79ba1b62c92a6a6e8dd45c3e241b4340143bbc8aba09519893325864c','656242920','http://127.0.0.1:36847/phone/0','BIm_mPWgL-6aUfTgoQdU9Lb9CK2UWT_mZESHyhLscXR8sQ1ngjG2R76YLeQFUTaBtAb1lB3BVyh64HNhhYhsibI','feasLjLz_1TnOY0T6Eucdw','fa','http://127.0.0.1:48371',1798887818662);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('656242920','2caab4d79ba1b62c92a6a6e8dd45c3e241b4340143bbc8aba09519893325864c','edc8795a8cda95916b19ea73c540f7ff02f94fef08d4f5ab1eb7dbf433560d85');
INSERT INTO "tokens" VALUES('656242920','29f7de8153dcc3f425cd6a02b67e0d6d7f73cc38473669c94d92cb0172f3d4e1','97cf733cce724751707457c992295a270bbd9a7c4a5a1704ad6ad834b787da0c');
INSERT INTO "tokens" VALUES('739858654','b8065279772a7bdc6db6b065f19b9d1f6faa51ab30ef0a5f99c6eaea1caaeb9c','c6cf58f869b0b2cbcf884e6797fef0b9cfa3a494cff7645ee65f214ebf19689f');
INSERT INTO "tokens" VALUES('739858654','d83948a09ae1465386c95aa6341739ad2b6665189e0e7cfeeeaf620d2cfef530','006c20d2f3047aa8ad1ead15e271ca0e0e37ee291dd5af18c3d63cb6c3907c7d');
INSERT INTO "tokens" VALUES('739858654','5062ae003e2284225975f9f18cab300fcba0c4ab092c4cbd57d1483a5fcf4eee','b6f4f47915e851f2a54fdf3f18aac5ac973e3801cd4c598e08d07475003ec8d8');
INSERT INTO "tokens" VALUES('739858654','6e5e0e42d4ac7db3bdfb66c91f510fbb97ffb522830362358babb95c3091cb46','dc1e6dbb19f83cebd4e766df94210ae336ca54991e86ae0153057d43062208d3');
INSERT INTO "tokens" VALUES('739858654','7d506176119a900e8a96f046c10d3ba1d55412c9f00770540043f94d45f7316b','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('739858654','79f43e2042b5eb7330a93d514982c4b6f6956a0839065a16fde3be4e60ab76dd','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('336490313','33d4d2d3f0129b4c801e11d956e3f04ef8e2e1d3894bec49cefec19e4dea7863','5e0585a1870af8aaaea954daf95eda016ea7069de75738ceec1d9c2486d0342c');
INSERT INTO "tokens" VALUES('336490313','1d0678085104a52ad74111bf047ccba439004f0064dc075a79b23543ac1eb370','1d44c27034723bf8dee405ef6a7a38690469d8b79b7db7f9e5ddf713858ec3da');
INSERT INTO "tokens" VALUES('901437908','feb07d006a0d704f9d5f4df8b320d3b6c119134503bc92c17fa96e43296e8753','518c182dcf8bbdd57937eb5f740106b45ed0c2b4c77b74fdb8c12885ad013f23');
INSERT INTO "tokens" VALUES('901437908','a9b41fbf30373c9cc2910799a6170704c092d0d041def376f83b93b03617fefa','adf4886529a1c96c7e4a5ef1aba2a02b902e56eaed7f6e8281f11415da609e79');
INSERT INTO "tokens" VALUES('731618926','9c5b1a7ed391a283d28b17b8c13a0220ceb4d1c3ba5e33306122073428b250ff','2bff5c3e703258572a5ebee6a5854fcd2e734dbcf1f0b449b134284bd5c234de');
INSERT INTO "tokens" VALUES('731618926','9bdb3c129fc24ca4442c08646488d144792ba556aa3c14c07c9741cdae93c676','9712f82225b8c99d9fc177c32bad0814878dc04965af399cef6c37ef6326560f');
INSERT INTO "tokens" VALUES('587595826','f5b33a53ea40109488fd298afca21d0213731878d86660b21e5392718ffa4fc0','a22ae0218f5839c66f10a8ef9e87ee19a449ea9241d78fd71fb37d70feb06990');
INSERT INTO "tokens" VALUES('587595826','807462477264e00034f67e827219ec15f8bcabda57df0d1dbda9b855064bae82','b3afd6ef37bee005a4b301629524f7fd5c28fc38e8987005cfe602faa8a8eb7b');
INSERT INTO "tokens" VALUES('587595826','13793eab33ecc753fadace2d98775ac3d8d6ed6545fd62147c9c4659675afe40','1b0ccfa9844d8c5de7edd918746655f8713c0cc3a836d29cbef78566412d5ebb');
INSERT INTO "tokens" VALUES('558349441','419f9c1ae34b35eff42d475e41b569c4369a77038b984d47eec45f54f175f3e2','96f530b8c60678618d35ba1f016751c300be7c6638abaec14087d20b039ab086');
INSERT INTO "tokens" VALUES('558349441','27327100abb449d149c6dbb24f8e5463568e5b700a483bd13f0ffbb2ead1d644','44c393b445ba9eaf3b8388ac687ef769ae133a6dbeaf8febedd90ca86a31a5b0');
INSERT INTO "tokens" VALUES('558349441','5e54f16ebff5c6d5e4ecce8624bcda5a868e2bfead487df0449542e407510753','c83fdda3e331c7dc2e4a7c85662e1fed0def366da6e6e5e46d669fef2c8521f7');
INSERT INTO "tokens" VALUES('558349441','7979cf249e81115ef6cf1e6859ae4f9f59e3e11e75669c1e50f5938cd9ff9721','527dda0e6e9c6e3dcb7511feea1618edd56770215ef00e6bb880d1cde9ce4085');
INSERT INTO "tokens" VALUES('558349441','9fe88c1d26965e3a89125cd50f94877b38e43613630107d9cfad20faea81eedf','7cd83f0ece279e83e1a39f3d496dba07db44f8458e29f7ed341163e70b59beb5');
INSERT INTO "tokens" VALUES('558349441','a351f87923d79a5b99cfb2b7a7f05386f52f1972746b51cef52231f5d83b7d72','6a7afbe4251d436bd4f73dcf264ad15649326e05272c4856f1aaa1a1349fe798');
INSERT INTO "tokens" VALUES('558349441','c4fbd46f5f2d2f03f020a068b852f69660b59f72886b469ccb60e55608805224','0b5ae752ae99b57c62138ac99eb7f0815a0724e287f83bca823bc194b736646b');
INSERT INTO "tokens" VALUES('301243419','88b2cbc7a2a427806071aca5233d37ac55f2e507455157b8fdcc1920812333ea','8ee35eb36483a192e0946a326516a595be12b471267fc9ab91273d79daacbbd7');
INSERT INTO "tokens" VALUES('301243419','3160d1161e21d397cc9174ff0f323519a98b82ddc82a108712f9b67d6909576c','4afaf283b63db0939f6be7b7e6463b2a23953b9fcc691781f1c77b8883133701');
INSERT INTO "tokens" VALUES('301243419','65e2dd3d300f6d45c8a0664bb04c8e820cd551f19c01667e9d15ad2e3220ea1f','e562f826f8e1bafd0a9366efe6c4ea1a26b4b7b07ee10e366547e36d04729352');
INSERT INTO "tokens" VALUES('301243419','e6caca60a0ee3c2d0e360b24a8e85cb80bba14dd3e26c930d3b1d3e09266a4bf','98caf44a099649a9985b35e74b449176a28c4e3f970d708fea8abbdcf7e14ef1');
INSERT INTO "tokens" VALUES('301243419','25398ca5ad0d448a60060234e8d9fca538e7ecd1e5ead7b0befd0fa5b44da673','044db9207e4895f5da76deed97ed7316309fa78e4794a7344eb092f6db121511');
INSERT INTO "tokens" VALUES('474292691','442b5ecf9046051310e25dcfe737cb158fd8cf304620f1e8ff1773559c2fae6d','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('474292691','a5d48ba3afe056cedff63f8c18acb01e8cf3da1ea02677a424aada23a7d4413b','0f0bf2cde62dcce4f13c4c0d830d3a9df1aa8ee0e771e10e84d9d9e7cf191fa4');
INSERT INTO "tokens" VALUES('474292691','f53b8f24e231e0b41b32f2130d525ebcead4e2fbd84f8b0cf97e738d3b6bc9b0','b87841b4cf38bfced9eb30ec55c56f03a8affade35f3e16ca0e05736b7659d59');
INSERT INTO "tokens" VALUES('474292691','b99b5fe24627688d4511505220999f78c8a7502a50be802532e8635733d4c3fc','30fa251f5a25acca5aebc5c42caf0f66ccf0681ce3beb72d45c2c9e3f00eaca1');
INSERT INTO "tokens" VALUES('474292691','d70195195c85d420edd4f000530ba57bba268183eb09cc7de459f336cddace1a','bc4704198a8fc8734205f2e1986c106d0b1e121e9f7ffb17240a5443d5c32e30');
INSERT INTO "tokens" VALUES('474292691','4a26a624e8cb3b9a9fa6748e60e9edf44d88267cb6bd3552c081712cd52dea15','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('351762566','d4e0949ced6bbe3f1651e72dcf705d0bd5dfdb0b56b66118d315597a413bccba','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('120188299','dc47f221fab411e2d4f6b305c4199ab05c6c542a518d9117e7fbfffffa0ca625','f6be0dd532dc8399b553cdbc1fb4b9358af40cfe4d0881c727739896f86ad3a0');
INSERT INTO "tokens" VALUES('120188299','2065a1416aab567b20babacd5fc79956f4c99b4c0e36e14785b26d0e6ca7a6ee','057b53ac2c816e614df6ce44c35288f455e33bf6bae20a667bd14cd387105cd6');
CREATE TABLE totals (
	room VARCHAR(9) NOT NULL, 
	until BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_rooms_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_pushes_due_at ON pushes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_rooms_party ON rooms (party);
CREATE INDEX ix_grants_holder ON grants (holder);
CREATE INDEX ix_invited_device ON invited (device);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_matches_party ON matches (party, finished_at, room, "match");
CREATE INDEX ix_claims_holder ON claims (holder);
CREATE INDEX ix_bans_holder ON bans (holder);
CREATE INDEX ix_links_person ON links (person);
CREATE INDEX ix_link_devices_link ON link_devices (link);
CREATE INDEX ix_subscriptions_room ON subscriptions (room);
COMMIT;
