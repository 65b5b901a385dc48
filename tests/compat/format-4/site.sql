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
INSERT INTO "bans" VALUES('411000333',1,'09a141ef257dbeef13adf1068ac67bc9','refused',1798887477393,1);
INSERT INTO "bans" VALUES('359284685',1,'25ecafe6c87f14f99701b3a45fea192e193fc5e47effc644a554c53821f978d8','muted',1798887489554,4);
INSERT INTO "bans" VALUES('359284685',2,'c3f22ce50b4214819df1e50460ec8528f4e1835081ea26042ac66c740c994613','muted',1798887489554,4);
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
INSERT INTO "chat" VALUES('411000333','table',2,1798887477258,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('411000333','table',3,1798887477273,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('954882040','spectators',2,1798887485050,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('839208559','spectators',1,1798887485830,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('839208559','spectators',2,1798887485881,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('359284685','table',2,1798887489506,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('359284685','table',3,1798887489513,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('359284685','table',4,1798887489519,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('359284685','table',6,1798887489533,5,'Left',10,'Good game, says 4',NULL,NULL,6);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('359284685','327fd389579efbaede75e09f248d82d9','{"number":1,"member":1,"at":1798887490120,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('27d160a6bc5c1f86ce22edcf177df7d2',739983,'lady-and-tiger','819309333',0);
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
INSERT INTO "deals" VALUES(739983,'lady-and-tiger','fc7e4fa548b48434fccad5adc68b0077d96b9f813dd85c561d6f89a66d57d29a');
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
INSERT INTO "devices" VALUES('eb9ba07146637eb8bc54b7e7bc9da18dcda44d360ad0432b1e400b24b2bbd101','d9ced343acd062d3720a84988994e466','python-httpx/0.29.0',1798887471695,1798887471695);
INSERT INTO "devices" VALUES('9ed137fe0b2dd1ecdfcfafa4f9e4ff4d960b630a429e262f6c7b15c37da92bed','a7c4dad9aae2855d5d4a537a1614ab2e','python-httpx/0.29.0',1798887471743,1798887471743);
INSERT INTO "devices" VALUES('fb38d75691815e38e2d1231aabb8d46b403d9d58b5343656ceaea4553ddae020','4f6edb568bf57959dd3ec1434090fd3e','python-httpx/0.29.0',1798887476636,1798887476636);
INSERT INTO "devices" VALUES('dcfc544558da37fbb94bade517101b2dd8bfc520c573484aac1d87588404b5a4','c57fea4a1fc4fcf42a17a97fddaa2c76','python-httpx/0.29.0',1798887476663,1798887476663);
INSERT INTO "devices" VALUES('6cef5d3e1ef9f8f545dda383505c4a287a25a49c4f0330b12121a5edb517936c','e2579f38c1490eae7c467d9fbbf0ef0f','python-httpx/0.29.0',1798887476679,1798887476679);
INSERT INTO "devices" VALUES('a99babf73e7ada0718ff5b7ea2ccbad2af379768ce29cda934ddef5b86292565','ab501c9f54f1026229427fd8864ea19d','python-httpx/0.29.0',1798887476693,1798887476693);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','09a141ef257dbeef13adf1068ac67bc9','python-httpx/0.29.0',1798887477363,1798887477363);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','5596306f1381572e760ec9cebdd8d7cf','python-httpx/0.29.0',1798887477403,1798887477403);
INSERT INTO "devices" VALUES('908d6436c042c8c56810f1487cbdebc63816613ff74de4ae6911378f32c336da','9565d04514b2dc92f558942fe0a92c5a','python-httpx/0.29.0',1798887477542,1798887477542);
INSERT INTO "devices" VALUES('6728ff06791c1d6f9b2f5c86f33b1f27a05d187deb1dd3da6240f4900bc3e0cd','811994ac87c71d30c2578b85c42b1d57','python-httpx/0.29.0',1798887477561,1798887477561);
INSERT INTO "devices" VALUES('cd5bb074efb86d6ae696a663ad37fb5defffdd7330717cc7ac160b2020ff015b','c2b0f96f384a4a1050d175f6d5a47144','python-httpx/0.29.0',1798887484947,1798887484947);
INSERT INTO "devices" VALUES('f89ac0131b57dc832ede845cfce18a006ba27c7bcc3bb4e4bbc7fafff65079b4','d1b73c441f676e2ab48fd35f70263ba6','python-httpx/0.29.0',1798887484974,1798887484974);
INSERT INTO "devices" VALUES('56ed65624da10376de1d8388d254a967594c5cca297f094e128f9bd0b96c97ec','3810915ce9e85eeb39b52893d42eadd3','python-httpx/0.29.0',1798887484988,1798887484988);
INSERT INTO "devices" VALUES('eaa56fee3913f9be2670e72d591792174146007c8b32a6e603f292596c317605','2b91dfcc2192a90ec28e8aa2829cc274','python-httpx/0.29.0',1798887485007,1798887485007);
INSERT INTO "devices" VALUES('a27a92007519d756d1082ee0187aece6b21a96d1dbbfa0999155adb79e446422','96d991d6c53369afed8f64af57c8558a','python-httpx/0.29.0',1798887485348,1798887485348);
INSERT INTO "devices" VALUES('5ae582451bdf713e7632b1f36b497b8813553313fda6041d281c76772979cc6b','4f49f0da72bd13d6160d2376c85bcd85','python-httpx/0.29.0',1798887485367,1798887485367);
INSERT INTO "devices" VALUES('33d07a7754b7aa59726bdbaf24f7d23e8e35ee678dbfc800f0ed152417a5bd88','bacc335326806954d1783351bc45e273','python-httpx/0.29.0',1798887485380,1798887485380);
INSERT INTO "devices" VALUES('e52e1f25be20262bfaf2c32a9601a6818be2828596b9a9862bd0e7e83b614fec','2f4a62129e3513bbbb6a61247cba31aa','python-httpx/0.29.0',1798887485413,1798887485413);
INSERT INTO "devices" VALUES('0a64e21fb42f766a67379a60c1093b91584f0aa60f2e513bdc9baffdd44b7739','610801ab6a6ee4a865c36da40a136899','python-httpx/0.29.0',1798887485436,1798887485436);
INSERT INTO "devices" VALUES('1f696518106141ad17dc35bb98d25e76cab6851fe6dd89c2f64c09e3c53705b2','d9662c931f700321d916239cbfd83e0a','python-httpx/0.29.0',1798887485456,1798887485456);
INSERT INTO "devices" VALUES('536bd4635aacce27e8b2c7e8b009a22d89252d439ffd5ab3f79031bfe7f59698','241268674ceb9385792a6cc154780836','python-httpx/0.29.0',1798887485483,1798887485483);
INSERT INTO "devices" VALUES('667d30a490f98eeb7f4a388410e48b82598c1b58a98a3e58b0fb85dc8f99a8ab','1a7bd2b68ea5586bae399feed95b7736','python-httpx/0.29.0',1798887485502,1798887485502);
INSERT INTO "devices" VALUES('cc5dcc4fdf105c02d8276dd76da9fcdd7f6578700fe982caf5f1f1346665c7b0','1f3045d927681edf77f4055aabfcb726','python-httpx/0.29.0',1798887485522,1798887485522);
INSERT INTO "devices" VALUES('dc19f6d7aa1c067a97a72c010bff7af39297be12c9d7e43319bbfb100c6dcadd','4015900912eb78193a9db5c03e3f500d','python-httpx/0.29.0',1798887485542,1798887485542);
INSERT INTO "devices" VALUES('f0abf48d951015d70f3ab237f7abc8df663eb15a9dfa8ec3ff0a202fb5c61feb','765265be2f7f09c9b84e4c03a7d057b2','python-httpx/0.29.0',1798887485908,1798887485908);
INSERT INTO "devices" VALUES('55258dbc78dc636aaab867fb21ff8cb7c9b296cea2f5e2694b200f565815c9a1','5a43c4e01eded182614080c6bd1eb261','python-httpx/0.29.0',1798887485926,1798887485926);
INSERT INTO "devices" VALUES('fdf9d6cb227750983821caf8a4f2c8106e697428f6b1e80e28cbf1a1a9abff74','59640b734fedecf7262b26545ae2c323','python-httpx/0.29.0',1798887485945,1798887485945);
INSERT INTO "devices" VALUES('2ebc1fb618895035fc0f924dfd989ecc0cd87c6a4f9eb4d2b2317b54b05201ee','5e58851dd65ef1af97331aaec7fd0307','python-httpx/0.29.0',1798887485964,1798887485964);
INSERT INTO "devices" VALUES('f00d5782cb1a37ec43ffe347ed960b26c5fda4ca4bac7167a78c14d347d10e87','d2b7deabf196f2f8264a661e2a777c6f','python-httpx/0.29.0',1798887485984,1798887485984);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','b0a71a4f1b984582511247f1dda1a2e6','python-httpx/0.29.0',1798887489305,1798887489305);
INSERT INTO "devices" VALUES('09ff5576d3803b1fd25042309636598703105da1d82f1c70f9db6deb1d20ea65','76c9d1d1550b51c59fcc1b438a3c49fb','python-httpx/0.29.0',1798887489322,1798887489322);
INSERT INTO "devices" VALUES('0426b25b829accaa6764993acadef8922edea11b0c4a77b8b3cd19424db8cbbd','9b5c541338ca59e21e0c89d9ad19b766','python-httpx/0.29.0',1798887489334,1798887489334);
INSERT INTO "devices" VALUES('25ecafe6c87f14f99701b3a45fea192e193fc5e47effc644a554c53821f978d8','031b1cbcd4008fa68fe21bfba693d1d9','python-httpx/0.29.0',1798887489345,1798887489345);
INSERT INTO "devices" VALUES('59f9dbda76ef473922ef6447daee87714a72412ecca6a8bd73288e155e199db6','4a7aa75a5a46a87c30d914dc66b4e04c','python-httpx/0.29.0',1798887489355,1798887489355);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','b0a71a4f1b984582511247f1dda1a2e6','python-httpx/0.29.0',1798887489609,1798887489609);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','327fd389579efbaede75e09f248d82d9','python-httpx/0.29.0',1798887490116,1798887490116);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','27d160a6bc5c1f86ce22edcf177df7d2','python-httpx/0.29.0',1798887490150,1798887490150);
INSERT INTO "devices" VALUES('397ec0c1aa9356a3fe0ca95ccd5fa67132bc7cc503d31cde913d65a746134c3d','164fa8524604a2cdab7d65c032dc0019','python-httpx/0.29.0',1798887490860,1798887490860);
INSERT INTO "devices" VALUES('79b966ac377fc514eaccdb7d124b811eecb683ca360357c8efc691c27e26801a','1c732b910ae03794ff2989c850060f23','python-httpx/0.29.0',1798887490879,1798887490879);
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
INSERT INTO "events" VALUES('404458654',1,1,1798887475856,'clock_extended','{"by_ms":4023}');
INSERT INTO "events" VALUES('404458654',1,2,1798887475891,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('411000333',1,1,1798887476727,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,2,1798887476746,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,3,1798887476760,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,4,1798887476769,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,5,1798887476778,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('411000333',1,6,1798887476792,'move_made','{"turn":3,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,7,1798887476805,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,8,1798887476815,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,9,1798887476826,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,10,1798887476836,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cheese","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('411000333',1,11,1798887476852,'move_made','{"turn":5,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,12,1798887476866,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,13,1798887476877,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,14,1798887476889,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,15,1798887476900,'move_made','{"turn":7,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,16,1798887476915,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,17,1798887476923,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,18,1798887476931,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,19,1798887476943,'move_made','{"turn":9,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,20,1798887476964,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',1,21,1798887476977,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,1,1798887477023,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,2,1798887477043,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,3,1798887477055,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,4,1798887477067,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,5,1798887477079,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,6,1798887477090,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,7,1798887477103,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,8,1798887477114,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,9,1798887477124,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,10,1798887477136,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,11,1798887477147,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,12,1798887477159,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,13,1798887477175,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,14,1798887477188,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,15,1798887477203,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',2,16,1798887477215,'move_made','{"turn":16,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,1,1798887477455,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,2,1798887477464,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,3,1798887477472,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,4,1798887477482,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,5,1798887477489,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cat","cat","cheese","cat","cheese","cheese","cat","cheese","cat","cheese","cheese","cheese","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('411000333',3,6,1798887477500,'move_made','{"turn":3,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,7,1798887477513,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('411000333',3,8,1798887477520,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('871295304',1,1,1798887480600,'move_made','{"turn":1,"seat":0,"move":"place 2 red","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('871295304',1,2,1798887480602,'move_made','{"turn":2,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('871295304',1,3,1798887484865,'clock_restarted','{}');
INSERT INTO "events" VALUES('871295304',1,4,1798887484917,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('871295304',1,5,1798887484924,'clock_resumed','{}');
INSERT INTO "events" VALUES('871295304',1,6,1798887484930,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('871295304',1,7,1798887484934,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('871295304',1,8,1798887484939,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('954882040',1,1,1798887485046,'move_made','{"turn":1,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,2,1798887485049,'move_made','{"turn":1,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,3,1798887485067,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,4,1798887485070,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,5,1798887485072,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,6,1798887485113,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,7,1798887485116,'move_made','{"turn":3,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,8,1798887485119,'move_made','{"turn":3,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,9,1798887485162,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 3","items":["cat","cheese","cheese","cat","cat","cat","cheese","cheese","cheese","cheese","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('954882040',1,10,1798887485165,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,11,1798887485168,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,12,1798887485207,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('954882040',1,13,1798887485215,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,14,1798887485221,'bots_hurried','{}');
INSERT INTO "events" VALUES('954882040',1,15,1798887485221,'clock_resumed','{}');
INSERT INTO "events" VALUES('954882040',1,16,1798887485224,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,17,1798887485227,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,18,1798887485231,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,19,1798887485233,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,20,1798887485235,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,21,1798887485236,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,22,1798887485238,'move_made','{"turn":8,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,23,1798887485239,'move_made','{"turn":8,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,24,1798887485241,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,25,1798887485243,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,26,1798887485245,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,27,1798887485246,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,28,1798887485248,'move_made','{"turn":11,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,29,1798887485250,'move_made','{"turn":11,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,30,1798887485251,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,31,1798887485253,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,32,1798887485255,'move_made','{"turn":13,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,33,1798887485256,'move_made','{"turn":13,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,34,1798887485258,'move_made','{"turn":14,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,35,1798887485259,'move_made','{"turn":14,"seat":2,"move":"steal","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cat","cheese","cat","cat","cheese","cheese","cheese","cheese","cat","cat","cat","cheese","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('954882040',1,36,1798887485263,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,37,1798887485268,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,38,1798887485270,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,39,1798887485271,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,40,1798887485273,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,41,1798887485275,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,42,1798887485276,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,43,1798887485278,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,44,1798887485280,'move_made','{"turn":19,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,45,1798887485281,'move_made','{"turn":19,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,46,1798887485283,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,47,1798887485284,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,48,1798887485286,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,49,1798887485288,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,50,1798887485290,'move_made','{"turn":22,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,51,1798887485292,'move_made','{"turn":22,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,52,1798887485293,'move_made','{"turn":23,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,53,1798887485295,'move_made','{"turn":23,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,54,1798887485297,'move_made','{"turn":24,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,55,1798887485300,'move_made','{"turn":24,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,56,1798887485304,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,57,1798887485306,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,58,1798887485308,'move_made','{"turn":26,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,59,1798887485310,'move_made','{"turn":26,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,60,1798887485313,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,61,1798887485314,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,62,1798887485316,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,63,1798887485318,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,64,1798887485320,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('954882040',1,65,1798887485321,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('508199476',1,1,1798887485402,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('508199476',1,2,1798887485408,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('367961659',1,1,1798887485624,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,2,1798887485632,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,3,1798887485641,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,4,1798887485648,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,5,1798887485661,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,6,1798887485668,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,7,1798887485675,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('367961659',1,8,1798887485682,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,1,1798887485701,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,2,1798887485713,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,3,1798887485727,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,4,1798887485737,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,5,1798887485744,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,6,1798887485751,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,7,1798887485761,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,8,1798887485768,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,9,1798887485778,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('122089459',1,10,1798887485785,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('839208559',1,1,1798887485846,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('839208559',1,2,1798887485853,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('839208559',1,3,1798887485859,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('839208559',1,4,1798887485894,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,1,1798887486070,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,2,1798887486077,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,3,1798887486085,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,4,1798887486092,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,5,1798887486105,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,6,1798887486114,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,7,1798887486123,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,8,1798887486130,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,9,1798887486139,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,10,1798887486149,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,11,1798887486156,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('368867765',1,12,1798887486163,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('377114165',1,1,1798887489220,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('377114165',1,2,1798887489227,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('377114165',1,3,1798887489241,'move_made','{"turn":3,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('377114165',1,4,1798887489255,'move_made','{"turn":4,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('331281865',1,1,1798887489277,'move_made','{"turn":1,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('331281865',1,2,1798887489289,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('331281865',1,3,1798887489300,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('359284685',1,1,1798887489375,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,2,1798887489381,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,3,1798887489387,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,4,1798887489394,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,5,1798887489400,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,6,1798887489408,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,7,1798887489414,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,8,1798887489420,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,9,1798887489433,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,10,1798887489439,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,11,1798887489447,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,12,1798887489453,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,13,1798887489459,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,14,1798887489465,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,15,1798887489473,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,16,1798887489478,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,17,1798887489484,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,18,1798887489492,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('359284685',1,19,1798887489498,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,1,1798887490180,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,2,1798887490183,'move_made','{"turn":2,"seat":1,"move":"place 3 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,3,1798887490191,'move_made','{"turn":3,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,4,1798887490193,'move_made','{"turn":4,"seat":1,"move":"place 3 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,5,1798887490201,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,6,1798887490204,'move_made','{"turn":6,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,7,1798887490212,'move_made','{"turn":7,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,8,1798887490214,'move_made','{"turn":8,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,9,1798887490222,'move_made','{"turn":9,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,10,1798887490225,'move_made','{"turn":10,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,11,1798887490234,'move_made','{"turn":11,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,12,1798887490237,'move_made','{"turn":12,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,13,1798887490244,'move_made','{"turn":13,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,14,1798887490247,'move_made','{"turn":14,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,15,1798887490255,'move_made','{"turn":15,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819309333',1,16,1798887490257,'move_made','{"turn":16,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('404458654','d9ced343acd062d3720a84988994e466',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('404458654','a7c4dad9aae2855d5d4a537a1614ab2e',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('411000333','4f6edb568bf57959dd3ec1434090fd3e',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('411000333','c57fea4a1fc4fcf42a17a97fddaa2c76',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('411000333','e2579f38c1490eae7c467d9fbbf0ef0f',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('411000333','ab501c9f54f1026229427fd8864ea19d',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('411000333','09a141ef257dbeef13adf1068ac67bc9',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('411000333','5596306f1381572e760ec9cebdd8d7cf',3,'active','{"member":3,"state":"active","claimed_at":1798887477415,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('871295304','9565d04514b2dc92f558942fe0a92c5a',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('871295304','811994ac87c71d30c2578b85c42b1d57',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('502345528','c2b0f96f384a4a1050d175f6d5a47144',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('502345528','d1b73c441f676e2ab48fd35f70263ba6',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('954882040','3810915ce9e85eeb39b52893d42eadd3',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('954882040','2b91dfcc2192a90ec28e8aa2829cc274',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('508199476','96d991d6c53369afed8f64af57c8558a',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('508199476','4f49f0da72bd13d6160d2376c85bcd85',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('508199476','bacc335326806954d1783351bc45e273',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','2f4a62129e3513bbbb6a61247cba31aa',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','610801ab6a6ee4a865c36da40a136899',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','d9662c931f700321d916239cbfd83e0a',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','241268674ceb9385792a6cc154780836',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','1a7bd2b68ea5586bae399feed95b7736',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','1f3045d927681edf77f4055aabfcb726',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('238001659','4015900912eb78193a9db5c03e3f500d',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('822222365','765265be2f7f09c9b84e4c03a7d057b2',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('822222365','5a43c4e01eded182614080c6bd1eb261',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('822222365','59640b734fedecf7262b26545ae2c323',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('822222365','5e58851dd65ef1af97331aaec7fd0307',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('822222365','d2b7deabf196f2f8264a661e2a777c6f',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('359284685','b0a71a4f1b984582511247f1dda1a2e6',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('359284685','76c9d1d1550b51c59fcc1b438a3c49fb',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('359284685','9b5c541338ca59e21e0c89d9ad19b766',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('359284685','4a7aa75a5a46a87c30d914dc66b4e04c',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('359284685','327fd389579efbaede75e09f248d82d9',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('819309333','27d160a6bc5c1f86ce22edcf177df7d2',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('116435855','164fa8524604a2cdab7d65c032dc0019',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('116435855','1c732b910ae03794ff2989c850060f23',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('404458654',5,'{"code":"404458654","created_at":1798887471711,"invitation":"e12fe2f3b1d79543aa6a6887a065c20b","next_member":4,"host":1,"acting_host":null,"lineups":{"404458654":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('411000333',18,'{"code":"411000333","created_at":1798887476639,"invitation":"230cbd96e77b965c2204d5797f27c04a","next_member":5,"host":2,"acting_host":null,"lineups":{"411000333":[2,3,4,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('871295304',5,'{"code":"871295304","created_at":1798887477545,"invitation":"c88a1656c020df3846d648f3901a69ba","next_member":4,"host":1,"acting_host":null,"lineups":{"871295304":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('502345528',2,'{"code":"502345528","created_at":1798887484950,"invitation":"33ed9bf47f03e3d4b88a9b2943a8ab29","next_member":3,"host":1,"acting_host":null,"lineups":{"502345528":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('954882040',6,'{"code":"954882040","created_at":1798887484991,"invitation":"0662e59e93ecbe31d94cfb29b6cbc362","next_member":5,"host":1,"acting_host":null,"lineups":{"954882040":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('508199476',5,'{"code":"508199476","created_at":1798887485351,"invitation":"62b04d0b1c12ff3cf884813b5d262485","next_member":4,"host":1,"acting_host":null,"lineups":{"508199476":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('238001659',15,'{"code":"238001659","created_at":1798887485415,"invitation":"da36dd2e02ea140a7e8fab99e636f6fa","next_member":8,"host":1,"acting_host":null,"lineups":{"238001659":[],"839208559":[1,2,3]},"queue":[6,5,4,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798887485795,"deals":[{"at":1798887485595,"tables":[[6,2,5,3],[1,4,7]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('822222365',14,'{"code":"822222365","created_at":1798887485911,"invitation":"578cf88cd343491890fb9e17d80122ce","next_member":6,"host":1,"acting_host":null,"lineups":{"822222365":[5],"377114165":[3,2],"331281865":[1,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798887486045,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798887489255,"round":2,"running":["331281865"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798887486045,"number":1,"is_final":false},"members":[2,3,1,4],"places":[2,1,2,2],"points":[33,100,33,33]},{"round":{"night":1798887486045,"number":2,"is_final":false},"members":[3,2],"places":[1,1],"points":[50,50]}],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798887486045,"tables":[[2,3,1,4]]},{"at":1798887489173,"tables":[[3,2],[1,4]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('359284685',14,'{"code":"359284685","created_at":1798887489309,"invitation":"8abd6d1d1f40c44d1a34d8be83552fc9","next_member":6,"host":1,"acting_host":null,"lineups":{"359284685":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":2,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('819309333',1,'{"code":"819309333","created_at":1798887490153,"invitation":"b52e106699621bb0a9f531622d111720","next_member":3,"host":1,"acting_host":null,"lineups":{"819309333":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":{"day":739983,"ends_at":1798921800000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('116435855',3,'{"code":"116435855","created_at":1798887490863,"invitation":"892dbab8351f622974bbf08f0f851243","next_member":3,"host":1,"acting_host":null,"lineups":{"116435855":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('359284685','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','8abd6d1d1f40c44d1a34d8be83552fc9',1798887489635);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','ce5e285c520aa46fee4e91a9251ade54fa455b66049b468e1a515cef034f1c15');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('ce5e285c520aa46fee4e91a9251ade54fa455b66049b468e1a515cef034f1c15','b0a71a4f1b984582511247f1dda1a2e6',NULL);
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
INSERT INTO "matches" VALUES('404458654',1,'404458654','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"fb00c24da52ef7a7c730d30cc328f1f87e342919a62107722aa0a2f3879f51c9","draws":[{"label":"doubled colours","items":["red","yellow","blue","green"]},{"label":"action cards","items":["red","yellow","red","green","blue","yellow"]},{"label":"goal cards","items":["red","green","blue","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798887471790,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798887475891,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true}');
INSERT INTO "matches" VALUES('411000333',1,'411000333','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"3c924cdf15fd536aa28474e90c7943748cd934896c13b147a1b28bd78ef02358","draws":[{"label":"mouse cards","items":["1","4","3","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","3","0","1"]}],"started_at":1798887476705,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798887476977,'{"game":"cheese-thief","result":{"winners":[0],"scores":[2,0,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[0],"count":3},{"kind":"trusting","seats":[1],"count":4},{"kind":"detective","seats":[0],"count":2},{"kind":"unlucky","seats":[1,2,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":2,"chances":2},{"kind":"believed","seat":0,"times":3,"chances":3},{"kind":"believes","seat":0,"times":1,"chances":3},{"kind":"lies","seat":1,"times":1,"chances":1},{"kind":"believed","seat":1,"times":1,"chances":2},{"kind":"believes","seat":1,"times":4,"chances":4},{"kind":"lies","seat":2,"times":1,"chances":1},{"kind":"believed","seat":2,"times":2,"chances":3},{"kind":"believes","seat":2,"times":2,"chances":3},{"kind":"lies","seat":3,"times":0,"chances":1},{"kind":"believed","seat":3,"times":2,"chances":3},{"kind":"believes","seat":3,"times":1,"chances":1}],"places":[1,2,3,4],"points":[100,67,33,0],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('411000333',2,'411000333','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"d6d0c37027aafaa53d3bd15b06492a5ba62ac76f12c2f8d43a6c380d84fafd15","draws":[{"label":"doubled colours","items":["red","blue","yellow","green"]},{"label":"action cards","items":["green","yellow","blue","blue","red","red"]},{"label":"goal cards","items":["yellow","red","green","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798887477005,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798887477215,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[-2,-2],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":4},{"kind":"exposed","seats":[1],"count":3}],"habits":[{"kind":"bluffs","seat":0,"times":6,"chances":7},{"kind":"caught","seat":0,"times":2,"chances":6},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":6,"chances":7},{"kind":"caught","seat":1,"times":3,"chances":6},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('411000333',3,'411000333','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"4f7758d2a2d3e86a8444f3dd2a22f769dce43f340ca8aa5adbd8af4c67c47c13","draws":[{"label":"mouse cards","items":["1","2","4","3"]},{"label":"deck","items":["cat","cheese","cheese","cat","cheese","cheese","cat","cat","cheese","cat","cheese","cat","cat","cheese"]},{"label":"first informer","items":["0","3","1","2"]}],"started_at":1798887477432,"restored":false,"round":null}','[{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('871295304',1,'871295304','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"1a47e7e14e85c8254756bc70307e4989aad8e1be012335a74db9da1bf6609f07","draws":[{"label":"doubled colours","items":["red","blue","yellow","green"]},{"label":"action cards","items":["yellow","red","green","blue","red","blue"]},{"label":"goal cards","items":["green","blue","yellow","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798887477589,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('954882040',1,'954882040','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"a11826571ca16e1304716cc82d2e96a373b8f6462412e7cbe93f02caeca5537c","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cheese","cheese","cat","cheese","cat","cat","cheese","cheese","cat","cheese","cheese","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["2","1","0"]}],"started_at":1798887485041,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798887485321,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,10,10],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,1,2],"points":[0,100,50],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('508199476',1,'508199476','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"6db4c49a3f7bfb90ef2dc751d5675c55b0bd7f80f14e6b596d5c72e56e6697cb","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cheese","cat","cheese","cat","cheese","cheese","cheese","cat","cat","cheese","cheese","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798887485396,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('122089459',1,'238001659','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"777f995ff0a3ccc9029acc811815ca55abb6a1a335f7d62448433eee2401c93f","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798887485606,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null}]',1798887485785,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('367961659',1,'238001659','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"092e52585ded590eb3b85156d7e7cac6cb01af12eb283676a4079a33ed97a9b4","draws":[{"label":"mouse cards","items":["3","4","1","2"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","2","1","3"]}],"started_at":1798887485606,"restored":false,"round":null}','[{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798887485682,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,1,0],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,1,2],"points":[33,33,100,33],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('839208559',1,'238001659','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"d164d066693e484c6000d7dad1ffd90784590fb4b10a0579bc7cbe64b1393cbc","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","0","1"]}],"started_at":1798887485817,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('368867765',1,'822222365','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"00aa166d3220203e5bc88a5655509d4cfc101e6f039c7b8195a51ef0d69976e3","draws":[{"label":"mouse cards","items":["3","4","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","1","0","3"]}],"started_at":1798887486045,"restored":false,"round":{"night":1798887486045,"number":1,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',1798887486163,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,1,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,2,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,1,2,2],"points":[33,100,33,33],"round":{"night":1798887486045,"number":1,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('331281865',1,'822222365','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"8b85f2cca45b6af5b9f2328d02de85f0568381e26a8bcb9af6e137f7a577d457","draws":[{"label":"doubled colours","items":["yellow","red","blue","green"]},{"label":"action cards","items":["blue","yellow","red","yellow","red","green"]},{"label":"goal cards","items":["blue","green","yellow","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798887489173,"restored":false,"round":{"night":1798887486045,"number":2,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('377114165',1,'822222365','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"3947803d80acd226d0f065fbb076675dd58c13fe83293bab2f69c6151cd47e0d","draws":[{"label":"doubled colours","items":["red","yellow","green","blue"]},{"label":"action cards","items":["green","yellow","red","blue","yellow","red"]},{"label":"goal cards","items":["red","blue","yellow","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798887489173,"restored":false,"round":{"night":1798887486045,"number":2,"is_final":false}}','[{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null}]',1798887489255,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798887486045,"number":2,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('359284685',1,'359284685','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"2cbb96eabc3359095c7f33ebdac13b1bc1356e60582d1d528f262f8d6755f966","draws":[{"label":"mouse cards","items":["2","1","4","5","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["4","0","3","2","1"]}],"started_at":1798887489365,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798887489498,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3,4],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[3,4,1,5,2],"points":[50,25,100,0,75],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('819309333',1,'819309333','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"fc7e4fa548b48434fccad5adc68b0077d96b9f813dd85c561d6f89a66d57d29a","draws":[{"label":"doubled colours","items":["green","blue","red","yellow"]},{"label":"action cards","items":["green","blue","yellow","red","blue","green"]},{"label":"goal cards","items":["blue","green","yellow","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798887490153,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798887490257,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-5,0],"resigned":null},"awards":[{"kind":"weaver","seats":[0],"count":3},{"kind":"exposed","seats":[0],"count":8}],"habits":[{"kind":"bluffs","seat":0,"times":8,"chances":8},{"kind":"caught","seat":0,"times":8,"chances":8},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":8},{"kind":"caught","seat":1,"times":1,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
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
INSERT INTO "members" VALUES('404458654',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887491901,4,NULL);
INSERT INTO "members" VALUES('404458654',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887491904,4,NULL);
INSERT INTO "members" VALUES('404458654',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887471772,4,NULL);
INSERT INTO "members" VALUES('411000333',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887491925,5,NULL);
INSERT INTO "members" VALUES('411000333',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887491928,5,NULL);
INSERT INTO "members" VALUES('411000333',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887491931,5,NULL);
INSERT INTO "members" VALUES('411000333',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798887491934,5,NULL);
INSERT INTO "members" VALUES('871295304',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887484915,4,NULL);
INSERT INTO "members" VALUES('871295304',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798887477572,3,'removed');
INSERT INTO "members" VALUES('871295304',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887477584,4,NULL);
INSERT INTO "members" VALUES('502345528',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887491962,3,NULL);
INSERT INTO "members" VALUES('502345528',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887484984,3,NULL);
INSERT INTO "members" VALUES('954882040',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887485040,5,NULL);
INSERT INTO "members" VALUES('954882040',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887485048,5,NULL);
INSERT INTO "members" VALUES('954882040',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887485029,4,NULL);
INSERT INTO "members" VALUES('954882040',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887485036,5,NULL);
INSERT INTO "members" VALUES('508199476',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887485394,4,NULL);
INSERT INTO "members" VALUES('508199476',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887491990,4,NULL);
INSERT INTO "members" VALUES('508199476',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798887485391,4,'left');
INSERT INTO "members" VALUES('238001659',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887485559,8,NULL);
INSERT INTO "members" VALUES('238001659',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887485570,8,NULL);
INSERT INTO "members" VALUES('238001659',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887485572,8,NULL);
INSERT INTO "members" VALUES('238001659',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798887485576,8,NULL);
INSERT INTO "members" VALUES('238001659',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798887485586,8,NULL);
INSERT INTO "members" VALUES('238001659',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798887485589,8,NULL);
INSERT INTO "members" VALUES('238001659',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798887485550,8,NULL);
INSERT INTO "members" VALUES('822222365',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887486002,6,NULL);
INSERT INTO "members" VALUES('822222365',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887486012,6,NULL);
INSERT INTO "members" VALUES('822222365',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798887486016,6,NULL);
INSERT INTO "members" VALUES('822222365',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798887486038,6,NULL);
INSERT INTO "members" VALUES('822222365',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798887485993,6,NULL);
INSERT INTO "members" VALUES('359284685',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887489364,6,NULL);
INSERT INTO "members" VALUES('359284685',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887489379,6,NULL);
INSERT INTO "members" VALUES('359284685',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798887489385,6,'removed');
INSERT INTO "members" VALUES('359284685',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798887489391,6,'erased');
INSERT INTO "members" VALUES('359284685',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,10]]}',1798887489362,6,'left');
INSERT INTO "members" VALUES('819309333',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887490164,3,NULL);
INSERT INTO "members" VALUES('819309333',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798887490154,3,NULL);
INSERT INTO "members" VALUES('116435855',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798887490875,2,NULL);
INSERT INTO "members" VALUES('116435855',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798887490885,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798887484838,'ad3ad00b38538eb6639663158136bcda1a7ae8bca33fb251e906350c984c346d88523f7c4554fbceb5ace3649d2dda4ac6c9b422f9ad46a9e64820fd3e9a4324b394249c94726ae373cff045b9745350ba7c34374d808b1b5ff3a2c06ba87e1a86f0d441ce333f414606aab886aad8d18ff90ef521b367ec6775f6abd9993cc4f83c0bbb58a385b9d2ce82592dc8cc852e0c3152fd384d46d2f66323ba6a93dead0b50ea8b5c2a750824d10e0d4268eef9558b1d68516021fdc9e918570916a3a43c33bc3666b8cf5f0c72d6a7e1e387af9b755334fafdfd1f3c65e159f251cbfb7dab9794cd2e7284aa950478a15040d5e6563572715be85d5eaceaea510355b84be746a3e9fc6f9ece63ab0cf05ddeb0a3972c88a533db007743130cd6c7cd2e6d7f111cf69d43f803fdcbab414bb7ac7f1d6ac2a812ab12018dc2709bb5aa516da7604e56108c833fdd5ab8e1e1c589cc79b10deaf2d75d93a7bd0d841138b9fbc05b69cd770afb8550391c5a74a03a90c65bf42aa886a5b0c078e4539353527b95ca5e7ebfdb777a3719924b3e5844e871957c7b250b5a57f5cc3323e4584114a7c165edc4bb081f036d48b023c3b569de74140e5e40709d9b4bd54cc434a8a55e2739f3bb44acc726c0e1e35b339f55b655e6b3e94c75968801878e9245227937d12fed722152f27b71ca12d23dbb6452a9e3cb6c045de41db9b1ccbfa004e33b2518e26fb3a4747f214b0a473a56b7e9856d7a43890209e0939ec2e090a04b3939e4c58b3b4c660adc96fa0ab7aed871a6b972444152c20e2a06f7a8e4e63580054572e6bd080ee97b1c6695a40bef84698b5ed72d7b85ed3902c405977264fdcf59a4e82a1f9e51002757e1f508b09be03167c8b4a3e1eb046e5f11045a378849732dea743c123fccb849bff9e569ff1bc24a0d2d9819872f4d9efb6b2c9b4eed442787e8623f05cab74d45c7440a1cd6a6cbcf9e9aaf7e87c30ee0c8da5ab3a254135bd3985e4c3666dd9ff48762dd4246877113a311c03a6aba146bdf4a898e9eb6ed6490e799d4f0b3928f0b521fa3317d7d3e2c6253776dfa87a128115046a1d17ecd3f878981cf3dd53147e96879712e64d17ea94281896b570108e9f811b7a00ef93fc71e554f94233f76f2cd34cd88758bd531630667ee4094674722e28c600997fda2917b78a6b4fa3d2db6195eebff5e5a06475f834fcd06499d8f6305aeafa5262b814d421fba55fae2f36a08706c64b48283e7e22d3eb448df03b795e5c6b1796f5f63894b885763e22fd4868d73890277c729f15c4421f08dbd6cfd4bbd54986109786db101590ee93a17422dab1f5b7261d208f012094a51d34ae8e0764dcf827fed321bcf0b5104031cab69430daefb777420adc50587278ada3264e03ed49fcf73d894158c9e07191b40de108618ed46fb13d60453617c6fc5b289d777552e0896b0b6c9c61f7020d8086b4bc26c49b64f124bf4d66c0a165e544a04b57449a35f5eada97525144810dc12e8e5a5e48385141da126a374ac264139ae5cfbc228ad2a99eb4b4c70bf2d8757cc3683a7b1af8d4be39ee624913ccf202f77235c0ab2dda9bcb33c150fcaa6a7e524714ec8af399b59616c680e96c0a550c01e43f6b33e98192de64e0d29f5ed2dddc70704e906efdcfaed7253f7b0eaa0a6fb714e3ae999ae93bcf9712f7b28cccbd298ea8b33bd5125bb95fb58928705239193fd03b6c7c9ff7f08fd09fe565995c978afd1115fe672773e004a3ef74e811b39912e8438f3caa25afa29fd3def82541d06f337bdf4dba685e9408a63cff60399d10eddc1a14e55417548eab48c56fff1639f07ab3b69485243582b06270a4968cc131761a8190a71235a7a3028ef101430e647324a124a560173744b17b081f30f814a4f43e72280fe2c89cd7f439f5e4ccc5ce8cb1fc4ec9e730924429313b811cbb70e26f24b35eb9973accf2bb87814d0ab4c0cabe91e1e7c4b4a4ac9a7e9108aa598971388138b1b76850d5bfb7f40f46c2db9c9d55587ae6f2d923fd17cc0be9fc38f5585b90783860622235aef004fca406a67aaac5dc3512b72b5276a4e54231068afcbb0dc5e765b6573ac3909864e85600c3196083ee0940e2a8c3f661022a4100332d8b09a8684dd38de3d1ce38a750941a4d467cfaba4860bb42c1ac01083c8d2465e7d21ed5bc069e0f9580c23690616da1c2412dc69dfa12d4c798741f2a28ff7da403ec0aec99df50fb830b1212977fa33a67a53a6d5d6796eea4dbf8b613eb5dfccb6031fbc0195eb5a6c1e6084e6e05ae895de274b8d3400d2f82414ee3c9dfc8fe09c2477aed1866f66e6d163e605f98530bda528fae62755c3b0efcadf59ea76c14d52af89eaa737792291ba843745ab02e979558797cef3278d3b55e051d2bfade258d8c90a58b68fbeb3e12276510ba10228d1e9c658e920cf0582cd2340aba3a0e35734f2a1869be7ba7d14ae03b7051f95869cb1a10b6c9130679036e7d9fd60f47049d2ab735bd058bc11e3c4e0cbf919ee4d084cf46eed62c18e11022e1f65e6ce1dc772d61d7398148ff25d030bc7c1ac75805fd3be94dd3fecf06347888ec932d33bd6ddf16e9e8a35001712d2f6f31c133829a70cc47139bc2f4549f99d4f8db824e838308b89c32a48ef25467bb0564b132a555cf126e3ea6162ba7c442b68d0e1976452268299956d97cf5c96e5467e6bb6b8027a67ce8928ba0b385e8ca27c576c60f055722109908eb980f3a4d3c25994a94a6b0b017f428267989a5357c2f914f1e87bebcc72cad9cfe91551a67500a351a8add7c787727dbb6d7b094d81dd85fa094b982b1c6aa3b34ec8590633b9439ddca213f5179b5ebfe05160f2a5b5f0f096923d91c4b864a19d7c5cf829beed65eca46b6f07f33920438d3d9620dd99cdf9f7e7c612e8d0a6af29810604aa645160023494060983be3dab49140f583ad0bf3e3cdff6289036b57ef306f9fded28e829e089c4832d434987339aa8f70195229f33540f59411442ca7de55a4da74914731ec9c828fb2a70abcb88aa6deaa65b5698deb88fdc4ec3d310d07a0740d6de6b3cfbd220da2b8e2bdaa25e495a8ee3bc3b81038b3cfb7c9c0b57025baef59b781351a9949dcfbaf61078370f8ad9c93d79c78d03ca89fd95e79913d1b917b7f7038e7dcac9df59562671762c346e3c99d8efe46596e016fcc642cff67376eef2fe167aaf4b3cb15f2b28a5fdfdeb6c4a9e6e69350f6d4f4192e14c24da3a73bda391c6e6077d0ae8b687ea816422f092d917abed22fb0a425789cc7f9231c1e63d7540d18f702be5fc3cc581a04512519fc99f2b7b36c70130267de4cd365caff9f8ffd2fed54d3d152102273c52b1e4730407b1362d42bb65b7e2b1cc874df57927283dae1042177a41062e76e6e05ea2d84b9b4cbe932badbdb844d1993691571ec372c1bc1cd1f3fca2c821a0bc54f410af6de3e8cc5292c2db655791e5565ac095106ea63bf638bd67b008dd13b6e618005ae0991d234dddcde50a4ee4f299d38eaaa64af287af82676db5a8461c7fb834d122afe96212c6a3e98a4869f04de38a6c7ba1cb0c6d6940b938c50db15c7abe7e4e6a54b1cd3525a34c5c99ebaefb5fda9cc286d3b77f612881d29f765578978016ddeb0b933205fad7110ea2b67e7d4a572cf31a2963437eb3a1fc8d0586cc0a9f9931550486590a4ebe32480441037e931c081f7d903dfe9decca76ccbc8065b04e89f5c6adabad42357aba6c6220abb3dc2793d24f25eb18f4c5ada21b7c7d7fcdc0998d2001275f377110d352ae5afab2434e21677b3c63077d857cbd246862a5d9e2f39d1bd963d29e9998b9132f46a3246f9bbb7add51ed8ad1a34bbf94a8e48dbba10c34ef2a96fab79ec057858b399b922940b43dee2bdcdb9b71fc3a93ed2b79a130ceaf12862f73aa474b58a2acc84f387d03c606160b85aa010b37a23358ba6b89196182bb40cce6e7dafbc172d6b91c3becc3c02fd3c14bf2b11a4af47683c02a9f638f8de5aa9abc8b1888c598a8e1229a1ae1d0f082eb6afde2a5812846dc34a692fcb0257277834cd466865e0b5a3317b8530d09567c256998ea79e4af794b675caeed27df926381be7531da66e5dfad157345abb68b24b8da9a16922bbb8b9cae504a7ef39101a6f62a6eadf1678811eb053350ba5c2c24775e8688444b616815d54bb1f0823bf9979fb19dccea35190423c4c83cc3af16f3a1f34e14b607d28a5f8855e3986c06cb31ac315c0137bee502fe1cff0a9c2dd7de7041ff7db754bf3c5851901c8091b4a71aaa8ceb1404a4bd162a5d933fce5543336d2e66ecff04fb94fb83fba1f7ae0cbe92524c365b214bc3f7892f206975ff99f46c9999785897d954b1e77791415124e7b68630eb3cb2817551e72d9ea4d191eab800daf5a2f7b5bd311387015e82a7703cb968c684f8df35e4f0d7be89267bb509ac97b4cdd2d06d9610012787b9394b715e96fa59be52c8b7a0c80ff89bf5872efc99e20a12910920a92d29b3bb838768ac101302634c1d9c13bb5d93cc76166a091c065932d80819e69ef8c1c14585d73e502a2adca784f9bc507a299030e13ba39e1de19d7eab2a20ec4fcc566d8515439259756b2f57006a63bfd10555a2d772342a414a93b5974e9894c84ba682524ece17c3e592ef482e64e7252e07266e89ca93db1c8642d090c0d8bdb7c762fcc104dee667ff5ad68ab7d5ac87f2712f19f1c0816f115afcc299eb0c4b46c0555fd3c05f9e16eda27ea0456d11dd3fca0373c2ec7417b238aa9b14f15ab4a8b9ed1b0070f9e2b2ff328360609bf27568d95c180997ee12fba94ba707e0ff4268c16ddadfc8d0d0c2e7c4b93c49b4119a3a892c10ea92b71d5e6a97ef28f123c7a1eb0919fac6b0b3157356cf0cd126141ad85726b3fc56143c5a9dd46981abbcbd909c3e861e065e20e731bb240ded7a638f4a5d7f086f6db2a3c715dd778d2d51865094be03ce9013a008b954063827c392f10de97a89252a1af207ade6ca88e14bd05650c6a2545ad3625e31dccd932a673ba972615622f69492a7ae0028039dd375e006904e3bc7941ff2ef4c4876e7dccdc25aa88f45d93575adfd488ca67ddab0d8f6d668b7a22299a5a9552bbfdc135c0bf21f8c18b6e02227c8105f2255406bbba0272cb5d3b000df7573df8f08dd721cb45353891a6ca3657e3d36b05923684b69f312ac57488e72441274ce2eca0070d156e2826909e0ef21c721f792aec8a43cdda54f8121b1235e9b961c377706f9fa250b836d10a65dcd88f508412d2ab647d1356b1eee3f4e8840cdc553e45bc0edad63af1f8fcfb24df1a51586c68e0e32e07a741b1896e4ff6d3eb24bbc92d2706e3c074599f91dc2be37d4687bcc7fd6b1a68eb5f354441f858ea806398477399e4093a38564fa82e3569bd56d36e87b4f33d3d487b23975a97a0ecb85895a2b497f18cb090e6606d9c3fa7e50db906b57688a2b120d03e84daa624d529e2cc83b9c8466532e4a08f247aeb226e206ad988e061ff3553b47e18897d3f97e915a068716b2a62cdefa03fe677ed20e216ebd0d4f7932ab930d1354f66b519709e64fc4a885b87834668d3e691aea7a5e02b16cb8c55a1e86d0cb7132b8fdca3291b42bd37627b7051ce35aae72e599a403de05ac5a2e0e0bacae9928b8407ffda125db6dffea1502d1bd9fadd48567f4e31508182721ac49ed7be83ab3d0577dde099a46233a8e174a5ab42b1719d7e783abf503875c9601ef5d9b6850ea23c78cd58f5637dbcae7d1a7a3085191ffb6bb99da2c39adcaf9fe387a0a4416b7ba3a7d59d2b265e025a42a0025f5aae3852eaf08b1df3db2509027d19cb7a8c48b4b253978f782df811b2060c1bfc4040f36c00050987a42f43467703c71d7dd09ec39be696429abcdd52ebef46a21b2bafd506082a975087d4856a1e2ffcd37b8c515d2bee43bc417b4ef7d3f7bb19f23d9f406c98853813f0a352042832b60820574238fd16423316f26ae3a0b46ffcb562007c588390c70cf166147b8f105e93c9768bd1083acb1ff09bfbb578c5ec306c4366aae487a1b6a0a5cbf5204c40077951d8c3f4d8b0763812741936a2bc81e2a2792b1b2853d2f74dfa45ab4fb3830d2168339b235cc189f5bb5a1e41576158e4385e6b2c558fdf4d023e69d00398483b9de1e8cd99b52a1b6df111f8973b9269a372b006f1a40cd0e1f2be905cb210ad1aa83125a38ee81ba3adce7ae6e6ee8f43e261b224d21c96ec6e6fdfa5170307f2167118fd6d799e555f3f446df8445b96c6edb0e8cbc79ac23e31433e1fbed2bbfcbeddb5f87af02df57ab99204adfc512d0aed051eb865d6e6335d12bbba875d53be85146614c6c585ed35f155ef52c7f93349df304bc4dfe201b19f10d3297b20ef287fd838df56618b51389f9f1a08f1bc062e653651f82b309cf644f38f7148f7cfa4b76e5bff8619a4dc6ab397b61475c399882f9907ea1d76a3cb30ffc829547c5a40b316a9d165f55de5eeeb5a6a1b5d7f555b987e50a3ce6c644f961d80993ca23aa86b8df93dc06bec8b173dfcb53ab0289dd4c3c89c1ad70cf1d0a9a0e52ba1230719003a84d3d26f092affd6a95da789fb81d841e0640b5bc29a352fa1737906111e7eeaaaccbf42aaf60bd5b7a2fb9d95a6ac37f8c7a7e3bc6251887ad9813da89bacb36147203e559c9617e54a030ae50d34ded082af8cb2797f3b703950ce7ab116107fc4fe94f26befdb576aeb0c4c0afee20d31fc740943a664036b277392d5396aaf0c56abbf227fd14a0eb7c378606f674f1e076a3327d3eee36bb7e36a9d8cf50d49c81fece31ab870fa0a0a3fe7adf199d76a6381b75bf3ae472b75bbe1178fa7afd42f414f268b014e1f40bc22d9e2f4dbdbda338d0e21bdd0566ce58ce5d53dc4ef095466b64e8326c72a1296b75a91f51cd0988c7863c4ca37cfd6382c85aa158ba0bd29b86df45f0c8d6ecd9326581670e5bc65b077708aeea470a5f7f36ddbbde2737f8b0f32e70b55a12cf5588f9e3ed8166191e9f0e62be9b3df69c0fd12727161c2b0e6ec5f7e9fa3f1be1dfa3d6a23482128f620d1004ca811cf82c652f924a7802f453f69d763b0c845ac5548b29b4c8041e4b6d237ae525e222701edee06883e8173dec0b32ae7038d02b1c91e13b050dace4aee571a3fb6e401b77f10d97499fd7465d76b48a9495e639f6c5d9bb06e3af01cf88552e7f261112588241855cd36688d81a92cf71be7e0f771d121bc9c9b1742b14ea73de0fc81a94a4b34e5bbb79f4490218bcdd62c172c428669975d8e6c9f357426d01adf3c20c540ad600eb7ff4893ca2e7da87670dbed175bb0a9f2c85a24782fce66642788800e1d8e0e5e4d1e436100ca82ddd45fe559d292ba97bb7d05c8e445c4c86200aafda4a17120bac74ab32aac1ad59882f3a05c97fd01cc1e7013ed65904e49e6b652e6bda110c1f4326695579826d2f71b49ea4f90acc554d43e9a4c69cb2f72280efc85f3d6711e5f9dc84f1fb94385654ce91765befc756f752fbfb1ab6ecd4a7051c2bc5133171f490f2a02c0b2a6bd11b083afe850e1faa8f267990c188d49de0edcf2e9e272eaee6c9cb63c5abb7521cf7446ef2b2bc0dc82d2fcfa7597d5442b5d08bf67645a898006bf4450d6a54f2ae082c0c0c167ae797652c69e2521726a78a8c4ef9a5c0e3656c1190af69f49ea27e6c801a6ea96ee533cc2bde789a496a855be0ac659e1fe04cdef1b9bc5e4b121829e0b82954165da2bce4da1ead5dfb2c5e2610951b230d9f8340f3aca654c08f8c3c162f3be3722c44d3a72c0cfd1dd8870d77aaf7e22cb2e174ae377e3a0bed3c0d693ab94f0b0023612aaaea63a9f4ac989876072ba0251335f4e77df2dbdcd7b141c1919535f062daff22e9fe45f3d86beacb1a5010c762019c65e75709d85f5bbb18046d66e8b9ba8727b1d6c06a4dac51064a82d1fc3c600247bcb2759a0aa2a50120f5c1073281ccebe1b0503cacf398413ed1b71c9157dc865d884fee6007b354685a0298f268d4def0c02c1f1c373aba099a343e8bdff82cb76299a540c28d8b1d94d81e47f44550799f5dd7ff2cf06598ac74dfadc6c4723ed871b8d5a0dd600051e88d8fb83f5f7bb7bb766a2831881249cd528b8ca0d7944b2698175002d53eefa673c0257569fb11d4bbce7eefe842ba7c70cda8a0b996bc6f6961148ae84480fa1ed80849f0b85ca650cfae804f15b88849ddc63fa85a896b9766eb82eb1f17aeb5217234044e7644ae65ee5e3c1eb45c0517d66f9988b5bbba7474d408ed6e59bea1a963ca63cb5fcccc8bdf8a218728548f4a365f5eef9a8354481ef475e47f70c7bcc651a7128c59b954bc23e4650c47680619e424afcb0e77ec43dfa4918911b3bdc8dd22ed85c8a7229c30421113db5aaa37529463eeb739de968e466b86655b3fe50fd62ccd771daf1145eb5db09fadc1ce7756fdc2d0c728f4253a571fe89eca203c81d8c7f6307460c5ec069b044733856464139d994797dfc2e7ba607df49a2fe8b1ce0fca8c5a619e9989bf9cb8171d55e60e1438068b9cfd6dfbb7bb29f8271d9e2fa6a23920fbe2ead1fe904acb483d025fb8e8595d2eb0a425e6092d37d32887b067c9cc68a63c07f246e0145fea13528895943732b1097a4e4e3339ee4a09092530941452678426fe5d5ac4313060273a581924524403177adfca9d12b1a4c4b172ffc35793071f8c5f1acd8c796dcb541b621d1fa1b21bfe0025b61b5e6031c4c08f26a67ab7dca37866b042e4e728ab594ff5c1f952c914c58a8ff900c4bd1b99e9354b4955369e3ec92a67787c651e339cefab3ea92b8137576fbdc6bb0e7dab1572597908fd8a1412ea3b794cde68985a16deb93ad938a3a32312de4cee0d6bd5ec146f19e3a958a6cf308d24104cd52c1baa702879c62f4770962e955f6406765ac2416097f86f4fbe96dabb09bb8f6b1024be4becfa28b002de00d087d8818e7e133326631912053f0aec49580ce6f0eae7656d7b0a76b007d181387714e2a54b5cfd38f1df426bafce0a6a186e466e046adad59118b4d63e0dc450959a11b8c01dfccb0c04aa4132f228ecaec34262d502feac44e18c68a328c6351d3fc2a890c21294be0cbb067f3624cbbc94771599bcce8f6d634d55a42d343b14575bd9271c376cecf7c7b5dc4c7d8adf12e0e927aae08fa38a09d3eae092d3d085054117572ef5c385997f41a0198ec9f4639b642a90a8f9e111279f2c0a8c480947de443fd1fbf1426b80fb91c146f210ed878d895e08deab962e8932b8a8132431980fc8ea1856fd4ac77276dda26baeca452d7340fffacc590672e06780fcdff6ee7164938044746f68370d1df8fb4d5ec3d93a0c157d1d700647a1477fbe451ecb0ac2fea1e051ecbfbc3b1c2dc2564e62ffc7d58dfdbbe437e4c4cd186b276da5e9dfccc1783fd932a879036940d70fe231a89f0eae6bd949ad3d2194d432831be6069578553117e350085fa8a669f3dc6f111b459315244a9dfc769e3a185a6738885b3c1c97d18ee5a6c75ade49d92fadbbc29bbd6c9f5a432b0e4ef8908dc274d2a5eda2d61f87536d6c443c15d8484bb40c86aba9ed9d2a1ebbf29d83fb568f581479015ee8012a1519b4af74ffc888348c5c339b7fb5cb0edb5279a7e9d6205ec2666a618ff401f37b911f09c603c859d549c568db9422d40320292467f5afa3c44a8838855ff342bfec86c014090cdf43fb593f4cd5c5bb5ad5c308bcb45cde6a125ff4048db464aac80f7c5ddc2a0b976dc4e307b4cf610a5867ff9f41a58867dc5d352cbaed1b753c189b206cf734862eb2469e0af675ce5d7e4fbcb5fb229dc95c364d7f497454f2a20f2b2562c0b34d7fa58b80183e81b03894feb489dc25e9a670631d1d2a4edf139de7804b1c562a9e7659d3c2299e8f340ebb52df085386a2813e1cfa97b760a7de78ce5252363b87aed5b1e35173f7226da5f14486a541fd0b61c7623443fb51b6884f6e3907900dae914f8398e3462c63987dc5647ff4327089a9759785d1bbdda38b4cae6aa42df82261bd57bc492850ae892431de6329dc7d18101a20ce9be45e40398365152f082a62fc11ee3be17a5b249f9ec211053a265b5013fb095516283f9c0af4130a80a0c8316734aab1a0d6053a9a9151de54f899bac5b523c7ab4dcc5a8314367b378dc26dc033832d6d4341fcf2f67d42c504565b41e2cc8bd0c82dca0b4b892bb03d4f6d0429484e82bd9ad95577640d97c9e440aec22d765b8757f34cdeb72ef92fe9d02f085ba8367bbe7d1ecd8d3a234e8bb3060e63e3303678218475d339de72fc8817be065c5bd3fa0321a22d1ca128e94c44075023a7a1fb0d717a0b141a05b37c997ac3bcb6ce81049f4ada5b8c383b8c662333fefffbc848bc9cac999af65546c2deea7a74a43db8595a1df5792f36128802f1c3fd93cd0a8513497d1e7e984aa3f467279418645555b5c70d049d11fa830d36d47ff1bb72b8c60e8e2995f225b03d9a4359bfc09dcd45413ac7021a3c3820cac38b3b5bc2498bedb9742229e2a403df71520c47b59a4f534a8edce0706aea5b7270177f5f12254d77ccaeba35855045b131fb33ac5b0e558d3bdae4c5861833fcd633638f817e78d14753b612bae0a2caed75294abace7e6f26bd7643495c980f96a1f1d789751a3fb96b5dfe47b2e7fc9f914cbfb9bfb064f25d2a9d0967f9cd06463c0fada5c7e6e761bc579e05a420ca6806efcbf797108597fd49fb0871c7c48ab327f52d53ccbc94bf789e90a194184531ac69af4e5120b3a4cbe94c1d87c76afd53a311eea4727c4d0ba2f7fd4885f201f5b0e69f4cdb87901a01bbec61a23fae0b5123216fb071bd0e2e5367dfeeaefbaac082acc68c3376351272ce63fe8a22bac30388d666d1977b400af72eb0fdd81dab2865c8adc3b0790fd4368b895548c527b06806b257549f1fb9ab71e6910f382b1b068e02339f2975f9f223efffd9cb53f2a7d983f251f7ddc0468bf1bf7161229d093374d5b8d2dd66b851713a6e52df0ebd86fbb274e687ca70248249983087afaef1c19e963aaba94097a7c0342c1da129cdd08f93f55c7929afcc12c22a56756606d7605fab0f0b1fdbe2a0fa396cc5e71b5ec2060d3af3f824646d0268eb82a22463295c3799dc62575fca379635083e3078a50510bf22b4b33177819989bffeaa4f2b3f605ab6cfdd46eee596deec0fb0f93448beea2b96db316cce3dba992024398660bbd711337d6b4ef832d550e67038ab192448b142bed3e93125c8b911dffbee7662be03f5c4b4ea207ee17bdb5338ac1b09a3e0b99a04ef9d0836cd1ff5675bc778ac69772f36bb9dcb71087d36ee4844f3973ff0f828e7634037ae030750275e1b9b5fbd7ff78971b2e4ea2bf0227b8c4fd9be2ad3e9e7ead9bae4a23be4b1cd1d48d1a80e82d2c3c31a335c67d6a3dae103fa6169285d68fc27d6f739410fd6470fe0782362d21b573e940975ec95195e50ff4b4c03498a2f176b06d08838a1a1d94f9af554a1fe91fb2ee43537e8f0d77c1ffc6d6b672a02d79011733d5bf5a61691a273310e46f528c0cc452ef89a6d219a7d5f2abbcec7f0d73db72e94e7b781619e52429f8cbc496236fbf2785e2e5669a261edae08c498c72c99001c8020d9f5288511a6bf80028975bad9a35f264fdd14e53df7a6d9190d54dc675fa17ac5edfbf299995d1fb8179c538328bf074f2b9b094fff25c6d89c26a129f147ed79681c7a8f98cd11826fc07512d7fb772127e989e90ef005aed131c88cd1440ca6bba77734278424ecfed5cf0347f764fd5c8044e3ce599759901453948b5f186fdb944bad990f50fae94334fde5d97e1d50f9f3f811b4fb02bcfbffff549d1ee7f3036c10ec73321ea214d72b7c8951e706a5edb0276f6504159b2ef59118b70da502c93172fcc04142ccdb05961a3f1156dd98d8e926ed4eb53d3cd8fed693bb261a7519af0388600b568530ad340ac41dd2c59f0578f2925e23e087d429e7cb96a0b534afaffe71e2be92317ca2048914ac10788d1c123fddb98a8fadae7510be64f5722f111736ac3170836c8daaf69a8785a51ab9e8e89ef8fc3dda61e4a805065d731ef842b00ae4c2845c79e3b91d26ec69fd5d8b064c5ea0f8a40cef3d10e031fc8d7a75e3be3f26023d50edd98be220dd294468edf4a0c769c1edf92c15e84d90e931a19d9581136abfdcfd75db6aae427556e5b3e7178c21f0cb9eecc10f3c60871c50c1f9d59ace61b506122329a68ae36c26d6e7e72cbb019f280efce64b2b63ea6ae459368d1bd0ba6391f66e753c170bae24b08cfb1835286d04f0e95ea90a21f7484754ea2b925837826514660be2f9747f15721b1cc9bdbacd45f2a108c477845075bef305525fc97c48b444a2ff05476d7bcbb41190afa50fa1eadc56bdea196d2c4a0d20b0873e00e60ed7febffb42661dcdeadb702bb129f97cf926225e8dcf1de4c56c496040a72cb92eac2ebe04f4c993fc97d5ba47228b03613ade328a66c21053ce71d52219437ff76228dac5d325890061dfabc6dfcd917553bead877acaf9bc4e5994280dece1a0afaa0ebe98287b25ef03e1a013b7e7596e5f14f31f8ced7edfe734170925353c0a457c3364b6232fe6d4c0e6e2ca7e7d59eabaea70b431e4ce1ab2f97eddafd9628860178985c77480de48013581851bfbf079baea6b559f0358b168de035a86699ad2dcc08a676e6dff86d3c7c49629f3725776b0f2ce7155ee5455693f44ba8c88011077a3c2da3939c532a10d03fb2e4859504be9fdfa284fdbff72e1762056375f31ed389df3406340293dabe19e7dfaefd2f04922fb6f573afeed01c767314052d5414da3d13a9527d1f11c3bd8633917fa8b49df1de10e542987113d6a6519aec42ddeb0252a4f4b62fc170eede8854c8521b4d20b9636100464c64a530e28a79abf2b1793f59b0500c641a47a1be61cc2595617fcb5be016cbdc46a3d1e16d9b01746571dcdaa18f18da42bed532001711ee511d4a0a05ab4ee4234b1ae8a233fb9c229ca9af8d5cb6e6dfe3e7b97c40629d2b24b0f51694ea6c3f3361e986dea29af6328bfbf1f8c9fb6e4fdb0541d12e0af20bc442872e8c7cba966f2ce9db9e970281b023519a482bf98c164f9e5d1b429bcc669baace8802db9305140ca46db5ca5d51bb9bf9b01b21805593166ef4e6b5d1a6b5a0bb8e6d82d035f9b8daba6ddd847902a385a60b8d308065f07e7c3f3c30d2ca693c8cfb96ada438a99564ed502492f41e6f757978d74212c520e262562b64ab81a46e9b36adf98dc4f5067a923f2f3a7c3943cfa04f171bae0b1bf15a5690d56f00132fb84de55fc8af492953c815e2a191bf80bf308ea4ecda0a5522a7e91d6e325c0efb705c5a330f7cde3d3e557a580cc5a9d96cef51984c510dc31e6c2d187d9df5dce06ff0f35e3d14fecd63cbad00f13cd6f2b94473e5b55b6eb0983206df2c2edc3f8f0d7536f6d5d56b0fb98f46cf06b6b8850a0875ed8ff9482ce0096d70912e5f5a01703aa1ed102c51438917dbbf20c38e73158d8148f845d690d87adead1491ce9c6ebc4ef1066f90fac4df20e6f06f2eb026800caf7557be9fbd23106f151100ffa17f8bda6d5765225e6f094ec9575f5e23aebb64af964f0041da6d485b8ddf8a9ffd92cc585959c18495049bbbebbd1257923c48217a4966d22dbd33ce2f5afb3936d900ea178dac093b11af1e5743f3611eb6f5e52e7d957ba71bda3cb35b24436ff67e6dabbc8a85ec1f33fbe268216c3898f8f0a0d4ff44c2c932ba99d646aad8f18e982a8d9f42f93a60713709a0131896a9a3f0fa2777ae36a43f080c22c180b9545fe856e0a406fbd8a516bc131f9b863ce39641fb0abd54277ac59abdfc1e49ee10c8170cffddaab271ceea33495d99092fb366d6dc0858e6a5ffa2860c0785d8bab7e3c282e12b83ca90163056c0404b55b2b89cacb79d1455aea8a2f5e84679f72aa3b3f12f06bdd0d668bdbdfa2832f3ce3392c442f957049a838d0d27d4cc2d7301dc567de353fbe8f40851d46c48cc9fcb31ca0ed519347235c75cd2e085061ab9ec7d95dfd74c7c9dd5c4d7f7d35da51156d41dc62da7d29712ca655b219f33067cfabf7d3041ea9175de49aee3f53db5cfb77f9bc06976b84084125bf7ccf0c29740c07b03faf00fd00d7df005f9548521dc64976b7155ca8267663691f84709df546e9466a55e74b87c6c26031a5eebbe159feb68b1462ab0a8b118da8c8b705eab81b3cc58e0a399b48ac508c6c490c2e47145b23470c50a5e9d741e09fed0d5186fc2bc8cc44c76bdc8ccef64b269183ab57f2ed793136256c5004178aafd670bb83c8b652bf03954993e38e0051e69d492096e1959c9bb9eb218271421cda90561832359685f64a132612418aba46a93f34ec559dcb1f211c13582efd5bd2e9a64ea0415207515e001093e39d40c35a923397c01e5a1d7865a4249fdf89ded943237357306a1b926060a8f3cac8d3386e01d3f2f76b8cfa5ecd78ab794229a046580be12bb71df984249df1506d9e531a1b28a0ca77dcc40c410ab6f35627cd9bdd0d9460d4af1346e87d80f68009747b2df8538b13d529893f99965ed461c3acc266c6df490f1efc16eeaffffcf2066f44cb6254d16c87e1b33ec26711a8d22885a7dc403b1fde129c7e17b1414e4b05124b4cf520427fc18d1612075875c6370a3faee1a36fe6cac343a66539e27a5acb89a91447c08c0dd743ee75a18308d6d9a9c3f8d6b2728a820980516be5f3a667bed66e3c1d8833b7ec823da4708b9881a12e675daffc0692155b89733cce3a138251d630aa760ecb74ef48c0b444097b6b92cc55f89d1fd032757358e5fe4999fea52841c1e28534e8e21a15478738533e2384e66aa9451736c95bdbf0d0e84908419510b6974d1c58d96993ec2542601f8b26c356a10c187b76e2b498dbc062df99ea06ea1a0a1706a2db6154e5147b70a1c489d0bf40bc549018cdee1acb533f30f4a2a5a503c9d3f5ac4a597671c0f83d047d5f3e21b986c5b2037b8e99b86b7efcb7b2c524f3307fdab9922992919d66a4dfeb5f826d692ce101a7478de93cca3b7b9ce20d8c4e9744edc5dc9ac3219d044321de966139c896169e4a64cbb55d00e54d29971df162ec69889071c4b22552cc469895510b9f0aec8490307664ac0a30883fa451d7e09b159db1559f0538d7d92043939e2e0eeffc3010190b36eff45fa06a019c70c3471efbc7599ca58cfac011edb750aed9396b22ef649ee59f76cb371c807173c7dfb7cf9aea2a50a9140b2e99c7924a098115665747d34e7755659fab1956f00740967f49d466f015c3c85a5fe72ad001a0df61beb1fc2e8f6ed66c377df7f7f766306a06b4dd1fee6efbada05d8573dba6dfb3b995604c5866cdfdf6e78d5d2306618f6e0a0ebdc8fd18a885343e04bce9bda787fdbf97d7e985a2a2d6218b99587fac837a255e8277862c1622ffb796bdf72aeb7eae676d8e8f2077a897f4fd7ac24347d40a97fdd8c8276e2e3706f81b632bb419b5d91955ff40a645ba24854a82f43985e7be9ab7496dd9de398e1984c96c716a90653ed3b3c878c3a3914a2678042a7254024369f0bfc7783b8e3d296906adf6b3776df084c778c38066b5f501b035afb4d250b3cf91e24852a6312f7276be89094a91ad1c0fb8e5f3eae610324cc42152765ec302c5d887180a755a2e59befe1c02a839cb64f72ee7d81a12107a4ce8b04c5fea6ff4e5524381b192c7ad49a6a5bbf893e6b88c88230704ca0aeacbda20e78abb61a6873ca003fcfceafb699475fc67d598bb4fae28e6d9a2360c2448d19f2ba3c3d5eee06b451d462706e3f02995653577c8d0be9b9c02cafd75872f39bb09410b21d8f74d6d10ce20a964446bce3d08892dd52fbbc89e6013ff79222d8b36ef74c1da00e54862bedfbc4bc43eac7a8b654c1959e88094bd669aeedb74953bf370d7507bfd9039a57db780d603be3cebed5246aa4f2d6891b7f04e5f4ff2e2144458413908daef54602f5bdae6bd0e78172c4af80fbeeae2f77077115e442b69c0bec00b6eaa7172dab40782287b491320bb33d052214cbf39d9b002a8cd15861877e9680ef9d8a60b26485dc90c3bca884ad86861f3e1f03dbf22cbae401ddbe326a1dc00a68052866b72efd720223178821c2a953cfcd2aa7e4e0abd8a4abf4086c8b0f4617ae5cc1b7ad2ed60c1d3757383307fcb8d30dcbd0307bf8e9477248584427c510cc362ba09a1b926c65ed59f4badd790f99d9fc86a7cb65667bb798a47c5cac1b5a70ae4ae0d06613f9b744a4516f39c2c85d92f0ea786103b2d06a81dd572eb6763fd7e15e5160ae2e575c548b7d1dd7d257ac926c785ab144823ff5aa6e8b6e7856483f88a4cb45c2a4df15bf6a7c30be7b3fbd8393277f1710f8bee03ccf71c4f30487dde76ac6e3228411f1b1b51d9e17627588ac56643042044f036bf2fd4d8eec71cb836aa46e75c2fdd521570eb9006b674e7ecf14ed04b2f643fa0a5d4d02a6cafc2517e368944d8e488e102543352540736d74fd33c207639b32b524c8d8cecfce56bbfc931561d8f15c20ee06d2113ee6cb6cdbc54cabd8df3c02b7a9d9744507bc8f20b532d6674e8cfd89435ecca0d183df9fb8a5cbc8f442b2709a5beedb2d3dd93456ca9eee39658c8bad7ebd64994e6448a494b8ecbf3aa51b7e66e98ab9226ba946c14348f5b8f41009f9d739f9ab4997285f3bfdc8d3235956759631585a1ad7fbbc75b3739480f8c95f4fcca72166718dd4da842c6716fc16df8cb2965387fe9c868c2ff5a1f234d8f2ac610689053f2ef406b5d0c2f7e669248de109e8e0c2c76564b1f3846fa48beccef53469c79fe864a8e4aa0a4daee82a6463017107c8822859d6e4cf572c72fe36da8f44756d6eeb6f2db160a134ab29dba6f82b6f5cf0267804d82810df1057867b6f0bb7ab7bc9a92c4676a26654c9d2667814194af8881349b51d0578aa47dfd3a2fa043adad00a3333f2aa6ff61b8a5b58d75068131d6d16f43a1aaf5e2db7b6fe70b7b50783f552dec1b32226f08136c77454bf0625d67b3f4bd4deac09c1312a2a6e03603c4e6e06b87700895a23a455bc3d941397bb8ea228d8ef5ae77d8abe9ba517676e0484b6e408790d521cdd79000cd781b5c5875b5b05611dbe946d83b5b9ce3dc1db5930776f1bddb7bdd8016f1c8ceb61565831364e25def27aee109c4f7ba3feb22a24a37ac7de3e2964c75d2b7ccf094fb0da074ed35d3503ba761995a14b4c0ccb338475274cb1ca43a91e9bb4da1dacbd1a27015c1db1f4e156208a213201d99323966191374048cb103d7a527e0c4f9894c04d1d84bb709cf286c52473f54876e5848082ada086ede82ab1bbc876234c75a9246f7e7ea5ba390d7a51d6f712b28002d502ecc624147b3b5a4d38d57d321d6a6cea27b1dba28fdd7b79d338c65ff28c2596fa693f08a85a2d7593980501fa7a21fddf83fde6abcadc7aed2dbb1a6e52833cb66ee3ca9aa74a14c0bba7f34695c365f3ef7305a319a7a1e3f88448bd829a3d59385ad8f2627f8b4e1a821e38a2710c0a5113f329439b4729a1d0c740410ac6fa97a124c7a1fbc763e20b3a9d107a2481653629610ee8f67ad61a10cd64243e4486a074e5b63cabc9e0b4c30798633b554370652c26b68732dcc436ad476d8270a8130e08bef2e675d0e9979c3cccb366df4e5ec1cbb165c0c34051c1935fefa365646a90adb196e04cd29cee438897a764147b4d6fa1f116976c01c71596bd68d7e1cbbfac66eb9194e6b292acd0fb10d5367794ded133aa69575d235c03b1e515391f92748961d8ee8f5dea15627a79144dbcf1852ed892e71df66e6cf6a6fb6f75b210bfe93be4f8782e1095439e44138c7cf5ee8d1a659d4bbbf1e4d2aa7455b3760a397e69ed8b847e464c6eddb57217d62e46559387a98384346e126d1a85a682ccbd1d59ec4231f96ecf845bd29aa05d0c50e6c402d99d56eb121a21e9537bab2464842381bd2ed2e3fb4a5cc30399ef655376a98db5d4c6f229da6a54d763fa7235ea781daa474d3aab5527bb3baeb51ef71fe408cf6c337edf52572640ca6c91925e02d024f255ec67ab8eb6ca36e02780844480d8448b3e7183f88beb01103f03f922e072a4abf3e0579ce18f23f0b568017cda5ea9d46c91f7a97e4ed96acabe5a8af85ba1071a61ca73d8cb9b696164a095575e3e9295025206a6c3021e294c427d7c0fbf7002d8bb128acb372e10171dd13cbea4da289c6ba426f83e5ba9bbacc89ddc536ce1964180ad2efa4a9aa6ead5ec33c94e373a6842ff5f8c6b950c0384e914ea237cadb07b3386657bff1152ff0d84c24db8ba068f9c92441840a0119962b9a72a07bf57ab2e66f1538a4ff8a4376747157840f0e1b2bae2804f69562e133d216678dc988079146e138b1f2ae54e71ab5119591fbe7b440d9f9c7ee18d3d4aaf9bc253034a98021fc6cadad9caaf05321c8cb505122432adbce7a6eb905ce871d1a85c2ca2bbf8b3e547f91e75a3b98297592c43b081fe71f902239b3a49efec7934be67e664036c7c09069cfcd02756bc60c4934c28c5d6d78b1ec7470e255d107440813231220bf7d7407cff3ebd56e99cd8edaf05c3c4a800675105286e88de386e8fc6e5ef4f328a79a57a5411574e42770952a9cc2385dade627dda7414470f895d3abef5fb728c33bd9c4040ed7c1b9ff469fb8ec1514e9082ac5beef2f5b642e87dd7f97c239350d8ae0536db592f6990a864c076c0c879216dcd61dada4c10166cba12ed1c00c5321e933b50eb925c60e2234c184a2648c127445a6da8b9ae8ee7cd87cef3a2bdb5be0a8b4da565437e44128d6990bc12763ccb02ce0ce6a4da1ac745151d024299063d96cc67ee5c038156669e1bba3be9190e7d2a2d3d54228e6b8a054a58735f0637f450f726fc446e0d08658513ce2f9574c26122c2956c9abda9e989adf839edaf78a937c9ec6ffd9805dcc9827ee6350abe0cb53c733f6a9eadf7ad1f8458ecca03a642670c9bddd2533badfa9d99a954b47bc33339ec0ae841a48687f69483b0807ff2b6c0d40fe74faf80ca1ec436d52e22ff3989ba88cf3451cae7664baedc3fc4dc0006f5fcbf8f2e144ac47566c5e15c21b10dd6d8fdefa567afcfee572bc4a3b1a6395cddd9790a5e2d22d269fe0681ad8c983c2ad0e9c9aba6a5c187ba63d072bde4de2509df28c7375bf55f6198bbc5b5a62df5c8bfef72723ffb95331a828280ee23e74829d1af62ef5767ff686cec82ea75a1392dbc0f23a0bee7bebd7af23885d247e1d659ef39abf4f7d218912c18a35cd91abe5f17deb4caa2f6d8191301a8ebce222fa9152299c6e824f328b04ae3c53c38b7fb6f8b22796f9457c1946f28b74fd76e6c5572629e4eb0bb6e25f48a661fa400e8de72403bbf50fbb4f23c510db9d39367edb7e2993b8bb59d476ddfaf472b3b05e4f2142658d339aca2df4ab3133235c8040467447875fe8ea329ead12c45fefa813b796c4af44c41d225b7f7078679f42ab1216359d4dd0b057dfb9d48b334cad09431137ad1a060365f04e88c935254e0ad725d4efff80dce3967dfddfdb18fd31ef49ecf067d846074da1f45108cfc997cc768680c1b09e6b746e7c60289ae75b5fec7539ed56b93109a9f1c744a32558796b61e9f67d6bc667e79758cf371fb8187ea9e6342571a9e52e2531e3629d36d1ca0f5f7b9e92069845c206b6c1ac239b88f936be66c25af911a4948c7627a51cf473e274d7f9e9ec0902e44cc7f0ab954efda8fbc6c51c29264b2ad84ce9fc7ed73a96e1fdc300f11afa9d1ab73149e41ce62014301169e3a14f8b53c68759adab767421166a34d2fabe1d6cdc357296331c016b8c74794c919e70ecf14deefa449a995721648082d8374fce20d8925ebb45b0c40ea6382250586455082ac712b1718414bef4d5d1707f2c5d6c43cb5b5e686027cf1b47d2a89aa866294448275fd4b2c36a70b311ae68a899aec82d6e1de72788c0a3678113546ca3e3b5a24b8a6f671e1a7d729b814858e534d6ef8e54f003e92aa62e4589a101c07c6924d5132c0808dabd4003d63a3c6e6671ff2d84ce492ac6ed9eed9eecacf670c8e3e528e52be1b1e87624a55d4908b98919256104391875b8b6fdbf38891e961bd9ab3f2c74c97064af7da0029f6f8c5a90d48c44273fce247c2919e19efefd119a97fbcf3f334daf87d7afa46d4242d90ec27add13e8a4d345b6066eeddeb956c02f3b40f94c2ce358898ccf97aa7525ee9b26a9f9c33e54e6aea78ec701a87d74a53817f73f60972191761f6dc800ef98be3eb0bee29a1fc061d4fcca5a2efd2e78dd2c57c717b30ce8ab50fbb2ae80ac1d0e4c28c7937061a7863058d571e1235b51f3ffd43e362fb78b71f81a60fb82ac5ef5a343a175aca292ad204fce6ef021f0df64fe2f7b0183377d5107a2a341e3a00d6e71091849f5361634e92f723101242f94c91c233d7eccd7657190722d19fbc47c4d6568eae8f78e4de842c0b89726ebc2b252f339cef8a2999147ba5376e5c580d42d20f55f6fc3978fb479dac87a1d13816004403e64a4672b688cd00fcaa6b777abdfb7a6af23f6b9d8830a8a534915b0b8608994a87f3d02d3432a60b20d4e27cfb36d1eeed8b85c74fd5d8dd5d9df17207af0ad6dc647f8b9b557ce6dc9ed251668405092d0f37c268f1684e2a15dcd6244a33e79b164a6a02171a99b99a0c94c32b99a46905e42e8df06996a1606de1bf5cf8a1df0ff4296cd3cb24d38b1cfc3d6d608b0067993b2910ad317e0440117fa3ff7127a287426b1c39152a0201c21c10215c7ba7ba84264b9fcafa6467224410ac917d2c5d1bff32f6667a7b89aee12a7c0c14ecfdc85ef08ede53d4e6d038b8504b0c7f058ac73354f75866cccd23a30280b52447380b4f8ad217eac3d0fe867076aa6efcd9c4c0e67490a344a98c532ec03476bb38ada2d46f21754023af263e3c837a61093e3b5fff394eec5d00c9a10d6f0011e71c1a36a047d1370d1053437f64d3b25ecf938722fd071b95bb6504c4b8227b01e1529ddb81349d00eb773355c8aac54c18ec6158836e8064588e2fa6d4545383bc28cbd7b45ce93693233919a3625ea4cdd984a0581a344b6eab4c73e25ed4ebb5fa39c684715543db8c7b42a4159a7dd00b5a683fe71be635e39574aba450df1d3e01a8711d461f161688d803efb81c8847c15ffb613d5d088358d65024deef1d6407804b52387fc6b57c25377200122b3e05bd671e7ceac1ca2baec1e44904f8944abd9c5c014828691541f248c1384a15c336be2f2cd8a51e9ff3e7f0169beab859a60fcd670121315bce39925bc50ef6bde7a655482e10ddd9a2de3fb9fa89928517debee57ae5e7bf838cf32e21791dabe2379360d0bb054a7bc9af3f7dfdcc32782ed5429a33e2e4f4d139d0bd50215286e6e34b8932037955cf0d4576e3d90f25e6711ae8dc03c1b4c50a8d045767539ffe4c431591fcf866d89252e29a086ae8565b8e1253b2c0bf9430bf84cea8dc3fb8323f1ffaa4d96d14d3e6164d26e294753ead3e19b46bfc99c487f4170f2cb13101c17c63cf0de12a5e531bd0d318aa0c03cd8a6502483414b41d23aa862e8e15cb1d8c2f7d164daaeb13f5f9316000b7a0f74e42fc2bda752676ba5fec177352dd6afe0450856ca2760502a6286f0d36aade6781641f9c1cb05060c229ad1769ec05221e03f3b429b652530625aed42f182ce36c112e3dab825ee69df5de89fe032547f4d8161f3984641d8b47576dca8e1142648ea70c42ab2baedfed028421e222560061861a9e554bceeb2e5dfc663311681379dfd538257af231f89640abe4773d75ea92730e4c46eb66084383d7d0b824cf44d954af81da79884fa9947530e14113f8f781c8f56d5860a253a6df3cee8051a591d53cd2535c19378bbee43d4de9afc5a421ced066e95534119a13b5e0712d8507bf87fcc38ba878d8736458c5430858ce5094433b65786dfa76d28e930de7bb0bd3523fa4d200a671ac9e20c73ee7687ea288e22017823e5c7ea2bdf30348df396567cd697ed1f088d31178140fb206f8fc9da6eddb542a2bddb16d9729c0bfd4fbb39fbfbd930d943cdc09eab0033c1490edb908d1597398f78c6147cd536fa888156aa6b025fb8015069792a12104359682f64465d7ae72bd3515f49a3550d10b7a46910a87cd66a2f550d969d9723cdb39b650647739571a04ad9b475c0e2afab5eed4cc503f10d78b821b92b2450e17fb10d73990a8d739f52c8560897f035c57037e35452eea79c044c8d8232ba63adc1e1ed866ea95f00a5bc787f9238efd86c09b17eb0148ad4214aa2199f9c3c8175ed2800d09ba5d5550fe4fea49c5d197e0c95ac97eb5ad8bde8448a4483c2c1770f0754d17185149fe34b2aff228021748c2dd6a04f2e5c53915cecd6011aa68eb89149648cd75fdb12af39655a77b61b886832d4149a7f622b500dada103621fb6148bdd35076f3bfdd2c6d43147a330031a52808f063feab6ff59a9da0c09ba1eeab50ae854e98f5c9966bc525eb4f4c662c86a16ec26f109b5c45270a3b0b5ee788bf3f536c2ed1f0a7a0892439c1a4e1237ab9cac8c62710aa79be9867afe374b14aa193eeb140861f8ed72b4e5a4bd1607f71223527b289962b651abaf4adb8b17e36c875350f63ed2e94aaf806da14020528f78ac38964b9ed4b85c095c16c6f81981b9dd966f56a18b3f338574e3fe04976dfa8ddc4e731c5efe5d7a9dce8b7ea7c4ed792fe24dae55fa40232d95a9d91a4b86420db06721d34f393a700c927aa1f6030dfd17f2ceaadfd1df4309847e00adf27352389f2a343b2a5dd4945aa6761bffc28e8cedab51dd9e218907f0638108193e8e2f3de5e6a9b57d5e5d8ab9a50634ef7f9d5c0d4a78ed009e3418ee61e98d6b72205ac5d5a56ad8d8fdc1dc329fc83289c3290aa68e7a49cfdaded10e5833d7fd2393afb590d03938c628e1fae7791857985f97755e55c75f0a6036');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798887475813,1798887471472);
INSERT INTO "outages" VALUES('',1798887484801,1798887480591);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('d9ced343acd062d3720a84988994e466');
INSERT INTO "people" VALUES('a7c4dad9aae2855d5d4a537a1614ab2e');
INSERT INTO "people" VALUES('4f6edb568bf57959dd3ec1434090fd3e');
INSERT INTO "people" VALUES('c57fea4a1fc4fcf42a17a97fddaa2c76');
INSERT INTO "people" VALUES('e2579f38c1490eae7c467d9fbbf0ef0f');
INSERT INTO "people" VALUES('ab501c9f54f1026229427fd8864ea19d');
INSERT INTO "people" VALUES('09a141ef257dbeef13adf1068ac67bc9');
INSERT INTO "people" VALUES('5596306f1381572e760ec9cebdd8d7cf');
INSERT INTO "people" VALUES('9565d04514b2dc92f558942fe0a92c5a');
INSERT INTO "people" VALUES('811994ac87c71d30c2578b85c42b1d57');
INSERT INTO "people" VALUES('c2b0f96f384a4a1050d175f6d5a47144');
INSERT INTO "people" VALUES('d1b73c441f676e2ab48fd35f70263ba6');
INSERT INTO "people" VALUES('3810915ce9e85eeb39b52893d42eadd3');
INSERT INTO "people" VALUES('2b91dfcc2192a90ec28e8aa2829cc274');
INSERT INTO "people" VALUES('96d991d6c53369afed8f64af57c8558a');
INSERT INTO "people" VALUES('4f49f0da72bd13d6160d2376c85bcd85');
INSERT INTO "people" VALUES('bacc335326806954d1783351bc45e273');
INSERT INTO "people" VALUES('2f4a62129e3513bbbb6a61247cba31aa');
INSERT INTO "people" VALUES('610801ab6a6ee4a865c36da40a136899');
INSERT INTO "people" VALUES('d9662c931f700321d916239cbfd83e0a');
INSERT INTO "people" VALUES('241268674ceb9385792a6cc154780836');
INSERT INTO "people" VALUES('1a7bd2b68ea5586bae399feed95b7736');
INSERT INTO "people" VALUES('1f3045d927681edf77f4055aabfcb726');
INSERT INTO "people" VALUES('4015900912eb78193a9db5c03e3f500d');
INSERT INTO "people" VALUES('765265be2f7f09c9b84e4c03a7d057b2');
INSERT INTO "people" VALUES('5a43c4e01eded182614080c6bd1eb261');
INSERT INTO "people" VALUES('59640b734fedecf7262b26545ae2c323');
INSERT INTO "people" VALUES('5e58851dd65ef1af97331aaec7fd0307');
INSERT INTO "people" VALUES('d2b7deabf196f2f8264a661e2a777c6f');
INSERT INTO "people" VALUES('b0a71a4f1b984582511247f1dda1a2e6');
INSERT INTO "people" VALUES('76c9d1d1550b51c59fcc1b438a3c49fb');
INSERT INTO "people" VALUES('9b5c541338ca59e21e0c89d9ad19b766');
INSERT INTO "people" VALUES('031b1cbcd4008fa68fe21bfba693d1d9');
INSERT INTO "people" VALUES('4a7aa75a5a46a87c30d914dc66b4e04c');
INSERT INTO "people" VALUES('327fd389579efbaede75e09f248d82d9');
INSERT INTO "people" VALUES('27d160a6bc5c1f86ce22edcf177df7d2');
INSERT INTO "people" VALUES('164fa8524604a2cdab7d65c032dc0019');
INSERT INTO "people" VALUES('1c732b910ae03794ff2989c850060f23');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('404458654','34e5b12fa056640d7ec24d245bdeccf951c9089d4aae07fb9a6993d85758fa59','2ecfdebf079ae67f','',1798887475890);
INSERT INTO "presence" VALUES('404458654','96718a8bbfadd4f054150a8395b32ffb984cee9fc1fc4baac46dbf6f5d35efe1','2ecfdebf079ae67f','',1798887476623);
INSERT INTO "presence" VALUES('411000333','54633b631ca0650060fdd245e438892f92fe8dfe2fd3a358bf281e1ad1a98811','2ecfdebf079ae67f','',1798887476654);
INSERT INTO "presence" VALUES('411000333','2cedf1c1b71e1e02d0b53878f4f0e434c5f902fa4f41bb3f27afdfb16cacf6bc','2ecfdebf079ae67f','',1798887476673);
INSERT INTO "presence" VALUES('411000333','0b52d65722840eab9f77b5578a40f3ee4f332f45af252418ef2e2727e53ff11a','2ecfdebf079ae67f','',1798887476687);
INSERT INTO "presence" VALUES('411000333','3e9d172b4bb011e45314546b25a4657e72a68ad271dad1240a36cba3dba2f1d5','2ecfdebf079ae67f','',1798887476701);
INSERT INTO "presence" VALUES('411000333','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','2ecfdebf079ae67f','',1798887477423);
INSERT INTO "presence" VALUES('411000333','c3844a658faf2b979bb351ecfed74c990eecac1e84137c1b6554e69ef447c7e2','2ecfdebf079ae67f','',1798887477426);
INSERT INTO "presence" VALUES('871295304','efb5d288b6569e9ff1658754cea9c7c53fb7951c3c6fa4c69092235f588293b5','2ecfdebf079ae67f','',1798887477556);
INSERT INTO "presence" VALUES('871295304','057ac226b0b674751c225738c1f8fccdb58e2462e4426ccab1b5939b7e894748','2ecfdebf079ae67f','',1798887477572);
INSERT INTO "presence" VALUES('871295304','efb5d288b6569e9ff1658754cea9c7c53fb7951c3c6fa4c69092235f588293b5','e8c659f34e487a96','',1798887491951);
INSERT INTO "presence" VALUES('502345528','b974bb174fede5e4b58113da3d137da603b4fd9299256c5203d7e1dc55b8a12e','e8c659f34e487a96','',1798887491962);
INSERT INTO "presence" VALUES('502345528','782e14cb6102a666fcb5a1ffcba9389cbe9c22150a70933b09b3558b7e01a866','e8c659f34e487a96','',1798887491965);
INSERT INTO "presence" VALUES('954882040','f6214c8b35aec339d11d70dfac9de6724658d5bc290fc32f0372c1cd3998eebf','e8c659f34e487a96','',1798887491970);
INSERT INTO "presence" VALUES('954882040','122c0724595c98a7f0aa7b05b012a9a693685b1ab2bc1798a45a7622e4fbbb57','e8c659f34e487a96','',1798887491973);
INSERT INTO "presence" VALUES('508199476','32a21b770549e04610dacf6b32be4917dbcedde91086a7f5a133da65679f0d19','e8c659f34e487a96','',1798887491987);
INSERT INTO "presence" VALUES('508199476','6d20d09cd574ea8c4e038de03e5dfc2ae6d714e1bd43e9816e1c6829622c7e7d','e8c659f34e487a96','',1798887491990);
INSERT INTO "presence" VALUES('508199476','fb4dd0d611cc9170525b6c5ea2821add078c07c33449998ee91565db861cd790','e8c659f34e487a96','',1798887485391);
INSERT INTO "presence" VALUES('238001659','97eb15fbef440ecc13fa8f6ccb71ab2fc5b244932b34216c6a1ed7331cb9fa91','e8c659f34e487a96','',1798887492000);
INSERT INTO "presence" VALUES('238001659','bef6df22cff0a09c643eef25c41184b929f8e32f073a417f99886be2c43da742','e8c659f34e487a96','',1798887485445);
INSERT INTO "presence" VALUES('238001659','0a64e21fb42f766a67379a60c1093b91584f0aa60f2e513bdc9baffdd44b7739','e8c659f34e487a96','',1798887485449);
INSERT INTO "presence" VALUES('238001659','06902a24d4915a95f81f0416f5b12ccdc5b14b67c4b8e67dbecc306f51fc52da','e8c659f34e487a96','',1798887485466);
INSERT INTO "presence" VALUES('238001659','1f696518106141ad17dc35bb98d25e76cab6851fe6dd89c2f64c09e3c53705b2','e8c659f34e487a96','',1798887485475);
INSERT INTO "presence" VALUES('238001659','268d45aafecde4db33800cd2d6db55a16a5d5d019262d4a3b0f0746a2e93f644','e8c659f34e487a96','',1798887485491);
INSERT INTO "presence" VALUES('238001659','536bd4635aacce27e8b2c7e8b009a22d89252d439ffd5ab3f79031bfe7f59698','e8c659f34e487a96','',1798887485496);
INSERT INTO "presence" VALUES('238001659','2543df4c8865aa1cddf2757f347dbbb7f819583b4682dbbfb914afb7014f1a72','e8c659f34e487a96','',1798887485511);
INSERT INTO "presence" VALUES('238001659','667d30a490f98eeb7f4a388410e48b82598c1b58a98a3e58b0fb85dc8f99a8ab','e8c659f34e487a96','',1798887485515);
INSERT INTO "presence" VALUES('238001659','401072fba4d6e5a9f3b8ad279a1e49ef25d8b3414b7dab1df5d39299406bb647','e8c659f34e487a96','',1798887485531);
INSERT INTO "presence" VALUES('238001659','cc5dcc4fdf105c02d8276dd76da9fcdd7f6578700fe982caf5f1f1346665c7b0','e8c659f34e487a96','',1798887485535);
INSERT INTO "presence" VALUES('238001659','9926d302fa2b3d08c7a3071371b98a7b5225fb2b279363ab4b9b063c60dab42d','e8c659f34e487a96','',1798887485550);
INSERT INTO "presence" VALUES('238001659','dc19f6d7aa1c067a97a72c010bff7af39297be12c9d7e43319bbfb100c6dcadd','e8c659f34e487a96','',1798887485554);
INSERT INTO "presence" VALUES('822222365','82ef4aae2bd0e4e41c32c99f392a561fcd235397bfdde2d33f4dd8810ea5a6ff','e8c659f34e487a96','',1798887489210);
INSERT INTO "presence" VALUES('822222365','ebef9e0e6b11b2cdcadde7e8408199ead20865c64bb4277a55bfce0a84707f6b','e8c659f34e487a96','',1798887489218);
INSERT INTO "presence" VALUES('822222365','55258dbc78dc636aaab867fb21ff8cb7c9b296cea2f5e2694b200f565815c9a1','e8c659f34e487a96','',1798887485938);
INSERT INTO "presence" VALUES('822222365','5a421faa49833e247c6212bde77367ee412ae73363c754c162634a682e2a2c2a','e8c659f34e487a96','',1798887489225);
INSERT INTO "presence" VALUES('822222365','fdf9d6cb227750983821caf8a4f2c8106e697428f6b1e80e28cbf1a1a9abff74','e8c659f34e487a96','',1798887485957);
INSERT INTO "presence" VALUES('822222365','74ca66ff09313d13876db8906738c30c0de4dabcae3ed45427022591e1e7c7c0','e8c659f34e487a96','',1798887489231);
INSERT INTO "presence" VALUES('822222365','2ebc1fb618895035fc0f924dfd989ecc0cd87c6a4f9eb4d2b2317b54b05201ee','e8c659f34e487a96','',1798887485977);
INSERT INTO "presence" VALUES('822222365','dad3f1b19da4e912318ce11b43e4ede3154ac136a31666413e55196a8e12b382','e8c659f34e487a96','',1798887489233);
INSERT INTO "presence" VALUES('822222365','f00d5782cb1a37ec43ffe347ed960b26c5fda4ca4bac7167a78c14d347d10e87','e8c659f34e487a96','',1798887485997);
INSERT INTO "presence" VALUES('359284685','e49c4cd0277461643e97929ef004470f6f135f0cebd3557df85eb4ee13702f8e','e8c659f34e487a96','',1798887489318);
INSERT INTO "presence" VALUES('359284685','89e66a78676b661c20e7ce8cda3d0878798975e7c4c5e23e27fbab8f80c5c4d7','e8c659f34e487a96','',1798887489330);
INSERT INTO "presence" VALUES('359284685','127384fa63c845321a10728cc2eea7da9a06bf941a915f8f56a64b72b730b39b','e8c659f34e487a96','',1798887489341);
INSERT INTO "presence" VALUES('359284685','c3f22ce50b4214819df1e50460ec8528f4e1835081ea26042ac66c740c994613','e8c659f34e487a96','',1798887489351);
INSERT INTO "presence" VALUES('359284685','a74000d70c85afcd7e84e56b1fbfa63aecf4c7eb495421d641a13c38690dab65','e8c659f34e487a96','',1798887489362);
INSERT INTO "presence" VALUES('819309333','5d25eaad24db64dd19634abf10cb3fb0be5cacddf86dfa2cc0a7b48a4c15564c','e8c659f34e487a96','',1798887490164);
INSERT INTO "presence" VALUES('819309333','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','e8c659f34e487a96','',1798887490168);
INSERT INTO "presence" VALUES('116435855','319ec6c4ec0c026985544cb7d1540207f2ba934899a3732bf7ec7fa260f1b1e0','e8c659f34e487a96','',1798887490875);
INSERT INTO "presence" VALUES('116435855','6b3bd1b2e261984c1147840392450103cd9c98629c9cf04181dd0b3fcbecf5f2','e8c659f34e487a96','',1798887490885);
INSERT INTO "presence" VALUES('404458654','96718a8bbfadd4f054150a8395b32ffb984cee9fc1fc4baac46dbf6f5d35efe1','e8c659f34e487a96','',1798887491901);
INSERT INTO "presence" VALUES('404458654','34e5b12fa056640d7ec24d245bdeccf951c9089d4aae07fb9a6993d85758fa59','e8c659f34e487a96','',1798887491904);
INSERT INTO "presence" VALUES('411000333','54633b631ca0650060fdd245e438892f92fe8dfe2fd3a358bf281e1ad1a98811','e8c659f34e487a96','',1798887491925);
INSERT INTO "presence" VALUES('411000333','2cedf1c1b71e1e02d0b53878f4f0e434c5f902fa4f41bb3f27afdfb16cacf6bc','e8c659f34e487a96','',1798887491928);
INSERT INTO "presence" VALUES('411000333','c3844a658faf2b979bb351ecfed74c990eecac1e84137c1b6554e69ef447c7e2','e8c659f34e487a96','',1798887491931);
INSERT INTO "presence" VALUES('411000333','3e9d172b4bb011e45314546b25a4657e72a68ad271dad1240a36cba3dba2f1d5','e8c659f34e487a96','',1798887491934);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('018cd6c9203fea80',1798887471473);
INSERT INTO "processes" VALUES('2ecfdebf079ae67f',1798887477656);
INSERT INTO "processes" VALUES('e8c659f34e487a96',1798887492002);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('eb9ba07146637eb8bc54b7e7bc9da18dcda44d360ad0432b1e400b24b2bbd101','recovery',1798887471695);
INSERT INTO "prompts" VALUES('9ed137fe0b2dd1ecdfcfafa4f9e4ff4d960b630a429e262f6c7b15c37da92bed','recovery',1798887471743);
INSERT INTO "prompts" VALUES('fb38d75691815e38e2d1231aabb8d46b403d9d58b5343656ceaea4553ddae020','recovery',1798887476636);
INSERT INTO "prompts" VALUES('dcfc544558da37fbb94bade517101b2dd8bfc520c573484aac1d87588404b5a4','recovery',1798887476663);
INSERT INTO "prompts" VALUES('6cef5d3e1ef9f8f545dda383505c4a287a25a49c4f0330b12121a5edb517936c','recovery',1798887476679);
INSERT INTO "prompts" VALUES('a99babf73e7ada0718ff5b7ea2ccbad2af379768ce29cda934ddef5b86292565','recovery',1798887476693);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798887477363);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798887477403);
INSERT INTO "prompts" VALUES('908d6436c042c8c56810f1487cbdebc63816613ff74de4ae6911378f32c336da','recovery',1798887477542);
INSERT INTO "prompts" VALUES('6728ff06791c1d6f9b2f5c86f33b1f27a05d187deb1dd3da6240f4900bc3e0cd','recovery',1798887477561);
INSERT INTO "prompts" VALUES('cd5bb074efb86d6ae696a663ad37fb5defffdd7330717cc7ac160b2020ff015b','recovery',1798887484947);
INSERT INTO "prompts" VALUES('f89ac0131b57dc832ede845cfce18a006ba27c7bcc3bb4e4bbc7fafff65079b4','recovery',1798887484974);
INSERT INTO "prompts" VALUES('56ed65624da10376de1d8388d254a967594c5cca297f094e128f9bd0b96c97ec','recovery',1798887484988);
INSERT INTO "prompts" VALUES('eaa56fee3913f9be2670e72d591792174146007c8b32a6e603f292596c317605','recovery',1798887485007);
INSERT INTO "prompts" VALUES('a27a92007519d756d1082ee0187aece6b21a96d1dbbfa0999155adb79e446422','recovery',1798887485348);
INSERT INTO "prompts" VALUES('5ae582451bdf713e7632b1f36b497b8813553313fda6041d281c76772979cc6b','recovery',1798887485367);
INSERT INTO "prompts" VALUES('33d07a7754b7aa59726bdbaf24f7d23e8e35ee678dbfc800f0ed152417a5bd88','recovery',1798887485380);
INSERT INTO "prompts" VALUES('e52e1f25be20262bfaf2c32a9601a6818be2828596b9a9862bd0e7e83b614fec','recovery',1798887485413);
INSERT INTO "prompts" VALUES('0a64e21fb42f766a67379a60c1093b91584f0aa60f2e513bdc9baffdd44b7739','recovery',1798887485436);
INSERT INTO "prompts" VALUES('1f696518106141ad17dc35bb98d25e76cab6851fe6dd89c2f64c09e3c53705b2','recovery',1798887485456);
INSERT INTO "prompts" VALUES('536bd4635aacce27e8b2c7e8b009a22d89252d439ffd5ab3f79031bfe7f59698','recovery',1798887485483);
INSERT INTO "prompts" VALUES('667d30a490f98eeb7f4a388410e48b82598c1b58a98a3e58b0fb85dc8f99a8ab','recovery',1798887485502);
INSERT INTO "prompts" VALUES('cc5dcc4fdf105c02d8276dd76da9fcdd7f6578700fe982caf5f1f1346665c7b0','recovery',1798887485522);
INSERT INTO "prompts" VALUES('dc19f6d7aa1c067a97a72c010bff7af39297be12c9d7e43319bbfb100c6dcadd','recovery',1798887485542);
INSERT INTO "prompts" VALUES('f0abf48d951015d70f3ab237f7abc8df663eb15a9dfa8ec3ff0a202fb5c61feb','recovery',1798887485908);
INSERT INTO "prompts" VALUES('55258dbc78dc636aaab867fb21ff8cb7c9b296cea2f5e2694b200f565815c9a1','recovery',1798887485926);
INSERT INTO "prompts" VALUES('fdf9d6cb227750983821caf8a4f2c8106e697428f6b1e80e28cbf1a1a9abff74','recovery',1798887485945);
INSERT INTO "prompts" VALUES('2ebc1fb618895035fc0f924dfd989ecc0cd87c6a4f9eb4d2b2317b54b05201ee','recovery',1798887485964);
INSERT INTO "prompts" VALUES('f00d5782cb1a37ec43ffe347ed960b26c5fda4ca4bac7167a78c14d347d10e87','recovery',1798887485984);
INSERT INTO "prompts" VALUES('09ff5576d3803b1fd25042309636598703105da1d82f1c70f9db6deb1d20ea65','recovery',1798887489322);
INSERT INTO "prompts" VALUES('0426b25b829accaa6764993acadef8922edea11b0c4a77b8b3cd19424db8cbbd','recovery',1798887489334);
INSERT INTO "prompts" VALUES('25ecafe6c87f14f99701b3a45fea192e193fc5e47effc644a554c53821f978d8','recovery',1798887489345);
INSERT INTO "prompts" VALUES('59f9dbda76ef473922ef6447daee87714a72412ecca6a8bd73288e155e199db6','recovery',1798887489355);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798887489609);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798887490116);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798887490150);
INSERT INTO "prompts" VALUES('397ec0c1aa9356a3fe0ca95ccd5fa67132bc7cc503d31cde913d65a746134c3d','recovery',1798887490860);
INSERT INTO "prompts" VALUES('79b966ac377fc514eaccdb7d124b811eecb683ca360357c8efc691c27e26801a','recovery',1798887490879);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798887491620);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgEQ2A4cKlTjeLGjIK
XMDBSkyQIZrPhiDdsq+tSQvUdgShRANCAAT1syA9+9k1dmqeqlvOByVoyyTyM5e5
y5YMz3sNWjV77qvdaI4yZMMaCIh8IULPv2Ps1pHArUEncRjxCE+qmFay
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
INSERT INTO "pushes" VALUES('404458654',1,'http://127.0.0.1:46513/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('404458654',7,2,1798887471711,1798887476625,NULL,NULL,'404458654',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"8f400e82fbfdf102c9e52656f474310f8cd06fe3d14258b75e7d5c9ea3e7583d","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798887475891,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('411000333',63,3,1798887476641,1798887477520,NULL,NULL,'411000333',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"4f7758d2a2d3e86a8444f3dd2a22f769dce43f340ca8aa5adbd8af4c67c47c13","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0,1],"scores":[-2,-2],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('871295304',13,1,1798887477546,1798887484939,NULL,NULL,'871295304',0,8,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"1a47e7e14e85c8254756bc70307e4989aad8e1be012335a74db9da1bf6609f07","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('502345528',2,1,1798887484951,1798887484979,NULL,NULL,'502345528',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"feaa0fc1392dbb118e5d87c9baa66bef1ee22362a9331a9f3cb63d3474b327aa","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('954882040',70,2,1798887484991,1798887485342,NULL,NULL,'954882040',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"28b4367f5bea5f0712e85282da164a8b4d4dfe547c162ffe19d3e21ca8b2dcc3","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[1],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('508199476',6,1,1798887485351,1798887485408,NULL,NULL,'508199476',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"6db4c49a3f7bfb90ef2dc751d5675c55b0bd7f80f14e6b596d5c72e56e6697cb","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('238001659',13,1,1798887485416,1798887485812,1899989200000,NULL,'238001659',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"a9e33fc3714db7b87d53d59458b1f34cf740d197c2a6e29fa1a6355fc05e16e6","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('122089459',13,1,1798887485595,1798887485795,NULL,NULL,'238001659',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"777f995ff0a3ccc9029acc811815ca55abb6a1a335f7d62448433eee2401c93f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('367961659',11,1,1798887485595,1798887485795,NULL,NULL,'238001659',1,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"092e52585ded590eb3b85156d7e7cac6cb01af12eb283676a4079a33ed97a9b4","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('839208559',7,1,1798887485801,1798887485894,NULL,NULL,'238001659',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"d164d066693e484c6000d7dad1ffd90784590fb4b10a0579bc7cbe64b1393cbc","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('822222365',14,1,1798887485911,1798887489296,1899989200000,NULL,'822222365',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"fa92c6519852ef34d1cdbbdeab495ba98f39e430c48cca0c678af5ca057d024f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('368867765',14,1,1798887486045,1798887489173,NULL,NULL,'822222365',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"00aa166d3220203e5bc88a5655509d4cfc101e6f039c7b8195a51ef0d69976e3","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('331281865',4,1,1798887489173,1798887489300,NULL,NULL,'822222365',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"8b85f2cca45b6af5b9f2328d02de85f0568381e26a8bcb9af6e137f7a577d457","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('377114165',5,1,1798887489173,1798887489255,NULL,NULL,'822222365',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"3947803d80acd226d0f065fbb076675dd58c13fe83293bab2f69c6151cd47e0d","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('359284685',32,2,1798887489309,1798887490120,NULL,NULL,'359284685',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"30da7ac0a1a4a4191a0e7c4ea24d574232f4892c57125bf892016a4f6e8ca067","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 1 ');
INSERT INTO "rooms" VALUES('819309333',17,1,1798887490154,1798887490257,NULL,NULL,'819309333',0,16,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"fc7e4fa548b48434fccad5adc68b0077d96b9f813dd85c561d6f89a66d57d29a","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('116435855',3,1,1798887490864,1798887491716,NULL,NULL,'116435855',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"da977ee932781d6a94f8d2b510dc333cead28bdec313e23aea009c7518edf42a","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('839208559',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('839208559',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('839208559',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('839208559',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('368867765',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('404458654',3,0);
INSERT INTO "stirs" VALUES('411000333',5,0);
INSERT INTO "stirs" VALUES('871295304',3,0);
INSERT INTO "stirs" VALUES('502345528',2,0);
INSERT INTO "stirs" VALUES('954882040',4,0);
INSERT INTO "stirs" VALUES('238001659',3,0);
INSERT INTO "stirs" VALUES('508199476',2,0);
INSERT INTO "stirs" VALUES('839208559',2,4);
INSERT INTO "stirs" VALUES('822222365',2,0);
INSERT INTO "stirs" VALUES('368867765',0,1);
INSERT INTO "stirs" VALUES('359284685',8,0);
INSERT INTO "stirs" VALUES('819309333',1,0);
INSERT INTO "stirs" VALUES('116435855',1,0);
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
INSERT INTO "subscriptions" VALUES('96718a8bbfadd4f054150a8395b32ffb984cee9fc1fc4baac46dbf6f5d35efe1','404458654','http://127.0.0.1:46513/phone/0','BMBmrVKRVpY_JmG7EEDJe6ddYrNcGQ_wfFkIR1CHMg0-fmdbO2IGcm0bx4fZVLrG4gRSJWv8g3bVI1RRq1RFQgA','fAn2giIlmrDCHlVoixspUw','fa','http://127.0.0.1:34567',1798887471781);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('404458654','96718a8bbfadd4f054150a8395b32ffb984cee9fc1fc4baac46dbf6f5d35efe1','eb9ba07146637eb8bc54b7e7bc9da18dcda44d360ad0432b1e400b24b2bbd101');
INSERT INTO "tokens" VALUES('404458654','34e5b12fa056640d7ec24d245bdeccf951c9089d4aae07fb9a6993d85758fa59','9ed137fe0b2dd1ecdfcfafa4f9e4ff4d960b630a429e262f6c7b15c37da92bed');
INSERT INTO "tokens" VALUES('411000333','54633b631ca0650060fdd245e438892f92fe8dfe2fd3a358bf281e1ad1a98811','fb38d75691815e38e2d1231aabb8d46b403d9d58b5343656ceaea4553ddae020');
INSERT INTO "tokens" VALUES('411000333','2cedf1c1b71e1e02d0b53878f4f0e434c5f902fa4f41bb3f27afdfb16cacf6bc','dcfc544558da37fbb94bade517101b2dd8bfc520c573484aac1d87588404b5a4');
INSERT INTO "tokens" VALUES('411000333','0b52d65722840eab9f77b5578a40f3ee4f332f45af252418ef2e2727e53ff11a','6cef5d3e1ef9f8f545dda383505c4a287a25a49c4f0330b12121a5edb517936c');
INSERT INTO "tokens" VALUES('411000333','3e9d172b4bb011e45314546b25a4657e72a68ad271dad1240a36cba3dba2f1d5','a99babf73e7ada0718ff5b7ea2ccbad2af379768ce29cda934ddef5b86292565');
INSERT INTO "tokens" VALUES('411000333','2850d6447f41925c8379af60192e25019050684b726333c88ab51f37eedd2d67','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('411000333','c3844a658faf2b979bb351ecfed74c990eecac1e84137c1b6554e69ef447c7e2','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('871295304','efb5d288b6569e9ff1658754cea9c7c53fb7951c3c6fa4c69092235f588293b5','908d6436c042c8c56810f1487cbdebc63816613ff74de4ae6911378f32c336da');
INSERT INTO "tokens" VALUES('871295304','057ac226b0b674751c225738c1f8fccdb58e2462e4426ccab1b5939b7e894748','6728ff06791c1d6f9b2f5c86f33b1f27a05d187deb1dd3da6240f4900bc3e0cd');
INSERT INTO "tokens" VALUES('502345528','b974bb174fede5e4b58113da3d137da603b4fd9299256c5203d7e1dc55b8a12e','cd5bb074efb86d6ae696a663ad37fb5defffdd7330717cc7ac160b2020ff015b');
INSERT INTO "tokens" VALUES('502345528','782e14cb6102a666fcb5a1ffcba9389cbe9c22150a70933b09b3558b7e01a866','f89ac0131b57dc832ede845cfce18a006ba27c7bcc3bb4e4bbc7fafff65079b4');
INSERT INTO "tokens" VALUES('954882040','f6214c8b35aec339d11d70dfac9de6724658d5bc290fc32f0372c1cd3998eebf','56ed65624da10376de1d8388d254a967594c5cca297f094e128f9bd0b96c97ec');
INSERT INTO "tokens" VALUES('954882040','122c0724595c98a7f0aa7b05b012a9a693685b1ab2bc1798a45a7622e4fbbb57','eaa56fee3913f9be2670e72d591792174146007c8b32a6e603f292596c317605');
INSERT INTO "tokens" VALUES('508199476','32a21b770549e04610dacf6b32be4917dbcedde91086a7f5a133da65679f0d19','a27a92007519d756d1082ee0187aece6b21a96d1dbbfa0999155adb79e446422');
INSERT INTO "tokens" VALUES('508199476','6d20d09cd574ea8c4e038de03e5dfc2ae6d714e1bd43e9816e1c6829622c7e7d','5ae582451bdf713e7632b1f36b497b8813553313fda6041d281c76772979cc6b');
INSERT INTO "tokens" VALUES('508199476','fb4dd0d611cc9170525b6c5ea2821add078c07c33449998ee91565db861cd790','33d07a7754b7aa59726bdbaf24f7d23e8e35ee678dbfc800f0ed152417a5bd88');
INSERT INTO "tokens" VALUES('238001659','97eb15fbef440ecc13fa8f6ccb71ab2fc5b244932b34216c6a1ed7331cb9fa91','e52e1f25be20262bfaf2c32a9601a6818be2828596b9a9862bd0e7e83b614fec');
INSERT INTO "tokens" VALUES('238001659','bef6df22cff0a09c643eef25c41184b929f8e32f073a417f99886be2c43da742','0a64e21fb42f766a67379a60c1093b91584f0aa60f2e513bdc9baffdd44b7739');
INSERT INTO "tokens" VALUES('238001659','06902a24d4915a95f81f0416f5b12ccdc5b14b67c4b8e67dbecc306f51fc52da','1f696518106141ad17dc35bb98d25e76cab6851fe6dd89c2f64c09e3c53705b2');
INSERT INTO "tokens" VALUES('238001659','268d45aafecde4db33800cd2d6db55a16a5d5d019262d4a3b0f0746a2e93f644','536bd4635aacce27e8b2c7e8b009a22d89252d439ffd5ab3f79031bfe7f59698');
INSERT INTO "tokens" VALUES('238001659','2543df4c8865aa1cddf2757f347dbbb7f819583b4682dbbfb914afb7014f1a72','667d30a490f98eeb7f4a388410e48b82598c1b58a98a3e58b0fb85dc8f99a8ab');
INSERT INTO "tokens" VALUES('238001659','401072fba4d6e5a9f3b8ad279a1e49ef25d8b3414b7dab1df5d39299406bb647','cc5dcc4fdf105c02d8276dd76da9fcdd7f6578700fe982caf5f1f1346665c7b0');
INSERT INTO "tokens" VALUES('238001659','9926d302fa2b3d08c7a3071371b98a7b5225fb2b279363ab4b9b063c60dab42d','dc19f6d7aa1c067a97a72c010bff7af39297be12c9d7e43319bbfb100c6dcadd');
INSERT INTO "tokens" VALUES('822222365','82ef4aae2bd0e4e41c32c99f392a561fcd235397bfdde2d33f4dd8810ea5a6ff','f0abf48d951015d70f3ab237f7abc8df663eb15a9dfa8ec3ff0a202fb5c61feb');
INSERT INTO "tokens" VALUES('822222365','ebef9e0e6b11b2cdcadde7e8408199ead20865c64bb4277a55bfce0a84707f6b','55258dbc78dc636aaab867fb21ff8cb7c9b296cea2f5e2694b200f565815c9a1');
INSERT INTO "tokens" VALUES('822222365','5a421faa49833e247c6212bde77367ee412ae73363c754c162634a682e2a2c2a','fdf9d6cb227750983821caf8a4f2c8106e697428f6b1e80e28cbf1a1a9abff74');
INSERT INTO "tokens" VALUES('822222365','74ca66ff09313d13876db8906738c30c0de4dabcae3ed45427022591e1e7c7c0','2ebc1fb618895035fc0f924dfd989ecc0cd87c6a4f9eb4d2b2317b54b05201ee');
INSERT INTO "tokens" VALUES('822222365','dad3f1b19da4e912318ce11b43e4ede3154ac136a31666413e55196a8e12b382','f00d5782cb1a37ec43ffe347ed960b26c5fda4ca4bac7167a78c14d347d10e87');
INSERT INTO "tokens" VALUES('359284685','e49c4cd0277461643e97929ef004470f6f135f0cebd3557df85eb4ee13702f8e','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('359284685','89e66a78676b661c20e7ce8cda3d0878798975e7c4c5e23e27fbab8f80c5c4d7','09ff5576d3803b1fd25042309636598703105da1d82f1c70f9db6deb1d20ea65');
INSERT INTO "tokens" VALUES('359284685','127384fa63c845321a10728cc2eea7da9a06bf941a915f8f56a64b72b730b39b','0426b25b829accaa6764993acadef8922edea11b0c4a77b8b3cd19424db8cbbd');
INSERT INTO "tokens" VALUES('359284685','c3f22ce50b4214819df1e50460ec8528f4e1835081ea26042ac66c740c994613','25ecafe6c87f14f99701b3a45fea192e193fc5e47effc644a554c53821f978d8');
INSERT INTO "tokens" VALUES('359284685','a74000d70c85afcd7e84e56b1fbfa63aecf4c7eb495421d641a13c38690dab65','59f9dbda76ef473922ef6447daee87714a72412ecca6a8bd73288e155e199db6');
INSERT INTO "tokens" VALUES('359284685','ed33b74123c3ff4de9237e8f46b3a7747ec79c2c24092710cf90edf5a9dc4d3d','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('819309333','5d25eaad24db64dd19634abf10cb3fb0be5cacddf86dfa2cc0a7b48a4c15564c','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('116435855','319ec6c4ec0c026985544cb7d1540207f2ba934899a3732bf7ec7fa260f1b1e0','397ec0c1aa9356a3fe0ca95ccd5fa67132bc7cc503d31cde913d65a746134c3d');
INSERT INTO "tokens" VALUES('116435855','6b3bd1b2e261984c1147840392450103cd9c98629c9cf04181dd0b3fcbecf5f2','79b966ac377fc514eaccdb7d124b811eecb683ca360357c8efc691c27e26801a');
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
