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
INSERT INTO "bans" VALUES('407226042',1,'237377a01747890ecddfda96111a7e5a','refused',1798886134897,1);
INSERT INTO "bans" VALUES('685607183',1,'9780338129ee19601538b1bf17b531f6da3fda09172ca3185dfa99861aadd1a1','muted',1798886151845,NULL);
INSERT INTO "bans" VALUES('685607183',2,'663256ca597e52aa870b6361d4da32b5f14e4097cc81cfc3ac98ff15dfebf894','muted',1798886151845,NULL);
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
INSERT INTO "chat" VALUES('407226042','table',5,1798886134625,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('407226042','table',6,1798886134669,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('398430181','spectators',1,1798886144397,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('607236316','spectators',1,1798886146419,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('607236316','spectators',2,1798886146533,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('685607183','table',3,1798886151669,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('685607183','table',4,1798886151701,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('685607183','table',5,1798886151725,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('685607183','table',7,1798886151777,5,'Left',10,'Good game, says 4',NULL,NULL,6);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('685607183','0433ef216b48629ff595b8cf72be4ea8','{"number":1,"member":2,"at":1798886152961,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('e63356d7c5c5600964478f956a9d1d49',739983,'lady-and-tiger','809286229',0);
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
INSERT INTO "days" VALUES(20820,4,2);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739983,'lady-and-tiger','4ff44b4b4d4bfd456809b642142631afeeeb9526736642cab7a9807b1143fa87');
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
INSERT INTO "devices" VALUES('7134d43568c3ed3876c293cb46afa611bcd58faf28b7b148618dff428ab767a7','17faf7b330139b1e733bb7771dce2c08','python-httpx/0.29.0',1798886124056,1798886124056);
INSERT INTO "devices" VALUES('0537093b2b9b2d1aa796c08dae0fc32eb1f90a52efd85160f594ebd25d9a8d89','c664f760219748594df265c0b1f40dbb','python-httpx/0.29.0',1798886124129,1798886124129);
INSERT INTO "devices" VALUES('a5ae69093e6d3dccc68da7f7feb338a0936ba1497dc4565c23e4fbf71b1f9b69','4b70bae33cc53ab57dbae6dd1182e390','python-httpx/0.29.0',1798886131705,1798886131705);
INSERT INTO "devices" VALUES('f3a09c52f4b51d0ea04590e635390587e67c9b07bd81cdabdc0a08cbbb7969f8','fc6bfbbb1d3744456c815a9c7a2d4c3b','python-httpx/0.29.0',1798886131808,1798886131808);
INSERT INTO "devices" VALUES('4885016db1b7bc70307b81d848e4b26ffdc88b5ae436048d21b266d23bb619fb','b4f75c6585de5fa36deb4c8946ec7ee9','python-httpx/0.29.0',1798886131872,1798886131872);
INSERT INTO "devices" VALUES('b5db9c969e44b90d78d71c8384c82b3a01a70afa7a825d094a71b102dcd82b58','f5b5b1e28a31b1d225bf74761cacaebc','python-httpx/0.29.0',1798886131943,1798886131943);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','237377a01747890ecddfda96111a7e5a','python-httpx/0.29.0',1798886134810,1798886134810);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','0bb5ac954965cb4c38ee74534e666cd4','python-httpx/0.29.0',1798886134941,1798886134941);
INSERT INTO "devices" VALUES('0870f39112d8a5a7d0d5023becdcebc9237710ea87b6014fe22d6a3359c0e65f','10565465649c44b380bab7621b697b31','python-httpx/0.29.0',1798886135312,1798886135312);
INSERT INTO "devices" VALUES('871cd78d91d6f9d1b7bf7c2b859afe9649d3a66f28cbac14eeda222f32b76c0f','9ef3d484451158f1d6d72570ff23ae7b','python-httpx/0.29.0',1798886135348,1798886135348);
INSERT INTO "devices" VALUES('df5981ad714f08111b413d2cfd61b48c0ad5785dbc58e41c8a52691316cb4fc3','d5d182229faccc6f7f8c3c66419c4abb','python-httpx/0.29.0',1798886144272,1798886144272);
INSERT INTO "devices" VALUES('1933a26f9f5f46fe9f96d0e5233b6bee3c897cefcebc6d66b6f7d91819db52e5','c3347584a2b2527a72cf9dfa1f731b57','python-httpx/0.29.0',1798886144298,1798886144298);
INSERT INTO "devices" VALUES('c86afb12ba1bda7820a080bcde20010f2203223cc76bf1640b538f8a51ce24f6','46a53557e1a5d6911c6d40c62f134ff9','python-httpx/0.29.0',1798886144320,1798886144320);
INSERT INTO "devices" VALUES('f0021acd602d32c55c150581f9afddd43a270b1ecd92531044c3264bb9e13b7e','a8d58071f3df5ea324c4cc298aa90ffa','python-httpx/0.29.0',1798886144339,1798886144339);
INSERT INTO "devices" VALUES('edb04ce0489eebd7eb487e2070122759c7e9bb07cdb25c4bacc8a194cff5d680','45ec1d3a98375c2a7c8637f5c85b35bd','python-httpx/0.29.0',1798886145091,1798886145091);
INSERT INTO "devices" VALUES('2552fe267ce9ef79f81cff5aacf8ca7f1cb007e72ede6b7c75f45d6940c39f13','889d68585f80590d099a3c35213a8ff3','python-httpx/0.29.0',1798886145146,1798886145146);
INSERT INTO "devices" VALUES('438ef54f929ce23106a49f6af0d735b7ebd045e277f70afbe9ac653ea4cfdf0f','aebc2dd1976059c1ffbda06cb4515ccd','python-httpx/0.29.0',1798886145179,1798886145179);
INSERT INTO "devices" VALUES('608d3a06ec2cc916a9de2429683350d4d3ca2dbcd798213c2ffea50bd4e51ebf','069bc52aa76ce7f7754d42def0415e53','python-httpx/0.29.0',1798886145264,1798886145264);
INSERT INTO "devices" VALUES('bac9c845ad2e44a87c4462b3d51538600478c6219abdac9d222855a52563bf02','150779986aa3fc1ef0193af27ae86824','python-httpx/0.29.0',1798886145321,1798886145321);
INSERT INTO "devices" VALUES('a24d9f02326cb895fd5d0ae3146d8b36e3b75e11da67f28eb53d0e0c7330ebda','6f7dd92a70df516c00121dacdf0adac3','python-httpx/0.29.0',1798886145364,1798886145364);
INSERT INTO "devices" VALUES('0cb41cae85ddd2407a249ad17531085100488acebf4bfc5b90b8d5fd2c0a6ee1','a89ec4a14275abd94ffa707914ac0ca3','python-httpx/0.29.0',1798886145437,1798886145437);
INSERT INTO "devices" VALUES('c99df07b172daf5059c5fa9cc91b34af67a1e1818141a158e0131875c6f49a29','b3816d12fa58feb0d0315c4a2d654418','python-httpx/0.29.0',1798886145490,1798886145490);
INSERT INTO "devices" VALUES('d6485328dcaac1d37959c2ef61698aa45ebd3f99fe1240589096c40f9223ce46','3ddd611dc57333ac12bff46c4ea5accd','python-httpx/0.29.0',1798886145571,1798886145571);
INSERT INTO "devices" VALUES('5c88142210c5d872219df876b39d809e98d081ee5de872cfee134816390a265e','26d2f4cc56c778e8bd05c9c1ddf39c02','python-httpx/0.29.0',1798886145619,1798886145619);
INSERT INTO "devices" VALUES('21e41c8e56d431c6d6f482096cb38d147ef85d0858a73793422dc691ddb6c053','df9b0a319be0ca5088e86ef4277c7ee4','python-httpx/0.29.0',1798886146626,1798886146626);
INSERT INTO "devices" VALUES('888c8ebd610fe9aec8780f5787fd97099891b9ac63667e2292b52f973fa5cccf','a1e9e37208554849f4bdda71e5809b1d','python-httpx/0.29.0',1798886146687,1798886146687);
INSERT INTO "devices" VALUES('e23ec21a17187fdb84b3e61583328a8bc72c32ae69ffb614741ab1e02aa2cf26','ab097624f4fa591774ba677ee6a05a3e','python-httpx/0.29.0',1798886146753,1798886146753);
INSERT INTO "devices" VALUES('c3dd037a5de128300fe22ea5cd5360ed2a479e74105c5c6f92b0ddbcb2770b75','6ee7c1c17afbbb8a3f0239b558d42fd0','python-httpx/0.29.0',1798886146816,1798886146816);
INSERT INTO "devices" VALUES('769814755749c916dc4b713b82fe0ff4e17a475a90b935b4a35be0c1fe4e5a49','1ab8006bd8f3f8ac3f771406852f6bbe','python-httpx/0.29.0',1798886146883,1798886146883);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','0a1a8d42037e6f469c93c7babd21c1fe','python-httpx/0.29.0',1798886151039,1798886151039);
INSERT INTO "devices" VALUES('3c13bbd961720de69d4fa1ba78622ad6841202227428bf24d72821c0e3ddd358','9577da5ca1b5731427739c32600dc56a','python-httpx/0.29.0',1798886151086,1798886151086);
INSERT INTO "devices" VALUES('f2bf0c2bf727f9adfa8c7d21a3da355f2f25d2c2894179411df020220984b842','7f94aa028b79740723ea28f734f15631','python-httpx/0.29.0',1798886151125,1798886151125);
INSERT INTO "devices" VALUES('9780338129ee19601538b1bf17b531f6da3fda09172ca3185dfa99861aadd1a1','325975446db881e06b2233521ca21818','python-httpx/0.29.0',1798886151155,1798886151155);
INSERT INTO "devices" VALUES('6dd046fdd0e94a50c44a484543cdcecd33b0de0a42ddf99e35ad87f5752423d7','f64c6110869b1927cd070116b2b8333e','python-httpx/0.29.0',1798886151233,1798886151233);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','0a1a8d42037e6f469c93c7babd21c1fe','python-httpx/0.29.0',1798886152018,1798886152018);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','0433ef216b48629ff595b8cf72be4ea8','python-httpx/0.29.0',1798886152947,1798886152947);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','e63356d7c5c5600964478f956a9d1d49','python-httpx/0.29.0',1798886153020,1798886153020);
INSERT INTO "devices" VALUES('26f24b0463e168c72bbcf47bb345707d207133e7aa4542f787cc248e30ac7546','4e2ecdd4294358f0d0c7d9803e4b8ec5','python-httpx/0.29.0',1798886155085,1798886155085);
INSERT INTO "devices" VALUES('c6a6d004418c4f3826b4ed0bd99042011011d7d708a33b7b7bb07e661d07f021','0e84c3f1a087ca426c497ba9cd9a1f1b','python-httpx/0.29.0',1798886155141,1798886155141);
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
INSERT INTO "events" VALUES('492093666',1,1,1798886130268,'clock_extended','{"by_ms":5851}');
INSERT INTO "events" VALUES('492093666',1,2,1798886130358,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('407226042',1,1,1798886132119,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,2,1798886132153,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,3,1798886132195,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,4,1798886132298,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,5,1798886132318,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cheese","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('407226042',1,6,1798886132349,'move_made','{"turn":3,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,7,1798886132378,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,8,1798886132398,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,9,1798886132422,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,10,1798886132440,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cheese","cat","cat","cheese","cat","cat","cat","cheese","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('407226042',1,11,1798886132486,'move_made','{"turn":5,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,12,1798886132515,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,13,1798886132553,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,14,1798886132571,'move_made','{"turn":6,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,15,1798886132599,'move_made','{"turn":7,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,16,1798886132630,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,17,1798886132658,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,18,1798886132677,'move_made','{"turn":8,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,19,1798886132702,'move_made','{"turn":9,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,20,1798886132729,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,21,1798886132748,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 5","items":["cheese","cheese","cat","cat","cat","cheese","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('407226042',1,22,1798886132785,'move_made','{"turn":11,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,23,1798886132829,'move_made','{"turn":12,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,24,1798886132858,'move_made','{"turn":12,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,25,1798886132888,'move_made','{"turn":13,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,26,1798886132923,'move_made','{"turn":14,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,27,1798886132950,'move_made','{"turn":14,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,28,1798886132981,'move_made','{"turn":15,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,29,1798886133011,'move_made','{"turn":16,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,30,1798886133023,'move_made','{"turn":16,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 8","items":["cat","cheese","cat","cheese","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('407226042',1,31,1798886133047,'move_made','{"turn":17,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,32,1798886133075,'move_made','{"turn":18,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,33,1798886133097,'move_made','{"turn":18,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 9","items":["cheese","cat","cat","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('407226042',1,34,1798886133127,'move_made','{"turn":19,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,35,1798886133157,'move_made','{"turn":20,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,36,1798886133181,'move_made','{"turn":20,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,37,1798886133209,'move_made','{"turn":21,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,38,1798886133245,'move_made','{"turn":22,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,39,1798886133259,'move_made','{"turn":22,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 11","items":["cat","cheese","cat","cheese","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('407226042',1,40,1798886133277,'move_made','{"turn":23,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,41,1798886133295,'move_made','{"turn":24,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,42,1798886133305,'move_made','{"turn":24,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 12","items":["cheese","cheese","cat","cat","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('407226042',1,43,1798886133320,'move_made','{"turn":25,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,44,1798886133336,'move_made','{"turn":26,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,45,1798886133357,'move_made','{"turn":26,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,46,1798886133382,'move_made','{"turn":27,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,47,1798886133410,'move_made','{"turn":28,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,48,1798886133431,'move_made','{"turn":28,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,49,1798886133468,'move_made','{"turn":29,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,50,1798886133504,'move_made','{"turn":30,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,51,1798886133525,'move_made','{"turn":30,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 15","items":["cheese","cheese","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('407226042',1,52,1798886133558,'move_made','{"turn":31,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,53,1798886133585,'move_made','{"turn":32,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,54,1798886133610,'move_made','{"turn":32,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,55,1798886133645,'move_made','{"turn":33,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,56,1798886133684,'move_made','{"turn":34,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,57,1798886133697,'move_made','{"turn":34,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,58,1798886133712,'move_made','{"turn":35,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,59,1798886133726,'move_made','{"turn":36,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',1,60,1798886133785,'move_made','{"turn":36,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 18","items":["cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('407226042',2,1,1798886133898,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,2,1798886133915,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,3,1798886133963,'move_made','{"turn":3,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,4,1798886133992,'move_made','{"turn":4,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,5,1798886134028,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,6,1798886134088,'move_made','{"turn":6,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,7,1798886134119,'move_made','{"turn":7,"seat":0,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,8,1798886134160,'move_made','{"turn":8,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,9,1798886134236,'move_made','{"turn":9,"seat":0,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,10,1798886134286,'move_made','{"turn":10,"seat":1,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,11,1798886134324,'move_made','{"turn":11,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,12,1798886134370,'move_made','{"turn":12,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,13,1798886134407,'move_made','{"turn":13,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,14,1798886134449,'move_made','{"turn":14,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,15,1798886134485,'move_made','{"turn":15,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',2,16,1798886134515,'move_made','{"turn":16,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,1,1798886135092,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,2,1798886135109,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,3,1798886135125,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,4,1798886135134,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,5,1798886135155,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cat","cat","cat","cheese","cat","cheese","cheese","cheese","cat","cheese","cheese","cheese","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('407226042',3,6,1798886135194,'move_made','{"turn":3,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,7,1798886135234,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('407226042',3,8,1798886135262,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('546837937',1,1,1798886135456,'move_made','{"turn":1,"seat":1,"move":"place 3 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('546837937',1,2,1798886138484,'move_made','{"turn":2,"seat":0,"move":"place 3 yellow","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('546837937',1,3,1798886138490,'move_made','{"turn":3,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('546837937',1,4,1798886144135,'clock_restarted','{}');
INSERT INTO "events" VALUES('546837937',1,5,1798886144205,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('546837937',1,6,1798886144219,'clock_resumed','{}');
INSERT INTO "events" VALUES('546837937',1,7,1798886144234,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('546837937',1,8,1798886144249,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('546837937',1,9,1798886144263,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('398430181',1,1,1798886144391,'move_made','{"turn":1,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,2,1798886144396,'move_made','{"turn":1,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,3,1798886144432,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,4,1798886144441,'move_made','{"turn":2,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,5,1798886144449,'move_made','{"turn":2,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,6,1798886144466,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cheese","cat","cat","cat","cat","cheese","cat","cheese","cat","cheese","cheese","cheese","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('398430181',1,7,1798886144473,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,8,1798886144480,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,9,1798886144531,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('398430181',1,10,1798886144548,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,11,1798886144563,'bots_hurried','{}');
INSERT INTO "events" VALUES('398430181',1,12,1798886144563,'clock_resumed','{}');
INSERT INTO "events" VALUES('398430181',1,13,1798886144569,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,14,1798886144580,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,15,1798886144591,'move_made','{"turn":5,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,16,1798886144598,'move_made','{"turn":5,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,17,1798886144602,'move_made','{"turn":6,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,18,1798886144605,'move_made','{"turn":6,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,19,1798886144609,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,20,1798886144612,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,21,1798886144616,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,22,1798886144624,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,23,1798886144633,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,24,1798886144636,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,25,1798886144641,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,26,1798886144645,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,27,1798886144648,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,28,1798886144652,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,29,1798886144656,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,30,1798886144666,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,31,1798886144676,'move_made','{"turn":13,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,32,1798886144681,'move_made','{"turn":13,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,33,1798886144685,'move_made','{"turn":14,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,34,1798886144689,'move_made','{"turn":14,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,35,1798886144696,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,36,1798886144700,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,37,1798886144712,'move_made','{"turn":16,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,38,1798886144720,'move_made','{"turn":16,"seat":2,"move":"steal","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cheese","cat","cat","cat","cat","cat","cheese","cat","cheese","cheese","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('398430181',1,39,1798886144725,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,40,1798886144730,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,41,1798886144738,'move_made','{"turn":18,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,42,1798886144744,'move_made','{"turn":18,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,43,1798886144749,'move_made','{"turn":19,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,44,1798886144763,'move_made','{"turn":19,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,45,1798886144782,'move_made','{"turn":20,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,46,1798886144789,'move_made','{"turn":20,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,47,1798886144797,'move_made','{"turn":21,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,48,1798886144810,'move_made','{"turn":21,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,49,1798886144826,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,50,1798886144837,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,51,1798886144841,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,52,1798886144846,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,53,1798886144862,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,54,1798886144873,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,55,1798886144884,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,56,1798886144893,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,57,1798886144897,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,58,1798886144912,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,59,1798886144929,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,60,1798886144941,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,61,1798886144951,'move_made','{"turn":28,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,62,1798886144973,'move_made','{"turn":28,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,63,1798886144977,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,64,1798886144983,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,65,1798886144993,'move_made','{"turn":30,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,66,1798886145001,'move_made','{"turn":30,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,67,1798886145017,'move_made','{"turn":31,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('398430181',1,68,1798886145025,'move_made','{"turn":31,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('163435162',1,1,1798886145219,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('163435162',1,2,1798886145237,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('145111616',1,1,1798886145746,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,2,1798886145758,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,3,1798886145780,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,4,1798886145794,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,5,1798886145811,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,6,1798886145823,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,7,1798886145835,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,8,1798886145845,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,9,1798886145856,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,10,1798886145863,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,11,1798886145876,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,12,1798886145883,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('145111616',1,13,1798886145895,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,14,1798886145902,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,15,1798886145910,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,16,1798886145918,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,17,1798886145928,'move_made','{"turn":5,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,18,1798886145936,'move_made','{"turn":5,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,19,1798886145946,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,20,1798886145954,'move_made','{"turn":5,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,21,1798886145964,'move_made','{"turn":6,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,22,1798886145972,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,23,1798886145985,'move_made','{"turn":6,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,24,1798886146005,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,25,1798886146029,'move_made','{"turn":7,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,26,1798886146049,'move_made','{"turn":7,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,27,1798886146073,'move_made','{"turn":7,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('145111616',1,28,1798886146102,'move_made','{"turn":7,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,1,1798886146189,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,2,1798886146221,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,3,1798886146241,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,4,1798886146268,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,5,1798886146292,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,6,1798886146323,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,7,1798886146344,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,8,1798886146352,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,9,1798886146362,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('163711816',1,10,1798886146370,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('607236316',1,1,1798886146435,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('607236316',1,2,1798886146443,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('607236316',1,3,1798886146466,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('607236316',1,4,1798886146574,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,1,1798886147313,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,2,1798886147341,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,3,1798886147364,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,4,1798886147385,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('263452285',1,5,1798886147419,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,6,1798886147442,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,7,1798886147477,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,8,1798886147517,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,9,1798886147540,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,10,1798886147561,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,11,1798886147596,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,12,1798886147612,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('263452285',1,13,1798886147650,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('791069785',1,1,1798886150741,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('791069785',1,2,1798886150784,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('791069785',1,3,1798886150821,'move_made','{"turn":3,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('791069785',1,4,1798886150877,'move_made','{"turn":4,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('571296285',1,1,1798886150941,'move_made','{"turn":1,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('571296285',1,2,1798886150985,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('571296285',1,3,1798886151026,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('685607183',1,1,1798886151297,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,2,1798886151316,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,3,1798886151364,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,4,1798886151384,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,5,1798886151402,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('685607183',1,6,1798886151431,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,7,1798886151454,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,8,1798886151493,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,9,1798886151518,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,10,1798886151536,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,11,1798886151556,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,12,1798886151584,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,13,1798886151611,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('685607183',1,14,1798886151632,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,1,1798886153038,'move_made','{"turn":1,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,2,1798886153075,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,3,1798886153080,'move_made','{"turn":3,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,4,1798886153102,'move_made','{"turn":4,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,5,1798886153110,'move_made','{"turn":5,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,6,1798886153132,'move_made','{"turn":6,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,7,1798886153146,'move_made','{"turn":7,"seat":1,"move":"place 3 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,8,1798886153198,'move_made','{"turn":8,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,9,1798886153211,'move_made','{"turn":9,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,10,1798886153248,'move_made','{"turn":10,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,11,1798886153258,'move_made','{"turn":11,"seat":1,"move":"place 3 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,12,1798886153284,'move_made','{"turn":12,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,13,1798886153302,'move_made','{"turn":13,"seat":1,"move":"reveal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,14,1798886153336,'move_made','{"turn":14,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,15,1798886153350,'move_made','{"turn":15,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,16,1798886153380,'move_made','{"turn":16,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,17,1798886153394,'move_made','{"turn":17,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,18,1798886153421,'move_made','{"turn":18,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,19,1798886153438,'move_made','{"turn":19,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,20,1798886153488,'move_made','{"turn":20,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('809286229',1,21,1798886153510,'move_made','{"turn":21,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('492093666','17faf7b330139b1e733bb7771dce2c08',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('492093666','c664f760219748594df265c0b1f40dbb',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('407226042','4b70bae33cc53ab57dbae6dd1182e390',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('407226042','fc6bfbbb1d3744456c815a9c7a2d4c3b',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('407226042','b4f75c6585de5fa36deb4c8946ec7ee9',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('407226042','f5b5b1e28a31b1d225bf74761cacaebc',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('407226042','237377a01747890ecddfda96111a7e5a',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('407226042','0bb5ac954965cb4c38ee74534e666cd4',3,'active','{"member":3,"state":"active","claimed_at":1798886134982,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('546837937','10565465649c44b380bab7621b697b31',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('546837937','9ef3d484451158f1d6d72570ff23ae7b',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('598660005','d5d182229faccc6f7f8c3c66419c4abb',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('598660005','c3347584a2b2527a72cf9dfa1f731b57',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('398430181','46a53557e1a5d6911c6d40c62f134ff9',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('398430181','a8d58071f3df5ea324c4cc298aa90ffa',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('163435162','45ec1d3a98375c2a7c8637f5c85b35bd',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('163435162','889d68585f80590d099a3c35213a8ff3',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('163435162','aebc2dd1976059c1ffbda06cb4515ccd',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','069bc52aa76ce7f7754d42def0415e53',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','150779986aa3fc1ef0193af27ae86824',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','6f7dd92a70df516c00121dacdf0adac3',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','a89ec4a14275abd94ffa707914ac0ca3',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','b3816d12fa58feb0d0315c4a2d654418',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','3ddd611dc57333ac12bff46c4ea5accd',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('751890416','26d2f4cc56c778e8bd05c9c1ddf39c02',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('429021485','df9b0a319be0ca5088e86ef4277c7ee4',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('429021485','a1e9e37208554849f4bdda71e5809b1d',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('429021485','ab097624f4fa591774ba677ee6a05a3e',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('429021485','6ee7c1c17afbbb8a3f0239b558d42fd0',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('429021485','1ab8006bd8f3f8ac3f771406852f6bbe',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('685607183','0a1a8d42037e6f469c93c7babd21c1fe',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('685607183','9577da5ca1b5731427739c32600dc56a',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('685607183','7f94aa028b79740723ea28f734f15631',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('685607183','f64c6110869b1927cd070116b2b8333e',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('685607183','0433ef216b48629ff595b8cf72be4ea8',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('809286229','e63356d7c5c5600964478f956a9d1d49',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('531710663','4e2ecdd4294358f0d0c7d9803e4b8ec5',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('531710663','0e84c3f1a087ca426c497ba9cd9a1f1b',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('492093666',5,'{"code":"492093666","created_at":1798886124061,"invitation":"8d74ebfd1361dd9af95b8a413fea37aa","next_member":4,"host":1,"acting_host":null,"lineups":{"492093666":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('407226042',18,'{"code":"407226042","created_at":1798886131718,"invitation":"e3e7ee4b0aa41c2add1a258333ed11e2","next_member":5,"host":2,"acting_host":null,"lineups":{"407226042":[2,3,4,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('546837937',5,'{"code":"546837937","created_at":1798886135316,"invitation":"d26fc69e00e333ac09f04fc64cab0fdf","next_member":4,"host":1,"acting_host":null,"lineups":{"546837937":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('598660005',2,'{"code":"598660005","created_at":1798886144275,"invitation":"e279391ea70689fbc73e66f8dca20c28","next_member":3,"host":1,"acting_host":null,"lineups":{"598660005":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('398430181',6,'{"code":"398430181","created_at":1798886144323,"invitation":"d933cf37a27aa20fc79cae21770f8291","next_member":5,"host":1,"acting_host":null,"lineups":{"398430181":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('163435162',5,'{"code":"163435162","created_at":1798886145101,"invitation":"9453f378ef13c74c2928959949491091","next_member":4,"host":1,"acting_host":null,"lineups":{"163435162":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('751890416',15,'{"code":"751890416","created_at":1798886145270,"invitation":"6d627b944450251745d022ddafa547f2","next_member":8,"host":1,"acting_host":null,"lineups":{"751890416":[],"607236316":[1,2,3]},"queue":[5,7,4,6],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798886146381,"deals":[{"at":1798886145705,"tables":[[2,1,3,5],[7,4,6]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('429021485',14,'{"code":"429021485","created_at":1798886146637,"invitation":"f8fa3081ad9350d80ca0af84db634ab0","next_member":6,"host":1,"acting_host":null,"lineups":{"429021485":[5],"791069785":[1,4],"571296285":[2,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798886147241,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798886150877,"round":2,"running":["571296285"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798886147241,"number":1,"is_final":false},"members":[1,2,3,4],"places":[1,2,4,2],"points":[100,50,0,50]},{"round":{"night":1798886147241,"number":2,"is_final":false},"members":[1,4],"places":[1,1],"points":[50,50]}],"guesses":{"5":[0,1]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798886147241,"tables":[[1,2,3,4]]},{"at":1798886150673,"tables":[[1,4],[2,3]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('685607183',14,'{"code":"685607183","created_at":1798886151045,"invitation":"b0cd4b03d661b524f33b659de7758b0c","next_member":6,"host":1,"acting_host":null,"lineups":{"685607183":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":2,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('809286229',1,'{"code":"809286229","created_at":1798886153023,"invitation":"03b995b7626c99e5cb627b6a6cf8954c","next_member":3,"host":1,"acting_host":null,"lineups":{"809286229":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":{"day":739983,"ends_at":1798921800000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('531710663',3,'{"code":"531710663","created_at":1798886155093,"invitation":"ab5c14836c16eb59d826298a598f0d9e","next_member":3,"host":1,"acting_host":null,"lineups":{"531710663":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('685607183','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','b0cd4b03d661b524f33b659de7758b0c',1798886152093);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','d6fb65a7f4b4078d92873f121bd9d6f49cf80aa031ddb65b976b2fb4a35b4d91');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('d6fb65a7f4b4078d92873f121bd9d6f49cf80aa031ddb65b976b2fb4a35b4d91','0a1a8d42037e6f469c93c7babd21c1fe',NULL);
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
INSERT INTO "matches" VALUES('492093666',1,'492093666','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"84aaf1a1816ce7f1aa013e70c98a80103dbddd0b0bcb38fee5dbfdf6de489bbf","draws":[{"label":"doubled colours","items":["red","blue","yellow","green"]},{"label":"action cards","items":["blue","green","yellow","red","blue","red"]},{"label":"goal cards","items":["red","green","yellow","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798886124235,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798886130358,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true}');
INSERT INTO "matches" VALUES('407226042',1,'407226042','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"52f45e42b99481d4a1adf650fde10adcd2e34614fa449e97f903e0303598f216","draws":[{"label":"mouse cards","items":["4","1","3","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","3","0"]}],"started_at":1798886131985,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798886133785,'{"game":"cheese-thief","result":{"winners":[0],"scores":[4,3,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[0,1],"count":2},{"kind":"trusting","seats":[1],"count":5},{"kind":"detective","seats":[0],"count":4},{"kind":"unlucky","seats":[0],"count":6}],"habits":[{"kind":"lies","seat":0,"times":4,"chances":8},{"kind":"believed","seat":0,"times":4,"chances":9},{"kind":"believes","seat":0,"times":3,"chances":10},{"kind":"lies","seat":1,"times":4,"chances":8},{"kind":"believed","seat":1,"times":3,"chances":10},{"kind":"believes","seat":1,"times":5,"chances":10},{"kind":"lies","seat":2,"times":0,"chances":1},{"kind":"believed","seat":2,"times":2,"chances":3},{"kind":"believes","seat":2,"times":1,"chances":1},{"kind":"lies","seat":3,"times":1,"chances":1},{"kind":"believed","seat":3,"times":1,"chances":2},{"kind":"believes","seat":3,"times":1,"chances":3}],"places":[1,2,4,3],"points":[100,67,0,33],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('407226042',2,'407226042','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"c1e03a1b14954372d120935d106999cbb31b6ddbb9cee8b93979f757ef322b58","draws":[{"label":"doubled colours","items":["red","blue","green","yellow"]},{"label":"action cards","items":["red","blue","yellow","red","blue","green"]},{"label":"goal cards","items":["blue","red","green","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798886133868,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798886134515,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-3,-2],"resigned":null},"awards":[{"kind":"sly","seats":[1],"count":5},{"kind":"exposed","seats":[0],"count":4}],"habits":[{"kind":"bluffs","seat":0,"times":6,"chances":7},{"kind":"caught","seat":0,"times":4,"chances":6},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":7,"chances":7},{"kind":"caught","seat":1,"times":2,"chances":7},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('407226042',3,'407226042','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"bd6f8620e6498da375b2a93b5cfe4e608fb7243a7557bf209f3e121a9a081347","draws":[{"label":"mouse cards","items":["3","2","1","4"]},{"label":"deck","items":["cat","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cat","cat","cheese"]},{"label":"first informer","items":["2","1","0","3"]}],"started_at":1798886135017,"restored":false,"round":null}','[{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('546837937',1,'546837937','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"4ae77d08894936f80fa7dd7c9297ec0d5c882926979ac687b9e4a908ace8cbdb","draws":[{"label":"doubled colours","items":["blue","yellow","red","green"]},{"label":"action cards","items":["yellow","red","blue","yellow","blue","green"]},{"label":"goal cards","items":["blue","green","yellow","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798886135434,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('398430181',1,'398430181','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"b7e689d595b9814541d5f9ed9b53020dc86c63f34440418a7a409657369f1c2d","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cheese","cat","cheese","cat","cat","cheese","cat","cheese","cheese","cat","cat","cat","cheese","cat","cheese","cheese"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798886144386,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798886145025,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,10,10],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('163435162',1,'163435162','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"650f72bc389c5ebaa71c322eaad120e7f05956bc358ce57635660542b92b84c1","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cheese","cheese","cat","cheese","cat","cat","cheese","cheese","cat","cheese","cat","cheese","cheese","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798886145202,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('145111616',1,'751890416','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"1b6604c5cebfffd637e08d86bb9fe85aef75a8462ac2034fb5ab49530f952cf5","draws":[{"label":"mouse cards","items":["4","2","1","3"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["3","2","1","0"]}],"started_at":1798886145724,"restored":false,"round":null}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null}]',1798886146102,'{"game":"cheese-thief","result":{"winners":[1],"scores":[1,1,1,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":4}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,1,2,2],"points":[33,100,33,33],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('163711816',1,'751890416','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"3bc9c1f0b237feaedf5b30afeec14690c44846d3368014e93d8a20437a8c341e","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798886145724,"restored":false,"round":null}','[{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null}]',1798886146370,'{"game":"cheese-thief","result":{"winners":[0],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[1,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[1,3,2],"points":[100,0,50],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('607236316',1,'751890416','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"39fe5e908fcbc77c56d590d8062bfcb6273eadb23a1f7cb77c84151e589fd51c","draws":[{"label":"mouse cards","items":["1","3","2"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798886146406,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('263452285',1,'429021485','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"dffae0f7bb596fb4aab954b77745731ce52cddc5597dc1a45a3fbecf24a83491","draws":[{"label":"mouse cards","items":["1","4","2","3"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["3","2","1","0"]}],"started_at":1798886147241,"restored":false,"round":{"night":1798886147241,"number":1,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',1798886147650,'{"game":"cheese-thief","result":{"winners":[0],"scores":[2,2,1,2],"resigned":null},"awards":[{"kind":"unlucky","seats":[1],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[1,2,4,2],"points":[100,50,0,50],"round":{"night":1798886147241,"number":1,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('571296285',1,'429021485','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"a39de200633756e790b4d5d39bb6402343a6feade4253158096b29acfbbb6805","draws":[{"label":"doubled colours","items":["blue","red","green","yellow"]},{"label":"action cards","items":["red","red","green","blue","yellow","blue"]},{"label":"goal cards","items":["yellow","blue","green","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798886150673,"restored":false,"round":{"night":1798886147241,"number":2,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('791069785',1,'429021485','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"4891635eb70182fc3dcc7e94096fcd40b941a2db07d157477da0dfc1f801f92e","draws":[{"label":"doubled colours","items":["blue","yellow","green","red"]},{"label":"action cards","items":["blue","green","blue","red","yellow","yellow"]},{"label":"goal cards","items":["red","yellow","green","blue"]},{"label":"first player","items":["0","1"]}],"started_at":1798886150673,"restored":false,"round":{"night":1798886147241,"number":2,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',1798886150877,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":0,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798886147241,"number":2,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('685607183',1,'685607183','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"082c94c2226738b4ef05aa364af5bf325c2819aaaaf8b267944541fa1d07cd15","draws":[{"label":"mouse cards","items":["4","2","3","5","1"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","0","4","3","2"]}],"started_at":1798886151270,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798886151632,'{"game":"cheese-thief","result":{"winners":[3],"scores":[2,2,1,2,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[2,2,4,1,4],"points":[63,63,13,100,13],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('809286229',1,'809286229','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"4ff44b4b4d4bfd456809b642142631afeeeb9526736642cab7a9807b1143fa87","draws":[{"label":"doubled colours","items":["yellow","blue","red","green"]},{"label":"action cards","items":["yellow","blue","red","yellow","green","blue"]},{"label":"goal cards","items":["yellow","red","green","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798886153023,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798886153510,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-3,3],"resigned":null},"awards":[{"kind":"weaver","seats":[0],"count":3},{"kind":"sly","seats":[0],"count":2},{"kind":"exposed","seats":[0],"count":6}],"habits":[{"kind":"bluffs","seat":0,"times":8,"chances":10},{"kind":"caught","seat":0,"times":6,"chances":8},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":0,"chances":10},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":1,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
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
INSERT INTO "members" VALUES('492093666',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886156859,4,NULL);
INSERT INTO "members" VALUES('492093666',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886156868,4,NULL);
INSERT INTO "members" VALUES('492093666',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886124198,4,NULL);
INSERT INTO "members" VALUES('407226042',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886156921,5,NULL);
INSERT INTO "members" VALUES('407226042',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886156929,5,NULL);
INSERT INTO "members" VALUES('407226042',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886156935,5,NULL);
INSERT INTO "members" VALUES('407226042',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798886156940,5,NULL);
INSERT INTO "members" VALUES('546837937',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886144201,4,NULL);
INSERT INTO "members" VALUES('546837937',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798886135385,3,'removed');
INSERT INTO "members" VALUES('546837937',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886135416,4,NULL);
INSERT INTO "members" VALUES('598660005',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886157011,3,NULL);
INSERT INTO "members" VALUES('598660005',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886144316,3,NULL);
INSERT INTO "members" VALUES('398430181',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886144385,5,NULL);
INSERT INTO "members" VALUES('398430181',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886144395,5,NULL);
INSERT INTO "members" VALUES('398430181',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886144366,4,NULL);
INSERT INTO "members" VALUES('398430181',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886144380,5,NULL);
INSERT INTO "members" VALUES('163435162',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886145199,4,NULL);
INSERT INTO "members" VALUES('163435162',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886157068,4,NULL);
INSERT INTO "members" VALUES('163435162',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798886145193,4,'left');
INSERT INTO "members" VALUES('751890416',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886145663,8,NULL);
INSERT INTO "members" VALUES('751890416',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886145675,8,NULL);
INSERT INTO "members" VALUES('751890416',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886145679,8,NULL);
INSERT INTO "members" VALUES('751890416',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798886145684,8,NULL);
INSERT INTO "members" VALUES('751890416',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798886145690,8,NULL);
INSERT INTO "members" VALUES('751890416',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798886145693,8,NULL);
INSERT INTO "members" VALUES('751890416',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798886145640,8,NULL);
INSERT INTO "members" VALUES('429021485',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886147089,6,NULL);
INSERT INTO "members" VALUES('429021485',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886147134,6,NULL);
INSERT INTO "members" VALUES('429021485',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886147150,6,NULL);
INSERT INTO "members" VALUES('429021485',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798886147221,6,NULL);
INSERT INTO "members" VALUES('429021485',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798886147046,6,NULL);
INSERT INTO "members" VALUES('685607183',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886151259,6,NULL);
INSERT INTO "members" VALUES('685607183',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886151313,6,NULL);
INSERT INTO "members" VALUES('685607183',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798886151361,6,'removed');
INSERT INTO "members" VALUES('685607183',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798886151381,6,'erased');
INSERT INTO "members" VALUES('685607183',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,10]]}',1798886151256,6,'left');
INSERT INTO "members" VALUES('809286229',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886153038,3,NULL);
INSERT INTO "members" VALUES('809286229',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886153024,3,NULL);
INSERT INTO "members" VALUES('531710663',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886155122,2,NULL);
INSERT INTO "members" VALUES('531710663',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886155169,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798886144093,'8b30e2653b0f3d767a485a1ddf4ce2567c606c7c3afa22e5316df71072dab8b90a0f5a15cffb940f53f87e00d688556f8e297f1902b4bb42e378d05ab3228051e60a2ba45588d379e2d4814288e675e6abb033074b0f414faa6937bd1d1f26074fd75086a216fd107ba97ddbe62f739e1869dfd291c204f3e43b50497bd424fe0d8cc09239c816875450aa85c22f3808409044afe7e08f5beb48840e219fa65b2307441d3acf9853b6326a617ef678a31b56d86a60eaeeac620d71bc9e7a4c9639c13573c7d17c0a06143ee43e0b19f710078a857dbc7f507bc179bc696bd3acfa41bb5eef8dee8243f0243aa375023989399b64c90981c8a2d742e6dc48633feef133cdaa45357bd619539d28ca4538de142ac340b6dd9e1af353bef2b3893956da6adfbffe46b1d36399f7726b31a8383160d099ff6d5f1a4d444f33fba9430fab43b53f955202ae01e16a612cec6beda63ac6f7235e6bdf54d9b915b2d8d5086b4a63a9fae9f3ab6d79046d5f39b6750e5516d0fee49a316fcd26efab57f206b16e2c875bf73827005462bd35014573cb1c02e92f207c67481e6479a6b969a218ceda8a019d4786afc73e38f3c152e68353b4eadcba2749ee175ceb2a465012729d2da9f52f4c649618712fd1e421f99f2c699e7ef4054c7150b0e632fb14d687dbecbddd8dcca7542f92c1886dee7d6e46129a4fb58bbcc6a7e91eba9f4dce3c7aa34302dfe0c3ab0374b4e03d61265bf9e1a3896bc5ca8b51f53c3deed7d61a3aafd69c426c227faae4b812ecdc7b2d559a2dae2915376bcf493674623d5bc7b1c9f92bcd243e6acfa57027db2ab554f390b8d36bc857a218a1a1ecd6e4a381af3731a03f3571ca3d15cfcda21c7b85d6e5e1c5f05387fc23cde01fcfa8011c111aa1060e22a793ce72fef06ead4c3728e24bbe3d2dbb9fe0d37f684965307dcb0eef47bb292069cdd5f54a89a4ed7371b8404cb9c6b150f720342cdb68c8b7ed897ce574b72349d3ba2e4f3bdb5a5c35e7e3007af6f2725467c9bd864a0c60b8315d7b1aad4a49b7fa692ada60a838c4f470b2c8676c4bfa9498c23f6f611392be04db65e9d4f4a7b5a1c50968fadfb74296f7518fae40e554c2f140b9d8e49337e40bf048a49d1aacb02bd9e3c40e28bbef603448231df739cd28f6c79d8496000811f8e29ac772027815126687f1264bca1d1edb6982687057225beea31bf53d571d10dfb59951894bb85e92e0b859f2907eeaed59f762f55b8c6c58eb134064ab85b96a967f85923fa51c7949554ad19c266de0ae4cb621450c0bad8561df03e466fbbcd7b20b42d6be2091ce6a5dc6e94297b1b9491e7f83d68b5f490570b06c8975ced97a19b398a5c38815f071bfcd06bcc32c0e45e14ebbb389d309e785974ae50eee1cbdadbe917be148d1bd40977756e18b8731b57492a061382b00a20782b8441b82a851b40ff8af785004dfbe80dfd7c19cf6f0a446a481ae78d1b24c0121927a5525e3120889fdcba840f936f94f723984d102d30730f45cfbc929ae8964fb7458a055ee02ed9e9428b6e3b8d4c8aad53b71a1b65fc29e979aeb44a72cf4e39a21951d38f833211758c76b5a52c8d84b120b7017d0af168ce638fc32ace0d0d58a5718585fbe04ca757014a9b376c018004de8b06d1fa0427a8be4f43b27770112bb196c2041b873d92d4955bf8d3727604b838cb836bc8437dbea03258403287fea1f09026c75d3375918232a4098c9a33638a3ac8bb04e229887026dbcedc4febf7131c1b1538377c5d0391071f2b9211808af60f0fd7ebcfcd84348cee5ea01b9ba6e21e60ff5ee2c39a1b7ea3c228b3a5ec01f0403834e7559dd1fead33a06be93a75bcd562fa851df2ffc891f1b0b528f2509217de0ab05a70e47ce302a296141b69199114145c5c41181d5481532caa5c57e1fc696b489afb01a0f5b0c75af3d231c63597113d07dc16b59e421759fd931a3871878faf969e0261d971bfdf640268a4745cab8abcee638d5c065e613bb992bd5b3b00f142d3de157418d5973e7fd35fb513a8751eb86d1b04aa998ddc3e2bae2b43fd7ea3437b13b173f9a9a06a3d4fdb559d7301ac65b0ebf9edb1226f30684eef7d8363433124d55e0cbcc54af7369e5e2efa310ec3307c7ebb6d2ede7258c39014783f7f196d856de3db2f47e03a1a51fb20399514f0f97277865555c1acb4896967faaf6baf53f5ccc021d112379e1bdb6aeb5f3cdbb279a4dee2b4c68a5fc036afb66450424a73d653ea57929dc807b34c26426f26c271e9c0c07078a5b02c9146b37f976cfac0fc550363236c95070f42bb1c4e6ae262f455972fd8aa41fdde9bc22015a7a93a67090e114d59e615d6d64f7e239e41323de333b3e9618524f1ba01587d55bc73ab1630ad4b091af0d17c12279da10e2cd3897aab6409124b325f9598a1a990bd0321b627571bf6f2501984876e24169fac49006988c30403372b2fec3a31eab46c286a3ee30c3a4d0c28388fb3749a1977a58b16e1c347e98d1cb17ce340fd2391fbab91b68a3d484cc112b2804bf4c8067aca9afb1824ad8f49e9a4cb7a7ad45e861b7584d3f513a9d58f2d2aab58e4fe349277e7cd4f04d1ae18640b24c09a341b7bc4c0431c75dfa073cc11f8d1fdd911f10e1ef0ff8275679b5d26f59e0a696c6e8e03a3ae47322d7d69004e3cd5aedbd29880f3ef316856b82d2a110dba78e0f71d1cd64c2b8d625371dd5911f57e6a4444c58c1a525f6e3de613ea8f43586aa7fa21d7f36120c2c9f7afdf9d3e30976625229d823d1548ed3364da09bb84440bc3ca6670d23217e3fce1e27c7582368874d7840f14acd0d6289bc09abafd8b4fa951b856a5fa6d14aeecaff7d1dbddfec3be8c1e5fc103a10a5cbf314299793b589b987faaf783d680d2616f416049e20c0f206116271549e060153ebbf93eb41360e2aa11239a29f281d28800f64fcb0264a4dfec3463239117d5f8683be612c741daf7c955f6899a0183fc49cc5f16cc0167c63a6880e6eac7518b4de7465be565ba265e0b3df1537f47a188e18f6608ddc63c297ab5dbd4199bd0b8cdfa5a64888f5fa3a4cf631c226923c8e2d2a34a80cdfb65cf1c3c6a910fc2864ffd8ad0deb05d309b22ea69e43223413bec2ad4de03bfeaf1ec2f823ec6f6bbea2e046dd9add3546b14f03b581cda2e160e6b0634c620ea9593667e36f57f59979c32daa0b3cb101cf57abc3034be4784b1f0d12dc86c121017770fa61af942588d8cc8089dcdb514b44fcd409e1ad0bf4dc8695eb7cf0280c12c31311e50c913043ffc1ebbeb6b60fd6f627f397bf262fad5ddee2c2cd5adba6d68c9eb9bfcbda867c08e2c0d5dc9139eacf1988830694941801162b35c4451207d8dcc39597cb6b14821686765a50cb47c2e855c7a3ad142229be8e5003b02c9e2274076da311274ad6f19ed6a7748a7eff3e74db6e08c711e5ab8704bfddf4c9d8c7108b6e1fe9ed3429bee4bd39541a80f800ec45c1b9c4894d91acc5c0382223924ae3cd3ab88600edff015a5037700a3d13fc2c11a06ce61b2c87e66ddc45cc75a726ba4160223316bbf458badee38ae8ff1d5cfc0ea506e982563935b1f9cc841c006219c4ab7d8307fafa64121363f93153c1c4d9f0997de1f69f209abe2bf2ebcc70a52798cc317549b689640b582bcd9fec478afbe27e8102e6e025926761fa5fbeef283daff42917630353224ba09f67b9d013d8248f93c36a68b5aced19dadfa1bf12cb08a666b9b8699348346662cbd41d0f4dc2ec7d4913a9c06181de77705aa75fccc495a328caee2349294ea57c34b85100f85802436266b02c8e760d03e9e28d69eb9f1f070b5e114c38287feb1aec8826e4276c674bfd0c046d9e7dbf139a27eb144104ecf1f8f3b32eb30645a76cf201e185a7378151a03f6bc6b7fd4f7cc58a2293d178075c8a49b54e1455534fe55dc6d1a75d233482fefc78fd736c44891931fc7e8a5e68e6e0ee6ed3727a32b8e5bcf7b0e878596c7203527fe05d2326d9122d49209b1f5f411064cb42c25a4d258c4dc955b83498a1510e50ad9a0d26c97c3d115e2de4e2b729f5e458309dc66108721e91b9fc69a9b183c6ca7f8beb8962369d5b23de2dfaee96fe749ac370da387ce518b0262fa99bacbf6ce2d39b3adb032a90bfb8cfad388d20cdc7073665cce55146fe69ee99112412c1fe81bf1ad14fcd3ea1a16a4aab7f14f087db263265baf4e1416332203d4ec99a15dc3592a1848bf9129e896b0cb64139074a4d6c81815cd8a6e6f62c061293ca58447276b413a40b468de8b415acd7f52b0bd85d1118bf3a1ca30dca0f71d168962623b41b0ca7f6dd384b2a68077f77e8cfc87fbfe3cf4d6c1ad781c799c2ef3ae81fdc4646b88d69ec5c0c311569ce662d9877fd500fb27ca9e113740f55bf30c837ab1ea428277a21f33521085a236784a7f9d0f65d9839244f936022736158af8dde4320b6bb71e968bac3ee6b48d1b0483d018013ba3fcb085387c7db6a380180e7db0c6060e841fea3e9f1a5c1777e47866cb458ce0bf07eef1a0bbf008b9e9d6fb3ad0ef248d86517a984c8c5adecaf8524fdaadc6b93dd9ee20891674d493124a110165ac375a77e6e3d5488f2645fff524308008047c5fa948831c985a679928bd00a2726c7aefaa7114f24bade8bc2d6b01695aadcf1114e6522a3b8f5e8e32dd76a8e0f88b088f9b44d2303eb91d70d2565130976ae227948dfef7830c100cd79ad24b4c6e3e28df98f799efce7a1428b8dc84ea8253a852e6676cc8413302508276e6bb6695d155acfbc260385b060f6dcd07c6160543eebb05351ae6daefa82e985946e71b688c5d6b0b759e4dc567956aca71df3c911dc005d3cffc319b2bba495e35a3dfd13f563d6a79697970ecdc4af102312528fe23922956d775760defb6ac5c342b433ff4610f3200dbea7684d54ed9865a675a651cd675f60e0541bb2682ac5cccead154ff4460323c97b1e4035a6206f72b22e9dfc306a841be368c3fa94330ccb2141a723a5624f62fbe1b3bc67fca534335060005b647cf5e99b3d982fc3233836408ae9c68828ef06e5a83452f19361798c0c4a06402a60667cc8a0c7e357abd30d6f704e30ef4c326684505253474d236a95d17e04dd2aa813cf311047abd303ab0e7509e06788a236b90eaffc9c2206b84136af16d65755c58c226bb64ee5729e29019096604e814a19c822ba8da20d3f18ca2f1bb5ff33d4960d1bad5378d012b6e9bfae7266b232247b57d445865edd5b79f12e207f9cb554a88723fc73696ee723b29b77b62cfac130f99458b6643463fee76ccca1b6e121a2228f899ed3901ffa53e514e937a92cedcb2c215571a35ccac9be688a38f5f5e3cdc8daa64e2ae185a71c9454d9c1cb702020cc3120d0a46425794bfbf42b77f3f17430b720a35a7c7dfc14a654885233352fa0252ba1a3955bbe3792b4bfbc4c50d254548d570e3e2cf0b9e6e1aca1b3d0b4ba5b8b83186b51c2f0b96003f5a6029d652542376814957ae969e337ae5ab3d87782b0bd5c3c928200949a58315927d42d981f8aef8a69395618a8f29789e90cabd9bd25551c24808237b48ee24ac29a593b01da5d86fbf6b03de934fafffe00c64bb647de65839dcefc452dffc8b44b2a2d4a7976c943966f0e3d27145110c9cb8bc672674d428048c10bbc17bcd80a73309b6bfa599d4df8e846ad73a4d6c49a7682bd23b12a0342eacd1550d179ce1f23d741fa31a10505561357dad30e6242ae999357adf0beee796f8d50e5d2eb2b55cebbe04aadc4c7243888b86da7107a9554c90388e38047439e5ea0f3502ed5890b14b178895e27ff621dad4a246a302af95225a24d021cfccb057b00aeac87c057e2904b6c9e9639722c312b14a63b64381d1226543cb8899a1f67e3434636967ca79df6eaafe21acf8d3c83434f6b444c328b007a673ded8fbc0905da8c431db0275db17a6a87317208a60be2a48e535583b8097d59e3ba7cde5ce07bd1adb49fb2dee91cadbe9c027c755c5a536f3056d33c4a49c38d9db5abc0e134dc8a1bf54de8cfde7778fcd7eab7b92c6b4b35614abb10e31036e0e5fe0dfb146272a04b5ff6c4b4d8035ff3b8ea4a35e52a846c763c93a11db8d201afe2ef5b3e2f30e20fbf93ca5f06f7d3a3ba1a9100746a1784d5c46ac6e3fc619191f746d439cef8f5582a927331df3ec2e2211e4d42d7bc66b752968aa721df9700dc8158bcda48113c5654012fd6ac447d75b17945742ef77ff2f99f80bebc85d1970f5c216f7f8b34e36fc6a43799b19166d23f3d1fb929bd24bbb7d259498e1b3a3575da2ac28630ecf74260f374b1e381e7467d181c5c1443cd7fe1a348464cad4e60134b8295d0927238ca3713a9737ab298bf2ccc79cc8143deac63752a398c64ffa676df24a0f45aff2b8e0b6d711f7431569be07624f79cd904102a4d4e10a25db75e652757d4a41220cd9fe77f42ee0d0418abf7127eaf0cc4475a8112bf7fff79ad805a92ce2085b8764f089df24ae9877a610c8f57be6a97189120666c7ad35479eee6fae885a6c2ba204e9d6a09f594d716f649de4223617a3a319a5129d1e315830d6118ccbffccfcb00af0ce80f40a725fd7f250bebb58b8ba5a12df5165eca731744b3448f98d11b3fc8ba721a69d1b1d261a70fe02b738fc0704b557038a668c8c8c134d69e4076629e37d02a0d5670fe5bbcbcbfe14d1759ee49a4af2d67a824ca91e57ca556afb0f67386cf3a42ced91cab945dcf501f741aee8c96edb0aafba5a6b02b95c5d2a4174a298b5ac74f8003b5ff5514ef0b48b999c6a56c9176f19a4d53ae4146baa3c631be30f414f3e2db8cea11e7502580e18ca73ac6fe228c67d7373747ad9137d13fba32c8a361b55c916d117536185e1f98dae892b4efb63c9e1024feb4b3bdb4e7afa1188f5c4be89290932876653ce873a6a6019f57312167785b6f5550fa350b4084468dadd39bb775dfb5f378180bd7583805b41878732cf3cfafb282e93ea10595fe3cc99fd47911a6cc654570174698bf84c635fbba4481861ed157ea179932a237f64a9183814ba76613998982dd4a4648734bd77c66cdee7848bd9782d9814b38151279b521a8fc613e2a0e891d26b4b92d096d0da7491d65fcf04bb90465581367d9115b3e0fa22da4a182aab6187cac7c7b0cf11f6b0c582a7e3e9a2f501fd098b6fd651406d307ae90edc6013738ea3c68220a851a139183ce62d5f4f3c024bd6323a7d19d5cbe90056ba743af257078b22e59878cb0c687b3898fd9e59f5f19000416dd64f9c03eb14a0f192935800f90cdf62103bb20a740b2d12f0bde9ab7e98eed06ddeecb71a112537c96b6f86071208cabe705ebdc420b97d70c1fe0447a5e27814884ecfd2e3574256cdbbf8dcba5d49aac93ca24616972b4ef72910f880aee302bddbf11f65aaaede4c78f8765d9778754a3185a74e67c9747d32966e84f1ca0059fdcb95a723da7e793d903b0b8d5a5278d69e2b022bc22eb9d7f0a261a4456a43a00e1f9d17ed909ec2eede7ddaddf03fc181a52c6b9c333c772487529f1bba3f01fae3f737ec14b9a43c2c42f81ee400ee7030706cb4c1b6e51ff7a881e4029ccb3b11e30e1da1ca57733c82d409ad09548916e13d02c6f4bd2decf119e45709fad65e7c66b966c9888ae1c4007e1892a1deadad55bafb5a39be110e4015ce089fb48f205f66de2a8a28d4a0d41c7db54f2ba6c61e07a370c9edd3c617198996ddd32f9055eac3f9e716c768733144c778ecdac120671e87b6e8fc9ef8002455b684eaa288cdf5932543745c2f01172adf786d95a9a296335067907a7b81030d500b9f6f9cc4c3b090c5c77b5e70b20c721b84fb00d6d48ed4a645b296e57fc5dd251f0a65737fe280018617eddcbf266ee2ee8e20410af530545f4fe146b64a5344142303d79c0af9c15a94cd41d550dcab8a57134cab5bd3d232a60193d1623b113513d22ba964ae2bf6d105c0f4acce08ec40dc982d961eec7c8990434dbca7a3feefb5e472de16d26858eca58f5148d295d15d89249db67a8f237d14e8ff86ceec3c0310952981e4c57f98b91bc8c57ad793e7d8491ae6bc42a2c2a5df6d58fea328688f4839f2391fa7b8962fbbefea3e995dab9c9ac644765b06afbc8447bbfc74343445139fd56bc85b29779b32324381f42ec2e2b55fd7c71652872fe6b2248550d39d827cee5862ea697814a2ed578d42852643ed9a1092466ec2555eccb7d84e9799f37b12cb0a518238a9e03ef7a9b55d24288fbd40a75e5c7d395796af44263df698bebfe48d4f1baccc0c38e13c4b9a0808db230fe0b3dc35b31b23960817ac2940c2543a23f2409cf08c8d4ed44742cebd665183970ebcead50664c783a34ed35338e287c464ad336e9dc579c49592fa6674c2364b28776e68a7639ce44a3f115268ebc6e0817a144b6716540d4c89626194dda2ed34353d94f6ba2672b237ee9f6799b0c4f4621cafbd686cf86e6c9db4ef93e74e51e6e1672d44cdddb26d401b5caea39d7905d031af5415f26106f7b596f63acafda1b7c8d3f5ba94a9fe899c664d978573becd74b7a24494b85ec96a1824a2e196c412b8db2de92562237f01d21f1b7c4de075dca0a8e7bf3c01aea8387352a13e6a7708d1e95ec055a7b43de265f021ef69593f97dd2b44f6ddb13221c6c29697a6fc74b30a6a486f5439502a3f6d8a4bc510fbe4bc46af938a2b4b5e54c11c3119f2745330c8f287f118569a01a1cb000c3b58260b25e15d38479414e8d75c7762a61be056af9387df186d4855c8bb400433ceb4f0aa659494b8736c1bc4d77acce9ca5914a48459ba218b916751c46f9c54a36d27cd087681b0df581c3594a75583d60163b318639ce6ea9ba024e361aa748199ea5809fb40b1e62320bfe8a01f31309910b8255d050d2e293cd8b436102e92ff992481154e9eee9de56d0cd926c79a8ab880f3e6f99578e0489cf40ad4f9671bdf01e189a1b52ac1599c90c79d823b0a07a2251d4ecd8cc0c5d5cdbff9c36826499db122028f3f15e337f5e725f3d1ab68ebc7b202e490c6c6940b964e1010d5939887e63f8e4eb1be0f266c9e2958d6df90a6cf8fe47427d692c74cc8a7672896d90c512101be50d008d9f671eaa5aa3a0db78e9a9fe3d5136c7d9065c219cce264424ccd19e4cfe600b1ca2e6c666e67ea957d36b1f738a059f823a9d017d63cf87ba8e885a54e1a6fe528357b7df20ca8a10aaadc5e42df02199e6f91a124296e33baa7325b8f235c3b18583a4ebe8d945fa7625632800b3eddced22a9faa5d2958fa06b4f289c69663b4701943c517d78ded81d3d73251a08406bac12242796e985e68aa3a39ca54dcb8c99d8b7e5949d8540ed0c53828806ef1ae260d8caa484e6732825c28804f604fa701147aa811545c9d12cc4db8ebcdd9bb03790f11515a6129fa7d79882c4b3ec02f366da976afae33933469297612809049edf3503e8423eaeb87ef1cfdbfdd9da768fe4f8d43b2e738b495fccbda07938bc40e287410b142344292295d4b4d1126032f11e14883b6ab58f559bf9c5203de48e4ce327bd032e1374f2455800ed019e86fbdf120dc59e7811521cec9433941db55ffaae055a84e61231bd394479e10ccee944d1f0377f50e1c3c07bb29159346375d6b446ba674b0696ecb9fe058c4465dafaf2efc40a4af9ba60788ae06bcb141037431d3b21020032aac37ca2287ad96303c86a6a3257ba15412d5c6920da3002269525e3e4c666383672e96b10a2a6bd50179fb00be6e274856eb82df9c5d4caaa2c48d7148861d6ed85c21b262a633c7f730a9a10a862a6a5aa9857ed04f0db6e81817b5dda85fe5704da036928a2f5b9ea201457a102328c743ad5ab8ad65e619941c46e470425c090e66c1c1c61f3bd454d86084e11921101f89ed35509c1cd341c7b360476e9cb21018956134a785ff8031c115ae388e3f18c1f07285d6673ad86fc9b1134465e4814e90a447926ee80cab008c3951e7a6dd1b7ab9db9744a1bb38297f026e9b4a8d838ac38adcdecc0542da8d7f7bf98ca3475641b5800ddbd6c47b42ca497520caf80c68df7b4978694c95fd815be41bb3fd47f92f609c2a6ebc18f852575d6d57bf385174b8757787b256f005471ac48c6ac7b72c75c0d86d0b859c07b1213d8517fbe4fa58a4fdf8774cac0c6453200e971f80fbd161850d6cb8cc2795cf0077bab236ef2c7b6a8f14cf2ddc6807c93d9459e30a85cab337c70393e0a4f249dbc2dca5ce701ce9d16a8fbb2cf3e1f4a59a4205368bf78367c9aee75d45a6c9786cc240fd6b9b3e24e767dd932f5170c6256418b4f60d51005c83710a0f5a4096da4dc20167fc7a4bbf7283f14121abcbf41b67357985e6515d51b12f50b94c7ec28cf5f341fbfca26b72955a70d988978e265ff962b374cf34eeff9c2676f8c04bd2bb3aed1fb732e29b07d7407e79dfa411325f06bfce2c6e4a1efe05dc5f9f3cf4699d1e763c509de0485b38480b115c8b87cee5afec633de53705d322c5d409b57009d17cdf8efb4cc60d3195f5463df3ba62d6a0daac0d5806896ec927fb5062aff77b12925557360c1b0dce86061f9603c84aabae33385b3c7dfb492da3f7dc757e727049252546c5ac34042f627ed85a580f734783eed8960e9a684ae72d2cf8829557bf7273abebb392f6386210c90819bf2592a37aa77f47abb3eb540197ea6bdb5a64cf50a11ae1449b34ab051d73ed9b3bc952e5d4cc5cf4ea7389486aeb319c4a06a2ae940c1e884a0c017359f1edadb71e41875c1ccf8a7c445255387a90cd57111ab6841fae69493ce7aeeb87121e1dedbb95a99291c5aa9e3916d99c9b52efd93325c4cebef0673298a4abc8323f135f9d1fba002e4ee494aedf32955e87f8e891f43e4f5f049a1e230f6c4d67551e814f1dfec41ebf4e8fcb9fb9965d0fe29e81e5aec798381002037f3fee7bc0ea0f853a17a5ef2612ae4a0da87d9f0f39a5b956fe43f61a00ecc058714e1777b7d6c9bc58e04704dab8a58f0c16d73722f0013c214c624a4d2b185a6e00cc6f71061800c5b94085bd3efd66c4e7abbd541edec8b10c147880fa8f905437337ff9112543e5f2e5c655a0f08dddf957f0708cb070b69299321d598a733be7474eaa357c908a93f7a05ff773dfd7bf93b92661b66a5862cf0e20d23f9f1385b9e96b57ba2365bf58589b6a3092f6fc973b3f356b6ca91b55238a2f344e1ff8be08aa0abc5938c3bd255e0ba8da37790b514af8a56ad320b71bed96c6b14da9ed483e029f3e0779fe9d6058e67fc5b982e731c46414141bf2ffe404972252cc7f50789247f2f7d653d171bf471280ad1858c67b3041a25136eddce74f50010438145c8471f74906af3927d0639be364a102375fe8fa3cf283441f333505d2d702b3ae9e3dd68c0b97ddd46f3d7fe7400dfb4e1692e18e8932be33bd58b4d8a4f34148cce005e1e7c324f2d6a810b8c9f659e76c9d54e8941d611ea98bbc65777153982b121aece7ae9636e6ef6e42de090dd0318a76c282ad2134bd1cc35d09b3a3329a7cf43574a809d36b239bdd2f11cb06c67545cd59e91482e5245a5089f715280db1f01891358a2f1822df3087e8234152fd1363efeea8b5b5e40fe6914b505cc734bfc12f1e6738cbb89fae3afa39aa944c5ec35362ce5ed63982a96efdc0db2f84c511273613ee543a661e3820dfcada37a774c38e1113f44998a2c861d1d70a10b570c8d6ed1dc3be351b2f783ad609ef64f308377f42e8d3fe715742ed60bf5100b0193f70355dbc3b64b4d0efb75728b41c23b3c3fbb2a5f823cf3d2e545df6ce143417a5193bdc7eabca9ce111e264ac147d340a2a2b9e2972c92aa930c142070eda9977acbd6d6498e48af701f3bea0fd46ded7e84771d449f8cf5b412d6951096b37489e134314a1f20290a0f021fa94b15f0eaa3c20b4f864417253e08530f9bc6e464b56c17747b04edcac4e0936647b621534a5f9337f8c6c5f896757399f9acba843ce2cb639fe4d13e8803a03d52c63341acc4dd00030e6fbfb41720c0db23e4f9dc7e60832190a065e91171261dc3f6b21854128ac6fefa57a4246fdeac95b3372f655b32265c674b84257aea1a08bb1ae3c0a7c8f514ece1500464be7bb5e92eebcc445c16ff4c97853c878c5ddab0e75593094d558e70967cf458a4dbe4eb4af4ba52f2b2f5799507b9bbfefc9fc520094692410e9ef1129510e412411d89eb33bd013dfb6eb5ac9ea84accd9f66089fb109475faf490067759399894c3a395af1f047bba18e89cd98d4ce741648e7321bea3c6eaef99a6b044f618bc44f9c404a8d83066b570d97eb14a68be67ff81c471f3d46a1900b824676db8740f512afe01545f45080e7f76c8a347760f72185d0e3bfe4de750854be7271cd7577c5529fa3aa7c8db416844b890512c2bf0611c4518f64f6bce4f97273b42adecab3ab74e93b585fd106d9d140156f86eba714692a63938e42e6bca7f7b8dee3c493b56fc8ffd243ff4ffccea086e600f9da5bdd1a6d5fd00906fa05777b248ab4747044a433d89d8ad73041fcf0c8c09c4300b9613d416fe2179f75adc509f939c8edb89c360d096792a6330c4a9fe2a20ecb7cfbe50377c10a9e545af5be1cb0eacfb6947ce81cb982ebe9e30836b4c02f7a82a8f08046f83adca62adc87d672a512d20cc930eba666ba6226d6f11d54d85c3e6bf9d3c6b2212e51035ab020756c4ec02585303720277893f73550ce5505c9995531eaf2a8238bc4c9a0dfebd64362aeca6f61121be5e4b419621a7c3e030780e2c3fe86059bf32aeac804d21bd4434610847c4d02a1e35313dc799855f86142f34d00e9fd6ecbccac50f381a9d34da377a934c7b572ddc55c2b23c823c11d5b6551af5f57b51790817c2c332a92ebeab77c959fbf801302cdb8778ba6753c7d1ac4e8f39074a05964e0335b7bdce24da8cf0a09246a9589044987b4b251246bfcf8b4fc7186af0171a2618e07a015f1d2b6263d92abf057ca2f99f70aa487995df1e290c574d83210fda2350af0b144410729397c624db68e9c19590a40cd4acd41d066091a1d40962d4dfed876e1449c56f360fac1152f1f8997b24e147a687a29419b0d60806374ef2a819c19a97fbf43be224c98c2e8d9da16b26d8e3ad3a67db15fab87b0700680d8dc73c57fe646262e0946a6546359ca6868a5d066497658764f4b21d4c59b099305b31c5993abe3b0f80ae1ceb536fc16ed97197db7f246f07f359c954a03a87606bddf04ceac92bac96b59bd9e34fd729894bb401b05bcd204e314399cc043a2596eaa4649b3185ff2ff5ea2bbcfc4e42c5754e1c9b0ff10e7de237d64446059e8e5f7738f5b87c817c71be3a53bb6683c4494c902edfd124dec9320681c8ee9d8bca5037cf3a277843ff58161acd151a84f3e51d79bce69421d7d1769b3240eb3a583acf6ef8d000c27d37dc0a0e13978669ec13c53d03b59b980c90fe85e08a55e3942fc599fafce74658e3e3d155b39699cc6900ff914d0c6f0892c86f2734e96b6fc0a0459748e30d113a61d8e9fce717ad204591069702a8f3170c36ed924ed94849d9b4c6020a94b531b652a02431cf512eb93b04db6937b887fddd64e14fef50d69de8fc660444f28e1fff49760bbda3de8dcf86365672410be836872330eaf84584e2e03521793b2340be2bbe8c9153687c9ebf62cbd7a25087c3d859306307dbfe356928b6a84e54be470983d3bd17292d5b31b37beda6d52422a044782ae99833753561344b6b50c20ff66b451eb46636a8dfd400fc3ba10fa5897c88e998a8db0efcac236babd9180c646b3fceaee1c13ad0aa34363f61d8a8cbc7d2f294c90a75cdd4b3ca41ce0ff1c8d30a833c46cdd4e74757e6c78088826aec62da3ce5596bcdfeff3afea380f9a81127987ae4066b962166aa9f5be5784e81cb54f95fe0095e7ff21066fc9f954be9e23fa27a3b13ffcb848645caf963225787536b8f6324aca8356ad8c386b7a52df5e2135da0f3ce37e35d4f5b5ce005668014adf1f552d75fb5fac0baa41303b833be1100f284d315bbe61b417f68e49ae136511729ee522f6251ce70e2e278571a7fb1fc1f6f6c344c1ac04945f692940c0b09346d44c7896b59b8be3425abce6494a84ee4cf05b6303de74d8e376a8306118f5ce9a899082597f29faa7215e279ad036c302c7e41927bcab81cb04e6f66f0131fdaf7f98ba12b640f0f552c3a4d23d528ea7608c93ce9978aced33c5bc01bdb2a2522c9ce3aea864fd396cf954f1e1a67ebe56d6624957e9514a2867ee00697846f8f28ff469e3c00a3290c9d0c93541b40f400ecdd9bcac44092e48f1ebdf8a463cac895bb55a24cb7d668b5d089a57676489bf6f0485a4b7a47945d1412ffc0fb21668c3ddd9b78173afa5965ba5d8e5007d7e4bbea9797ee56c2c822d2b26065d16d019e2f3f7ced342d31ecd26afe5f0ee59f426db025b73149c64613d943307397abe5a71d1c864a0fcdf2e47ef4244a408649cbe1a8117055acc6f1a29b183557d9f04ad196fa10cd7f5516a4784cd2418e550e63b91427fb6a6ce5a7d8f15eceb05facbf95f8479be2ea11db47301b61c17379e08fdb7b4d6aba17bb4bfb6be7e8bbe33e1ee10b0294ac21cb41defb24fd46427f4bfc9b08b1f92addf198e0218e0d7ea51eb6b81aceb0e6a95bf911ead59f7c37d74bf66c53af48d586e5675d4bbe20957517837c4a39f0dd2826f95fb064c14c460de31f3ddbeca9a15d80c4976ae3e7a258007bebb076b82ff3d88b30197ba691ed5d0821bf36270deb9ad0841e6bd484da88cdf710827c2e817423e131cdc4aa76a0d9220244fa69ae875b082c0d9abc3a03bfa9386d9d56071c848c2172e934d546f8e4049e1d8e2eec92a3d285f06590c572b8513760b8a7f1ece2f4f91782e50f01df6daa5202bd8eb73be2c6cf80dae09cf2aa40b63166fd92d03f56986114288eab274153664a9b3b7626a0856bb31836b0117f379a1ea39bb30e6d688b0e61aedaa70129afb82291a4ce42bf521d55fb06db6d2ea0f0dea45e988055bd430ff6bf57034a7a6662739f100f0aa50ef107c028c7d74f21dad57fb4c788adef97fa8b9d1d6612bc2b7f513d8aac3d55def5aab63110a635ea68201820ae14e0a5133a4ce42e960bf7eaba1b9fcd5035306db314d4afd0e09fdc98e39f9e08892f215d6375557cb318c59daccf6a3b38450c6c361bac54fb3fc802ce5e21267d7bce3eb9110ed27ead60a78bb6fa35db734f394646f4849ee4ac6e3c4360dec65b519452189a78ad967609514703a67c5ab94d91fc39b429b1bc901dd329b892b1c1b870459b19d3af42f0fdca931dd57696ae92a365b7df042a5dff4e8b02ce23a92c436b0f02ffd8047fb05768384ceebf02bace1a0902bda20d4574db6ee8ec5aa0e39fe0e5eb800b963f8bb865b95998c6c32970e6c39538b8cec92be5de9a4ba4fce60c2ac311572dbc74652bb968e74f554c62614315e8e6ebc868a48d08f9a3a11888d58674266947d9af57bba31b1c2b3b22e78a9240ef4ca3da266c12eb70f38e82946d48cd6423f9cb0ac3d7e487aa6032774d7962c3bc51fce51457316eefa38ebfd625c3d010a4a7f015c01d556ca599f3415ae62ced2de66e3b3c7b779e04b8b23c9c78d20d8fd1d644e1893862f00cdcdb8fd1e1c7a30aeea4c4f20739ea03141435d7349e8b4b45be63d657dcaa9d3c9b98309ee3711da9e688b31b734c7f79a511829d81f31f941625038cab7a06760af4dfb8e61638f46fd5284f69cbb9fb2593fee0eddce60aed124a1b3dbce7161c70cc5a079dd66bf20f7e18deefe58bbadca8c5f1a9b849741073246a1c8d45c7cac301c3764490c786f38e956bc78a425fa31485a4b10ed443e8b40d398748e2e5852e9c244feb3d53895db24e266872e19fb3e8666db4e57a61a52bc2caa1147df206a5feb1cfe26b1b66cba35647d22c72641bf940a10411ca9ea1dde0a2e2ffb983cf08592c0428f9445479b30f8413e4684eb0ef9a61ea2467a1c17b7ea5cd6edc985cdb0a52f9f0a64838a075846ac340ecc4ac16ac7f809dc1fb712ed3c879b0e15fece712282e8ba24d70a056bc063834981771dd4b5de5319308186dea17329fde55b1d32daecac1ac882bd5d5f96b78d5973b6fc7c47f2b0d1b1c58855a4a3376ea9b87336c618c15e1c843385ae9f6862234ba1aa33f00834c29df90f94129ab8f87816167eb88586b2dfdf0c920eb0e4d638870aee1073763dad79c9ed0b89ad3f1fbd0cc88100d46b99f043106f5692413d73d360247b3e17fd666023d48d4226de00dbf7eb9be2b3461dd8eb729a906996d710606bd5fe5681bb792f3536cfae5784e366df4ec847f03d11c145f0491730ca111d8b21345610848551e734df1c0944bded89898d91711f189783e182593febd185d84343c44e06cdb52f6ce4fc4f6696e277e5e1959404258910f0737fc999a015af570d3403e074db032555438a3c51b34376528f622447258a6606a0257936078a2cf9d646f760edf05a20868bbc84a79d0abdff6a72020c4ff8b14fc07ca6cf9ce4eda2057a1ef715d11a074ae19e26beddedf3ad5f343682ca1e8a08307e80c5f2077734385355db05d4b6e456905146417db11facb90b51ffff824dce09e3529bf055a4139b7a9fd5ab555c1bc986fea1790f1173d48554622c6fb2595716a8e59a8d9ef3e8ced7f2496303d9159b1424b2b604cc9185225120a1d038e6d9aeb75059cdd01e92f7d5710c378cd907340c96030fbb48e82467d3b24e9045790fb61990e71cec9e7ba653a8d32b2e4599fead432bac1b521edcee515de0a1a1651774b6d14bb767f4ecf77082c3e323de7e12380e8bd51593190268626d576b4f176638fee9e33d425d7d738c54178020c0bada341fedd1607ae0c66f012969d0dd6ca4ced39868d65b2195afd0526eb4e921cef04003e524e1e2b182aee824d67a2880852f69002964ba50ac7907ebda0f2094ce165f8b1735a1ac4a4910fa84b77bd35d777fcc06a15b4bb48826c580a1a60bd2466e28470580cd58c622501dd776ff6b476601b6ff12fe93ea1b0ec63a139302c199f49bb39e0bf45278e8121d780ccaf97ccb220262298f543f9032d39f170a36038e0e6372cb24fc9369eab2f074f1763422df7ed3256cd95befaebb6505e2f8d61bc835502499b25949da59614e29c153fc09818d0f4d1e62ad90a4a21ce5de8b98034f87db3f76fb1b1725d382dc5f70374888acd38792e527d1eeaee106e70b65d1f5657113bc26cb011293b6ed12e7f42d13f3aa545f81b322a7b38d1a34cb8052f4dd91ac4c72b3e278ca377b8f62470f495e02ede2508309fd27d34c1935c330bb91f5b854c343b5fcc242d5add9f4ba8bc63c12ff43d269af3dbc7982526fc877aa2d30f48a1767ff82ca62257b88e0693c6fe391d821f810179eefda9577134d217be2b274cc8b433d5ec551759330d0e0f6b1d743f229b0d090a14c4ddc5339628cc4a6bc092a5c3b9a94c70b373dedae7fe6858cb16521ad6ecab0bae37fcbcd72ec21a0fd3c77c3638f603b4518cfbfcdd79a0ea6d5123fa2852c6d3de3ae3b1e2783b028915167d1e9f19c22fab589dcf01462edfef1ab0d08f70b7b80f4f0a54dd09c17f6b3e46b65fb2b575a24907aa0ea254fe4e61b62a131c7eb659503992e2f049cee8996575599f1bb2f27e118e0b950c0d069c1e55774cdbb180e0dbbbd06e7f3d4922a4759ed2c40aea4e8a976826cf71b39fc677ce0972a75f40f65a11cce059227bbf4a6c9d146c0041ab209a740716851f60a90735dbd8dc52db59979fe60451be3da6a8d895fe9bb3ac22d95207da59e3ca3bba1c9ae2331750127b78aee164a81f28d92b062daf993d7c2f14552fca1ee80dc9386a5d98fe6b742c6f132896daa1bfb2ec608c7cfba83826ae0c3296abf6b5a674fa2a2cf65d692faf0f81e923e1d8d94eacf1a2ce662364fea9cd80a143b925f8714d19193829911c5fe4612d63b72cbe40aeab3a22d50dfd392bc4271b2a3a286854e4adc571bfe2c5a74af23c68875fbb75b52a320f13df2bed03179e1bfc8bbc359ad42693ba5f17da51603eb965ae223726939ad3d0aede6b46be0e68ce8e5f736cc5628652fe3bca5567b71e4f777fc17be45cdd39f2ff0d9956978d7492bec132fc78a79285ce649620e12dff0a64894cb202cc078e5900309e180e09e124a4d128e85fed53e9a603e892bf194d1408a116609f01af2af2f133795931a7b4d89d6fccaccf951a4af2c63a056ffb44b5c05b78e22a3b3243cb0a1fe157c1441f114742d4eff1860de72a12ecb807b425d731854d5565e4332415ebdb2722d21de449f5eb0a0748dce6566cdf693342b561435384eade45e380ffefba97b1f78874115c43ae537bc841bf23c2ab0dc9e14eee5f2d77d6903851933b6bf916c50e82c9a965883824d92966b2a5fc80e819cc11b81695608dbbe215bb340347d32c19dbd525da0c5efac3892f6b06932920ca2e7173ce1c697dd0add88855ed4cb5129c838148e3623109154eab1abbad2b9b60e327f2ab28205c4e547d90ec007366fc8b0db1f731c45a4329bfb3528808c417799881372d932efd60cc298fafcb9627c12c0769903dc23193434b94ef7802a1199998c35491c8e84bc228bcaf53e24af028d3451cf05dad661c1a195abdf820d1ef566ebe1d25e4ed0455383ad6f9e44acc880a6ac0a8cb9f9f44db6ae5329c426cc700a62ccfd1d9ea027c4d6def061f83874056d670342d8723aae6693e27ca8d26d440899d7107c3aa67ce19085907047979df704ef467232aa62b57867214dfa1fab7e33f739f187d20c0c92fb691ef28b33cdba83be9f604bc0f90d728bc70cfc471326a142ba083207770b4a6f91ba24f6b08536c9fba9f9e32a55e09618b64c58541b1b3e058d6a43ee721848197b616789009846dedd4c2981a3c5e531d5044444cbcfc0bda5b7b46687501eb29323d22396755e580539bd559b4273340c7b63d4fe5bac09c59107d698238e0b7b9082b510610559658354910d0419d23d476f6cb01c28686047c23407f598d573aa588458532f51896e5b9ecb6cd8fa39f71dc16b9fa61fddea72b8d2e2c9d7f390352f4b7c26292b7bc05f4a7f6c4f699962c7fb7f080673b7b511e2c9ddf1b08cddb13486b6f3a3a7e4af8cdca4945decf632baa1c63e06b923dc2e7b1fa5461860cf61cc5e9b637237a1d1d4e3fa4f71fc81ba63221a86f08c8f178baff02092897b1f694d00d30d78ad0021360f6fc250bd3c2d5a7e5d558e150dc0a8f5ce88d0c0d46cb181c1f48fc9fb4c020e2669daf17ba01a932a93467c2bc88179144dfa4a4b321a79e371ed1525645a7110e8a0437a4eb4f55de0ddc5867b7cf7f2b323739261f0a3aee73081a81f203f17d916b2da58f08d36be16586f2f442d088bcfe2496f02daa0ab6becf165b5c55b11b1c623be8f760ce08c0e8a30e35917ff464c25c62707488aa599e7e1fa6486c6f6bc0f60c7a6213373be70e17370179d26981d8ad32285a1f1f1469ca0c1c3c92806c3555bb16065b719f91a322a17f952778e1d8f65867c606a71ea53ab224ccc78f423d55a7a3f020e39b285e58ab1f59cdd06d1dfee22a553e20ad8436423e0540927325e776c01cfef94c9e768cb0480071e0d4e01125911b671219c9d6f007da018324a0bd3b0f3ed59dcb483265d73e2c96833de4becb1ec528745d66b7dba0992ba915639794c93f8ea9d45a0825ad25854f8cfc956c9fe52a6e7b0f9b2a33b06c28ef9c47800aeedc4691fd5d5b68301f4b899ad47c3eb2abf07611607cf6af1aaeb62d933925c95fa2b51185f82e391098dcdf0ea82bbd754a13527f82e7438911cda8ecce299d1050db18df214dc3e88fe5f834add52467dbc517580d95d67b3a48809cfbcc482d48944fded7fadf316d72e7f235cc0b9f0d06885fb56f0d384d2901b299d7f37cd08df954fce44d935486b2dfb3f96107b31e0358b734ffaeeb9c2c65c36d02e380eb0dfd70c0d8e22b59d75dbca66a4c4cbfcea5cf1ac3d1e334ef9ed087bb6b91e28a44e023da39e4ef65332e33f30f167b815a8186aab47bb26a3feff381e2de5e9010f922af65136acb9c6b1745fa3c93ae45faa7cdf3a445fe453bd8741d919bb06d9a8c0bd23dc4cae94f71d25b91c4cbc79178d260c12fb6e70e9134d6d9ed2c4bdb8fbc8283c83384f89c3ee63c1d5bb924209fcfbdefef1c0616b3d19f87e17cc6b3951411e6d34af4deab52914b53865bd3d99eb3c3b7e1644fc6f04f877b21890aed9c665000d6058c37855560da452580be3ace9e02897454e55759158855117076d8dfeece2897b3dafed4495df714be3b112364573265fe1d3ace6d2e6a6e38036a43e2140e6c8ea45c0ae734ba2bfb5e212fee295ffe054199de7b3e85df9142b4e6d8adadb798964b0fe1f342c9fb2f0691caa452f15e33758c2e5f48df3ae7346857d51e1efaf3f83bedbdbb283366e299f8cbfed04aa323f1f12973b8fd52b13621ecfa5c07c8d0f639936ca0b9f1020fcb20b6ed2030f7a44af255504fd27bf48ebceef0c94408a494ac27790395c4c9a67137611721c3a14a08fa14561998a6f037325f25610ad2a17b8ead97b4e2c1df718f0b11510398ec13edae82a661af318711b08cef8b5b2864caefd935cc690ee505c50684ea113c13eaae70cfd8e9eac77ba50130cc8f898b940a9ccd4d354ff4aa58235ad48cf55caef2d3a08029212d9b2a885b90138ccd3e9621399df4dcd640067fc509d782b5e7b7b3cb26449a67d54ff6591eaf96ccb357f0a6d70a40c3cf4df8f76de083fc0006113a6ab8b36b1557476d94318858718467b2e5e0f17896388f0121c9e6e5ed6d77d0d85f28fd60f140e8e17882b8519462d54044a160b3776656e0473965b2fa041cb499be68c366b3d9af5e5a3aa05a4c6ea47bb54017bc8b7dd445e79a42ddc38f01f9f4d3c6f3638da06664465ab44026ddc1bc4a7f8cbe093d6ea0b75d09e39435cd32c34aebf09eaf0261f2640b29f272b53980fef9d16411c10cf1caf2f5d53cf71f8e527870f4a570852d49a9d387c386d680ee1b8cc284a171a4a55c7747e0259c1d22c31f268dbd87f055ff5f02b55712c3ac967c96a0fb5a198fcd650fbb16cb15b42df8a52f8b4993916cca9bfe198a029037c42bb6b3d3243505467d330a88bd40c578de1c23dc3c791d0797475fb2291c72223d655a16ef116d9791d78e96d35b63926e398ff42f857a2c6dc4105d1c71c6ae82221c9a899d5694cda49562c7f5c95622b480ae105e8d24048c358c8b47f87141b7d4a910d82d477ee8e437ac10e20a95c4f59f59c7641c98133f4e9eb490639102f832da3f21d943c99203938761de7dce5908614d678131993dd1f7b1126067cff8cb4aa0c6e768872a135619e9f42c002fce8ed7595781b06f05d29cfc48ed47545f09c9df21058430bf794ea57174815bd830ff655e54131f7f6ded4d44a48c84c4ed3acfb36b8adea3c3cbd30593aec6877542055e46aa911b86209420ebb6b936e30b2415f52f4a29c12bfd5f30da0641f188f14f2e26991e22e4363b227f041e8913f66e1d90888f37aed6e843eb6dd120a66fede761fa96290582402104cde45ba746b5286f28ff681f2a9499e0a4c6e2379edb732a0e1e267c922f8652b5f8f329790ac35bb405bdd3ed4b0b2f787833dc908ad4a185e4f84f4ba31b744c6218768c05c44d89687e91cd5202da84c89eb8d40de11267405b39d08b62ba7b25a86a1748da30320ab9bc478ea769ac73b7d304a5253820b5e13ace19efb72925fb367adc337b238e0f11f01cb2150e44ab4f6f498a1294679fcfb67fe8f9785b3181b5ea41f34a67fc2e0dc763058c0d313358bf762e59622a395a5b192fccf26b12529fe40edaa8adec44af1bb86cfc7924b1d3b52d3841a7491a6b1a7f0ded2db462d9f96cade0dd06c721fb6275e74f9eb4399d5c95c441da17fd16843763791e8bfe039d89eca7c057b417c7c9439b18248915a4160f15f0b691ee79c53dc75f3cce393091a413a0ef1b70be610e4815ae4a95c61efd8d8814c5ca7ba1a9ba3da5c73e6cff29c033bc9abccee6168a28b3f4720a988bcd637abb932acc6d9fdf9dd9ea9aa80f6e4a08a874d88d55e772729fcb9549c0aac4580a65b0d0753e90702506718bfff23ffae0819ff4430710acc6b6ed98544e6d93f40de25ff6f7c7f4c3d4b650f5c7d301e742a3d0c8f7e7a8708d6b325422f5d95158e0c6e0e7aa2d28397275753d2a5e499ad0e5a4026dd1d7ca234d49fd935643678e63b154fa45fbaa0e1553f9888be1f111c78bd4fdb806c101c57c5014f4c70da55799ebc3a8d3e7227bdf3796e43b075da91e61eae32d9c0b64a6ebadef49a3fb1dbe2d8c020a44a18b1e25931162e557dc155a2883d2db78c2dbb151d541c8e2ce507b7bb6beaecd59687c2c385791a8743e31af2b27c55965fe69d86ef92bada0adad7c52722b5efb1ed009a0ed52bca7bbe30b529e5c68785ef34f766af2e7b27d20a967050b1383eb133fe8e6f919c6685f439e45fd0cb0f90fcd43697bb2c78e6fa15b6f60700b3e3640594e506efa6d0b8c0b7d46b0048341a4a764e3d10fa3143e241f5b5df76bba740cca343f558ee6e980df3e295ee231026d55f9a00b207b860f337f08089092acdfdfc40db85a74d9eec336b1b594588ab690ae47e1c1a6ae84f7344d352591630bc21032e949c1a7edcee2dd0af68026b1e6866e64f92284cf3136f80f4a5509e721e0ab180a3de6a50a20ba42c9d3331e376bfc04a14e7e5c96b4c21ca124c298c6ffbe7015cfd72e13aaef70c52b502e8c333a544ab7932622c81f60fe0b215ca16b9436c844ce8c911db5d9cdef72881e12b3e4a64015ed2e59a1085c695974ec2f4cd4690eb973a809deab1acef30637e3704e04d70f890368aa120282e2193ee657592d218440bf5f6b4feed263ad515ffe75e4d52f74a502a1e54ae5fa31c6654449d605b3f852');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798886130086,1798886123686);
INSERT INTO "outages" VALUES('',1798886136061,1798886132547);
INSERT INTO "outages" VALUES('',1798886144050,1798886138465);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('17faf7b330139b1e733bb7771dce2c08');
INSERT INTO "people" VALUES('c664f760219748594df265c0b1f40dbb');
INSERT INTO "people" VALUES('4b70bae33cc53ab57dbae6dd1182e390');
INSERT INTO "people" VALUES('fc6bfbbb1d3744456c815a9c7a2d4c3b');
INSERT INTO "people" VALUES('b4f75c6585de5fa36deb4c8946ec7ee9');
INSERT INTO "people" VALUES('f5b5b1e28a31b1d225bf74761cacaebc');
INSERT INTO "people" VALUES('237377a01747890ecddfda96111a7e5a');
INSERT INTO "people" VALUES('0bb5ac954965cb4c38ee74534e666cd4');
INSERT INTO "people" VALUES('10565465649c44b380bab7621b697b31');
INSERT INTO "people" VALUES('9ef3d484451158f1d6d72570ff23ae7b');
INSERT INTO "people" VALUES('d5d182229faccc6f7f8c3c66419c4abb');
INSERT INTO "people" VALUES('c3347584a2b2527a72cf9dfa1f731b57');
INSERT INTO "people" VALUES('46a53557e1a5d6911c6d40c62f134ff9');
INSERT INTO "people" VALUES('a8d58071f3df5ea324c4cc298aa90ffa');
INSERT INTO "people" VALUES('45ec1d3a98375c2a7c8637f5c85b35bd');
INSERT INTO "people" VALUES('889d68585f80590d099a3c35213a8ff3');
INSERT INTO "people" VALUES('aebc2dd1976059c1ffbda06cb4515ccd');
INSERT INTO "people" VALUES('069bc52aa76ce7f7754d42def0415e53');
INSERT INTO "people" VALUES('150779986aa3fc1ef0193af27ae86824');
INSERT INTO "people" VALUES('6f7dd92a70df516c00121dacdf0adac3');
INSERT INTO "people" VALUES('a89ec4a14275abd94ffa707914ac0ca3');
INSERT INTO "people" VALUES('b3816d12fa58feb0d0315c4a2d654418');
INSERT INTO "people" VALUES('3ddd611dc57333ac12bff46c4ea5accd');
INSERT INTO "people" VALUES('26d2f4cc56c778e8bd05c9c1ddf39c02');
INSERT INTO "people" VALUES('df9b0a319be0ca5088e86ef4277c7ee4');
INSERT INTO "people" VALUES('a1e9e37208554849f4bdda71e5809b1d');
INSERT INTO "people" VALUES('ab097624f4fa591774ba677ee6a05a3e');
INSERT INTO "people" VALUES('6ee7c1c17afbbb8a3f0239b558d42fd0');
INSERT INTO "people" VALUES('1ab8006bd8f3f8ac3f771406852f6bbe');
INSERT INTO "people" VALUES('0a1a8d42037e6f469c93c7babd21c1fe');
INSERT INTO "people" VALUES('9577da5ca1b5731427739c32600dc56a');
INSERT INTO "people" VALUES('7f94aa028b79740723ea28f734f15631');
INSERT INTO "people" VALUES('325975446db881e06b2233521ca21818');
INSERT INTO "people" VALUES('f64c6110869b1927cd070116b2b8333e');
INSERT INTO "people" VALUES('0433ef216b48629ff595b8cf72be4ea8');
INSERT INTO "people" VALUES('e63356d7c5c5600964478f956a9d1d49');
INSERT INTO "people" VALUES('4e2ecdd4294358f0d0c7d9803e4b8ec5');
INSERT INTO "people" VALUES('0e84c3f1a087ca426c497ba9cd9a1f1b');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('492093666','2f79da45a0d2777eeb03bf1988e78e6dd0d7a2dbe6de648f15bfc630fe20a1ea','f8e0dfd537953137','',1798886124110);
INSERT INTO "presence" VALUES('492093666','dd97aeb157855fde92bba9627f08c47c6c6d9f7daab34295b34cb6d32098d891','f8e0dfd537953137','',1798886124167);
INSERT INTO "presence" VALUES('492093666','dd97aeb157855fde92bba9627f08c47c6c6d9f7daab34295b34cb6d32098d891','d857f582e0de7fea','',1798886130352);
INSERT INTO "presence" VALUES('492093666','2f79da45a0d2777eeb03bf1988e78e6dd0d7a2dbe6de648f15bfc630fe20a1ea','d857f582e0de7fea','',1798886131443);
INSERT INTO "presence" VALUES('407226042','da92706d25910001c62f1d12024a19b3fbcc001d6a12a90441e0a25dfc0356cd','d857f582e0de7fea','',1798886133550);
INSERT INTO "presence" VALUES('407226042','166eac61dd42177c31a3fd376127465fe1c9b622ac3dd44736037a67a60dcdf1','d857f582e0de7fea','',1798886133610);
INSERT INTO "presence" VALUES('407226042','629aee70ab8b833e403e210006f2521129ee70bdfa58e293a5f00f33f97db28d','d857f582e0de7fea','',1798886133929);
INSERT INTO "presence" VALUES('407226042','4acb3b5c5ad9cecd02fec8f526b6f69367f78f0160da3862c0cdde85a2f53fef','d857f582e0de7fea','',1798886133945);
INSERT INTO "presence" VALUES('407226042','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','d857f582e0de7fea','',1798886135002);
INSERT INTO "presence" VALUES('407226042','6b8f2a0dd310198dbba02a127bd173d0667840a3fa0d4c661c560b3c5a605268','d857f582e0de7fea','',1798886135010);
INSERT INTO "presence" VALUES('546837937','49e2d0359590781bdb71e4f44679960aa7bf6b5d6955c591dc916900470a82ab','d857f582e0de7fea','',1798886135334);
INSERT INTO "presence" VALUES('546837937','d1873766a72f3ef614b9115eab85a721e0f9249e68404de6be06574e9c97c48b','d857f582e0de7fea','',1798886135385);
INSERT INTO "presence" VALUES('546837937','49e2d0359590781bdb71e4f44679960aa7bf6b5d6955c591dc916900470a82ab','c93372a4e173e10d','',1798886156989);
INSERT INTO "presence" VALUES('598660005','31e038479e1d4dbd9f4d3bdada0c98c00ee4635c8fca58ce2e474332c78d5339','c93372a4e173e10d','',1798886157011);
INSERT INTO "presence" VALUES('598660005','f437048b364aba56362f7e1adadd64a8ff8279fc9fabe6e516518f5b5404cdb2','c93372a4e173e10d','',1798886157015);
INSERT INTO "presence" VALUES('398430181','c8b70b82d8ef1ea31af2f9a20753468fee715bf37eb6c093ca72b9182164120e','c93372a4e173e10d','',1798886157028);
INSERT INTO "presence" VALUES('398430181','5502bf27ba213093f6994c14c4506753f229c9470bb95775e7365ea96a6a3cd5','c93372a4e173e10d','',1798886157032);
INSERT INTO "presence" VALUES('163435162','98cabec59c3fd9854567fd96688a4b9bf76c6bc056697892bc3b211dfcf6725b','c93372a4e173e10d','',1798886157060);
INSERT INTO "presence" VALUES('163435162','5f87b7e1ecf962000a34b4001033cc0fb590547787d6352ee6fe2b0dd8cbcf8f','c93372a4e173e10d','',1798886157068);
INSERT INTO "presence" VALUES('163435162','5afd6407f8f12a8217f953e2af9c6548407ad5d703a4ae9c8c568f64ec0cf2ad','c93372a4e173e10d','',1798886145193);
INSERT INTO "presence" VALUES('751890416','b9cac49906ab9852212ca1ff07a4d716fb9745ccad1f7ebd3e4cd2d765e8140a','c93372a4e173e10d','',1798886157104);
INSERT INTO "presence" VALUES('751890416','867ddae45e9196eb79059eb1a1ad864db3a7650c76282b138aa9293287e796bb','c93372a4e173e10d','',1798886157115);
INSERT INTO "presence" VALUES('751890416','bac9c845ad2e44a87c4462b3d51538600478c6219abdac9d222855a52563bf02','c93372a4e173e10d','',1798886145353);
INSERT INTO "presence" VALUES('751890416','f872f76045122cd3c998aeb709064c37f0abd559600b06f8e47d4ab09b940fad','c93372a4e173e10d','',1798886157122);
INSERT INTO "presence" VALUES('751890416','a24d9f02326cb895fd5d0ae3146d8b36e3b75e11da67f28eb53d0e0c7330ebda','c93372a4e173e10d','',1798886145400);
INSERT INTO "presence" VALUES('751890416','9a1c9b9b378dfb44b04ffaa705a771c3d18d895bb3772c3a837e452d232a0587','c93372a4e173e10d','',1798886157129);
INSERT INTO "presence" VALUES('751890416','0cb41cae85ddd2407a249ad17531085100488acebf4bfc5b90b8d5fd2c0a6ee1','c93372a4e173e10d','',1798886145474);
INSERT INTO "presence" VALUES('751890416','61f93ce8d59c378e7d3b0c6ceda58ca78f9f04fea23fb5c7815279bd3475a374','c93372a4e173e10d','',1798886157141);
INSERT INTO "presence" VALUES('751890416','c99df07b172daf5059c5fa9cc91b34af67a1e1818141a158e0131875c6f49a29','c93372a4e173e10d','',1798886145542);
INSERT INTO "presence" VALUES('751890416','6c9a31c38514a26e88873a7ab57e12071d8d5df7fa62bfa64bd08602d31dce76','c93372a4e173e10d','',1798886157150);
INSERT INTO "presence" VALUES('751890416','d6485328dcaac1d37959c2ef61698aa45ebd3f99fe1240589096c40f9223ce46','c93372a4e173e10d','',1798886145604);
INSERT INTO "presence" VALUES('751890416','06cf6797caecbc3322e7ea06fbe8002b1cd7c9ef7d3211b7f962704ecdeb60cd','c93372a4e173e10d','',1798886157155);
INSERT INTO "presence" VALUES('751890416','5c88142210c5d872219df876b39d809e98d081ee5de872cfee134816390a265e','c93372a4e173e10d','',1798886145654);
INSERT INTO "presence" VALUES('429021485','8563006c377e95530fb78650c788ce06a110abc0af3a7758766938e05afb74a5','c93372a4e173e10d','',1798886157228);
INSERT INTO "presence" VALUES('429021485','9424a772213e5bd18289ee6740b0c86dc7bd541e2434a9a2d3666d5f307a4ade','c93372a4e173e10d','',1798886157237);
INSERT INTO "presence" VALUES('429021485','888c8ebd610fe9aec8780f5787fd97099891b9ac63667e2292b52f973fa5cccf','c93372a4e173e10d','',1798886146730);
INSERT INTO "presence" VALUES('429021485','3048476efc90d3dd7ca1c7fb1106cef4eda4e2f7f27cc835583fe3ee5854ab50','c93372a4e173e10d','',1798886157244);
INSERT INTO "presence" VALUES('429021485','e23ec21a17187fdb84b3e61583328a8bc72c32ae69ffb614741ab1e02aa2cf26','c93372a4e173e10d','',1798886146794);
INSERT INTO "presence" VALUES('429021485','b3cc526085b321e5fb539d5a65bdc976c9ffdf76b74f76973970db166644fea4','c93372a4e173e10d','',1798886157250);
INSERT INTO "presence" VALUES('429021485','c3dd037a5de128300fe22ea5cd5360ed2a479e74105c5c6f92b0ddbcb2770b75','c93372a4e173e10d','',1798886146852);
INSERT INTO "presence" VALUES('429021485','9dd886e85b2c3ab2f9feb51b971b424e8d6893e53e47c31db752a13456c94603','c93372a4e173e10d','',1798886157256);
INSERT INTO "presence" VALUES('429021485','769814755749c916dc4b713b82fe0ff4e17a475a90b935b4a35be0c1fe4e5a49','c93372a4e173e10d','',1798886147069);
INSERT INTO "presence" VALUES('685607183','05e2e79fb9d6519e23fca72a3c491553dac7edd815949cd23e5b85b6366ff0b4','c93372a4e173e10d','',1798886157317);
INSERT INTO "presence" VALUES('685607183','8bcee2053574e1df0c5b078623856aa0a6bad92165f761e0c349c25645999390','c93372a4e173e10d','',1798886157324);
INSERT INTO "presence" VALUES('685607183','a526c456f2a8a88802b24691845ca5577f10660a1f81b17004a9bb3a50e24df8','c93372a4e173e10d','',1798886151145);
INSERT INTO "presence" VALUES('685607183','663256ca597e52aa870b6361d4da32b5f14e4097cc81cfc3ac98ff15dfebf894','c93372a4e173e10d','',1798886151209);
INSERT INTO "presence" VALUES('685607183','4329c1f58fb3161e445ccc09689457324f05ab731bf39c705154d460feb58c99','c93372a4e173e10d','',1798886151256);
INSERT INTO "presence" VALUES('809286229','9b122c70183181413599cf06f08bbc6287e95a4a991704ca900c28882b6105b8','c93372a4e173e10d','',1798886153038);
INSERT INTO "presence" VALUES('809286229','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','c93372a4e173e10d','',1798886153053);
INSERT INTO "presence" VALUES('531710663','33b842d2cd39b92186f4699e09eed4fa15b61c10b817505e05ea0f0c8459d007','c93372a4e173e10d','',1798886155122);
INSERT INTO "presence" VALUES('531710663','1ed56ff3b83a77abd976946629f488878c41095ba0b3e4ab513f2ea52675a76c','c93372a4e173e10d','',1798886155169);
INSERT INTO "presence" VALUES('492093666','2f79da45a0d2777eeb03bf1988e78e6dd0d7a2dbe6de648f15bfc630fe20a1ea','c93372a4e173e10d','',1798886156859);
INSERT INTO "presence" VALUES('492093666','dd97aeb157855fde92bba9627f08c47c6c6d9f7daab34295b34cb6d32098d891','c93372a4e173e10d','',1798886156868);
INSERT INTO "presence" VALUES('407226042','da92706d25910001c62f1d12024a19b3fbcc001d6a12a90441e0a25dfc0356cd','c93372a4e173e10d','',1798886156921);
INSERT INTO "presence" VALUES('407226042','166eac61dd42177c31a3fd376127465fe1c9b622ac3dd44736037a67a60dcdf1','c93372a4e173e10d','',1798886156929);
INSERT INTO "presence" VALUES('407226042','6b8f2a0dd310198dbba02a127bd173d0667840a3fa0d4c661c560b3c5a605268','c93372a4e173e10d','',1798886156935);
INSERT INTO "presence" VALUES('407226042','4acb3b5c5ad9cecd02fec8f526b6f69367f78f0160da3862c0cdde85a2f53fef','c93372a4e173e10d','',1798886156940);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('f8e0dfd537953137',1798886124212);
INSERT INTO "processes" VALUES('d857f582e0de7fea',1798886135439);
INSERT INTO "processes" VALUES('c93372a4e173e10d',1798886157330);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('7134d43568c3ed3876c293cb46afa611bcd58faf28b7b148618dff428ab767a7','recovery',1798886124056);
INSERT INTO "prompts" VALUES('0537093b2b9b2d1aa796c08dae0fc32eb1f90a52efd85160f594ebd25d9a8d89','recovery',1798886124129);
INSERT INTO "prompts" VALUES('a5ae69093e6d3dccc68da7f7feb338a0936ba1497dc4565c23e4fbf71b1f9b69','recovery',1798886131705);
INSERT INTO "prompts" VALUES('f3a09c52f4b51d0ea04590e635390587e67c9b07bd81cdabdc0a08cbbb7969f8','recovery',1798886131808);
INSERT INTO "prompts" VALUES('4885016db1b7bc70307b81d848e4b26ffdc88b5ae436048d21b266d23bb619fb','recovery',1798886131872);
INSERT INTO "prompts" VALUES('b5db9c969e44b90d78d71c8384c82b3a01a70afa7a825d094a71b102dcd82b58','recovery',1798886131943);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798886134810);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798886134941);
INSERT INTO "prompts" VALUES('0870f39112d8a5a7d0d5023becdcebc9237710ea87b6014fe22d6a3359c0e65f','recovery',1798886135312);
INSERT INTO "prompts" VALUES('871cd78d91d6f9d1b7bf7c2b859afe9649d3a66f28cbac14eeda222f32b76c0f','recovery',1798886135348);
INSERT INTO "prompts" VALUES('df5981ad714f08111b413d2cfd61b48c0ad5785dbc58e41c8a52691316cb4fc3','recovery',1798886144272);
INSERT INTO "prompts" VALUES('1933a26f9f5f46fe9f96d0e5233b6bee3c897cefcebc6d66b6f7d91819db52e5','recovery',1798886144298);
INSERT INTO "prompts" VALUES('c86afb12ba1bda7820a080bcde20010f2203223cc76bf1640b538f8a51ce24f6','recovery',1798886144320);
INSERT INTO "prompts" VALUES('f0021acd602d32c55c150581f9afddd43a270b1ecd92531044c3264bb9e13b7e','recovery',1798886144339);
INSERT INTO "prompts" VALUES('edb04ce0489eebd7eb487e2070122759c7e9bb07cdb25c4bacc8a194cff5d680','recovery',1798886145091);
INSERT INTO "prompts" VALUES('2552fe267ce9ef79f81cff5aacf8ca7f1cb007e72ede6b7c75f45d6940c39f13','recovery',1798886145146);
INSERT INTO "prompts" VALUES('438ef54f929ce23106a49f6af0d735b7ebd045e277f70afbe9ac653ea4cfdf0f','recovery',1798886145179);
INSERT INTO "prompts" VALUES('608d3a06ec2cc916a9de2429683350d4d3ca2dbcd798213c2ffea50bd4e51ebf','recovery',1798886145264);
INSERT INTO "prompts" VALUES('bac9c845ad2e44a87c4462b3d51538600478c6219abdac9d222855a52563bf02','recovery',1798886145321);
INSERT INTO "prompts" VALUES('a24d9f02326cb895fd5d0ae3146d8b36e3b75e11da67f28eb53d0e0c7330ebda','recovery',1798886145364);
INSERT INTO "prompts" VALUES('0cb41cae85ddd2407a249ad17531085100488acebf4bfc5b90b8d5fd2c0a6ee1','recovery',1798886145437);
INSERT INTO "prompts" VALUES('c99df07b172daf5059c5fa9cc91b34af67a1e1818141a158e0131875c6f49a29','recovery',1798886145490);
INSERT INTO "prompts" VALUES('d6485328dcaac1d37959c2ef61698aa45ebd3f99fe1240589096c40f9223ce46','recovery',1798886145571);
INSERT INTO "prompts" VALUES('5c88142210c5d872219df876b39d809e98d081ee5de872cfee134816390a265e','recovery',1798886145619);
INSERT INTO "prompts" VALUES('21e41c8e56d431c6d6f482096cb38d147ef85d0858a73793422dc691ddb6c053','recovery',1798886146626);
INSERT INTO "prompts" VALUES('888c8ebd610fe9aec8780f5787fd97099891b9ac63667e2292b52f973fa5cccf','recovery',1798886146687);
INSERT INTO "prompts" VALUES('e23ec21a17187fdb84b3e61583328a8bc72c32ae69ffb614741ab1e02aa2cf26','recovery',1798886146753);
INSERT INTO "prompts" VALUES('c3dd037a5de128300fe22ea5cd5360ed2a479e74105c5c6f92b0ddbcb2770b75','recovery',1798886146816);
INSERT INTO "prompts" VALUES('769814755749c916dc4b713b82fe0ff4e17a475a90b935b4a35be0c1fe4e5a49','recovery',1798886146883);
INSERT INTO "prompts" VALUES('3c13bbd961720de69d4fa1ba78622ad6841202227428bf24d72821c0e3ddd358','recovery',1798886151086);
INSERT INTO "prompts" VALUES('f2bf0c2bf727f9adfa8c7d21a3da355f2f25d2c2894179411df020220984b842','recovery',1798886151125);
INSERT INTO "prompts" VALUES('9780338129ee19601538b1bf17b531f6da3fda09172ca3185dfa99861aadd1a1','recovery',1798886151155);
INSERT INTO "prompts" VALUES('6dd046fdd0e94a50c44a484543cdcecd33b0de0a42ddf99e35ad87f5752423d7','recovery',1798886151233);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798886152018);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798886152947);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798886153020);
INSERT INTO "prompts" VALUES('26f24b0463e168c72bbcf47bb345707d207133e7aa4542f787cc248e30ac7546','recovery',1798886155085);
INSERT INTO "prompts" VALUES('c6a6d004418c4f3826b4ed0bd99042011011d7d708a33b7b7bb07e661d07f021','recovery',1798886155141);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798886157062);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgATK6tuoCeDNvxG6H
EaU5xwAzkllMJ1kB8MkqVOsX+7ahRANCAAQW9SeqPZ1NDGD1AqbScNA3IWcIU/UO
qHMCpAnYeFYlM9IgyyjF0hEJhjrJl66FVTbtVopv6G9nGNsRLhCoOw7s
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
INSERT INTO "pushes" VALUES('492093666',1,'http://127.0.0.1:34451/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('492093666',7,2,1798886124062,1798886131644,NULL,NULL,'492093666',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"d2efa8b302fe8fa655fbf88a0d99329714071c35557c24b1e1a7a673a9da5557","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798886130358,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('407226042',102,3,1798886131722,1798886135262,NULL,NULL,'407226042',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"bd6f8620e6498da375b2a93b5cfe4e608fb7243a7557bf209f3e121a9a081347","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[1],"scores":[-3,-2],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('546837937',14,1,1798886135316,1798886144263,NULL,NULL,'546837937',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"4ae77d08894936f80fa7dd7c9297ec0d5c882926979ac687b9e4a908ace8cbdb","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('598660005',2,1,1798886144276,1798886144310,NULL,NULL,'598660005',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"a7b204f54960969c2d670ef2ae222583369afd17fee13fd623de7a2064d329f4","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('398430181',73,2,1798886144323,1798886145064,NULL,NULL,'398430181',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"01ce02935dcf176bb146ee0a818aa89a8de5efd73dc1dda8897e431ee7e31958","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[2],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('163435162',6,1,1798886145102,1798886145237,NULL,NULL,'163435162',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"650f72bc389c5ebaa71c322eaad120e7f05956bc358ce57635660542b92b84c1","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('751890416',13,1,1798886145270,1798886146401,1899989200000,NULL,'751890416',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"b19fceb2b1ec88b5be35a88e7f9b34aa1005cb49850df93ca628dfee3e067b49","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('145111616',31,1,1798886145705,1798886146381,NULL,NULL,'751890416',1,28,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"1b6604c5cebfffd637e08d86bb9fe85aef75a8462ac2034fb5ab49530f952cf5","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('163711816',13,1,1798886145705,1798886146381,NULL,NULL,'751890416',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"3bc9c1f0b237feaedf5b30afeec14690c44846d3368014e93d8a20437a8c341e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('607236316',7,1,1798886146388,1798886146574,NULL,NULL,'751890416',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"39fe5e908fcbc77c56d590d8062bfcb6273eadb23a1f7cb77c84151e589fd51c","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('429021485',14,1,1798886146637,1798886151009,1899989200000,NULL,'429021485',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"c85f60f7085ed26586a78aa84536f7b69bd5b532dcd6889528f8b3b852fcd3ae","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('263452285',15,1,1798886147241,1798886150673,NULL,NULL,'429021485',1,13,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"dffae0f7bb596fb4aab954b77745731ce52cddc5597dc1a45a3fbecf24a83491","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('571296285',4,1,1798886150673,1798886151026,NULL,NULL,'429021485',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"a39de200633756e790b4d5d39bb6402343a6feade4253158096b29acfbbb6805","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('791069785',5,1,1798886150673,1798886150877,NULL,NULL,'429021485',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"4891635eb70182fc3dcc7e94096fcd40b941a2db07d157477da0dfc1f801f92e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('685607183',27,2,1798886151046,1798886152961,NULL,NULL,'685607183',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"02ebaa5e8610159c42f91cf0272729829ce022c6419012d0391aeeeecaf06d98","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[3],"scores":[2,2,1,2,1],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 2 ');
INSERT INTO "rooms" VALUES('809286229',22,1,1798886153024,1798886153510,NULL,NULL,'809286229',0,21,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"4ff44b4b4d4bfd456809b642142631afeeeb9526736642cab7a9807b1143fa87","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('531710663',3,1,1798886155094,1798886156571,NULL,NULL,'531710663',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"f031b3a30c8afe3cd8343c7d707fa739270615bd93aaf5f93dc89bec05c15c67","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('607236316',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('607236316',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('607236316',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('607236316',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('263452285',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('492093666',4,0);
INSERT INTO "stirs" VALUES('407226042',8,0);
INSERT INTO "stirs" VALUES('546837937',3,0);
INSERT INTO "stirs" VALUES('598660005',3,0);
INSERT INTO "stirs" VALUES('398430181',3,0);
INSERT INTO "stirs" VALUES('163435162',2,0);
INSERT INTO "stirs" VALUES('751890416',5,0);
INSERT INTO "stirs" VALUES('607236316',2,4);
INSERT INTO "stirs" VALUES('429021485',5,0);
INSERT INTO "stirs" VALUES('263452285',0,1);
INSERT INTO "stirs" VALUES('685607183',10,0);
INSERT INTO "stirs" VALUES('809286229',1,0);
INSERT INTO "stirs" VALUES('531710663',1,0);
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
INSERT INTO "subscriptions" VALUES('2f79da45a0d2777eeb03bf1988e78e6dd0d7a2dbe6de648f15bfc630fe20a1ea','492093666','http://127.0.0.1:34451/phone/0','BMQSORaJiCtZQdhm32MPszAfJgOTDsAGxgVZ-5NG3lzMThQ1r0qgACXTNcQce8Ha-ICryKaDg5ZCwdMjxK3_ElM','vOyas3vTmFOSolQmqQlPTA','fa','http://127.0.0.1:60109',1798886124210);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('492093666','2f79da45a0d2777eeb03bf1988e78e6dd0d7a2dbe6de648f15bfc630fe20a1ea','7134d43568c3ed3876c293cb46afa611bcd58faf28b7b148618dff428ab767a7');
INSERT INTO "tokens" VALUES('492093666','dd97aeb157855fde92bba9627f08c47c6c6d9f7daab34295b34cb6d32098d891','0537093b2b9b2d1aa796c08dae0fc32eb1f90a52efd85160f594ebd25d9a8d89');
INSERT INTO "tokens" VALUES('407226042','da92706d25910001c62f1d12024a19b3fbcc001d6a12a90441e0a25dfc0356cd','a5ae69093e6d3dccc68da7f7feb338a0936ba1497dc4565c23e4fbf71b1f9b69');
INSERT INTO "tokens" VALUES('407226042','166eac61dd42177c31a3fd376127465fe1c9b622ac3dd44736037a67a60dcdf1','f3a09c52f4b51d0ea04590e635390587e67c9b07bd81cdabdc0a08cbbb7969f8');
INSERT INTO "tokens" VALUES('407226042','629aee70ab8b833e403e210006f2521129ee70bdfa58e293a5f00f33f97db28d','4885016db1b7bc70307b81d848e4b26ffdc88b5ae436048d21b266d23bb619fb');
INSERT INTO "tokens" VALUES('407226042','4acb3b5c5ad9cecd02fec8f526b6f69367f78f0160da3862c0cdde85a2f53fef','b5db9c969e44b90d78d71c8384c82b3a01a70afa7a825d094a71b102dcd82b58');
INSERT INTO "tokens" VALUES('407226042','41d4b4dee78f3398d61958a8b523a1954fe2cca25da5d0b0eb55a078f9f169f2','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('407226042','6b8f2a0dd310198dbba02a127bd173d0667840a3fa0d4c661c560b3c5a605268','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('546837937','49e2d0359590781bdb71e4f44679960aa7bf6b5d6955c591dc916900470a82ab','0870f39112d8a5a7d0d5023becdcebc9237710ea87b6014fe22d6a3359c0e65f');
INSERT INTO "tokens" VALUES('546837937','d1873766a72f3ef614b9115eab85a721e0f9249e68404de6be06574e9c97c48b','871cd78d91d6f9d1b7bf7c2b859afe9649d3a66f28cbac14eeda222f32b76c0f');
INSERT INTO "tokens" VALUES('598660005','31e038479e1d4dbd9f4d3bdada0c98c00ee4635c8fca58ce2e474332c78d5339','df5981ad714f08111b413d2cfd61b48c0ad5785dbc58e41c8a52691316cb4fc3');
INSERT INTO "tokens" VALUES('598660005','f437048b364aba56362f7e1adadd64a8ff8279fc9fabe6e516518f5b5404cdb2','1933a26f9f5f46fe9f96d0e5233b6bee3c897cefcebc6d66b6f7d91819db52e5');
INSERT INTO "tokens" VALUES('398430181','c8b70b82d8ef1ea31af2f9a20753468fee715bf37eb6c093ca72b9182164120e','c86afb12ba1bda7820a080bcde20010f2203223cc76bf1640b538f8a51ce24f6');
INSERT INTO "tokens" VALUES('398430181','5502bf27ba213093f6994c14c4506753f229c9470bb95775e7365ea96a6a3cd5','f0021acd602d32c55c150581f9afddd43a270b1ecd92531044c3264bb9e13b7e');
INSERT INTO "tokens" VALUES('163435162','98cabec59c3fd9854567fd96688a4b9bf76c6bc056697892bc3b211dfcf6725b','edb04ce0489eebd7eb487e2070122759c7e9bb07cdb25c4bacc8a194cff5d680');
INSERT INTO "tokens" VALUES('163435162','5f87b7e1ecf962000a34b4001033cc0fb590547787d6352ee6fe2b0dd8cbcf8f','2552fe267ce9ef79f81cff5aacf8ca7f1cb007e72ede6b7c75f45d6940c39f13');
INSERT INTO "tokens" VALUES('163435162','5afd6407f8f12a8217f953e2af9c6548407ad5d703a4ae9c8c568f64ec0cf2ad','438ef54f929ce23106a49f6af0d735b7ebd045e277f70afbe9ac653ea4cfdf0f');
INSERT INTO "tokens" VALUES('751890416','b9cac49906ab9852212ca1ff07a4d716fb9745ccad1f7ebd3e4cd2d765e8140a','608d3a06ec2cc916a9de2429683350d4d3ca2dbcd798213c2ffea50bd4e51ebf');
INSERT INTO "tokens" VALUES('751890416','867ddae45e9196eb79059eb1a1ad864db3a7650c76282b138aa9293287e796bb','bac9c845ad2e44a87c4462b3d51538600478c6219abdac9d222855a52563bf02');
INSERT INTO "tokens" VALUES('751890416','f872f76045122cd3c998aeb709064c37f0abd559600b06f8e47d4ab09b940fad','a24d9f02326cb895fd5d0ae3146d8b36e3b75e11da67f28eb53d0e0c7330ebda');
INSERT INTO "tokens" VALUES('751890416','9a1c9b9b378dfb44b04ffaa705a771c3d18d895bb3772c3a837e452d232a0587','0cb41cae85ddd2407a249ad17531085100488acebf4bfc5b90b8d5fd2c0a6ee1');
INSERT INTO "tokens" VALUES('751890416','61f93ce8d59c378e7d3b0c6ceda58ca78f9f04fea23fb5c7815279bd3475a374','c99df07b172daf5059c5fa9cc91b34af67a1e1818141a158e0131875c6f49a29');
INSERT INTO "tokens" VALUES('751890416','6c9a31c38514a26e88873a7ab57e12071d8d5df7fa62bfa64bd08602d31dce76','d6485328dcaac1d37959c2ef61698aa45ebd3f99fe1240589096c40f9223ce46');
INSERT INTO "tokens" VALUES('751890416','06cf6797caecbc3322e7ea06fbe8002b1cd7c9ef7d3211b7f962704ecdeb60cd','5c88142210c5d872219df876b39d809e98d081ee5de872cfee134816390a265e');
INSERT INTO "tokens" VALUES('429021485','8563006c377e95530fb78650c788ce06a110abc0af3a7758766938e05afb74a5','21e41c8e56d431c6d6f482096cb38d147ef85d0858a73793422dc691ddb6c053');
INSERT INTO "tokens" VALUES('429021485','9424a772213e5bd18289ee6740b0c86dc7bd541e2434a9a2d3666d5f307a4ade','888c8ebd610fe9aec8780f5787fd97099891b9ac63667e2292b52f973fa5cccf');
INSERT INTO "tokens" VALUES('429021485','3048476efc90d3dd7ca1c7fb1106cef4eda4e2f7f27cc835583fe3ee5854ab50','e23ec21a17187fdb84b3e61583328a8bc72c32ae69ffb614741ab1e02aa2cf26');
INSERT INTO "tokens" VALUES('429021485','b3cc526085b321e5fb539d5a65bdc976c9ffdf76b74f76973970db166644fea4','c3dd037a5de128300fe22ea5cd5360ed2a479e74105c5c6f92b0ddbcb2770b75');
INSERT INTO "tokens" VALUES('429021485','9dd886e85b2c3ab2f9feb51b971b424e8d6893e53e47c31db752a13456c94603','769814755749c916dc4b713b82fe0ff4e17a475a90b935b4a35be0c1fe4e5a49');
INSERT INTO "tokens" VALUES('685607183','05e2e79fb9d6519e23fca72a3c491553dac7edd815949cd23e5b85b6366ff0b4','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('685607183','8bcee2053574e1df0c5b078623856aa0a6bad92165f761e0c349c25645999390','3c13bbd961720de69d4fa1ba78622ad6841202227428bf24d72821c0e3ddd358');
INSERT INTO "tokens" VALUES('685607183','a526c456f2a8a88802b24691845ca5577f10660a1f81b17004a9bb3a50e24df8','f2bf0c2bf727f9adfa8c7d21a3da355f2f25d2c2894179411df020220984b842');
INSERT INTO "tokens" VALUES('685607183','663256ca597e52aa870b6361d4da32b5f14e4097cc81cfc3ac98ff15dfebf894','9780338129ee19601538b1bf17b531f6da3fda09172ca3185dfa99861aadd1a1');
INSERT INTO "tokens" VALUES('685607183','4329c1f58fb3161e445ccc09689457324f05ab731bf39c705154d460feb58c99','6dd046fdd0e94a50c44a484543cdcecd33b0de0a42ddf99e35ad87f5752423d7');
INSERT INTO "tokens" VALUES('685607183','9e8fb954d53206733cc27d6b9ce86699d4bcdfce27e25cbeab171f5d2868e4fb','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('809286229','9b122c70183181413599cf06f08bbc6287e95a4a991704ca900c28882b6105b8','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('531710663','33b842d2cd39b92186f4699e09eed4fa15b61c10b817505e05ea0f0c8459d007','26f24b0463e168c72bbcf47bb345707d207133e7aa4542f787cc248e30ac7546');
INSERT INTO "tokens" VALUES('531710663','1ed56ff3b83a77abd976946629f488878c41095ba0b3e4ab513f2ea52675a76c','c6a6d004418c4f3826b4ed0bd99042011011d7d708a33b7b7bb07e661d07f021');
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
COMMIT;
